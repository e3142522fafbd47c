//! The sliding puzzle as a space. Its boards are numbered as the search meets them.

use std::borrow::Cow;

mod board_ids;
use super::data::ProblemData;
use super::queue::bucket::{BucketQueue, TIE_BITS};
use super::store::VecStore;
use super::traits::{RawEdge, SearchableSpace, Space};
use crate::graph::NodeId;
use crate::grid::Direction;
use crate::puzzle::{Board, Puzzle};
use crate::search::cost::RawCost;
use crate::search::node_record::{ParentEdge, Sequence};
use crate::search::results::StateId;
use crate::search::{Cost, Round, Rules, Ties};
use board_ids::BoardIds;

/// A move, in the hundredths that a weight needs.
const MOVE: RawCost = 100;

#[derive(Clone, Debug)]
pub(crate) struct PuzzleSpace {
    pub puzzle: Puzzle,
    pub order: Vec<Direction>,
    /// For each place of the blank and each turn in `order`, where it goes.
    moves: [[Option<u8>; 4]; 16],
    /// What each tile adds to H in each place.
    terms: [[u8; 16]; 16],
    weight: RawCost,
    met: Vec<GeneratedBoard>,
    ids: BoardIds,
    /// The neighbors of the board that is being expanded, so that none is looked up twice.
    latest: [Option<NodeId>; 4],
    /// Set for a search outward from the goal, which has no board to stop at.
    backward: bool,
}

#[derive(Clone, Copy, Debug)]
struct GeneratedBoard {
    board: Board,
    /// H, without the weight.
    guess: u8,
    /// The board that it was first met from, and where that has its blank.
    origin: (NodeId, u8),
}

impl PuzzleSpace {
    pub const MAX_BOARDS: usize = 5_000_000;
    /// More than a 3x3 board can reach.
    const MAX_BACKWARD: usize = 200_000;

    pub(crate) fn new(puzzle: Puzzle, rules: &Rules) -> Self {
        Self::from(puzzle.start, puzzle, rules)
    }

    /// The space in which G is every board's true distance from the goal.
    pub(crate) fn backward(puzzle: Puzzle, rules: &Rules) -> Self {
        Self { backward: true, ..Self::from(puzzle.goal, puzzle, rules) }
    }

    fn from(start: Board, puzzle: Puzzle, rules: &Rules) -> Self {
        let (order, measure) = (rules.order(), rules.measure());
        let goes = |place, turn: usize| puzzle.shape.beside(place, order[turn]).map(|to| to as u8);
        let term = |tile, place| measure.map_or(0, |measure| puzzle.term(measure, tile, place));
        let guess = measure.iter().flat_map(|&measure| puzzle.terms(measure, start));
        let mut ids = BoardIds::new(puzzle.shape);
        ids.insert(start, NodeId(0));
        Self {
            puzzle,
            moves: std::array::from_fn(|place| std::array::from_fn(|turn| goes(place, turn))),
            terms: std::array::from_fn(|tile| std::array::from_fn(|place| term(tile as u8, place))),
            weight: rules.weight().0.into(),
            met: vec![GeneratedBoard {
                board: start,
                guess: guess.map(|(_, term)| term).sum(),
                origin: (NodeId(0), u8::MAX),
            }],
            ids,
            latest: [None; 4],
            backward: false,
            order,
        }
    }

    /// Where a turn leads, if the search has met that board.
    fn neighbor(&self, from: NodeId, turn: usize) -> Option<NodeId> {
        let board = self.met[from.index()].board;
        let to = self.moves[board.blank()][turn]?;
        self.ids.get(board.swapped(board.blank(), to.into()))
    }
}

