//! Another space as a student misreads it, so that the one machine can repeat a mistake.

use std::borrow::Cow;

use super::data::ProblemData;
use super::queue::heap::HeapQueue;
use super::traits::{RawEdge, SearchableSpace, Space};
use crate::graph::NodeId;
use crate::search::cost::{INFINITY, RawCost};
use crate::search::node_record::ParentEdge;
use crate::search::results::StateId;
use crate::search::{Cost, Ties};

/// A larger slip would not fit in a rank.
const MAX_ERROR: f64 = 100_000.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Perturbation {
    /// Whether a step is added to the parent's F, and not to its G.
    pub adds_h_to_g: bool,
    /// What is added to the cost of the step between two states.
    pub edge_cost_errors: Vec<([StateId; 2], f64)>,
    /// What is added to a state's H.
    pub h_errors: Vec<(StateId, f64)>,
}

#[derive(Clone, Debug)]
pub(crate) struct PerturbedSpace<S>(pub S, pub Perturbation);

impl<S: Space> PerturbedSpace<S> {
    fn shifted<K: PartialEq>(&self, ticks: RawCost, slips: &[(K, f64)], key: K) -> RawCost {
        let by: f64 = slips.iter().filter(|(other, _)| *other == key).map(|(_, by)| by).sum();
        let by = (by.clamp(-MAX_ERROR, MAX_ERROR) / self.cost(1).to_f64()).round() as i64;
        if ticks == INFINITY { ticks } else { ticks.saturating_add_signed(by) }
    }
}

impl<S: Space> Space for PerturbedSpace<S> {
    fn data(&self) -> ProblemData<'_> {
        self.0.data()
    }

    fn h(&self, node: NodeId) -> RawCost {
        self.shifted(self.0.h(node), &self.1.h_errors, self.state(node))
    }

    fn edge(&self, from: NodeId, turn: usize) -> Option<RawEdge> {
        let RawEdge { to, cost } = self.0.edge(from, turn)?;
        let h = Some(self.h(from)).filter(|&h| self.1.adds_h_to_g && h != INFINITY).unwrap_or(0);
        let cost = cost.map(|cost| {
            self.shifted(cost, &self.1.edge_cost_errors, [from, to].map(|id| self.state(id))) + h
        });
        Some(RawEdge { to, cost })
    }

    fn tie_measure(&self, ties: Ties, node: NodeId, h: RawCost) -> u64 {
        self.0.tie_measure(ties, node, h)
    }

    // The rest is as it was.

    fn start(&self) -> NodeId {
        self.0.start()
    }

    fn goals(&self) -> Vec<NodeId> {
        self.0.goals()
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.0.is_goal(node)
    }

    fn degree(&self, from: NodeId) -> usize {
        self.0.degree(from)
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        self.0.edges_into(node)
    }

    fn count(&self) -> usize {
        self.0.count()
    }

    fn index(&self, node: NodeId) -> Option<usize> {
        self.0.index(node)
    }

    fn node(&self, index: usize) -> NodeId {
        self.0.node(index)
    }

    fn label(&self, node: NodeId) -> String {
        self.0.label(node)
    }

    fn cost(&self, ticks: RawCost) -> Cost {
        self.0.cost(ticks)
    }

    fn decimals(&self) -> [usize; 2] {
        self.0.decimals()
    }

    fn largest_h(&self) -> RawCost {
        self.0.largest_h()
    }

    fn tie_bits(&self) -> u32 {
        self.0.tie_bits()
    }

    fn nodes_of(&self, state: StateId) -> Cow<'_, [NodeId]> {
        self.0.nodes_of(state)
    }
}

/// For a grid or a graph. F may now rise by any amount, so the queue is a heap.
impl<S: SearchableSpace> SearchableSpace for PerturbedSpace<S> {
    type Store = S::Store;
    type Queue = HeapQueue;
    const CAN_REROUTE: bool = S::CAN_REROUTE;

    fn store(&self) -> S::Store {
        self.0.store()
    }

    fn queue(&self) -> HeapQueue {
        HeapQueue::default()
    }

    fn max_degree(&self) -> usize {
        self.0.max_degree()
    }

    fn edges_that_may_lower_g(
        &self,
        _: &S::Store,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<S> {
        0..self.degree(from)
    }

    fn parent(&self, known: &S::Store, node: NodeId) -> ParentEdge {
        self.0.parent(known, node)
    }
}
