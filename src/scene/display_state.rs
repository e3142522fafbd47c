//! What a picture needs to know about a reached node at one moment of a search.

use super::role::NodeRole;
use crate::graph::NodeId;
use crate::grid::Direction;
use crate::search::{ScoredNode, View};

/// A reached node's role together with its F, G, H and parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeDisplayState {
    pub role: NodeRole,
    pub node: ScoredNode,
}

impl NodeDisplayState {
    /// Returns `None` if the search has not reached the node yet.
    pub fn of(view: &View, id: NodeId) -> Option<Self> {
        let node = view.scored_node(id)?;
        Some(Self { role: NodeRole::of(view, node), node })
    }

    /// The direction from this cell to its parent. It is meaningful only on a grid.
    pub fn direction_to_parent(self) -> Option<Direction> {
        let parent = self.node.parent?;
        self.node.id.pos().direction_to(parent.pos())
    }
}
