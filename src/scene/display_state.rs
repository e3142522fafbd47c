//! The part that each reached node plays at one moment.

use crate::graph::NodeId;
use crate::grid::Direction;
use crate::search::{Outcome, Phase, ScoredNode, View};

/// The part that a reached node plays at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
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

impl Role {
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
pub struct Look {
    pub role: Role,
    pub node: ScoredNode,
}

impl Look {
    pub fn of(view: &View, id: NodeId) -> Option<Self> {
        view.score(id).map(|node| Self { role: role(view, node), node })
    }

    /// On a grid, the way to its parent.
    pub fn to_parent(self) -> Option<Direction> {
        self.node.id.pos().way_to(self.node.parent?.pos())
    }
}

fn role(view: &View, node: ScoredNode) -> Role {
    let current = view.current();
    if view.is_on_path(node.id) {
        Role::Path
    } else if current.is_some_and(|current| current.id == node.id) {
        Role::Current
    } else if view.is_closed(node.id) {
        Role::Closed
    } else if let Some(current) = current {
        let picking =
            view.moment.phase() == Some(Phase::Pick) && view.problem().algorithm().uses_f();
        match view.fresh_mark(node.id) {
            Some(Outcome::Added) => Role::Added,
            Some(Outcome::Rerouted) => Role::Rerouted,
            Some(_) => Role::Improved,
            None if picking && node.f == current.f => Role::Tied,
            None => Role::Open,
        }
    } else {
        Role::Open
    }
}
