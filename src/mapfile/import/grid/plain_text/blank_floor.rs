//! Splits a map in which floor is written as spaces.
//!
//! ```text
//! #####
//! #S  G
//! ###
//! ```
//!
//! Editors strip and add trailing spaces, so short rows are padded with floor. The map may also
//! have an empty line after each row, or a space after each cell.

use crate::grid::Grid;
use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::line::Line;
use crate::mapfile::{Form, Notice};

/// Splits the lines into single characters.
pub fn split(lines: &[Line], notices: &mut Vec<Notice>) -> CellTable {
    let non_blank: Vec<&Line> = lines.iter().filter(|line| trimmed_length(line) > 0).collect();
    let line_width = line_width(&non_blank);
    let layout = ColumnLayout::detect(&non_blank, line_width);
    let rows = select_rows(lines, line_width, notices);

    // One cell over the limit is enough for the map to be refused, and this bounds the padding.
    let padded_width = line_width.min(layout.step * (usize::from(Grid::MAX_SIDE) + 1));

    let mut table = CellTable::new(if layout.step == 1 { Form::Packed } else { Form::Spaced });
    for row in rows {
        let padded = row.text.trim_end().chars().chain(std::iter::repeat(' ')).take(padded_width);
        table.push_chars(row.number, padded.skip(layout.first).step_by(layout.step));
    }
    table
}

fn length(line: &Line) -> usize {
    line.text.chars().count()
}

fn trimmed_length(line: &Line) -> usize {
    line.text.trim_end().chars().count()
}

/// The width of the map in characters. Trailing spaces count only if all lines are equally long.
fn line_width(lines: &[&Line]) -> usize {
    let are_equally_long = lines.windows(2).all(|pair| length(pair[0]) == length(pair[1]));
    let measure = if are_equally_long { length } else { trimmed_length };
    lines.iter().map(|line| measure(line)).max().unwrap_or(0)
}

/// Which characters of a line are cells: the one at index `first`, and then every `step`th one.
struct ColumnLayout {
    first: usize,
    step: usize,
}

impl ColumnLayout {
    /// If every second character is a space in all lines, those spaces are only separators.
    fn detect(lines: &[&Line], line_width: usize) -> Self {
        let is_blank_from = |first: usize| {
            lines
                .iter()
                .all(|line| line.text.chars().skip(first).step_by(2).all(char::is_whitespace))
        };
        if line_width > 2 && is_blank_from(1) {
            Self { first: 0, step: 2 }
        } else if line_width > 2 && is_blank_from(0) {
            Self { first: 1, step: 2 }
        } else {
            Self { first: 0, step: 1 }
        }
    }
}

/// The lines that are rows. A blank line inside the map is a row of floor. At the top or the bottom,
/// it is one only if it has the full width.
fn select_rows<'a>(
    lines: &[Line<'a>],
    line_width: usize,
    notices: &mut Vec<Notice>,
) -> Vec<Line<'a>> {
    let is_surely_row = |line: &Line| trimmed_length(line) > 0 || length(line) >= line_width;
    let first = lines.iter().position(is_surely_row).unwrap_or(0);
    let last = lines.iter().rposition(is_surely_row).unwrap_or(0);
    let mut rows = lines[first..(last + 1).min(lines.len())].to_vec();

    let is_double_spaced =
        rows.len() > 3 && rows.iter().skip(1).step_by(2).all(|line| line.text.is_empty());
    if is_double_spaced {
        notices.push(Notice::BlankSkipped(rows[1].number));
        rows = rows.into_iter().step_by(2).collect();
    }

    if let Some(blank_row) = rows.iter().find(|row| trimmed_length(row) == 0) {
        notices.push(Notice::BlankRow(blank_row.number));
    }
    rows
}
