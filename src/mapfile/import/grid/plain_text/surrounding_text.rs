//! Finds the grid among the other text that a file in a foreign format may have.
//!
//! ```text
//! Maze for exercise 2
//! 3 2
//! S.#
//! #.G
//!
//! Find the shortest path.
//! ```
//!
//! The title, the size line and the text below are each skipped with a notice.

use super::size_line::DeclaredSize;
use super::title::{has_prose, is_title};
use super::{markdown, numbering, rows};
use crate::grid::truncate_for_message;
use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::line::{Line, is_separator};
use crate::mapfile::{Fault, Legend, Notice, ReadError};

const MAX_TITLES: usize = 3;

/// Removes the text around the grid, and splits the grid into cells.
pub fn extract_grid(
    lines: &[Line],
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<CellTable, ReadError> {
    let lines = strip_text_below(lines, legend, notices);
    if let Some(table) = markdown::split(lines, legend, notices) {
        return Ok(table);
    }

    let unnumbered = numbering::strip(lines, notices);
    let lines = strip_titles(unnumbered.as_deref().unwrap_or(lines), legend, notices);
    split_with_optional_size_line(lines, legend, notices)
}

/// Removes a key or a few sentences that follow the grid after a blank line.
fn strip_text_below<'a, 'b>(
    lines: &'a [Line<'b>],
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> &'a [Line<'b>] {
    let is_sentence = |line: &Line| {
        line.text.contains(' ')
            && has_prose(line.text, legend)
            && line.text.contains(char::is_lowercase)
    };
    let Some(last_row) = lines.iter().rposition(|line| !line.is_blank() && !is_sentence(line))
    else {
        return lines;
    };

    let (grid, below) = lines.split_at(last_row + 1);
    match split_first_non_blank(below) {
        Some((first_sentence, _)) if below[0].is_blank() => {
            notices.push(Notice::Remarks(first_sentence.number));
            grid
        }
        _ => lines,
    }
}

fn strip_titles<'a, 'b>(
    mut lines: &'a [Line<'b>],
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> &'a [Line<'b>] {
    for _ in 0..MAX_TITLES {
        let Some((first, below)) = split_first_non_blank(lines) else { break };
        let Some((next, _)) = split_first_non_blank(below) else { break };
        if !is_title(first, next, below, legend) {
            break;
        }
        notices.push(Notice::Title(quote_for_message(first)));
        lines = below;
    }
    lines
}

/// A first line of one or two numbers is the size if it matches the rows below. Otherwise it is a
/// row if it has the right width, and an error if not.
fn split_with_optional_size_line(
    lines: &[Line],
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<CellTable, ReadError> {
    let Some((first, below)) = split_first_non_blank(lines) else {
        return rows::split(lines, legend, notices);
    };
    let size = match DeclaredSize::parse(first.text) {
        Some(size) if !below.iter().all(Line::is_blank) => size,
        _ => return rows::split(lines, legend, notices),
    };

    // These notices apply only if the first line turns out to be the size.
    let mut tentative_notices = vec![Notice::SizeLine(first.number)];
    let mut table = rows::split(below, legend, &mut tentative_notices)?;
    size.restore_trailing_spaces(&mut table);
    let width = table.width();
    let height = table.rows.len();
    if size.describes(width, height) {
        notices.append(&mut tentative_notices);
        return Ok(table);
    }

    let with_first_line = rows::split(lines, legend, notices)?;
    let is_first_line_row =
        with_first_line.rows.first().is_some_and(|row| row.cells.len() == width);
    if is_first_line_row && with_first_line.width() == width {
        return Ok(with_first_line);
    }
    Err(Fault::WrongSize { claimed: quote_for_message(first), width, height }.at(first.number))
}

/// The first line that is not blank, and the lines below it.
fn split_first_non_blank<'a, 'b>(lines: &'a [Line<'b>]) -> Option<(Line<'b>, &'a [Line<'b>])> {
    let index = lines.iter().position(|line| !line.is_blank())?;
    Some((lines[index], &lines[index + 1..]))
}

fn quote_for_message(line: Line) -> String {
    truncate_for_message(line.text.trim_matches(is_separator))
}
