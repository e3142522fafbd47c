//! The one order in which open nodes are picked.

use super::cost::Ticks;
use super::node_record::Stamp;
use crate::graph::NodeId;

/// A place in the pick order, as one integer: F, then the tie rule's measure, then the age.
///
/// Each space says how many bits its measures take, and F has the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u128);

impl Rank {
    #[inline(always)]
    pub(super) fn new(f: Ticks, (tie, tie_bits): (u64, u32), age: Stamp) -> Self {
        Self((u128::from(f) << tie_bits | u128::from(tie)) << Stamp::BITS | u128::from(age.0))
    }

    #[inline]
    pub(super) fn f(self, tie_bits: u32) -> Ticks {
        (self.0 >> (tie_bits + Stamp::BITS)) as Ticks
    }

    pub(super) fn age(self) -> Stamp {
        Stamp(self.0 as u32 & ((1 << Stamp::BITS) - 1))
    }

    /// Text that sorts as the rank does.
    pub fn sort_key(self) -> String {
        format!("{:032x}", self.0)
    }
}

/// A node in the open list. Nothing is ever removed from the middle of that: an entry goes stale
/// when its node is improved or picked out of turn, and is dropped when it comes up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub rank: Rank,
    pub id: NodeId,
}

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.rank.cmp(&other.rank)
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank
    }
}

impl Eq for Entry {}
