//! Finding the lines that are rows, and the way in which they split into cells.

use super::spreadsheet;
use super::undelimited;
use crate::grid::Grid;
use crate::mapfile::import::grid::cell_table::Table;
use crate::mapfile::line::{Line, lines};
use crate::mapfile::{Fault, Legend, Notice, ReadError};

pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The widest row, with each cell written as NumPy writes it, is half of this.
const MAX_LINE_BYTES: usize = 64 * Grid::MAX_SIDE as usize;

/// The lines of a text, unless there are too many to be a map.
pub fn collect(text: &str, first: usize) -> Result<Vec<Line<'_>>, ReadError> {
    // A maze copied from a handout in Markdown may bring its fence along.
    let all = lines(text, first).filter(|line| !line.text.starts_with("```"));
    let mut all = all.skip_while(|line| line.text.is_empty());
    // This leaves room for a title, and for a blank line after each row.
    let taken: Vec<Line> = all.by_ref().take(3 * usize::from(Grid::MAX_SIDE)).collect();
    if let Some(line) = taken.iter().find(|line| line.text.len() > MAX_LINE_BYTES) {
        return Err(Fault::TooWide.at(line.number));
    }
    all.find(|line| !line.is_blank())
        .map_or(Ok(taken), |line| Err(Fault::TooManyRows.at(line.number)))
}

pub fn split(
    lines: &[Line],
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<Table, ReadError> {
    if lines.iter().all(Line::is_blank) {
        return Err(Fault::NoGrid.into());
    }
    Ok(split_plain(lines, legend, notices))
}

fn split_plain(lines: &[Line], legend: &Legend, notices: &mut Vec<Notice>) -> Table {
    let filled: Vec<Line> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    let is_delimiter = |&delimiter: &char| {
        let has_it = filled.iter().filter(|line| line.text.contains(delimiter)).count();
        let only_indents = filled.iter().all(|line| !line.text.trim().contains(delimiter))
            && filled.iter().any(|line| line.text.trim().chars().count() > 1);
        has_it * 2 > filled.len()
            && !(delimiter == '\t' && only_indents)
            && legend.get(&delimiter.to_string()).is_none()
    };
    let is_quoted = !filled.is_empty() && filled.iter().all(|line| line.text.starts_with('"'));
    let Some(delimiter) = DELIMITERS.into_iter().find(is_delimiter).or(is_quoted.then_some(','))
    else {
        return undelimited::split(lines, legend, notices);
    };
    let Some(column) = spreadsheet::first_column(lines, delimiter) else {
        return spreadsheet::split(lines, delimiter, legend, notices);
    };
    let unwrapped = lines.iter().zip(&column).map(|(line, text)| Line { text, ..*line });
    split_plain(&unwrapped.collect::<Vec<_>>(), legend, notices)
}
