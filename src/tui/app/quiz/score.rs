//! The quiz score: how many answers were right at the first try, and a count of each kind of
//! mistake.

use std::collections::BTreeMap;

use crate::search::{NodeValue, ProblemKind};
use crate::text::{Lang, Symbols};

/// A kind of mistake. The summary lists the kinds in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeKind {
    /// The user picked a node that is not open.
    NotOpen,
    /// The user picked an open node, but another one comes first.
    NotBest,
    /// The user was wrong about whether, or why, a neighbor is skipped.
    Skip,
    /// The user typed a wrong F, G or H.
    WrongValue(NodeValue),
    /// The user gave a wrong bound for the next iteration.
    Bound,
    /// The user gave another path than the one that the parents lead along.
    Path,
    /// The user asked to see the answer.
    Revealed,
}

impl MistakeKind {
    fn name(self, lang: Lang, kind: ProblemKind) -> String {
        match self {
            Self::NotOpen => lang.mistake_pick_not_open(kind),
            Self::NotBest => lang.mistake_pick_not_best(kind),
            Self::Skip => lang.mistake_skip(),
            Self::WrongValue(value) => lang.mistake_value(Symbols::of(kind).for_value(value)),
            Self::Bound => lang.mistake_bound(),
            Self::Path => lang.mistake_path(),
            Self::Revealed => lang.mistake_answer_shown(),
        }
    }
}

/// The score so far.
#[derive(Default)]
pub struct Score {
    finished_questions: u32,
    right_at_first_try: u32,
    /// Whether the current question has had a wrong answer.
    has_missed_current: bool,
    mistake_counts: BTreeMap<MistakeKind, u32>,
}

impl Score {
    pub fn record_mistake(&mut self, mistake: MistakeKind) {
        *self.mistake_counts.entry(mistake).or_default() += 1;
        self.has_missed_current = true;
    }

    pub fn finish_question(&mut self) {
        self.finished_questions += 1;
        if !self.has_missed_current {
            self.right_at_first_try += 1;
        }
        self.has_missed_current = false;
    }

    /// Ends the quiz early. The current question counts only if the user has tried it.
    pub fn stop(&mut self) {
        if self.has_missed_current {
            self.finish_question();
        }
    }

    /// Whether no question has been counted.
    pub fn is_empty(&self) -> bool {
        self.finished_questions == 0
    }

    /// The score in words, followed by the mistakes.
    pub fn describe(&self, lang: Lang, kind: ProblemKind) -> String {
        let counts: Vec<String> = self
            .mistake_counts
            .iter()
            .map(|(mistake, count)| format!("{} ×{count}", mistake.name(lang, kind)))
            .collect();
        let mistakes = if counts.is_empty() {
            lang.no_mistakes()
        } else {
            lang.mistake_summary(&counts.join(lang.choose("; ", "；")))
        };
        lang.join_sentences(&[
            lang.quiz_score(self.right_at_first_try, self.finished_questions),
            mistakes,
        ])
    }
}
