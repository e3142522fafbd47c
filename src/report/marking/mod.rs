//! Marking hand traces, by running the search with the student's own picks.

mod details;
mod lists;
mod mark;
pub mod output;
mod picks;
mod result;

use std::path::Path;

use super::answer;
use super::answer::model::{Answer, List, Role, Unclear};
use crate::graph::NodeId;
use crate::mapfile::opened::FileError;
use crate::mapfile::read::decode::Text;
use crate::search::{AnySearch, Domain, Moment, Phase, Round};
use crate::text::{Part, both};
use details::Details;
use lists::Lists;
use mark::{Finding, Findings, Place};

pub use mark::Mark;
pub use picks::Task;

impl Task {
    /// Marks what was read from the file at `path`.
    pub fn mark_file(&self, path: &Path, read: Result<Text, FileError>) -> Mark {
        let text = match read {
            Ok(file) => file.text,
            Err(error) => return Mark::Unreadable(both(|lang| lang.answer_error(&error))),
        };
        let marked =
            match answer::parse(&text, AnySearch::new(&self.world, self.rules.clone()).problem()) {
                Ok(answer) if answer.picks.is_empty() => {
                    return Mark::Unreadable(both(|lang| {
                        lang.no_picks_in(
                            &lang.file_name(path),
                            if self.rules.domain == Domain::Grid {
                                "(1,2) (2,2)"
                            } else {
                                "S, A, C"
                            },
                        )
                    }));
                }
                answer => answer.and_then(|answer| self.mark(&answer)),
            };
        marked.unwrap_or_else(|Unclear { line }| {
            let text = text.lines().take(line).last().unwrap_or_default().trim();
            Mark::Unreadable(both(|lang| {
                lang.unclear_line(&lang.file_name(path), line, text, self.rules.domain)
            }))
        })
    }

    fn mark(&self, answer: &Answer) -> Result<Mark, Unclear> {
        let picks: Vec<NodeId> = answer.picks.iter().map(|pick| pick.id).collect();
        let replay = self.replay(&picks);
        let (timeline, last) = (&replay.timeline, replay.timeline.rounds());
        let right = Round(replay.right as u32);
        let lists = Lists::new(timeline, right.min(last));
        let (mut findings, mut details) =
            (Findings::default(), Details::new(timeline.problem(), &lists.open_counts));
        findings.checked.insert(Part::Picks);
        self.check_picks(answer, &replay, &mut findings);

        // What follows a wrong pick is about another search.
        for (round, pick) in right.so_far().zip(&answer.picks) {
            if let Some(cell) = timeline.view(Moment::In(round, Phase::Pick)).score(pick.id) {
                details.check(pick, cell, (Role::Pick, Place::In(round)), false, &mut findings);
            }
        }
        let written: Vec<&List> =
            answer.lists.iter().filter(|list| list.round <= replay.right).collect();
        lists.check(&written, &mut details, &mut findings);
        if replay.is_whole {
            result::check(answer, timeline, &mut details, &mut findings);
        }
        details.finish(&mut findings);

        let Findings { checked, first } = findings;
        match first {
            None => Ok(Mark::Right(checked)),
            Some((_, Finding::Doubt(line))) => Err(Unclear { line }),
            Some((place, Finding::Wrong(reason))) => {
                let round = if let Place::In(round) = place { round } else { last.max(Round(1)) };
                Ok(Mark::Wrong { round, is_in_result: place == Place::Result, reason, checked })
            }
        }
    }
}
