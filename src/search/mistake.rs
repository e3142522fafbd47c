//! Judging a student's answer against the search. The quiz and the marking share this.

use super::{Algorithm, Scored, View};
use crate::grid::Pos;

/// Why a cell cannot be this round's pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Outside(Pos),
    Wall(Pos),
    NotReached(Pos),
    Closed(Pos),
    NotLowest {
        chosen: Scored,
        lowest: Scored,
    },
    /// Under `bfs` or `dfs`, it is not the oldest or the newest.
    OutOfTurn {
        chosen: Pos,
        right: Pos,
        algorithm: Algorithm,
    },
}

impl View<'_> {
    /// At a pick: what is wrong with choosing this cell. Any tied cell is right.
    pub fn judge_pick(&self, pos: Pos) -> Option<Mistake> {
        let (grid, algorithm) = (self.problem().grid(), self.problem().algorithm());
        let lowest = self.current()?;
        if !grid.is_free(pos) {
            return Some(if grid.contains(pos) {
                Mistake::Wall(pos)
            } else {
                Mistake::Outside(pos)
            });
        }
        match self.score(pos) {
            None => Some(Mistake::NotReached(pos)),
            Some(_) if self.is_closed(pos) => Some(Mistake::Closed(pos)),
            Some(chosen) if algorithm.uses_f() => {
                (chosen.f > lowest.f).then_some(Mistake::NotLowest { chosen, lowest })
            }
            Some(_) => (pos != lowest.pos).then_some(Mistake::OutOfTurn {
                chosen: pos,
                right: lowest.pos,
                algorithm,
            }),
        }
    }
}
