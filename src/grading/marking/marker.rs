//! From an answer's text to its mark, its score and its likely mistake.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::checks::AmbiguousLine;
use super::mark::AnswerPart;
use super::mark::Mark;
use super::mistaken_tasks::MistakenTask;
use super::task::MarkingTask;
use crate::grading::answer;
use crate::grading::answer::form::SavedForm;
use crate::grading::answer::model::{Answer, Unclear};
use crate::grading::answer::{boards, shorthand};
use crate::grading::misconception::Misconception;
use crate::mapfile::Bilingual;
use crate::puzzle;
use crate::search::{Distances, HeuristicCheck, Instance, NodeRef, ProblemKind, Round, StateId};
use crate::text::{Lang, in_both_languages};

/// A longer answer was not done by hand. It gets credit only as far as its first wrong round.
const MAX_PICKS: usize = 1000;

/// One task, and what all the answers to it have in common.
pub struct Marker {
    pub task: MarkingTask,
    mistaken: OnceCell<Vec<MistakenTask>>,
    rounds: OnceCell<usize>,
}

pub struct Marked {
    pub path: PathBuf,
    pub student: Option<String>,
    pub sheet: Option<u64>,
    pub domain: ProblemKind,
    pub mark: Mark,
    /// The share of the rounds that are right. An unreadable answer has none.
    pub score: Option<f64>,
    pub likely: Vec<Misconception>,
    pub picks: Vec<NodeRef>,
}

impl Marked {
    pub fn unreadable(path: &Path, student: Option<String>, why: Bilingual) -> Self {
        let (mark, domain) = (Mark::Unreadable(why), ProblemKind::default());
        Self {
            path: path.to_owned(),
            student,
            sheet: None,
            domain,
            mark,
            score: None,
            likely: Vec::new(),
            picks: Vec::new(),
        }
    }
}

impl Marker {
    pub fn new(task: MarkingTask) -> Self {
        Self { task, mistaken: OnceCell::new(), rounds: OnceCell::new() }
    }

    /// `text` is the whole file, and `form` what has been read of it.
    pub fn mark(&self, path: &Path, text: &str, form: &SavedForm) -> Marked {
        let domain = self.task.rules.kind;
        let unreadable =
            |why| Marked { domain, ..Marked::unreadable(path, form.student.clone(), why) };
        let unclear = |Unclear { line }| {
            let text = text.lines().take(line).last().unwrap_or_default().trim();
            unreadable(in_both_languages(|lang| {
                lang.unclear_line(&lang.file_name(path), line, text, domain)
            }))
        };
        let trace = shorthand::spell_out(&form.trace, &self.task.world);
        let (trace, boards) = match self.task.world {
            Instance::Puzzle(puzzle) => boards::respell(&trace, puzzle),
            _ => (trace, Vec::new()),
        };
        let task = self.task.for_boards(&boards);
        let answer = match answer::parse(&trace, task.search().problem()) {
            Ok(answer) if answer.picks.is_empty() => {
                return unreadable(in_both_languages(|lang| {
                    lang.no_picks_in(&lang.file_name(path), example(domain))
                }));
            }
            Ok(answer) => answer,
            Err(line) => return unclear(line),
        };
        let (marked, is_by_hand) = (task.mark(&answer), answer.picks.len() <= MAX_PICKS);
        let mut likely = Vec::new();
        if is_by_hand && !marked.as_ref().is_ok_and(Mark::is_right) {
            let mistaken = self.mistaken.get_or_init(|| self.task.mistaken_tasks()).iter();
            likely = task.diagnose(
                &answer,
                mistaken.map(|mistaken| MistakenTask {
                    misconception: mistaken.misconception,
                    task: mistaken.task.for_boards(&boards),
                }),
            );
        }
        let mark = match (marked, likely.first()) {
            (Ok(mark), _) => mark,
            // A mistake that explains every line shows that the lines were read rightly.
            (Err(AmbiguousLine { round, .. }), Some(&habit)) => Mark::Wrong {
                round,
                is_in_result: false,
                reason: in_both_languages(|lang| lang.misconception(habit, domain)),
                checked: BTreeSet::from([AnswerPart::Picks]),
            },
            (Err(AmbiguousLine { line, .. }), None) => return unclear(Unclear { line }),
        };
        let rounds = answer.picks.len() as f64;
        let score = match mark {
            Mark::Right(_) | Mark::Unreadable(_) => None,
            // However many cells it touches, that is one error.
            _ if matches!(
                likely.first(),
                Some(Misconception::SwappedXy | Misconception::CountsFromOne)
            ) =>
            {
                Some(1.0 - 1.0 / rounds)
            }
            _ if is_by_hand => Some(task.credit(&answer, self.rounds())),
            Mark::Wrong { round, .. } => Some(f64::from(round.0 - 1) / rounds.max(round.0.into())),
        };
        let mark = match self.with_claims(mark, form, Round(answer.picks.len() as u32)) {
            Ok(mark) => mark,
            Err(line) => return unclear(line),
        };
        let score = score.unwrap_or(if mark.is_right() { 1.0 } else { 1.0 - 1.0 / rounds });
        Marked {
            mark,
            score: Some(score),
            likely,
            picks: self.picks(&task, &answer),
            ..unreadable(Bilingual::default())
        }
    }

