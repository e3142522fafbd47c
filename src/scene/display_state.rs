//! Classifies a reached node at one moment of a search: open, closed, just added, and so on.

use crate::graph::NodeId;
use crate::grid::Direction;
use crate::search::{Outcome, Phase, ScoredNode, View};

/// A reached node's status at one moment, which decides its color and its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NodeRole {
    /// In the open list, with nothing more specific to show.
    Open,
    /// In the open list, with the same F as the node that was just picked.
    Tied,
    /// Added to the open list in this round.
    Added,
    /// Given a cheaper route or reopened in this round.
    Improved,
    /// Given a deeper route by depth-first search in this round. The route need not be cheaper.
    Rerouted,
    /// Beyond the bound of this iteration, and so in neither list.
    Cut,
    /// Picked in this round.
    Current,
    /// In the closed list.
    Closed,
    /// On the path that the search found.
    Path,
}

impl NodeRole {
    /// The symbol that identifies the role when colors are not available.
    pub fn mark(self) -> char {
        match self {
            Self::Open => '•',
            Self::Tied => '=',
            Self::Added => '+',
            Self::Improved | Self::Rerouted => '-',
            Self::Current | Self::Path => '*',
            Self::Closed => '✓',
            Self::Cut => '!',
        }
    }
}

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
        Some(Self { role: role_of(view, node), node })
    }

    /// The direction from this cell to its parent. It is meaningful only on a grid.
    pub fn direction_to_parent(self) -> Option<Direction> {
        let parent = self.node.parent?;
        self.node.id.pos().direction_to(parent.pos())
    }
}

fn role_of(view: &View, node: ScoredNode) -> NodeRole {
    let current = view.current();
    if view.is_on_path(node.id) {
        NodeRole::Path
    } else if current.is_some_and(|current| current.id == node.id) {
        NodeRole::Current
    } else if view.problem().is_cut(node.id) {
        NodeRole::Cut
    } else if view.is_closed(node.id) {
        NodeRole::Closed
    } else if let Some(current) = current {
        open_role(view, node, current)
    } else {
        NodeRole::Open
    }
}

/// The role of an open node during the round that picked `current`.
fn open_role(view: &View, node: ScoredNode, current: ScoredNode) -> NodeRole {
    let is_picking_by_f =
        view.moment.phase() == Some(Phase::Pick) && view.problem().algorithm().uses_f();
    match view.update_this_round(node.id) {
        Some(Outcome::Added) => NodeRole::Added,
        Some(Outcome::Rerouted) => NodeRole::Rerouted,
        Some(_) => NodeRole::Improved,
        None if is_picking_by_f && node.f == current.f => NodeRole::Tied,
        None => NodeRole::Open,
    }
}
