//! A search of any kind of problem. This is where an instance and its rules get their space, and
//! where that space's type is erased, so that no code above this point is generic.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::interface::Engine;
use super::machine::Machine;
use super::record::SearchRecord;
use crate::graph::NodeId;
use crate::search::instance::Instance;
use crate::search::problem::Problem;
use crate::search::results::{NodeNeighbor, ScoredNode, SearchEnding, StateId};
use crate::search::space::graph::GraphSpace;
use crate::search::space::grid::moves::GridSpace;
use crate::search::space::perturbed::{Perturbation, PerturbedSpace};
use crate::search::space::puzzle::PuzzleSpace;
use crate::search::space::traits::SearchableSpace;
use crate::search::space::tree::TreeSpace;
use crate::search::{Algorithm, Round, Rules};

/// A search that runs whole rounds, so it is always either between two rounds or finished.
#[derive(Debug)]
pub(crate) struct AnySearch {
    pub(in crate::search) engine: Box<dyn Engine>,
}

impl AnySearch {
    /// A search before round 1.
    pub fn new(instance: &Instance, rules: Rules) -> Self {
        match instance {
            Instance::Grid(map) => Self::in_space(GridSpace::new(map, &rules), instance, rules),
            Instance::Graph(graph) => {
                let space = GraphSpace::new(graph, &rules);
                Self::in_search_mode(space, graph.nodes().len(), instance, rules)
            }
            Instance::Puzzle(puzzle) => {
                Self::in_search_mode(PuzzleSpace::new(*puzzle, &rules), 0, instance, rules)
            }
        }
    }

    /// Like `new`, but an instance that is known to have no path ends at once.
    pub fn new_with_solvability_check(instance: &Instance, rules: Rules) -> Self {
        let mut search = Self::new(instance, rules);
        if instance.is_known_unsolvable() {
            search.engine.end_with_no_path();
        }
        search
    }

    /// A search that repeats a student's errors in the costs or in H.
    pub fn perturbed(instance: &Instance, rules: Rules, perturbation: &Perturbation) -> Self {
        if *perturbation == Perturbation::default() {
            return Self::new(instance, rules);
        }
        match instance {
            Instance::Grid(map) => {
                let space = PerturbedSpace::new(GridSpace::new(map, &rules), perturbation);
                Self::in_space(space, instance, rules)
            }
            Instance::Graph(graph) => {
                let space = PerturbedSpace::new(GraphSpace::new(graph, &rules), perturbation);
                Self::in_search_mode(space, graph.nodes().len(), instance, rules)
            }
            // Grading converts a puzzle to a graph first, so a puzzle is never perturbed.
            Instance::Puzzle(_) => Self::new(instance, rules),
        }
    }

    /// A search outward from the goal, in which each node's G is its true cost to the goal.
    pub fn backward(problem: &Problem) -> Self {
        let instance = problem.instance();
        let rules = problem.rules().optimal().with_algorithm(Algorithm::Dijkstra);
        match &instance {
            Instance::Grid(map) => {
                Self::in_space(GridSpace::backward(map, &rules), &instance, rules)
            }
            Instance::Graph(graph) => {
                Self::in_space(GraphSpace::new(graph, &rules).backward(), &instance, rules)
            }
            Instance::Puzzle(puzzle) => {
                // Every move costs 1, so breadth-first search finds the true distances. It ignores
                // H, so the space can keep the problem's own H for the heuristic check to read.
                let space = PuzzleSpace::backward(*puzzle, problem.rules());
                Self::in_space(space, &instance, rules.with_algorithm(Algorithm::Bfs))
            }
        }
    }

    /// Searches the space itself, or its tree of paths if the rules ask for tree search.
    /// `TreeSpace::new` explains `reserved_ids`.
    fn in_search_mode(
        space: impl SearchableSpace,
        reserved_ids: usize,
        instance: &Instance,
        rules: Rules,
    ) -> Self {
        if rules.is_tree() {
            Self::in_space(TreeSpace::new(space, reserved_ids, &rules), instance, rules)
        } else {
            Self::in_space(space, instance, rules)
        }
    }

    fn in_space(space: impl SearchableSpace, instance: &Instance, rules: Rules) -> Self {
        let machine = Machine::new(Problem::new(space, instance, rules));
        Self { engine: Box::new(machine) }
    }

    /// Runs this many rounds, or until the search ends.
    pub fn run_for(&mut self, rounds: u32) {
        self.engine.run_for(rounds);
    }

    /// Runs to the end.
    pub fn run(&mut self) -> &SearchEnding {
        self.run_for(u32::MAX);
        self.ending().expect("a search runs out of sequence numbers before u32::MAX rounds")
    }

    /// Runs one round, and returns its pick and what it did with each neighbor. Returns `None` if
    /// there are no more rounds.
    pub fn run_round(&mut self) -> Option<(ScoredNode, Vec<NodeNeighbor>)> {
        let round = self.rounds().next();
        self.run_for(1);
        if self.rounds() != round {
            return None;
        }
        let id = self.record().pick(round).id;
        // A goal is not expanded.
        let neighbors =
            if self.problem().is_goal(id) { Vec::new() } else { self.engine.last_neighbors() };
        Some((self.scored_node(id), neighbors))
    }

    pub fn problem(&self) -> &Problem {
        self.engine.problem()
    }

    pub(in crate::search) fn record(&self) -> &SearchRecord {
        self.engine.record()
    }

    /// The number of rounds so far.
    pub fn rounds(&self) -> Round {
        self.record().rounds()
    }

    /// How the search ended, once it has.
    pub fn ending(&self) -> Option<&SearchEnding> {
        self.engine.ending()
    }

    /// The present F, G, H and parent of a reached node.
    pub fn scored_node(&self, id: NodeId) -> ScoredNode {
        self.engine.scored_node(id)
    }

    /// The round whose entry in the `picks` rule was not one of the tied nodes, and that entry.
    pub fn refused_pick(&self) -> Option<(Round, String)> {
        let round = self.record().refused_round?;
        let requested = self.problem().picks[round.0 as usize - 1];
        Some((round, self.problem().instance().name(requested)))
    }

    /// The states that were picked most often, which shows where a tree search is going in
    /// circles. Each is given as its first picked node, with the number of picks.
    pub fn most_picked(&self, max_count: usize) -> Vec<(NodeId, usize)> {
        let mut by_state: FxHashMap<StateId, (NodeId, usize)> = FxHashMap::default();
        for round in self.rounds().rounds_through() {
            let id = self.record().pick(round).id;
            let (_, count) = by_state.entry(self.problem().state(id)).or_insert((id, 0));
            *count += 1;
        }
        let mut counts: Vec<(NodeId, usize)> = by_state.into_values().collect();
        counts.sort_unstable_by_key(|&(id, count)| (Reverse(count), id));
        counts.truncate(max_count);
        counts
    }
}
