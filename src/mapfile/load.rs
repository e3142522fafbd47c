//! Decides whether a text holds a grid, a graph or a puzzle, and runs the reader for that kind.
//!
//! The user's `--kind` flag decides first, and then the file's header or the keywords of a format
//! such as DOT. If none of them says, the text is tried as a grid and then as a graph. A file's name
//! and extension play no part.

use super::decode::DecodedText;
use super::graph_error::GraphError;
use super::graph_notice::GraphNotice;
use super::import::graph::foreign;
use super::import::grid;
use super::native::{graph_reader, puzzle_file};
use super::{AmbiguousMap, AnyFile, Fault, Hints, Legend, Notice, ReadError};
use crate::search::ProblemKind;

/// A text of this many bytes or more is not checked for being a table of numbers of another kind.
const NUMERIC_TEXT_LIMIT: usize = 1 << 16;

/// A file that has been read.
pub struct Loaded {
    pub file: AnyFile,
    /// The guesses that the reader made, to be shown to the user.
    pub notices: Vec<Notice>,
    /// The possible interpretations of a grid, if the user has to choose one.
    pub ambiguity: Option<AmbiguousMap>,
}

/// How sure we are that a text is a graph.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Confidence {
    /// Take it to be a graph, and accept even formats that could be something else.
    Certain,
    /// Accept it only if it is recognizably a graph.
    Guessing,
}

/// Reads a map of any kind, in any supported format.
pub fn load(decoded: &DecodedText, hints: &Hints) -> Result<Loaded, ReadError> {
    let may_be_imported_graph = matches!(hints.kind, None | Some(ProblemKind::Graph))
        && graph_reader::version(&decoded.text).is_none();
    if may_be_imported_graph
        && let Some(result) = foreign::read_marked_format(&decoded.text, hints.is_directed)
    {
        return result.map(|(file, notices)| with_notices(file, decoded, notices));
    }

    match hints.kind {
        Some(ProblemKind::Grid) => load_grid(decoded, hints),
        Some(ProblemKind::Graph) => try_load_graph(decoded, hints, Confidence::Certain)
            .unwrap_or(Err(Fault::Graph(GraphError::UnknownForm).into())),
        Some(ProblemKind::Puzzle) => load_puzzle(decoded),
        None => load_by_header(decoded, hints),
    }
}

/// Reads the kind that the header indicates, and guesses if it indicates none.
fn load_by_header(decoded: &DecodedText, hints: &Hints) -> Result<Loaded, ReadError> {
    let text = &decoded.text;
    match graph_reader::version(text) {
        Some("2") if puzzle_file::looks_like_puzzle(text) => load_puzzle(decoded),
        Some("2") if graph_reader::declares_non_grid_kind(text) => {
            try_load_graph(decoded, hints, Confidence::Certain)
                .unwrap_or_else(|| load_grid(decoded, hints))
        }
        None if puzzle_file::looks_like_puzzle(text) => {
            load_grid(decoded, hints).or_else(|_| load_puzzle(decoded))
        }
        Some("2") | None => load_by_guessing(decoded, hints),
        // Version 1 has only grids. The grid reader also reports a version that is not supported.
        Some(_) => load_grid(decoded, hints),
    }
}

/// Reads a text of unknown kind. If it opens as a grid without asking the user anything, it is one.
///
/// A table of numbers may be valid as several kinds. It is read as a grid, and a notice or the
/// error suggests the other kind.
fn load_by_guessing(decoded: &DecodedText, hints: &Hints) -> Result<Loaded, ReadError> {
    let text = &decoded.text;
    let grid_result = load_grid(decoded, hints);
    let could_be_puzzle = is_short_and_numeric(text) && puzzle_file::read(text).is_ok();

    let is_clearly_grid =
        grid_result.as_ref().is_ok_and(|grid| opens_without_asking(grid, decoded, hints));
    let has_legend = hints.legend != Legend::default();
    let should_try_graph = !is_clearly_grid && !has_legend && !could_be_puzzle;
    if should_try_graph
        && let Some(graph_result) = try_load_graph(decoded, hints, Confidence::Guessing)
    {
        return graph_result;
    }

    match grid_result {
        Ok(mut grid) => {
            if could_be_edge_list(decoded, hints) {
                grid.notices.push(Notice::Graph(GraphNotice::CouldBeGraph));
            }
            if could_be_puzzle {
                grid.notices.push(Notice::CouldBePuzzle);
            }
            Ok(grid)
        }
        Err(error) if could_be_puzzle => {
            Err(ReadError { suggested_kind: Some(ProblemKind::Puzzle), ..error })
        }
        Err(error) => Err(suggest_graph(error, decoded, hints)),
    }
}

