//! The sliding puzzle as a state space. Each board is a node, and each move of the blank is an edge.
//!
//! There are far too many boards to list, so a board gets its id when the search first generates
//! it. H is computed incrementally, because a move changes the contribution of only one tile.

mod board_ids;

use std::borrow::Cow;

use super::data::ProblemData;
use super::queue::bucket::{BucketQueue, TIE_KEY_BITS};
use super::store::VecStore;
use super::traits::{RawEdge, SearchableSpace, Space};
use crate::graph::NodeId;
use crate::grid::Direction;
use crate::puzzle::{Board, Puzzle};
use crate::search::cost::RawCost;
use crate::search::node_record::{ParentEdge, Sequence};
use crate::search::node_values::NodeValues;
use crate::search::results::StateId;
use crate::search::{Cost, Round, Rules, Ties};
use board_ids::BoardIds;

/// A move costs 1. Costs are counted in hundredths, so that a weighted H is exact.
const MOVE_COST: RawCost = 100;
/// The largest board is 4x4.
const MAX_POSITIONS: usize = 16;
/// The blank can move right, down, left and up.
const MOVE_COUNT: usize = 4;

/// A search gives up when it has generated this many boards.
const MAX_BOARDS: usize = 5_000_000;
/// The limit for a backward search. It is more than the 181,440 boards of a 3x3 puzzle.
const MAX_BACKWARD_BOARDS: usize = 200_000;

#[derive(Clone, Debug)]
pub(crate) struct PuzzleSpace {
    puzzle: Puzzle,
    /// The direction in which the blank moves, for each edge index.
    order: Vec<Direction>,
    /// `blank_moves[position][edge_index]` is the blank's new position, if it stays on the board.
    blank_moves: [[Option<u8>; MOVE_COUNT]; MAX_POSITIONS],
    /// `tile_h[tile][position]` is what a tile adds to H when it is in that position.
    tile_h: [[u8; MAX_POSITIONS]; MAX_POSITIONS],
    /// The weight on H, in hundredths.
    weight: RawCost,
    /// The boards generated so far, indexed by id.
    boards: Vec<GeneratedBoard>,
    ids: BoardIds,
    /// The neighbors of the board that is being expanded, so that none is looked up twice.
    current_neighbors: [Option<NodeId>; MOVE_COUNT],
    /// Whether the search runs outward from the goal. Such a search has no goal to stop at.
    is_backward: bool,
}

#[derive(Clone, Copy, Debug)]
struct GeneratedBoard {
    board: Board,
    unweighted_h: u8,
    /// The board that it was generated from. Moving back to that one needs no lookup.
    source: NodeId,
    /// The position of the blank in `source`. For the start it is no real position.
    source_blank: u8,
}

impl PuzzleSpace {
    pub(crate) fn new(puzzle: Puzzle, rules: &Rules) -> Self {
        Self::starting_at(puzzle.start, puzzle, rules)
    }

    /// The space in which a board's G is its true distance from the goal.
    pub(crate) fn backward(puzzle: Puzzle, rules: &Rules) -> Self {
        Self { is_backward: true, ..Self::starting_at(puzzle.goal, puzzle, rules) }
    }

    fn starting_at(start: Board, puzzle: Puzzle, rules: &Rules) -> Self {
        let order = rules.order();
        let blank_moves = std::array::from_fn(|position| {
            std::array::from_fn(|edge_index| {
                puzzle.shape.neighbor_slot(position, order[edge_index]).map(|to| to as u8)
            })
        });

        let mut tile_h = [[0; MAX_POSITIONS]; MAX_POSITIONS];
        let mut start_h = 0;
        if let Some(measure) = rules.tile_measure() {
            tile_h = std::array::from_fn(|tile| {
                std::array::from_fn(|position| puzzle.h_term(measure, tile as u8, position))
            });
            start_h = puzzle.h_terms(measure, start).map(|(_, term)| term).sum();
        }

        let mut ids = BoardIds::new(puzzle.shape);
        ids.insert(start, NodeId(0));
        let first = GeneratedBoard {
            board: start,
            unweighted_h: start_h,
            source: NodeId(0),
            source_blank: u8::MAX,
        };
        Self {
            puzzle,
            order,
            blank_moves,
            tile_h,
            weight: rules.weight().0.into(),
            boards: vec![first],
            ids,
            current_neighbors: [None; MOVE_COUNT],
            is_backward: false,
        }
    }

    /// The board at the end of an edge, if the move is possible and the board has been generated.
    fn neighbor(&self, from: NodeId, edge_index: usize) -> Option<NodeId> {
        let board = self.boards[from.index()].board;
        let new_blank = self.blank_moves[board.blank_slot()][edge_index]?;
        self.ids.get(board.swapped(board.blank_slot(), new_blank.into()))
    }
}

