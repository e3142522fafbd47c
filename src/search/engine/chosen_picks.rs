//! Letting a person break the ties.
//!
//! The `picks` rule lists one node for each round, from round 1. The teacher sets it with Tab, and
//! grading sets it to follow a student's trace. A listed node is picked in place of the tie rule's
//! choice if it has the same F. Once an entry is refused, the rest of the list is ignored, because
//! it was written for a search that has now gone another way.
//!
//! Grading can also force the pick of any open node, in order to go on after a wrong pick.

use super::machine::Machine;
use crate::graph::NodeId;
use crate::search::node_record::NodeStatus;
use crate::search::results::NodeRef;
use crate::search::space::store::NodeStore;
use crate::search::space::traits::SearchableSpace;

impl<S: SearchableSpace> Machine<S> {
    /// The node chosen for the next round, if there is one and it is allowed. `lowest` is the tie
    /// rule's choice. This records whether the choice was refused or overruled the tie rule.
    #[inline]
    pub(super) fn take_chosen_pick(&mut self, lowest: NodeId) -> Option<NodeId> {
        let chosen = self.allowed_pick(self.requested_pick()?, lowest);
        let round = self.record.rounds().next();
        match chosen {
            None => self.record.refused_round = Some(round),
            Some(id) if id != lowest => self.record.overruled_rounds.push(round),
            Some(_) => {}
        }
        chosen
    }

    /// The entry of `picks` for the next round.
    #[inline]
    fn requested_pick(&self) -> Option<NodeRef> {
        let requested = *self.problem.picks.get(self.record.rounds().0 as usize)?;
        if self.record.refused_round.is_some() { None } else { Some(requested) }
    }

    /// The open node with the requested name, if it may be picked in place of `lowest`.
    fn allowed_pick(&self, requested: NodeRef, lowest: NodeId) -> Option<NodeId> {
        let f_of = |id| self.problem.f(self.nodes.get(id).g, self.problem.space.h(id));
        let is_open = |&id: &NodeId| self.nodes.get(id).status == NodeStatus::Open;

        // In tree search several open nodes can have one name. The tie rule's own choice is
        // preferred, and then the lowest F.
        let named = self.problem.find(requested);
        let best =
            named.iter().copied().filter(is_open).min_by_key(|&id| (id != lowest, f_of(id)))?;

        let is_tied = self.problem.algorithm().picks_by_f() && f_of(best) == f_of(lowest);
        let is_allowed = best == lowest || is_tied || self.problem.rules().takes_any_pick;
        is_allowed.then_some(best)
    }
}
