//! The dimensions of a sliding puzzle.
//!
//! A `Board` does not know its own width and height, so everything that depends on rows and
//! columns is here: the legal moves, distances between slots, and writing a board as text.

use super::board::Board;
use crate::grid::{Direction, Pos};

/// The number of columns and rows of a board. Each is 2 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub width: usize,
    pub height: usize,
}

impl Shape {
    /// The shape of the classic 8-puzzle.
    pub const EIGHT: Self = Self { width: 3, height: 3 };

    /// The number of slots, including the blank's.
    pub fn slot_count(self) -> usize {
        self.width * self.height
    }

    /// Whether every tile number is one digit, and all possible boards fit in memory.
    pub fn is_small(self) -> bool {
        self.slot_count() <= 9
    }

    /// The column and the row of a slot.
    pub fn pos(self, slot: usize) -> Pos {
        Pos::new((slot % self.width) as u16, (slot / self.width) as u16)
    }

    /// The slot next to `slot` in this direction, or `None` at the edge of the board.
    pub fn neighbor_slot(self, slot: usize, direction: Direction) -> Option<usize> {
        let neighbor = self.pos(slot).step(direction);
        let x = usize::from(neighbor.x);
        let y = usize::from(neighbor.y);
        if x < self.width && y < self.height { Some(y * self.width + x) } else { None }
    }

    /// The Manhattan distance between two slots.
    pub fn distance(self, from_slot: usize, to_slot: usize) -> u8 {
        let from = self.pos(from_slot);
        let to = self.pos(to_slot);
        (from.x.abs_diff(to.x) + from.y.abs_diff(to.y)) as u8
    }

    /// The board after the blank moves in this direction, or `None` if it would leave the board.
    pub fn moved(self, board: Board, direction: Direction) -> Option<Board> {
        let blank = board.blank_slot();
        let target = self.neighbor_slot(blank, direction)?;
        Some(board.swapped(blank, target))
    }

    /// The boards that are one move away, with the blank moving right, down, left and up.
    pub fn neighbors(self, board: Board) -> impl Iterator<Item = Board> {
        let directions = Direction::ALL.into_iter().filter(|direction| !direction.is_diagonal());
        directions.filter_map(move |direction| self.moved(board, direction))
    }

    /// The direction in which the blank moves between two boards that are one move apart.
    pub fn move_direction(self, from: Board, to: Board) -> Option<Direction> {
        self.pos(from.blank_slot()).direction_to(self.pos(to.blank_slot()))
    }

    /// The board with its tiles in order and the blank last.
    pub fn solved(self) -> Board {
        // The last slot is left as zero, which is the blank.
        let tiles: Vec<u8> = (1..self.slot_count() as u8).collect();
        Board::from_tiles(&tiles)
    }

    /// The board's tiles in reading order, including the blank.
    pub fn tiles(self, board: Board) -> impl Iterator<Item = u8> + Clone {
        (0..self.slot_count()).map(move |slot| board.tile(slot))
    }

    /// Formats a board as `2 8 3/1 6 4/7 0 5`, the form used in files and in JSON.
    pub fn format_board(self, board: Board) -> String {
        self.join_tiles(board, " ", "/")
    }

    /// Formats a board as `283 164 7_5`. Returns `None` if a tile number has two digits.
    pub fn format_compact(self, board: Board) -> Option<String> {
        if self.is_small() { Some(self.join_tiles(board, "", " ").replace('0', "_")) } else { None }
    }

    fn join_tiles(self, board: Board, tile_separator: &str, row_separator: &str) -> String {
        let tiles: Vec<String> = self.tiles(board).map(|tile| tile.to_string()).collect();
        let rows: Vec<String> =
            tiles.chunks(self.width).map(|row| row.join(tile_separator)).collect();
        rows.join(row_separator)
    }
}
