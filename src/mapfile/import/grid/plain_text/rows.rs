//! Collects the lines of a grid, detects their delimiter, and splits them into cells.

use super::{spreadsheet, undelimited};
use crate::grid::Grid;
use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::import::grid::conventions;
use crate::mapfile::line::{Line, lines};
use crate::mapfile::{Fault, Legend, Notice, ReadError};

/// The characters that can separate cells, in order of preference.
pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The widest row takes about half of this, even with each cell written at length as NumPy does.
const MAX_LINE_BYTES: usize = 64 * Grid::MAX_SIDE as usize;

/// This leaves room for titles, and for a blank line after each row.
const MAX_LINES: usize = 3 * Grid::MAX_SIDE as usize;

/// The lines of the text, numbered from `first_line`. Fails if they are too many or too long for a map.
pub fn collect_lines(text: &str, first_line: usize) -> Result<Vec<Line<'_>>, ReadError> {
    // A maze that is copied from a Markdown handout may include its code fence.
    let mut remaining = lines(text, first_line)
        .filter(|line| !line.text.starts_with("```"))
        .skip_while(|line| line.text.is_empty());
    let collected: Vec<Line> = remaining.by_ref().take(MAX_LINES).collect();

    if let Some(line) = collected.iter().find(|line| line.text.len() > MAX_LINE_BYTES) {
        return Err(Fault::TooWide.at(line.number));
    }
    if let Some(line) = remaining.find(|line| !line.is_blank()) {
        return Err(Fault::TooManyRows.at(line.number));
    }
    Ok(collected)
}

/// Splits lines that hold nothing but the grid. Fails if they are all blank.
pub fn split(
    lines: &[Line],
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<CellTable, ReadError> {
    if lines.iter().all(Line::is_blank) {
        return Err(Fault::NoGrid.into());
    }
    Ok(split_cells(lines, legend, notices))
}

fn split_cells(lines: &[Line], legend: &Legend, notices: &mut Vec<Notice>) -> CellTable {
    let Some(delimiter) = detect_delimiter(lines, legend) else {
        return undelimited::split(lines, legend, notices);
    };
    let Some(first_column) = spreadsheet::rows_in_first_column(lines, delimiter) else {
        return spreadsheet::split(lines, delimiter, legend, notices);
    };

    // The map was pasted into one column of a spreadsheet, so that column is split again.
    let inner_lines: Vec<Line> =
        lines.iter().zip(&first_column).map(|(line, text)| Line { text, ..*line }).collect();
    split_cells(&inner_lines, legend, notices)
}

/// The first of the `DELIMITERS` that most lines contain, unless the legend makes it a symbol.
fn detect_delimiter(lines: &[Line], legend: &Legend) -> Option<char> {
    let texts: Vec<&str> =
        lines.iter().filter(|line| !line.is_blank()).map(|line| line.text).collect();
    for delimiter in DELIMITERS {
        let line_count = texts.iter().filter(|text| text.contains(delimiter)).count();
        if 2 * line_count > texts.len()
            && !(delimiter == '\t' && are_tabs_only_padding(&texts))
            && !conventions::is_in_legend(delimiter, legend)
        {
            return Some(delimiter);
        }
    }

    // A CSV file with a single column has no delimiter, but it may have quotes.
    let is_quoted = !texts.is_empty() && texts.iter().all(|text| text.starts_with('"'));
    is_quoted.then_some(',')
}

/// Whether tabs occur only around the rows, and some row is more than a single cell.
fn are_tabs_only_padding(lines: &[&str]) -> bool {
    lines.iter().all(|line| !line.trim().contains('\t'))
        && lines.iter().any(|line| line.trim().chars().count() > 1)
}
