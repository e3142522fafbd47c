//! Removes the numbers that a spreadsheet or a handout prints beside the rows and above the columns.
//!
//! ```text
//!    0 1 2
//! 0  S . #
//! 1  # . G
//! ```

use crate::mapfile::Notice;
use crate::mapfile::line::{Line, is_separator};

/// This many consecutive numbers are surely a numbering. The four numbers 0, 1, 2 and 3 could still
/// be cells: floor, a wall, the start and the goal.
const MIN_SURE_LENGTH: usize = 5;

/// Column numbers that have separators between them are recognized from this many.
const MIN_SEPARATED_COLUMNS: usize = 3;

/// No grid is this wide, so the rest of a line need not be examined.
const MAX_COLUMNS: usize = 10_000;

/// The number at the beginning of a line.
struct RowLabel {
    number: usize,
    /// The length in bytes of the number and the punctuation around it.
    length: usize,
}

/// The non-blank lines without their row numbers, and without any line of column numbers. Returns
/// `None` if the rows are not numbered.
pub fn strip<'a>(lines: &[Line<'a>], notices: &mut Vec<Notice>) -> Option<Vec<Line<'a>>> {
    let non_blank: Vec<Line> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    let row_count = count_numbered_rows(&non_blank)?;
    let (mut above, rows) = non_blank.split_at(non_blank.len() - row_count);

    if let [titles @ .., last] = above
        && is_column_numbering(last.text)
    {
        above = titles;
    } else if row_count < MIN_SURE_LENGTH && !rows.iter().any(is_clearly_labeled) {
        return None;
    }
    notices.push(Notice::Numbered(rows[0].number));

    let longest_label = rows.iter().map(label_length).max()?;
    let unlabeled = rows.iter().map(|row| remove_label(row, longest_label));
    Some(above.iter().copied().chain(unlabeled).collect())
}

/// How many lines at the end are numbered consecutively from 0 or 1. There must be at least two.
fn count_numbered_rows(lines: &[Line]) -> Option<usize> {
    let last_number = parse_label(lines.last()?.text)?.number;
    let has_number = |line: &Line, number: usize| {
        parse_label(line.text).is_some_and(|label| label.number == number)
    };
    let from_bottom = lines.iter().rev().zip((0..=last_number).rev());
    let mut count = from_bottom.take_while(|&(line, number)| has_number(line, number)).count();

    // A line of column numbers that begins with 0 looks like a row with the number 0.
    let begins_at_zero = count > last_number;
    if begins_at_zero && is_column_numbering(lines[lines.len() - count].text) {
        count -= 1;
    }
    (count >= 2 && count >= last_number).then_some(count)
}

/// Whether the number cannot be a cell, because a `:` or `|` follows it or the walls are drawn.
fn is_clearly_labeled(row: &Line) -> bool {
    let (label, cells) = row.text.split_at(label_length(row));
    label.contains([':', '|']) || cells.contains(['#', '%', '█'])
}

fn label_length(row: &Line) -> usize {
    parse_label(row.text).map_or(0, |label| label.length)
}

/// Also removes the spaces that pad a short label to the length of the longest.
fn remove_label<'a>(row: &Line<'a>, longest_label: usize) -> Line<'a> {
    let length = label_length(row);
    let rest = &row.text[length..];
    let padding =
        rest.bytes().take(longest_label - length).take_while(|&byte| byte == b' ').count();
    Line { text: &rest[padding..], ..*row }
}

/// Parses a label such as `3 `, `3,`, `"3",`, `3: ` or `3 |`.
fn parse_label(line: &str) -> Option<RowLabel> {
    let text = line.trim_start_matches([' ', '"']);
    let mut rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok()?;

    // Skip a closing quote, or the space in `3 ,`.
    if rest.starts_with('"') || rest.starts_with(" ,") {
        rest = &rest[1..];
    }

    let unpadded = rest.trim_start_matches(' ');
    let cells = if let Some(cells) = unpadded.strip_prefix('|') {
        cells
    } else if let Some(cells) = unpadded.strip_prefix(':') {
        cells.strip_prefix(' ').unwrap_or(cells)
    } else {
        rest.strip_prefix([' ', ',', ';', '\t'])?
    };
    Some(RowLabel { number, length: line.len() - cells.len() })
}

/// Whether the line is like `A B C D`, `0,1,2,3` or `0123456789012`. Numbers may begin at 0 or 1,
/// and may come after a name for the corner.
pub fn is_column_numbering(line: &str) -> bool {
    const COLUMN_LETTERS: [&str; 4] = ["A", "B", "C", "D"];

    let words = line
        .split(|character| is_separator(character) || character == '|')
        .filter(|word| !word.is_empty());
    if words.clone().take(COLUMN_LETTERS.len()).eq(COLUMN_LETTERS) {
        return true;
    }

    let numbers: Vec<&str> =
        words.skip_while(|word| word.parse::<f64>().is_err()).take(MAX_COLUMNS).collect();
    counts_up_from(0, &numbers) || counts_up_from(1, &numbers)
}

fn counts_up_from(first: usize, words: &[&str]) -> bool {
    if let [digits] = words {
        // Without separators, each column has room for only the last digit of its number.
        let mut columns = (first..).zip(digits.chars());
        digits.len() >= MIN_SURE_LENGTH
            && columns.all(|(number, digit)| digit.to_digit(10) == Some(number as u32 % 10))
    } else {
        words.len() >= MIN_SEPARATED_COLUMNS
            && (first..).zip(words).all(|(number, word)| word.parse() == Ok(number))
    }
}
