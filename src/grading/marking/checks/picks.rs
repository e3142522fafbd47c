//! The picks, which are checked by running the search with them.

use crate::grading::answer::model::{Answer, Mention};
use crate::grading::marking::coordinates::{COORDINATE_MISTAKES, intended_cell};
use crate::grading::marking::mark::{AnswerPosition, Findings};
use crate::grading::marking::task::MarkingTask;
use crate::grading::misconception::Misconception;
use crate::graph::NodeId;
use crate::search::{Moment, NodeEnding, NodeRef, Phase, Round, Stop, Timeline};
use crate::text::{Lang, name};

/// The search as a student did it.
pub struct Replay {
    /// It runs one round past the picks, and no further.
    pub timeline: Timeline,
    /// How many picks are right before the first that is not.
    pub right_picks: usize,
    /// Whether all of them are, and the search ends with them.
    pub is_complete: bool,
}

impl Replay {
    /// Unless it is whole.
    pub fn wrong_round(&self) -> Round {
        Round(self.right_picks as u32 + 1)
    }
}

impl MarkingTask {
    pub fn replay(&self, picks: &[NodeRef]) -> Replay {
        let mut timeline = self.run(picks);
        // On a graph, many leave the goal out of the order. Any tied one may be meant.
        let view = timeline.view(Moment::In(Round(picks.len() as u32 + 1), Phase::Pick));
        let is_next = view.round().0 as usize > picks.len() && view.problem().graph().is_some();
        let ties = if is_next { view.ties() } else { Vec::new() };
        let goal = ties
            .into_iter()
            .filter(|&id| !self.strict_ties || id == timeline.pick(view.round()))
            .find(|&id| view.problem().is_goal(id))
            .map(|id| view.problem().node_ref(id));
        let picks = &[picks, goal.as_slice()].concat();
        if goal.is_some() {
            timeline = self.run(picks);
        }
        let rounds = timeline.rounds().so_far().zip(picks);
        let is = |wanted, id| timeline.problem().find(wanted).contains(&id);
        let mut right = rounds.take_while(|&(round, &pick)| is(pick, timeline.pick(round))).count();
        let is_over = right == timeline.rounds().0 as usize;
        // Under `stop open` the goal is never picked, but many students write it down.
        let is_opened = self.rules.stop() == Stop::Open
            && timeline.ending().and_then(NodeEnding::path).is_some();
        right += usize::from(
            is_over && is_opened && picks.get(right).is_some_and(|&pick| is(pick, timeline.goal())),
        );
        Replay { is_complete: is_over && right == picks.len(), timeline, right_picks: right }
    }

    fn run(&self, picks: &[NodeRef]) -> Timeline {
        let rules = if self.strict_ties {
            self.rules.clone()
        } else {
            self.world.with_picks(&self.rules, picks)
        };
        Timeline::partial(self.search_with(rules), picks.len() as u32 + 1)
    }

    /// Notes the first pick that is wrong, missing or one too many.
    pub fn check_picks(&self, answer: &Answer, replay: &Replay, findings: &mut Findings) {
        if replay.is_complete {
            return;
        }
        let chosen = answer.picks.get(replay.right_picks).map(|pick| pick.id);
        let grid = replay.timeline.problem().grid();
        let habits = grid
            .map(|_| self.other_coordinates(&answer.picks, replay.right_picks))
            .unwrap_or_default();
        findings.fault(
            AnswerPosition::In(replay.wrong_round()),
            self.doubtful_line(answer, replay),
            |lang| {
                let mut sentences = self.explain_wrong_pick(chosen, replay, lang);
                sentences.extend(
                    habits.contains(&Misconception::SwappedXy).then(|| lang.looks_swapped()),
                );
                sentences.extend(
                    habits.contains(&Misconception::CountsFromOne).then(|| lang.looks_from_one()),
                );
                lang.join(&sentences)
            },
        );
    }

    /// What is wrong with the first pick that is, or with its absence.
    pub fn explain_wrong_pick(
        &self,
        chosen: Option<NodeId>,
        replay: &Replay,
        lang: Lang,
    ) -> Vec<String> {
        let (round, last) = (replay.wrong_round(), replay.timeline.rounds());
        let view = replay.timeline.view(Moment::In(round, Phase::Pick));
        let problem = view.problem();
        let named = |id| name(problem, id);
        match (chosen, view.current()) {
            (Some(chosen), _) if round > last => vec![lang.runs_on(last, &named(chosen))],
            (_, None) => Vec::new(),
            (_, Some(right)) => {
                let why = match chosen.map(|chosen| (chosen, view.judge_pick(chosen))) {
                    None => lang.stops_early(),
                    Some((_, Some(mistake))) => lang.mistake(problem, mistake),
                    Some((chosen, None)) => lang.not_the_tie_rule(&named(chosen), &named(right.id)),
                };
                let possible = if self.strict_ties { vec![right.id] } else { view.ties() };
                vec![why, lang.possible_picks(problem, &possible)]
            }
        }
    }

    /// A line that could be read in another way, which would change the first wrong round.
    fn doubtful_line(&self, answer: &Answer, replay: &Replay) -> Option<usize> {
        let (picks, right, problem) =
            (&answer.picks, replay.right_picks, replay.timeline.problem());
        let guessed =
            picks.iter().take(right + 1).rfind(|pick| pick.is_guess).map(|pick| pick.line);
        let right = right.min(picks.len());
        let passed_over = picks[..right].first().and_then(|first| {
            let between = first.line + 1..picks.get(right).map_or(usize::MAX, |pick| pick.line);
            answer.doubts.iter().copied().find(|line| between.contains(line))
        });
        // With several cells on each line, the others may be neighbors or parents.
        let lines = || picks.chunk_by(|a, b| a.line == b.line);
        let crowded = lines().find(|line| line.len() > 1).map(|line| line[0].line);
        let gets_further = |one: fn(&[Mention]) -> Option<&Mention>| {
            self.replay(
                &lines().filter_map(one).map(|pick| problem.node_ref(pick.id)).collect::<Vec<_>>(),
            )
            .right_picks
                > right
        };
        let rival = || crowded.filter(|_| gets_further(<[_]>::first) || gets_further(<[_]>::last));
        guessed.or(passed_over).or_else(rival)
    }

    /// The other way of writing cells with which the picks get clearly further, if there is one.
    fn other_coordinates(&self, picks: &[Mention], right: usize) -> &'static [Misconception] {
        let gets_further = |habits: &&[Misconception]| {
            let reread: Vec<NodeRef> =
                picks.iter().map(|pick| intended_cell(pick.id, habits).into()).collect();
            self.replay(&reread).right_picks >= (right + 3).min(picks.len()).max(right + 1)
        };
        COORDINATE_MISTAKES.into_iter().find(gets_further).unwrap_or_default()
    }
}
