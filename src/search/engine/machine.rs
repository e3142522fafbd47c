//! What the machine holds between two phases, and the bookkeeping that the phases call on.

use super::record::SearchRecord;
use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::node_record::{NodeRecord, NodeStatus, ParentEdge, Sequence};
use crate::search::priority::QueueEntry;
use crate::search::problem::Problem;
use crate::search::results::{NodeEnding, NodePath, NodeRef};
use crate::search::space::queue::PriorityQueue;
use crate::search::space::store::NodeStore;
use crate::search::space::traits::SearchableSpace;
use crate::search::{Outcome, Stop};

/// What the machine does next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NextPhase {
    Pick,
    Close(NodeId),
    Expand(NodeId),
    Report,
    Nothing,
}

/// What a node gets from the neighbor that it is reached from.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub parent: ParentEdge,
    pub g: RawCost,
    pub h: RawCost,
    pub f: RawCost,
}

#[derive(Clone, Debug)]
pub(crate) struct Machine<S: SearchableSpace> {
    pub problem: Problem<S>,
    pub store: S::Store,
    pub open: S::Queue,
    pub record: SearchRecord,
    pub(crate) next: NextPhase,
    /// The first goal to be opened, under rules that stop there.
    pub(crate) opened_goal: Option<NodeId>,
    pub(crate) ending: Option<NodeEnding>,
}

impl<S: SearchableSpace> Machine<S> {
    /// Leaves the start alone in the open list.
    pub(crate) fn open_only(&mut self, start: NodeId, h: RawCost) {
        let rank = self.record.priority(&self.problem, start, 0, Sequence::START);
        self.record.largest = [h, 0, h];
        self.store.open(start, 0, Sequence::START, ParentEdge { id: start, edge_index: 0 });
        self.open.begin_with(QueueEntry { priority: rank, id: start });
        self.notice_goal(start);
    }

    /// Gives a node its new route, and its place in the open list. An open node keeps its age.
    #[inline(always)]
    pub(crate) fn put_in_open(
        &mut self,
        id: NodeId,
        known: NodeRecord,
        Offer { parent, g, h, f }: Offer,
    ) {
        let (outcome, age) = match known.status {
            NodeStatus::Open if self.reroutes() => {
                self.record.add_rerouting(id, known.age, parent.edge_index);
                (Outcome::Rerouted, self.record.now(parent.edge_index))
            }
            NodeStatus::Open => (Outcome::Improved, known.age),
            NodeStatus::Unreached => (Outcome::Added, self.record.now(parent.edge_index)),
            NodeStatus::Closed => (Outcome::Reopened, self.record.now(parent.edge_index)),
        };
        self.store.open(id, g, age, parent);
        self.record.add_mark(parent.edge_index, outcome, [f, g, h]);
        // Where G has no say in F, an improved node's entry still holds.
        if outcome != Outcome::Improved || f != self.problem.f(known.g, h) {
            let rank = if self.reroutes() {
                self.record.priority_by_depth(&self.problem, age)
            } else {
                self.problem.priority(id, f, h, age)
            };
            self.open.push(QueueEntry { priority: rank, id });
        }
        self.notice_goal(id);
    }

    /// Under `dfs` on a graph, an open neighbor always takes the new route.
    #[inline(always)]
    pub(crate) fn reroutes(&self) -> bool {
        S::CAN_REROUTE && self.problem.reroutes()
    }

    #[inline(always)]
    fn notice_goal(&mut self, opened: NodeId) {
        if self.problem.stop() == Stop::Open && self.problem.space.is_goal(opened) {
            self.opened_goal.get_or_insert(opened);
        }
    }

    /// Takes the next pick, and notes it in the record. The teacher may choose among its ties.
    #[inline(always)]
    pub(crate) fn lowest_f_in_open(&mut self) -> Option<NodeId> {
        let lowest = self.open.first(&self.store)?;
        let current = self.teachers_pick(lowest).unwrap_or(lowest);
        self.record.add_pick(current, self.store.get(current), self.problem.space.degree(current));
        Some(current)
    }

    /// This round's entry in `picks`, for as long as each has been among the ties.
    #[inline]
    fn teachers_pick(&mut self, lowest: NodeId) -> Option<NodeId> {
        let &wanted = self.problem.picks.get(self.record.rounds().0 as usize)?;
        if self.record.refused.is_some() {
            return None;
        }
        let (round, tied) = (self.record.rounds().next(), self.tied(wanted, lowest));
        match tied {
            None => self.record.refused = Some(round),
            Some(tied) if tied != lowest => self.record.overruled.push(round),
            Some(_) => {}
        }
        tied
    }

    /// The first node that answers to a name and could be picked in place of `lowest`.
    pub(crate) fn tied(&self, wanted: NodeRef, lowest: NodeId) -> Option<NodeId> {
        let f = |id| self.problem.f(self.store.get(id).g, self.problem.space.h(id));
        let is_tied = |&id: &NodeId| self.problem.algorithm().uses_f() && f(id) == f(lowest);
        let named = self.problem.find(wanted);
        let open =
            named.iter().copied().filter(|&id| self.store.get(id).status == NodeStatus::Open);
        let best = open.min_by_key(|&id| (id != lowest, f(id)));
        best.filter(|id| *id == lowest || is_tied(id) || self.problem.rules().takes_any_pick)
    }

    #[inline(always)]
    pub(crate) fn meet_neighbors(&mut self, current: NodeId) {
        self.problem.space.generate_neighbors(current);
        self.store.grow(self.problem.space.count());
    }

    #[inline(always)]
    pub(crate) fn is_full(&self) -> bool {
        let space = &self.problem.space;
        self.record.is_full(space.max_degree()) || space.is_full(self.record.rounds())
    }

    /// A reached node's parent, as it is now. The start has none.
    pub(crate) fn parent_edge(&self, id: NodeId) -> Option<ParentEdge> {
        (self.store.get(id).age > Sequence::START)
            .then(|| self.problem.space.parent(&self.store, id))
    }

    /// Follows the parents back from a goal. After a reopening this can cost less than its G.
    pub(crate) fn follow_parents(&self, goal: NodeId) -> NodeEnding {
        let (mut nodes, mut cost) = (vec![goal], 0);
        while let Some(parent) = self.parent_edge(nodes[nodes.len() - 1]) {
            cost += self.problem.edge_cost(parent);
            nodes.push(parent.id);
        }
        nodes.reverse();
        NodeEnding::Found(NodePath { nodes, cost: self.problem.space.cost(cost) })
    }

    pub(crate) fn end(&mut self, ending: NodeEnding) -> NextPhase {
        self.ending = Some(ending);
        NextPhase::Report
    }
}
