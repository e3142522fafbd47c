//! Which question the quiz asks at a moment of the search, how it is put, and what its answer is.

use std::collections::BTreeSet;

use crate::graph::NodeId;
use crate::search::{
    Bound, Moment, NodeNeighbor, Phase, Problem, ProblemKind, Round, ScoredNode, Timeline, View,
};
use crate::text::{Lang, Sentence, Symbols, Tone, name_list, node_name};
use crate::tui::app::platform::Platform;

/// A longer path is shortened where it is given as the answer. The picture shows all of it.
const MAX_LISTED_NODES: usize = 10;

/// What the user gives as an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerForm {
    Node,
    /// One number for each field, or else a reason to skip a neighbor.
    Numbers,
    Path,
}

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

    pub fn answer_form(self) -> AnswerForm {
        match self {
            Self::Pick(_) => AnswerForm::Node,
            Self::Bound(_) | Self::Neighbor { .. } => AnswerForm::Numbers,
            Self::Path => AnswerForm::Path,
        }
    }

    /// The label of each field that takes a number.
    pub fn field_labels(self, lang: Lang, problem: &Problem) -> Vec<String> {
        match self {
            Self::Pick(_) | Self::Path => Vec::new(),
            Self::Bound(_) => vec![lang.column_bound()],
            Self::Neighbor { .. } => {
                let symbols = Symbols::of(problem.kind());
                let values = problem.shown_values().list();
                values.iter().map(|&value| symbols.for_value(value).to_owned()).collect()
            }
        }
    }

    /// The question in words, and how to answer it where that needs saying.
    pub fn prompt(self, lang: Lang, view: &View, platform: Platform) -> Vec<Sentence> {
        let kind = view.problem().kind();
        let is_touch = platform.is_touch();
        let (question, how) = match self {
            Self::Pick(round) if is_touch => (lang.ask_pick_by_tap(kind, round), None),
            Self::Pick(round) => (lang.ask_pick(kind, round), None),
            Self::Bound(_) => (lang.ask_for_bound(view), None),
            Self::Neighbor { current, neighbor } => {
                let how = if is_touch { lang.ask_values_by_tap() } else { lang.ask_values() };
                (neighbor_question(lang, view, current, neighbor), Some(how))
            }
            Self::Path => {
                let goal = node_name(view.problem(), view.timeline.goal());
                let how =
                    if is_touch { lang.how_to_tap_path(kind) } else { lang.how_to_give_path(kind) };
                (lang.ask_path(&goal), Some(how))
            }
        };
        let mut sentences = vec![Tone::Current.sentence(question)];
        sentences.extend(how.map(|how| Tone::Heading.sentence(how)));
        sentences
    }

    /// The right answer in words. `view_before` is the search just before the question.
    pub fn answer(self, lang: Lang, view_before: &View) -> String {
        let timeline = view_before.timeline;
        let problem = timeline.problem();
        match self {
            Self::Pick(round) => node_name(problem, timeline.pick(round)),
            Self::Bound(bound) => bound.to_string(),
            Self::Neighbor { current, neighbor } => {
                lang.narrate_neighbor(view_before, current, &neighbor).text
            }
            Self::Path => {
                name_list(problem, found_path(timeline).iter().copied(), MAX_LISTED_NODES)
            }
        }
    }
}

/// The wording of a question about a neighbor.
fn neighbor_question(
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
