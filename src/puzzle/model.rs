//! A board to start from and one to reach.

use super::board::{Board, Shape};
use crate::grid::Endpoint;
use crate::grid::generate::SeededRng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub shape: Shape,
    pub start: Board,
    pub goal: Board,
}

/// What a tile that is out of its place adds to H.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileMeasure {
    /// The rows and columns to its place.
    Distance,
    One,
}

impl Puzzle {
    pub fn board(self, end: Endpoint) -> Board {
        if end == Endpoint::Start { self.start } else { self.goal }
    }

    pub fn with(self, end: Endpoint, board: Board) -> Self {
        if end == Endpoint::Start {
            Self { start: board, ..self }
        } else {
            Self { goal: board, ..self }
        }
    }

    /// In another shape, both boards have their tiles in order.
    pub fn resized(self, shape: Shape) -> Self {
        if shape == self.shape {
            self
        } else {
            Self { shape, start: shape.solved(), goal: shape.solved() }
        }
    }

    /// What a tile adds to H where it stands. The blank is measured as any tile is.
    pub fn term(self, measure: TileMeasure, tile: u8, place: usize) -> u8 {
        let home = self.shape.tiles(self.goal).position(|other| other == tile).unwrap_or(place);
        match measure {
            TileMeasure::Distance => self.shape.distance(place, home),
            TileMeasure::One => u8::from(place != home),
        }
    }

    /// The tiles that H counts, in reading order, each with what it adds. The blank is never one.
    pub fn terms(self, measure: TileMeasure, board: Board) -> impl Iterator<Item = (u8, u8)> {
        let tiles = self.shape.tiles(board).enumerate().filter(|&(_, tile)| tile != 0);
        let terms = tiles.map(move |(place, tile)| (tile, self.term(measure, tile, place)));
        terms.filter(|&(_, term)| term > 0)
    }

    /// How many pairs of tiles stand in the opposite order from the goal's, read row by row.
    pub fn inversions(self) -> usize {
        let home = |tile| self.shape.tiles(self.goal).position(|other| other == tile);
        let homes: Vec<_> =
            self.shape.tiles(self.start).filter(|&tile| tile != 0).map(home).collect();
        (0..homes.len())
            .map(|at| homes[..at].iter().filter(|&&home| home > homes[at]).count())
            .sum()
    }

    /// How many rows the blank is from its place, where that has a say in whether there is a path.
    pub fn blank_rows(self) -> Option<usize> {
        let [start, goal] = [self.start, self.goal].map(|board| board.blank() / self.shape.width);
        self.shape.width.is_multiple_of(2).then_some(start.abs_diff(goal))
    }

    /// A move up or down takes a tile past `width - 1` others, so no move changes this parity.
    pub fn is_solvable(self) -> bool {
        (self.inversions() + self.blank_rows().unwrap_or(0)).is_multiple_of(2)
    }

    /// The goal after random moves, none of which takes back the one before.
    pub fn shuffled(self, moves: usize, dice: &mut SeededRng) -> Board {
        let walk = |(before, board), _| {
            let onward: Vec<Board> =
                self.shape.neighbors(board).filter(|&next| next != before).collect();
            (board, dice.choose(&onward))
        };
        (0..moves).fold((self.goal, self.goal), walk).1
    }
}
