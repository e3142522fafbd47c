//! The reference A*: a slow, plain implementation that the tests compare the real engine with.
//!
//! It takes a problem and a value for each rule, and returns a record of every round and the path.
//! It follows `docs/rules.md` and shares no search code with the engine, so the two are unlikely to
//! have the same bug. Start reading at `ReferenceSearch::run`.
//!
//! The open and closed lists are plain vectors, and every lookup scans them. That takes O(n) time
//! where a priority queue would take O(log n), but it makes each rule easy to check by eye.
//! Dijkstra's algorithm and greedy, breadth-first and depth-first search use the same loop. They
//! differ in which open node they pick, and in whether they update a node that they have reached.

mod deepening;
mod grid;
mod problem;
mod setup;
mod trace;

use std::collections::VecDeque;

use astar_lab::grid::Pos;
use astar_lab::search::Rule;

pub use deepening::{BoundedSearch, BoundedTrace};
pub use problem::{INFINITY, ReferenceProblem, Successor};
pub use setup::{CHOICES, Setup};
pub use trace::{RoundRecord, Scores, SearchTrace};

use super::random::SeededRng;

/// An entry of the open or the closed list: a position, and the route by which it was reached.
#[derive(Clone, Copy)]
struct Node {
    pos: Pos,
    /// The cost of the route from the start.
    g: u64,
    /// The previous position on the route. The start has none.
    parent: Option<Pos>,
    /// The number of steps on the route.
    depth: usize,
}

/// The state of one search.
struct ReferenceSearch<'a, P> {
    problem: &'a P,
    setup: &'a Setup,
    /// The nodes that have been reached and are waiting to be picked, oldest first.
    open: Vec<Node>,
    /// The nodes that have been picked.
    closed: Vec<Node>,
    /// The setup's preset picks that have not been used yet.
    preset_picks: VecDeque<Pos>,
}

impl<'a, P: ReferenceProblem> ReferenceSearch<'a, P> {
    /// Returns a search in which only the start is open.
    fn new(problem: &'a P, setup: &'a Setup) -> Self {
        let start = Node { pos: problem.start(), g: 0, parent: None, depth: 0 };
        Self {
            problem,
            setup,
            open: vec![start],
            closed: Vec::new(),
            preset_picks: setup.picks.iter().copied().collect(),
        }
    }

    /// Runs the search to its end. Each round picks an open node, closes it, and expands it.
    fn run(mut self) -> SearchTrace {
        let mut trace = SearchTrace { rounds: Vec::new(), ties: Vec::new(), path: None };

        while !self.open.is_empty() {
            // Textbook A* stops when it picks the goal. The rule `stop: open` stops as soon as the
            // goal is in the open list, which can miss a shorter path.
            if self.setup.get(Rule::Stop) == "open"
                && let Some(goal) = self.open.iter().find(|node| self.problem.is_goal(node.pos))
            {
                trace.path = Some(self.path_and_cost(goal.pos));
                return trace;
            }

            let candidates = self.best_candidates();
            let picked = self.pick_among(&candidates);
            let current = self.close(picked);
            trace.ties.push(candidates);

            let mut round = RoundRecord { pick: self.scores(&current), neighbors: Vec::new() };
            if self.problem.is_goal(current.pos) {
                trace.rounds.push(round);
                trace.path = Some(self.path_and_cost(current.pos));
                return trace;
            }

            self.expand(&current, &mut round);
            trace.rounds.push(round);
        }

        // Every reachable node has been closed, so there is no path.
        trace
    }

    /// The heuristic's estimate of the cost from a position to the goal.
    fn h(&self, pos: Pos) -> u64 {
        self.problem.h(self.setup, pos)
    }

    /// The priority of a node. It is G + H, except that greedy search ignores G.
    fn f(&self, node: &Node) -> u64 {
        let h = self.h(node.pos);
        match self.setup.get(Rule::Algorithm) {
            "greedy" => h,
            // The sum saturates because H may be `INFINITY`.
            _ => node.g.saturating_add(h),
        }
    }

