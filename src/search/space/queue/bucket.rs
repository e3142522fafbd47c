//! The open list as a bucket queue, as in Dial's algorithm. Grids and puzzles use it.
//!
//! A heap keeps every entry in order, although many are never picked. A bucket queue appends an
//! entry to the bucket for its range of F, and sorts a bucket only when the search gets to it.
//!
//! ```text
//!   F:  low ------------------------------------------------------> high
//!       [ sorted + out_of_order ] | [ bucket ] [ bucket ] [ bucket ] ...
//!         in order                | unsorted, from `next_bucket` on
//! ```
//!
//! One step raises F by a bounded amount, so only a bounded number of buckets are in use at a time.
//! They are therefore kept in a circular buffer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::PriorityQueue;
use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::priority::QueueEntry;
use crate::search::space::store::NodeStore;

/// The width of a tie key in the spaces that use this queue. It is enough for the largest H.
pub const TIE_KEY_BITS: u32 = 46;
/// The cheapest step spans at least this many buckets.
const BUCKETS_PER_STEP: RawCost = 8;
/// An emptied bucket keeps memory for this many entries.
const KEPT_CAPACITY: usize = 1024;

#[derive(Clone, Debug)]
pub(crate) struct BucketQueue {
    /// Entries below `next_bucket`, sorted with the lowest priority last. A new entry is usually
    /// the lowest of all, so this works like a stack.
    sorted: Vec<QueueEntry>,
    /// The new entries below `next_bucket` that did not belong at the end of `sorted`.
    out_of_order: BinaryHeap<Reverse<QueueEntry>>,
    /// The circular buffer. Its length is a power of two, and covers the largest rise in F.
    buckets: Vec<Vec<QueueEntry>>,
    /// The number of the first bucket that has not been sorted.
    next_bucket: u64,
    /// Each bucket covers `2^bucket_bits` raw values of F.
    bucket_bits: u32,
}

impl BucketQueue {
    /// `max_f_increase` is the most by which a neighbor's F can exceed its parent's.
    pub fn new(min_step_cost: RawCost, max_f_increase: RawCost) -> Self {
        let bucket_bits = (min_step_cost / BUCKETS_PER_STEP).ilog2();
        // The spare buckets allow for rounding at both ends of the range.
        let bucket_count = ((max_f_increase >> bucket_bits) as usize + 3).next_power_of_two();
        Self {
            sorted: Vec::new(),
            out_of_order: BinaryHeap::new(),
            buckets: vec![Vec::new(); bucket_count],
            next_bucket: 0,
            bucket_bits,
        }
    }

    #[inline(always)]
    fn bucket_of(&self, entry: QueueEntry) -> u64 {
        entry.priority.f(TIE_KEY_BITS) >> self.bucket_bits
    }

    /// Where a bucket is in the circular buffer.
    fn index_of(&self, bucket: u64) -> usize {
        // The length is a power of two, so this is the remainder of dividing by it.
        bucket as usize & (self.buckets.len() - 1)
    }

    /// Whether an entry comes before everything in `sorted`.
    #[inline(always)]
    fn precedes_sorted(&self, entry: &QueueEntry) -> bool {
        self.sorted.last().is_none_or(|lowest| entry < lowest)
    }

    /// Moves the next bucket that has any entries into `sorted`. Returns false if there is none.
    fn sort_next_bucket(&mut self, nodes: &impl NodeStore) -> bool {
        let mut in_use = self.next_bucket..self.next_bucket + self.buckets.len() as u64;
        let Some(bucket) = in_use.find(|&bucket| !self.buckets[self.index_of(bucket)].is_empty())
        else {
            return false;
        };
        let index = self.index_of(bucket);
        let entries = &mut self.buckets[index];
        self.sorted.extend(entries.drain(..).filter(|entry| nodes.is_still_open(entry)));
        // Every bucket is the fullest one at some point, and they must not all stay that large.
        entries.shrink_to(KEPT_CAPACITY);
        self.sorted.sort_unstable_by(|left, right| right.cmp(left));
        self.next_bucket = bucket + 1;
        true
    }
}

impl PriorityQueue for BucketQueue {
    fn reset(&mut self, start: QueueEntry) {
        self.sorted.clear();
        self.out_of_order.clear();
        for bucket in &mut self.buckets {
            bucket.clear();
        }
        self.next_bucket = self.bucket_of(start) + 1;
        self.push(start);
    }

    #[inline(always)]
    fn push(&mut self, entry: QueueEntry) {
        let bucket = self.bucket_of(entry);
        if bucket >= self.next_bucket {
            let index = self.index_of(bucket);
            self.buckets[index].push(entry);
        } else if self.precedes_sorted(&entry) {
            self.sorted.push(entry);
        } else {
            self.out_of_order.push(Reverse(entry));
        }
    }

    /// Leaves the entry of the returned node at the end of `sorted`, where `remove` expects it.
    #[inline(always)]
    fn peek(&mut self, nodes: &impl NodeStore) -> Option<NodeId> {
        loop {
            if let Some(&Reverse(entry)) = self.out_of_order.peek()
                && self.precedes_sorted(&entry)
            {
                self.out_of_order.pop();
                self.sorted.push(entry);
            }

            if let Some(lowest) = self.sorted.last() {
                if nodes.is_still_open(lowest) {
                    return Some(lowest.id);
                }
                self.sorted.pop();
            } else if !self.sort_next_bucket(nodes) {
                return None;
            }
        }
    }

    #[inline]
    fn remove(&mut self, node: NodeId) {
        self.sorted.pop_if(|entry| entry.id == node);
    }

    fn entries(&self) -> impl Iterator<Item = QueueEntry> {
        let out_of_order = self.out_of_order.iter().map(|Reverse(entry)| entry);
        let in_buckets = self.buckets.iter().flatten();
        self.sorted.iter().chain(out_of_order).chain(in_buckets).copied()
    }
}
