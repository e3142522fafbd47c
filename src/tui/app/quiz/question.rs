//! Which question the quiz asks at a moment of the search.

use crate::search::{
    Moment, NodeNeighbor, Phase, Problem, ProblemKind, Round, ScoredNode, Timeline,
};
use crate::text::{Lang, node_name};

/// A question of the quiz.
#[derive(Clone, Copy)]
pub enum Question {
    /// Which node is picked in this round?
    Pick(Round),
    /// Which values does this neighbor of the current node get, or why is it skipped?
    Neighbor { current: ScoredNode, neighbor: NodeNeighbor },
}

impl Question {
    /// The question about a moment, if it has one and the search has run that far.
    pub fn at(timeline: &Timeline, moment: Moment) -> Option<Self> {
        let view = timeline.view(moment);
        if view.moment != moment {
            return None;
        }
        if let Moment::In(round, Phase::Pick) = moment {
            return Some(Self::Pick(round));
        }

        let current = view.current()?;
        let latest_neighbor = view.neighbors().pop()?;
        Some(Self::Neighbor { current, neighbor: latest_neighbor })
    }
}

/// The wording of a question about a neighbor.
pub fn neighbor_question(
    lang: Lang,
    problem: &Problem,
    current: ScoredNode,
    neighbor: NodeNeighbor,
) -> String {
    let from = node_name(problem, current.id);
    let to = node_name(problem, neighbor.id);
    let direction = || {
        problem
            .edge_directions()
            .map_or(String::new(), |order| lang.direction_name(order[neighbor.edge_index]))
    };

    match problem.kind() {
        ProblemKind::Grid => lang.ask_grid_neighbor(&from, &to, &direction()),
        ProblemKind::Graph => lang.ask_graph_neighbor(&from, &to),
        ProblemKind::Puzzle => lang.ask_puzzle_neighbor(&from, &to, &direction()),
    }
}
