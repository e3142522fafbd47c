//! One arrangement of the tiles.

use crate::grid::{Direction, Pos};

/// Four bits for each place, in reading order from the lowest. The blank is tile 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board(pub u64);

impl Board {
    pub fn of(tiles: &[u8]) -> Self {
        Self(tiles.iter().rev().fold(0, |bits, &tile| bits << 4 | u64::from(tile)))
    }

    #[inline]
    pub fn tile(self, place: usize) -> u8 {
        (self.0 >> (4 * place) & 15) as u8
    }

    /// The first place whose four bits are all zero.
    #[inline]
    pub fn blank(self) -> usize {
        let filled = self.0 | self.0 >> 1 | self.0 >> 2 | self.0 >> 3;
        (!filled & 0x1111_1111_1111_1111).trailing_zeros() as usize / 4
    }

    #[inline]
    pub fn swapped(self, a: usize, b: usize) -> Self {
        let difference = u64::from(self.tile(a) ^ self.tile(b));
        Self(self.0 ^ difference << (4 * a) ^ difference << (4 * b))
    }
}

/// How many tiles a board has across and down: 2 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub width: usize,
    pub height: usize,
}

impl Shape {
    pub const EIGHT: Self = Self { width: 3, height: 3 };

    pub fn places(self) -> usize {
        self.width * self.height
    }

    /// Whether each tile is one digit, and all the boards fit in memory.
    pub fn is_small(self) -> bool {
        self.places() <= 9
    }

    pub fn pos(self, place: usize) -> Pos {
        Pos::new((place % self.width) as u16, (place / self.width) as u16)
    }

    pub fn beside(self, place: usize, direction: Direction) -> Option<usize> {
        let Pos { x, y } = self.pos(place).step(direction);
        let (x, y) = (usize::from(x), usize::from(y));
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// How many rows and columns lie between two places.
    pub fn distance(self, a: usize, b: usize) -> u8 {
        let (a, b) = (self.pos(a), self.pos(b));
        (a.x.abs_diff(b.x) + a.y.abs_diff(b.y)) as u8
    }

    /// The board after the blank has gone that way.
    pub fn moved(self, board: Board, direction: Direction) -> Option<Board> {
        self.beside(board.blank(), direction).map(|to| board.swapped(board.blank(), to))
    }

    /// The boards that are one move away, clockwise from the right.
    pub fn neighbors(self, board: Board) -> impl Iterator<Item = Board> {
        let ways = Direction::ALL.into_iter().filter(|way| !way.is_diagonal());
        ways.filter_map(move |way| self.moved(board, way))
    }

    /// Where the blank goes between two boards that are one move apart.
    pub fn way(self, from: Board, to: Board) -> Option<Direction> {
        self.pos(from.blank()).way_to(self.pos(to.blank()))
    }

    /// The tiles in order, with the blank last.
    pub fn solved(self) -> Board {
        Board::of(&Vec::from_iter(1..self.places() as u8))
    }

    pub fn tiles(self, board: Board) -> impl Iterator<Item = u8> + Clone {
        (0..self.places()).map(move |place| board.tile(place))
    }

    /// `2 8 3/1 6 4/7 0 5`, as files and JSON have it.
    pub fn spell(self, board: Board) -> String {
        self.joined(board, " ", "/")
    }

    /// `283 164 7_5`, where each tile is one digit.
    pub fn compact(self, board: Board) -> Option<String> {
        self.is_small().then(|| self.joined(board, "", " ").replace('0', "_"))
    }

    fn joined(self, board: Board, in_row: &str, between_rows: &str) -> String {
        let tiles: Vec<String> = self.tiles(board).map(|tile| tile.to_string()).collect();
        tiles.chunks(self.width).map(|row| row.join(in_row)).collect::<Vec<_>>().join(between_rows)
    }
}
