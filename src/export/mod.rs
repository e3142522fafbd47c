//! A search written down: tables, JSON, pictures, pages, worksheets and marks.

pub mod heuristic_table;
mod html;
pub mod markup;
mod render;
mod rounds;
mod slide;
pub mod subject;
pub mod summary;
pub mod svg;
pub mod trace;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::graph::NodeId;
use crate::search::{Cost, NodeEnding, NodePath, Problem};
use crate::text::{pad, separator, strip_control_chars, strip_name_marks};

/// A whole cost as a whole number, an endless one as `"inf"`, and any other to eight decimals.
pub fn cost_json(cost: Cost) -> Value {
    match cost.whole() {
        Some(whole) => json!(whole),
        None if cost.is_infinite() => json!("inf"),
        None => json!(format!("{:.8}", cost.to_f64()).parse::<f64>().ok()),
    }
}

/// A cell as `[x,y]`, and any other node by its name.
pub fn node_json(problem: &Problem, id: NodeId) -> Value {
    problem
        .grid()
        .map_or_else(|| json!(problem.state_name(id)), |_| json!([id.pos().x, id.pos().y]))
}

pub fn path_json(problem: &Problem, ending: Option<&NodeEnding>) -> Value {
    let nodes = ending.and_then(NodeEnding::path).into_iter().flat_map(|path| &path.nodes);
    nodes.map(|&id| node_json(problem, id)).collect()
}

/// A path by its states, without the numbers of a tree's entries.
pub fn path_text(problem: &Problem, path: &NodePath) -> String {
    path.nodes.iter().map(|&id| problem.state_name(id)).collect::<Vec<_>>().join(separator(problem))
}

/// Text that stays text inside SVG.
pub fn escape(text: &str) -> String {
    strip_name_marks(&strip_control_chars(text))
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Rows with their columns lined up.
pub fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells: Vec<String> =
            row.iter().zip(&widths).map(|(cell, &width)| pad(cell, width)).collect();
        cells.join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// One line of CSV.
pub fn csv_line(cells: &[String]) -> std::io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells)?;
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Text that a spreadsheet will not take for a formula.
pub fn escape_csv_formula(text: &str) -> String {
    let text = strip_name_marks(&strip_control_chars(text));
    let is_formula = text
        .trim_start()
        .chars()
        .next()
        .is_some_and(|c| "=+-@".contains(crate::grid::to_halfwidth(c)));
    if is_formula { format!("'{text}") } else { text }
}
