//! Marking hand traces, by running the search with the student's own picks.

mod details;
mod entries;
mod lists;
mod mark;
pub mod output;
mod picks;
mod puzzle;
mod result;

use std::path::Path;

use super::answer;
use super::answer::model::{Answer, List, Role, Unclear};
use crate::mapfile::opened::FileError;
use crate::mapfile::read::decode::Text;
use crate::report::answer::model::Mention;
use crate::search::{AnySearch, Domain, Moment, Phase, Round, Wanted, World};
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
        let (task, spelled) = self.for_answer(&text);
        let marked = match answer::parse(
            &spelled,
            AnySearch::new(&task.world, task.rules.clone()).problem(),
        ) {
            Ok(answer) if answer.picks.is_empty() => {
                let example = match self.rules.domain {
                    Domain::Grid => "(1,2) (2,2)",
                    Domain::Graph => "S, A, C",
                    Domain::Puzzle => "283164705, 283104765",
                };
                return Mark::Unreadable(both(|lang| {
                    lang.no_picks_in(&lang.file_name(path), example)
                }));
            }
            answer => answer.and_then(|answer| task.mark(answer)),
        };
        marked.unwrap_or_else(|Unclear { line }| {
            let text = text.lines().take(line).last().unwrap_or_default().trim();
            Mark::Unreadable(both(|lang| {
                lang.unclear_line(&lang.file_name(path), line, text, self.rules.domain)
            }))
        })
    }

    /// The task and the text as the reader takes them: a puzzle's as a graph's.
    fn for_answer(&self, text: &str) -> (Self, String) {
        let World::Puzzle(puzzle) = self.world else { return (self.clone(), text.to_owned()) };
        let (text, boards) = answer::boards::respell(text, puzzle);
        let (graph, rules) = puzzle::as_graph(puzzle, &self.rules, &boards);
        (Self { world: World::Graph(graph), rules, ..*self }, text)
    }

    fn mark(&self, mut answer: Answer) -> Result<Mark, Unclear> {
        let picks: Vec<Wanted> = answer.picks.iter().map(Mention::wanted).collect();
        let replay = self.replay(&picks);
        if self.rules.is_tree() {
            entries::resolve(&mut answer, &replay.timeline, replay.right);
        }
        let answer = &answer;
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
