//! What the search knows about one node right now.

use super::Round;
use super::cost::RawCost;
use crate::graph::NodeId;

/// When a neighbor was looked at. Each round takes a run of stamps, one for each of its turns.
///
/// An open node's age is the stamp at which it joined the list. No two nodes share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sequence(pub u32);

impl Sequence {
    pub const NEVER: Self = Self(0);
    pub const START: Self = Self(1);
    pub const BITS: u32 = 28;
    /// A round takes its stamps in blocks of this many, and so a cell's round takes one block.
    pub const BLOCK: usize = 8;

    #[inline]
    pub fn plus(self, turn: usize) -> Self {
        Self(self.0 + turn as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeStatus {
    Unreached,
    Open,
    Closed,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct NodeRecord {
    pub status: NodeStatus,
    /// Endless until the node is reached.
    pub g: RawCost,
    pub age: Sequence,
    /// The last round that closed it, or round 0.
    pub closed_in: Round,
}

/// The edge by which a node is reached: its parent, and a turn in the parent's neighbor order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ParentEdge {
    pub id: NodeId,
    pub edge_index: usize,
}