    /// How many rounds the search takes under its tie rule.
    fn rounds(&self) -> usize {
        *self.rounds.get_or_init(|| {
            let mut search = self.task.search();
            search.run_for(100 * MAX_PICKS as u32);
            search.rounds().0 as usize
        })
    }

    /// Adds what a graph's answer says of H, which counts as a part of the result.
    fn with_claims(&self, mut mark: Mark, form: &SavedForm, last: Round) -> Result<Mark, Unclear> {
        let claims = [AnswerPart::Admissible, AnswerPart::Consistent]
            .into_iter()
            .zip(form.claims)
            .filter_map(|(part, claim)| Some((part, claim?)));
        // Only a graph's sheet asks, so elsewhere an unclear sentence on H is a remark.
        let counts = |claim: Option<bool>| match self.task.rules.kind {
            ProblemKind::Graph => true,
            ProblemKind::Grid => claim.is_some(),
            ProblemKind::Puzzle => false,
        };
        for (part, (line, claim)) in claims.filter(|&(_, (_, claim))| counts(claim)) {
            let (claim, search) = (claim.ok_or(Unclear { line })?, self.task.search());
            let (problem, is_admissible) = (search.problem(), part == AnswerPart::Admissible);
            let audit = HeuristicCheck::finished(problem, &Distances::finished(problem), 1);
            let truth = if is_admissible { audit.is_admissible() } else { audit.is_consistent() };
            let reason = |lang: Lang| {
                let proof = match is_admissible {
                    true => audit
                        .overestimates
                        .iter()
                        .next()
                        .map(|fault| lang.overestimate(problem, fault)),
                    false => {
                        audit.inconsistent_edges.iter().next().map(|fall| lang.fall(problem, fall))
                    }
                };
                lang.join(&[
                    lang.h_claim_differs(problem.kind(), is_admissible, truth),
                    proof.unwrap_or_default(),
                ])
            };
            if let Mark::Right(checked) | Mark::Wrong { checked, .. } = &mut mark {
                checked.insert(part);
            }
            if let (Mark::Right(checked), false) = (&mark, claim == truth) {
                mark = Mark::Wrong {
                    round: last,
                    is_in_result: true,
                    reason: in_both_languages(reason),
                    checked: checked.clone(),
                };
            }
        }
        Ok(mark)
    }

    /// An answer's picks as the lesson knows them, which for a puzzle is not as a graph's nodes.
    fn picks(&self, read_as: &MarkingTask, answer: &Answer) -> Vec<NodeRef> {
        let own = |wanted: NodeRef| {
            let name = read_as.world.name(NodeRef { occurrence: None, ..wanted });
            let board =
                puzzle::parse(&name).ok().filter(|_| self.task.rules.kind == ProblemKind::Puzzle);
            board.map_or(wanted, |(_, board)| NodeRef { state: StateId(board.0), ..wanted })
        };
        answer.wanted().into_iter().take(MAX_PICKS).map(own).collect()
    }
}

fn example(domain: ProblemKind) -> &'static str {
    match domain {
        ProblemKind::Grid => "(1,2) (2,2)",
        ProblemKind::Graph => "S, A, C",
        ProblemKind::Puzzle => "283164705, 283104765",
    }
}
