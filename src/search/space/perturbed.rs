//! A wrapper that adds a student's errors to the edge costs and the H of another space.
//!
//! Searching it repeats the student's mistake with the ordinary algorithm. Grading uses that to
//! check whether the rest of a trace follows correctly from the mistake.

use std::borrow::Cow;

use super::data::ProblemData;
use super::queue::heap::HeapQueue;
use super::traits::{RawEdge, SearchableSpace, Space};
use crate::graph::NodeId;
use crate::search::cost::{INFINITY, RawCost};
use crate::search::node_record::ParentEdge;
use crate::search::node_values::NodeValues;
use crate::search::results::StateId;
use crate::search::{Cost, Ties};

/// Errors are capped at this size, so that F and H still fit in a `Priority`.
const MAX_ERROR: f64 = 100_000.0;

/// The errors to add. The default is to add none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Perturbation {
    /// Whether a step's cost is added to the parent's F, where it should be added to its G.
    pub adds_h_to_g: bool,
    /// The amount to add to the cost of the edge `[from, to]`.
    pub edge_cost_errors: Vec<([StateId; 2], f64)>,
    /// The amount to add to a state's H.
    pub h_errors: Vec<(StateId, f64)>,
}

/// The inner space must be a grid or a graph.
#[derive(Clone, Debug)]
pub(crate) struct PerturbedSpace<S> {
    inner: S,
    perturbation: Perturbation,
}

impl<S: Space> PerturbedSpace<S> {
    pub fn new(inner: S, perturbation: &Perturbation) -> Self {
        Self { inner, perturbation: perturbation.clone() }
    }

    /// Adds to a cost all of the errors that are listed for `key`. The result is at least 0.
    fn add_errors<K: PartialEq>(&self, cost: RawCost, errors: &[(K, f64)], key: K) -> RawCost {
        if cost == INFINITY {
            return INFINITY;
        }
        let total: f64 =
            errors.iter().filter(|(other, _)| *other == key).map(|(_, error)| error).sum();
        let smallest_cost = self.to_cost(1).to_f64();
        let raw_error = (total.clamp(-MAX_ERROR, MAX_ERROR) / smallest_cost).round() as i64;
        cost.saturating_add_signed(raw_error)
    }
}

impl<S: Space> Space for PerturbedSpace<S> {
    fn h(&self, node: NodeId) -> RawCost {
        self.add_errors(self.inner.h(node), &self.perturbation.h_errors, self.state(node))
    }

    fn edge(&self, from: NodeId, edge_index: usize) -> Option<RawEdge> {
        let edge = self.inner.edge(from, edge_index)?;
        let Ok(true_cost) = edge.cost else {
            return Some(edge);
        };
        let ends = [self.state(from), self.state(edge.to)];
        let mut cost = self.add_errors(true_cost, &self.perturbation.edge_cost_errors, ends);

        // Starting from the parent's F is the same as adding the parent's H to the edge.
        if self.perturbation.adds_h_to_g && self.h(from) != INFINITY {
            cost += self.h(from);
        }
        Some(RawEdge { to: edge.to, cost: Ok(cost) })
    }

    // The other methods only forward to the inner space.

    fn start(&self) -> NodeId {
        self.inner.start()
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.inner.is_goal(node)
    }

    fn degree(&self, from: NodeId) -> usize {
        self.inner.degree(from)
    }

    fn tie_key(&self, ties: Ties, node: NodeId, h: RawCost) -> u64 {
        self.inner.tie_key(ties, node, h)
    }

    fn tie_key_bits(&self) -> u32 {
        self.inner.tie_key_bits()
    }

    fn node_count(&self) -> usize {
        self.inner.node_count()
    }

    fn index_of(&self, node: NodeId) -> Option<usize> {
        self.inner.index_of(node)
    }

    fn node_at(&self, index: usize) -> NodeId {
        self.inner.node_at(index)
    }

    fn goals(&self) -> Vec<NodeId> {
        self.inner.goals()
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        self.inner.edges_into(node)
    }

    fn nodes_of(&self, state: StateId) -> Cow<'_, [NodeId]> {
        self.inner.nodes_of(state)
    }

    fn data(&self) -> ProblemData<'_> {
        self.inner.data()
    }

    fn state_name(&self, node: NodeId) -> String {
        self.inner.state_name(node)
    }

    fn to_cost(&self, raw_cost: RawCost) -> Cost {
        self.inner.to_cost(raw_cost)
    }

    fn decimal_places(&self) -> NodeValues<usize> {
        self.inner.decimal_places()
    }

    fn largest_h(&self) -> RawCost {
        self.inner.largest_h()
    }
}

impl<S: SearchableSpace> SearchableSpace for PerturbedSpace<S> {
    type Store = S::Store;
    /// An error can raise F by any amount, which rules out a bucket queue.
    type Queue = HeapQueue;

    const CAN_REROUTE: bool = S::CAN_REROUTE;

    fn new_store(&self) -> S::Store {
        self.inner.new_store()
    }

    fn new_queue(&self) -> HeapQueue {
        HeapQueue::default()
    }

    /// The inner space's shortcut assumes the true costs, so every edge is examined.
    fn edges_that_may_lower_g(
        &self,
        _: &S::Store,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<S> {
        0..self.degree(from)
    }

    fn parent(&self, nodes: &S::Store, node: NodeId) -> ParentEdge {
        self.inner.parent(nodes, node)
    }

    fn max_degree(&self) -> usize {
        self.inner.max_degree()
    }
}
