//! Improves the positions of the tiles by simulated annealing.
//!
//! Each step moves one tile at random and compares the energy before and after. A move that lowers
//! the energy is always kept. A move that raises it is kept if the rise is within a random
//! tolerance, which lets the search escape from a local minimum. The tolerance is proportional to
//! the *temperature*, which falls to zero over the run, so the last steps only make improvements.
//!
//! The random numbers are seeded, so that a graph always gets the same picture. Changing the order
//! in which they are drawn changes the pictures.

use super::area::Area;
use super::energy::Placement;
use crate::grid::generate::SeededRng;

/// A small graph settles long before it has used up its work budget.
const MAX_MOVES_PER_TILE: usize = 1500;
/// Above this initial temperature, the distance of a nudge stops growing.
const MAX_NUDGE_TEMPERATURE: f64 = 12.0;

/// Moves the tiles of `movable_nodes` to lower the placement's energy.
///
/// `work_budget` is roughly the number of energy terms to evaluate. It limits the running time,
/// whatever the size of the graph.
pub fn anneal(
    placement: &mut Placement,
    movable_nodes: &[usize],
    work_budget: usize,
    initial_temperature: f64,
    rng: &mut SeededRng,
) {
    let move_count =
        (work_budget / work_per_move(placement)).min(MAX_MOVES_PER_TILE * movable_nodes.len());

    for move_index in 0..move_count {
        let fraction_left = 1.0 - move_index as f64 / move_count as f64;
        let temperature = initial_temperature * fraction_left * fraction_left;
        let nudge_distance =
            1 + (fraction_left * initial_temperature.min(MAX_NUDGE_TEMPERATURE)) as usize;

        let node = rng.choose(movable_nodes);
        let old_tile = placement.tiles()[node];
        let old_energy = placement.node_energy(node, f64::INFINITY);
        placement.move_tile(node, propose_move(placement, old_tile, nudge_distance, rng));

        // The tolerance is uniformly distributed between zero and twice the temperature.
        let limit = old_energy + temperature * rng.below(100) as f64 / 50.0;
        if placement.node_energy(node, limit) > limit {
            placement.move_tile(node, old_tile);
        }
    }
}

/// Estimates the number of terms in a node's energy. Its tile and each of its lines are compared
/// with every tile and every line.
fn work_per_move(placement: &Placement) -> usize {
    let tile_count = placement.tiles().len();
    let line_count = placement.pairs.len();
    let average_degree = 2 * line_count / tile_count;
    (tile_count + line_count) * (1 + average_degree)
}

/// Chooses a new position for a tile. Seven moves in ten are a nudge to a position nearby.
fn propose_move(
    placement: &Placement,
    tile: Area,
    nudge_distance: usize,
    rng: &mut SeededRng,
) -> Area {
    let canvas_size = placement.canvas_size;
    let [x, y] = tile.center();
    let [other_x, other_y] = placement.tiles()[rng.below(placement.tiles().len())].center();
    let nudged_x = i32::from(tile.x) + random_offset(2 * nudge_distance, rng);
    let nudged_y = i32::from(tile.y) + random_offset(nudge_distance.div_ceil(2), rng);

    match rng.below(10) {
        // Lining up with another tile's row or column makes a horizontal or vertical line possible.
        0 => Area::at_center(canvas_size, [x, other_y], tile.size()),
        1 => Area::at_center(canvas_size, [other_x, y], tile.size()),
        // A jump to anywhere on the canvas can undo a crossing that nudges cannot.
        2 => {
            let (canvas_width, canvas_height) = canvas_size;
            let random_x = rng.below(canvas_width.into()) as i32;
            let random_y = rng.below(canvas_height.into()) as i32;
            Area::at_corner(canvas_size, (random_x, random_y), tile.size())
        }
        _ => Area::at_corner(canvas_size, (nudged_x, nudged_y), tile.size()),
    }
}

/// A random number from `-max` to `max`.
fn random_offset(max: usize, rng: &mut SeededRng) -> i32 {
    rng.below(2 * max + 1) as i32 - max as i32
}
