//! Takes one answer from its text to its mark, its score and its likely misconceptions.
//!
//! | The answer | is read by | and scored by |
//! |---|---|---|
//! | a sheet that the Save button wrote | `form` | the sheet's rubric |
//! | a typed answer to a sheet | `answer` | the sheet's rubric |
//! | a typed answer with no sheet | `answer` | `score.rs`, since nothing says what was asked |

use std::cell::OnceCell;
use std::path::Path;

use super::mark::{AnswerPart, Mark};
use super::marked_answer::MarkedAnswer;
use super::score::is_short_enough_to_diagnose;
use super::sheet::fields::{FieldId, FieldMark, MarkedSheet};
use super::sheet::marker::SheetMarker;
use super::sheet::typed::Transcriber;
use super::task::MarkingTask;
use super::typed_answer::{TypedAnswer, TypedMarker};
use crate::grading::answer::form::AnswerFile;
use crate::grading::form::model::{Field, Form};
use crate::grading::form::saved::{SavedSheet, extract_other_searches, is_saved_sheet};
use crate::grading::misconception::Misconception;
use crate::grading::questions::{Questions, SheetOptions};
use crate::grading::rubric::{self, Part};
use crate::search::Round;
use crate::text::{in_both_languages, strip_control_chars};

/// Marks the answers to one task.
pub struct Marker {
    pub task: MarkingTask,
    typed: TypedMarker,
    /// Whether the task was set as a worksheet.
    has_sheet: bool,
    /// That worksheet, or else the one that the task would make, unless it is too long for one.
    sheet: OnceCell<Option<SheetMarker>>,
}

impl Marker {
    pub fn new(task: MarkingTask) -> Self {
        Self {
            typed: TypedMarker::new(task.clone(), false),
            task,
            has_sheet: false,
            sheet: OnceCell::new(),
        }
    }

    pub fn for_sheet(task: MarkingTask, questions: Questions) -> Self {
        let sheet = OnceCell::from(Some(SheetMarker::new(&task, questions)));
        Self { typed: TypedMarker::new(task.clone(), true), task, has_sheet: true, sheet }
    }

    fn sheet(&self) -> Option<&SheetMarker> {
        let task = &self.task;
        let sheet = self.sheet.get_or_init(|| {
            let questions = Questions::new(&task.instance, &task.rules, SheetOptions::default())?;
            Some(SheetMarker::new(task, questions))
        });
        sheet.as_ref()
    }

    /// Marks and scores one answer. `text` is the whole file, and `file` has been read from it.
    pub fn mark(&self, path: &Path, text: &str, file: AnswerFile) -> MarkedAnswer {
        let marked = if is_saved_sheet(text)
            && (self.has_sheet || file.sheet.is_some())
            && let Some(sheet) = self.sheet()
        {
            self.mark_saved(sheet, path, text, file)
        } else {
            self.mark_typed(path, text, file)
        };
        MarkedAnswer { kind: self.task.rules.kind, ..marked }
    }

    fn mark_saved(
        &self,
        sheet: &SheetMarker,
        path: &Path,
        text: &str,
        file: AnswerFile,
    ) -> MarkedAnswer {
        let (form, unused_lines) =
            SavedSheet::split(text).into_form(&self.task.instance, &sheet.questions);
        if !sheet.has_printed_row(&form) {
            let reason =
                in_both_languages(|lang| lang.belongs_to_another_set(&lang.file_name(path)));
            return MarkedAnswer::unreadable(path, file.student, reason);
        }

        let form = sheet.without_skipped_rows(form);
        let fields = sheet.mark(&form);
        let mut picks = fields.correct_picks.clone();
        for (round, pick) in (1..).zip(&mut picks) {
            let written = form.rows.get(&Round(round)).and_then(|row| row.pick.value);
            if let Some(state) = written
                && state != pick.state
            {
                *pick = state.into();
            }
        }
        let mark = fields.mark();
        MarkedAnswer {
            score: Some(rubric::score(&fields.parts())),
            misconceptions: sheet.diagnose(&form, &fields),
            fields: Some(fields),
            unused_lines,
            picks,
            ..MarkedAnswer::new(path, file.student, mark)
        }
    }

