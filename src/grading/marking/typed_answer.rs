//! Takes one answer through all of marking: from its text to its mark, its likely misconceptions
//! and its score. The rules for the score itself are in `score.rs`.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::heuristic_claims;
use super::mark::{AnswerPart, Mark};
use super::mistaken_tasks::MistakenTask;
use super::score::{Assessment, MAX_PICKS_BY_HAND, is_short_enough_to_diagnose, score_answer};
use super::task::MarkingTask;
use crate::grading::answer;
use crate::grading::answer::form::AnswerFile;
use crate::grading::answer::model::{Answer, UnclearLine};
use crate::grading::answer::{boards, shorthand};
use crate::grading::misconception::Misconception;
use crate::mapfile::Bilingual;
use crate::puzzle;
use crate::puzzle::Board;
use crate::search::{Instance, NodeRef, ProblemKind, Round, StateId};
use crate::text::in_both_languages;

/// The right search is cut off here when its rounds are counted.
const MAX_NEEDED_ROUNDS: u32 = 100 * MAX_PICKS_BY_HAND as u32;

/// Marks the answers to one task. It caches the work that is the same for all of them.
pub struct Marker {
    pub task: MarkingTask,
    mistaken_tasks: OnceCell<Vec<MistakenTask>>,
    needed_rounds: OnceCell<usize>,
}

/// The result of marking one answer.
pub struct MarkedAnswer {
    /// The answer's file.
    pub path: PathBuf,
    pub student: Option<String>,
    /// The number of the worksheet that it answers.
    pub sheet: Option<u64>,
    pub kind: ProblemKind,
    pub mark: Mark,
    /// The share of the rounds that are right, from `score.rs`. An unreadable answer has none.
    pub score: Option<f64>,
    /// The misconceptions that explain the whole answer, the likeliest first.
    pub misconceptions: Vec<Misconception>,
    /// The student's picks, with which the interactive screen can show their search.
    pub picks: Vec<NodeRef>,
}

impl MarkedAnswer {
    pub fn unreadable(path: &Path, student: Option<String>, reason: Bilingual) -> Self {
        Self {
            path: path.to_owned(),
            student,
            sheet: None,
            kind: ProblemKind::default(),
            mark: Mark::Unreadable(reason),
            score: None,
            misconceptions: Vec::new(),
            picks: Vec::new(),
        }
    }
}

/// Why an answer gets no mark.
enum UnreadableAnswer {
    NoPicks,
    UnclearLine(usize),
}

impl From<UnclearLine> for UnreadableAnswer {
    fn from(unclear: UnclearLine) -> Self {
        Self::UnclearLine(unclear.line)
    }
}

/// An answer that has been parsed.
struct ParsedAnswer {
    answer: Answer,
    /// The task whose nodes the answer refers to. For a puzzle, it is the graph around `boards`.
    task: MarkingTask,
    /// The boards that a puzzle's answer names. It is empty for other kinds of problem.
    boards: Vec<Board>,
}

impl Marker {
    pub fn new(task: MarkingTask) -> Self {
        Self { task, mistaken_tasks: OnceCell::new(), needed_rounds: OnceCell::new() }
    }

    /// Marks and scores one answer. `text` is the whole file, and `form` has been read from it.
    pub fn mark(&self, path: &Path, text: &str, form: &AnswerFile) -> MarkedAnswer {
        let kind = self.task.rules.kind;
        self.try_mark(path, form).unwrap_or_else(|error| {
            let reason = error.explain(path, text, kind);
            MarkedAnswer { kind, ..MarkedAnswer::unreadable(path, form.student.clone(), reason) }
        })
    }

    fn try_mark(&self, path: &Path, form: &AnswerFile) -> Result<MarkedAnswer, UnreadableAnswer> {
        let parsed = self.parse(&form.trace)?;
        let (trace_mark, misconceptions) = self.mark_trace(&parsed)?;
        let first_wrong_round = trace_mark.first_wrong_round();

        let last_round = Round(parsed.answer.picks.len() as u32);
        let mark = heuristic_claims::add_to_mark(trace_mark, &self.task, form, last_round)?;

        let assessment = Assessment {
            first_wrong_round,
            is_all_right: mark.is_right(),
            likeliest_misconception: misconceptions.first().copied(),
        };
        let score =
            score_answer(&parsed.task, &parsed.answer, &assessment, || self.needed_rounds());

        Ok(MarkedAnswer {
            path: path.to_owned(),
            student: form.student.clone(),
            sheet: None,
            kind: self.task.rules.kind,
            mark,
            score: Some(score),
            misconceptions,
            picks: self.picks_for_review(&parsed),
        })
    }

    fn parse(&self, trace: &str) -> Result<ParsedAnswer, UnreadableAnswer> {
        let trace = shorthand::expand(trace, &self.task.instance);
        let (trace, boards) = match self.task.instance {
            Instance::Grid(_) | Instance::Graph(_) => (trace, Vec::new()),
            Instance::Puzzle(puzzle) => boards::normalize(&trace, puzzle),
        };

        let task = self.task.for_boards(&boards);
        let answer = answer::parse(&trace, task.search().problem())?;
        if answer.picks.is_empty() {
            return Err(UnreadableAnswer::NoPicks);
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
    fn picks_for_review(&self, parsed: &ParsedAnswer) -> Vec<NodeRef> {
        let as_board = |pick: NodeRef| {
            let name = parsed.task.instance.name(NodeRef { occurrence: None, ..pick });
            match puzzle::parse(&name) {
                Ok((_, board)) => NodeRef { state: StateId(board.0), ..pick },
                Err(_) => pick,
            }
        };
        let picks = parsed.answer.pick_refs().into_iter().take(MAX_PICKS_BY_HAND);
        match self.task.rules.kind {
            ProblemKind::Grid | ProblemKind::Graph => picks.collect(),
            ProblemKind::Puzzle => picks.map(as_board).collect(),
        }
    }
}

impl UnreadableAnswer {
    /// The reason for the report. `text` is the whole file, from which an unclear line is quoted.
    fn explain(&self, path: &Path, text: &str, kind: ProblemKind) -> Bilingual {
        match *self {
            Self::NoPicks => in_both_languages(|lang| {
                lang.no_picks_in(&lang.file_name(path), example_picks(kind))
            }),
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
