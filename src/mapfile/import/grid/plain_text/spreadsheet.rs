//! Splits rows whose cells are separated by commas, semicolons or tabs.
//!
//! The difficulty is the empty cells. In `#,,#` the empty cell is floor, but if every row ends like
//! `0,1,0,` the last comma is only a trailing delimiter.

use csv::StringRecord;

use super::undelimited::has_floor_symbol;
use crate::mapfile::import::csv_line;
use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::line::{Line, keep_rows};
use crate::mapfile::{Form, Legend, Notice};

/// The first cell of each line, if those cells hold whole rows and all other cells are empty.
pub fn rows_in_first_column(lines: &[Line], delimiter: char) -> Option<Vec<String>> {
    let mut column = Vec::new();
    let mut has_long_cell = false;
    for line in lines {
        let row = csv_line::split(line.text, delimiter);
        let first_cell = row.get(0).unwrap_or("");
        if !line.is_blank() {
            if filled_width(&row) != 1 {
                return None;
            }
            has_long_cell |= first_cell.trim().chars().count() > 1;
        }
        column.push(first_cell.to_owned());
    }
    // If every cell is one character, this is just a map that is one cell wide.
    has_long_cell.then_some(column)
}

/// Splits the lines at the delimiter.
pub fn split(
    lines: &[Line],
    delimiter: char,
    legend: &Legend,
    notices: &mut Vec<Notice>,
) -> CellTable {
    let split_line = |line: &Line| csv_line::split(line.text, delimiter);
    let empty_cells = EmptyCells::survey(lines, delimiter);
    let is_empty_floor = empty_cells.are_floor(has_floor_symbol(lines, legend));
    let is_row =
        |line: &Line| !line.is_blank() || (is_empty_floor && line.text.contains(delimiter));

    let has_trailing_delimiters = is_empty_floor
        && lines
            .iter()
            .filter(|line| is_row(line))
            .all(|line| has_trailing_delimiter(&split_line(line)));
    if is_empty_floor && empty_cells.end_every_row && !has_trailing_delimiters {
        notices.push(Notice::EmptyColumn);
    }

    let mut table = CellTable::new(Form::Sheet);
    for line in keep_rows(lines, is_row, notices) {
        let row = split_line(line);
        let width = if has_trailing_delimiters {
            row.len() - 1
        } else if is_empty_floor {
            row.len()
        } else {
            filled_width(&row)
        };
        table.push_cells(line.number, row.iter().take(width).map(str::trim));
    }
    table
}

/// Where a table has empty cells.
struct EmptyCells {
    /// Whether some empty cell has a filled cell to its right.
    occur_inside_row: bool,
    /// Whether each row that has any content ends with an empty cell.
    end_every_row: bool,
    /// Whether some line consists only of empty cells.
    fill_whole_row: bool,
    /// Whether the rows would differ in length without the empty cells at their ends.
    even_out_rows: bool,
}

impl EmptyCells {
    fn survey(lines: &[Line], delimiter: char) -> Self {
        let mut occur_inside_row = false;
        let mut end_every_row = true;
        let mut widths = Vec::new();
        for line in lines.iter().filter(|line| !line.is_blank()) {
            let row = csv_line::split(line.text, delimiter);
            let width = filled_width(&row);
            occur_inside_row |= row.iter().take(width).any(is_empty);
            end_every_row &= width < row.len();
            widths.push(width);
        }

        Self {
            occur_inside_row,
            end_every_row,
            fill_whole_row: lines
                .iter()
                .any(|line| line.is_blank() && line.text.contains(delimiter)),
            even_out_rows: widths.windows(2).any(|pair| pair[0] != pair[1]),
        }
    }

    /// Whether the empty cells are floor, rather than padding. That takes more evidence if floor
    /// already has a symbol.
    fn are_floor(&self, has_floor_symbol: bool) -> bool {
        if self.occur_inside_row {
            true
        } else if has_floor_symbol {
            self.even_out_rows && !self.end_every_row
        } else {
            self.even_out_rows || self.fill_whole_row
        }
    }
}

fn is_empty(cell: &str) -> bool {
    cell.trim().is_empty()
}

/// A row's width without the empty cells at its end.
fn filled_width(row: &StringRecord) -> usize {
    row.len() - row.iter().rev().take_while(|cell| is_empty(cell)).count()
}

/// Whether the last cell, and no other, has no characters at all. In `#, ,#,` floor is written as a
/// space, so the last cell is not floor.
fn has_trailing_delimiter(row: &StringRecord) -> bool {
    let mut from_right = row.iter().rev();
    from_right.next().is_none_or(str::is_empty) && from_right.all(|cell| !cell.is_empty())
}
