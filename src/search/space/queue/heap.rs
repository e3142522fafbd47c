//! The open list as a binary heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::PriorityQueue;
use crate::graph::NodeId;
use crate::search::priority::QueueEntry;
use crate::search::space::store::NodeStore;

#[derive(Clone, Debug, Default)]
pub(crate) struct HeapQueue(BinaryHeap<Reverse<QueueEntry>>);

impl PriorityQueue for HeapQueue {
    fn begin_with(&mut self, start: QueueEntry) {
        self.0 = BinaryHeap::from([Reverse(start)]);
    }

    #[inline]
    fn push(&mut self, entry: QueueEntry) {
        self.0.push(Reverse(entry));
    }

    #[inline]
    fn first(&mut self, known: &impl NodeStore) -> Option<NodeId> {
        while !known.is_live(&self.0.peek()?.0) {
            self.0.pop();
        }
        self.0.peek().map(|top| top.0.id)
    }

    #[inline]
    fn remove(&mut self, node: NodeId) {
        if self.0.peek().is_some_and(|top| top.0.id == node) {
            self.0.pop();
        }
    }

    fn entries(&self) -> impl Iterator<Item = QueueEntry> {
        self.0.iter().map(|entry| entry.0)
    }
}
