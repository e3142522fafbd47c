//! The facts about the problem that help the parser to infer the role of a node.

use crate::graph::NodeId;
use crate::search::{Problem, ProblemData};

/// The problem that an answer is for, with its start and goal.
#[derive(Clone, Copy)]
pub struct AnswerContext<'a> {
    pub problem: &'a Problem,
    pub start: NodeId,
    /// The node that the word `goal` stands for. Of several goals, it is the first.
    pub goal: NodeId,
}

impl<'a> AnswerContext<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, start: problem.map_node(problem.start()), goal: problem.goals()[0] }
    }

    pub fn is_graph(self) -> bool {
        match self.problem.data() {
            ProblemData::Graph(_) => true,
            ProblemData::Grid(_) | ProblemData::Puzzle(_) => false,
        }
    }

    /// Whether a student could take `to` for a neighbor of `from`. On a grid this includes the
    /// diagonal neighbors, even if the rules allow no diagonal moves.
    pub fn is_adjacent(self, from: NodeId, to: NodeId) -> bool {
        match self.problem.data() {
            ProblemData::Graph(graph) => {
                graph.edge(self.problem.map_node(from), self.problem.map_node(to)).is_some()
            }
            ProblemData::Grid(_) | ProblemData::Puzzle(_) => {
                let dx = from.pos().x.abs_diff(to.pos().x);
                let dy = from.pos().y.abs_diff(to.pos().y);
                dx.max(dy) == 1
            }
        }
    }
}
