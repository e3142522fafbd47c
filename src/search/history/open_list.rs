//! The nodes that wait in the open list at a moment, and the order in which they would be picked.

use std::cell::RefMut;
use std::collections::HashSet;

use super::open_list_cache::OpenListCache;
use super::view::View;
use crate::graph::NodeId;
use crate::search::priority::{Priority, QueueEntry};
use crate::search::step::Round;

/// More ties than this are counted, but not listed.
const MAX_TIES: usize = 4096;
/// A search outruns the sorting of a list that is longer than this.
const LONG: usize = 50_000;

impl View<'_> {
    /// An open node's place in the pick order, as the tie rule has it.
    fn plain_rank(&self, id: NodeId) -> Option<Priority> {
        let (g, _) = self.route(id).filter(|_| !self.is_closed(id))?;
        Some(self.timeline.search.0.record().priority(self.problem(), id, g, self.age(id)))
    }

    /// An open node's place in the pick order.
    pub fn priority(&self, id: NodeId) -> Option<Priority> {
        let rank = self.plain_rank(id)?;
        Some(if Some(id) == self.chosen() { self.problem().tie_group_priority(rank) } else { rank })
    }

    /// The open node that the next round takes against the tie rule, if it does.
    pub fn chosen(&self) -> Option<NodeId> {
        let next = self.closed.next();
        self.timeline.overruled().binary_search(&next).ok().map(|_| self.timeline.pick(next))
    }

    /// Whether this is the front of a running search, whose long list is best only counted.
    pub fn is_racing(&self) -> bool {
        self.timeline.ending().is_none()
            && self.round() == self.timeline.rounds()
            && self.open_count() > LONG
    }

    /// The first `count` open nodes in pick order.
    pub fn open_list(&self, count: usize) -> Vec<NodeId> {
        let first = self.list(count).first(count);
        // Until the expansion before its round is over, it may not be open, or not among the ties.
        let f = |id| self.score(id).filter(|_| !self.is_closed(id)).map(|node| node.f);
        let chosen =
            self.chosen().filter(|&id| first.first().is_some_and(|&lowest| f(id) == f(lowest)));
        let others = first.into_iter().filter(|&id| Some(id) != chosen);
        chosen.into_iter().chain(others).take(count).collect()
    }

    /// The head of the open list, in an order that does not give the next pick away.
    pub fn open_by_name(&self) -> Vec<NodeId> {
        let (problem, mut nodes) = (self.problem(), self.open_list(MAX_TIES));
        let ranks = problem.graph().map(|graph| graph.ranks());
        nodes.sort_unstable_by_key(|&id| {
            (ranks.map(|ranks| ranks[problem.map_node(id).index()]), id)
        });
        nodes
    }

    /// At a pick: how many open nodes have the lowest F.
    pub fn tie_count(&self) -> usize {
        if self.problem().algorithm().uses_f() {
            self.list(0).tie_count()
        } else {
            self.current().iter().len()
        }
    }

    /// At a pick: those nodes, in the order of the tie rule.
    pub fn ties(&self) -> Vec<NodeId> {
        let count = self.tie_count().min(MAX_TIES);
        self.list(count).first(count)
    }

    /// At a pick: the open nodes that should come before this one. Ties count only if `is_strict`.
    pub fn ahead_of(&self, id: NodeId, is_strict: bool) -> Vec<NodeId> {
        let f = |id| self.score(id).map(|node| node.f);
        let takes_ties = !is_strict && self.problem().algorithm().uses_f();
        let first = self.list(MAX_TIES).first(MAX_TIES).into_iter();
        first.take_while(|&other| other != id && !(takes_ties && f(other) == f(id))).collect()
    }

    /// The timeline's list, brought to this moment, with at least `wanted` nodes in order.
    fn list(&self, wanted: usize) -> RefMut<'_, OpenListCache> {
        let mut list = self.timeline.open.borrow_mut();
        let is_near = |then: &View| {
            then.round().0.abs_diff(self.round().0) as usize <= 16 + self.open_count() / 32
        };
        let then = list.moment.map(|moment| self.timeline.view(moment)).filter(is_near);
        let ahead = |rank| self.problem().tie_group_priority(rank);
        if let Some(then) = then.as_ref().filter(|then| then.moment != self.moment) {
            let changed = self.changed_since(then);
            let place = |view: &View, id| view.plain_rank(id).map(|rank| (rank, ahead(rank)));
            changed.iter().filter_map(|&id| place(then, id)).for_each(|old| list.remove(old));
            changed
                .iter()
                .filter_map(|&id| Some((id, place(self, id)?)))
                .for_each(|(id, new)| list.insert(id, new));
        }
        if then.is_none() || !list.has(wanted) {
            *list = OpenListCache::of(self.all_open(), ahead, wanted);
        }
        list.moment = Some(self.moment);
        list
    }

    /// Every node that a round between the two moments has picked or given new numbers.
    fn changed_since(&self, then: &View) -> HashSet<NodeId> {
        let (first, last) = (then.round().min(self.round()), then.round().max(self.round()));
        let record = self.timeline.search.0.record();
        let touched = |round| {
            let marked = record
                .neighbors(self.problem(), round, |_| false)
                .filter(|next| next.outcome.marks());
            marked.map(|next| next.id).chain([self.timeline.pick(round)])
        };
        (first.0.max(1)..=last.0).map(Round).flat_map(touched).collect()
    }

    /// The open nodes, in no order: those picked since, and those that never have been.
    fn all_open(&self) -> Vec<(Priority, NodeId)> {
        let (problem, engine) = (self.problem(), &self.timeline.search.0);
        let record = engine.record();
        let g = |id| {
            if problem.algorithm().uses_f() { self.route(id).map_or(0, |(g, _)| g) } else { 0 }
        };
        let then = |(id, age)| (record.priority(problem, id, g(id), age), id);
        // At the end, each entry is as it was.
        let is_last = self.seen == record.end_of(record.rounds());
        let unpicked =
            engine.open_entries().into_iter().filter(|entry| entry.priority.age() <= self.seen);
        let mut nodes: Vec<_> = unpicked
            .map(
                |QueueEntry { priority: rank, id }| {
                    if is_last { (rank, id) } else { then((id, rank.age())) }
                },
            )
            .collect();
        nodes.extend(record.waiting(self.closed, self.seen).into_iter().map(then));
        nodes
    }
}
