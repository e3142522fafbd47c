//! Comparing two searches round by round, to tell the teacher what an edit has changed.

use super::timeline::Timeline;
use crate::graph::NodeId;
use crate::search::node_values::NodeValues;
use crate::search::results::StateId;
use crate::search::{Cost, Outcome, ProblemData, Round, ScoredNode, SearchEnding};

/// What identifies a node across an edit.
#[derive(PartialEq)]
enum NodeIdentity<'a> {
    /// An edit can renumber a graph's nodes, so they are compared by name.
    Name(&'a str),
    State(StateId),
}

/// What a round did with one neighbor, in terms that are comparable across an edit.
#[derive(PartialEq)]
struct NeighborSummary<'a> {
    node: NodeIdentity<'a>,
    outcome: Outcome,
    /// The values that it took, or for which it was cut.
    new_values: Option<NodeValues<Cost>>,
}

impl Timeline {
    /// Whether a round picks the same node in both searches, and gives its neighbors the same
    /// numbers. The earlier rounds must be the same.
    pub fn same_round(&self, other: &Self, round: Round) -> bool {
        self.pick_summary(round) == other.pick_summary(round)
            && self.neighbor_summaries(round).eq(other.neighbor_summaries(round))
    }

    /// Whether both searches ended in the same way, with the same path and cost if there is one.
    pub fn same_ending(&self, other: &Self) -> bool {
        match (self.ending(), other.ending()) {
            (Some(SearchEnding::Found(path)), Some(SearchEnding::Found(other_path))) => {
                let nodes = path.nodes.iter().map(|&id| self.identity(id));
                let other_nodes = other_path.nodes.iter().map(|&id| other.identity(id));
                path.cost == other_path.cost && nodes.eq(other_nodes)
            }
            (ending, other_ending) => ending == other_ending,
        }
    }

    fn pick_summary(&self, round: Round) -> (NodeIdentity<'_>, NodeValues<Cost>) {
        let pick = self.search.record().pick(round);
        (self.identity(pick.id), values(self.problem().scored_node(pick.id, pick.g, None)))
    }

    fn neighbor_summaries(&self, round: Round) -> impl Iterator<Item = NeighborSummary<'_>> {
        // A goal is not expanded.
        let is_expanded = !self.problem().is_goal(self.pick(round));
        // Both searches have the same closed list so far, so there is no need to consult it.
        let neighbors = self.search.record().neighbors(self.problem(), round, |_| false);
        neighbors.take_while(move |_| is_expanded).map(|neighbor| NeighborSummary {
            node: self.identity(neighbor.id),
            outcome: neighbor.outcome,
            new_values: neighbor.shown_offer().map(values),
        })
    }

    fn identity(&self, id: NodeId) -> NodeIdentity<'_> {
        let problem = self.problem();
        match problem.data() {
            ProblemData::Graph(graph) => NodeIdentity::Name(graph.name(problem.map_node(id))),
            ProblemData::Grid(_) | ProblemData::Puzzle(_) => NodeIdentity::State(problem.state(id)),
        }
    }
}

fn values(node: ScoredNode) -> NodeValues<Cost> {
    NodeValues { f: node.f, g: node.g, h: node.h }
}
