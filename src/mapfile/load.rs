//! Decides whether a text holds a grid, a graph or a puzzle, and runs the reader for that kind.
//!
//! The user's `--kind` flag decides first, and then the file's header or the keywords of a format
//! such as DOT. If none of them says, the text is tried as a grid and then as a graph. A file's name
//! and extension play no part.

use std::path::Path;

use super::decode::DecodedText;
use super::graph_error::GraphError;
use super::graph_notice::GraphNotice;
use super::import::graph::{berkeley, example, foreign, tabular};
use super::import::grid;
use super::native::{graph_reader, puzzle_file};
use super::opened::{FileError, Fingerprint, Opened, Origin};
use super::{AmbiguousMap, AnyFile, Fault, Form, Hints, Legend, Notice, ReadError};
use crate::puzzle;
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

/// Loads the text of a file, and records its origin, which decides whether saving may overwrite it.
pub fn open_text(path: &Path, decoded: &DecodedText, hints: &Hints) -> Result<Opened, FileError> {
    let Loaded { file, notices, ambiguity } =
        load(decoded, hints).map_err(|error| FileError::in_text(path, decoded, error))?;
    let origin = if notices.iter().all(Notice::is_native_compatible) {
        Origin::Native(path.to_owned(), Fingerprint::of(&decoded.text))
    } else {
        Origin::Imported(path.to_owned())
    };
    Ok(Opened { file, origin, notices, ambiguity })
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
    load_by_kind(decoded, hints).map_err(|mut error| {
        if hints.kind != Some(ProblemKind::Grid) && berkeley::is_other_test(&decoded.text) {
            return Fault::Graph(GraphError::NotAGraphTest).into();
        }
        if matches!(&error.fault, Fault::Graph(error) if error.needs_example())
            && error.example.is_empty()
        {
            error.example = example::example_lines(&decoded.text, &hints.endpoint_names).into();
            error.line = error.line.or_else(|| foreign::first_data_line(&decoded.text));
        }
        error
    })
}

fn load_by_kind(decoded: &DecodedText, hints: &Hints) -> Result<Loaded, ReadError> {
    let may_be_imported_graph = matches!(hints.kind, None | Some(ProblemKind::Graph))
        && graph_reader::version(&decoded.text).is_none();
    if may_be_imported_graph
        && let Some(result) = foreign::read_marked_format(&decoded.text, hints.is_directed)
    {
        return result.map(|(file, notices)| with_notices(file, decoded, notices));
    }

    match hints.kind {
        Some(ProblemKind::Grid) => load_grid(decoded, hints),
        Some(ProblemKind::Graph) => load_graph(decoded, hints),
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

    let is_board = |name: &String| could_be_puzzle && puzzle::parse(name).is_ok();
    if !has_legend && !hints.endpoint_names.iter().all(is_board) {
        return load_with_named_endpoints(
            decoded,
            hints,
            grid_result.ok().filter(|_| is_clearly_grid),
        );
    }
    if could_be_puzzle && !is_clearly_grid && !has_legend {
        // The user is not asked what the symbols mean, since they are most likely tiles.
        let error = load_grid(decoded, &Hints { can_ask: false, ..hints.clone() }).err();
        let error = error.unwrap_or(Fault::NoGrid.into());
        return Err(ReadError { suggested_kind: Some(ProblemKind::Puzzle), ..error });
    }

    let should_try_graph = !is_clearly_grid && !has_legend;
    if should_try_graph
        && let Some(graph_result) = try_load_graph(decoded, hints, Confidence::Guessing)
    {
        return graph_result;
    }

    match grid_result {
        Ok(mut grid) => {
            if could_be_graph(decoded, hints) {
                grid.notices.push(Notice::Graph(GraphNotice::CouldBeGraph));
            }
            if could_be_puzzle {
                grid.notices.insert(0, Notice::CouldBePuzzle);
            }
            Ok(grid)
        }
        Err(error) => Err(suggest_graph(error, decoded, hints)),
    }
}

/// Reads a text for which the user has given a start or a goal that is not a cell. That makes it a
/// graph, unless it is a drawn maze, for which the flag must be the mistake.
fn load_with_named_endpoints(
    decoded: &DecodedText,
    hints: &Hints,
    as_grid: Option<Loaded>,
) -> Result<Loaded, ReadError> {
    let Some(grid) = as_grid else { return load_graph(decoded, hints) };
    let is_drawn = |notice: &Notice| match notice {
        Notice::Foreign { form, .. } => matches!(form, Form::Packed | Form::MovingAi),
        _ => false,
    };
    let is_native = !grid.notices.iter().any(|notice| matches!(notice, Notice::Foreign { .. }));
    let has_symbols = decoded
        .text
        .contains(|character: char| !character.is_ascii_digit() && !character.is_whitespace());
    if is_native || (has_symbols && grid.notices.iter().any(is_drawn)) {
        return Ok(grid);
    }
    load_graph(decoded, hints)
        .map_err(|error| ReadError { suggested_kind: Some(ProblemKind::Grid), ..error })
}

/// Whether a grid that has been read would also open if the user could not be asked about it.
fn opens_without_asking(grid: &Loaded, decoded: &DecodedText, hints: &Hints) -> bool {
    grid.ambiguity.is_none()
        || load_grid(decoded, &Hints { can_ask: false, ..hints.clone() }).is_ok()
}

/// Changes the grid reader's error to a more helpful one if the text seems to be a graph.
fn suggest_graph(grid_error: ReadError, decoded: &DecodedText, hints: &Hints) -> ReadError {
    if foreign::looks_like_graph(&decoded.text, &grid_error.fault) {
        return Fault::Graph(GraphError::UnknownForm).into();
    }
    let suggested_kind = could_be_graph(decoded, hints).then_some(ProblemKind::Graph);
    ReadError { suggested_kind, ..grid_error }
}

/// Whether the text is a table of numbers that `--kind graph` would read as a plausible graph.
fn could_be_graph(decoded: &DecodedText, hints: &Hints) -> bool {
    is_short_and_numeric(&decoded.text)
        && matches!(try_load_graph(decoded, hints, Confidence::Certain), Some(Ok(_)))
        && tabular::is_plausible_graph(&decoded.text)
}

fn is_short_and_numeric(text: &str) -> bool {
    text.len() < NUMERIC_TEXT_LIMIT && !text.contains(char::is_alphabetic)
}

fn load_grid(decoded: &DecodedText, hints: &Hints) -> Result<Loaded, ReadError> {
    let (file, notices, ambiguity) = grid::load(decoded, hints)?;
    Ok(Loaded { file: file.into(), notices, ambiguity })
}

fn load_puzzle(decoded: &DecodedText) -> Result<Loaded, ReadError> {
    let (file, notices) = puzzle_file::read(&decoded.text)?;
    let mut loaded = with_notices(file, decoded, Vec::new());
    loaded.notices.extend(notices);
    Ok(loaded)
}

fn load_graph(decoded: &DecodedText, hints: &Hints) -> Result<Loaded, ReadError> {
    try_load_graph(decoded, hints, Confidence::Certain)
        .unwrap_or(Err(Fault::Graph(GraphError::UnknownForm).into()))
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
