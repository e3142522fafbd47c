//! Works out where a move through the search leads: a step, a round, a node's pick, or another
//! choice among tied nodes.
//!
//! The searches come in as `Timeline`s, and a `Moment` or an `Effect` comes out. Nothing is undone
//! in order to step back, because any moment can be viewed from the search's record.

use super::action::StepDirection;
use super::effect::Effect;
use crate::graph::NodeId;
use crate::search::{Moment, NodeRef, Phase, Round, Timeline};
use crate::text::{Lang, node_name};

/// The searches on screen, and the user's place in them.
#[derive(Clone, Copy)]
pub struct Navigator<'a> {
    /// The main search, and then the one that it is compared with, if any.
    pub sides: &'a [Timeline],
    pub target_moment: Moment,
    /// Whether an expansion takes one neighbor a step.
    pub by_neighbor: bool,
}

impl<'a> Navigator<'a> {
    /// The search with the most steps, which decides how far stepping can go. One that is still
    /// running counts as the longest, and the main search wins a tie.
    pub fn longest_search(self) -> Option<&'a Timeline> {
        // The sides are reversed because `max_by_key` returns the last of equal elements.
        self.sides.iter().rev().max_by_key(|timeline| {
            let is_running = !timeline.is_done();
            let last_step = timeline.before(Moment::End, false);
            (is_running, last_step)
        })
    }

    /// The moment on screen: the target moment, or the nearest one that the search has.
    pub fn moment(self) -> Moment {
        match self.longest_search() {
            Some(timeline) => timeline.nearest(self.target_moment),
            None => Moment::Start,
        }
    }

    /// The next or previous step. With two searches, it is the nearest step that either has.
    pub fn step(self, direction: StepDirection) -> Moment {
        let now = self.moment();
        let sides = self.sides.iter();
        let next = match direction {
            StepDirection::Forward => sides.map(|side| side.after(now, self.by_neighbor)).min(),
            StepDirection::Back => sides.map(|side| side.before(now, self.by_neighbor)).max(),
        };
        next.unwrap_or(now)
    }

    /// The nearest end of a round in this direction. After the last round comes the result.
    pub fn round_end(self, direction: StepDirection) -> Moment {
        let Some(leader) = self.longest_search() else {
            return Moment::Start;
        };
        let now = self.moment();
        let round = leader.round_of(now);
        let end_of_round = leader.nearest(Moment::end_of(round));

        match direction {
            StepDirection::Forward if now < end_of_round => end_of_round,
            StepDirection::Forward if leader.after(now, false) == Moment::End => Moment::End,
            StepDirection::Forward => Moment::end_of(round.next()),
            StepDirection::Back if now > end_of_round => end_of_round,
            StepDirection::Back => Moment::end_of(round.previous()),
        }
    }

    /// Jumps to the next iteration of the first search that has iterations.
    pub fn next_iteration(self) -> Effect {
        let Some(timeline) = self.sides.iter().find(|side| side.problem().has_rising_bound())
        else {
            return Effect::note(Lang::has_no_iterations);
        };
        let next = timeline.view(self.moment()).iteration + 1;
        Effect::Jump(match timeline.problem().first_round_of(next) {
            Some(round) => Moment::In(round, Phase::Pick),
            None if timeline.ending().is_some() => Moment::End,
            // The search is still running, and this is as far as it has come.
            None => Moment::end_of(timeline.rounds()),
        })
    }

    /// Jumps to the round that picks a node, or says why there is none. A reopened node is picked
    /// several times: each call goes to its next pick, and from the last back to the first.
    pub fn jump_to_pick(self, id: NodeId) -> Option<Effect> {
        let timeline = self.sides.first()?;
        let now = self.moment();

        // The rounds come latest first.
        let mut picks: Vec<Moment> =
            timeline.rounds_that_picked(id).map(|round| Moment::In(round, Phase::Pick)).collect();
        picks.reverse();

        let next_pick = picks.iter().find(|&&pick| pick > now).or(picks.first());
        Some(match next_pick {
            Some(&pick) => Effect::Jump(pick),
            None if timeline.is_done() => {
                Effect::note(|lang| lang.never_picked(&node_name(timeline.problem(), id)))
            }
            None => Effect::note(Lang::search_still_running),
        })
    }

    /// The nodes that tie for the current pick. The list is empty in the other phases of a round.
    pub fn ties(self) -> Vec<NodeId> {
        let Some(timeline) = self.sides.first() else {
            return Vec::new();
        };
        let view = timeline.view(self.target_moment);
        if view.moment.phase() == Some(Phase::Pick) { view.ties() } else { Vec::new() }
    }

    /// Makes the search pick the next of the tied nodes, or says that there is no tie.
    pub fn next_tie(self) -> Effect {
        let Some(timeline) = self.sides.first() else {
            return Effect::note(|lang| lang.no_tie_here(Default::default()));
        };
        let ties = self.ties();
        if ties.len() <= 1 {
            return Effect::note(|lang| lang.no_tie_here(timeline.problem().kind()));
        }

        let round = timeline.round_of(self.target_moment);
        let picked = ties.iter().position(|&id| id == timeline.pick(round)).unwrap_or(0);
        let next = StepDirection::Forward.cycle(picked, ties.len());
        Effect::ChooseTie(round, ties[next])
    }

    /// The list of chosen picks that makes the search pick `id` in this round and leaves the
    /// earlier rounds as they are. Returns `None` if the search already picks it.
    pub fn picks_choosing(self, round: Round, id: NodeId) -> Option<Vec<NodeRef>> {
        let timeline = self.sides.first()?;
        if timeline.pick(round) == id {
            return None;
        }
        let ties = timeline.view(Moment::In(round, Phase::Pick)).ties();
        let follows_tie_rule = ties.first() == Some(&id);

        // The list has to reach only as far as the last pick that goes against the tie rule.
        let last_round_to_repeat = if follows_tie_rule {
            let overridden = timeline.overruled_rounds().iter().rfind(|&&earlier| earlier < round);
            overridden.copied().unwrap_or_default()
        } else {
            round.previous()
        };
        let mut picks: Vec<NodeId> =
            last_round_to_repeat.rounds_through().map(|earlier| timeline.pick(earlier)).collect();
        if !follows_tie_rule {
            picks.push(id);
        }
        Some(picks.into_iter().map(|id| timeline.problem().node_ref(id)).collect())
    }
}
