//! The part that each reached node plays at one moment.

use crate::graph::NodeId;
use crate::grid::Direction;
use crate::search::{Outcome, Phase, ScoredNode, View};

/// The part that a reached node plays at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NodeRole {
    Open,
    /// Open, with the same F as this round's pick.
    Tied,
    /// Just added.
    Added,
    /// Just improved or reopened.
    Improved,
    /// Just given a deeper route, which need not be cheaper.
    Rerouted,
    Current,
    Closed,
    Path,
}

impl NodeRole {
    /// The glyph that tells it from the others where there is no color.
    pub fn mark(self) -> char {
        match self {
            Self::Open => '•',
            Self::Tied => '=',
            Self::Added => '+',
            Self::Improved | Self::Rerouted => '-',
            Self::Current | Self::Path => '*',
            Self::Closed => '✓',
        }
    }
}

/// All that a picture needs to know about a reached node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeDisplayState {
    pub role: NodeRole,
    pub node: ScoredNode,
}

impl NodeDisplayState {
    pub fn of(view: &View, id: NodeId) -> Option<Self> {
        view.score(id).map(|node| Self { role: role(view, node), node })
    }

    /// On a grid, the way to its parent.
    pub fn to_parent(self) -> Option<Direction> {
        self.node.id.pos().way_to(self.node.parent?.pos())
    }
}

fn role(view: &View, node: ScoredNode) -> NodeRole {
    let current = view.current();
    if view.is_on_path(node.id) {
        NodeRole::Path
    } else if current.is_some_and(|current| current.id == node.id) {
        NodeRole::Current
    } else if view.is_closed(node.id) {
        NodeRole::Closed
    } else if let Some(current) = current {
        let picking =
            view.moment.phase() == Some(Phase::Pick) && view.problem().algorithm().uses_f();
        match view.fresh_mark(node.id) {
            Some(Outcome::Added) => NodeRole::Added,
            Some(Outcome::Rerouted) => NodeRole::Rerouted,
            Some(_) => NodeRole::Improved,
            None if picking && node.f == current.f => NodeRole::Tied,
            None => NodeRole::Open,
        }
    } else {
        NodeRole::Open
    }
}
