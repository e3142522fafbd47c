//! The A* algorithm. This is the only search in the program, and the file to read first.
//!
//! Every node that the search has reached has three numbers:
//!
//! - G is the cost of the best route found so far from the start to the node.
//! - H is the heuristic: an estimate of the cost from the node to the goal.
//! - F = G + H estimates the cost of a whole path through the node.
//!
//! The *open list* holds the nodes that have been reached but not yet expanded. One *round* has
//! three phases: pick the open node with the lowest F, close it, and expand it.
//!
//! A textbook writes that as a loop. Here each phase is a method that returns the next phase, so
//! that the caller can pause after any of them. `engine/stepping.rs` has the loop. The comments
//! in backticks are the pseudocode that the class sees on the screen.
//!
//! The same code runs the related algorithms. Dijkstra's is A* with H = 0. Breadth-first and
//! depth-first search take the open list in another order (`tie_breaking.rs`). Iterative deepening
//! and IDA* repeat a depth-first search with a rising bound (`space/iterations.rs`).

use super::Update;
use super::cost::INFINITY;
use super::engine::machine::{Machine, NextPhase, Route};
use super::node_record::{NodeStatus, ParentEdge};
use super::results::SearchEnding::{Inconclusive, NoPath};
use super::results::StopReason;
use super::space::queue::PriorityQueue;
use super::space::store::NodeStore;
use super::space::traits::SearchableSpace;
use crate::graph::NodeId;

impl<S: SearchableSpace> Machine<S> {
    /// Sets the search up, before round 1.
    pub(crate) fn begin(&mut self) -> NextPhase {
        // `G[start] = 0; open = [start]`
        let start = self.problem.space.start();
        self.open_start(start);
        self.next_round()
    }

    /// Phase 1: picks the most promising open node.
    #[inline(always)]
    pub(crate) fn pick(&mut self) -> NextPhase {
        // `until open is empty (no path):`
        // `  cur = the lowest F in open`
        match self.pick_lowest_f() {
            Some(current) => NextPhase::Close(current),
            // Iterative deepening and IDA* start over, if their bound has cut anything off.
            None if self.begin_next_iteration() => NextPhase::Pick,
            None if self.has_cut_nodes() => self.end(Inconclusive(StopReason::CutOff)),
            None => self.end(NoPath),
        }
    }

    /// Phase 2: closes the picked node, and stops if it is a goal.
    #[inline(always)]
    pub(crate) fn close(&mut self, current: NodeId) -> NextPhase {
        // `move cur from open to closed`
        self.open.remove(current);
        self.nodes.close(current, self.record.rounds());

        // `if cur is goal: follow parents`
        if self.problem.space.is_goal(current) {
            self.end(self.follow_parents(current))
        } else {
            NextPhase::Expand(current)
        }
    }

    /// Phase 3: offers each neighbor a route through the current node. A neighbor takes the
    /// route if it is cheaper than the one that it has. This is called relaxing the edge.
    #[inline(always)]
    pub(crate) fn expand(&mut self, current: NodeId) -> NextPhase {
        let current_g = self.nodes.get(current).g;
        let update_rule = self.problem.update_rule();
        let is_greedy = self.problem.algorithm().f_is_h();

        // A puzzle or a tree is too large to list in advance, so it creates its nodes here.
        self.generate_neighbors(current);

        // `for each neighbor n of cur:`
        // Read this as every edge. A grid leaves out those that would be skipped, to save time.
        for edge_index in self.problem.space.edges_that_may_lower_g(&self.nodes, current) {
            // `if n is blocked or closed: skip`
            let Some((neighbor, cost)) = self.problem.space.successor(current, edge_index) else {
                continue;
            };
            let old = self.nodes.get(neighbor);
            if old.status == NodeStatus::Closed && update_rule != Update::Reopen {
                continue;
            }

            // `g = G[cur] + cost(cur, n)`
            let g = current_g + cost;

            // `if n is open, G[n] <= g: skip`
            // A node that has not been reached has an infinite G, so it takes its first route.
            let keeps_old_route =
                old.g <= g || (old.status == NodeStatus::Open && update_rule == Update::Never);
            // Only depth-first search reroutes: it takes the newest route, even if it costs more.
            if keeps_old_route && !self.always_reroutes() {
                continue;
            }

            // `G[n] = g; parent[n] = cur`
            // `H[n] = heuristic(n, goal)`
            // `F[n] = g + H[n]; put n in open`
            let parent = ParentEdge { from: current, edge_index };
            let h = self.problem.space.h(neighbor);
            // Greedy search leaves G out, and adding G to an infinite H would overflow.
            let f = if is_greedy || h == INFINITY { h } else { g + h };
            self.put_in_open(neighbor, old, Route { parent, g, h, f });
        }
        self.next_round()
    }

    /// Decides whether there is another round.
    #[inline(always)]
    fn next_round(&mut self) -> NextPhase {
        // `if goal is open: follow parents`
        // Only the rule `stop: open` sets `opened_goal`. Stopping this early can miss a cheaper path.
        if let Some(goal) = self.opened_goal {
            self.end(self.follow_parents(goal))
        } else if self.is_at_limit() {
            self.end(Inconclusive(StopReason::GaveUp))
        } else {
            NextPhase::Pick
        }
    }
}
