//! What the program learns from a search, in any space. `step.rs` has the public forms for grids.

use super::{Cost, Outcome};
use crate::graph::NodeId;

/// A reached node with its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoredNode {
    pub id: NodeId,
    pub g: Cost,
    pub h: Cost,
    pub f: Cost,
    pub parent: Option<NodeId>,
}

/// One neighbor of an expanded node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeNeighbor {
    pub id: NodeId,
    /// Its place in the neighbor order.
    pub edge_index: usize,
    pub outcome: Outcome,
    /// Its numbers by way of the expanded node, taken or not. A blocked one has none.
    pub offer: Option<ScoredNode>,
}

/// A way from the start to a goal, both included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NodePath {
    pub nodes: Vec<NodeId>,
    pub cost: Cost,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NodeEnding {
    Found(NodePath),
    NoPath,
    GaveUp,
}

impl NodeEnding {
    pub fn path(&self) -> Option<&NodePath> {
        if let Self::Found(path) = self { Some(path) } else { None }
    }

    pub fn cost(&self) -> Option<Cost> {
        self.path().map(|path| path.cost)
    }
}

/// A cell, a graph's node or a board, as every search of one world knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct StateId(pub u64);

/// A node that is asked for by name, perhaps before the search has met it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeRef {
    pub state: StateId,
    /// In a tree, which of the state's entries, from 1. With none, any will do.
    pub occurrence: Option<usize>,
}

impl From<NodeId> for NodeRef {
    /// For a cell, or a node of a graph.
    fn from(id: NodeId) -> Self {
        Self { state: StateId(id.0.into()), occurrence: None }
    }
}
