//! What a running search knows about one node.

use super::Round;
use super::cost::RawCost;
use crate::graph::NodeId;

/// A sequence number: the search's clock, which advances once for each edge that it examines.
///
/// Each round reserves a range of numbers, one for each edge of its pick. On a grid, round 1 has
/// 8 to 15, so its third edge is number 10. A number thus identifies a round and an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sequence(pub u32);

impl Sequence {
    /// Stands for "never opened", and is before every real sequence number.
    pub const NEVER: Self = Self(0);
    /// When the start joins the open list.
    pub const START: Self = Self(1);
    /// A sequence number fits in this many bits, so that it can be packed with other fields.
    pub const BITS: u32 = 28;
    pub const MASK: u32 = (1 << Self::BITS) - 1;
    /// A round reserves whole blocks of this many numbers. One block is enough for a grid cell.
    pub const BLOCK_SIZE: usize = 8;

    /// The number of one edge in the round that begins at this number.
    #[inline]
    pub fn plus(self, edge_index: usize) -> Self {
        Self(self.0 + edge_index as u32)
    }

    /// The block that this number is in.
    #[inline]
    pub fn block(self) -> usize {
        self.0 as usize / Self::BLOCK_SIZE
    }

    #[inline]
    pub fn index_in_block(self) -> usize {
        self.0 as usize % Self::BLOCK_SIZE
    }
}

/// Which list a node is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeStatus {
    Unreached,
    Open,
    Closed,
}

/// The present state of one node. H and F are not stored, because they can be computed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NodeRecord {
    pub status: NodeStatus,
    /// The cost of its best route so far. It is infinite until the node is reached.
    pub g: RawCost,
    /// When it last joined the open list. No two nodes share this, so it settles every tie.
    pub opened_at: Sequence,
    /// The last round that closed it, or round 0 if none has.
    pub closed_in: Round,
}

/// The edge by which a node is reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ParentEdge {
    /// The parent.
    pub from: NodeId,
    /// The position of the edge among the parent's outgoing edges.
    pub edge_index: usize,
}
