//! Checks everything that an answer says against the replay of its own picks, and gives the mark.
//!
//! Each file checks one part of an answer, and adds what it finds to a shared `Findings`. The
//! earliest finding becomes the mark.

mod details;
mod lists;
mod picks;
mod result;
mod tree_entries;

use std::borrow::Cow;

use details::{DetailChecker, MentionContext};
use lists::ListChecker;

use super::findings::{AnswerPosition, Finding, Findings};
use super::layout::Layout;
use super::mark::{AnswerPart, Mark};
use super::replay::Replay;
use super::task::MarkingTask;
use crate::grading::answer::model::{Answer, ListRole, NodeList};
use crate::search::{Moment, Phase, Round, Rules};

/// A line that disagrees with the search but may have been misread, so that no mark can be given.
pub struct AmbiguousLine {
    pub line: usize,
    pub round: Round,
}

impl MarkingTask {
    /// Marks an answer as right or wrong, unless its first finding is an ambiguity.
    pub fn mark(&self, answer: &Answer) -> Result<Mark, AmbiguousLine> {
        let mut findings = Findings::default();
        let replay = self.run_checks(&mut Cow::Borrowed(answer), &mut findings);
        let Some((position, finding)) = findings.first else {
            return Ok(Mark::Right(findings.checked));
        };

        let round = match position {
            AnswerPosition::In(round) => round,
            AnswerPosition::Result => replay.timeline.rounds().max(Round(1)),
        };
        match finding {
            Finding::Ambiguity { line } => Err(AmbiguousLine { line, round }),
            Finding::Error(reason) => Ok(Mark::Wrong {
                round,
                is_in_result: position == AnswerPosition::Result,
                reason,
                checked: findings.checked,
            }),
        }
    }

    /// Whether all of an answer is right for this task.
    pub fn accepts(&self, answer: &Answer) -> bool {
        // The replay alone rejects most answers, and is cheaper than the full check.
        self.replay(&answer.pick_refs()).is_complete
            && self.mark(answer).is_ok_and(|mark| mark.is_right())
    }

    /// How an answer is laid out, judging by all of its rounds, even those after a wrong pick.
    pub fn layout_of(&self, answer: &Answer) -> Layout {
        let rules = Rules { takes_any_pick: true, ..self.rules.clone() };
        let mut findings = Findings::default();
        Self { rules, strict_ties: false, ..self.clone() }
            .run_checks(&mut Cow::Borrowed(answer), &mut findings);
        findings.layout
    }

    /// Replays the picks and runs every check. In tree search this also changes the answer, so that
    /// it names entries of the search tree in place of nodes of the graph.
    pub(super) fn run_checks(&self, answer: &mut Cow<Answer>, findings: &mut Findings) -> Replay {
        let replay = self.replay(&answer.pick_refs());
        let timeline = &replay.timeline;
        if self.rules.is_tree() {
            tree_entries::resolve(answer.to_mut(), timeline, replay.right_picks);
        }

        findings.checked.insert(AnswerPart::Picks);
        if !self.rules.takes_any_pick {
            picks::check(self, answer, &replay, findings);
        }

        // What follows a wrong pick describes a different search, so it is not checked.
        let last_right_round = Round(replay.right_picks as u32);
        let lists = ListChecker::new(timeline, last_right_round.min(timeline.rounds()));
        let mut details = DetailChecker::new(timeline.problem(), &lists.open_counts);
        for (round, pick) in last_right_round.rounds_through().zip(&answer.picks) {
            if let Some(node) = timeline.view(Moment::In(round, Phase::Pick)).scored_node(pick.id) {
                let position = AnswerPosition::In(round);
                let context = MentionContext { role: ListRole::Pick, position, is_guess: false };
                details.check(pick, node, context, findings);
            }
        }

        let written_lists: Vec<&NodeList> =
            answer.lists.iter().filter(|list| list.round <= replay.right_picks).collect();
        lists.check(&written_lists, &mut details, findings);
        if replay.is_complete {
            result::check(answer, timeline, &mut details, findings);
        }
        details.check_unlabeled_numbers(findings);
        replay
    }
}
