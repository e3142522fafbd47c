//! Reads a class list, as a learning management system or a spreadsheet exports it.
//!
//! Every system names its columns differently, so the headings are not used. The column of student
//! numbers is the one in which the most of the answers' numbers are found.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::to_halfwidth;
use crate::text::Lang;

/// A spreadsheet separates its cells with one of these, depending on its language and its menu.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

pub struct Roster {
    /// Every row of the file. All have the same length.
    pub rows: Vec<Vec<String>>,
    /// The row with the headings, unless the file begins with a student.
    pub header_row: Option<usize>,
    pub number_column: usize,
}

/// Why a roster cannot be matched with the answers.
pub enum RosterError {
    AnswersHaveNoNumbers,
    NoColumnMatches,
    /// A spreadsheet has rounded the numbers to a form such as `2.02601E+11`.
    RoundedNumbers(String),
    /// These two columns match equally well, but would give the scores to different students.
    TwoColumnsMatch(usize, usize),
}

/// The same text for all of the ways in which one student number gets written.
///
/// A spreadsheet drops leading zeros, adds `.0`, or guards the number as `="0123"` or `'0123`, and
/// some systems put `#` in front.
pub fn number_key(number: &str) -> String {
    let halfwidth: String = number.chars().map(to_halfwidth).collect();
    let mut key = halfwidth.trim().trim_end_matches(".0").to_lowercase();
    key.retain(char::is_alphanumeric);
    match key.trim_start_matches('0') {
        "" if !key.is_empty() => "0".to_owned(),
        rest => rest.to_owned(),
    }
}

impl Roster {
    /// `numbers` are the student numbers of the answers.
    pub fn read(text: &str, numbers: &[&str]) -> Result<Self, RosterError> {
        let mut keys: BTreeSet<String> = numbers.iter().map(|number| number_key(number)).collect();
        keys.remove("");
        if keys.is_empty() {
            return Err(RosterError::AnswersHaveNoNumbers);
        }

        // Excel takes a first line such as `sep=;` for an instruction, and not for a row.
        let text = match text.split_once('\n') {
            Some((first_line, rest)) if first_line.starts_with("sep=") => rest,
            _ => text,
        };
        let tables = DELIMITERS.map(|delimiter| split_rows(text, delimiter));

        // The table and the column with the most matches, and what each of its matching rows holds.
        let mut best: Option<(&Vec<Vec<String>>, usize, Matches)> = None;
        let mut rival = None;
        for rows in &tables {
            for column in 0..rows.first().map_or(0, Vec::len) {
                let matches = find_matches(rows, column, &keys);
                match &best {
                    Some((_, _, most)) if matches.len() < most.len() => {}
                    Some((best_rows, best_column, most)) if matches.len() == most.len() => {
                        if std::ptr::eq(*best_rows, rows) && matches != *most {
                            rival = Some(RosterError::TwoColumnsMatch(*best_column, column));
                        }
                    }
                    _ if matches.is_empty() => {}
                    _ => {
                        best = Some((rows, column, matches));
                        rival = None;
                    }
                }
            }
        }

        let Some((rows, number_column, _)) = best else {
            let rounded =
                tables.into_iter().flatten().flatten().find(|cell| is_rounded_number(cell));
            return Err(rounded.map_or(RosterError::NoColumnMatches, RosterError::RoundedNumbers));
        };
        if let Some(error) = rival {
            return Err(error);
        }
        let header_row = find_header(rows, number_column, &keys);
        Ok(Self { rows: rows.clone(), header_row, number_column })
    }

    /// The index and the number key of each row that is a student.
    pub fn students(&self) -> impl Iterator<Item = (usize, String)> {
        let first = self.header_row.map_or(0, |header| header + 1);
        let keys = (first..self.rows.len())
            .map(|row| (row, number_key(&self.rows[row][self.number_column])));
        keys.filter(|(_, key)| !key.is_empty())
    }

