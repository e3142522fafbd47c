//! Holding H against the true distances: whether it is admissible, and whether it is consistent.

use std::cmp::Reverse;
use std::ops::Range;

use crate::graph::NodeId;
use crate::search::{Cost, Distances, Problem};

/// A node whose H is above its true distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Overestimate {
    pub node: NodeId,
    pub h: Cost,
    pub true_cost: Cost,
}

/// An edge along which H falls by more than it costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InconsistentEdge {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Cost,
    /// At the tail, and at the head.
    pub h: [Cost; 2],
}

impl Problem {
    pub fn overestimate(&self, node: NodeId, distances: &Distances) -> Option<Overestimate> {
        let (h, truth) = (self.h(node), distances.get(self, node)?);
        (h > truth).then_some(Overestimate { node, h, true_cost: truth })
    }

    /// The inconsistent edges out of a node.
    pub fn inconsistent_edges(&self, from: NodeId) -> impl Iterator<Item = InconsistentEdge> {
        let fall = move |(to, cost)| InconsistentEdge {
            from,
            to,
            cost,
            h: [from, to].map(|id| self.h(id)),
        };
        let steps = self.successors(from).filter(move |_| !self.is_wall(from));
        steps.map(fall).filter(|fall| fall.h[0] > fall.cost.saturating_add(fall.h[1]))
    }

    /// The lowest and the highest H that would be admissible and consistent at a node, if every other
    /// H stayed. There is no highest where nothing limits it. The lowest may be above the highest.
    pub fn safe_range(&self, node: NodeId, distances: &Distances) -> (Cost, Option<Cost>) {
        let is_other = |&(other, _): &(NodeId, Cost)| other != node;
        let lows = self
            .predecessors(node)
            .filter(is_other)
            .map(|(from, cost)| self.h(from).saturating_sub(cost));
        let highs = self
            .successors(node)
            .filter(is_other)
            .map(|(to, cost)| cost.saturating_add(self.h(to)));
        (
            lows.max().unwrap_or(self.zero()),
            highs.chain(distances.get(self, node)).min().filter(|high| !high.is_infinite()),
        )
    }
}

/// How many faults of one kind there are, and the worst of them.
#[derive(Debug)]
pub(crate) struct Worst<T> {
    pub count: usize,
    most: usize,
    /// Each with its excess.
    kept: Vec<(Cost, T)>,
}

impl<T: Copy> Worst<T> {
    fn new(most: usize) -> Self {
        Self { count: 0, most, kept: Vec::new() }
    }

    fn add(&mut self, excess: Cost, fault: T) {
        self.count += 1;
        self.kept.push((excess, fault));
        if self.kept.len() / 2 > self.most {
            self.trim();
        }
    }

    fn trim(&mut self) {
        self.kept.sort_by_key(|&(excess, _)| Reverse(excess));
        self.kept.truncate(self.most);
    }

    /// The worst first.
    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.kept.iter().map(|&(_, fault)| fault)
    }
}

/// A look at every node and edge, made in slices.
#[derive(Debug)]
pub(crate) struct HeuristicCheck {
    pub overestimates: Worst<Overestimate>,
    pub inconsistent_edges: Worst<InconsistentEdge>,
    /// The nodes that are still to be looked at, by index.
    left: Range<usize>,
}

impl HeuristicCheck {
    /// It keeps at most this many faults of each kind.
    pub fn new(problem: &Problem, distances: &Distances, most: usize) -> Self {
        let problem = distances.audited(problem);
        Self {
            overestimates: Worst::new(most),
            inconsistent_edges: Worst::new(most),
            left: 0..problem.count(),
        }
    }

    pub fn finished(problem: &Problem, distances: &Distances, most: usize) -> Self {
        let mut audit = Self::new(problem, distances, most);
        audit.work(problem, distances, usize::MAX);
        audit
    }

    /// Looks at this many more nodes. The distances must be done.
    pub fn work(&mut self, problem: &Problem, distances: &Distances, nodes: usize) {
        let problem = distances.audited(problem);
        for node in self.left.by_ref().take(nodes).map(|index| problem.space.node(index)) {
            if let Some(fault) = problem.overestimate(node, distances) {
                self.overestimates.add(fault.h.saturating_sub(fault.true_cost), fault);
            }
            problem.inconsistent_edges(node).for_each(|fall| {
                self.inconsistent_edges
                    .add(fall.h[0].saturating_sub(fall.cost.saturating_add(fall.h[1])), fall)
            });
        }
        self.overestimates.trim();
        self.inconsistent_edges.trim();
    }

    pub fn is_done(&self) -> bool {
        self.left.is_empty()
    }

    pub fn is_admissible(&self) -> bool {
        self.overestimates.count == 0
    }

    pub fn is_consistent(&self) -> bool {
        self.inconsistent_edges.count == 0
    }
}
