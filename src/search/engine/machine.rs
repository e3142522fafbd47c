//! The state of a search between two phases, and the bookkeeping that `astar.rs` relies on.

use super::record::SearchRecord;
use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::node_record::{NodeRecord, NodeStatus, ParentEdge, Sequence};
use crate::search::node_values::NodeValues;
use crate::search::priority::QueueEntry;
use crate::search::problem::Problem;
use crate::search::results::{NodePath, SearchEnding};
use crate::search::space::queue::PriorityQueue;
use crate::search::space::store::NodeStore;
use crate::search::space::traits::SearchableSpace;
use crate::search::{Outcome, Stop};

/// The state of the state machine: the phase that it runs next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NextPhase {
    Pick,
    Close(NodeId),
    Expand(NodeId),
    /// The search is over, and the caller has not yet been told.
    ReportEnding,
    Finished,
}

/// A new route to a node, with the numbers that it gives the node.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub parent: ParentEdge,
    pub g: RawCost,
    pub h: RawCost,
    pub f: RawCost,
}

/// A search in the space `S` that can be paused after any phase.
#[derive(Clone, Debug)]
pub(crate) struct Machine<S: SearchableSpace> {
    pub problem: Problem<S>,
    /// Each node's G, parent and status. The closed list is the nodes whose status is `Closed`.
    pub nodes: S::Store,
    /// The open list.
    pub open: S::Queue,
    /// What each round did, for stepping back.
    pub record: SearchRecord,
    pub next_phase: NextPhase,
    /// The first goal that joined the open list, if the rules stop the search at that point.
    pub opened_goal: Option<NodeId>,
    /// How the search ended, once it has.
    pub ending: Option<SearchEnding>,
}

impl<S: SearchableSpace> Machine<S> {
    /// Makes the start the only node in the open list, with a G of 0.
    pub fn open_start(&mut self, start: NodeId) {
        let h = self.problem.space.h(start);
        self.record.largest = NodeValues { f: h, g: 0, h };
        self.open_root(start);
    }

    /// Opens the root of the next iteration. Returns false if there is none.
    pub fn begin_next_iteration(&mut self) -> bool {
        let first_round = self.record.rounds().next();
        let Some(root) = self.problem.space.generate_next_root(first_round) else { return false };
        self.nodes.grow(self.problem.space.node_count());
        self.open_root(root);
        true
    }

    /// Whether the latest iteration has cut any node.
    pub fn has_cut_nodes(&self) -> bool {
        self.problem.lowest_cut(self.problem.iteration_count() - 1).is_some()
    }

    fn open_root(&mut self, start: NodeId) {
        // The start has no parent. `parent_edge` never returns this placeholder.
        let placeholder = ParentEdge { from: start, edge_index: 0 };
        self.nodes.open(start, 0, Sequence::START, placeholder);

        let priority = self.record.priority(&self.problem, start, 0, Sequence::START);
        self.open.reset(QueueEntry { priority, id: start });
        self.check_for_opened_goal(start);
    }

    /// Finds the open node with the lowest F, and records it as the pick of a new round.
    /// Returns `None` if the open list is empty.
    ///
    /// A person may choose another node in its place: see `chosen_picks.rs`.
    #[inline(always)]
    pub fn pick_lowest_f(&mut self) -> Option<NodeId> {
        let lowest = self.open.peek(&self.nodes)?;
        let current = self.take_chosen_pick(lowest).unwrap_or(lowest);
        self.record.add_pick(current, self.nodes.get(current), self.problem.space.degree(current));
        Some(current)
    }

    /// Gives a node a new route and puts it in the open list. `old` is its state until now.
    #[inline(always)]
    pub fn put_in_open(&mut self, id: NodeId, old: NodeRecord, route: Route) {
        let Route { parent, g, h, f } = route;
        // The search's clock ticks once for each edge. Ties use it to tell which node is older.
        let now = self.record.sequence_of(parent.edge_index);
        let (outcome, opened_at) = match old.status {
            NodeStatus::Open if self.always_reroutes() => {
                self.record.add_rerouting(id, old.opened_at, now);
                (Outcome::Rerouted, now)
            }
            // A node that is already open keeps its place among the nodes that it ties with.
            NodeStatus::Open => (Outcome::Improved, old.opened_at),
            NodeStatus::Unreached => (Outcome::Added, now),
            NodeStatus::Closed => (Outcome::Reopened, now),
        };
        self.nodes.open(id, g, opened_at, parent);
        self.record.add_update(now, outcome, NodeValues { f, g, h });

        // Greedy search's F ignores G, so there the node's old queue entry is still right.
        let has_entry = outcome == Outcome::Improved && f == self.problem.f(old.g, h);
        if !has_entry {
            let priority = if self.always_reroutes() {
                self.problem.depth_first_priority(self.record.round_at(opened_at), opened_at)
            } else {
                self.problem.priority(id, f, h, opened_at)
            };
            self.open.push(QueueEntry { priority, id });
        }
        self.check_for_opened_goal(id);
    }

    /// Whether an open neighbor takes every new route, cheaper or not. See `Problem::reroutes`.
    #[inline(always)]
    pub fn always_reroutes(&self) -> bool {
        // Testing the constant first lets the compiler drop this case from a grid's search loop.
        S::CAN_REROUTE && self.problem.reroutes()
    }

    #[inline(always)]
    fn check_for_opened_goal(&mut self, opened: NodeId) {
        if self.problem.stop_rule() == Stop::Open && self.problem.space.is_goal(opened) {
            self.opened_goal.get_or_insert(opened);
        }
    }

    /// Creates the neighbors of a node, in a space that creates its nodes on demand.
    #[inline(always)]
    pub fn generate_neighbors(&mut self, current: NodeId) {
        self.problem.space.generate_neighbors(current);
        self.nodes.grow(self.problem.space.node_count());
    }

    /// Whether another round would exceed the sequence numbers or the space's memory limit.
    #[inline(always)]
    pub fn is_at_limit(&self) -> bool {
        let space = &self.problem.space;
        self.record.is_full(space.max_degree()) || space.is_at_limit(self.record.rounds())
    }

    /// The edge by which a node is reached at present. The start and unreached nodes have none.
    pub fn parent_edge(&self, id: NodeId) -> Option<ParentEdge> {
        if self.nodes.get(id).opened_at <= Sequence::START {
            return None;
        }
        Some(self.problem.space.parent(&self.nodes, id))
    }

    /// Builds the path by following the parents back from a goal to the start.
    ///
    /// The cost is summed from the edges. It can be less than the goal's G, if a node on the path
    /// was reopened and the search ended before the improvement reached the goal.
    pub fn follow_parents(&self, goal: NodeId) -> SearchEnding {
        let mut nodes = vec![goal];
        let mut cost = 0;
        let mut node = goal;
        while let Some(parent) = self.parent_edge(node) {
            cost += self.problem.edge_cost(parent);
            node = parent.from;
            nodes.push(node);
        }
        nodes.reverse();
        SearchEnding::Found(NodePath { nodes, cost: self.problem.space.to_cost(cost) })
    }

    /// Ends the search.
    pub fn end(&mut self, ending: SearchEnding) -> NextPhase {
        self.ending = Some(ending);
        NextPhase::ReportEnding
    }
}
