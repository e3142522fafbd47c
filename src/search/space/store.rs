//! The store of any space whose nodes are numbered from 0.

use std::fmt::Debug;

use crate::graph::NodeId;
use crate::search::Round;
use crate::search::cost::{INFINITY, RawCost};
use crate::search::node_record::{NodeRecord, NodeStatus, ParentEdge, Sequence};
use crate::search::priority::QueueEntry;

/// What is known about each node.
pub(crate) trait NodeStore: Clone + Debug + Send {
    fn get(&self, node: NodeId) -> NodeRecord;
    fn open(&mut self, node: NodeId, g: RawCost, age: Sequence, parent: ParentEdge);
    fn close(&mut self, node: NodeId, round: Round);

    /// Makes room for the nodes that a space has met.
    #[inline(always)]
    fn grow(&mut self, _count: usize) {}

    /// An improved node's older entries pass too, but they sort after its newest.
    #[inline]
    fn is_live(&self, entry: &QueueEntry) -> bool {
        let known = self.get(entry.id);
        known.age == entry.priority.age() && known.status == NodeStatus::Open
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct VecStore(Vec<Slot>);

#[derive(Clone, Copy, Debug)]
struct Slot {
    g: RawCost,
    age: Sequence,
    closed_in: Round,
    parent: NodeId,
    /// Its turn among its parent's edges. A graph's limit on nodes keeps that in three bytes, and
    /// so the slot in 24.
    turn: [u8; 3],
    list: NodeStatus,
}

impl VecStore {
    pub fn new(count: usize) -> Self {
        let mut store = Self::default();
        store.grow(count);
        store
    }

    #[inline]
    pub fn parent(&self, node: NodeId) -> ParentEdge {
        let Slot { parent, turn: [low, middle, high], .. } = self.0[node.index()];
        ParentEdge { id: parent, edge_index: u32::from_le_bytes([low, middle, high, 0]) as usize }
    }
}

impl NodeStore for VecStore {
    #[inline]
    fn grow(&mut self, count: usize) {
        let unreached = Slot {
            g: INFINITY,
            age: Sequence::NEVER,
            closed_in: Round(0),
            parent: NodeId(0),
            turn: [0; 3],
            list: NodeStatus::Unreached,
        };
        self.0.resize(count, unreached);
    }

    #[inline]
    fn get(&self, node: NodeId) -> NodeRecord {
        let Slot { g, age, closed_in, list, .. } = self.0[node.index()];
        NodeRecord { status: list, g, age, closed_in }
    }

    #[inline]
    fn open(&mut self, node: NodeId, g: RawCost, age: Sequence, parent: ParentEdge) {
        let slot = &mut self.0[node.index()];
        let [turn @ .., _] = (parent.edge_index as u32).to_le_bytes();
        *slot = Slot { g, age, parent: parent.id, turn, list: NodeStatus::Open, ..*slot };
    }

    #[inline]
    fn close(&mut self, node: NodeId, round: Round) {
        let slot = &mut self.0[node.index()];
        (slot.list, slot.closed_in) = (NodeStatus::Closed, round);
    }
}
