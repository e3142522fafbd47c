//! A review replays a student's answer, and stops at the round where it went wrong.
//!
//! The `check` and `judge` commands build one from a marked answer, and open the app on it.

use crate::graph::NodeId;
use crate::mapfile::Bilingual;
use crate::search::{Moment, NodeRef, Phase, Round, View};

/// A marked answer, with what to say about it.
pub struct Review {
    /// The round and phase of the first mistake. It is `None` if the answer is right, or if only
    /// its final result is wrong.
    pub first_mistake: Option<(Round, Phase)>,
    /// The verdict, with its reason.
    pub verdict: Bilingual,
    /// A hint about the likely cause. It may be empty.
    pub advice: Bilingual,
    /// The student's pick in each round, right or wrong.
    pub picks: Vec<NodeRef>,
}

impl Review {
    /// The moment to show: the mistake, or else the result.
    pub fn moment(&self) -> Moment {
        match self.first_mistake {
            Some((round, phase)) => Moment::In(round, phase),
            None => Moment::End,
        }
    }

    /// The picks up to and including the wrong round. The search follows them while they are valid.
    pub fn picks_so_far(&self) -> &[NodeRef] {
        match self.first_mistake {
            Some((Round(round), _)) => &self.picks[..self.picks.len().min(round as usize)],
            None => &self.picks,
        }
    }

    /// The node that the student picked in the wrong round, if the search picks a different one.
    pub fn wrong_pick(&self, view: &View) -> Option<NodeId> {
        let (Round(round), _) = self.first_mistake?;
        let &node_ref = self.picks.get(round as usize - 1)?;

        // In a tree search, one name can refer to several nodes.
        let candidates = view.problem().find(node_ref);
        if candidates.contains(&view.current()?.id) {
            return None;
        }

        // Prefer an open node, and among those the one that would be picked first.
        candidates.iter().copied().min_by_key(|&node| {
            let priority = view.priority(node);
            (priority.is_none(), priority)
        })
    }
}
