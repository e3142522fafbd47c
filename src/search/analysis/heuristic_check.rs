//! Checking a heuristic against its two textbook conditions.
//!
//! - H is *admissible* if it never exceeds a node's true cost to the goal.
//! - H is *consistent* if `H(from) <= cost + H(to)` on every edge.

use std::cmp::Reverse;
use std::ops::Range;

use crate::graph::NodeId;
use crate::search::{Cost, Distances, Problem};

/// A node whose H is above its true cost to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Overestimate {
    pub node: NodeId,
    pub h: Cost,
    pub true_cost: Cost,
}

/// An edge along which H drops by more than the edge costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InconsistentEdge {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Cost,
    pub from_h: Cost,
    pub to_h: Cost,
}

impl InconsistentEdge {
    /// The highest H that would be consistent at `from`.
    fn h_limit(self) -> Cost {
        self.cost.saturating_add(self.to_h)
    }
}

impl Problem {
    /// The overestimate at a node, if its H is one.
    pub fn overestimate(&self, node: NodeId, distances: &Distances) -> Option<Overestimate> {
        let h = self.h(node);
        let true_cost = distances.get(self, node)?;
        (h > true_cost).then_some(Overestimate { node, h, true_cost })
    }

    /// The inconsistent edges out of a node.
    pub fn inconsistent_edges(&self, from: NodeId) -> impl Iterator<Item = InconsistentEdge> {
        self.successors(from).filter_map(move |(to, cost)| {
            let edge = InconsistentEdge { from, to, cost, from_h: self.h(from), to_h: self.h(to) };
            // A wall has edges to its free neighbors, but no path can use them.
            (edge.from_h > edge.h_limit() && !self.is_wall(from)).then_some(edge)
        })
    }

    /// The lowest and the highest H that would be admissible and consistent at a node, if every
    /// other H stayed the same. The highest is `None` if nothing limits it. If no H would do, the
    /// lowest is above the highest.
    pub fn safe_range(&self, node: NodeId, distances: &Distances) -> (Cost, Option<Cost>) {
        // An edge from the node to itself is consistent whatever H is.
        let is_other_node = |&(other, _): &(NodeId, Cost)| other != node;

        let mut lowest = self.zero();
        for (from, cost) in self.predecessors(node).filter(is_other_node) {
            lowest = lowest.max(self.h(from).saturating_sub(cost));
        }

        let mut upper_limits = Vec::new();
        for (to, cost) in self.successors(node).filter(is_other_node) {
            upper_limits.push(cost.saturating_add(self.h(to)));
        }
        if let Some(true_cost) = distances.get(self, node) {
            upper_limits.push(true_cost);
        }
        let highest = upper_limits.into_iter().filter(|limit| !limit.is_infinite()).min();
        (lowest, highest)
    }
}

/// The violations of one condition: how many there are, and the worst few.
#[derive(Debug)]
pub(crate) struct Violations<T> {
    pub count: usize,
    max_kept: usize,
    /// Each with the amount by which its H is too high.
    worst: Vec<(Cost, T)>,
}

impl<T: Copy> Violations<T> {
    fn new(max_kept: usize) -> Self {
        Self { count: 0, max_kept, worst: Vec::new() }
    }

    fn add(&mut self, excess: Cost, violation: T) {
        self.count += 1;
        self.worst.push((excess, violation));
        // Letting the list grow to twice its limit avoids a sort for every violation.
        if self.worst.len() / 2 > self.max_kept {
            self.keep_worst();
        }
    }

    fn keep_worst(&mut self) {
        self.worst.sort_by_key(|&(excess, _)| Reverse(excess));
        self.worst.truncate(self.max_kept);
    }

    /// The violations that were kept, worst first.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.worst.iter().map(|&(_, violation)| violation)
    }
}

/// A check of every node and edge. It can run a slice at a time, between frames.
#[derive(Debug)]
pub(crate) struct HeuristicCheck {
    pub overestimates: Violations<Overestimate>,
    pub inconsistent_edges: Violations<InconsistentEdge>,
    /// The indexes of the nodes that are still to be checked.
    unchecked: Range<usize>,
}

impl HeuristicCheck {
    /// Sets up a check that keeps at most `max_kept` violations of each condition.
    pub fn new(problem: &Problem, distances: &Distances, max_kept: usize) -> Self {
        Self {
            overestimates: Violations::new(max_kept),
            inconsistent_edges: Violations::new(max_kept),
            unchecked: 0..distances.problem_to_check(problem).node_count(),
        }
    }

    /// Runs the whole check at once.
    pub fn finished(problem: &Problem, distances: &Distances, max_kept: usize) -> Self {
        let mut check = Self::new(problem, distances, max_kept);
        check.work(problem, distances, usize::MAX);
        check
    }

    /// Checks at most this many more nodes. The distances must be complete.
    pub fn work(&mut self, problem: &Problem, distances: &Distances, node_count: usize) {
        let problem = distances.problem_to_check(problem);
        for index in self.unchecked.by_ref().take(node_count) {
            let node = problem.space.node_at(index);
            if let Some(overestimate) = problem.overestimate(node, distances) {
                let excess = overestimate.h.saturating_sub(overestimate.true_cost);
                self.overestimates.add(excess, overestimate);
            }
            for edge in problem.inconsistent_edges(node) {
                self.inconsistent_edges.add(edge.from_h.saturating_sub(edge.h_limit()), edge);
            }
        }
        self.overestimates.keep_worst();
        self.inconsistent_edges.keep_worst();
    }

    pub fn is_done(&self) -> bool {
        self.unchecked.is_empty()
    }

    pub fn is_admissible(&self) -> bool {
        self.overestimates.count == 0
    }

    pub fn is_consistent(&self) -> bool {
        self.inconsistent_edges.count == 0
    }
}
