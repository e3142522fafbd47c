//! What an answer is held against: a problem as it was set, or as a student may have misread it.

use super::puzzle_graph;
use crate::puzzle::Board;
use crate::search::{AnySearch, Instance, Perturbation, Rules};

#[derive(Clone)]
pub struct MarkingTask {
    pub world: Instance,
    pub rules: Rules,
    /// Whether a tie must be broken as the tie rule breaks it.
    pub strict_ties: bool,
    pub twist: Perturbation,
    pub counts_blank: bool,
}

impl MarkingTask {
    pub fn new(world: Instance, rules: Rules, strict_ties: bool) -> Self {
        Self { world, rules, strict_ties, twist: Perturbation::default(), counts_blank: false }
    }

    /// Under these rules, which differ from its own at most in their picks.
    pub fn search(&self, rules: Rules) -> AnySearch {
        AnySearch::perturbed(&self.world, rules, &self.twist)
    }

    /// A puzzle's task as a graph's, around these boards. Any other stays as it is.
    pub fn around(&self, boards: &[Board]) -> Self {
        let Instance::Puzzle(puzzle) = self.world else { return self.clone() };
        let (graph, rules) = puzzle_graph::as_graph(puzzle, &self.rules, boards, self.counts_blank);
        Self { world: Instance::Graph(graph), rules, ..self.clone() }
    }
}
