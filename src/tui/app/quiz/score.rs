//! The quiz score: how many answers were right at the first try, and a count of each kind of
//! mistake.

use std::collections::BTreeMap;

use super::checking::MistakeKind;
use crate::search::ProblemKind;
use crate::text::Lang;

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
