//! Replays a student's picks: runs the search again, and breaks each tie as the student did.
//!
//! Several traces are right when nodes tie, so an answer cannot be compared with one model answer.
//! It is compared with its own replay instead.

use super::task::MarkingTask;
use crate::graph::NodeId;
use crate::search::{Moment, NodeRef, Phase, ProblemData, Round, SearchEnding, Stop, Timeline};
use crate::text::{Lang, node_name};

const FIRST_PICKS: usize = 10_000;

/// The search as a student did it.
pub struct Replay {
    /// The search, which is run at most one round past the student's picks.
    pub timeline: Timeline,
    /// How many picks are right before the first wrong one.
    pub right_picks: usize,
    /// Whether all of the picks are right, and the search ends with them.
    pub is_complete: bool,
}

impl Replay {
    /// The round whose pick is wrong, missing or extra. It has no meaning in a complete replay.
    pub fn wrong_round(&self) -> Round {
        Round(self.right_picks as u32 + 1)
    }
}

impl MarkingTask {
    /// Runs the search with these picks, and counts how many of them it could follow.
    pub fn replay(&self, written_picks: &[NodeRef]) -> Replay {
        // A search of a long list of picks needs much memory, so it is first tried on the beginning.
        if written_picks.len() > FIRST_PICKS {
            let beginning = self.replay(&written_picks[..FIRST_PICKS]);
            if beginning.right_picks < FIRST_PICKS {
                return beginning;
            }
        }

        let mut picks = written_picks.to_vec();
        let mut timeline = self.run_with_picks(&picks);
        if let Some(goal) = self.omitted_goal(&timeline, picks.len()) {
            picks.push(goal);
            timeline = self.run_with_picks(&picks);
        }

        let refers_to = |pick: NodeRef, id: NodeId| timeline.problem().find(pick).contains(&id);
        let mut right_picks = timeline
            .rounds()
            .rounds_through()
            .zip(&picks)
            .take_while(|&(round, &pick)| refers_to(pick, timeline.pick(round)))
            .count();
        let covers_all_rounds = right_picks == timeline.rounds().0 as usize;

        // Under `stop open` the goal is never picked, but many students write it down.
        let has_opened_goal = self.rules.stop() == Stop::Open
            && timeline.ending().and_then(SearchEnding::path).is_some();
        if covers_all_rounds
            && has_opened_goal
            && picks.get(right_picks).is_some_and(|&pick| refers_to(pick, timeline.goal()))
        {
            right_picks += 1;
        }

        let is_complete = covers_all_rounds && right_picks == picks.len();
        Replay { timeline, right_picks, is_complete }
    }

    fn run_with_picks(&self, picks: &[NodeRef]) -> Timeline {
        let rules = if self.strict_ties {
            self.rules.clone()
        } else {
            self.instance.with_picks(&self.rules, picks)
        };
        Timeline::partial(self.search_with(rules), picks.len() as u32 + 1)
    }

    /// The goal, if it could be the next pick and may be left unwritten. If several goals tie, the
    /// student may mean any of them.
    fn omitted_goal(&self, timeline: &Timeline, pick_count: usize) -> Option<NodeRef> {
        let view = timeline.view(Moment::In(Round(pick_count as u32 + 1), Phase::Pick));
        let has_next_round = view.round().0 as usize > pick_count;
        if !has_next_round || !may_omit_goal(timeline) {
            return None;
        }

        let is_allowed = |id: NodeId| !self.strict_ties || id == timeline.pick(view.round());
        let problem = view.problem();
        let goal = view.ties().into_iter().find(|&id| is_allowed(id) && problem.is_goal(id))?;
        Some(problem.node_ref(goal))
    }

    /// Sentences that say what is wrong in the replay's wrong round. `chosen` is the student's pick
    /// in that round, or `None` if the trace has stopped.
    pub fn explain_wrong_pick(
        &self,
        chosen: Option<NodeId>,
        replay: &Replay,
        lang: Lang,
    ) -> Vec<String> {
        let round = replay.wrong_round();
        let last_round = replay.timeline.rounds();
        let view = replay.timeline.view(Moment::In(round, Phase::Pick));
        let problem = view.problem();
        if let Some(chosen) = chosen
            && round > last_round
        {
            return vec![lang.goes_past_end(last_round, &node_name(problem, chosen))];
        }
        let Some(expected) = view.current() else { return Vec::new() };

        let reason = match chosen {
            None => lang.stops_early(),
            Some(chosen) => match view.check_pick(chosen) {
                Some(wrong_pick) => lang.wrong_pick(problem, wrong_pick),
                None => lang.not_the_tie_rule(
                    &node_name(problem, chosen),
                    &node_name(problem, expected.id),
                ),
            },
        };
        let possible = if self.strict_ties { vec![expected.id] } else { view.ties() };
        vec![reason, lang.possible_picks(problem, &possible)]
    }
}

/// Whether an answer may leave the goal out of its picks, as many students do on a graph.
pub fn may_omit_goal(timeline: &Timeline) -> bool {
    match timeline.problem().data() {
        ProblemData::Graph(_) => true,
        ProblemData::Grid(_) | ProblemData::Puzzle(_) => false,
    }
}
