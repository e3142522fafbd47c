//! Explaining why a search missed a shorter path.
//!
//! A correct search would have closed each node of the shorter path with its best G, which is the
//! cost along that path. So the first node for which that did not happen is where the search went
//! wrong. Either that node had its best G and was never picked, or it never got its best G.

use std::collections::HashMap;

use super::verdict::SuboptimalCause;
use crate::graph::NodeId;
use crate::search::node_record::NodeStatus;
use crate::search::rules::algorithm::Optimality;
use crate::search::{BoundKind, Cost, Moment, NodePath, OptimalityRisk, Phase, Round, Timeline};

/// Why a finished search did not find `better`. It is `None` for an algorithm that ignores costs.
pub(super) fn find_cause(timeline: &Timeline, better: &NodePath) -> Option<SuboptimalCause> {
    let problem = timeline.problem();
    if problem.rules().bound_kind() == Some(BoundKind::F) {
        return what_raised_the_bound(timeline, better);
    }
    if problem.algorithm().properties().optimality != Optimality::LowestCost {
        return None;
    }
    let best_g = better.nodes.iter().copied().zip(problem.costs_along(better)).collect();
    let missed = MissedPath { timeline, path: better, best_g };

    let index = better.nodes.iter().position(|&id| !missed.is_closed_with_best_g(id))?;
    let node = better.nodes[index];
    if missed.has_best_g(node) {
        Some(missed.why_never_picked(node))
    } else {
        let predecessor = better.nodes[index.checked_sub(1)?];
        missed.why_best_g_was_refused(node, predecessor)
    }
}

/// IDA* follows a path to its end once the bound reaches the highest F on it. So that F was too high.
fn what_raised_the_bound(timeline: &Timeline, better: &NodePath) -> Option<SuboptimalCause> {
    let problem = timeline.problem();
    let nodes = better.nodes.iter().copied().zip(problem.costs_along(better));
    let (node, g) = nodes.max_by_key(|&(node, g)| g.saturating_add(problem.h(node)))?;
    Some(SuboptimalCause::RaisedBound {
        node,
        round: problem.first_round_of(problem.iteration_count() - 1)?,
        h: problem.h(node),
        true_cost: better.cost.saturating_sub(g),
    })
}

/// A shortest path, and the search that did not find it.
struct MissedPath<'a> {
    timeline: &'a Timeline,
    path: &'a NodePath,
    /// The cost along the path to each of its nodes.
    best_g: HashMap<NodeId, Cost>,
}

impl MissedPath<'_> {
    fn has_best_g(&self, id: NodeId) -> bool {
        let g = self.timeline.search.engine.node_record(id).g;
        self.timeline.problem().space.to_cost(g) == self.best_g[&id]
    }

    fn is_closed_with_best_g(&self, id: NodeId) -> bool {
        let status = self.timeline.search.engine.node_record(id).status;
        status == NodeStatus::Closed && self.has_best_g(id)
    }

    /// For a node that had its best G, and was still open when the search ended.
    fn why_never_picked(&self, node: NodeId) -> SuboptimalCause {
        let search = &self.timeline.search;
        let round = search.rounds();
        let f = search.scored_node(node).f;

        // If its F was lower than the goal's, it would have been picked had the search gone on.
        let is_behind_goal = f >= search.scored_node(self.timeline.goal()).f;
        if is_behind_goal && let Some(cause) = self.overestimate(node, round) {
            return cause;
        }
        SuboptimalCause::StoppedEarly { node, round, f }
    }

    /// For a node that was offered its best G by its predecessor on the path, and did not take it.
    fn why_best_g_was_refused(&self, node: NodeId, predecessor: NodeId) -> Option<SuboptimalCause> {
        let round = self.timeline.rounds_that_picked(predecessor).next()?;
        let offered = self.best_g[&node];
        let kept = self.timeline.search.scored_node(node).g;

        // If the node was closed before the offer came, then H picked the nodes in the wrong order.
        if let Some(closed) = self.timeline.rounds_that_picked(node).next()
            && closed < round
        {
            let view = self.timeline.view(Moment::In(closed, Phase::Pick));
            if let Some(&passed_over) = self.path.nodes.iter().find(|&&id| !view.is_closed(id))
                && let Some(cause) = self.overestimate(passed_over, closed)
            {
                return Some(cause);
            }
            if OptimalityRisk::of(self.timeline.problem()) == Some(OptimalityRisk::Inconsistent) {
                return Some(SuboptimalCause::Inconsistent { node, round, closed, offered, kept });
            }
        }
        Some(SuboptimalCause::Ignored { node, round, offered, kept })
    }

    /// Blames the H of a node on the path for what a round did, if that H is an overestimate.
    fn overestimate(&self, node: NodeId, round: Round) -> Option<SuboptimalCause> {
        let h = self.timeline.problem().h(node);
        let true_cost = self.path.cost.saturating_sub(self.best_g[&node]);
        if h <= true_cost {
            return None;
        }
        let at_pick = self.timeline.view(Moment::In(round, Phase::Pick)).scored_node(node);
        let was_passed_over = at_pick.is_some_and(|scored| scored.g == self.best_g[&node]);
        Some(SuboptimalCause::Overestimated { node, round, h, true_cost, was_passed_over })
    }
}
