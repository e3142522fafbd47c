//! A maze as a table in Markdown.

use super::numbering;
use super::spreadsheet;
use crate::mapfile::import::grid::cell_table::Table;
use crate::mapfile::line::Line;
use crate::mapfile::{Legend, Notice};

/// The cells, if the second line is the rule that Markdown puts under a table's first row.
pub fn split(lines: &[Line], legend: &Legend, notices: &mut Vec<Notice>) -> Option<Table> {
    let inside = |line: &Line<'_>| {
        Some(line.text.trim().strip_prefix('|')?.strip_suffix('|')?.replace('|', ","))
    };
    let rows: Vec<(usize, String)> = lines
        .iter()
        .filter(|line| !line.is_blank())
        .map(|line| Some((line.number, inside(line)?)))
        .collect::<Option<_>>()?;
    let is_rule = |text: &str| {
        text.split(',').all(|cell| cell.contains('-') && cell.chars().all(|c| " :-".contains(c)))
    };
    let [(_, heading), (_, rule), _, ..] = &rows[..] else { return None };
    if !is_rule(rule) {
        return None;
    }
    let mut rows: Vec<Line> =
        rows.iter().map(|(number, text)| Line { number: *number, text }).collect();
    rows.remove(1);
    let is_heading = rows[0].is_blank() || numbering::counts_columns(heading);
    let rows =
        numbering::strip(&rows, notices).unwrap_or_else(|| rows.split_off(is_heading.into()));
    // The rule is no gap in the grid.
    Some(spreadsheet::split(&rows, ',', legend, &mut Vec::new()))
}
