//! A* itself: pick the lowest F, close it, expand its neighbors.
//!
//! Each phase returns the one that comes next. The comments are the lesson's pseudocode.

use super::Update;
use super::engine::machine::{Machine, NextPhase, Offer};
use super::node_record::{NodeStatus, ParentEdge};
use super::results::NodeEnding;
use super::space::queue::PriorityQueue;
use super::space::store::NodeStore;
use super::space::traits::SearchableSpace;
use crate::graph::NodeId;

impl<S: SearchableSpace> Machine<S> {
    /// `G[start] = 0; open = [start]`
    pub(crate) fn begin(&mut self) -> NextPhase {
        let start = self.problem.space.start();
        self.open_only(start, self.problem.space.h(start));
        self.next_round()
    }

    #[inline(always)]
    pub(crate) fn pick(&mut self) -> NextPhase {
        // until open is empty (no path):
        //   cur = the lowest F in open
        match self.lowest_f_in_open() {
            Some(current) => NextPhase::Close(current),
            None => self.end(NodeEnding::NoPath),
        }
    }

    #[inline(always)]
    pub(crate) fn close(&mut self, current: NodeId) -> NextPhase {
        // move cur from open to closed
        self.open.remove(current);
        self.store.close(current, self.record.rounds());

        // if cur is goal: follow parents
        if self.problem.space.is_goal(current) {
            self.end(self.follow_parents(current))
        } else {
            NextPhase::Expand(current)
        }
    }

    #[inline(always)]
    pub(crate) fn expand(&mut self, current: NodeId) -> NextPhase {
        let (g_so_far, update) = (self.store.get(current).g, self.problem.update());

        // for each neighbor n of cur:
        self.meet_neighbors(current);
        for turn in self.problem.space.edges_that_may_lower_g(&self.store, current) {
            // if n is blocked or closed: skip
            let Some((neighbor, cost)) = self.problem.space.follow(current, turn) else { continue };
            let known = self.store.get(neighbor);
            if known.status == NodeStatus::Closed && update != Update::Reopen {
                continue;
            }

            // g = G[cur] + cost(cur, n)
            let g = g_so_far + cost;

            // if n is open, G[n] <= g: skip. Until it is reached, a node's G is endless.
            let keeps_route =
                known.g <= g || (known.status == NodeStatus::Open && update == Update::Never);
            if keeps_route && !self.reroutes() {
                continue;
            }

            // G[n] = g; parent[n] = cur
            // H[n] = heuristic(n, goal)
            // F[n] = g + H[n]; put n in open
            let parent = ParentEdge { id: current, edge_index: turn };
            let h = self.problem.space.h(neighbor);
            let f = self.problem.unless_greedy(g).saturating_add(h);
            self.put_in_open(neighbor, known, Offer { parent, g, h, f });
        }
        self.next_round()
    }

    #[inline(always)]
    fn next_round(&mut self) -> NextPhase {
        // if goal is open: follow parents, where the rules stop that soon
        if let Some(goal) = self.opened_goal {
            self.end(self.follow_parents(goal))
        } else if self.is_full() {
            self.end(NodeEnding::GaveUp)
        } else {
            NextPhase::Pick
        }
    }
}
