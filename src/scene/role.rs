//! The roles that a reached node can have: when it has each, and how each looks in every picture.

use crate::graph::NodeId;
use crate::search::{Outcome, Phase, Problem, ScoredNode, View};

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

/// How a node in some role is drawn.
pub struct RoleStyle {
    /// The symbol that identifies the role when colors are not available.
    pub mark: char,
    /// The text and the background in the dark theme, as entries of the 256-color palette.
    pub dark: (u8, u8),
    /// The same in the light theme.
    pub light: (u8, u8),
    /// The background in an exported picture.
    pub fill: &'static str,
}

impl NodeRole {
    /// In the order in which the help and an exported page explain them.
    pub const ALL: [Self; 9] = [
        Self::Open,
        Self::Added,
        Self::Improved,
        Self::Rerouted,
        Self::Tied,
        Self::Current,
        Self::Closed,
        Self::Path,
        Self::Cut,
    ];

    pub fn style(self) -> RoleStyle {
        let (mark, dark, light, fill) = match self {
            Self::Open => ('•', (16, 110), (16, 111), "#b5d3f2"),
            Self::Tied => ('=', (16, 229), (16, 215), "#ffb870"),
            Self::Added => ('+', (16, 123), (16, 123), "#b8f5f5"),
            Self::Improved | Self::Rerouted => ('-', (16, 219), (16, 219), "#f9c4f0"),
            Self::Cut => ('!', (16, 209), (16, 209), "#ffa585"),
            Self::Current | Self::Path => ('*', (16, 220), (16, 220), "#ffd633"),
            Self::Closed => ('✓', (231, 60), (16, 250), "#d4d4d4"),
        };
        RoleStyle { mark, dark, light, fill }
    }

    pub fn mark(self) -> char {
        self.style().mark
    }

    /// Whether a node of this search can ever have the role.
    pub fn is_possible_in(self, problem: &Problem) -> bool {
        match self {
            Self::Open | Self::Added | Self::Current | Self::Closed | Self::Path => true,
            Self::Tied => problem.algorithm().picks_by_f(),
            Self::Improved => problem.can_have(Outcome::Improved),
            Self::Rerouted => problem.can_have(Outcome::Rerouted),
            Self::Cut => problem.can_have(Outcome::Cut),
        }
    }

    /// Whether a node keeps the role from one round to the next.
    pub fn outlasts_round(self) -> bool {
        matches!(self, Self::Open | Self::Closed | Self::Cut)
    }

    pub(super) fn of(view: &View, node: ScoredNode) -> Self {
        if view.is_on_path(node.id) {
            return Self::Path;
        }
        match (view.current(), Self::between_rounds(view, node.id)) {
            (Some(current), _) if current.id == node.id => Self::Current,
            (Some(current), Self::Open) => open_role(view, node, current),
            (_, role) => role,
        }
    }

    /// The role of a reached node, apart from what this round has done with it.
    pub(super) fn between_rounds(view: &View, id: NodeId) -> Self {
        if view.problem().is_cut(id) {
            Self::Cut
        } else if view.is_closed(id) {
            Self::Closed
        } else {
            Self::Open
        }
    }
}

/// The role of an open node during the round that picked `current`.
fn open_role(view: &View, node: ScoredNode, current: ScoredNode) -> NodeRole {
    let is_picking_by_f =
        view.moment.phase() == Some(Phase::Pick) && view.problem().algorithm().picks_by_f();
    match view.update_this_round(node.id) {
        Some(Outcome::Added) => NodeRole::Added,
        Some(Outcome::Rerouted) => NodeRole::Rerouted,
        Some(_) => NodeRole::Improved,
        None if is_picking_by_f && node.f == current.f => NodeRole::Tied,
        None => NodeRole::Open,
    }
}
