//! The open list.

pub mod bucket;
pub mod heap;

use std::fmt::Debug;

use super::store::NodeStore;
use crate::graph::NodeId;
use crate::search::priority::QueueEntry;

/// The open list.
pub(crate) trait PriorityQueue: Clone + Debug + Send {
    /// Leaves only `start` in the list.
    fn begin_with(&mut self, start: QueueEntry);
    fn push(&mut self, entry: QueueEntry);
    /// The open node with the lowest rank.
    fn first(&mut self, known: &impl NodeStore) -> Option<NodeId>;
    /// Takes out a node that is being closed. One picked out of turn is left to go stale.
    fn remove(&mut self, node: NodeId);
    /// Every entry, stale or not.
    fn entries(&self) -> impl Iterator<Item = QueueEntry>;
}
