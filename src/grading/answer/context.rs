//! What the reader knows of the task, to tell a node's likely role by.

use crate::graph::NodeId;
use crate::search::Problem;

#[derive(Clone, Copy)]
pub struct AnswerContext<'a> {
    pub problem: &'a Problem,
    pub start: NodeId,
    /// The node that the word `goal` stands for.
    pub goal: NodeId,
}

impl<'a> AnswerContext<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, start: problem.map_node(problem.start()), goal: problem.goals()[0] }
    }

    /// Whether a student could take `to` for a neighbor of `from`, under any moves.
    pub fn is_beside(self, from: NodeId, to: NodeId) -> bool {
        if let Some(graph) = self.problem.graph() {
            return graph.edge(self.problem.map_node(from), self.problem.map_node(to)).is_some();
        }
        let (from, to) = (from.pos(), to.pos());
        from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) == 1
    }
}
