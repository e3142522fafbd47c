//! The iterations of a search with a bound, as its history has them. A `View` shows only the
//! present iteration.

use super::view::{BestRoute, View};
use crate::graph::NodeId;
use crate::search::{Bound, Moment, Phase, Round, ScoredNode, Timeline};

impl Timeline {
    /// The last moment of each iteration that has begun.
    pub fn ends_of_iterations(&self) -> Vec<Moment> {
        let mut ends = Vec::new();
        while let Some(next_first_round) = self.problem().first_round_of(ends.len() + 1) {
            ends.push(Moment::end_of(next_first_round.previous()));
        }
        ends.push(Moment::End);
        ends
    }
}

impl View<'_> {
    /// The node that stands for the start.
    pub fn root(&self) -> NodeId {
        self.problem().root(self.iteration)
    }

    pub fn bound(&self) -> Option<Bound> {
        self.problem().bound(self.iteration)
    }

    /// Whether this is the first pick of an iteration that follows another.
    pub fn begins_later_iteration(&self) -> bool {
        let first_round = Round(self.earlier_rounds() as u32).next();
        self.iteration > 0 && self.moment == Moment::In(first_round, Phase::Pick)
    }

    /// The nodes that have been cut so far, oldest first.
    pub fn cut_nodes(&self) -> impl Iterator<Item = ScoredNode> {
        let problem = self.problem();
        let ids = problem.ids_in(self.iteration);
        let end = ids.end.0.min(problem.space.node_count() as u32);
        let cut_ids = (ids.start.0..end).map(NodeId).filter(|&id| problem.is_cut(id));
        cut_ids.filter_map(|id| self.scored_node(id))
    }

    /// The number of rounds in the iterations before this one.
    pub(super) fn earlier_rounds(&self) -> usize {
        self.problem().first_round_of(self.iteration).map_or(0, |first| first.previous().0 as usize)
    }

    pub(super) fn is_in_iteration(&self, id: NodeId) -> bool {
        self.problem().iteration_of(id) == self.iteration
    }

    pub(super) fn route_that_was_cut(&self, id: NodeId) -> Option<BestRoute> {
        let problem = self.problem();
        if !problem.is_cut(id) {
            return None;
        }
        let edge = problem.space.edges_into(id).pop()?;
        let pick = self.record().pick(self.timeline.rounds_that_picked(edge.from).next()?);
        let route = BestRoute { g: pick.g + problem.edge_cost(edge), parent: Some(edge.from) };
        let is_examined = pick.sequence_of(edge.edge_index) <= self.last_examined;
        // A goal is picked but not expanded.
        (is_examined && !problem.is_goal(edge.from)).then_some(route)
    }
}
