//! A search written down: tables, JSON, pictures, pages, worksheets and marks.

pub mod answer;
mod drawing;
pub mod export;
mod ink;
pub mod marking;
mod page;
mod picture;
mod rounds;
pub mod summary;
pub mod trace;
pub mod worksheet;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::graph::NodeId;
use crate::search::{Cost, Finish, Problem};
use crate::text::{clean, pad};

/// A whole cost as a whole number, and any other to eight decimals.
fn cost_json(cost: Cost) -> Value {
    cost.whole().map_or_else(|| json!((cost.to_f64() * 1e8).round() / 1e8), |whole| json!(whole))
}

/// A cell as `[x,y]`.
fn node_json(_: &Problem, id: NodeId) -> Value {
    json!([id.pos().x, id.pos().y])
}

fn path_json(problem: &Problem, ending: Option<&Finish>) -> Value {
    let nodes = ending.and_then(Finish::path).into_iter().flat_map(|path| &path.nodes);
    nodes.map(|&id| node_json(problem, id)).collect()
}

/// Text that stays text inside HTML or SVG.
fn escape(text: &str) -> String {
    clean(text)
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
fn csv_line(cells: &[String]) -> std::io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells)?;
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}