impl Space for PuzzleSpace {
    fn start(&self) -> NodeId {
        NodeId(0)
    }

    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        self.boards.get(node.index()).is_some_and(|generated| generated.board == self.puzzle.goal)
            && !self.is_backward
    }

    #[inline]
    fn degree(&self, _: NodeId) -> usize {
        self.order.len()
    }

    fn edge(&self, from: NodeId, edge_index: usize) -> Option<RawEdge> {
        self.neighbor(from, edge_index).map(|to| RawEdge { to, cost: Ok(MOVE_COST) })
    }

    #[inline]
    fn h(&self, node: NodeId) -> RawCost {
        RawCost::from(self.boards[node.index()].unweighted_h) * self.weight
    }

    /// The only tie rule of a puzzle that depends on the node is `low-h`.
    #[inline]
    fn tie_key(&self, _: Ties, _: NodeId, h: RawCost) -> u64 {
        h
    }

    #[inline]
    fn tie_key_bits(&self) -> u32 {
        TIE_KEY_BITS
    }

    #[inline]
    fn node_count(&self) -> usize {
        self.boards.len()
    }

    fn goals(&self) -> Vec<NodeId> {
        self.nodes_of(StateId(self.puzzle.goal.0)).into()
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        let mut edges = Vec::new();
        for (edge_index, direction) in self.order.iter().enumerate() {
            // Every move can be undone, so the opposite move leads to the board that it came from.
            if let Some(undo) = self.order.iter().position(|&other| other == direction.opposite())
                && let Some(id) = self.neighbor(node, undo)
            {
                edges.push(ParentEdge { from: id, edge_index });
            }
        }
        edges
    }

    fn state(&self, node: NodeId) -> StateId {
        StateId(self.boards[node.index()].board.0)
    }

    fn nodes_of(&self, state: StateId) -> Cow<'_, [NodeId]> {
        match self.ids.get(Board(state.0)) {
            Some(id) => Cow::Owned(vec![id]),
            None => Cow::Borrowed(&[]),
        }
    }

    fn data(&self) -> ProblemData<'_> {
        ProblemData::Puzzle(self.puzzle)
    }

    fn state_name(&self, node: NodeId) -> String {
        self.puzzle.shape.format_board(self.boards[node.index()].board)
    }

    fn to_cost(&self, raw_cost: RawCost) -> Cost {
        Cost::new(raw_cost, MOVE_COST as u32)
    }

    fn decimal_places(&self) -> NodeValues<usize> {
        let h = if self.weight.is_multiple_of(MOVE_COST) { 0 } else { 2 };
        NodeValues { f: h, g: 0, h }
    }

    /// The H of a board on which every tile is in its worst position.
    fn largest_h(&self) -> RawCost {
        let position_count = self.puzzle.shape.slot_count();
        let mut total = 0;
        for tile in 1..position_count {
            let worst = self.tile_h[tile][..position_count].iter().copied().max().unwrap_or(0);
            total += RawCost::from(worst);
        }
        total * self.weight
    }
}

impl SearchableSpace for PuzzleSpace {
    type Store = VecStore;
    type Queue = BucketQueue;

    const CAN_REROUTE: bool = true;

    fn new_store(&self) -> VecStore {
        VecStore::new(self.node_count())
    }

    fn new_queue(&self) -> BucketQueue {
        // A move adds 1 to G, and at most 1 times the weight to H.
        BucketQueue::new(MOVE_COST, MOVE_COST + self.weight)
    }

    #[inline]
    fn generate_neighbors(&mut self, from: NodeId) {
        let current = self.boards[from.index()];
        let blank = current.board.blank_slot();
        let moves = self.blank_moves[blank];

        // The lookups are likely to miss the cache. They have a loop of their own so that the
        // processor can wait for all of them at the same time.
        for (edge_index, new_blank) in moves.into_iter().enumerate() {
            self.current_neighbors[edge_index] = match new_blank {
                Some(new_blank) if new_blank == current.source_blank => Some(current.source),
                Some(new_blank) => self.ids.get(current.board.swapped(blank, new_blank.into())),
                None => None,
            };
        }

        for (edge_index, new_blank) in moves.into_iter().enumerate() {
            if self.current_neighbors[edge_index].is_some() {
                continue;
            }
            let Some(new_blank) = new_blank.map(usize::from) else { continue };

            // The tile that slides goes from the blank's new position to its old one.
            let tile_h = &self.tile_h[usize::from(current.board.tile(new_blank))];
            let unweighted_h = current.unweighted_h - tile_h[new_blank] + tile_h[blank];

            let board = current.board.swapped(blank, new_blank);
            let id = NodeId(self.boards.len() as u32);
            let source_blank = blank as u8;
            self.boards.push(GeneratedBoard { board, unweighted_h, source: from, source_blank });
            self.ids.insert(board, id);
            self.current_neighbors[edge_index] = Some(id);
        }
    }

    /// Leaves out the move back to the parent, which can never be an improvement.
    #[inline]
    fn edges_that_may_lower_g(
        &self,
        nodes: &VecStore,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<> {
        let parent = nodes.parent(from).from;
        let neighbors = self.current_neighbors;
        (0..MOVE_COUNT).filter(move |&edge_index| neighbors[edge_index] != Some(parent))
    }

    #[inline]
    fn successor(&self, _: NodeId, edge_index: usize) -> Option<(NodeId, RawCost)> {
        self.current_neighbors[edge_index].map(|to| (to, MOVE_COST))
    }

    fn parent(&self, nodes: &VecStore, node: NodeId) -> ParentEdge {
        nodes.parent(node)
    }

    #[inline]
    fn max_degree(&self) -> usize {
        Sequence::BLOCK_SIZE
    }

    #[inline]
    fn is_at_limit(&self, _: Round) -> bool {
        let limit = if self.is_backward { MAX_BACKWARD_BOARDS } else { MAX_BOARDS };
        self.node_count() >= limit
    }
}
