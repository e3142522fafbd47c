//! A* itself: pick the lowest F, close it, expand its neighbors.

use super::Search;
use crate::grid::Pos;
use crate::search::nodes::List;
use crate::search::{Outcome, Update};

impl Search {
    /// Takes the open cell with the lowest F. There is none when the open list is empty.
    #[inline(always)]
    pub(super) fn pick(&mut self) -> Option<Pos> {
        let lowest = self.open.first(&self.nodes)?;
        let current = self.teachers_pick(lowest).unwrap_or(lowest);
        self.record.add_pick(current, self.nodes.get(current));
        Some(current)
    }

    /// Moves the current cell from the open list to the closed list.
    #[inline(always)]
    pub(super) fn close(&mut self, current: Pos) {
        self.open.remove(current);
        self.nodes.close(current, self.rounds());
    }

    /// Offers the route through the current cell to each neighbor that no wall or corner blocks.
    #[inline(always)]
    pub(super) fn expand(&mut self, current: Pos) {
        let g_so_far = self.nodes.get(current).g;
        for turn in self.ways_out(current) {
            let (neighbor, step) = self.problem.take_way(current, turn);
            let (g, known) = (g_so_far + step, self.nodes.get(neighbor));
            // A cell that has not been reached has an endless G.
            if g >= known.g {
                continue;
            }
            let outcome = match (known.list(), self.problem.update) {
                (List::Neither, _) => Outcome::Added,
                (List::Open, Update::Open | Update::Reopen) => Outcome::Improved,
                (List::Closed, Update::Reopen) => Outcome::Reopened,
                _ => continue,
            };
            self.mark(neighbor, g, turn, outcome);
        }
    }
}
