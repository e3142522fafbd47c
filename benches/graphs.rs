//! A large graph, searched while recording, against the `pathfinding` crate.

use std::time::Instant;

use pathfinding::prelude::astar;

use crate::graph::generate::roads;
use crate::graph::{Decimal, Graph};
use crate::grid::generate::SeededRng;
use crate::search::{AnySearch, Instance, ProblemKind, Rules};
use crate::{median, millis};

pub fn against_pathfinding() {
    let graph = roads(Graph::MAX_NODES, &mut SeededRng::new(1));
    let exits =
        |id| graph.links(true).out_of(id).iter().map(|edge| (edge.to.0, edge.cost.0)).collect();
    let (exits, h): (Vec<Vec<(u32, u64)>>, Vec<u64>) =
        graph.ids().map(|id| (exits(id), graph.h(id).0)).unzip();
    let (world, goal) = (Instance::Graph(graph.clone()), graph.goals[0].0);
    let (mut ours, mut theirs, mut rounds) = (Vec::new(), Vec::new(), 0);
    for _ in 0..15 {
        let began = Instant::now();
        let mut search = AnySearch::new(&world, Rules::for_kind(ProblemKind::Graph));
        let cost = search.run().cost().unwrap().whole().unwrap();
        rounds = search.rounds().0;
        drop(search);
        ours.push(began.elapsed());

        let began = Instant::now();
        let found = astar(
            &0,
            |&node| exits[node as usize].iter().copied(),
            |&node| h[node as usize],
            |&node| node == goal,
        );
        theirs.push(began.elapsed());
        assert_eq!(found.unwrap().1, Decimal::whole(cost).0);
    }
    let (ours, theirs) = (millis(median(ours)), millis(median(theirs)));
    println!("{} nodes, {} edges, {rounds} rounds", h.len(), graph.edges().len());
    println!("astar-lab {ours:.1} ms, pathfinding {theirs:.1} ms, ratio {:.2}", ours / theirs);
}
