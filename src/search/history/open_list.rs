//! The open list at a past moment, in the order in which its nodes would be picked.
//!
//! A node that was open then has either been picked since, or is still open now. The record lists
//! the first kind and the engine lists the second, so the list can be rebuilt for any moment. That
//! is slow for a long list, so a step to a nearby moment updates a cached list instead.

use std::cell::RefMut;
use std::collections::HashSet;

use super::open_list_cache::OpenListCache;
use super::view::View;
use crate::graph::NodeId;
use crate::search::node_record::Sequence;
use crate::search::priority::{Priority, QueueEntry};
use crate::search::{Cost, ProblemData, Round};

/// Beyond this many, tied nodes are counted but not listed.
const MAX_LISTED: usize = 4096;
/// A running search changes a list of this length faster than it can be sorted.
const MAX_SORTED_WHILE_RUNNING: usize = 50_000;

impl View<'_> {
    /// The first `count` open nodes, in pick order.
    pub fn open_list(&self, count: usize) -> Vec<NodeId> {
        let mut nodes = self.first_by_tie_rule(count);

        // The teacher's choice moves to the front only once it ties for the lowest F. In the middle
        // of the expansion before its round, it may not even be open yet.
        if let Some(chosen) = self.chosen_tie()
            && let Some(&lowest) = nodes.first()
            && self.open_f(chosen) == self.open_f(lowest)
        {
            nodes.retain(|&id| id != chosen);
            nodes.insert(0, chosen);
            nodes.truncate(count);
        }
        nodes
    }

    /// The front of the open list in an order that does not give the next pick away, for a quiz.
    pub fn open_by_name(&self) -> Vec<NodeId> {
        let problem = self.problem();
        let mut nodes = self.open_list(MAX_LISTED);
        match problem.data() {
            ProblemData::Graph(graph) => {
                let name_ranks = graph.name_ranks();
                nodes.sort_unstable_by_key(|&id| (name_ranks[problem.map_node(id).index()], id));
            }
            ProblemData::Grid(_) | ProblemData::Puzzle(_) => nodes.sort_unstable(),
        }
        nodes
    }

    /// An open node's position in the pick order, with the teacher's choice taken into account.
    pub fn priority(&self, id: NodeId) -> Option<Priority> {
        let priority = self.priority_by_tie_rule(id)?;
        if Some(id) == self.chosen_tie() {
            return Some(self.problem().tie_group_priority(priority));
        }
        Some(priority)
    }

    /// The node that the next round picks, if the teacher chose it over the tie rule's choice.
    pub fn chosen_tie(&self) -> Option<NodeId> {
        let next_round = self.last_closed.next();
        let is_overruled = self.timeline.overruled_rounds().binary_search(&next_round).is_ok();
        is_overruled.then(|| self.timeline.pick(next_round))
    }

    /// Whether this is the latest round of a running search whose open list is too long to sort
    /// for every frame. The screen then shows only its length.
    pub fn is_open_list_omitted(&self) -> bool {
        self.timeline.ending().is_none()
            && self.round() == self.timeline.rounds()
            && self.open_count() > MAX_SORTED_WHILE_RUNNING
    }

    /// At a pick: the number of open nodes that have the lowest F.
    pub fn tie_count(&self) -> usize {
        if self.problem().algorithm().picks_by_f() {
            self.cached_list(0).tie_count()
        } else if self.current().is_some() {
            // A queue or a stack has exactly one next node.
            1
        } else {
            0
        }
    }

    /// At a pick: the open nodes that have the lowest F, in the order of the tie rule.
    pub fn ties(&self) -> Vec<NodeId> {
        self.first_by_tie_rule(self.tie_count().min(MAX_LISTED))
    }

    /// At a pick: the open nodes that should be picked before this one. Nodes with the same F are
    /// included only if `is_strict`, which means that the tie rule must be followed.
    pub fn ahead_of(&self, id: NodeId, is_strict: bool) -> Vec<NodeId> {
        let f_of = |node| self.scored_node(node).map(|scored| scored.f);
        let allows_any_tie = !is_strict && self.problem().algorithm().picks_by_f();
        let mut ahead = Vec::new();
        for other in self.first_by_tie_rule(MAX_LISTED) {
            if other == id || (allows_any_tie && f_of(other) == f_of(id)) {
                break;
            }
            ahead.push(other);
        }
        ahead
    }

    /// The F of a node, if it is open.
    fn open_f(&self, id: NodeId) -> Option<Cost> {
        let node = self.scored_node(id)?;
        self.is_open(id).then_some(node.f)
    }

    /// The priority of a node, if it is open. This ignores the teacher's choice.
    fn priority_by_tie_rule(&self, id: NodeId) -> Option<Priority> {
        let route = self.open_route(id)?;
        Some(self.record().priority(self.problem(), id, route.g, self.opened_at(id)))
    }

    fn first_by_tie_rule(&self, count: usize) -> Vec<NodeId> {
        self.cached_list(count).first(count)
    }

    /// The timeline's cache, brought to this moment, with at least `count` nodes in order.
    fn cached_list(&self, count: usize) -> RefMut<'_, OpenListCache> {
        let mut cache = self.timeline.open_list_cache.borrow_mut();
        let is_updated = self.update_if_near(&mut cache);
        if !is_updated || !cache.has_first(count) {
            *cache = OpenListCache::new(self.problem(), self.all_open(), count);
        }
        cache.moment = Some(self.moment);
        cache
    }

    /// Brings the cache to this moment by moving the nodes that differ. Returns false, and does
    /// nothing, if the cache is empty or so many rounds away that rebuilding it is faster.
    fn update_if_near(&self, cache: &mut OpenListCache) -> bool {
        let Some(cached_moment) = cache.moment else { return false };
        let cached = self.timeline.view(cached_moment);
        let rounds_apart = cached.round().0.abs_diff(self.round().0) as usize;
        // Updating for one round costs about as much as rebuilding 32 entries.
        if rounds_apart > 16 + self.open_count() / 32 {
            return false;
        }
        if cached.moment == self.moment {
            return true;
        }

        let changed = self.nodes_changed_since(&cached);
        for &id in &changed {
            // Reconstructing a priority reads every edge into the node, so it is the last resort.
            let old_priority = match cache.priority_in_front(id) {
                None if !cache.is_whole_list() => cached.priority_by_tie_rule(id),
                known => known,
            };
            if let Some(priority) = old_priority {
                cache.remove(self.problem(), QueueEntry { priority, id });
            }
        }
        for &id in &changed {
            if let Some(priority) = self.priority_by_tie_rule(id) {
                cache.insert(self.problem(), QueueEntry { priority, id });
            }
        }
        true
    }

    /// Every node that is picked or updated in the rounds between two moments, in either order.
    fn nodes_changed_since(&self, other: &View) -> HashSet<NodeId> {
        let first_round = other.round().min(self.round()).max(Round(1));
        let last_round = other.round().max(self.round());
        let mut changed = HashSet::new();
        for round in (first_round.0..=last_round.0).map(Round) {
            changed.insert(self.timeline.pick(round));
            for neighbor in self.record().neighbors(self.problem(), round, |_| false) {
                if neighbor.outcome.marks() {
                    changed.insert(neighbor.id);
                }
            }
        }
        changed
    }

    /// Every node that is open at this moment, in no particular order.
    fn all_open(&self) -> Vec<QueueEntry> {
        let record = self.record();

        // These are still open now, and had joined the list by this moment.
        let mut entries = self.timeline.search.engine.open_entries();
        entries.retain(|entry| entry.priority.opened_at() <= self.last_examined);

        // They may have been improved since, unless no edge has been examined since.
        if self.last_examined != record.end_of(record.rounds()) {
            for entry in &mut entries {
                *entry = self.entry_at_this_moment(entry.id, entry.priority.opened_at());
            }
        }

        for (id, opened_at) in record.removed_since(self.last_closed, self.last_examined) {
            entries.push(self.entry_at_this_moment(id, opened_at));
        }
        // The root of every iteration counts as opened before round 1.
        if self.problem().iteration_count() > 1 {
            entries.retain(|entry| self.is_in_iteration(entry.id));
        }
        entries
    }

    fn entry_at_this_moment(&self, id: NodeId, opened_at: Sequence) -> QueueEntry {
        let problem = self.problem();
        // Reconstructing G takes time, and only an algorithm that picks by F needs it.
        let route = if problem.algorithm().picks_by_f() { self.best_route(id) } else { None };
        let g = route.map_or(0, |route| route.g);
        QueueEntry { priority: self.record().priority(problem, id, g, opened_at), id }
    }
}
