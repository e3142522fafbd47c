//! The steps and the H of a task, for any state that a program may name.
//!
//! A grid and a graph take them from the engine. A puzzle's engine knows only the boards that its
//! own search has generated, so there they come from the puzzle itself.

use crate::grading::marking::MarkingTask;
use crate::puzzle::{Board, Puzzle};
use crate::search::{AnySearch, Instance, Problem, Rules, StateId};

/// Sums of √2 that are equal can differ by this much as floats.
pub const TOLERANCE: f64 = 1e-6;

pub struct StateSpace {
    pub task: MarkingTask,
    search: AnySearch,
}

pub struct Step {
    pub to: StateId,
    pub cost: f64,
    /// Its position among the moves or the edges.
    pub edge_index: usize,
}

impl StateSpace {
    pub fn new(task: MarkingTask) -> Self {
        Self { search: task.search(), task }
    }

    pub fn rules(&self) -> &Rules {
        &self.task.rules
    }

    pub fn problem(&self) -> &Problem {
        self.search.problem()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        match self.task.instance {
            Instance::Puzzle(puzzle) => Some(puzzle),
            Instance::Grid(_) | Instance::Graph(_) => None,
        }
    }

    pub fn start(&self) -> StateId {
        self.problem().state(self.problem().start())
    }

    /// The judge's problems have one goal.
    pub fn goal(&self) -> StateId {
        match self.puzzle() {
            Some(puzzle) => StateId(puzzle.goal.0),
            None => self.problem().goals()[0].into(),
        }
    }

    /// Only a cell can be outside the problem.
    pub fn contains(&self, state: StateId) -> bool {
        self.puzzle().is_some() || self.problem().contains(state.as_node())
    }

    pub fn steps(&self, from: StateId) -> Vec<Step> {
        let mut steps = Vec::new();
        if let Some(puzzle) = self.puzzle() {
            let cost = if self.task.perturbation.adds_h_to_g { 1.0 + self.h(from) } else { 1.0 };
            for (edge_index, direction) in self.rules().order().into_iter().enumerate() {
                if let Some(board) = puzzle.shape.moved(Board(from.0), direction) {
                    steps.push(Step { to: StateId(board.0), cost, edge_index });
                }
            }
        } else {
            for edge in self.problem().out_edges(from.as_node()) {
                if let Ok(cost) = edge.cost {
                    steps.push(Step {
                        to: edge.to.into(),
                        cost: cost.to_f64(),
                        edge_index: edge.edge_index,
                    });
                }
            }
        }
        steps
    }

    pub fn h(&self, state: StateId) -> f64 {
        let Some(puzzle) = self.puzzle() else { return self.problem().h(state.as_node()).to_f64() };
        let Some(measure) = self.rules().tile_measure() else { return 0.0 };
        let mut sum = 0;
        for (slot, tile) in puzzle.shape.tiles(Board(state.0)).enumerate() {
            if tile != Board::BLANK || self.task.counts_blank {
                sum += u32::from(puzzle.h_term(measure, tile, slot));
            }
        }
        f64::from(sum * self.rules().weight().0) / 100.0
    }

    /// What one step costs, if it is legal.
    pub fn step_cost(&self, from: StateId, to: StateId) -> Option<f64> {
        self.steps(from).into_iter().find(|step| step.to == to).map(|step| step.cost)
    }

    /// What a path costs, if it leads from the start to the goal by legal steps.
    pub fn path_cost(&self, path: &[StateId]) -> Option<f64> {
        if *path.first()? != self.start() || *path.last()? != self.goal() {
            return None;
        }
        path.windows(2).map(|step| self.step_cost(step[0], step[1])).sum()
    }

    /// Whether two results are both "no path", or both legal paths of the same cost.
    pub fn are_as_good(&self, first: Option<&[StateId]>, second: Option<&[StateId]>) -> bool {
        let (Some(first), Some(second)) = (first, second) else { return first == second };
        match (self.path_cost(first), self.path_cost(second)) {
            (Some(first_cost), Some(second_cost)) => (first_cost - second_cost).abs() < TOLERANCE,
            _ => false,
        }
    }
}

/// A cost as the engine prints it: whole, or else with two decimals.
pub fn cost_text(cost: f64) -> String {
    if (cost - cost.round()).abs() < TOLERANCE {
        format!("{cost:.0}")
    } else {
        format!("{cost:.2}")
    }
}
