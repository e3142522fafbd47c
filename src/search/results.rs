//! What a search reports about nodes, for any kind of problem.
//!
//! These are the program's own counterparts of the public types in `step.rs`, which are for grids.

use super::{Cost, Outcome};
use crate::graph::NodeId;

/// A reached node with its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoredNode {
    pub id: NodeId,
    pub g: Cost,
    pub h: Cost,
    pub f: Cost,
    /// The node that it is reached from. The start has none.
    pub parent: Option<NodeId>,
}

/// One neighbor of an expanded node, and what the expansion did with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeNeighbor {
    pub id: NodeId,
    /// The position of the edge to it among the expanded node's edges.
    pub edge_index: usize,
    pub outcome: Outcome,
    /// The numbers of the route through the expanded node, whether or not the neighbor took it.
    /// There are none if the edge is blocked.
    pub offer: Option<ScoredNode>,
}

impl NodeNeighbor {
    /// The offer, if the neighbor took it or was cut because of it.
    pub fn shown_offer(self) -> Option<ScoredNode> {
        self.offer.filter(|_| self.outcome.marks() || self.outcome == Outcome::Cut)
    }
}

/// A path from the start to a goal, with both ends included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NodePath {
    pub nodes: Vec<NodeId>,
    pub cost: Cost,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SearchEnding {
    Found(NodePath),
    /// The open list became empty.
    NoPath,
    /// It found no path, but there may be one.
    Inconclusive(StopReason),
}

/// Why a search stopped before it could tell whether there is a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopReason {
    /// The open list became empty, but a limit on the depth had cut some nodes off.
    CutOff,
    /// The search reached its limit on rounds or on memory.
    GaveUp,
}

impl StopReason {
    /// The verdict that JSON gives.
    pub fn name(self) -> &'static str {
        match self {
            Self::CutOff => "cut-off",
            Self::GaveUp => "gave-up",
        }
    }
}

impl SearchEnding {
    pub fn path(&self) -> Option<&NodePath> {
        match self {
            Self::Found(path) => Some(path),
            Self::NoPath | Self::Inconclusive(_) => None,
        }
    }

    pub fn stop_reason(&self) -> Option<StopReason> {
        match self {
            Self::Inconclusive(reason) => Some(*reason),
            Self::Found(_) | Self::NoPath => None,
        }
    }

    pub fn cost(&self) -> Option<Cost> {
        self.path().map(|path| path.cost)
    }
}

/// A state of the problem: a cell, a node of a graph, or a board.
///
/// A state has the same id in every search of an instance. A `NodeId` may not: a puzzle numbers
/// its nodes as it generates them, and tree search has many nodes for one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct StateId(pub u64);

impl From<NodeId> for StateId {
    /// The state of a cell or of a graph's node, which has the same number as the node.
    fn from(id: NodeId) -> Self {
        Self(id.0.into())
    }
}

impl StateId {
    /// The cell or the graph's node that this state is. It has no meaning for a board.
    pub fn as_node(self) -> NodeId {
        NodeId(self.0 as u32)
    }
}

/// A reference to a node by its state, which is valid even before the search has generated it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeRef {
    pub state: StateId,
    /// In tree search, which of the state's nodes is meant, counting from 1, as in `Sibiu#2`.
    /// `None` matches any of them.
    pub occurrence: Option<usize>,
}

impl From<StateId> for NodeRef {
    /// Refers to any of a state's nodes.
    fn from(state: StateId) -> Self {
        Self { state, occurrence: None }
    }
}

impl From<NodeId> for NodeRef {
    /// Refers to a cell or to a graph's node.
    fn from(id: NodeId) -> Self {
        Self { state: id.into(), occurrence: None }
    }
}
