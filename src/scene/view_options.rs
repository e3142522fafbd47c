//! The settings that change how a search is shown, without changing the search itself.

use crate::graph::NodeId;
use crate::search::{Distances, HeuristicCheck, Moment, Timeline, View};

/// A value that is shown on the nodes in place of their F, G and H.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    /// Each node's H, compared with its true distance to the goal.
    Heuristic,
    /// The round in which each node was closed.
    ClosingOrder,
}

/// A step whose result is hidden, because the student is being asked to predict it.
#[derive(Clone, Copy)]
pub struct HiddenStep {
    /// The moment that the step leads to.
    pub moment: Moment,
    /// Whether a step covers one neighbor rather than a whole expansion.
    pub by_neighbor: bool,
}

/// What to add to the picture of a search, or hide from it. The default is the plain search.
#[derive(Clone, Copy, Default)]
pub struct ViewOptions<'a> {
    pub hidden_step: Option<HiddenStep>,
    /// Whether to show the problem alone, as an exam paper does.
    pub hides_search: bool,
    /// The node that a question about the problem alone refers to.
    pub asked: Option<NodeId>,
    pub overlay: Option<Overlay>,
    /// Each node's true distance to the goal, which the heuristic overlay compares with H.
    pub distances: Option<&'a Distances>,
    /// The check for an admissible and consistent heuristic. It is `None` until it has finished.
    pub heuristic_check: Option<&'a HeuristicCheck>,
    /// Whether a search that missed a shorter path ends by showing both paths instead of its nodes.
    pub shows_shorter_path: bool,
    /// The node whose path back to the start is highlighted.
    pub inspected: Option<NodeId>,
    /// The node that a student picked instead of this round's correct pick.
    pub wrong_pick: Option<NodeId>,
}

impl ViewOptions<'_> {
    /// Returns the search at `target_moment`, or one step earlier if that moment is hidden.
    pub fn view<'t>(&self, timeline: &'t Timeline, target_moment: Moment) -> View<'t> {
        let moment = timeline.nearest(target_moment);
        let shown_moment = match self.hidden_step {
            Some(step) if step.moment == moment => timeline.before(moment, step.by_neighbor),
            _ => moment,
        };
        timeline.view(shown_moment)
    }
}
