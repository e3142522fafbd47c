//! Paths and tables as plain text.

use unicode_width::UnicodeWidthStr;

use crate::search::{NodePath, Problem};
use crate::text::{name_separator, pad};

/// A path as the names of its states, without the `#2` that tree search adds to a repeated state.
pub fn path_text(problem: &Problem, path: &NodePath) -> String {
    let names: Vec<String> = path.nodes.iter().map(|&id| problem.state_name(id)).collect();
    names.join(name_separator(problem))
}

/// One line for each row, with the cells padded so that the columns line up.
pub fn align_columns(rows: &[Vec<String>]) -> String {
    let column_count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; column_count];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }

    let mut text = String::new();
    for row in rows {
        let cells: Vec<String> =
            row.iter().zip(&widths).map(|(cell, &width)| pad(cell, width)).collect();
        text += cells.join("  ").trim_end();
        text.push('\n');
    }
    text
}
