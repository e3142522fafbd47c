//! What the search knows about each cell right now.

use super::Round;
use super::cost::Ticks;
use crate::grid::{Direction, Grid, Pos};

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

/// One node for each cell of the grid.
///
/// The tables hold plain numbers because zeros cost nothing until they are touched, so a search
/// on the largest map starts at once.
#[derive(Clone, Debug)]
pub(super) struct Nodes {
    width: usize,
    nodes: Vec<(Ticks, u32, u32)>,
    /// The direction of the step that reaches each cell.
    entered_by: Vec<u8>,
}

impl Nodes {
    pub fn new(grid: &Grid) -> Self {
        let area = grid.area();
        Self { width: grid.width().into(), nodes: vec![(0, 0, 0); area], entered_by: vec![0; area] }
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        usize::from(pos.y) * self.width + usize::from(pos.x)
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Node {
        let (g, age, closed_in) = self.nodes[self.index(pos)];
        Node { g, age: Stamp(age), closed_in: Round(closed_in) }
    }

    /// The last step of the best known route to a reached cell. The start has none.
    pub fn entered_by(&self, pos: Pos) -> Option<Direction> {
        let direction = Direction::ALL[usize::from(self.entered_by[self.index(pos)])];
        (self.get(pos).age > Stamp::START).then_some(direction)
    }

    pub fn parent(&self, pos: Pos) -> Option<Pos> {
        self.entered_by(pos).map(|direction| pos.step(direction.opposite()))
    }

    #[inline]
    pub fn open(&mut self, pos: Pos, g: Ticks, age: Stamp, entered_by: Direction) {
        let index = self.index(pos);
        let node = &mut self.nodes[index];
        (node.0, node.1) = (g, age.0);
        self.entered_by[index] = entered_by as u8;
    }

    pub fn close(&mut self, pos: Pos, round: Round) {
        let index = self.index(pos);
        self.nodes[index].2 = round.0;
    }

    pub fn forget(&mut self, pos: Pos) {
        let index = self.index(pos);
        self.nodes[index] = (0, 0, 0);
    }
}
