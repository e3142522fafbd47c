//! What the search knows about each cell right now.

use super::Round;
use super::cost::Ticks;
use crate::grid::{Grid, Pos};

/// When a neighbor was looked at: the round, then its turn in the neighbor order.
///
/// An open cell's age is the stamp at which it joined the list. No two cells share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stamp(pub u32);

impl Stamp {
    pub const NEVER: Self = Self(0);
    pub const START: Self = Self(1);
    pub const BITS: u32 = 28;

    pub fn new(round: Round, turn: usize) -> Self {
        Self(round.0 * 8 + turn as u32)
    }

    pub fn end_of(round: Round) -> Self {
        Self::new(round, 7)
    }

    pub fn round(self) -> Round {
        Round(self.0 / 8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Neither,
    Open,
    Closed,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub g: Ticks,
    pub age: Stamp,
    /// The turn in the neighbor order by which its parent reaches it.
    pub turn: usize,
    /// The last round that closed it, or round 0.
    pub closed_in: Round,
}

impl Node {
    pub fn list(self) -> List {
        if self.age == Stamp::NEVER {
            List::Neither
        } else if self.closed_in > self.age.round() {
            List::Closed
        } else {
            List::Open
        }
    }
}

/// One node of 16 bytes for each cell of the grid, and for a border around it.
///
/// They are plain numbers, all zero for a cell that has not been reached. Zeros cost nothing until
/// they are touched, so a search on the largest map starts at once.
#[derive(Clone, Debug)]
pub(super) struct Nodes {
    stride: usize,
    /// G with its bits flipped; the age, under the turn that led here; and `closed_in`.
    nodes: Vec<(Ticks, u32, u32)>,
}

impl Nodes {
    pub fn new(grid: &Grid) -> Self {
        // Rows that are a power of two apart would fight over the same lines of the cache.
        let stride = usize::from(grid.width()).next_multiple_of(8) + 4;
        Self { stride, nodes: vec![(0, 0, 0); stride * (usize::from(grid.height()) + 2)] }
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        (usize::from(pos.y) + 1) * self.stride + usize::from(pos.x) + 1
    }

    /// One bit for each direction in `Direction::ALL`, set where that neighbor's G is above the
    /// limit for its kind of step.
    #[inline(always)]
    pub fn neighbors_above(&self, pos: Pos, straight: Ticks, diagonal: Ticks) -> u8 {
        let (left, stride) = (self.index(pos) - 1, self.stride);
        let around = &self.nodes[left - stride..left + stride + 3];
        let bit = |row: usize, column: usize, limit: Ticks| {
            u8::from(around[row * stride + column].0 < !limit)
        };
        bit(1, 2, straight)
            | bit(2, 2, diagonal) << 1
            | bit(2, 1, straight) << 2
            | bit(2, 0, diagonal) << 3
            | bit(1, 0, straight) << 4
            | bit(0, 0, diagonal) << 5
            | bit(0, 1, straight) << 6
            | bit(0, 2, diagonal) << 7
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Node {
        let (g, age, closed_in) = self.nodes[self.index(pos)];
        Node {
            g: !g,
            age: Stamp(age % (1 << Stamp::BITS)),
            turn: (age >> Stamp::BITS) as usize,
            closed_in: Round(closed_in),
        }
    }

    #[inline]
    pub fn open(&mut self, pos: Pos, g: Ticks, age: Stamp, turn: usize) {
        let index = self.index(pos);
        let node = &mut self.nodes[index];
        (node.0, node.1) = (!g, (turn as u32) << Stamp::BITS | age.0);
    }

    #[inline]
    pub fn close(&mut self, pos: Pos, round: Round) {
        let index = self.index(pos);
        self.nodes[index].2 = round.0;
    }

    pub fn forget(&mut self, pos: Pos) {
        let index = self.index(pos);
        self.nodes[index] = (0, 0, 0);
    }
}
