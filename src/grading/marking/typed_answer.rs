//! Takes an answer that was typed in a free style from its text to its mark, its likely
//! misconceptions, and the score that it gets when no worksheet says what was asked.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::Path;

use super::heuristic_claims;
use super::mark::{AnswerPart, Mark};
use super::mistaken_tasks::MistakenTask;
use super::score::{Assessment, MAX_PICKS_BY_HAND, is_short_enough_to_diagnose, score_answer};
use super::task::MarkingTask;
use crate::grading::answer;
use crate::grading::answer::form::AnswerFile;
use crate::grading::answer::model::{Answer, ParseError, UnclearLine};
use crate::grading::answer::{boards, shorthand};
use crate::grading::misconception::Misconception;
use crate::mapfile::Bilingual;
use crate::puzzle::Board;
use crate::search::{Instance, NodeRef, ProblemKind, Round};
use crate::text::in_both_languages;

/// The right search is cut off here when its rounds are counted.
const MAX_NEEDED_ROUNDS: u32 = 100 * MAX_PICKS_BY_HAND as u32;

/// Marks the typed answers to one task. It caches the work that is the same for all of them.
pub struct TypedMarker {
    task: MarkingTask,
    /// Whether round 1 was printed on a sheet, so that an answer may begin with round 2.
    is_first_round_given: bool,
    mistaken_tasks: OnceCell<Vec<MistakenTask>>,
    needed_rounds: OnceCell<usize>,
}

/// A typed answer that could be read.
pub struct TypedAnswer {
    pub parsed: ParsedAnswer,
    pub mark: Mark,
    /// The first wrong round of the trace, whatever the answer claims about H.
    first_wrong_round: Option<u32>,
    pub misconceptions: Vec<Misconception>,
}

/// Why an answer gets no mark.
pub enum UnreadableAnswer {
    NoPicks,
    UnclearLine(usize),
    TooLong,
}

impl From<ParseError> for UnreadableAnswer {
    fn from(error: ParseError) -> Self {
        match error {
            ParseError::Unclear(unclear) => unclear.into(),
            ParseError::TooLong => Self::TooLong,
        }
    }
}

impl From<UnclearLine> for UnreadableAnswer {
    fn from(unclear: UnclearLine) -> Self {
        Self::UnclearLine(unclear.line)
    }
}

/// An answer that has been parsed.
pub struct ParsedAnswer {
    pub answer: Answer,
    /// The task whose nodes the answer refers to. For a puzzle, it is the graph around `boards`.
    pub task: MarkingTask,
    /// The boards that a puzzle's answer names. It is empty for other kinds of problem.
    boards: Vec<Board>,
}

impl TypedMarker {
    pub fn new(task: MarkingTask, is_first_round_given: bool) -> Self {
        Self {
            task,
            is_first_round_given,
            mistaken_tasks: OnceCell::new(),
            needed_rounds: OnceCell::new(),
        }
    }

    pub fn mark(&self, file: &AnswerFile) -> Result<TypedAnswer, UnreadableAnswer> {
        let parsed = self.parse(&file.trace)?;
        let (trace_mark, misconceptions) = self.mark_trace(&parsed)?;
        let first_wrong_round = trace_mark.first_wrong_round();

        let last_round = Round(parsed.answer.picks.len() as u32);
        let mark = heuristic_claims::add_to_mark(trace_mark, &self.task, file, last_round)?;
        Ok(TypedAnswer { parsed, mark, first_wrong_round, misconceptions })
    }

    /// The share of the rounds that are right.
    pub fn score(&self, typed: &TypedAnswer) -> f64 {
        let assessment = Assessment {
            first_wrong_round: typed.first_wrong_round,
            is_all_right: typed.mark.is_right(),
            likeliest_misconception: typed.misconceptions.first().copied(),
        };
        score_answer(&typed.parsed.task, &typed.parsed.answer, &assessment, || self.needed_rounds())
    }

