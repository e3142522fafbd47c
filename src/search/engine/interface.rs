//! The state machine that runs the three phases in turn, and the face that hides its space.

use std::fmt::Debug;

use super::machine::{Machine, NextPhase};
use super::record::SearchRecord;
use crate::graph::NodeId;
use crate::search::Round;
use crate::search::node_record::{NodeRecord, NodeStatus};
use crate::search::priority::{Priority, QueueEntry};
use crate::search::problem::Problem;
use crate::search::results::{NodeEnding, NodeNeighbor, ScoredNode, StateId};
use crate::search::space::queue::PriorityQueue;
use crate::search::space::store::NodeStore;
use crate::search::space::traits::SearchableSpace;

impl<S: SearchableSpace> Machine<S> {
    /// A search before round 1, with the start in the open list.
    pub fn new(problem: Problem<S>) -> Self {
        let (known, open, record) =
            (problem.space.store(), problem.space.queue(), SearchRecord::new());
        let mut machine = Self {
            problem,
            store: known,
            open,
            record,
            next: NextPhase::Pick,
            opened_goal: None,
            ending: None,
        };
        machine.next = machine.begin();
        machine
    }

    /// Begins anew, once every node has been forgotten.
    pub fn begin_again(&mut self) {
        self.record.clear();
        (self.opened_goal, self.ending) = (None, None);
        self.next = self.begin();
    }

    /// Does one phase. Returns it, and the one after it.
    pub fn step(&mut self) -> (NextPhase, NextPhase) {
        let done = self.next;
        self.next = self.advance(done);
        (done, self.next)
    }

    #[inline(always)]
    fn advance(&mut self, phase: NextPhase) -> NextPhase {
        match phase {
            NextPhase::Pick => self.pick(),
            NextPhase::Close(current) => self.close(current),
            NextPhase::Expand(current) => self.expand(current),
            NextPhase::Report | NextPhase::Nothing => NextPhase::Nothing,
        }
    }
}

/// A machine in any space, as it is now.
pub(crate) trait Engine: Debug + Send {
    /// Runs for at most this many whole rounds.
    fn run_for(&mut self, rounds: u32);
    fn problem(&self) -> &Problem;
    fn record(&self) -> &SearchRecord;
    fn ending(&self) -> Option<&NodeEnding>;
    fn node_record(&self, id: NodeId) -> NodeRecord;
    fn parent(&self, id: NodeId) -> Option<NodeId>;
    /// Every open node once, in no order.
    fn open_entries(&self) -> Vec<QueueEntry>;
    /// The node that the teacher has chosen for the next round, where the tie rule takes `lowest`.
    fn chosen(&self, lowest: NodeId) -> Option<NodeId>;
    /// This search's own nodes along a route that another has found.
    fn adopt(&mut self, states: &[StateId]) -> Vec<NodeId>;
    /// For a problem that is known to have no path.
    fn end_with_no_path(&mut self);

    fn score(&self, id: NodeId) -> ScoredNode {
        self.problem().score(id, self.node_record(id).g, self.parent(id))
    }

    /// A reached node's place in the pick order.
    fn priority(&self, id: NodeId) -> Priority {
        let known = self.node_record(id);
        self.record().priority(self.problem(), id, known.g, known.age)
    }

    /// The neighbors of the round that has just been expanded.
    fn last_neighbors(&self) -> Vec<NodeNeighbor> {
        let is_closed = |id| self.node_record(id).status == NodeStatus::Closed;
        self.record().neighbors(self.problem(), self.record().rounds(), is_closed).collect()
    }
}

impl<S: SearchableSpace> Engine for Machine<S> {
    fn run_for(&mut self, rounds: u32) {
        let last = Round(self.record.rounds().0.saturating_add(rounds));
        let mut next = self.next;
        while self.ending.is_none()
            && !(matches!(next, NextPhase::Pick) && self.record.rounds() >= last)
        {
            next = self.advance(next);
        }
        self.next = next;
    }

    fn problem(&self) -> &Problem {
        &self.problem
    }

    fn record(&self) -> &SearchRecord {
        &self.record
    }

    fn ending(&self) -> Option<&NodeEnding> {
        self.ending.as_ref()
    }

    fn node_record(&self, id: NodeId) -> NodeRecord {
        self.store.get(id)
    }

    fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.parent_edge(id).map(|parent| parent.id)
    }

    fn open_entries(&self) -> Vec<QueueEntry> {
        let space = &self.problem.space;
        // Reading every node in order is quicker than looking up a good part of them at random.
        if 8 * self.open.entries().count() > space.count() {
            let nodes = (0..space.count()).map(|index| space.node(index));
            let open = nodes.filter(|&id| self.store.get(id).status == NodeStatus::Open);
            return open.map(|id| QueueEntry { priority: self.priority(id), id }).collect();
        }
        let is_newest = |entry: &QueueEntry| {
            self.store.is_live(entry) && entry.priority == self.priority(entry.id)
        };
        self.open.entries().filter(is_newest).collect()
    }

    fn chosen(&self, lowest: NodeId) -> Option<NodeId> {
        let wanted = self.problem.picks.get(self.record.rounds().0 as usize).copied();
        let goes_on = self.ending.is_none() && self.record.refused.is_none();
        self.tied(wanted.filter(|_| goes_on)?, lowest)
    }

    fn adopt(&mut self, states: &[StateId]) -> Vec<NodeId> {
        let mut nodes = vec![self.problem.space.start()];
        for &state in states.iter().skip(1) {
            let from = nodes[nodes.len() - 1];
            self.meet_neighbors(from);
            let space = &self.problem.space;
            let heads = (0..space.degree(from)).filter_map(|turn| space.edge(from, turn));
            nodes.extend(heads.map(|way| way.to).find(|&to| space.state(to) == state));
        }
        nodes
    }

    fn end_with_no_path(&mut self) {
        self.next = self.end(NodeEnding::NoPath);
    }
}
