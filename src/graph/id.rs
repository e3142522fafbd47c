//! What tells one node from another.

use crate::grid::Pos;

/// A node of any space. A cell's is its address, so cells sort as a page is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub u32);

impl NodeId {
    /// Its place among a graph's nodes.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell that it stands for on a grid.
    #[inline]
    pub fn pos(self) -> Pos {
        Pos::new(self.0 as u16, (self.0 >> 16) as u16)
    }
}

impl From<Pos> for NodeId {
    #[inline]
    fn from(pos: Pos) -> Self {
        Self(u32::from(pos.y) << 16 | u32::from(pos.x))
    }
}
