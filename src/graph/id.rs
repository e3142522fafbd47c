//! The number that identifies a node, in every kind of problem.

use crate::grid::Pos;

/// Identifies a node of any search space.
///
/// In a graph it is an index into the list of nodes. On a grid it is the cell's position, with y in
/// the high 16 bits and x in the low 16 bits, so that cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub u32);

impl NodeId {
    /// The node's index in a graph's list of nodes.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The node's position on a grid.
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
