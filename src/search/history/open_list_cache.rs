//! The head of the open list at one moment, in pick order.
//!
//! A list may have millions of nodes, and a step changes only a few. So it is kept from one moment
//! to the next, and only the nodes that changed in between are moved.

use std::collections::BTreeMap;

use super::moment::Moment;
use crate::graph::NodeId;
use crate::search::priority::Priority;

/// How much of a long list is kept in order. Tests keep little, so that their lists are long too.
const HEAD: usize = if cfg!(test) { 3 } else { 1 << 16 };

#[derive(Debug, Default)]
pub(crate) struct OpenListCache {
    pub moment: Option<Moment>,
    /// Every open node that ranks before `bound`.
    head: BTreeMap<Priority, NodeId>,
    bound: Option<Priority>,
    /// How many open nodes have each F, by the rank that is ahead of them all.
    ties: BTreeMap<Priority, usize>,
}

/// An open node: its rank, and the rank that is ahead of all that tie with it.
pub(crate) type Place = (Priority, Priority);

impl OpenListCache {
    /// It has at least `wanted` nodes in its head, if there are so many.
    pub fn of(
        mut nodes: Vec<(Priority, NodeId)>,
        ahead: impl Fn(Priority) -> Priority,
        wanted: usize,
    ) -> Self {
        let mut ties = BTreeMap::new();
        nodes.iter().for_each(|&(rank, _)| *ties.entry(ahead(rank)).or_default() += 1);
        let kept = wanted.saturating_mul(2).max(HEAD);
        let bound = (kept < nodes.len()).then(|| nodes.select_nth_unstable(kept).1.0);
        nodes.truncate(kept);
        Self { moment: None, head: nodes.into_iter().collect(), bound, ties }
    }

    pub fn has(&self, wanted: usize) -> bool {
        self.bound.is_none() || self.head.len() >= wanted
    }

    pub fn insert(&mut self, id: NodeId, (rank, ahead): Place) {
        *self.ties.entry(ahead).or_default() += 1;
        if self.bound.is_none_or(|bound| rank < bound) {
            self.head.insert(rank, id);
        }
    }

    pub fn remove(&mut self, (rank, ahead): Place) {
        self.head.remove(&rank);
        if let Some(count) = self.ties.remove(&ahead).filter(|&count| count > 1) {
            self.ties.insert(ahead, count - 1);
        }
    }

    pub fn first(&self, count: usize) -> Vec<NodeId> {
        self.head.values().take(count).copied().collect()
    }

    /// How many nodes have the lowest F.
    pub fn tie_count(&self) -> usize {
        self.ties.values().next().copied().unwrap_or(0)
    }
}
