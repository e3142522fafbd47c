//! All that marking finds out about one answer file.

use std::path::{Path, PathBuf};

use super::mark::Mark;
use super::sheet::fields::MarkedSheet;
use crate::grading::answer::form::Student;
use crate::grading::misconception::Misconception;
use crate::grading::rubric::{Part, PartScore};
use crate::mapfile::Bilingual;
use crate::search::{NodeRef, ProblemKind};
use crate::text::Lang;

pub struct MarkedAnswer {
    /// The answer's file.
    pub path: PathBuf,
    pub student: Student,
    /// The number of the worksheet that it answers.
    pub sheet: Option<u64>,
    pub kind: ProblemKind,
    pub mark: Mark,
    /// From 0 to 1. An unreadable answer has none.
    pub score: Option<f64>,
    /// The mark of each field, if a worksheet says what was asked.
    pub fields: Option<MarkedSheet>,
    /// The beginning of the file, if it was marked but has no fields to show.
    pub excerpt: String,
    /// The lines of a saved sheet that are none of its fields.
    pub unused_lines: Vec<usize>,
    /// The misconceptions that explain the whole answer, the likeliest first.
    pub misconceptions: Vec<Misconception>,
    /// The student's picks, with which the interactive screen can show their search.
    pub picks: Vec<NodeRef>,
}

impl MarkedAnswer {
    /// An answer that has a mark and nothing else yet.
    pub fn new(path: &Path, student: Student, mark: Mark) -> Self {
        Self {
            path: path.to_owned(),
            student,
            sheet: None,
            kind: ProblemKind::default(),
            mark,
            score: None,
            fields: None,
            excerpt: String::new(),
            unused_lines: Vec::new(),
            misconceptions: Vec::new(),
            picks: Vec::new(),
        }
    }

    pub fn unreadable(path: &Path, student: Student, reason: Bilingual) -> Self {
        Self::new(path, student, Mark::Unreadable(reason))
    }

    /// The share of a part's fields that are right, if the sheet asks for that part.
    pub fn share(&self, part: Part) -> Option<f64> {
        let parts = self.fields.as_ref()?.parts();
        parts.into_iter().find(|score| score.part == part).map(PartScore::share)
    }

    /// Whether nothing is wrong, but some of the sheet is not filled in.
    pub fn is_incomplete(&self) -> bool {
        self.mark.is_right() && self.fields.as_ref().is_some_and(|sheet| !sheet.is_complete())
    }

    /// The mark in a few words, such as "wrong in round 3".
    pub fn verdict(&self, lang: Lang) -> String {
        match &self.mark {
            Mark::Right(_) if self.is_incomplete() => lang.trace_incomplete(),
            Mark::Right(checked) => lang.trace_right(self.kind, checked),
            Mark::Wrong { is_in_result: true, .. } => lang.result_wrong(),
            Mark::Wrong { round, .. } => lang.trace_wrong(*round),
            Mark::Unreadable(_) => lang.trace_unreadable(),
        }
    }

    /// Why the answer is wrong, unreadable or incomplete.
    pub fn reason(&self, lang: Lang) -> Option<String> {
        match &self.fields {
            Some(sheet) if self.is_incomplete() => Some(lang.blank_fields(sheet.blanks().count())),
            _ => self.mark.reason(lang),
        }
    }

    /// The advice for the likeliest misconception, with its lesson.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        let advice = lang.misconception_advice(&self.misconceptions, self.kind)?;
        // The mark's reason may be the first sentences of this advice, which are not repeated.
        let rest = self.mark.reason(lang).and_then(|reason| advice.strip_prefix(&reason));
        Some(rest.unwrap_or(&advice).trim_start().to_owned())
    }

    /// A notice about the lines that were not marked, if there are any.
    pub fn unused_lines_notice(&self, lang: Lang) -> Option<String> {
        const MAX_LISTED: usize = 10;
        let mut lines: Vec<String> =
            self.unused_lines.iter().take(MAX_LISTED).map(usize::to_string).collect();
        if self.unused_lines.len() > MAX_LISTED {
            lines.push("...".to_owned());
        }
        (!lines.is_empty())
            .then(|| lang.lines_not_read(&lang.file_name(&self.path), &lines.join(", ")))
    }

    pub fn misconception_names(&self) -> Vec<&'static str> {
        self.misconceptions.iter().map(|misconception| misconception.name()).collect()
    }
}