    /// The open nodes that the algorithm may pick next, oldest first. Two or more are a tie.
    fn best_candidates(&self) -> Vec<Pos> {
        match self.setup.get(Rule::Algorithm) {
            // Breadth-first search uses the open list as a queue.
            "bfs" => vec![self.open.first().unwrap().pos],
            // Recursion continues at the deepest node, and tries siblings in their order.
            "dfs" if self.is_recursive_dfs() => {
                let max_depth = self.open.iter().map(|node| node.depth).max().unwrap();
                let oldest_deepest = self.open.iter().find(|node| node.depth == max_depth);
                vec![oldest_deepest.unwrap().pos]
            }
            // Otherwise, depth-first search uses the open list as a stack.
            "dfs" => vec![self.open.last().unwrap().pos],
            // A*, Dijkstra's algorithm and greedy search pick the lowest F.
            _ => {
                let min_f = self.open.iter().map(|node| self.f(node)).min().unwrap();
                self.open.iter().filter(|node| self.f(node) == min_f).map(|node| node.pos).collect()
            }
        }
    }

    /// Whether this search visits nodes in the order of a recursive depth-first search.
    fn is_recursive_dfs(&self) -> bool {
        self.setup.get(Rule::Algorithm) == "dfs" && self.problem.is_graph()
    }

    /// Chooses the next preset pick if it is a candidate, and otherwise follows the tie rule.
    fn pick_among(&mut self, candidates: &[Pos]) -> Pos {
        if let Some(preset) = self.preset_picks.pop_front()
            && candidates.contains(&preset)
        {
            return preset;
        }
        // Once one preset pick is invalid, the tie rule decides for the rest of the search.
        self.preset_picks.clear();

        let winner = match self.setup.get(Rule::Ties) {
            // Among equal keys, `min_by_key` returns the first, which is the oldest.
            "low-h" => candidates.iter().min_by_key(|&&pos| self.h(pos)),
            "oldest" => candidates.first(),
            "newest" => candidates.last(),
            // A graph's nodes have positions in the order of their names, so these two agree.
            "reading" | "name" => candidates.iter().min_by_key(|pos| (pos.y, pos.x)),
            unknown => panic!("unknown tie rule {unknown}"),
        };
        *winner.unwrap()
    }

    /// Moves a node from the open list to the closed list, and returns it.
    fn close(&mut self, pos: Pos) -> Node {
        let index = index_of(&self.open, pos).unwrap();
        let node = self.open.remove(index);
        self.closed.push(node);
        node
    }

    /// Tries the route through `current` to each of its neighbors, and records what happens.
    fn expand(&mut self, current: &Node, round: &mut RoundRecord) {
        for (pos, step) in self.problem.successors(self.setup, current.pos) {
            match step {
                Ok(step_cost) => {
                    let neighbor = Node {
                        pos,
                        g: current.g + step_cost,
                        parent: Some(current.pos),
                        depth: current.depth + 1,
                    };
                    let outcome = self.relax(neighbor);
                    round.neighbors.push((pos, outcome.to_owned(), Some(self.scores(&neighbor))));
                }
                Err(obstacle) => round.neighbors.push((pos, obstacle.to_owned(), None)),
            }
        }
    }

    /// Edge relaxation: compares a new route to a node with the known route, if there is one, and
    /// keeps one of them. Returns the name that `docs/rules.md` gives to the outcome.
    fn relax(&mut self, neighbor: Node) -> &'static str {
        let update_rule = match self.setup.get(Rule::Algorithm) {
            // These two ignore costs, so a cheaper route means nothing to them.
            "bfs" | "dfs" => "never",
            _ => self.setup.get(Rule::Update),
        };

