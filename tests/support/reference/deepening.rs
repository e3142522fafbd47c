//! Depth-limited search, iterative deepening and IDA*, by recursion as textbooks write them.

use astar_lab::grid::Pos;
use astar_lab::search::Rule;
use serde_json::{Value, json};

use super::{ReferenceProblem, Setup};

/// A search with a bound. Its `algorithm` rule is `ids`, `ida`, or `dfs` with a limit.
pub struct BoundedSearch<'a> {
    pub problem: &'a dyn ReferenceProblem,
    pub setup: &'a Setup,
    pub limit: Option<u64>,
    pub skips_cycles: bool,
    pub name: &'a dyn Fn(Pos) -> String,
}

/// What a search has done. It is given up after `MAX_ROUNDS`.
#[derive(Default)]
pub struct BoundedTrace {
    /// For each round: its bound, its pick, the pick's G, and each neighbor with its outcome.
    pub rounds: Vec<Value>,
    pub cost: Option<f64>,
    /// The lowest depth or F that the last iteration cut.
    pub lowest_cut: Option<u64>,
    /// The most nodes that the recursion has held: those of its path, and their untried siblings.
    pub memory: usize,
}

impl BoundedTrace {
    pub const MAX_ROUNDS: usize = 400;

    fn is_over(&self) -> bool {
        self.cost.is_some() || self.rounds.len() >= Self::MAX_ROUNDS
    }
}

impl BoundedSearch<'_> {
    pub fn run(&self) -> BoundedTrace {
        let start = self.problem.start();
        let mut trace = BoundedTrace::default();
        let mut bound = self.limit.unwrap_or(self.measure(start, 0, 0));
        loop {
            self.visit(&[start], 0, bound, 1, &mut trace);
            if trace.is_over() || self.limit.is_some() {
                return trace;
            }
            let Some(next) = trace.lowest_cut.take() else { return trace };
            bound = next;
        }
    }

    fn is_ida(&self) -> bool {
        self.setup.get(Rule::Algorithm) == "ida"
    }

    fn measure(&self, node: Pos, g: u64, depth: usize) -> u64 {
        if self.is_ida() {
            g.saturating_add(self.problem.h(self.setup, node))
        } else {
            depth as u64
        }
    }

    fn visit(&self, path: &[Pos], g: u64, bound: u64, held: usize, trace: &mut BoundedTrace) {
        let node = path[path.len() - 1];
        let unscale = |cost| self.problem.unscale(self.setup, cost);
        let is_goal = self.problem.is_goal(node);
        let successors =
            if is_goal { Vec::new() } else { self.problem.successors(self.setup, node) };

        let mut neighbors = Vec::new();
        let mut children = Vec::new();
        for (next, cost) in successors {
            let outcome = match cost {
                Err(reason) => reason,
                Ok(_) if self.skips_cycles && path.contains(&next) => "cycle",
                Ok(cost) if self.measure(next, g + cost, path.len()) > bound => {
                    let value = self.measure(next, g + cost, path.len());
                    trace.lowest_cut = Some(value.min(trace.lowest_cut.unwrap_or(value)));
                    "cut"
                }
                Ok(cost) => {
                    children.push((next, g + cost));
                    "added"
                }
            };
            neighbors.push(json!([(self.name)(next), outcome]));
        }

        let shown_bound = if self.is_ida() { unscale(bound) } else { bound as f64 };
        trace.rounds.push(json!([
            shown_bound.to_string(),
            (self.name)(node),
            unscale(g),
            neighbors
        ]));
        trace.memory = trace.memory.max(held + children.len());
        if is_goal {
            trace.cost = Some(unscale(g));
        }
        for (index, &(child, g)) in children.iter().enumerate() {
            if !trace.is_over() {
                let held = held + children.len() - index;
                self.visit(&[path, &[child]].concat(), g, bound, held, trace);
            }
        }
    }
}
