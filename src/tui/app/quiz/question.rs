//! Which question the quiz asks at a moment of the search.

use std::collections::BTreeSet;

use crate::graph::NodeId;
use crate::search::{
    Bound, Moment, NodeNeighbor, Phase, ProblemKind, Round, ScoredNode, Timeline, View,
};
use crate::text::{Lang, node_name};

/// A question of the quiz.
#[derive(Clone, Copy)]
pub enum Question {
    /// Which node is picked in this round?
    Pick(Round),
    /// What is the bound of the iteration that begins now?
    Bound(Bound),
    /// Which values does this neighbor of the current node get, or why is it skipped?
    Neighbor { current: ScoredNode, neighbor: NodeNeighbor },
    /// Which path did the search find?
    Path,
}

impl Question {
    /// The question about a moment, if it has one and the search has run that far.
    pub fn at(timeline: &Timeline, moment: Moment) -> Option<Self> {
        let view = timeline.view(moment);
        if view.moment != moment {
            return None;
        }
        if view.begins_later_iteration() {
            return view.bound().map(Self::Bound);
        }
        if let Moment::In(round, Phase::Pick) = moment {
            return Some(Self::Pick(round));
        }

        if moment == Moment::End {
            // There is nothing to ask if no path was found, or if the start is the goal.
            return (view.path()?.nodes.len() > 1).then_some(Self::Path);
        }

        let current = view.current()?;
        let latest_neighbor = view.neighbors().pop()?;
        Some(Self::Neighbor { current, neighbor: latest_neighbor })
    }
}

/// The wording of a question about a neighbor.
pub fn neighbor_question(
    lang: Lang,
    view: &View,
    current: ScoredNode,
    neighbor: NodeNeighbor,
) -> String {
    let problem = view.problem();
    let from = node_name(problem, current.id);
    let to = node_name(problem, neighbor.id);
    let direction = || {
        problem
            .edge_directions()
            .map_or(String::new(), |order| lang.direction_name(order[neighbor.edge_index]))
    };

    let question = match problem.kind() {
        ProblemKind::Grid => lang.ask_grid_neighbor(&from, &to, &direction()),
        ProblemKind::Graph => lang.ask_graph_neighbor(&from, &to),
        ProblemKind::Puzzle => lang.ask_puzzle_neighbor(&from, &to, &direction()),
    };
    match view.bound() {
        // Only the picture of the tree shows a depth.
        Some(Bound::Depth(_)) => {
            let depth = lang.is_at_depth(&from, view.ancestors(current.id).count());
            lang.join_sentences(&[question, depth])
        }
        Some(Bound::F(_)) | None => question,
    }
}

/// The nodes of the path that the search found, from the start to the goal.
pub fn found_path(timeline: &Timeline) -> &[NodeId] {
    timeline.view(Moment::End).path().map_or(&[], |path| &path.nodes)
}

/// Gives the parent of each node on the path, mixed in with those of the nodes closed last.
pub fn list_parents(lang: Lang, timeline: &Timeline) -> String {
    const MAX_CLOSED_NODES: usize = 20;
    let problem = timeline.problem();
    let view = timeline.view(Moment::End);
    let mut nodes: BTreeSet<NodeId> = view.closed_list().take(MAX_CLOSED_NODES).collect();
    nodes.extend(found_path(timeline));

    let mut pairs = Vec::new();
    for node in nodes {
        if let Some(parent) = view.parent(node) {
            pairs
                .push(lang.node_and_parent(&node_name(problem, node), &node_name(problem, parent)));
        }
    }
    pairs.join(lang.choose(", ", "，"))
}
