//! A puzzle is marked as a graph: the boards that an answer names, and their neighbors.

use std::collections::HashMap;

use crate::graph::{Decimal, Edge, Graph, Node, NodeId};
use crate::puzzle::{Board, Puzzle};
use crate::search::{Heuristic, Instance, NodeOrder, ProblemKind, Rules};

/// Only the named boards and their neighbors have edges, which is enough for a search that picks
/// those, even if one was mistyped.
pub fn as_graph(
    puzzle: Puzzle,
    rules: &Rules,
    named: &[Board],
    counts_blank: bool,
) -> (Graph, Rules) {
    let (shape, mut boards, mut ids) = (puzzle.shape, Vec::new(), HashMap::new());
    let mut id = |board| {
        *ids.entry(board).or_insert_with(|| {
            boards.push(board);
            NodeId(boards.len() as u32 - 1)
        })
    };
    let ends = [puzzle.start, puzzle.goal].map(&mut id);
    let mut named = [named, &[puzzle.start]].concat();
    named.extend(named.clone().into_iter().flat_map(|board| shape.neighbors(board)));
    named.sort_unstable();
    named.dedup();
    let (order, mut edges) = (rules.order(), Vec::new());
    for from in named {
        let heads = order.iter().filter_map(|&way| shape.moved(from, way));
        edges.extend(heads.map(|to| Edge::new(id(from), id(to), Decimal::ONE)));
    }
    let h = |board| {
        let tiles = shape.tiles(board).enumerate().filter(|&(_, tile)| tile != 0 || counts_blank);
        let term = |(place, tile)| {
            rules.measure().map_or(0, |measure| u64::from(puzzle.term(measure, tile, place)))
        };
        Decimal::whole(tiles.map(term).sum())
    };
    let node = |board| Node { h: Some(h(board)), ..Node::named(&shape.spell(board)) };
    let mut graph = Graph::new(boards.into_iter().map(node).collect(), edges);
    (graph.start, graph.goals) = (Some(ends[0]), vec![ends[1]]);

    let world = Instance::Puzzle(puzzle);
    let rules = Rules {
        kind: ProblemKind::Graph,
        heuristic: Some(rules.measure().map_or(Heuristic::Zero, |_| Heuristic::Table)),
        ties: Some(rules.ties()),
        node_order: Some(NodeOrder::File),
        ..world.with_picks(rules, &world.picks(rules).0)
    };
    (graph, rules)
}
