//! The part that each cell plays at one moment, which the screen and the pictures both draw.

use super::{Cost, Moment, Outcome, Phase, Problem, Reached, Route, View};
use crate::graph::NodeId;
use crate::grid::Direction;

/// The part that a reached cell plays at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Open,
    /// Open, with the same F as this round's pick.
    Tied,
    /// Just added.
    Added,
    /// Just improved or reopened.
    Improved,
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
            Self::Improved => '-',
            Self::Current | Self::Path => '*',
            Self::Closed => '✓',
        }
    }
}

/// All that a picture needs to know about a reached cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub role: Role,
    pub cell: Reached,
}

impl Look {
    pub fn to_parent(self) -> Option<Direction> {
        self.cell.id.pos().way_to(self.cell.parent?.pos())
    }
}

/// One cell of a path, as someone who walks it finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub id: NodeId,
    /// The cost of the path so far.
    pub cost: Cost,
    pub onward: Option<Direction>,
}

impl Problem {
    pub fn legs(&self, path: &Route) -> Vec<Leg> {
        let leg = |(index, (&id, cost)): (usize, (&NodeId, Cost))| {
            let onward = path.nodes.get(index + 1).and_then(|next| id.pos().way_to(next.pos()));
            Leg { id, cost, onward }
        };
        path.nodes.iter().zip(self.costs_along(path)).enumerate().map(leg).collect()
    }
}

impl View<'_> {
    pub fn look(&self, id: NodeId) -> Option<Look> {
        let cell = self.score(id)?;
        Some(Look { role: self.role(cell), cell })
    }

    /// The cells that a hidden step is about, where this view stands in for it.
    pub fn asked(&self, hidden: Moment) -> Vec<NodeId> {
        match hidden {
            Moment::Start => vec![self.problem().start()],
            _ => {
                let all = self.timeline.view(hidden).neighbors();
                all.iter().skip(self.neighbors().len()).map(|next| next.id).collect()
            }
        }
    }

    fn role(&self, cell: Reached) -> Role {
        let current = self.current();
        if self.is_on_path(cell.id) {
            Role::Path
        } else if current.is_some_and(|current| current.id == cell.id) {
            Role::Current
        } else if self.is_closed(cell.id) {
            Role::Closed
        } else if let Some(current) = current {
            let picking =
                self.moment.phase() == Some(Phase::Pick) && self.problem().algorithm().uses_f();
            match self.fresh_mark(cell.id) {
                Some(Outcome::Added) => Role::Added,
                Some(_) => Role::Improved,
                None if picking && cell.f == current.f => Role::Tied,
                None => Role::Open,
            }
        } else {
            Role::Open
        }
    }
}
