//! Times the engine against the `pathfinding` crate on a generated road network of the largest
//! allowed size. The engine records its full history as it searches.

use std::time::Instant;

use pathfinding::prelude::astar;

use crate::graph::generate::random_road_map;
use crate::graph::{Decimal, Graph};
use crate::grid::generate::SeededRng;
use crate::search::{AnySearch, Instance, ProblemKind, Rules};
use crate::timing::median_millis;

const RUN_COUNT: usize = 15;

pub fn against_pathfinding() {
    let graph = random_road_map(Graph::MAX_NODES, &mut SeededRng::new(1));
    let instance = Instance::Graph(graph.clone());

    // The `pathfinding` crate gets the same graph as plain adjacency lists of (node, cost).
    let mut successors: Vec<Vec<(u32, u64)>> = Vec::new();
    let mut h: Vec<u64> = Vec::new();
    for id in graph.ids() {
        let edges = graph.adjacency(true).outgoing(id);
        successors.push(edges.iter().map(|edge| (edge.to.0, edge.cost.0)).collect());
        h.push(graph.h(id).0);
    }
    let start = 0;
    let goal = graph.goals[0].0;

    let mut our_times = Vec::new();
    let mut their_times = Vec::new();
    let mut rounds = 0;
    for _ in 0..RUN_COUNT {
        let started = Instant::now();
        let mut search = AnySearch::new(&instance, Rules::for_kind(ProblemKind::Graph));
        let our_cost = search.run().cost().unwrap().whole().unwrap();
        rounds = search.rounds().0;
        // Freeing the memory is timed too, as it is for `astar`.
        drop(search);
        our_times.push(started.elapsed());

        let started = Instant::now();
        let found = astar(
            &start,
            |&node| successors[node as usize].iter().copied(),
            |&node| h[node as usize],
            |&node| node == goal,
        );
        their_times.push(started.elapsed());

        let (_path, their_cost) = found.unwrap();
        assert_eq!(their_cost, Decimal::whole(our_cost).0);
    }

    let ours = median_millis(our_times);
    let theirs = median_millis(their_times);
    println!("{} nodes, {} edges, {rounds} rounds", h.len(), graph.edges().len());
    println!("astar-lab {ours:.1} ms, pathfinding {theirs:.1} ms, ratio {:.2}", ours / theirs);
}
