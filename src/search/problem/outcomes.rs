//! Which outcomes a neighbor can have, so that the legends and the quiz leave the others out.

use super::Problem;
use crate::search::{Outcome, ProblemData, ProblemKind, SearchMode, Update};

impl ProblemKind {
    /// Whether some search of this kind of problem can have the outcome.
    pub fn can_have(self, outcome: Outcome) -> bool {
        match outcome {
            Outcome::Added
            | Outcome::Improved
            | Outcome::Kept
            | Outcome::Reopened
            | Outcome::Closed => true,
            Outcome::Wall | Outcome::Corner => self == Self::Grid,
            Outcome::Blocked => self == Self::Graph,
            Outcome::Rerouted | Outcome::Cycle | Outcome::Cut => self != Self::Grid,
        }
    }
}

impl Problem {
    /// Whether this search can have the outcome. That does not say that it will.
    pub fn can_have(&self, outcome: Outcome) -> bool {
        // A tree search gives each route a new node, so it never meets an open or a closed one.
        let meets_nodes_again = !self.is_tree();
        match outcome {
            Outcome::Added => true,
            Outcome::Wall => self.kind().can_have(outcome),
            Outcome::Corner => self.has_diagonals(),
            Outcome::Blocked => match self.data() {
                ProblemData::Graph(graph) => graph.edges().iter().any(|edge| edge.is_closed),
                ProblemData::Grid(_) | ProblemData::Puzzle(_) => false,
            },
            Outcome::Kept | Outcome::Closed => meets_nodes_again,
            Outcome::Improved => meets_nodes_again && self.update_rule() != Update::Never,
            Outcome::Reopened => meets_nodes_again && self.update_rule() == Update::Reopen,
            Outcome::Rerouted => meets_nodes_again && self.reroutes(),
            Outcome::Cycle => self.rules().search_mode() == SearchMode::Acyclic,
            Outcome::Cut => self.rules().bound_kind().is_some(),
        }
    }
}
