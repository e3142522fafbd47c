//! Says whose answer is missing, doubled or unexpected.
//!
//! If each student was given a sheet of their own, the roll is called by sheet. If their numbers
//! chose the sheets, several students may share one, and the roll is called by student.

use std::collections::BTreeMap;

use super::roster::{Roster, number_key};
use crate::grading::marking::MarkedAnswer;
use crate::grid::to_halfwidth;
use crate::text::Lang;

/// How a class got its sheets.
#[derive(Default)]
pub struct Handout {
    /// The number of every sheet, in order.
    pub sheets: Vec<u64>,
    /// For each file that asks for a student's number, its sheets as they stand in it.
    pub class_files: Vec<Vec<u64>>,
}

/// The answers of each student, by the key of their number. Answers with no number are left out.
pub fn answers_by_number(marks: &[MarkedAnswer]) -> BTreeMap<String, Vec<&MarkedAnswer>> {
    let mut answers: BTreeMap<String, Vec<&MarkedAnswer>> = BTreeMap::new();
    for marked in marks {
        answers.entry(key_of(marked)).or_default().push(marked);
    }
    answers.remove("");
    answers
}

fn key_of(marked: &MarkedAnswer) -> String {
    number_key(marked.student.number.as_deref().unwrap_or_default())
}

/// The notices, each of which is one line.
pub fn call_roll(
    marks: &[MarkedAnswer],
    handout: &Handout,
    roster: Option<&Roster>,
    lang: Lang,
) -> Vec<String> {
    let by_number = answers_by_number(marks);
    let numbers_chose_sheets = !handout.class_files.is_empty() && !by_number.is_empty();

    let mut notices = match roster {
        Some(roster) => against_roster(marks, roster, lang),
        None if numbers_chose_sheets => Vec::new(),
        None => by_sheet(marks, &handout.sheets, lang),
    };
    for answers in by_number.values().filter(|answers| answers.len() > 1) {
        let mut students: Vec<String> =
            answers.iter().map(|marked| describe(marked, lang)).collect();
        students.dedup();
        notices
            .push(lang.student_answered_twice(&students.join(" / "), &file_names(answers, lang)));
    }

    let strays: Vec<&MarkedAnswer> =
        marks.iter().filter(|marked| has_another_students_sheet(marked, handout)).collect();
    if !strays.is_empty() {
        notices.push(lang.not_own_sheet(&file_names(&strays, lang)));
    }
    notices
}

fn by_sheet(marks: &[MarkedAnswer], sheets: &[u64], lang: Lang) -> Vec<String> {
    // With one sheet, or twice as many answers as sheets, students were meant to share them.
    if sheets.len() == 1 || marks.len() >= 2 * sheets.len() {
        return Vec::new();
    }
    let mut unanswered = Vec::new();
    let mut notices = Vec::new();
    for &number in sheets {
        let answers: Vec<&MarkedAnswer> =
            marks.iter().filter(|marked| marked.sheet == Some(number)).collect();
        match answers.len() {
            0 => unanswered.push(number.to_string()),
            1 => {}
            _ => notices.push(lang.sheet_answered_twice(number, &file_names(&answers, lang))),
        }
    }
    if !unanswered.is_empty() {
        notices.insert(0, lang.sheets_unanswered(&join(unanswered, lang)));
    }
    notices
}

fn against_roster(marks: &[MarkedAnswer], roster: &Roster, lang: Lang) -> Vec<String> {
    let mut unclaimed = answers_by_number(marks);
    let by_number = unclaimed.clone();
    let mut absent = Vec::new();
    let mut other_names = Vec::new();
    for (row, key) in roster.students() {
        unclaimed.remove(&key);
        let Some(answers) = by_number.get(&key) else {
            absent.push(roster.describe(row));
            continue;
        };
        for marked in answers.iter().filter(|marked| !has_name_of(&roster.rows[row], marked)) {
            other_names.push(lang.name_differs(&describe(marked, lang), &roster.describe(row)));
        }
    }

    let is_unlisted = |marked: &&MarkedAnswer| {
        let key = key_of(marked);
        // An unreadable file with no number has a notice of its own.
        unclaimed.contains_key(&key) || (key.is_empty() && marked.score.is_some())
    };
    let unlisted: Vec<String> =
        marks.iter().filter(is_unlisted).map(|marked| describe(marked, lang)).collect();

    let mut notices = Vec::new();
    if !absent.is_empty() {
        notices.push(lang.students_absent(&join(absent, lang)));
    }
    if !unlisted.is_empty() {
        notices.push(lang.students_unlisted(&join(unlisted, lang)));
    }
    // If most names differ, the roster has none, or has them in another script.
    if 2 * other_names.len() < by_number.len() {
        notices.extend(other_names);
    }
    notices
}

/// Whether some word of the student's name is in a roster's row. If not, they may have mistyped
/// their number as a classmate's.
fn has_name_of(row: &[String], marked: &MarkedAnswer) -> bool {
    let Some(name) = &marked.student.name else { return true };
    let row_text = row.concat().to_lowercase().replace(char::is_whitespace, "");
    name.to_lowercase().split([' ', ',']).any(|word| !word.is_empty() && row_text.contains(word))
}

/// Whether the student's number selects another sheet of the class's file than the one answered.
fn has_another_students_sheet(marked: &MarkedAnswer, handout: &Handout) -> bool {
    let (Some(sheet), Some(number)) = (marked.sheet, &marked.student.number) else { return false };
    let digits: Vec<u32> =
        number.chars().filter_map(|digit| to_halfwidth(digit).to_digit(10)).collect();
    // This is the rule of `sheetIndex` in `worksheet/page/worksheet.js`.
    let selected = |sheets: &Vec<u64>| {
        sheets[digits
            .iter()
            .fold(0, |remainder, &digit| (remainder * 10 + digit as usize) % sheets.len())]
    };
    let mut files = handout.class_files.iter().filter(|sheets| sheets.contains(&sheet)).peekable();
    !digits.is_empty() && files.peek().is_some() && files.all(|sheets| selected(sheets) != sheet)
}

/// The student's number and name, or else the name of their file.
fn describe(marked: &MarkedAnswer, lang: Lang) -> String {
    let student = &marked.student;
    let details: Vec<&str> =
        [&student.number, &student.name].into_iter().filter_map(Option::as_deref).collect();
    if details.is_empty() { lang.file_name(&marked.path) } else { details.join(" ") }
}

fn file_names(answers: &[&MarkedAnswer], lang: Lang) -> String {
    join(answers.iter().map(|marked| lang.file_name(&marked.path)).collect(), lang)
}

fn join(items: Vec<String>, lang: Lang) -> String {
    items.join(lang.choose(", ", "、"))
}
