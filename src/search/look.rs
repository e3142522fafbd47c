//! The part that each cell plays at one moment, which the screen and the pictures both draw.

use super::{Cost, Moment, Outcome, Path, Phase, Problem, Scored, View};
use crate::grid::{Direction, Pos};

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
    pub cell: Scored,
}

impl Look {
    pub fn to_parent(self) -> Option<Direction> {
        self.cell.pos.way_to(self.cell.parent?)
    }
}

/// One cell of a path, as someone who walks it finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub pos: Pos,
    /// The cost of the path so far.
    pub cost: Cost,
    pub onward: Option<Direction>,
}

impl Problem {
    pub fn legs(&self, path: &Path) -> Vec<Leg> {
        let mut ticks = 0;
        let leg = |(index, &pos): (usize, &Pos)| {
            let onward = path.cells.get(index + 1).and_then(|&next| pos.way_to(next));
            let leg = Leg { pos, cost: self.cost(ticks), onward };
            let turn = self.order().iter().position(|&way| Some(way) == onward);
            ticks += turn.map_or(0, |turn| self.take_way(pos, turn).1);
            leg
        };
        path.cells.iter().enumerate().map(leg).collect()
    }
}

impl View<'_> {
    pub fn look(&self, pos: Pos) -> Option<Look> {
        let cell = self.score(pos)?;
        Some(Look { role: self.role(cell), cell })
    }

    /// The cells that a hidden step is about, where this view stands in for it.
    pub fn asked(&self, hidden: Moment) -> Vec<Pos> {
        match hidden {
            Moment::Start => vec![self.problem().map().start()],
            _ => {
                let all = self.timeline.view(hidden).neighbors();
                all.iter().skip(self.neighbors().len()).map(|next| next.pos).collect()
            }
        }
    }

    fn role(&self, cell: Scored) -> Role {
        let current = self.current();
        if self.is_on_path(cell.pos) {
            Role::Path
        } else if current.is_some_and(|current| current.pos == cell.pos) {
            Role::Current
        } else if self.is_closed(cell.pos) {
            Role::Closed
        } else if let Some(current) = current {
            let picking =
                self.moment.phase() == Some(Phase::Pick) && self.problem().algorithm().uses_f();
            match self.fresh_mark(cell.pos) {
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
