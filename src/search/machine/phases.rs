//! A* itself: pick the lowest F, close it, expand its neighbors.
//!
//! Each phase returns the one that comes next. The comments are the lesson's pseudocode.

use super::{Next, Route, Search};
use crate::grid::Pos;
use crate::search::nodes::List;
use crate::search::{Ending, Stop, Update};

impl Search {
    /// `G[start] = 0; open = [start]`
    pub(super) fn begin(&mut self) -> Next {
        let start = self.problem.map().start();
        self.open_only(start, self.problem.h(start));
        self.next_round()
    }

    #[inline(always)]
    pub(super) fn pick(&mut self) -> Next {
        // until open is empty (no path):
        //   cur = the lowest F in open
        match self.lowest_f_in_open() {
            Some(current) => Next::Close(current),
            None => self.end(Ending::NoPath),
        }
    }

    #[inline(always)]
    pub(super) fn close(&mut self, current: Pos) -> Next {
        // move cur from open to closed
        self.open.remove(current);
        self.nodes.close(current, self.rounds());
        // if cur is goal: follow parents
        if self.problem.is_goal(current) {
            self.end(self.follow_parents())
        } else {
            Next::Expand(current)
        }
    }

    #[inline(always)]
    pub(super) fn expand(&mut self, current: Pos) -> Next {
        let (g_so_far, update) = (self.nodes.get(current).g, self.problem.update());
        // for each neighbor n of cur:
        for edge in self.free_edges_that_may_lower_g(current) {
            let (neighbor, cost) = self.problem.take_way(current, edge);
            let known = self.nodes.get(neighbor);
            // if n is blocked or closed: skip
            if known.list() == List::Closed && update != Update::Reopen {
                continue;
            }
            // g = G[cur] + cost(cur, n)
            let g = g_so_far + cost;
            // if n is open, G[n] <= g: skip. Until it is reached, a cell's G is endless.
            if known.g <= g || (known.list() == List::Open && update == Update::Never) {
                continue;
            }
            // G[n] = g; parent[n] = cur, which is kept as the edge that leads from it
            // H[n] = heuristic(n, goal)
            // F[n] = g + H[n]; put n in open
            let h = self.problem.h(neighbor);
            let f = self.problem.unless_greedy(g) + h;
            self.put_in_open(neighbor, known, Route { parent: edge, g, h, f });
        }
        self.next_round()
    }

    #[inline(always)]
    fn next_round(&mut self) -> Next {
        // if goal is open: follow parents, where the rules stop that soon
        let is_goal_open = || self.nodes.get(self.problem.map().goal()).list() == List::Open;
        if self.problem.stop() == Stop::Open && is_goal_open() {
            self.end(self.follow_parents())
        } else if self.rounds() == Self::MAX_ROUNDS {
            self.end(Ending::GaveUp)
        } else {
            Next::Pick
        }
    }
}
