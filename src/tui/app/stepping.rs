//! Moving through the search: by steps, by rounds, and by taking another tie.

use super::action::StepDirection;
use super::effect::Effect;
use crate::graph::NodeId;
use crate::search::{Moment, NodeRef, Phase, Round, Timeline};
use crate::text::{Lang, name};

/// The searches on show, and where in them the teacher is.
#[derive(Clone, Copy)]
pub struct Navigator<'a> {
    pub sides: &'a [Timeline],
    pub wanted: Moment,
    /// Whether an expansion takes one neighbor a step.
    pub is_fine: bool,
}

impl<'a> Navigator<'a> {
    /// The side that has the most to show. Stepping follows it, and the other keeps up.
    pub fn leader(self) -> Option<&'a Timeline> {
        self.sides
            .iter()
            .rev()
            .max_by_key(|timeline| (!timeline.is_done(), timeline.before(Moment::End, false)))
    }

    /// The moment on show.
    pub fn moment(self) -> Moment {
        self.leader().map_or(Moment::Start, |timeline| timeline.nearest(self.wanted))
    }

    /// The nearest moment that either side has.
    pub fn step(self, way: StepDirection) -> Moment {
        let (now, fine, sides) = (self.moment(), self.is_fine, self.sides.iter());
        let next = match way {
            StepDirection::Forward => sides.map(|timeline| timeline.after(now, fine)).min(),
            StepDirection::Back => sides.map(|timeline| timeline.before(now, fine)).max(),
        };
        next.unwrap_or(now)
    }

    pub fn round_end(self, way: StepDirection) -> Moment {
        let (Some(leader), now) = (self.leader(), self.moment()) else { return Moment::Start };
        let round = leader.round_of(now);
        let this_end = leader.nearest(Moment::end_of(round));
        match way {
            StepDirection::Forward if now < this_end => this_end,
            StepDirection::Forward if leader.after(now, false) == Moment::End => Moment::End,
            StepDirection::Forward => Moment::end_of(round.next()),
            StepDirection::Back if now > this_end => this_end,
            StepDirection::Back => Moment::end_of(round.previous()),
        }
    }

    /// A reopened node has several picks, and each press goes to the next.
    pub fn to_pick(self, id: NodeId) -> Option<Effect> {
        let timeline = self.sides.first()?;
        let picks: Vec<Moment> =
            timeline.picks_of(id).map(|round| Moment::In(round, Phase::Pick)).collect();
        Some(match picks.iter().rev().find(|&&pick| pick > self.moment()).or(picks.last()) {
            Some(&pick) => Effect::Jump(pick),
            None if timeline.is_done() => {
                Effect::note(|lang| lang.never_picked(&name(timeline.problem(), id)))
            }
            None => Effect::note(Lang::still_working),
        })
    }

    /// The nodes that tie at this moment, if it is a pick.
    pub fn ties(self) -> Vec<NodeId> {
        let view = self.sides.first().map(|timeline| timeline.view(self.wanted));
        view.filter(|view| view.moment.phase() == Some(Phase::Pick))
            .map(|view| view.ties())
            .unwrap_or_default()
    }

    pub fn next_tie(self) -> Effect {
        let ties = self.ties();
        let Some(timeline) = self.sides.first().filter(|_| ties.len() > 1) else {
            let domain = self.sides.first().map(|main| main.problem().kind()).unwrap_or_default();
            return Effect::note(|lang| lang.no_tie_here(domain));
        };
        let round = timeline.round_of(self.wanted);
        let index = ties.iter().position(|&id| id == timeline.pick(round)).unwrap_or(0);
        Effect::Take(round, ties[StepDirection::Forward.cycle(index, ties.len())])
    }

    /// The picks that have the search take `id` in this round, unless it does already.
    pub fn picks_taking(self, round: Round, id: NodeId) -> Option<Vec<NodeRef>> {
        let timeline = self.sides.first().filter(|timeline| timeline.pick(round) != id)?;
        let is_usual = timeline.view(Moment::In(round, Phase::Pick)).ties().first() == Some(&id);
        // The list need reach only as far as the last choice that goes against the tie rule.
        let earlier = timeline.overruled().iter().rfind(|&&other| other < round).copied();
        let listed = if is_usual { earlier.unwrap_or_default() } else { round.previous() };
        Some(
            listed
                .so_far()
                .map(|round| timeline.pick(round))
                .chain((!is_usual).then_some(id))
                .map(|id| timeline.problem().node_ref(id))
                .collect(),
        )
    }
}
