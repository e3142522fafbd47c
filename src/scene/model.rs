//! [`Scene`] combines a search at one moment with the options for showing it.
//!
//! This file applies the options that affect every picture, such as hiding the answer to a quiz
//! question. Other files of this module add the methods for nodes, edges and the search tree.

use std::cell::OnceCell;

use super::display_state::NodeDisplayState;
use super::path_steps::{ComparedPathSteps, PathSteps};
use super::role::NodeRole;
use super::view_options::ViewOptions;
use crate::graph::NodeId;
use crate::search::{Moment, NodePath, Phase, Problem, Timeline, View};

/// One search at one moment, as it should be shown under a set of view options.
pub struct Scene<'a> {
    /// The search at the moment on display, which is one step back if the target moment is hidden.
    pub view: View<'a>,
    pub options: ViewOptions<'a>,
    /// The nodes that the current question asks about.
    asked: Vec<NodeId>,
    /// Whether the question is about what follows a finished round. That round's highlights are
    /// then left out, and every reached node is drawn as simply open or closed.
    is_between_rounds: bool,
    /// Built on first use, while the found path is being compared with a shorter one.
    path_steps: OnceCell<ComparedPathSteps>,
}

impl<'a> Scene<'a> {
    pub fn new(timeline: &'a Timeline, target_moment: Moment, options: ViewOptions<'a>) -> Self {
        let view = options.view(timeline, target_moment);
        let asked = if options.hidden_step.is_some() {
            nodes_revealed_by(timeline.nearest(target_moment), &view)
        } else {
            options.asked.into_iter().collect()
        };
        let is_between_rounds = options
            .hidden_step
            .is_some_and(|step| matches!(step.moment.phase(), None | Some(Phase::Pick)));

        Self { view, options, asked, is_between_rounds, path_steps: OnceCell::new() }
    }

    pub fn problem(&self) -> &'a Problem {
        self.view.problem()
    }

    /// The nodes that the current question asks about. It is empty if there is no question.
    pub fn asked(&self) -> &[NodeId] {
        &self.asked
    }

    /// Whether the question asks for the start node's values, so that no values may be shown.
    pub fn hides_start(&self) -> bool {
        self.options.hidden_step.is_some_and(|step| step.moment == Moment::Start)
    }

    /// A node's role and values, or `None` if the search has not reached it yet.
    pub fn display_state(&self, id: NodeId) -> Option<NodeDisplayState> {
        if self.options.hides_search {
            return None;
        }
        let mut state = NodeDisplayState::of(&self.view, self.representative(id))?;
        if self.is_between_rounds {
            state.role = NodeRole::between_rounds(&self.view, state.node.id);
        }
        Some(state)
    }

    /// The node to draw as this round's pick. There is none between rounds.
    pub fn current(&self) -> Option<NodeId> {
        if self.is_between_rounds {
            return None;
        }
        self.view.current().map(|node| node.id)
    }

    /// The nodes that this step is about: the current one, and then its neighbors that have been
    /// examined or are being asked about.
    pub fn narrated_nodes(&self) -> Vec<NodeId> {
        let Some(current) = self.current() else { return self.asked.clone() };
        let mut nodes = vec![current];
        nodes.extend(self.view.neighbors().iter().map(|neighbor| neighbor.id));
        nodes.extend(&self.asked);
        nodes
    }

    /// The search node whose values are shown at a node of the map.
    ///
    /// The two differ only in a tree search of a graph, which can reach one map node many times.
    pub fn representative(&self, id: NodeId) -> NodeId {
        self.view.representative(id, self.current())
    }

    /// A bit mask of the positions on a puzzle board whose tiles count toward H.
    ///
    /// It is empty while the student is being asked for that H.
    pub fn counted_tiles(&self, id: NodeId) -> u16 {
        if self.options.hides_search || self.hides_start() || self.asked.contains(&id) {
            0
        } else {
            self.problem().counted_tiles(id)
        }
    }

    /// The inspected node's ancestors, from its parent back to the start.
    ///
    /// Pictures draw their highlight on top of all others.
    pub fn inspected_ancestors(&self) -> Vec<NodeId> {
        match self.options.inspected {
            Some(id) => self.view.ancestors(id).collect(),
            None => Vec::new(),
        }
    }

    /// Returns `[found path, shorter path]` while the two are shown instead of the search.
    pub fn compared_paths(&self) -> Option<[&'a NodePath; 2]> {
        if !self.options.shows_shorter_path || self.options.overlay.is_some() {
            return None;
        }
        Some([self.view.path()?, self.view.shorter_path()?])
    }

    /// Returns a node's steps on the found path and on the shorter one, or `None` if the paths
    /// are not being compared.
    pub(super) fn path_steps_at(&self, id: NodeId) -> Option<PathSteps> {
        let [found, shorter] = self.compared_paths()?;
        let steps =
            self.path_steps.get_or_init(|| ComparedPathSteps::new(self.problem(), found, shorter));
        Some(PathSteps { found: steps.on_found_path(id), shorter: steps.on_shorter_path(id) })
    }
}

/// The nodes that get their values, or are examined, in the step from `shown` to `hidden_moment`.
fn nodes_revealed_by(hidden_moment: Moment, shown: &View) -> Vec<NodeId> {
    if hidden_moment == Moment::Start {
        return vec![shown.problem().start()];
    }
    let neighbors = shown.timeline.view(hidden_moment).neighbors();
    let shown_count = shown.neighbors().len();
    neighbors.iter().skip(shown_count).map(|neighbor| neighbor.id).collect()
}
