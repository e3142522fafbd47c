//! The front of the open list at one moment, kept in pick order.
//!
//! An open list may have millions of nodes, but a step changes only a few, and the screen shows
//! only the first few. So only the front is sorted, and it is kept from one moment to the next.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::moment::Moment;
use crate::graph::NodeId;
use crate::search::priority::{Priority, QueueEntry};
use crate::search::problem::Problem;

/// How many nodes of a long list are sorted. Tests use a tiny number, so that their small lists
/// exercise the same code as a long one.
const MIN_FRONT_LENGTH: usize = if cfg!(test) { 3 } else { 1 << 16 };

#[derive(Debug, Default)]
pub(super) struct OpenListCache {
    /// The moment that the cache describes, once it has been filled.
    pub moment: Option<Moment>,
    /// Every open node whose priority is below `cutoff`.
    front: BTreeMap<Priority, NodeId>,
    /// The inverse of `front`.
    priorities: FxHashMap<NodeId, Priority>,
    /// `None` means that `front` is the whole list.
    cutoff: Option<Priority>,
    /// How many nodes of the whole list have each F. The key is `Problem::tie_group_priority`.
    tie_counts: BTreeMap<Priority, usize>,
}

impl OpenListCache {
    /// Builds the cache from the whole list, with at least its first `count` nodes in order.
    pub fn new(problem: &Problem, mut entries: Vec<QueueEntry>, count: usize) -> Self {
        let mut tie_counts = BTreeMap::new();
        for entry in &entries {
            *tie_counts.entry(problem.tie_group_priority(entry.priority)).or_default() += 1;
        }

        // Keeping spare nodes lets the next steps remove some without forcing a rebuild.
        let front_length = count.saturating_mul(2).max(MIN_FRONT_LENGTH);
        let mut cutoff = None;
        if front_length < entries.len() {
            let (_, first_left_out, _) = entries.select_nth_unstable(front_length);
            cutoff = Some(first_left_out.priority);
            entries.truncate(front_length);
        }
        let priorities = entries.iter().map(|entry| (entry.id, entry.priority)).collect();
        let front = entries.into_iter().map(|entry| (entry.priority, entry.id)).collect();
        Self { moment: None, front, priorities, cutoff, tie_counts }
    }

    /// Whether the front holds every open node.
    pub fn is_whole_list(&self) -> bool {
        self.cutoff.is_none()
    }

    pub fn priority_in_front(&self, id: NodeId) -> Option<Priority> {
        self.priorities.get(&id).copied()
    }

    /// Whether `first(count)` has the right answer.
    pub fn has_first(&self, count: usize) -> bool {
        self.is_whole_list() || self.front.len() >= count
    }

    pub fn first(&self, count: usize) -> Vec<NodeId> {
        self.front.values().take(count).copied().collect()
    }

    /// How many nodes have the lowest F.
    pub fn tie_count(&self) -> usize {
        self.tie_counts.values().next().copied().unwrap_or(0)
    }

    pub fn insert(&mut self, problem: &Problem, entry: QueueEntry) {
        *self.tie_counts.entry(problem.tie_group_priority(entry.priority)).or_default() += 1;
        if self.cutoff.is_none_or(|cutoff| entry.priority < cutoff) {
            self.front.insert(entry.priority, entry.id);
            self.priorities.insert(entry.id, entry.priority);
        }
    }

    pub fn remove(&mut self, problem: &Problem, entry: QueueEntry) {
        self.front.remove(&entry.priority);
        self.priorities.remove(&entry.id);
        let tie_group = problem.tie_group_priority(entry.priority);
        if let Some(count) = self.tie_counts.get_mut(&tie_group) {
            *count -= 1;
            if *count == 0 {
                self.tie_counts.remove(&tie_group);
            }
        }
    }
}
