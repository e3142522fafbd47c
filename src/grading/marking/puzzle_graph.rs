//! Converts a sliding puzzle to a small explicit graph, so that it can be marked as a graph.
//!
//! The whole state space is too large to build. Only the boards that an answer names, and their
//! neighbors, get outgoing edges. That is enough for a search that makes the answer's picks, even
//! if one of them was mistyped.

use std::collections::HashMap;

use crate::graph::{Decimal, Edge, Graph, Node, NodeId};
use crate::puzzle::{Board, Puzzle};
use crate::search::{Heuristic, Instance, NodeOrder, ProblemKind, Rules};

/// The graph around the start and `named_boards`. Each node has its board's name and H.
pub fn build(puzzle: Puzzle, rules: &Rules, named_boards: &[Board], counts_blank: bool) -> Graph {
    let mut numbering = BoardNumbering::default();
    let start = numbering.id_of(puzzle.start);
    let goal = numbering.id_of(puzzle.goal);

    let directions = rules.order();
    let mut edges = Vec::new();
    for from in boards_to_expand(puzzle, named_boards) {
        for &direction in &directions {
            if let Some(to) = puzzle.shape.moved(from, direction) {
                edges.push(Edge::new(numbering.id_of(from), numbering.id_of(to), Decimal::ONE));
            }
        }
    }

    let node_for = |board| Node {
        h: Some(heuristic(puzzle, rules, board, counts_blank)),
        ..Node::named(&puzzle.shape.format_board(board))
    };
    let mut graph = Graph::new(numbering.boards.into_iter().map(node_for).collect(), edges);
    graph.start = Some(start);
    graph.goals = vec![goal];
    graph
}

/// The rules under which the graph is searched just as the puzzle is under `rules`.
pub fn convert_rules(puzzle: Puzzle, rules: &Rules) -> Rules {
    let instance = Instance::Puzzle(puzzle);
    let (picks, _) = instance.picks(rules);
    let heuristic = if rules.tile_measure().is_some() { Heuristic::Table } else { Heuristic::Zero };
    Rules {
        kind: ProblemKind::Graph,
        heuristic: Some(heuristic),
        // A graph's defaults are not a puzzle's, so these two have to be set.
        ties: Some(rules.ties()),
        node_order: Some(NodeOrder::File),
        ..instance.with_picks(rules, &picks)
    }
}

/// Numbers boards in the order in which they are first seen.
#[derive(Default)]
struct BoardNumbering {
    boards: Vec<Board>,
    ids: HashMap<Board, NodeId>,
}

impl BoardNumbering {
    fn id_of(&mut self, board: Board) -> NodeId {
        *self.ids.entry(board).or_insert_with(|| {
            self.boards.push(board);
            NodeId(self.boards.len() as u32 - 1)
        })
    }
}

/// The start, the named boards and the neighbors of both, sorted and without duplicates.
fn boards_to_expand(puzzle: Puzzle, named_boards: &[Board]) -> Vec<Board> {
    let mut boards = Vec::new();
    for &board in named_boards.iter().chain([&puzzle.start]) {
        boards.push(board);
        boards.extend(puzzle.shape.neighbors(board));
    }
    boards.sort_unstable();
    boards.dedup();
    boards
}

/// A board's H, which is the sum of one term for each tile.
fn heuristic(puzzle: Puzzle, rules: &Rules, board: Board, counts_blank: bool) -> Decimal {
    let mut total = 0;
    if let Some(measure) = rules.tile_measure() {
        for (position, tile) in puzzle.shape.tiles(board).enumerate() {
            let is_blank = tile == 0;
            if !is_blank || counts_blank {
                total += u64::from(puzzle.h_term(measure, tile, position));
            }
        }
    }
    Decimal::whole(total)
}