/// Whether a grid that has been read would also open if the user could not be asked about it.
fn opens_without_asking(grid: &Loaded, decoded: &DecodedText, hints: &Hints) -> bool {
    grid.ambiguity.is_none()
        || load_grid(decoded, &Hints { can_ask: false, ..hints.clone() }).is_ok()
}

/// Changes the grid reader's error to a more helpful one if the text seems to be a graph.
fn suggest_graph(grid_error: ReadError, decoded: &DecodedText, hints: &Hints) -> ReadError {
    let has_too_many_symbols = matches!(grid_error.fault, Fault::TooManySymbols);
    if foreign::looks_like_graph(&decoded.text, has_too_many_symbols) {
        return Fault::Graph(GraphError::UnknownForm).into();
    }
    let suggested_kind = could_be_edge_list(decoded, hints).then_some(ProblemKind::Graph);
    ReadError { suggested_kind, ..grid_error }
}

/// Whether the text is a table of numbers that `--kind graph` would read as a plausible edge list.
fn could_be_edge_list(decoded: &DecodedText, hints: &Hints) -> bool {
    is_short_and_numeric(&decoded.text)
        && matches!(try_load_graph(decoded, hints, Confidence::Certain), Some(Ok(_)))
        && foreign::is_simple_edge_list(&decoded.text)
}

fn is_short_and_numeric(text: &str) -> bool {
    text.len() < NUMERIC_TEXT_LIMIT && !text.contains(char::is_alphabetic)
}

fn load_grid(decoded: &DecodedText, hints: &Hints) -> Result<Loaded, ReadError> {
    let (file, notices, ambiguity) = grid::load(decoded, hints)?;
    Ok(Loaded { file: file.into(), notices, ambiguity })
}

fn load_puzzle(decoded: &DecodedText) -> Result<Loaded, ReadError> {
    let file = puzzle_file::read(&decoded.text)?;
    Ok(with_notices(file, decoded, Vec::new()))
}

/// Returns `None` if the text is in no known graph format, and otherwise the result of reading it.
fn try_load_graph(
    decoded: &DecodedText,
    hints: &Hints,
    confidence: Confidence,
) -> Option<Result<Loaded, ReadError>> {
    let text = &decoded.text;
    let is_certain = confidence == Confidence::Certain;
    let looks_native =
        graph_reader::looks_native(text) || (is_certain && graph_reader::version(text).is_some());

    let result = if looks_native {
        graph_reader::read(text)
    } else {
        foreign::read_plain_format(text, is_certain, hints.is_directed)?
    };
    Some(result.map(|(file, graph_notices)| with_notices(file, decoded, graph_notices)))
}

/// Gathers the notices for a graph or a puzzle. The grid reader gathers its own.
fn with_notices(file: AnyFile, decoded: &DecodedText, graph_notices: Vec<GraphNotice>) -> Loaded {
    let mut notices = Vec::new();
    if let Some(encoding) = decoded.guessed_encoding {
        notices.push(Notice::Encoding(encoding));
    }
    notices.extend(graph_notices.into_iter().map(Notice::Graph));
    if let Some(notice) = file.about.unknown_names_notice() {
        notices.push(notice);
    }
    Loaded { file, notices, ambiguity: None }
}
