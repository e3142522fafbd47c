//! Finds the misconception behind the F, G and H that a student typed for one neighbor in the quiz.
//!
//! It computes the neighbor's values in each task from `mistaken_tasks.rs`, and compares them with
//! the typed ones.

use super::mistaken_tasks::MistakenTask;
use super::task::MarkingTask;
use crate::grading::misconception::Misconception;
use crate::graph::NodeId;
use crate::search::{
    NodeNeighbor, NodeValue, Outcome, Problem, ProblemData, Rules, ScoredNode, View,
};

/// A typed number counts as equal if it is nearer than this, since students round as they go.
const TOLERANCE: f64 = 0.03;

/// The likeliest misconception behind the numbers that were typed for a neighbor of `current`.
///
/// `before` is the search just before that neighbor is examined. `typed` has one number for each
/// value that the search shows.
pub fn misconception_behind_values(
    before: &View,
    current: ScoredNode,
    neighbor: NodeNeighbor,
    typed: &[f64],
) -> Option<Misconception> {
    let problem = before.problem();
    let attempt = Attempt { problem, current, neighbor: neighbor.id, typed };

    // The right numbers show no misconception, even if the neighbor should have been skipped.
    if neighbor.offer.is_some_and(|offer| attempt.matches_node(offer)) {
        return None;
    }
    if neighbor.outcome == Outcome::Improved
        && before.scored_node(neighbor.id).is_some_and(|old| attempt.matches_node(old))
    {
        return Some(Misconception::NoUpdate);
    }

    let rules = Rules { search_mode: None, ..problem.rules().clone() };
    MarkingTask::new(problem.instance(), rules, false)
        .mistaken_tasks()
        .iter()
        .filter(|mistaken| attempt.is_explained_by(mistaken))
        .map(|mistaken| mistaken.misconception)
        .min()
}

/// The numbers that were typed for the step from `current` to `neighbor`.
struct Attempt<'a> {
    problem: &'a Problem,
    current: ScoredNode,
    neighbor: NodeId,
    typed: &'a [f64],
}

impl Attempt<'_> {
    fn matches_node(&self, node: ScoredNode) -> bool {
        self.matches(node.f.to_f64(), node.g.to_f64(), node.h.to_f64())
    }

    fn matches(&self, f: f64, g: f64, h: f64) -> bool {
        let shown = self.problem.shown_values().list();
        shown.iter().zip(self.typed).all(|(value, &typed)| {
            let expected = match value {
                NodeValue::F => f,
                NodeValue::G => g,
                NodeValue::H => h,
            };
            // The first test is for infinite values, whose difference is not a number.
            expected == typed || (expected - typed).abs() < TOLERANCE
        })
    }

    /// Whether taking the same step in the mistaken task gives the typed numbers.
    fn is_explained_by(&self, mistaken: &MistakenTask) -> bool {
        let task = mistaken.task.for_boards(&[self.problem.board(self.current.id)]);
        let search = task.search();
        let mistaken_problem = search.problem();
        let from = self.same_node_in(mistaken_problem, self.current.id);
        let to = self.same_node_in(mistaken_problem, self.neighbor);
        let (Some(from), Some(to)) = (from, to) else { return false };

        let mut steps = mistaken_problem.successors(from).filter(|&(successor, _)| successor == to);
        steps.any(|(_, step_cost)| {
            let g = self.current.g.to_f64() + step_cost.to_f64();
            let h = mistaken_problem.h(to).to_f64();
            let f = if task.rules.algorithm().f_is_h() { h } else { g + h };
            if self.matches(f, g, h) {
                return true;
            }
            // A student who leaves H out of F may still write down the right H.
            mistaken.misconception == Misconception::IgnoresH
                && self.matches(f, g, self.problem.h(self.neighbor).to_f64())
        })
    }

    /// A graph's node is looked up by name, since a search tree or a puzzle numbers it differently.
    fn same_node_in(&self, other: &Problem, id: NodeId) -> Option<NodeId> {
        match other.data() {
            ProblemData::Graph(graph) => graph.find_exactly(&self.problem.state_name(id)),
            ProblemData::Grid(_) | ProblemData::Puzzle(_) => Some(id),
        }
    }
}
