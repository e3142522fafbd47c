//! A graph as a space.

use std::sync::{Arc, OnceLock};

use super::data::ProblemData;
use super::queue::heap::HeapQueue;
use super::store::VecStore;
use super::traits::{RawEdge, SearchableSpace, Space};
use crate::graph::{Adjacency, Decimal, Edge, Graph, NodeId};
use crate::search::cost::{INFINITY, RawCost};
use crate::search::node_record::{ParentEdge, Sequence};
use crate::search::rules::values::NodeOrder;
use crate::search::{Cost, Heuristic, Outcome, Rules, Ties};

#[derive(Clone, Debug)]
pub(crate) struct GraphSpace {
    graph: Graph,
    links: Arc<Adjacency>,
    start: NodeId,
    is_goal: Vec<bool>,
    /// With its weight.
    h: Vec<RawCost>,
    /// Each node's place under the tie rule, where that looks at the node itself.
    tie_places: Vec<u32>,
    decimals: OnceLock<[usize; 2]>,
}

impl GraphSpace {
    /// For a graph that has both its ends.
    pub(crate) fn new(graph: &Graph, rules: &Rules) -> Self {
        let weight = if rules.heuristic_in_use() == Heuristic::Zero {
            0
        } else {
            u64::from(rules.weight().0)
        };
        let weighted = |id| match graph.h(id) {
            Decimal::INFINITY if weight > 0 => INFINITY,
            Decimal(ticks) => ticks * weight / 100,
        };
        let h: Vec<RawCost> = graph.ids().map(weighted).collect();
        let tie_places = if rules.ties() == Ties::LowH {
            let mut sorted = h.clone();
            sorted.sort_unstable();
            h.iter().map(|own| sorted.partition_point(|other| other < own) as u32).collect()
        } else {
            graph.ranks().to_vec()
        };
        let mut is_goal = vec![false; h.len()];
        graph.goals.iter().for_each(|goal| is_goal[goal.index()] = true);
        let links = graph.links(rules.node_order() == NodeOrder::Name).clone();
        Self {
            graph: graph.clone(),
            links,
            start: graph.start.unwrap_or_default(),
            is_goal,
            h,
            tie_places,
            decimals: OnceLock::new(),
        }
    }

    /// The space in which G is every node's true cost to the nearest goal. Its start is one more
    /// node, which leads to each goal for nothing.
    pub(crate) fn backward(&self) -> Self {
        let (count, start) = (self.count() + 1, NodeId(self.count() as u32));
        let to_goals = self.graph.goals.iter().map(|&goal| Edge::new(start, goal, Decimal(0)));
        let edges = self.graph.edges().iter().map(|edge| edge.reversed()).chain(to_goals).collect();
        let links = Arc::new(Adjacency::new(count, edges));
        Self {
            links,
            start,
            is_goal: vec![false; count],
            h: vec![0; count],
            tie_places: vec![0; count],
            ..self.clone()
        }
    }
}

impl Space for GraphSpace {
    fn data(&self) -> ProblemData<'_> {
        ProblemData::Graph(&self.graph)
    }

    fn start(&self) -> NodeId {
        self.start
    }

    fn goals(&self) -> Vec<NodeId> {
        self.graph.goals.clone()
    }

    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        self.is_goal.get(node.index()) == Some(&true)
    }

    #[inline]
    fn h(&self, node: NodeId) -> RawCost {
        self.h[node.index()]
    }

    #[inline]
    fn degree(&self, from: NodeId) -> usize {
        self.links.out_of(from).len()
    }

    fn edge(&self, from: NodeId, turn: usize) -> Option<RawEdge> {
        let edge = self.links.out_of(from).get(turn)?;
        Some(RawEdge {
            to: edge.to,
            cost: if edge.is_closed { Err(Outcome::Blocked) } else { Ok(edge.cost.0) },
        })
    }

    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge> {
        self.links.leading_to(node).map(|(id, turn)| ParentEdge { id, edge_index: turn }).collect()
    }

    fn count(&self) -> usize {
        self.h.len()
    }

    fn label(&self, node: NodeId) -> String {
        self.graph.name(node).to_owned()
    }

    fn cost(&self, ticks: RawCost) -> Cost {
        Cost::new(ticks, Decimal::PER_UNIT)
    }

    fn decimals(&self) -> [usize; 2] {
        *self.decimals.get_or_init(|| {
            let in_g = self.graph.edges().iter().map(|edge| edge.cost.decimals()).max();
            [in_g, self.h.iter().map(|&h| Decimal(h).decimals()).max()]
                .map(Option::unwrap_or_default)
        })
    }

    fn largest_h(&self) -> RawCost {
        self.h.iter().copied().filter(|&h| h != INFINITY).max().unwrap_or(0)
    }

    #[inline]
    fn tie_measure(&self, _: Ties, node: NodeId, _: RawCost) -> u64 {
        self.tie_places[node.index()].into()
    }

    #[inline]
    fn tie_bits(&self) -> u32 {
        // F needs all of its own.
        u64::BITS - Sequence::BITS
    }
}

impl SearchableSpace for GraphSpace {
    type Store = VecStore;
    type Queue = HeapQueue;
    const CAN_REROUTE: bool = true;
    fn store(&self) -> VecStore {
        VecStore::new(self.count())
    }

    fn queue(&self) -> HeapQueue {
        HeapQueue::default()
    }

    #[inline]
    fn max_degree(&self) -> usize {
        self.links.most_out.max(Sequence::BLOCK)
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
    fn follow(&self, from: NodeId, turn: usize) -> Option<(NodeId, RawCost)> {
        let edge = self.links.out_of(from)[turn];
        (!edge.is_closed).then_some((edge.to, edge.cost.0))
    }

    fn parent(&self, known: &VecStore, node: NodeId) -> ParentEdge {
        known.parent(node)
    }
}
