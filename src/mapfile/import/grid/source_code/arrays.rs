//! Picks the array that is most likely to be the grid, among all those in some source code.
//!
//! ```text
//! moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
//! maze = [[0, 1, 0],
//!         [0, 0, 0]]
//! ```

use super::candidates::{self, Array, Row};
use super::{multiline_string, nested_lists};
use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::import::grid::conventions;
use crate::mapfile::import::grid::plain_text::{rows, undelimited};
use crate::mapfile::line::Line;
use crate::mapfile::{Fault, Form, Legend, Notice, ReadError};

/// How many rows of an array are examined to see whether it holds map symbols.
const SAMPLE_ROWS: usize = 64;

/// Returns `None` if the text has no array. `first_line` is the number of the text's first line.
pub fn read(
    text: &str,
    first_line: usize,
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<Option<CellTable>, ReadError> {
    let mut table = if let Some(lines) = multiline_string::find(text, first_line, legend)? {
        rows::split(&lines, legend, notices)?
    } else if let Some(array) = best_array(text, first_line, legend, notices)? {
        to_table(array, legend)
    } else {
        return Ok(None);
    };
    table.form = Form::Literal;
    Ok(Some(table))
}

fn best_array<'a>(
    text: &'a str,
    first_line: usize,
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> Result<Option<Array<'a>>, ReadError> {
    // A bracket that is in the legend is a cell of a plain map.
    let opens_list =
        |bracket| text.contains(bracket) && !conventions::is_in_legend(bracket, legend);
    if !['[', '{', '('].into_iter().any(opens_list) {
        return Ok(None);
    }

    let arrays = candidates::find_all(&nested_lists::parse(text, first_line)?);
    let has_several = arrays.iter().filter(|array| !is_single_string(array)).count() > 1;

    // `max_by_key` returns the last of equal elements, so reversing makes the first one win. A table
    // of visited cells has the same size as its maze, but comes after it.
    let best = arrays.into_iter().rev().max_by_key(|array| Likelihood::of(array, legend));
    let Some(best) = best else { return Ok(None) };

    // If even the best of several arrays has one row, the rows are probably assigned one by one.
    if !best.is_complete || (has_several && best.rows.len() == 1) {
        return Err(if holds_map_symbols(&best, legend) {
            Fault::BrokenArray.at(best.line)
        } else {
            Fault::NoArray.into()
        });
    }
    if has_several {
        notices.push(Notice::OneOfSeveral(best.line));
    }
    Ok(Some(best))
}

/// Whether this is like the argument in `print("hello")`, which does not count as another array.
fn is_single_string(array: &Array) -> bool {
    matches!(array.rows[..], [Row::Text(_)])
}

/// How much an array looks like the grid. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    has_several_rows_of_symbols: bool,
    has_several_rows: bool,
    /// A list of moves is only two wide.
    is_wider_than_two: bool,
    /// The number of cells, doubled if the array is complete. A copy of the maze in a docstring is
    /// broken up by its `>>>` prompts, and should lose to the real one.
    weighted_size: usize,
}

impl Likelihood {
    fn of(array: &Array, legend: &Legend) -> Self {
        let has_several_rows = array.rows.len() > 1;
        let cell_count: usize = array.rows.iter().map(Row::len).sum();
        Self {
            has_several_rows_of_symbols: has_several_rows && holds_map_symbols(array, legend),
            has_several_rows,
            is_wider_than_two: array.rows.iter().any(|row| row.len() > 2),
            weighted_size: if array.is_complete { 2 * cell_count } else { cell_count },
        }
    }
}

/// Whether at least three quarters of the cells are numbers or symbols, rather than names or messages.
fn holds_map_symbols(array: &Array, legend: &Legend) -> bool {
    let is_symbol =
        |character: char| !character.is_alphabetic() || conventions::is_symbol(character, legend);
    let is_cell = |text: &str| {
        text.parse::<f64>().is_ok()
            || legend.get(text).is_some()
            || (text.chars().count() == 1 && text.chars().all(is_symbol))
    };

    let mut cell_count = 0;
    let mut symbol_count = 0;
    for row in array.rows.iter().take(SAMPLE_ROWS) {
        cell_count += row.len();
        symbol_count += match row {
            Row::Text(line) => line.text.chars().filter(|&cell| is_symbol(cell)).count(),
            Row::Cells(cells) => cells.iter().filter(|cell| is_cell(cell.text)).count(),
        };
    }
    4 * symbol_count >= 3 * cell_count
}

fn to_table(array: Array, legend: &Legend) -> CellTable {
    // An array of strings is split like plain text. Notices about its blank lines would make no
    // sense in source code, so they are discarded.
    let strings: Option<Vec<Line>> = array.rows.iter().map(Row::as_text).collect();
    if let Some(lines) = strings {
        return undelimited::split(&lines, legend, &mut Vec::new());
    }

    let mut table = CellTable::new(Form::Literal);
    for row in array.rows {
        match row {
            Row::Text(line) => table.push_chars(line.number, line.text.chars()),
            Row::Cells(cells) => {
                table.push_cells(cells[0].number, cells.iter().map(|cell| cell.text))
            }
        }
    }
    table
}
