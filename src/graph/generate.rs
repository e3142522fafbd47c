//! Graph generators. A random graph always has a path to the goal and a consistent heuristic.
//!
//! A seed must give the same graph in every release, so the order in which random numbers are
//! drawn here must never change. `tests/files/graphs.rs` holds the expected graphs.

use super::{Coordinates, Decimal, Edge, Graph, Node, NodeId, default_names};
use crate::grid::generate::SeededRng;

/// The side of one square of the lattice. Each square holds one node.
const SQUARE_SIDE: usize = 12;
/// An edge costs from 1 to this much more than the straight-line cost between its nodes.
const MAX_EXTRA_COST: usize = 6;
/// The other nodes do not get these names, which stand for the start, the goal, F, G and H.
const RESERVED_NAMES: [&str; 4] = ["S", "F", "G", "H"];

/// The position of a generated node.
#[derive(Clone, Copy)]
struct Position {
    x: usize,
    y: usize,
}

/// Generates a graph that looks like a road map, with `node_count` nodes.
///
/// The nodes fill a lattice column by column, from the start to the goal, and each is moved a
/// little at random. Two-way edges join some of the neighbors. A node's H is the straight-line
/// cost to the goal, and it is consistent because every edge costs more than its straight line.
pub(crate) fn random_road_map(node_count: usize, rng: &mut SeededRng) -> Graph {
    // The lattice is about 3 wide to 2 high, and has at least two rows if there are two nodes.
    let rows = (node_count * 2 / 3).isqrt().max(node_count.min(2));
    road_map_in_rows(node_count, rows, rng)
}

/// A road map whose lattice has this many rows.
pub(crate) fn road_map_in_rows(node_count: usize, rows: usize, rng: &mut SeededRng) -> Graph {
    let positions = random_positions(node_count, rows, rng);
    let edges = random_edges(&positions, rows, rng);

    let goal = node_count - 1;
    let mut graph = Graph::new(nodes_at(&positions, goal), edges);
    graph.start = Some(NodeId(0));
    graph.goals = vec![NodeId(goal as u32)];
    graph
}

fn random_positions(node_count: usize, rows: usize, rng: &mut SeededRng) -> Vec<Position> {
    let mut positions = Vec::new();
    for index in 0..node_count {
        let column = index / rows;
        let row = index % rows;
        let x = column * SQUARE_SIDE + rng.below(SQUARE_SIDE / 2);
        let y = row * SQUARE_SIDE + rng.below(SQUARE_SIDE / 2);
        positions.push(Position { x, y });
    }
    positions
}

/// Joins each node to some of its neighbors that come before it in the lattice.
fn random_edges(positions: &[Position], rows: usize, rng: &mut SeededRng) -> Vec<Edge> {
    let mut edges = Vec::new();
    for node in 1..positions.len() {
        let left = node.checked_sub(rows);
        let above = if node % rows > 0 { Some(node - 1) } else { None };

        let mut candidates = Vec::new();
        if let Some(left) = left {
            candidates.push((left, node));
        }
        if let Some(above) = above {
            candidates.push((above, node));
        }
        if let (Some(left), Some(above)) = (left, above) {
            // Only one of the two diagonals is a candidate, so that edges never cross.
            let above_left = left - 1;
            candidates.push(rng.choose(&[(above_left, node), (left, above)]));
        }

        // One edge to an earlier node is always kept, so that the start reaches every node. Each
        // other candidate is kept with probability 2/3.
        let required_neighbor = rng.choose(&[left.or(above), above.or(left)]);
        for (from, to) in candidates {
            let is_required = Some(from) == required_neighbor && to == node;
            if is_required || rng.below(3) > 0 {
                let extra_cost = 1 + rng.below(MAX_EXTRA_COST);
                let cost = straight_line_cost(positions[from], positions[to]) + extra_cost;
                let edge =
                    Edge::new(NodeId(from as u32), NodeId(to as u32), Decimal::whole(cost as u64));
                edges.extend([edge, edge.reversed()]);
            }
        }
    }
    edges
}

/// Creates a node at each position, with its name and its H. The first one is the start.
fn nodes_at(positions: &[Position], goal: usize) -> Vec<Node> {
    let mut unused_names = default_names().filter(|name| !RESERVED_NAMES.contains(&name.as_str()));
    let mut nodes = Vec::new();
    for (index, &position) in positions.iter().enumerate() {
        let name = if index == 0 {
            "S".to_owned()
        } else if index == goal {
            "G".to_owned()
        } else {
            unused_names.next().unwrap_or_default()
        };
        nodes.push(Node {
            h: Some(Decimal::whole(straight_line_cost(position, positions[goal]) as u64)),
            position: Coordinates::new(position.x as f64, position.y as f64),
            ..Node::named(&name)
        });
    }
    nodes
}

/// Half the Euclidean distance between two positions, rounded down.
fn straight_line_cost(from: Position, to: Position) -> usize {
    let squared_distance = from.x.abs_diff(to.x).pow(2) + from.y.abs_diff(to.y).pow(2);
    (squared_distance / 4).isqrt()
}

/// A graph with only a start and a goal, for the user to add to in the editor.
pub(crate) fn blank() -> Graph {
    let node = |name, x| Node {
        h: Some(Decimal(0)),
        position: Coordinates::new(x, 50.0),
        ..Node::named(name)
    };

    let mut graph = Graph::new(vec![node("S", 0.0), node("G", 100.0)], Vec::new());
    graph.start = Some(NodeId(0));
    graph.goals = vec![NodeId(1)];
    graph
}
