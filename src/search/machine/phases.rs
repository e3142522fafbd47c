//! A* itself: pick the lowest F, close it, expand its neighbors.

use super::Search;
use crate::grid::Pos;
use crate::search::nodes::{List, Stamp};
use crate::search::record::Outcomes;
use crate::search::{Outcome, Update};

impl Search {
    /// Takes the open cell with the lowest F. There is none when the open list is empty.
    pub(super) fn pick(&mut self) -> Option<Pos> {
        let lowest = self.open.first(&self.nodes)?;
        let current = self.teachers_pick(lowest).unwrap_or(lowest.pos);
        self.record.add_pick(current, self.nodes.get(current));
        Some(current)
    }

    /// Moves the current cell from the open list to the closed list.
    pub(super) fn close(&mut self, current: Pos) {
        self.nodes.close(current, self.rounds());
    }

    /// Offers each neighbor the route through the current cell.
    pub(super) fn expand(&mut self, current: Pos) {
        let g_so_far = self.nodes.get(current).g;
        let mut outcomes = Outcomes::default();
        for turn in 0..self.problem.order.len() {
            let direction = self.problem.order[turn];
            let neighbor = current.step(direction);
            if !self.problem.grid().contains(neighbor) {
                continue;
            }
            let outcome = match self.problem.step_cost(current, direction) {
                Err(wall_or_corner) => wall_or_corner,
                Ok(step) => {
                    let g = g_so_far + step;
                    let known = self.nodes.get(neighbor);
                    let (cheaper, update) = (g < known.g, self.problem.update);
                    let outcome = match known.list() {
                        List::Neither => Outcome::Added,
                        List::Open if cheaper && update != Update::Never => Outcome::Improved,
                        List::Open => Outcome::Kept,
                        List::Closed if cheaper && update == Update::Reopen => Outcome::Reopened,
                        List::Closed => Outcome::Closed,
                    };
                    if outcome.marks() {
                        self.mark(neighbor, g, direction, outcome, Stamp::new(self.rounds(), turn));
                    }
                    outcome
                }
            };
            outcomes.set(turn, outcome);
        }
        self.record.add_outcomes(outcomes);
    }
}
