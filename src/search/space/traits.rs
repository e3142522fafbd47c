//! The interface between the algorithm and a kind of problem.
//!
//! `Space` describes the problem, and can be used as a trait object. `SearchableSpace` adds what
//! only the search loop needs, and is used through generics so that it is inlined.

use std::borrow::Cow;
use std::fmt::Debug;

use super::data::ProblemData;
use super::iterations::Iterations;
use super::queue::PriorityQueue;
use super::store::NodeStore;
use crate::graph::NodeId;
use crate::search::cost::RawCost;
use crate::search::node_record::ParentEdge;
use crate::search::node_values::NodeValues;
use crate::search::results::StateId;
use crate::search::{Cost, Outcome, Round, Ties};

/// An outgoing edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RawEdge {
    pub to: NodeId,
    /// `Err` holds the reason when the edge is blocked.
    pub cost: Result<RawCost, Outcome>,
}

/// A state space.
pub(crate) trait Space: Debug + Send + 'static {
    // The problem as a textbook defines it: a start, a goal test, successors and a heuristic.

    fn start(&self) -> NodeId;

    fn is_goal(&self, node: NodeId) -> bool;

    /// The number of a node's edge indexes. Its edges are examined in the order `0..degree`.
    fn degree(&self, from: NodeId) -> usize;

    /// One outgoing edge, blocked or not. It is `None` if the move would leave the grid or the
    /// board, or if the node at its end has not been generated.
    fn edge(&self, from: NodeId, edge_index: usize) -> Option<RawEdge>;

    /// The heuristic, multiplied by the weight.
    fn h(&self, node: NodeId) -> RawCost;

    // Breaking ties.

    /// The key by which a tie rule that depends on the node sorts it. The lowest is picked.
    fn tie_key(&self, ties: Ties, node: NodeId, h: RawCost) -> u64;

    /// The number of bits that a tie key takes in a `Priority`.
    fn tie_key_bits(&self) -> u32;

    // Listing and identifying nodes.

    /// The number of nodes so far.
    fn node_count(&self) -> usize;

    /// A node's index in `0..node_count()`, or `None` if the space has no such node.
    fn index_of(&self, node: NodeId) -> Option<usize> {
        (node.index() < self.node_count()).then_some(node.index())
    }

    /// The inverse of `index_of`.
    fn node_at(&self, index: usize) -> NodeId {
        NodeId(index as u32)
    }

    /// The goal nodes. A puzzle has none until it has generated its goal.
    fn goals(&self) -> Vec<NodeId>;

    /// The edges that lead to a node. Stepping back uses them to find its earlier parents.
    fn edges_into(&self, node: NodeId) -> Vec<ParentEdge>;

    /// The state that a node stands for.
    fn state(&self, node: NodeId) -> StateId {
        node.into()
    }

    /// The nodes so far that stand for a state, oldest first. Only a tree has more than one.
    fn nodes_of(&self, state: StateId) -> Cow<'_, [NodeId]> {
        let node = state.as_node();
        if self.index_of(node).is_some() { Cow::Owned(vec![node]) } else { Cow::Borrowed(&[]) }
    }

    /// The iterations so far, if the search has a bound.
    #[inline(always)]
    fn iterations(&self) -> Option<&Iterations> {
        None
    }

    // Showing the problem.

    /// The grid, graph or puzzle behind this space.
    fn data(&self) -> ProblemData<'_>;

    fn state_name(&self, node: NodeId) -> String;

    /// Attaches this space's scale to a raw cost.
    fn to_cost(&self, raw_cost: RawCost) -> Cost;

    /// The most decimal places that an F, a G and an H print with.
    fn decimal_places(&self) -> NodeValues<usize>;

    /// An upper bound on every finite H.
    fn largest_h(&self) -> RawCost;
}

/// A space together with the data structures and shortcuts that make its search fast.
pub(crate) trait SearchableSpace: Space + Sized {
    type Store: NodeStore;
    type Queue: PriorityQueue;

    /// Whether depth-first search imitates recursion in this space. See `Problem::reroutes`.
    const CAN_REROUTE: bool = false;

    /// A store in which every node is unreached.
    fn new_store(&self) -> Self::Store;

    fn new_queue(&self) -> Self::Queue;

    /// Creates the neighbors of a node that is about to be expanded. Only a space that is too
    /// large to list in advance has anything to do here.
    #[inline(always)]
    fn generate_neighbors(&mut self, _from: NodeId) {}

    /// Creates the root of the next iteration, if there is to be one.
    #[inline(always)]
    fn generate_next_root(&mut self, _first_round: Round) -> Option<NodeId> {
        None
    }

    /// The edge indexes that an expansion examines, in order. As a shortcut, a space may leave
    /// out any edge that is certain to change nothing.
    fn edges_that_may_lower_g(
        &self,
        nodes: &Self::Store,
        from: NodeId,
    ) -> impl Iterator<Item = usize> + use<Self>;

    /// The node at the end of one of those edges and the cost of the edge, unless it is blocked
    /// or the node is cut. `from` must be the node that was last passed to `generate_neighbors`.
    fn successor(&self, from: NodeId, edge_index: usize) -> Option<(NodeId, RawCost)> {
        let edge = self.edge(from, edge_index)?;
        Some((edge.to, edge.cost.ok()?))
    }

    /// Reads a node's parent from the store. The node must be reached, and not be the start.
    fn parent(&self, nodes: &Self::Store, node: NodeId) -> ParentEdge;

    /// An upper bound on the sequence numbers that one round reserves.
    fn max_degree(&self) -> usize;

    /// Whether a search that has run this many rounds must give up, to bound its time and memory.
    #[inline(always)]
    fn is_at_limit(&self, _rounds: Round) -> bool {
        false
    }
}
