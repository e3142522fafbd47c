//! Where a search keeps each node's G, parent and status.
//!
//! `NodeStore` is the interface, and `VecStore` implements it for any space whose nodes are
//! numbered from 0. A grid has a more compact store of its own, in `grid/cell_store.rs`.

use std::fmt::Debug;

use crate::graph::NodeId;
use crate::search::Round;
use crate::search::cost::{INFINITY, RawCost};
use crate::search::node_record::{NodeRecord, NodeStatus, ParentEdge, Sequence};
use crate::search::priority::QueueEntry;

/// A table from each node to its record.
pub(crate) trait NodeStore: Clone + Debug + Send {
    fn get(&self, node: NodeId) -> NodeRecord;

    /// Marks a node as open, with this G and this parent.
    fn open(&mut self, node: NodeId, g: RawCost, opened_at: Sequence, parent: ParentEdge);

    fn close(&mut self, node: NodeId, round: Round);

    /// Makes room for newly generated nodes, up to this total.
    #[inline(always)]
    fn grow(&mut self, _node_count: usize) {}

    /// Whether an entry's node has stayed open since the entry was pushed.
    ///
    /// This is also true of an improved node's older entries. That does no harm, because they sort
    /// after its newest entry, and so the node is closed before they reach the front.
    #[inline]
    fn is_still_open(&self, entry: &QueueEntry) -> bool {
        let node = self.get(entry.id);
        node.opened_at == entry.priority.opened_at() && node.status == NodeStatus::Open
    }
}

/// A vector with one slot for each node, indexed by its id.
#[derive(Clone, Debug, Default)]
pub(crate) struct VecStore {
    slots: Vec<StoredNode>,
}

#[derive(Clone, Copy, Debug)]
struct StoredNode {
    g: RawCost,
    opened_at: Sequence,
    closed_in: Round,
    parent: NodeId,
    /// The index of the edge from the parent, in little-endian bytes. The limit on a graph's size
    /// keeps it within three bytes, which keeps the slot at 24.
    edge_index: [u8; 3],
    status: NodeStatus,
}

impl StoredNode {
    const UNREACHED: Self = Self {
        g: INFINITY,
        opened_at: Sequence::NEVER,
        closed_in: Round(0),
        parent: NodeId(0),
        edge_index: [0; 3],
        status: NodeStatus::Unreached,
    };
}

impl VecStore {
    pub fn new(node_count: usize) -> Self {
        Self { slots: vec![StoredNode::UNREACHED; node_count] }
    }

    #[inline]
    pub fn parent(&self, node: NodeId) -> ParentEdge {
        let slot = self.slots[node.index()];
        let [low, middle, high] = slot.edge_index;
        let edge_index = u32::from_le_bytes([low, middle, high, 0]) as usize;
        ParentEdge { from: slot.parent, edge_index }
    }
}

impl NodeStore for VecStore {
    #[inline]
    fn get(&self, node: NodeId) -> NodeRecord {
        let StoredNode { status, g, opened_at, closed_in, .. } = self.slots[node.index()];
        NodeRecord { status, g, opened_at, closed_in }
    }

    #[inline]
    fn open(&mut self, node: NodeId, g: RawCost, opened_at: Sequence, parent: ParentEdge) {
        let [low, middle, high, _] = (parent.edge_index as u32).to_le_bytes();
        let slot = &mut self.slots[node.index()];
        slot.status = NodeStatus::Open;
        slot.g = g;
        slot.opened_at = opened_at;
        slot.parent = parent.from;
        slot.edge_index = [low, middle, high];
    }

    #[inline]
    fn close(&mut self, node: NodeId, round: Round) {
        let slot = &mut self.slots[node.index()];
        slot.status = NodeStatus::Closed;
        slot.closed_in = round;
    }

    #[inline]
    fn grow(&mut self, node_count: usize) {
        self.slots.resize(node_count, StoredNode::UNREACHED);
    }
}
