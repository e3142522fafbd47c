//! Telling a grid from a graph or a puzzle, by a file's content.

use super::decode::DecodedText;
use super::graph_error::{GraphError, GraphNotice};
use super::import::graph::foreign;
use super::import::grid;
use super::native::{graph_reader, puzzle_file};
use super::{AmbiguousMap, AnyFile, Fault, Hints, Legend, Notice, ReadError};
use crate::search::ProblemKind;

pub struct Loaded {
    pub file: AnyFile,
    pub notices: Vec<Notice>,
    pub ambiguity: Option<AmbiguousMap>,
}

pub fn load(text: &DecodedText, hints: &Hints) -> Result<Loaded, ReadError> {
    match (hints.kind, graph_reader::version(&text.text)) {
        (Some(ProblemKind::Grid), _) => as_grid(text, hints),
        (Some(ProblemKind::Puzzle), _) => as_puzzle(text),
        (None, Some("2")) if puzzle_file::is_meant(&text.text) => as_puzzle(text),
        (None, None) if puzzle_file::is_meant(&text.text) => {
            as_grid(text, hints).or_else(|_| as_puzzle(text))
        }
        (Some(ProblemKind::Graph), _) => {
            as_graph(text, hints, true).unwrap_or(Err(Fault::Graph(GraphError::UnknownForm).into()))
        }
        _ if graph_reader::is_declared(&text.text) => {
            as_graph(text, hints, true).unwrap_or_else(|| as_grid(text, hints))
        }
        (_, None | Some("2")) => guess(text, hints),
        _ => as_grid(text, hints),
    }
}

/// A file that opens as a grid, with no question asked, is one.
fn guess(text: &DecodedText, hints: &Hints) -> Result<Loaded, ReadError> {
    let grid = as_grid(text, hints);
    let is_plain = |grid: &Loaded| {
        grid.ambiguity.is_none()
            || as_grid(text, &Hints { can_ask: false, ..hints.clone() }).is_ok()
    };
    let is_numbers = text.text.len() < 1 << 16 && !text.text.contains(char::is_alphabetic);
    let could_be_graph = || {
        is_numbers
            && matches!(as_graph(text, hints, true), Some(Ok(_)))
            && foreign::has_plain_edges(&text.text)
    };
    let could_be_puzzle = is_numbers && puzzle_file::read(&text.text).is_ok();
    let is_settled =
        grid.as_ref().is_ok_and(is_plain) || hints.legend != Legend::default() || could_be_puzzle;
    match (grid, if is_settled { None } else { as_graph(text, hints, false) }) {
        (_, Some(graph)) => graph,
        (Ok(mut grid), None) => {
            grid.notices
                .extend(could_be_graph().then_some(Notice::Graph(GraphNotice::CouldBeGraph)));
            grid.notices.extend(could_be_puzzle.then_some(Notice::CouldBePuzzle));
            Ok(grid)
        }
        (Err(error), None) if could_be_puzzle => {
            Err(ReadError { could_be: Some(ProblemKind::Puzzle), ..error })
        }
        (Err(error), None)
            if foreign::looks_like_graph(
                &text.text,
                matches!(error.fault, Fault::TooManySymbols),
            ) =>
        {
            Err(Fault::Graph(GraphError::UnknownForm).into())
        }
        (Err(error), None) => {
            Err(ReadError { could_be: could_be_graph().then_some(ProblemKind::Graph), ..error })
        }
    }
}

fn as_grid(text: &DecodedText, hints: &Hints) -> Result<Loaded, ReadError> {
    let (file, notices, doubt) = grid::load(text, hints)?;
    Ok(Loaded { file: file.into(), notices, ambiguity: doubt })
}

fn as_puzzle(DecodedText { text, guessed }: &DecodedText) -> Result<Loaded, ReadError> {
    let file = puzzle_file::read(text)?;
    let notices = guessed.map(Notice::Encoding).into_iter().chain(file.about.unknown_names());
    Ok(Loaded { notices: notices.collect(), file, ambiguity: None })
}

fn as_graph(
    DecodedText { text, guessed }: &DecodedText,
    hints: &Hints,
    is_sure: bool,
) -> Option<Result<Loaded, ReadError>> {
    let is_ours = graph_reader::is_ours(text) || (is_sure && graph_reader::version(text).is_some());
    // A Berkeley test may draw its graph with arrows.
    let is_ours = is_ours && !text.contains("start_state:");
    let read = if is_ours {
        graph_reader::read(text)
    } else {
        foreign::read(text, is_sure, hints.is_directed)?
    };
    Some(read.map(|(file, remarks)| {
        let notices = guessed
            .map(Notice::Encoding)
            .into_iter()
            .chain(remarks.into_iter().map(Notice::Graph))
            .chain(file.about.unknown_names());
        Loaded { notices: notices.collect(), file, ambiguity: None }
    }))
}
