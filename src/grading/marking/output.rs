//! Writes the results of marking as a table, as JSON and as CSV.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use serde_json::{Value, json};

use super::mark::{AnswerPart, Mark};
use super::typed_answer::MarkedAnswer;
use crate::export::{align_columns, csv_line, escape_csv_formula};
use crate::grading::misconception::Misconception;
use crate::search::ProblemKind;
use crate::text::Lang;

/// The table shows two decimals, and a score below 1 must not be rounded up to 1.00.
const MAX_PARTIAL_SCORE_IN_TABLE: f64 = 0.99;

impl MarkedAnswer {
    /// The score to three decimals. A score below 1 is never rounded up to 1.
    fn rounded_score(&self) -> Option<f64> {
        let score = self.score?;
        Some(if score < 1.0 { (score * 1000.0).round().min(999.0) / 1000.0 } else { 1.0 })
    }

    fn misconception_names(&self) -> Vec<&'static str> {
        self.misconceptions.iter().map(|misconception| misconception.name()).collect()
    }

    /// The mark in a few words, such as "wrong in round 3".
    pub fn verdict(&self, lang: Lang) -> String {
        match &self.mark {
            Mark::Right(checked) => lang.trace_right(self.kind, checked),
            Mark::Wrong { is_in_result: true, .. } => lang.result_wrong(),
            Mark::Wrong { round, .. } => lang.trace_wrong(*round),
            Mark::Unreadable(_) => lang.trace_unreadable(),
        }
    }

    /// The advice for the likeliest misconception, with its lesson.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        let advice = lang.misconception_advice(&self.misconceptions, self.kind)?;
        // The mark's reason may be the first sentences of this advice, which are not repeated.
        let rest = self.mark.reason(lang).and_then(|reason| advice.strip_prefix(&reason));
        Some(rest.unwrap_or(&advice).trim_start().to_owned())
    }
}

/// A table with a row for each answer and any advice under it. Several answers also get totals.
pub fn text(marks: &[MarkedAnswer], lang: Lang) -> String {
    let has_names = marks.iter().any(|marked| marked.student.is_some());
    let rows: Vec<_> = marks.iter().map(|marked| table_row(marked, has_names, lang)).collect();

    let mut text = String::new();
    for (line, marked) in align_columns(&rows).lines().zip(marks) {
        text += &format!("{line}\n");
        if let Some(advice) = marked.advice(lang) {
            text += &format!("    {advice}\n");
        }
    }

    if marks.len() > 1 {
        let right = marks.iter().filter(|marked| marked.mark.is_right()).count();
        let wrong = marks.iter().filter(|marked| matches!(marked.mark, Mark::Wrong { .. })).count();
        let unreadable = marks.len() - right - wrong;
        text += &lang.mark_totals(right, wrong, unreadable);
        text.push('\n');
    }
    text
}

fn table_row(marked: &MarkedAnswer, has_names: bool, lang: Lang) -> Vec<String> {
    let mut row = vec![lang.file_name(&marked.path)];
    if has_names {
        row.push(marked.student.clone().unwrap_or_default());
    }
    row.push(marked.verdict(lang));

    let reason = marked.mark.reason(lang).unwrap_or_default();
    row.push(match marked.rounded_score() {
        Some(score) if score < 1.0 => {
            format!("{}  {reason}", lang.score_is(score.min(MAX_PARTIAL_SCORE_IN_TABLE)))
        }
        _ => reason,
    });
    row
}

/// How many students have one misconception.
struct MisconceptionCount {
    misconception: Misconception,
    students: usize,
    /// The kind of problem in the first such answer, which decides the wording of the advice.
    kind: ProblemKind,
}

/// A table of a class's misconceptions, the most common first. Each student counts once, for their
/// likeliest misconception. It is empty for a single answer, or if none was diagnosed.
pub fn common_misconceptions(marks: &[MarkedAnswer], lang: Lang) -> String {
    let counts = count_misconceptions(marks);
    if marks.len() <= 1 || counts.is_empty() {
        return String::new();
    }

    let row = |count: &MisconceptionCount| {
        vec![
            format!("{:>4}", count.students),
            count.misconception.name().to_owned(),
            lang.misconception_advice(&[count.misconception], count.kind).unwrap_or_default(),
        ]
    };
    let rows: Vec<_> = counts.iter().map(row).collect();
    format!("\n{}\n{}", lang.commonest_mistakes(), align_columns(&rows))
}

fn count_misconceptions(marks: &[MarkedAnswer]) -> Vec<MisconceptionCount> {
    let mut counts = BTreeMap::new();
    for marked in marks {
        if let Some(&misconception) = marked.misconceptions.first() {
            let empty = MisconceptionCount { misconception, students: 0, kind: marked.kind };
            counts.entry(misconception).or_insert(empty).students += 1;
        }
    }
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_by_key(|count| Reverse(count.students));
    counts
}

/// An array with an object for each answer. The reasons are always in English.
pub fn json(marks: &[MarkedAnswer]) -> Value {
    marks.iter().map(json_object).collect()
}

fn json_object(marked: &MarkedAnswer) -> Value {
    let mark = &marked.mark;
    let checked: Vec<&str> = mark.checked_parts().into_iter().map(AnswerPart::name).collect();
    json!({
        "file": marked.path.to_string_lossy(),
        "correct": mark.is_right(),
        "readable": !matches!(mark, Mark::Unreadable(_)),
        "first_wrong_round": mark.first_wrong_round(),
        "reason": mark.reason(Lang::En),
        "checked": checked,
        "name": marked.student,
        "sheet": marked.sheet,
        "likely": marked.misconception_names(),
        "score": marked.rounded_score(),
    })
}

/// A header and a row for each answer. If `is_class`, there are also columns for the student's
/// name, the sheet's number and the likely misconceptions.
pub fn csv(marks: &[MarkedAnswer], is_class: bool, lang: Lang) -> io::Result<Vec<u8>> {
    let class_columns = if is_class { "name,sheet,likely," } else { "" };
    let mut bytes =
        format!("file,correct,first_wrong_round,reason,{class_columns}score\n").into_bytes();
    for marked in marks {
        bytes.extend(csv_line(&csv_row(marked, is_class, lang))?);
    }
    Ok(bytes)
}

fn csv_row(marked: &MarkedAnswer, is_class: bool, lang: Lang) -> Vec<String> {
    let mut cells = vec![
        marked.path.to_string_lossy().into_owned(),
        marked.mark.is_right().to_string(),
        or_blank(marked.mark.first_wrong_round()),
        or_blank(marked.mark.reason(lang)),
    ];
    if is_class {
        cells.push(or_blank(marked.student.as_ref()));
        cells.push(or_blank(marked.sheet));
        cells.push(marked.misconception_names().join(" "));
    }
    cells.push(or_blank(marked.rounded_score()));
    cells.iter().map(|cell| escape_csv_formula(cell)).collect()
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
