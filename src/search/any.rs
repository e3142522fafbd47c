//! A search in any space. From here up, nothing is generic.

use super::facts::{Finish, Reached, Visit};
use super::machine::Engine;
use super::machine::state::Machine;
use super::problem::{Problem, World};
use super::rank::Rank;
use super::space::graph::GraphSpace;
use super::space::grid::GridSpace;
use super::{Algorithm, Round, Rules};
use crate::graph::NodeId;

/// It is always between two rounds, or over.
#[derive(Debug)]
pub(crate) struct AnySearch(pub(super) Box<dyn Engine>);

impl AnySearch {
    pub fn new(world: &World, rules: Rules) -> Self {
        match world {
            World::Grid(map) => {
                Self(Box::new(Machine::new(Problem::on_grid(GridSpace::new(map, &rules), rules))))
            }
            World::Graph(graph) => Self(Box::new(Machine::new(Problem::on_graph(
                GraphSpace::new(graph, &rules),
                rules,
            )))),
        }
    }

    /// The search whose G is every node's true cost to the goal.
    pub(super) fn backward(problem: &Problem) -> Self {
        let rules = problem.rules().sound().with_algorithm(Algorithm::Dijkstra);
        match problem.world() {
            World::Grid(map) => Self(Box::new(Machine::new(Problem::on_grid(
                GridSpace::backward(&map, &rules),
                rules,
            )))),
            World::Graph(graph) => Self(Box::new(Machine::new(Problem::on_graph(
                GraphSpace::new(&graph, &rules).backward(),
                rules,
            )))),
        }
    }

    /// Runs for at most this many rounds.
    pub fn run_for(&mut self, rounds: u32) {
        self.0.run_for(rounds);
    }

    pub fn run(&mut self) -> &Finish {
        self.run_for(u32::MAX);
        self.ending().expect("every search runs out of stamps before that")
    }

    /// Runs one round, if there is one, and returns its pick and its neighbors.
    pub fn next_round(&mut self) -> Option<(Reached, Vec<Visit>)> {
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

    pub fn ending(&self) -> Option<&Finish> {
        self.0.ending()
    }

    /// A reached node's numbers.
    pub fn score(&self, id: NodeId) -> Reached {
        self.0.score(id)
    }

    /// A reached node's place in the pick order.
    pub fn rank(&self, id: NodeId) -> Rank {
        self.0.rank(id)
    }

    /// The node that the teacher has chosen for the next round, where the tie rule takes `lowest`.
    pub fn chosen(&self, lowest: NodeId) -> Option<NodeId> {
        self.0.chosen(lowest)
    }

    /// The round whose entry in `picks` was not among the ties, with that entry.
    pub fn refused_pick(&self) -> Option<(Round, NodeId)> {
        self.0.record().refused.map(|round| (round, self.problem().picks[round.0 as usize - 1]))
    }
}
