//! The open list, which is a priority queue.
//!
//! There are two implementations, and they give the same order. `heap` works for any costs, and
//! `bucket` is faster where one step can raise F by only a bounded amount.

pub mod bucket;
pub mod heap;

use std::fmt::Debug;

use super::store::NodeStore;
use crate::graph::NodeId;
use crate::search::priority::QueueEntry;

/// A min-priority queue with lazy deletion. See `QueueEntry`.
pub(crate) trait PriorityQueue: Clone + Debug + Send {
    /// Empties the queue, and then adds the start.
    fn reset(&mut self, start: QueueEntry);

    fn push(&mut self, entry: QueueEntry);

    /// The open node with the lowest priority. It drops any stale entries that come before it.
    fn peek(&mut self, nodes: &impl NodeStore) -> Option<NodeId>;

    /// Removes a node that is being closed, if it is the one that `peek` returned. Otherwise it
    /// was chosen from among the ties, and its entry is left to become stale.
    fn remove(&mut self, node: NodeId);

    /// Every entry, stale or not, in no particular order.
    fn entries(&self) -> impl Iterator<Item = QueueEntry>;
}