impl Space for PuzzleSpace {
    fn data(&self) -> ProblemData<'_> {
        ProblemData::Puzzle(self.puzzle)
    }

    fn start(&self) -> NodeId {
        NodeId(0)
    }

    fn goals(&self) -> Vec<NodeId> {
        self.nodes_of(StateId(self.puzzle.goal.0)).into()
    }

    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        self.met.get(node.index()).is_some_and(|met| met.board == self.puzzle.goal)
            && !self.backward
    }

    #[inline]
    fn h(&self, node: NodeId) -> RawCost {
        RawCost::from(self.met[node.index()].guess) * self.weight
    }

    #[inline]
    fn degree(&self, _: NodeId) -> usize {
        self.order.len()
    }

    fn edge(&self, from: NodeId, turn: usize) -> Option<RawEdge> {
        self.neighbor(from, turn).map(|to| RawEdge { to, cost: Ok(MOVE) })
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        let source = |(turn, direction): (usize, &Direction)| {
            let back = self.order.iter().position(|&other| other == direction.opposite())?;
            Some(ParentEdge { id: self.neighbor(node, back)?, edge_index: turn })
        };
        self.order.iter().enumerate().filter_map(source).collect()
    }

    #[inline]
    fn count(&self) -> usize {
        self.met.len()
    }

    fn label(&self, node: NodeId) -> String {
        self.puzzle.shape.spell(self.met[node.index()].board)
    }

    fn cost(&self, ticks: RawCost) -> Cost {
        Cost::new(ticks, MOVE as u32)
    }

    fn decimals(&self) -> [usize; 2] {
        [0, if self.weight.is_multiple_of(MOVE) { 0 } else { 2 }]
    }

    fn largest_h(&self) -> RawCost {
        let places = self.puzzle.shape.places();
        let most =
            |terms: &[u8; 16]| terms[..places].iter().copied().max().map_or(0, RawCost::from);
        self.terms[1..places].iter().map(most).sum::<RawCost>() * self.weight
    }

    #[inline]
    fn tie_measure(&self, _: Ties, _: NodeId, h: RawCost) -> u64 {
        h
    }

    #[inline]
    fn tie_bits(&self) -> u32 {
        TIE_BITS
    }

    fn state(&self, node: NodeId) -> StateId {
        StateId(self.met[node.index()].board.0)
    }

    fn nodes_of(&self, state: StateId) -> Cow<'_, [NodeId]> {
        Vec::from_iter(self.ids.get(Board(state.0))).into()
    }
}

impl SearchableSpace for PuzzleSpace {
    type Store = VecStore;
    type Queue = BucketQueue;
    const CAN_REROUTE: bool = true;

    fn store(&self) -> VecStore {
        VecStore::new(self.count())
    }

    fn queue(&self) -> BucketQueue {
        BucketQueue::new(MOVE, MOVE + self.weight)
    }

    #[inline]
    fn generate_neighbors(&mut self, from: NodeId) {
        let GeneratedBoard { board, guess, origin } = self.met[from.index()];
        let (blank, moves) = (board.blank(), self.moves[board.blank()]);
        // Memory is slow, so all are looked up before any answer is waited for.
        for (turn, to) in moves.into_iter().enumerate() {
            self.latest[turn] = match to {
                Some(to) if to == origin.1 => Some(origin.0),
                Some(to) => self.ids.get(board.swapped(blank, to.into())),
                None => None,
            };
        }
        for (turn, to) in moves.into_iter().enumerate() {
            let (None, Some(to)) = (self.latest[turn], to.map(usize::from)) else { continue };
            let (next, id) = (board.swapped(blank, to), NodeId(self.met.len() as u32));
            // Only the tile that moves changes its term.
            let terms = &self.terms[usize::from(board.tile(to))];
            self.met.push(GeneratedBoard {
                board: next,
                guess: guess - terms[to] + terms[blank],
                origin: (from, blank as u8),
            });
            self.ids.insert(next, id);
            self.latest[turn] = Some(id);
        }
    }

    #[inline]
    fn is_full(&self, _: Round) -> bool {
        self.count() >= if self.backward { Self::MAX_BACKWARD } else { Self::MAX_BOARDS }
    }

    #[inline]
    fn max_degree(&self) -> usize {
        Sequence::BLOCK
    }

    #[inline]
    fn edges_that_may_lower_g(
        &self,
        known: &VecStore,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<> {
        let (parent, latest) = (known.parent(from).id, self.latest);
        (0..latest.len()).filter(move |&turn| latest[turn] != Some(parent))
    }

    #[inline]
    fn follow(&self, _: NodeId, turn: usize) -> Option<(NodeId, RawCost)> {
        self.latest[turn].map(|to| (to, MOVE))
    }

    fn parent(&self, known: &VecStore, node: NodeId) -> ParentEdge {
        known.parent(node)
    }
}
