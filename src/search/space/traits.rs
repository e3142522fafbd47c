//! What the machine asks of a space, and of the memory that a space brings for it.

use std::borrow::Cow;
use std::fmt::Debug;

use super::data::ProblemData;
use super::queue::PriorityQueue;
use super::store::NodeStore;
use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::node_record::ParentEdge;
use crate::search::results::StateId;
use crate::search::{Cost, Outcome, Round, Ties};

/// A way out of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RawEdge {
    pub to: NodeId,
    /// What it costs, or what blocks it.
    pub cost: Result<RawCost, Outcome>,
}

/// A start, the ways on from each node, a guess at what is left, and a goal test.
pub(crate) trait Space: Debug + Send + 'static {
    fn start(&self) -> NodeId;
    fn goals(&self) -> Vec<NodeId>;
    fn is_goal(&self, node: NodeId) -> bool;
    /// H, with its weight.
    fn h(&self, node: NodeId) -> RawCost;

    /// How many turns a node's neighbor order has.
    fn degree(&self, from: NodeId) -> usize;
    /// The edge at one turn, blocked or not. There is none that leaves the map.
    fn edge(&self, from: NodeId, turn: usize) -> Option<RawEdge>;
    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge>;

    /// How many nodes there are. `index` numbers them from 0, and `node` is its inverse.
    fn count(&self) -> usize;

    fn index(&self, node: NodeId) -> Option<usize> {
        Some(node.index()).filter(|&index| index < self.count())
    }

    fn node(&self, index: usize) -> NodeId {
        NodeId(index as u32)
    }

    fn label(&self, node: NodeId) -> String;

    fn cost(&self, ticks: RawCost) -> Cost;
    /// The most decimals that a G and an H print with.
    fn decimals(&self) -> [usize; 2];
    /// The largest that is not endless.
    fn largest_h(&self) -> RawCost;
    /// What the tie rules that look at the node itself compare, in at most `tie_bits` bits.
    fn tie_measure(&self, ties: Ties, node: NodeId, h: RawCost) -> u64;
    fn tie_bits(&self) -> u32;

    /// What a node stands for, whichever search meets it: a cell, a graph's node or a board.
    fn state(&self, node: NodeId) -> StateId {
        StateId(node.0.into())
    }

    /// The nodes so far that stand for a state, oldest first. Only a tree has more than one.
    fn nodes_of(&self, state: StateId) -> Cow<'_, [NodeId]> {
        Vec::from_iter(Some(NodeId(state.0 as u32)).filter(|&node| self.index(node).is_some()))
            .into()
    }

    /// The grid, graph or puzzle behind this space.
    fn data(&self) -> ProblemData<'_>;
}

/// A space with the memory and the shortcuts that make its search fast.
pub(crate) trait SearchableSpace: Space + Sized {
    type Store: NodeStore;
    type Queue: PriorityQueue;
    /// Whether its `dfs` goes as a recursive search does.
    const CAN_REROUTE: bool = false;

    fn store(&self) -> Self::Store;
    fn queue(&self) -> Self::Queue;
    /// A space that is too large to list numbers its nodes as it meets them, which is here.
    #[inline(always)]
    fn generate_neighbors(&mut self, _from: NodeId) {}

    /// Whether a search that has run this many rounds must give up.
    #[inline(always)]
    fn is_full(&self, _: Round) -> bool {
        false
    }

    /// No node has more turns.
    fn max_degree(&self) -> usize;
    /// The turns that are worth a look. It may leave out any that is sure to change nothing.
    fn edges_that_may_lower_g(
        &self,
        known: &Self::Store,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<Self>;
    /// Where one of those leads and what it costs, unless it is blocked. Only for the node whose
    /// neighbors were met last.
    fn follow(&self, from: NodeId, turn: usize) -> Option<(NodeId, RawCost)> {
        self.edge(from, turn).and_then(|way| Some((way.to, way.cost.ok()?)))
    }

    /// For a node that has been reached, and is not the start.
    fn parent(&self, known: &Self::Store, node: NodeId) -> ParentEdge;
}
