//! Chooses positions for the nodes of a graph whose file gives none.
//!
//! A rough layout from `stress` is refined by simulated annealing. This is repeated from several
//! random starts, and the result with the lowest energy wins. The seed and the canvas are fixed, so
//! a graph has the same shape every time and in every window.

use super::anneal::anneal;
use super::area::{Area, Size};
use super::edge_routes::linked_pairs;
use super::energy::{Anchor, Placement};
use super::stress::rough_positions;
use super::vector::Point;
use crate::graph::{Graph, NodeId};
use crate::grid::generate::SeededRng;

// The real sizes depend on the window and on the search, so typical ones are used here.
const TILE_SIZE: Size = (6, 2);
const LABEL_WIDTH: u16 = 2;
/// The size of the picture in a terminal of 80x24.
const BASE_CANVAS_SIZE: Size = (57, 15);
/// How many nodes fit on the base canvas. For more nodes, the area grows in proportion.
const BASE_NODE_COUNT: f64 = 10.0;

/// The annealing work for all attempts together.
const WORK_BUDGET: usize = 2_000_000;
/// A graph with more nodes than this gets fewer attempts, so that each has more of the budget.
const MAX_SMALL_GRAPH_NODES: usize = 12;
/// The initial temperature of each attempt. A cool attempt only refines the rough layout, and a hot
/// one can rearrange it.
const SMALL_GRAPH_TEMPERATURES: &[f64] = &[4.0, 4.0, 25.0, 25.0, 25.0, 25.0];
const LARGE_GRAPH_TEMPERATURES: &[f64] = &[4.0, 4.0];

/// How strongly the start and the goals are pulled to their sides of the canvas.
const ENDPOINT_ANCHOR_STRENGTH: f64 = 0.02;

/// Returns each node's position, as fractions from 0 to 1 of the picture's width and height.
pub fn arrange(graph: &Graph) -> Vec<Point> {
    let node_count = graph.nodes().len();
    let scale = (node_count as f64 / BASE_NODE_COUNT).sqrt().max(1.0);
    let (base_width, base_height) = BASE_CANVAS_SIZE;
    let canvas_size =
        ((f64::from(base_width) * scale) as u16, (f64::from(base_height) * scale) as u16);

    let anchors: Vec<Anchor> =
        graph.ids().map(|id| anchor(graph, id, canvas_size, scale)).collect();
    let best_tiles = best_of_several_attempts(graph, canvas_size, &anchors);
    best_tiles.into_iter().map(|tile| tile.to_fractions(canvas_size)).collect()
}

/// Pulls the start to the middle of the left edge, and a goal to the middle of the right edge. The
/// anchor of any other node has no strength.
fn anchor(graph: &Graph, id: NodeId, (width, height): Size, canvas_scale: f64) -> Anchor {
    let (x, strength) = if graph.start == Some(id) {
        (0, ENDPOINT_ANCHOR_STRENGTH)
    } else if graph.goals.contains(&id) {
        (width, ENDPOINT_ANCHOR_STRENGTH)
    } else {
        (0, 0.0)
    };
    Anchor {
        target: [f64::from(x), f64::from(height) / 2.0],
        x_strength: strength / canvas_scale,
        y_strength: strength / 2.0,
    }
}

/// Anneals several rough layouts, and returns the tiles of the first one with the lowest energy.
fn best_of_several_attempts(graph: &Graph, canvas_size: Size, anchors: &[Anchor]) -> Vec<Area> {
    let pairs = linked_pairs(graph, |_| LABEL_WIDTH);
    let all_nodes: Vec<usize> = (0..graph.nodes().len()).collect();
    let temperatures = if all_nodes.len() > MAX_SMALL_GRAPH_NODES {
        LARGE_GRAPH_TEMPERATURES
    } else {
        SMALL_GRAPH_TEMPERATURES
    };
    let work_per_attempt = WORK_BUDGET / temperatures.len();
    let mut rng = SeededRng::new(0);

    let mut best_energy = f64::INFINITY;
    let mut best_tiles = Vec::new();
    for &temperature in temperatures {
        let tiles = rough_positions(graph, &pairs, &mut rng)
            .into_iter()
            .map(|fractions| Area::at_fractions(canvas_size, fractions, TILE_SIZE))
            .collect();
        let mut placement = Placement::new(canvas_size, tiles, pairs.clone(), anchors.to_vec());
        anneal(&mut placement, &all_nodes, work_per_attempt, temperature, &mut rng);

        let energy = placement.total_energy();
        if energy < best_energy {
            best_energy = energy;
            best_tiles = placement.tiles().to_vec();
        }
    }
    best_tiles
}