    fn parse(&self, trace: &str) -> Result<ParsedAnswer, UnreadableAnswer> {
        let trace = shorthand::expand(trace, &self.task.instance);
        let (trace, boards) = match self.task.instance {
            Instance::Grid(_) | Instance::Graph(_) => (trace, Vec::new()),
            Instance::Puzzle(puzzle) => boards::normalize(&trace, puzzle),
        };

        let task = self.task.for_boards(&boards);
        let search = task.search();
        let mut answer = answer::parse(&trace, search.problem())?;
        if answer.picks.is_empty() {
            return Err(UnreadableAnswer::NoPicks);
        }

        let start = search.problem().map_node(search.problem().start());
        if self.is_first_round_given && answer.picks[0].id != start {
            let from_start = answer.with_first_pick(start);
            if task.replay(&from_start.pick_refs()).right_picks >= 2 {
                answer = from_start;
            }
        }
        Ok(ParsedAnswer { answer, task, boards })
    }

    /// The mark for the trace alone, and the misconceptions that explain it if it is wrong.
    fn mark_trace(
        &self,
        parsed: &ParsedAnswer,
    ) -> Result<(Mark, Vec<Misconception>), UnreadableAnswer> {
        let outcome = parsed.task.mark(&parsed.answer);
        let is_right = outcome.as_ref().is_ok_and(Mark::is_right);
        let misconceptions = if !is_right && is_short_enough_to_diagnose(&parsed.answer) {
            self.diagnose(parsed)
        } else {
            Vec::new()
        };

        let mark = match (outcome, misconceptions.first()) {
            (Ok(mark), _) => mark,
            // A misconception that explains every line shows that no line was misread.
            (Err(ambiguous), Some(&likeliest)) => Mark::Wrong {
                round: ambiguous.round,
                is_in_result: false,
                reason: in_both_languages(|lang| {
                    lang.misconception(likeliest, self.task.rules.kind)
                }),
                checked: BTreeSet::from([AnswerPart::Picks]),
            },
            (Err(ambiguous), None) => return Err(UnreadableAnswer::UnclearLine(ambiguous.line)),
        };
        Ok((mark, misconceptions))
    }

    fn diagnose(&self, parsed: &ParsedAnswer) -> Vec<Misconception> {
        let mistaken_tasks = self.mistaken_tasks.get_or_init(|| self.task.mistaken_tasks());
        let candidates = mistaken_tasks.iter().map(|mistaken| MistakenTask {
            misconception: mistaken.misconception,
            task: mistaken.task.for_boards(&parsed.boards),
        });
        parsed.task.diagnose(&parsed.answer, candidates)
    }

    /// How many rounds the right search takes under its tie rule.
    fn needed_rounds(&self) -> usize {
        *self.needed_rounds.get_or_init(|| {
            let mut search = self.task.search();
            search.run_for(MAX_NEEDED_ROUNDS);
            search.rounds().0 as usize
        })
    }

    /// The answer's picks as states of the original problem. A puzzle was marked as a graph, so its
    /// picks are converted back to boards.
    pub fn picks(&self, parsed: &ParsedAnswer) -> Vec<NodeRef> {
        let picks = parsed.answer.picks.iter().take(MAX_PICKS_BY_HAND);
        let state = |id| parsed.task.state_of(&self.task.instance, id);
        picks.map(|pick| NodeRef { state: state(pick.id), occurrence: pick.occurrence }).collect()
    }
}

impl UnreadableAnswer {
    /// The reason for the report. `text` is the whole file, from which an unclear line is quoted.
    pub fn explain(&self, path: &Path, text: &str, kind: ProblemKind) -> Bilingual {
        match *self {
            Self::NoPicks => in_both_languages(|lang| {
                lang.no_picks_in(&lang.file_name(path), example_picks(kind))
            }),
            Self::TooLong => in_both_languages(|lang| lang.answer_too_long(&lang.file_name(path))),
            Self::UnclearLine(line) => {
                let quoted = text.lines().take(line).last().unwrap_or_default().trim();
                in_both_languages(|lang| {
                    lang.unclear_line(&lang.file_name(path), line, quoted, kind)
                })
            }
        }
    }
}

fn example_picks(kind: ProblemKind) -> &'static str {
    match kind {
        ProblemKind::Grid => "(1,2) (2,2)",
        ProblemKind::Graph => "S, A, C",
        ProblemKind::Puzzle => "283164705, 283104765",
    }
}
