//! A grid's open list, which is fast because one step raises F only so far.
//!
//! Only the entries with nearly the lowest F are kept in order. The others wait unsorted in buckets
//! by F.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::PriorityQueue;
use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::priority::QueueEntry;
use crate::search::space::store::NodeStore;

/// A grid's longest tie measure is its H.
pub const TIE_BITS: u32 = 46;

#[derive(Clone, Debug)]
pub(crate) struct BucketQueue {
    /// Entries before the horizon, with the lowest last. Most new ones belong right at the end.
    sorted: Vec<QueueEntry>,
    /// The entries before the horizon that did not.
    heap: BinaryHeap<Reverse<QueueEntry>>,
    /// A ring of the buckets from `horizon` on. It spans the steepest rise, so it never laps.
    far: Vec<Vec<QueueEntry>>,
    horizon: u64,
    /// F shifted right by this many bits is its bucket.
    bucket_bits: u32,
}

impl BucketQueue {
    pub fn new(least_step: RawCost, steepest_rise: RawCost) -> Self {
        let bucket_bits = (least_step / 8).ilog2();
        let far =
            vec![Vec::new(); ((steepest_rise >> bucket_bits) as usize + 3).next_power_of_two()];
        Self { sorted: Vec::new(), heap: BinaryHeap::new(), far, horizon: 0, bucket_bits }
    }

    fn slot(&self, bucket: u64) -> usize {
        bucket as usize & (self.far.len() - 1)
    }

    /// Sorts the next bucket that holds anything.
    fn move_horizon(&mut self, known: &impl NodeStore) -> Option<()> {
        let mut ring = self.horizon..self.horizon + self.far.len() as u64;
        let bucket = ring.find(|&bucket| !self.far[self.slot(bucket)].is_empty())?;
        let slot = self.slot(bucket);
        self.sorted.extend(self.far[slot].drain(..).filter(|entry| known.is_live(entry)));
        // Every slot has its turn at being full, and they must not all stay that large.
        self.far[slot].shrink_to(1024);
        self.sorted.sort_unstable_by(|a, b| b.cmp(a));
        self.horizon = bucket + 1;
        Some(())
    }
}

impl PriorityQueue for BucketQueue {
    fn begin_with(&mut self, start: QueueEntry) {
        self.sorted.clear();
        self.heap.clear();
        self.far.iter_mut().for_each(Vec::clear);
        self.horizon = (start.priority.f(TIE_BITS) >> self.bucket_bits) + 1;
        self.push(start);
    }

    #[inline(always)]
    fn push(&mut self, entry: QueueEntry) {
        let bucket = entry.priority.f(TIE_BITS) >> self.bucket_bits;
        if bucket >= self.horizon {
            let slot = self.slot(bucket);
            self.far[slot].push(entry);
        } else if self.sorted.last().is_none_or(|last| entry < *last) {
            self.sorted.push(entry);
        } else {
            self.heap.push(Reverse(entry));
        }
    }

    /// It leaves that node at the end of `sorted`.
    #[inline(always)]
    fn first(&mut self, known: &impl NodeStore) -> Option<NodeId> {
        loop {
            let is_lower =
                |top: &Reverse<QueueEntry>| self.sorted.last().is_none_or(|last| top.0 < *last);
            if self.heap.peek().is_some_and(is_lower) {
                self.sorted.extend(self.heap.pop().map(|top| top.0));
            }
            match self.sorted.last() {
                Some(entry) if known.is_live(entry) => return Some(entry.id),
                Some(_) => drop(self.sorted.pop()),
                None => self.move_horizon(known)?,
            }
        }
    }

    #[inline]
    fn remove(&mut self, node: NodeId) {
        self.sorted.pop_if(|entry| entry.id == node);
    }

    fn entries(&self) -> impl Iterator<Item = QueueEntry> {
        let near = self.sorted.iter().chain(self.heap.iter().map(|top| &top.0));
        near.chain(self.far.iter().flatten()).copied()
    }
}
