//! A rough first layout of a graph, by stress minimization.
//!
//! The ideal distance between two nodes is their *hop count*: the smallest number of edges between
//! them, ignoring direction. The *stress* of a layout measures how far the real distances are from
//! the ideal ones. It is minimized by stochastic gradient descent, which visits the pairs of nodes
//! in random order and moves each pair toward its ideal distance, in ever smaller steps.

use super::energy::LinkedPair;
use super::vector::{Point, cross, displacement, dot, length};
use crate::graph::{BoundingBox, Coordinates, Graph};
use crate::grid::generate::SeededRng;

/// The step size is multiplied by this after each pass over the pairs.
const STEP_DECAY: f64 = 0.7;
const MIN_STEP_SIZE: f64 = 0.05;
/// Two nodes count as at least this far apart, which avoids a division by zero.
const MIN_DISTANCE: f64 = 0.01;

/// Returns each node's position as fractions from 0 to 1, with the start to the left of the goal.
pub fn rough_positions(graph: &Graph, pairs: &[LinkedPair], rng: &mut SeededRng) -> Vec<Point> {
    let node_count = graph.nodes().len();
    let mut positions: Vec<Point> = (0..node_count).map(|_| random_position(rng)).collect();
    minimize_stress(&mut positions, &hop_counts(node_count, pairs), rng);
    rotate_and_normalize(&positions, start_to_goal(graph, &positions))
}

/// A random point in a square that is five hops wide.
fn random_position(rng: &mut SeededRng) -> Point {
    let x = rng.below(1000) as f64 / 200.0;
    let y = rng.below(1000) as f64 / 200.0;
    [x, y]
}

/// The hop count between every two different nodes, by the Floyd-Warshall algorithm.
fn hop_counts(node_count: usize, pairs: &[LinkedPair]) -> Vec<Vec<f64>> {
    let mut hops = vec![vec![f64::INFINITY; node_count]; node_count];
    for pair in pairs {
        hops[pair.from][pair.to] = 1.0;
        hops[pair.to][pair.from] = 1.0;
    }

    for via in 0..node_count {
        let hops_from_via = hops[via].clone();
        for row in &mut hops {
            let hops_to_via = row[via];
            for (count, onward_count) in row.iter_mut().zip(&hops_from_via) {
                *count = count.min(hops_to_via + onward_count);
            }
        }
    }

    // Nodes with no path between them go a little farther apart than any nodes that have one.
    let finite_counts = hops.iter().flatten().copied().filter(|count| count.is_finite());
    let max_count = finite_counts.fold(1.0, f64::max);
    for count in hops.iter_mut().flatten() {
        *count = count.min(max_count + 1.0);
    }
    hops
}

fn minimize_stress(positions: &mut [Point], hops: &[Vec<f64>], rng: &mut SeededRng) {
    let node_count = positions.len();
    let mut node_pairs = Vec::new();
    for node in 0..node_count {
        for other in 0..node {
            node_pairs.push((node, other));
        }
    }

    // The first pass fully corrects even the most distant pair. The last one makes only a small
    // correction, mostly between neighbors.
    let mut step_size = (node_count * node_count) as f64;
    while step_size > MIN_STEP_SIZE {
        shuffle(&mut node_pairs, rng);
        for &(node, other) in &node_pairs {
            let offset = displacement(positions[other], positions[node]);
            let distance = length(offset).max(MIN_DISTANCE);
            let ideal = hops[node][other];

            // Each of the two nodes makes half of the correction.
            let strength = (step_size / (ideal * ideal)).min(1.0);
            let correction = strength * (distance - ideal) / distance / 2.0;
            for axis in [0, 1] {
                positions[node][axis] -= correction * offset[axis];
                positions[other][axis] += correction * offset[axis];
            }
        }
        step_size *= STEP_DECAY;
    }
}

/// The Fisher-Yates shuffle.
fn shuffle<T>(items: &mut [T], rng: &mut SeededRng) {
    for index in 1..items.len() {
        items.swap(index, rng.below(index + 1));
    }
}

/// The vector from the start to the first goal. It points to the right if either is missing, or if
/// they are in the same place.
fn start_to_goal(graph: &Graph, positions: &[Point]) -> Point {
    const RIGHT: Point = [1.0, 0.0];

    let (Some(start), Some(goal)) = (graph.start, graph.goals.first()) else { return RIGHT };
    let vector = displacement(positions[start.index()], positions[goal.index()]);
    if vector == [0.0, 0.0] { RIGHT } else { vector }
}

/// Rotates the positions so that `x_axis` points to the right, and scales them to run from 0 to 1.
fn rotate_and_normalize(positions: &[Point], x_axis: Point) -> Vec<Point> {
    const CENTER: Point = [0.5, 0.5];

    let rotated: Vec<Coordinates> = positions
        .iter()
        .filter_map(|&position| Coordinates::new(dot(x_axis, position), cross(x_axis, position)))
        .collect();
    let bounds = BoundingBox::around(rotated.iter().copied());

    let mut fractions: Vec<Point> =
        rotated.iter().map(|&point| bounds.fractions_of(point)).collect();
    // Every node needs a position, even if `Coordinates::new` has rejected one as too large.
    fractions.resize(positions.len(), CENTER);
    fractions
}
