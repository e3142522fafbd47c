//! A puzzle is marked as a graph: the boards that an answer names, and their neighbors.

use std::collections::HashMap;

use crate::graph::{Amount, Edge, Graph, Node, NodeId};
use crate::puzzle::{Board, Measure, Puzzle};
use crate::search::{Domain, Heuristic, NodeOrder, Rules, World};

/// Only the named boards have edges, which is enough for any search that picks no others.
pub fn as_graph(puzzle: Puzzle, rules: &Rules, named: &[Board]) -> (Graph, Rules) {
    let (shape, mut boards, mut ids) = (puzzle.shape, Vec::new(), HashMap::new());
    let mut id = |board| {
        *ids.entry(board).or_insert_with(|| {
            boards.push(board);
            NodeId(boards.len() as u32 - 1)
        })
    };
    let ends = [puzzle.start, puzzle.goal].map(&mut id);
    let mut named = [named, &[puzzle.start]].concat();
    named.sort_unstable();
    named.dedup();
    let (order, mut edges) = (rules.order(), Vec::new());
    for from in named {
        let heads = order.iter().filter_map(|&way| shape.moved(from, way));
        edges.extend(heads.map(|to| Edge::new(id(from), id(to), Amount::ONE)));
    }
    let h = |board| {
        let terms =
            rules.measure().into_iter().flat_map(|measure: Measure| puzzle.terms(measure, board));
        Amount::whole(terms.map(|(_, term)| u64::from(term)).sum())
    };
    let node = |board| Node { h: Some(h(board)), ..Node::named(&shape.spell(board)) };
    let mut graph = Graph::new(boards.into_iter().map(node).collect(), edges);
    (graph.start, graph.goals) = (Some(ends[0]), vec![ends[1]]);

    let world = World::Puzzle(puzzle);
    let rules = Rules {
        domain: Domain::Graph,
        heuristic: Some(rules.measure().map_or(Heuristic::Zero, |_| Heuristic::Table)),
        ties: Some(rules.ties()),
        node_order: Some(NodeOrder::File),
        ..world.with_picks(rules, &world.picks(rules).0)
    };
    (graph, rules)
}
