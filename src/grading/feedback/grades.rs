//! Writes `grades.csv`: a row for each answer, or else the roster with the grades added to it.

use std::io;

use super::roll_call::answers_by_number;
use super::roster::Roster;
use crate::export::markup::printable;
use crate::export::{csv_line, escape_csv_formula};
use crate::grading::marking::MarkedAnswer;
use crate::grading::marking::output::{or_blank, rounded, score_text};
use crate::grading::rubric::Part;
use crate::text::Lang;

pub fn grades_csv(
    marks: &[MarkedAnswer],
    roster: Option<&Roster>,
    lang: Lang,
) -> io::Result<Vec<u8>> {
    let rows = match roster {
        Some(roster) => roster_rows(marks, roster, lang),
        None => answer_rows(marks, lang),
    };
    let mut bytes = Vec::new();
    for row in rows {
        bytes.extend(csv_line(&row)?);
    }
    Ok(bytes)
}

/// The headings of `grade_cells`.
fn grade_headings() -> Vec<&'static str> {
    [&["sheet", "score"], &Part::ALL.map(Part::name)[..], &["likely", "file", "note"]].concat()
}

fn grade_cells(marked: &MarkedAnswer, note: String) -> Vec<String> {
    let mut cells = vec![or_blank(marked.sheet), or_blank(marked.score.map(rounded))];
    cells.extend(Part::ALL.map(|part| or_blank(marked.share(part).map(rounded))));
    cells.push(marked.misconception_names().join(" "));
    cells.push(marked.path.to_string_lossy().into_owned());
    cells.push(note);
    cells.iter().map(|cell| escape_csv_formula(cell)).collect()
}

/// Why an answer has no score, if it has none.
fn note(marked: &MarkedAnswer, lang: Lang) -> String {
    if marked.score.is_none() { or_blank(marked.reason(lang)) } else { String::new() }
}

fn answer_rows(marks: &[MarkedAnswer], lang: Lang) -> Vec<Vec<String>> {
    let headings = ["number", "name", "class"].into_iter().chain(grade_headings());
    let mut rows = vec![headings.map(str::to_owned).collect()];
    for marked in marks {
        let student = &marked.student;
        let details = [&student.number, &student.name, &student.class];
        let details = details.map(|text| escape_csv_formula(text.as_deref().unwrap_or_default()));
        rows.push([details.to_vec(), grade_cells(marked, note(marked, lang))].concat());
    }
    rows
}

fn roster_rows(marks: &[MarkedAnswer], roster: &Roster, lang: Lang) -> Vec<Vec<String>> {
    let mut rows: Vec<Vec<String>> =
        roster.rows.iter().map(|row| row.iter().map(|cell| roster_cell(cell)).collect()).collect();
    let mut headings = match roster.header_row {
        Some(header) => rows[header].clone(),
        None => vec![String::new(); rows[0].len()],
    };
    let columns: Vec<usize> = grade_headings()
        .into_iter()
        .map(|name| place_column(name, &mut headings, roster))
        .collect();
    for row in &mut rows {
        row.resize(headings.len(), String::new());
    }

    let by_number = answers_by_number(marks);
    for (row, key) in roster.students() {
        let answers = by_number.get(&key).map_or(&[][..], Vec::as_slice);
        for (&column, cell) in columns.iter().zip(students_cells(answers, lang)) {
            rows[row][column] = cell;
        }
    }
    match roster.header_row {
        Some(header) => rows[header] = headings,
        None => rows.insert(0, headings),
    }
    rows
}

/// Finds a place for one of our columns. It fills an empty column of its own name, as in a template.
/// It never replaces a column that has something in it, such as last week's score.
fn place_column(name: &str, headings: &mut Vec<String>, roster: &Roster) -> usize {
    let find =
        |name: &str| headings.iter().position(|heading| heading.trim().eq_ignore_ascii_case(name));
    let is_empty = |column: usize| {
        roster
            .students()
            .all(|(row, _)| roster.rows[row].get(column).is_some_and(|cell| cell.trim().is_empty()))
    };
    if let Some(column) = find(name)
        && is_empty(column)
    {
        return column;
    }

    let mut heading = name.to_owned();
    let mut copy = 1;
    while find(&heading).is_some() {
        copy += 1;
        heading = format!("{name} {copy}");
    }
    headings.push(heading);
    headings.len() - 1
}

/// The grade of a student on the roster. Which of two different scores counts is for the teacher to
/// decide, so neither is filled in.
fn students_cells(answers: &[&MarkedAnswer], lang: Lang) -> Vec<String> {
    let only_a_note = |note: String| {
        let mut cells = vec![String::new(); grade_headings().len() - 1];
        cells.push(note);
        cells
    };
    let mut scores: Vec<f64> = answers.iter().filter_map(|marked| marked.score).collect();
    scores.dedup();
    let scored = answers.iter().find(|marked| marked.score.is_some());
    match (scored.or(answers.first()), &scores[..]) {
        (None, _) => only_a_note(lang.no_answer()),
        (Some(marked), [] | [_]) => grade_cells(marked, note(marked, lang)),
        (Some(_), _) => {
            let scores: Vec<String> = scores.into_iter().map(score_text).collect();
            only_a_note(lang.several_scores(&scores.join(", ")))
        }
    }
}

/// A cell of the roster, made safe to open. What only looks like a formula stays as it is, so that
/// the system that wrote it can read it again: a dash, a signed number, or a number kept as text.
fn roster_cell(cell: &str) -> String {
    let unwrapped = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let is_guarded_number = unwrapped.is_some_and(|text| text.chars().all(char::is_alphanumeric));
    if cell.trim() == "-" || cell.trim().parse::<f64>().is_ok() || is_guarded_number {
        printable(cell)
    } else {
        escape_csv_formula(cell)
    }
}
