//! Telling a grid from a graph, by a file's content.

use super::flaw::{Flaw, Remark};
use super::graphs::{foreign, ours};
use super::header::VERSION_NAME;
use super::read::decode::Text;
use super::{AnyFile, Doubt, Fault, Hints, Legend, Notice, ReadError, read};
use crate::search::Domain;

pub struct Loaded {
    pub file: AnyFile,
    pub notices: Vec<Notice>,
    pub doubt: Option<Doubt>,
}

pub fn load(text: &Text, hints: &Hints) -> Result<Loaded, ReadError> {
    let version =
        ours::header_value(&text.text, VERSION_NAME).map(|version| version.trim_end_matches(".0"));
    match (hints.domain, version) {
        (Some(Domain::Grid), _) => as_grid(text, hints),
        (Some(Domain::Graph), _) => {
            as_graph(text, hints, true).unwrap_or(Err(Fault::Graph(Flaw::UnknownForm).into()))
        }
        (_, Some("2"))
            if ours::header_value(&text.text, "kind").is_some_and(|kind| kind != "grid") =>
        {
            as_graph(text, hints, true).unwrap_or_else(|| as_grid(text, hints))
        }
        _ => guess(text, hints, version.is_some_and(|version| version != "2")),
    }
}

/// A file that opens as a grid, with no question asked, is one.
fn guess(text: &Text, hints: &Hints, is_versioned_grid: bool) -> Result<Loaded, ReadError> {
    let grid = as_grid(text, hints);
    let is_plain = |grid: &Loaded| {
        grid.doubt.is_none() || as_grid(text, &Hints { can_ask: false, ..hints.clone() }).is_ok()
    };
    let is_numbers = || text.text.len() < 1 << 16 && !text.text.contains(char::is_alphabetic);
    let opens = grid.as_ref().is_ok_and(|grid| grid.doubt.is_none());
    let graph =
        if is_versioned_grid || (opens && !is_numbers()) || hints.legend != Legend::default() {
            None
        } else {
            as_graph(text, hints, false)
        };
    match (grid, graph) {
        (Ok(mut grid), Some(graph)) if is_plain(&grid) => {
            grid.notices.extend(
                graph.ok().filter(|_| is_numbers()).map(|_| Notice::Graph(Remark::CouldBeGraph)),
            );
            Ok(grid)
        }
        (_, Some(graph)) => graph,
        (Err(_), None) if !is_versioned_grid && foreign::looks_like_graph(&text.text) => {
            Err(Fault::Graph(Flaw::UnknownForm).into())
        }
        (grid, None) => grid,
    }
}

fn as_grid(text: &Text, hints: &Hints) -> Result<Loaded, ReadError> {
    let (file, notices, doubt) = read::load(text, hints)?;
    Ok(Loaded { file: file.into(), notices, doubt })
}

fn as_graph(
    Text { text, guessed }: &Text,
    hints: &Hints,
    is_sure: bool,
) -> Option<Result<Loaded, ReadError>> {
    let is_ours =
        ours::is_ours(text) || (is_sure && ours::header_value(text, VERSION_NAME).is_some());
    // A Berkeley test may draw its graph with arrows.
    let is_ours = is_ours && !text.contains("start_state:");
    let read =
        if is_ours { ours::read(text) } else { foreign::read(text, is_sure, hints.is_directed)? };
    Some(read.map(|(file, remarks)| {
        let notices = guessed
            .map(Notice::Encoding)
            .into_iter()
            .chain(remarks.into_iter().map(Notice::Graph))
            .chain(file.about.unknown_names());
        Loaded { notices: notices.collect(), file, doubt: None }
    }))
}
