//! A sliding puzzle to solve: its two boards, its heuristics, and the parity test that tells
//! whether it has a solution.

use super::board::Board;
use super::shape::Shape;
use crate::grid::Endpoint;
use crate::grid::generate::SeededRng;

/// A start board and a goal board of the same shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub shape: Shape,
    pub start: Board,
    pub goal: Board,
}

/// The two classic heuristics. Each is a sum with one term for every misplaced tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileHeuristic {
    /// A tile adds its Manhattan distance to its slot in the goal.
    Manhattan,
    /// A tile adds 1, so that H is the number of misplaced tiles.
    Misplaced,
}

impl Puzzle {
    /// The start board or the goal board.
    pub fn board(self, endpoint: Endpoint) -> Board {
        match endpoint {
            Endpoint::Start => self.start,
            Endpoint::Goal => self.goal,
        }
    }

    /// The puzzle with its start board or its goal board replaced.
    pub fn with_board(self, endpoint: Endpoint, board: Board) -> Self {
        match endpoint {
            Endpoint::Start => Self { start: board, ..self },
            Endpoint::Goal => Self { goal: board, ..self },
        }
    }

    /// A puzzle of this shape. If the shape changes, both boards are reset to the solved board.
    pub fn resized(self, shape: Shape) -> Self {
        if shape == self.shape {
            self
        } else {
            Self { shape, start: shape.solved(), goal: shape.solved() }
        }
    }

    /// The slot that a tile has in the goal.
    fn goal_slot(self, tile: u8) -> Option<usize> {
        self.shape.tiles(self.goal).position(|other| other == tile)
    }

    /// What `tile` adds to H when it is in `slot`. The blank is treated like any other tile.
    pub fn h_term(self, heuristic: TileHeuristic, tile: u8, slot: usize) -> u8 {
        let goal_slot = self.goal_slot(tile).unwrap_or(slot);
        if slot == goal_slot {
            return 0;
        }
        match heuristic {
            TileHeuristic::Manhattan => self.shape.distance(slot, goal_slot),
            TileHeuristic::Misplaced => 1,
        }
    }

    /// The board's misplaced tiles in reading order, as pairs of a tile and what it adds to H.
    /// The blank is never included.
    pub fn h_terms(self, heuristic: TileHeuristic, board: Board) -> impl Iterator<Item = (u8, u8)> {
        self.shape
            .tiles(board)
            .enumerate()
            .filter(|&(_, tile)| tile != Board::BLANK)
            .map(move |(slot, tile)| (tile, self.h_term(heuristic, tile, slot)))
            .filter(|&(_, term)| term > 0)
    }

    /// The number of pairs of tiles that are in one order in the start and in the opposite order
    /// in the goal, when both are read row by row. The blank does not count as a tile.
    pub fn inversions(self) -> usize {
        let tiles = self.shape.tiles(self.start).filter(|&tile| tile != Board::BLANK);
        let goal_slots: Vec<Option<usize>> = tiles.map(|tile| self.goal_slot(tile)).collect();

        let mut inversions = 0;
        for (index, goal_slot) in goal_slots.iter().enumerate() {
            inversions += goal_slots[..index].iter().filter(|&earlier| earlier > goal_slot).count();
        }
        inversions
    }

    /// The number of rows between the blank in the start and the blank in the goal. It is `None`
    /// if the width is odd, because it then has no effect on whether the puzzle is solvable.
    pub fn blank_row_distance(self) -> Option<usize> {
        if !self.shape.width.is_multiple_of(2) {
            return None;
        }
        let start_row = self.start.blank_slot() / self.shape.width;
        let goal_row = self.goal.blank_slot() / self.shape.width;
        Some(start_row.abs_diff(goal_row))
    }

    /// Whether any sequence of moves leads from the start to the goal.
    ///
    /// A move left or right changes no inversions. A move up or down takes a tile past `width - 1`
    /// others in reading order. With an odd width, that keeps the parity of the inversions. With
    /// an even width, it flips that parity and also moves the blank by one row. So no move changes
    /// the parity of the sum below, and in the goal that sum is 0.
    pub fn is_solvable(self) -> bool {
        (self.inversions() + self.blank_row_distance().unwrap_or(0)).is_multiple_of(2)
    }

    /// The board reached by a random walk from the goal. No move undoes the one before it.
    pub fn shuffled(self, move_count: usize, rng: &mut SeededRng) -> Board {
        let mut previous = self.goal;
        let mut board = self.goal;
        for _ in 0..move_count {
            let successors: Vec<Board> =
                self.shape.neighbors(board).filter(|&next| next != previous).collect();
            previous = board;
            board = rng.choose(&successors);
        }
        board
    }
}
