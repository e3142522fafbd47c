//! Writes the results of marking as a table, as JSON and as CSV.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use serde_json::{Value, json};

use super::mark::{AnswerPart, Mark};
use super::marked_answer::MarkedAnswer;
use super::sheet::fields::{MarkedField, MarkedSheet};
use crate::export::{align_columns, csv_line, escape_csv_formula};
use crate::grading::misconception::Misconception;
use crate::search::ProblemKind;
use crate::text::{Lang, strip_name_marks};

/// A score or a share to three decimals. One below 1 is never rounded up to 1.
pub fn rounded(share: f64) -> f64 {
    if share < 1.0 { (share * 1000.0).round().min(999.0) / 1000.0 } else { 1.0 }
}

/// A score as people read it, with two decimals. One below 1 is never shown as 1.00.
pub fn score_text(score: f64) -> String {
    format!("{:.2}", if score < 1.0 { rounded(score).min(0.99) } else { 1.0 })
}

/// A table with a row for each answer and any advice under it. Several answers also get totals.
pub fn text(marks: &[MarkedAnswer], lang: Lang) -> String {
    let has_names = marks.iter().any(|marked| marked.student.name.is_some());
    let rows: Vec<_> = marks.iter().map(|marked| table_row(marked, has_names, lang)).collect();

    let mut text = String::new();
    for (line, marked) in align_columns(&rows).lines().zip(marks) {
        text += &format!("{line}\n");
        if let Some(advice) = marked.advice(lang) {
            text += &format!("    {advice}\n");
        }
    }

    if marks.len() > 1 {
        text += &totals(marks, lang);
        text.push('\n');
    }
    text
}

/// How many answers have each mark.
pub fn totals(marks: &[MarkedAnswer], lang: Lang) -> String {
    let incomplete = marks.iter().filter(|marked| marked.is_incomplete()).count();
    let right = marks.iter().filter(|marked| marked.mark.is_right()).count() - incomplete;
    let wrong = marks.iter().filter(|marked| matches!(marked.mark, Mark::Wrong { .. })).count();
    let unreadable = marks.len() - right - incomplete - wrong;
    if incomplete == 0 {
        lang.mark_totals(right, wrong, unreadable)
    } else {
        lang.mark_totals_with_incomplete(right, incomplete, wrong, unreadable)
    }
}

fn table_row(marked: &MarkedAnswer, has_names: bool, lang: Lang) -> Vec<String> {
    let mut row = vec![lang.file_name(&marked.path)];
    if has_names {
        row.push(marked.student.name.clone().unwrap_or_default());
    }
    row.push(marked.verdict(lang));

    let reason = marked.reason(lang).unwrap_or_default();
    row.push(match marked.score {
        Some(score) if score < 1.0 || !reason.is_empty() => {
            format!("{}  {reason}", lang.score_is(&score_text(score)))
        }
        _ => reason,
    });
    row
}

/// How many students have one misconception.
pub struct MisconceptionCount {
    pub misconception: Misconception,
    pub students: usize,
    /// The kind of problem in the first such answer, which decides the wording of the advice.
    pub kind: ProblemKind,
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

/// The most common comes first.
pub fn count_misconceptions(marks: &[MarkedAnswer]) -> Vec<MisconceptionCount> {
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
    let sheet = marked.fields.as_ref();
    let checked: Vec<&str> = mark.checked_parts().into_iter().map(AnswerPart::name).collect();
    json!({
        "file": marked.path.to_string_lossy(),
        "correct": mark.is_right(),
        "readable": !matches!(mark, Mark::Unreadable(_)),
        "first_wrong_round": mark.first_wrong_round(),
        "reason": mark.reason(Lang::En),
        "checked": checked,
        "name": marked.student.name,
        "sheet": marked.sheet,
        "likely": marked.misconception_names(),
        "score": marked.score.map(rounded),
        "complete": sheet.map(MarkedSheet::is_complete),
        "number": marked.student.number,
        "class": marked.student.class,
        "parts": sheet.map(json_parts),
        "errors": json_errors(marked),
        "blanks": sheet.map(|sheet| sheet.blanks().map(json_place).collect::<Value>()),
    })
}

fn json_parts(sheet: &MarkedSheet) -> Value {
    sheet.parts().into_iter().map(|score| (score.part.name(), rounded(score.share()))).collect()
}

/// Every wrong field. A typed answer may be wrong in something that is no field of a sheet, such as
/// a parent, and then its first error stands here alone.
fn json_errors(marked: &MarkedAnswer) -> Vec<Value> {
    let mut errors = Vec::new();
    for field in marked.fields.iter().flat_map(MarkedSheet::errors) {
        let mut error = json_place(field);
        error["written"] = field.text.as_str().into();
        error["reason"] = field.reason().map(|reason| strip_name_marks(&reason.en)).into();
        errors.push(error);
    }
    if errors.is_empty()
        && let Mark::Wrong { round, is_in_result, .. } = marked.mark
    {
        let round = if is_in_result { None } else { Some(round.0) };
        let reason = marked.mark.reason(Lang::En);
        errors.push(json!({"round": round, "field": null, "written": null, "reason": reason}));
    }
    errors
}

fn json_place(field: &MarkedField) -> Value {
    json!({"round": field.id.round().map(|round| round.0), "field": field.id.name()})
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
        cells.push(or_blank(marked.student.name.as_ref()));
        cells.push(or_blank(marked.sheet));
        cells.push(marked.misconception_names().join(" "));
    }
    cells.push(or_blank(marked.score.map(rounded)));
    cells.iter().map(|cell| escape_csv_formula(cell)).collect()
}

pub fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
