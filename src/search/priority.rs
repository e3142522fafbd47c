//! The sort key of the open list, and the entries that the list holds.

use std::cmp::Ordering;

use super::cost::RawCost;
use super::node_record::Sequence;
use crate::graph::NodeId;

/// An open node's position in the pick order. `tie_breaking.rs` says what its three parts mean.
///
/// They are packed into one integer, most significant first, so that two nodes are compared in a
/// single operation:
///
/// ```text
/// | F (the remaining bits) | tie key (the space says how many bits) | opened_at (28 bits) |
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Priority(u128);

impl Priority {
    #[inline(always)]
    pub(super) fn new(f: RawCost, tie_key: u64, tie_key_bits: u32, opened_at: Sequence) -> Self {
        let f_and_tie_key = u128::from(f) << tie_key_bits | u128::from(tie_key);
        Self(f_and_tie_key << Sequence::BITS | u128::from(opened_at.0))
    }

    #[inline]
    pub(super) fn f(self, tie_key_bits: u32) -> RawCost {
        (self.0 >> (tie_key_bits + Sequence::BITS)) as RawCost
    }

    pub(super) fn opened_at(self) -> Sequence {
        Sequence(self.0 as u32 & Sequence::MASK)
    }

    /// A string that sorts in the same order as the priority, for the script of an exported page.
    pub fn sort_key(self) -> String {
        format!("{:032x}", self.0)
    }
}

/// A node in the open list. Entries are compared by their priority alone.
///
/// The queues use lazy deletion: they never remove an entry from the middle. An entry becomes
/// *stale* when its node gets a better route or is closed, and is dropped when it reaches the front.
#[derive(Clone, Copy, Debug)]
pub(crate) struct QueueEntry {
    pub priority: Priority,
    pub id: NodeId,
}

impl Ord for QueueEntry {
    fn cmp(&self, other: &Self) -> Ordering {
        self.priority.cmp(&other.priority)
    }
}

impl PartialOrd for QueueEntry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for QueueEntry {
    fn eq(&self, other: &Self) -> bool {
        self.priority == other.priority
    }
}

impl Eq for QueueEntry {}
