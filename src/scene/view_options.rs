//! What the teacher has put over a search.

use crate::graph::NodeId;
use crate::search::{Distances, HeuristicCheck, Moment, Timeline, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Heuristic,
    ClosingOrder,
}

/// A step that is held back as a question.
#[derive(Clone, Copy)]
pub struct HiddenStep {
    pub hidden: Moment,
    /// Whether a step is one neighbor, and not a whole expansion.
    pub is_fine: bool,
}

#[derive(Clone, Copy, Default)]
pub struct ViewOptions<'a> {
    pub hidden_step: Option<HiddenStep>,
    pub overlay: Option<Overlay>,
    pub distances: Option<&'a Distances>,
    /// Once it is done.
    pub heuristic_check: Option<&'a HeuristicCheck>,
    /// Whether a result shows its path and a shorter one, in place of the search.
    pub shows_shorter: bool,
    pub inspected: Option<NodeId>,
    /// What a student picked in place of this round's pick.
    pub wrong: Option<NodeId>,
}

impl ViewOptions<'_> {
    /// The search at a moment, or just before it if that is veiled.
    pub fn view<'t>(&self, timeline: &'t Timeline, wanted: Moment) -> View<'t> {
        let moment = timeline.nearest(wanted);
        let veil = self.hidden_step.filter(|veil| veil.hidden == moment);
        timeline.view(veil.map_or(moment, |veil| timeline.before(moment, veil.is_fine)))
    }
}
