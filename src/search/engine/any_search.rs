//! A search in any space. From here up, nothing is generic.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::interface::Engine;
use super::machine::Machine;
use crate::graph::NodeId;
use crate::search::instance::Instance;
use crate::search::priority::Priority;
use crate::search::problem::Problem;
use crate::search::results::{NodeEnding, NodeNeighbor, ScoredNode};
use crate::search::rules::values::SearchMode;
use crate::search::space::graph::GraphSpace;
use crate::search::space::grid::moves::GridSpace;
use crate::search::space::perturbed::{Perturbation, PerturbedSpace};
use crate::search::space::puzzle::PuzzleSpace;
use crate::search::space::traits::SearchableSpace;
use crate::search::space::tree::TreeSpace;
use crate::search::{Algorithm, Round, Rules};

/// It is always between two rounds, or over.
#[derive(Debug)]
pub(crate) struct AnySearch(pub(crate) Box<dyn Engine>);

impl AnySearch {
    pub fn new(world: &Instance, rules: Rules) -> Self {
        match world {
            Instance::Grid(map) => Self::of(GridSpace::new(map, &rules), world, rules),
            Instance::Graph(graph) => Self::in_tree_or_not(
                GraphSpace::new(graph, &rules),
                graph.nodes().len(),
                world,
                rules,
            ),
            Instance::Puzzle(puzzle) => {
                Self::in_tree_or_not(PuzzleSpace::new(*puzzle, &rules), 0, world, rules)
            }
        }
    }

    /// The same, but over at once where it is known that there is no path.
    pub fn new_with_solvability_check(world: &Instance, rules: Rules) -> Self {
        let mut search = Self::new(world, rules);
        if world.is_known_unsolvable() {
            search.0.end_with_no_path();
        }
        search
    }

    /// The search of a grid or a graph as a student misreads it.
    pub fn perturbed(world: &Instance, rules: Rules, twist: &Perturbation) -> Self {
        match world {
            _ if *twist == Perturbation::default() => Self::new(world, rules),
            Instance::Grid(map) => {
                Self::of(PerturbedSpace(GridSpace::new(map, &rules), twist.clone()), world, rules)
            }
            Instance::Graph(graph) => Self::in_tree_or_not(
                PerturbedSpace(GraphSpace::new(graph, &rules), twist.clone()),
                graph.nodes().len(),
                world,
                rules,
            ),
            Instance::Puzzle(_) => Self::new(world, rules),
        }
    }

    fn in_tree_or_not(
        space: impl SearchableSpace,
        places: usize,
        world: &Instance,
        rules: Rules,
    ) -> Self {
        match rules.search_mode() {
            SearchMode::Graph => Self::of(space, world, rules),
            kind => {
                Self::of(TreeSpace::new(space, places, kind == SearchMode::Acyclic), world, rules)
            }
        }
    }

    fn of(space: impl SearchableSpace, world: &Instance, rules: Rules) -> Self {
        Self(Box::new(Machine::new(Problem::new(space, world, rules))))
    }

    /// The search whose G is every node's true cost to the goal.
    pub(crate) fn backward(problem: &Problem) -> Self {
        let (world, rules) =
            (problem.instance(), problem.rules().optimal().with_algorithm(Algorithm::Dijkstra));
        match &world {
            Instance::Grid(map) => Self::of(GridSpace::backward(map, &rules), &world, rules),
            Instance::Graph(graph) => {
                Self::of(GraphSpace::new(graph, &rules).backward(), &world, rules)
            }
            // Every move costs the same, so `bfs` is sound. It leaves H free to be the problem's own.
            &Instance::Puzzle(puzzle) => Self::of(
                PuzzleSpace::backward(puzzle, problem.rules()),
                &world,
                rules.with_algorithm(Algorithm::Bfs),
            ),
        }
    }

    /// Runs for at most this many rounds.
    pub fn run_for(&mut self, rounds: u32) {
        self.0.run_for(rounds);
    }

    pub fn run(&mut self) -> &NodeEnding {
        self.run_for(u32::MAX);
        self.ending().expect("every search runs out of stamps before that")
    }

    /// Runs one round, if there is one, and returns its pick and its neighbors.
    pub fn next_round(&mut self) -> Option<(ScoredNode, Vec<NodeNeighbor>)> {
        let round = self.rounds().next();
        self.run_for(1);
        let id = (self.rounds() == round).then(|| self.0.record().get(round).id)?;
        let neighbors =
            if self.problem().is_goal(id) { Vec::new() } else { self.0.last_neighbors() };
        Some((self.score(id), neighbors))
    }

    pub fn problem(&self) -> &Problem {
        self.0.problem()
    }

    pub fn rounds(&self) -> Round {
        self.0.record().rounds()
    }

    pub fn ending(&self) -> Option<&NodeEnding> {
        self.0.ending()
    }

    /// A reached node's numbers.
    pub fn score(&self, id: NodeId) -> ScoredNode {
        self.0.score(id)
    }

    /// A reached node's place in the pick order.
    pub fn priority(&self, id: NodeId) -> Priority {
        self.0.priority(id)
    }

    /// The node that the teacher has chosen for the next round, where the tie rule takes `lowest`.
    pub fn chosen(&self, lowest: NodeId) -> Option<NodeId> {
        self.0.chosen(lowest)
    }

    /// The round whose entry in `picks` was not among the ties, with that entry.
    pub fn refused_pick(&self) -> Option<(Round, String)> {
        let (round, problem) = (self.0.record().refused?, self.problem());
        Some((round, problem.instance().name(problem.picks[round.0 as usize - 1])))
    }

    /// The states that were picked most, each by one of its nodes and with its count.
    pub fn most_picked(&self, most: usize) -> Vec<(NodeId, usize)> {
        let mut counts = FxHashMap::default();
        for id in self.rounds().so_far().map(|round| self.0.record().get(round).id) {
            counts.entry(self.problem().state(id)).or_insert((id, 0)).1 += 1;
        }
        let mut counts = Vec::from_iter(counts.into_values());
        counts.sort_unstable_by_key(|&(id, count)| (Reverse(count), id));
        counts.truncate(most);
        counts
    }
}
