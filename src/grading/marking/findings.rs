//! Collects what the checks find in an answer.
//!
//! A finding is either an error or an ambiguity. The parser sometimes has to guess what a line
//! means. If such a line disagrees with the search, the guess may be at fault and not the student,
//! so the line is only ambiguous. The earliest finding decides the mark.

use std::collections::BTreeSet;

use super::layout::Layout;
use super::mark::AnswerPart;
use crate::mapfile::Bilingual;
use crate::search::{NodeValue, Problem, Round, ScoredNode};
use crate::text::{Lang, in_both_languages};

/// Where in an answer something is. Earlier positions sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnswerPosition {
    In(Round),
    /// In what follows the rounds, such as the path and its cost.
    Result,
}

/// A disagreement between an answer and the search.
pub enum Finding {
    /// The student is wrong, for this reason.
    Error(Bilingual),
    /// This line disagrees with the search, but it may have been misread.
    Ambiguity { line: usize },
}

/// Everything that the checks have found so far.
#[derive(Default)]
pub struct Findings {
    /// The parts that the answer has, and that have therefore been checked.
    pub checked: BTreeSet<AnswerPart>,
    /// How the answer seems to be laid out.
    pub layout: Layout,
    /// The earliest finding.
    pub first: Option<(AnswerPosition, Finding)>,
    /// Every finding. Only partial credit needs this, so it is usually `None`.
    log: Option<Vec<LoggedFinding>>,
}

/// A finding, in the form that partial credit needs.
pub struct LoggedFinding {
    pub position: AnswerPosition,
    /// Identifies the finding. An error that is only copied into a later round has the same key.
    pub key: String,
    /// Present if the finding is a wrong F, G or H.
    pub wrong_value: Option<WrongValue>,
}

/// An F, G or H that a student got wrong.
#[derive(Clone, Copy)]
pub struct WrongValue {
    /// The node, with its right values.
    pub node: ScoredNode,
    pub which: NodeValue,
    pub written: f64,
}

impl Findings {
    /// Findings that keep a log of all that is found, besides the earliest.
    pub fn with_log() -> Self {
        Self { log: Some(Vec::new()), ..Self::default() }
    }

    /// The log, in the order in which the findings were added.
    pub fn into_log(self) -> Vec<LoggedFinding> {
        self.log.unwrap_or_default()
    }

    pub fn add_ambiguity(&mut self, position: AnswerPosition, line: usize) {
        if let Some(log) = &mut self.log {
            log.push(LoggedFinding { position, key: line.to_string(), wrong_value: None });
        }
        self.keep_ambiguity_if_first(position, line);
    }

    /// Adds an error. If it depends on the parser's guess about a line, pass that line as
    /// `guessed_line`, and it counts only as an ambiguity.
    pub fn add_error(
        &mut self,
        position: AnswerPosition,
        guessed_line: Option<usize>,
        reason: impl Fn(Lang) -> String,
    ) {
        if let Some(log) = &mut self.log {
            log.push(LoggedFinding { position, key: reason(Lang::En), wrong_value: None });
        }
        match guessed_line {
            Some(line) => self.keep_ambiguity_if_first(position, line),
            None => self.keep_error_if_first(position, reason),
        }
    }

    /// Adds an error in an F, a G or an H. `guessed_line` is as for `add_error`.
    pub fn add_wrong_value(
        &mut self,
        position: AnswerPosition,
        guessed_line: Option<usize>,
        problem: &Problem,
        wrong: WrongValue,
    ) {
        self.add_error(position, guessed_line, |lang| {
            lang.value_differs(problem, wrong.node, wrong.which, wrong.written)
        });
        if let Some(log) = &mut self.log
            && let Some(just_added) = log.last_mut()
        {
            just_added.wrong_value = Some(wrong);
        }
    }

    fn keep_ambiguity_if_first(&mut self, position: AnswerPosition, line: usize) {
        if self.first.as_ref().is_none_or(|(first, _)| position < *first) {
            self.first = Some((position, Finding::Ambiguity { line }));
        }
    }

    fn keep_error_if_first(&mut self, position: AnswerPosition, reason: impl Fn(Lang) -> String) {
        let is_first = match &self.first {
            None => true,
            Some((first, Finding::Error(_))) => position < *first,
            // An error replaces an ambiguity at the same position, because the mark is then the
            // same however the ambiguous line is read.
            Some((first, Finding::Ambiguity { .. })) => position <= *first,
        };
        if is_first {
            self.first = Some((position, Finding::Error(in_both_languages(reason))));
        }
    }
}