        if let Some(index) = index_of(&self.open, neighbor.pos) {
            if self.is_recursive_dfs() {
                // Recursion reaches the node by the new route before it returns to the old one.
                self.open.remove(index);
                self.open.push(neighbor);
                "rerouted"
            } else if neighbor.g < self.open[index].g && update_rule != "never" {
                // The node is replaced where it stands, so that it keeps its place among ties.
                self.open[index] = neighbor;
                "improved"
            } else {
                "kept"
            }
        } else if let Some(index) = index_of(&self.closed, neighbor.pos) {
            // In A*, a closed node can be reached more cheaply only if H is inconsistent.
            if neighbor.g < self.closed[index].g && update_rule == "reopen" {
                self.closed.remove(index);
                self.open.push(neighbor);
                "reopened"
            } else {
                "closed"
            }
        } else {
            self.open.push(neighbor);
            "added"
        }
    }

    /// Follows the parents back from the goal. Returns the path, start first, and its cost.
    fn path_and_cost(&self, goal: Pos) -> (Vec<Pos>, f64) {
        let mut path = vec![goal];
        let mut pos = goal;
        while let Some(parent) = self.parent_of(pos) {
            path.push(parent);
            pos = parent;
        }
        path.reverse();

        // The goal's G can be out of date if one of its ancestors was reopened with a cheaper
        // route, so the cost is added up step by step.
        let cost = path.windows(2).map(|pair| self.step_cost(pair[0], pair[1])).sum();
        (path, self.problem.unscale(self.setup, cost))
    }

    fn parent_of(&self, pos: Pos) -> Option<Pos> {
        let node = self.open.iter().chain(&self.closed).find(|node| node.pos == pos);
        node.unwrap().parent
    }

    fn step_cost(&self, from: Pos, to: Pos) -> u64 {
        let successors = self.problem.successors(self.setup, from);
        let (_, cost) = successors.into_iter().find(|&(pos, _)| pos == to).unwrap();
        cost.unwrap()
    }

    /// A node's G, H and F, converted to the numbers that a user sees.
    fn scores(&self, node: &Node) -> Scores {
        Scores {
            pos: node.pos,
            g: self.problem.unscale(self.setup, node.g),
            h: self.problem.unscale(self.setup, self.h(node.pos)),
            f: self.problem.unscale(self.setup, self.f(node)),
        }
    }
}

fn index_of(list: &[Node], pos: Pos) -> Option<usize> {
    list.iter().position(|node| node.pos == pos)
}

impl Setup {
    /// Runs the reference search on a problem under these rules.
    pub fn search(&self, problem: &impl ReferenceProblem) -> SearchTrace {
        ReferenceSearch::new(problem, self).run()
    }

    /// The true cost of a shortest path, from Dijkstra's algorithm in the `pathfinding` crate.
    pub fn shortest_cost(&self, problem: &impl ReferenceProblem) -> Option<f64> {
        let unblocked_successors = |&pos: &Pos| {
            problem
                .successors(self, pos)
                .into_iter()
                .filter_map(|(to, cost)| Some((to, cost.ok()?)))
        };
        let is_goal = |&pos: &Pos| problem.is_goal(pos);
        let (_path, cost) =
            pathfinding::prelude::dijkstra(&problem.start(), unblocked_successors, is_goal)?;
        Some(problem.unscale(self, cost))
    }

    /// Returns the same rules with preset picks that break every tie at random.
    pub fn with_random_ties(&self, problem: &impl ReferenceProblem, rng: &mut SeededRng) -> Self {
        let mut setup = Self { picks: Vec::new(), ..self.clone() };
        // A pick changes the later ties, so the search runs again after each one.
        loop {
            let trace = setup.search(problem);
            let next_round = setup.picks.len();
            match trace.ties.get(next_round) {
                Some(candidates) => setup.picks.push(rng.choose(candidates)),
                None => return setup,
            }
        }
    }
}
