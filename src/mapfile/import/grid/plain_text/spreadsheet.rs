//! Rows whose cells have commas, semicolons or tabs between them.

use csv::StringRecord;

use super::undelimited::names_floor;
use crate::mapfile::import::csv_line;
use crate::mapfile::import::grid::cell_table::Table;
use crate::mapfile::line::{Line, keep_rows};
use crate::mapfile::{Form, Legend, Notice};

/// What each line holds, if each whole row sits in the first column.
pub fn first_column(lines: &[Line], delimiter: char) -> Option<Vec<String>> {
    let first = |line: &Line| {
        let row = csv_line::split(line.text, delimiter);
        (line.is_blank() || used(&row) == 1).then(|| row.get(0).unwrap_or("").to_owned())
    };
    let column: Vec<String> = lines.iter().map(first).collect::<Option<_>>()?;
    let is_long =
        |(line, cell): (&Line, &String)| !line.is_blank() && cell.trim().chars().count() > 1;
    lines.iter().zip(&column).any(is_long).then_some(column)
}

fn is_empty(cell: &str) -> bool {
    cell.trim().is_empty()
}

/// A row's width, without the empty cells at its end.
fn used(row: &StringRecord) -> usize {
    row.len() - row.iter().rev().take_while(|cell| is_empty(cell)).count()
}

pub fn split(lines: &[Line], delimiter: char, legend: &Legend, notices: &mut Vec<Notice>) -> Table {
    let cells = |line: &Line| csv_line::split(line.text, delimiter);
    let mut widths = Vec::new();
    let (mut has_gaps, mut all_padded) = (false, true);
    for row in lines.iter().filter(|line| !line.is_blank()).map(cells) {
        let width = used(&row);
        has_gaps |= row.iter().take(width).any(is_empty);
        all_padded &= width < row.len();

        widths.push(width);
    }

    // Where the only empty cells end every row, they are trailing separators and not floor.
    let same_width = widths.windows(2).all(|pair| pair[0] == pair[1]);
    let has_empty_row = lines.iter().any(|line| line.is_blank() && line.text.contains(delimiter));
    let is_only_padding = if names_floor(lines, legend) {
        same_width || all_padded
    } else {
        same_width && !has_empty_row
    };
    let empty_is_floor = has_gaps || !is_only_padding;
    let is_row =
        |line: &Line| !line.is_blank() || (empty_is_floor && line.text.contains(delimiter));
    // Where floor is written as a space, a last cell with nothing at all in it is not floor.
    let only_last_is_bare = |row: StringRecord| {
        row.iter()
            .rev()
            .map(str::is_empty)
            .enumerate()
            .all(|(back, is_bare)| is_bare == (back == 0))
    };
    let has_trailing = empty_is_floor
        && lines.iter().filter(|line| is_row(line)).map(cells).all(only_last_is_bare);
    notices.extend((empty_is_floor && all_padded && !has_trailing).then_some(Notice::EmptyColumn));
    let mut table = Table::new(Form::Sheet);
    for line in keep_rows(lines, is_row, notices) {
        let row = cells(line);
        let width = if empty_is_floor { row.len() - usize::from(has_trailing) } else { used(&row) };
        table.push_cells(line.number, row.iter().take(width).map(str::trim));
    }
    table
}
