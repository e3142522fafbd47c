//! The one order in which open nodes are picked.

use super::cost::RawCost;
use super::node_record::Sequence;
use crate::graph::NodeId;

/// A place in the pick order, as one integer: F, then the tie rule's measure, then the age.
///
/// Each space says how many bits its measures take, and F has the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Priority(u128);

impl Priority {
    #[inline(always)]
    pub(super) fn new(f: RawCost, (tie, tie_bits): (u64, u32), age: Sequence) -> Self {
        Self((u128::from(f) << tie_bits | u128::from(tie)) << Sequence::BITS | u128::from(age.0))
    }

    #[inline]
    pub(super) fn f(self, tie_bits: u32) -> RawCost {
        (self.0 >> (tie_bits + Sequence::BITS)) as RawCost
    }

    pub(super) fn age(self) -> Sequence {
        Sequence(self.0 as u32 & ((1 << Sequence::BITS) - 1))
    }

    /// Text that sorts as the rank does.
    pub fn sort_key(self) -> String {
        format!("{:032x}", self.0)
    }
}

/// A node in the open list. Nothing is ever removed from the middle of that: an entry goes stale
/// when its node is improved or picked out of turn, and is dropped when it comes up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct QueueEntry {
    pub priority: Priority,
    pub id: NodeId,
}

impl Ord for QueueEntry {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.priority.cmp(&other.priority)
    }
}

impl PartialOrd for QueueEntry {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for QueueEntry {
    fn eq(&self, other: &Self) -> bool {
        self.priority == other.priority
    }
}

impl Eq for QueueEntry {}