    /// The heading of the column of numbers, or else its place.
    pub fn number_column_name(&self) -> String {
        match self.header_row {
            Some(header) => format!("\"{}\"", self.rows[header][self.number_column]),
            None => (self.number_column + 1).to_string(),
        }
    }

    /// A student's number, with the first cells of their row that look like a name.
    pub fn describe(&self, row: usize) -> String {
        const MAX_NAME_CELLS: usize = 2;
        let cells = &self.rows[row];
        let is_name = |cell: &&str| {
            cell.contains(char::is_alphabetic)
                && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
        };
        let mut words = vec![cells[self.number_column].trim()];
        words.extend(cells.iter().map(|cell| cell.trim()).filter(is_name).take(MAX_NAME_CELLS));
        words.dedup();
        words.join(" ")
    }
}

/// The row in which each of the answers' numbers is found.
type Matches = BTreeMap<String, usize>;

fn find_matches(rows: &[Vec<String>], column: usize, keys: &BTreeSet<String>) -> Matches {
    let numbered = rows.iter().enumerate().map(|(index, row)| (number_key(&row[column]), index));
    numbered.filter(|(key, _)| keys.contains(key)).collect()
}

fn split_rows(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    // Text that is already in memory, in rows of any length, cannot fail to parse.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    let mut rows: Vec<Vec<String>> =
        records.map(|record| record.iter().map(str::to_owned).collect()).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    for row in &mut rows {
        row.resize(width, String::new());
    }
    rows
}

/// The fullest row before the first student. A title may stand above it, and a row of units below.
fn find_header(rows: &[Vec<String>], column: usize, keys: &BTreeSet<String>) -> Option<usize> {
    let is_student = |row: &Vec<String>| {
        let key = number_key(&row[column]);
        keys.contains(&key) || looks_like_number(&key)
    };
    let first_student = rows.iter().position(is_student)?;
    let filled_cells =
        |index: &usize| rows[*index].iter().filter(|cell| !cell.trim().is_empty()).count();
    let candidates = (0..first_student).filter(|&index| !rows[index][column].trim().is_empty());
    // Of equally full rows `max_by_key` returns the last, which is the lower of two rows of headings.
    // Where students have logins and not numbers, though, those rows may be students.
    if keys.iter().any(|key| looks_like_number(key)) {
        candidates.max_by_key(filled_cells)
    } else {
        candidates.rev().max_by_key(filled_cells)
    }
}

fn looks_like_number(key: &str) -> bool {
    key.is_ascii() && 2 * key.chars().filter(char::is_ascii_digit).count() > key.len()
}

fn is_rounded_number(cell: &str) -> bool {
    cell.contains("E+") && cell.trim().replace(',', ".").parse::<f64>().is_ok()
}

impl Lang {
    pub fn roster_error(self, name: &str, error: &RosterError) -> String {
        match error {
            RosterError::AnswersHaveNoNumbers => say!(
                self,
                "{name}: no answer has a line such as \"number: 20260107\", so none can be found in the roster",
                "{name}：没有一份答案带有“number: 20260107”这样的学号行，无法与名单对应"
            ),
            RosterError::NoColumnMatches => say!(
                self,
                "{name}: no column has any of the answers' student numbers; is this the right class?",
                "{name}：没有哪一列含有答案中的学号；这是本班的名单吗？"
            ),
            RosterError::RoundedNumbers(example) => say!(
                self,
                "{name}: a spreadsheet has rounded the student numbers, as in {example}; format that column as text, and export the list again",
                "{name}：学号被电子表格改成了 {example} 这样的近似值；请把该列设为文本格式后重新导出"
            ),
            RosterError::TwoColumnsMatch(first, second) => {
                let first = first + 1;
                let second = second + 1;
                say!(
                    self,
                    "{name}: columns {first} and {second} both have the answers' student numbers, in different rows; remove the one that is something else",
                    "{name}：第 {first} 列和第 {second} 列都含有答案中的学号，但所在的行不同；请删去不是学号的那一列"
                )
            }
        }
    }
}
