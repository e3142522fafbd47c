//! Reads a grid that is written as a Markdown table, by converting its rows to CSV.
//!
//! ```text
//! | S | . | # |
//! |---|---|---|
//! | # | . | G |
//! ```

use super::{numbering, spreadsheet};
use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::line::Line;
use crate::mapfile::{Legend, Notice};

/// Returns `None` unless the lines are a Markdown table.
pub fn split(lines: &[Line], legend: &Legend, notices: &mut Vec<Notice>) -> Option<CellTable> {
    let non_blank = || lines.iter().filter(|line| !line.is_blank());
    let csv_texts: Vec<String> =
        non_blank().map(|line| to_csv(line.text)).collect::<Option<_>>()?;
    let [_, rule, _, ..] = &csv_texts[..] else { return None };
    if !is_horizontal_rule(rule) {
        return None;
    }

    let mut rows: Vec<Line> = non_blank()
        .zip(&csv_texts)
        .map(|(line, text)| Line { number: line.number, text })
        .collect();
    rows.remove(1);

    // Markdown requires a heading. It is a row of the grid unless it is empty or numbers the columns.
    if let Some(unnumbered) = numbering::strip(&rows, notices) {
        rows = unnumbered;
    } else if rows[0].is_blank() || numbering::is_column_numbering(rows[0].text) {
        rows.remove(0);
    }

    // The notices are discarded, because they would report the rule as a blank line in the grid.
    Some(spreadsheet::split(&rows, ',', legend, &mut Vec::new()))
}

/// Turns `|a|b|` into `a,b`. Returns `None` if there is no bar at each end.
fn to_csv(line: &str) -> Option<String> {
    let inside = line.trim().strip_prefix('|')?.strip_suffix('|')?;
    Some(inside.replace('|', ","))
}

/// Whether each cell is like `---` or `:-:`.
fn is_horizontal_rule(csv: &str) -> bool {
    csv.split(',')
        .all(|cell| cell.contains('-') && cell.chars().all(|character| " :-".contains(character)))
}
