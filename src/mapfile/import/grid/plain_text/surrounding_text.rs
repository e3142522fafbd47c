//! What may stand around somebody else's grid: a title, a size line and remarks.

use super::markdown;
use super::numbering;
use super::rows;
use super::title::{has_prose, is_title};
use crate::grid::{Grid, truncate_for_message};
use crate::mapfile::import::grid::cell_table::Table;
use crate::mapfile::line::{Line, is_separator};
use crate::mapfile::{Fault, Form, Legend, Notice, ReadError};

const MAX_TITLES: usize = 3;

/// Splits the grid below any title and size line.
pub fn split_below(
    lines: &[Line],
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<Table, ReadError> {
    let lines = without_remarks_below(lines, legend, notices);
    if let Some(table) = markdown::split(lines, legend, notices) {
        return Ok(table);
    }
    let stripped = numbering::strip(lines, notices);
    let mut lines = stripped.as_deref().unwrap_or(lines);
    for _ in 0..MAX_TITLES {
        match first_filled(lines) {
            Some((first, below))
                if first_filled(below)
                    .is_some_and(|(next, _)| is_title(first, next, below, legend)) =>
            {
                notices.push(Notice::Title(truncate_for_message(
                    first.text.trim_matches(is_separator),
                )));
                lines = below;
            }
            _ => break,
        }
    }
    let sized =
        first_filled(lines).and_then(|(first, below)| Some((first, sizes(first.text)?, below)));
    let Some((first, sizes, below)) = sized.filter(|(_, _, below)| first_filled(below).is_some())
    else {
        return rows::split(lines, legend, notices);
    };

    let mut notices_below = vec![Notice::SizeLine(first.number)];
    let mut table = rows::split(below, legend, &mut notices_below)?;
    restore_stripped_columns(&mut table, sizes);
    let (width, height) = (table.width(), table.rows.len());
    let fits = match sizes {
        (n, None) => n == height || (n == width && width > 1),
        (a, Some(b)) => (a, b) == (width, height) || (b, a) == (width, height),
    };
    // A line of ones is more likely a row of walls.
    if fits && !matches!(sizes, (1, None | Some(1))) {
        notices.append(&mut notices_below);
        return Ok(table);
    }
    let whole = rows::split(lines, legend, notices)?;
    if whole.rows.first().is_some_and(|row| row.cells.len() == width) && whole.width() == width {
        return Ok(whole);
    }
    let claimed = truncate_for_message(first.text.trim_matches(is_separator));
    Err(Fault::WrongSize { claimed, width, height }.at(first.number))
}

/// A key or a few sentences may follow the grid, after a blank line.
fn without_remarks_below<'a, 'b>(
    lines: &'a [Line<'b>],
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> &'a [Line<'b>] {
    let is_remark = |line: &Line| {
        line.text.contains(' ')
            && has_prose(line.text, legend)
            && line.text.contains(char::is_lowercase)
    };
    let end = lines
        .iter()
        .rposition(|line| !line.is_blank() && !is_remark(line))
        .map_or(0, |last| last + 1);
    match first_filled(&lines[end..]) {
        Some((first, _)) if end > 0 && lines[end].is_blank() => {
            notices.push(Notice::Remarks(first.number));
            &lines[..end]
        }
        _ => lines,
    }
}

fn first_filled<'a, 'b>(lines: &'a [Line<'b>]) -> Option<(Line<'b>, &'a [Line<'b>])> {
    let index = lines.iter().position(|line| !line.is_blank())?;
    Some((lines[index], &lines[index + 1..]))
}

/// The one or two numbers of a line that could give the size.
fn sizes(line: &str) -> Option<(usize, Option<usize>)> {
    let line = line.trim_matches(is_separator);
    let words =
        line.split(|c| is_separator(c) || "xX×*".contains(c)).filter(|word| !word.is_empty());
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    match words.take(3).map(number).collect::<Option<Vec<_>>>()?[..] {
        [side] if line.parse() == Ok(side) => Some((side, None)),
        [a, b] if line.starts_with(char::is_numeric) && line.ends_with(char::is_numeric) => {
            Some((a, Some(b)))
        }
        _ => None,
    }
}

/// Where spaces are floor, the size line is the only witness to columns that an editor stripped.
fn restore_stripped_columns(table: &mut Table, sizes: (usize, Option<usize>)) {
    let width = match sizes {
        (width, Some(height)) | (height, Some(width)) if height == table.rows.len() => width,
        _ => return,
    };
    let space =
        table.symbols.iter().position(String::is_empty).filter(|_| table.form == Form::Packed);
    if let Some(space) = space.filter(|_| (table.width()..=Grid::MAX_SIDE.into()).contains(&width))
    {
        table.rows.iter_mut().for_each(|row| row.cells.resize(width, space as u8));
    }
}
