//! The open list as a binary heap, which is the usual choice for A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::PriorityQueue;
use crate::graph::NodeId;
use crate::search::priority::QueueEntry;
use crate::search::space::store::NodeStore;

#[derive(Clone, Debug, Default)]
pub(crate) struct HeapQueue {
    /// `BinaryHeap` puts the largest item first, and `Reverse` makes that the lowest priority.
    heap: BinaryHeap<Reverse<QueueEntry>>,
}

impl PriorityQueue for HeapQueue {
    fn reset(&mut self, start: QueueEntry) {
        self.heap = BinaryHeap::from([Reverse(start)]);
    }

    #[inline]
    fn push(&mut self, entry: QueueEntry) {
        self.heap.push(Reverse(entry));
    }

    #[inline]
    fn peek(&mut self, nodes: &impl NodeStore) -> Option<NodeId> {
        while let Some(Reverse(first)) = self.heap.peek() {
            if nodes.is_still_open(first) {
                return Some(first.id);
            }
            self.heap.pop();
        }
        None
    }

    #[inline]
    fn remove(&mut self, node: NodeId) {
        if self.heap.peek().is_some_and(|Reverse(first)| first.id == node) {
            self.heap.pop();
        }
    }

    fn entries(&self) -> impl Iterator<Item = QueueEntry> {
        self.heap.iter().map(|&Reverse(entry)| entry)
    }
}
