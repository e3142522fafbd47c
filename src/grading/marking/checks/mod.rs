//! Holding all that an answer says against the search that its own picks make.

mod details;
mod lists;
mod picks;
mod result;
mod tree_entries;

use crate::grading::answer::model::{Answer, ListRole, NodeList, Unclear};
use crate::grading::marking::mark::{AnswerPosition, Finding, Findings, Mark};
use crate::grading::marking::messages::AnswerPart;
use crate::grading::marking::task::MarkingTask;
use crate::search::{Moment, Phase, Round};
use details::Details;
use lists::Lists;
use picks::Replay;

impl MarkingTask {
    /// Notes what is wrong. In a tree, the answer is left naming entries.
    pub(super) fn examine(&self, answer: &mut Answer, findings: &mut Findings) -> Replay {
        let replay = self.replay(&answer.wanted());
        if self.rules.is_tree() {
            tree_entries::resolve(answer, &replay.timeline, replay.right_picks);
        }
        let (timeline, right) = (&replay.timeline, Round(replay.right_picks as u32));
        let lists = Lists::new(timeline, right.min(timeline.rounds()));
        let mut details = Details::new(timeline.problem(), &lists.open_counts);
        findings.checked.insert(AnswerPart::Picks);
        if !self.rules.takes_any_pick {
            self.check_picks(answer, &replay, findings);
        }
        // What follows a wrong pick is about another search.
        for (round, pick) in right.so_far().zip(&answer.picks) {
            if let Some(cell) = timeline.view(Moment::In(round, Phase::Pick)).score(pick.id) {
                details.check(
                    pick,
                    cell,
                    (ListRole::Pick, AnswerPosition::In(round)),
                    false,
                    findings,
                );
            }
        }
        let written: Vec<&NodeList> =
            answer.lists.iter().filter(|list| list.round <= replay.right_picks).collect();
        lists.check(&written, &mut details, findings);
        if replay.is_complete {
            result::check(answer, timeline, &mut details, findings);
        }
        details.finish(findings);
        replay
    }

    /// Where a line is in doubt, it also returns the round of that line.
    pub fn mark(&self, answer: &Answer) -> Result<Mark, (Unclear, Round)> {
        let mut findings = Findings::default();
        let last = self.examine(&mut answer.clone(), &mut findings).timeline.rounds().max(Round(1));
        let Findings { checked, first: Some((place, finding)), .. } = findings else {
            return Ok(Mark::Right(findings.checked));
        };
        let round = if let AnswerPosition::In(round) = place { round } else { last };
        match finding {
            Finding::Doubt(line) => Err((Unclear { line }, round)),
            Finding::Wrong(reason) => Ok(Mark::Wrong {
                round,
                is_in_result: place == AnswerPosition::Result,
                reason,
                checked,
            }),
        }
    }

    /// Whether all of an answer is right for this task.
    pub fn accepts(&self, answer: &Answer) -> bool {
        self.replay(&answer.wanted()).is_complete
            && self.mark(answer).is_ok_and(|mark| mark.is_right())
    }
}
