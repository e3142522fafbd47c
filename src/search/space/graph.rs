//! A weighted directed graph as a state space.
//!
//! The graph is listed in full, so H, the goal test and the tie keys are all tables that are
//! computed once, when the search begins.

use std::sync::{Arc, OnceLock};

use super::data::ProblemData;
use super::queue::heap::HeapQueue;
use super::store::VecStore;
use super::traits::{RawEdge, SearchableSpace, Space};
use crate::graph::{Adjacency, Decimal, Edge, Graph, NodeId};
use crate::search::cost::{INFINITY, RawCost};
use crate::search::node_record::{ParentEdge, Sequence};
use crate::search::node_values::NodeValues;
use crate::search::rules::values::NodeOrder;
use crate::search::{Cost, Heuristic, Outcome, Rules, Ties};

#[derive(Clone, Debug)]
pub(crate) struct GraphSpace {
    graph: Graph,
    /// Each node's edges, in the order in which they are examined.
    adjacency: Arc<Adjacency>,
    start: NodeId,
    is_goal: Vec<bool>,
    /// Each node's H, multiplied by the weight.
    h: Vec<RawCost>,
    /// Each node's rank by H or by name, as the tie rule asks. A rank takes fewer bits than either.
    tie_keys: Vec<u32>,
    /// Computed on demand, because it reads every edge.
    decimal_places: OnceLock<NodeValues<usize>>,
}

impl GraphSpace {
    /// The graph must have a start and a goal.
    pub(crate) fn new(graph: &Graph, rules: &Rules) -> Self {
        let h: Vec<RawCost> = graph.ids().map(|id| weighted_h(graph.h(id), rules)).collect();
        let tie_keys =
            if rules.ties() == Ties::LowH { ranks(&h) } else { graph.name_ranks().to_vec() };
        let mut is_goal = vec![false; h.len()];
        for goal in &graph.goals {
            is_goal[goal.index()] = true;
        }
        let sort_by_name = rules.node_order() == NodeOrder::Name;
        Self {
            graph: graph.clone(),
            adjacency: graph.adjacency(sort_by_name).clone(),
            start: graph.start.unwrap_or_default(),
            is_goal,
            h,
            tie_keys,
            decimal_places: OnceLock::new(),
        }
    }

    /// The reversed graph, in which a node's G is its true cost to the nearest goal.
    ///
    /// There may be several goals, so the start is an extra node with a free edge to each of them.
    pub(crate) fn backward(&self) -> Self {
        let start = NodeId(self.node_count() as u32);
        let node_count = self.node_count() + 1;
        let reversed = self.graph.edges().iter().map(|edge| edge.reversed());
        let to_goals = self.graph.goals.iter().map(|&goal| Edge::new(start, goal, Decimal(0)));
        Self {
            adjacency: Arc::new(Adjacency::new(node_count, reversed.chain(to_goals).collect())),
            start,
            is_goal: vec![false; node_count],
            h: vec![0; node_count],
            tie_keys: vec![0; node_count],
            ..self.clone()
        }
    }
}

fn weighted_h(h: Decimal, rules: &Rules) -> RawCost {
    let weight = rules.weight();
    if rules.heuristic_in_use() == Heuristic::Zero || weight.0 == 0 {
        0
    } else if h == Decimal::INFINITY {
        INFINITY
    } else {
        weight.apply(h.0)
    }
}

/// For each value, how many of the values are lower. Equal values get the same rank.
fn ranks(values: &[RawCost]) -> Vec<u32> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    values.iter().map(|value| sorted.partition_point(|other| other < value) as u32).collect()
}

impl Space for GraphSpace {
    fn start(&self) -> NodeId {
        self.start
    }

    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        self.is_goal.get(node.index()) == Some(&true)
    }

    #[inline]
    fn degree(&self, from: NodeId) -> usize {
        self.adjacency.outgoing(from).len()
    }

    fn edge(&self, from: NodeId, edge_index: usize) -> Option<RawEdge> {
        let edge = self.adjacency.outgoing(from).get(edge_index)?;
        let cost = if edge.is_closed { Err(Outcome::Blocked) } else { Ok(edge.cost.0) };
        Some(RawEdge { to: edge.to, cost })
    }

    #[inline]
    fn h(&self, node: NodeId) -> RawCost {
        self.h[node.index()]
    }

    #[inline]
    fn tie_key(&self, _: Ties, node: NodeId, _: RawCost) -> u64 {
        self.tie_keys[node.index()].into()
    }

    #[inline]
    fn tie_key_bits(&self) -> u32 {
        // F can be infinite, so it needs a full 64 of the priority's 128 bits.
        u64::BITS - Sequence::BITS
    }

    fn node_count(&self) -> usize {
        self.h.len()
    }

    fn goals(&self) -> Vec<NodeId> {
        self.graph.goals.clone()
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        let edges = self.adjacency.incoming(node);
        edges.map(|(id, edge_index)| ParentEdge { from: id, edge_index }).collect()
    }

    fn data(&self) -> ProblemData<'_> {
        ProblemData::Graph(&self.graph)
    }

    fn state_name(&self, node: NodeId) -> String {
        self.graph.name(node).to_owned()
    }

    fn to_cost(&self, raw_cost: RawCost) -> Cost {
        Cost::new(raw_cost, Decimal::PER_UNIT)
    }

    fn decimal_places(&self) -> NodeValues<usize> {
        *self.decimal_places.get_or_init(|| {
            let g = self.graph.edges().iter().map(|edge| edge.cost.decimals()).max().unwrap_or(0);
            let h = self.h.iter().map(|&h| Decimal(h).decimals()).max().unwrap_or(0);
            NodeValues { f: g.max(h), g, h }
        })
    }

    fn largest_h(&self) -> RawCost {
        self.h.iter().copied().filter(|&h| h != INFINITY).max().unwrap_or(0)
    }
}

impl SearchableSpace for GraphSpace {
    type Store = VecStore;
    type Queue = HeapQueue;

    const CAN_REROUTE: bool = true;

    fn new_store(&self) -> VecStore {
        VecStore::new(self.node_count())
    }

    fn new_queue(&self) -> HeapQueue {
        HeapQueue::default()
    }

    #[inline]
    fn edges_that_may_lower_g(
        &self,
        _: &VecStore,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<> {
        0..self.degree(from)
    }

    #[inline]
    fn successor(&self, from: NodeId, edge_index: usize) -> Option<(NodeId, RawCost)> {
        let edge = self.adjacency.outgoing(from)[edge_index];
        if edge.is_closed { None } else { Some((edge.to, edge.cost.0)) }
    }

    fn parent(&self, nodes: &VecStore, node: NodeId) -> ParentEdge {
        nodes.parent(node)
    }

    #[inline]
    fn max_degree(&self) -> usize {
        self.adjacency.max_degree.max(Sequence::BLOCK_SIZE)
    }
}
