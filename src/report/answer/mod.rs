//! Reading a student's hand trace: the picked cells in order, however they were typed.

mod prose;
mod table;

use crate::grid::{Pos, narrow};
use crate::search::Figure;
use table::Columns;

/// One round of an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub pos: Pos,
    /// The numbers that a table gives for it.
    pub figures: Vec<(Figure, f64)>,
}

/// A line that could mean more than one thing, or nothing.
#[derive(Debug, PartialEq, Eq)]
pub struct Unclear {
    pub line: usize,
    pub text: String,
}

pub fn parse(text: &str) -> Result<Vec<Entry>, Unclear> {
    let text: String = text.chars().map(narrow).collect();
    let mut entries = Vec::new();
    let mut table: Option<Columns> = None;
    for (number, line) in (1..).zip(text.lines()) {
        let unclear = || Unclear { line: number, text: line.trim().chars().take(60).collect() };
        if !entries.is_empty() && is_remark(line) {
            continue;
        }
        if let Some(columns) = &table {
            entries.extend(columns.read(line).ok_or_else(unclear)?);
        } else if let Some(columns) = Columns::from_heading(line).filter(|_| entries.is_empty()) {
            table = Some(columns);
        } else {
            let cells = prose::cells_in(line, entries.len()).ok_or_else(unclear)?;
            entries.extend(cells.into_iter().map(|pos| Entry { pos, figures: Vec::new() }));
        }
    }
    Ok(entries)
}

/// A line about the path or the lists, whose cells are not picks.
fn is_remark(line: &str) -> bool {
    let label = line.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default().to_lowercase();
    ["path", "cost", "open", "close", "after", "路径", "代价", "经过"]
        .iter()
        .any(|word| label.contains(word))
}