    fn mark_typed(&self, path: &Path, text: &str, mut file: AnswerFile) -> MarkedAnswer {
        let mut others = Vec::new();
        if self.has_sheet
            && let Some(sheet) = self.sheet()
        {
            (file.trace, others) = extract_other_searches(
                &file.trace,
                &self.task.instance,
                self.task.rules.algorithm(),
                &sheet.questions,
            );
        }
        let mut typed = match self.typed.mark(&file) {
            Ok(typed) => typed,
            Err(error) => {
                let reason = error.explain(path, text, self.task.rules.kind);
                return MarkedAnswer::unreadable(path, file.student, reason);
            }
        };

        let mut score = None;
        let mut fields = None;
        let lacks_diagnosis = !typed.mark.is_right()
            && typed.misconceptions.is_empty()
            && is_short_enough_to_diagnose(&typed.parsed.answer);
        if (self.has_sheet || lacks_diagnosis)
            && let Some(sheet) = self.sheet()
        {
            let form = Form { others, ..self.transcribe(sheet, &typed, &file) };
            let mut marked = sheet.mark(&form);
            if lacks_diagnosis {
                typed.misconceptions = sheet.diagnose(&form, &marked);
                // With no sheet, row 1 was not given, so a mistake must show there too. The typed
                // answer's own diagnosis has tried that for all but this one.
                typed
                    .misconceptions
                    .retain(|&likely| self.has_sheet || likely == Misconception::LastEdge);
            }
            if self.has_sheet {
                reconcile(&mut typed.mark, &mut marked);
                score = Some(rubric::score(&marked.parts()));
                fields = Some(marked);
            }
        }

        MarkedAnswer {
            score: score.or_else(|| Some(self.typed.score(&typed))),
            picks: self.typed.picks(&typed.parsed),
            excerpt: if fields.is_none() { excerpt(text) } else { String::new() },
            fields,
            misconceptions: typed.misconceptions,
            ..MarkedAnswer::new(path, file.student, typed.mark)
        }
    }

    fn transcribe(&self, sheet: &SheetMarker, typed: &TypedAnswer, file: &AnswerFile) -> Form {
        let TypedAnswer { parsed, .. } = typed;
        let transcriber = Transcriber {
            answer: &parsed.answer,
            task: &parsed.task,
            instance: &self.task.instance,
            layout: parsed.task.layout_of(&parsed.answer),
            questions: &sheet.questions,
        };
        let [admissible, consistent] = file.heuristic_verdicts.map(|verdict| match verdict {
            Some((_, Some(claim))) => {
                Field::new(if claim { "yes" } else { "no" }.to_owned(), claim)
            }
            _ => Field::default(),
        });
        Form { admissible, consistent, ..transcriber.form() }
    }
}

fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 20_000;
    let beginning: String = text.chars().take(MAX_CHARS).collect();
    beginning.lines().map(strip_control_chars).collect::<Vec<_>>().join("\n")
}

/// Makes a typed answer's mark and the marks of its fields agree.
///
/// The mark covers all that is typed, in whatever style, except the other algorithms. So if it is
/// right, a field that seems wrong is one that the answer does not give in the sheet's way.
fn reconcile(mark: &mut Mark, sheet: &mut MarkedSheet) {
    let is_other = |id: FieldId| id.part() == Part::Others;
    if let Mark::Right(checked) | Mark::Wrong { checked, .. } = mark
        && sheet.fields.iter().any(|field| is_other(field.id) && !field.text.is_empty())
    {
        checked.insert(AnswerPart::Others);
    }

    let Mark::Right(checked) = mark else { return };
    for field in &mut sheet.fields {
        if field.reason().is_some() && !is_other(field.id) {
            field.mark = FieldMark::Blank;
        }
    }
    if let Mark::Wrong { round, is_in_result, reason, .. } = sheet.mark() {
        *mark = Mark::Wrong { round, is_in_result, reason, checked: std::mem::take(checked) };
    }
}
