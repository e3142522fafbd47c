//! Somebody's own search on show, at the round where it went wrong.

use crate::graph::NodeId;
use crate::mapfile::Bilingual;
use crate::search::{Moment, NodeRef, Phase, Round, View};

pub struct Review {
    /// There is none for a right answer, or for a fault in the result.
    pub wrong: Option<(Round, Phase)>,
    pub told: Bilingual,
    pub advice: Bilingual,
    /// All of them, right or wrong.
    pub picks: Vec<NodeRef>,
}

impl Review {
    pub fn moment(&self) -> Moment {
        self.wrong.map_or(Moment::End, |(round, phase)| Moment::In(round, phase))
    }

    /// The picks up to the wrong round, which the search follows for as long as they are right.
    pub fn picks_so_far(&self) -> &[NodeRef] {
        &self.picks[..self
            .wrong
            .map_or(self.picks.len(), |(round, _)| self.picks.len().min(round.0 as usize))]
    }

    /// What was picked in the wrong round, if the search picks something else.
    pub fn wrong_pick(&self, view: &View) -> Option<NodeId> {
        let (round, _) = self.wrong?;
        let &wanted = self.picks.get(round.0 as usize - 1)?;
        let named = view.problem().find(wanted);
        let best = named
            .iter()
            .copied()
            .min_by_key(|&id| (view.priority(id).is_none(), view.priority(id)));
        best.filter(|_| view.current().is_some_and(|current| !named.contains(&current.id)))
    }
}
