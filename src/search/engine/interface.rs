//! A type-erased interface to `Machine<S>`, so that callers need not be generic over the space.

use std::fmt::Debug;

use super::machine::Machine;
use super::record::SearchRecord;
use crate::graph::NodeId;
use crate::search::node_record::{NodeRecord, NodeStatus};
use crate::search::priority::{Priority, QueueEntry};
use crate::search::problem::Problem;
use crate::search::results::{NodeNeighbor, ScoredNode, SearchEnding, StateId};
use crate::search::space::queue::PriorityQueue;
use crate::search::space::store::NodeStore;
use crate::search::space::traits::SearchableSpace;

/// When more than one node in this many is in the queue, reading all nodes in memory order is
/// faster than looking up each entry of the queue.
const SCAN_RATIO: usize = 8;

/// A machine in any space. Every method describes the present; `history` describes the past.
pub(crate) trait Engine: Debug + Send {
    /// Runs this many whole rounds, or until the search ends.
    fn run_for(&mut self, rounds: u32);

    fn problem(&self) -> &Problem;

    fn record(&self) -> &SearchRecord;

    fn ending(&self) -> Option<&SearchEnding>;

    fn node_record(&self, id: NodeId) -> NodeRecord;

    fn parent(&self, id: NodeId) -> Option<NodeId>;

    /// One entry for each open node, in no particular order.
    fn open_entries(&self) -> Vec<QueueEntry>;

    /// Translates a path that another search found into this search's own node ids. It creates
    /// any nodes on the path that this search has not generated.
    fn nodes_along(&mut self, states: &[StateId]) -> Vec<NodeId>;

    /// Ends the search at once, for a problem that is known to have no path.
    fn end_with_no_path(&mut self);

    /// The F, G, H and parent of a reached node.
    fn scored_node(&self, id: NodeId) -> ScoredNode {
        self.problem().scored_node(id, self.node_record(id).g, self.parent(id))
    }

    /// A reached node's position in the pick order.
    fn priority(&self, id: NodeId) -> Priority {
        let node = self.node_record(id);
        self.record().priority(self.problem(), id, node.g, node.opened_at)
    }

    /// What the latest expansion did with each neighbor.
    fn last_neighbors(&self) -> Vec<NodeNeighbor> {
        let is_closed = |id| self.node_record(id).status == NodeStatus::Closed;
        self.record().neighbors(self.problem(), self.record().rounds(), is_closed).collect()
    }
}

impl<S: SearchableSpace> Engine for Machine<S> {
    fn run_for(&mut self, rounds: u32) {
        self.run_rounds(rounds);
    }

    fn problem(&self) -> &Problem {
        &self.problem
    }

    fn record(&self) -> &SearchRecord {
        &self.record
    }

    fn ending(&self) -> Option<&SearchEnding> {
        self.ending.as_ref()
    }

    fn node_record(&self, id: NodeId) -> NodeRecord {
        self.nodes.get(id)
    }

    fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.parent_edge(id).map(|parent| parent.from)
    }

    fn open_entries(&self) -> Vec<QueueEntry> {
        let space = &self.problem.space;
        if SCAN_RATIO * self.open.entries().count() > space.node_count() {
            return (0..space.node_count())
                .map(|index| space.node_at(index))
                .filter(|&id| self.nodes.get(id).status == NodeStatus::Open)
                .map(|id| QueueEntry { priority: self.priority(id), id })
                .collect();
        }

        // An improved node has one entry for each route that it has had, and only the last counts.
        let is_up_to_date = |entry: &QueueEntry| {
            self.nodes.is_still_open(entry) && entry.priority == self.priority(entry.id)
        };
        self.open.entries().filter(is_up_to_date).collect()
    }

    fn nodes_along(&mut self, states: &[StateId]) -> Vec<NodeId> {
        let mut node = self.problem.root(self.problem.iteration_count() - 1);
        let mut nodes = vec![node];
        for &state in states.iter().skip(1) {
            self.generate_neighbors(node);
            let space = &self.problem.space;
            let mut edges = (0..space.degree(node)).filter_map(|index| space.edge(node, index));
            if let Some(edge) = edges.find(|edge| space.state(edge.to) == state) {
                node = edge.to;
                nodes.push(node);
            }
        }
        nodes
    }

    fn end_with_no_path(&mut self) {
        self.next_phase = self.end(SearchEnding::NoPath);
    }
}
