//! The errors that reading a file can produce, with their English messages.

use std::{fmt, io};

use super::graph_error::GraphError;
use crate::grid::{Endpoint, Grid, MapError, Pos, SizeError};
use crate::puzzle::BoardError;
use crate::search::{ProblemKind, RuleError};

/// Why a file could not be read, and where in the file the problem is.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The line number, counted from 1, if the error is on a particular line.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
    /// The width and height of the map, if the error is that the start or the goal is outside it.
    pub(crate) size: Option<(u16, u16)>,
    /// Another kind of problem as which the file would open.
    pub(crate) suggested_kind: Option<ProblemKind>,
    /// Lines in the native format, to be shown below the message.
    pub(crate) example: Box<[String]>,
}

impl ReadError {
    /// Creates the error for an invalid start or goal on `grid`.
    pub(crate) fn invalid_endpoint(error: MapError, grid: &Grid) -> Self {
        let is_outside = matches!(error, MapError::Outside(..));
        let size = is_outside.then(|| (grid.width(), grid.height()));
        Self { size, ..Fault::Map(error).into() }
    }

    /// Sets the line number.
    pub(crate) fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Returns the message without the line number.
    pub(crate) fn message_without_line(&self) -> String {
        match self.size {
            Some((width, height)) => format!("{}, which is {width}x{height}", self.fault),
            None => self.fault.to_string(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message_without_line()),
            None => f.write_str(&self.message_without_line()),
        }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault, size: None, suggested_kind: None, example: Box::default() }
    }
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum Fault {
    #[error(transparent)]
    Io(io::Error),
    #[error("there is no such file")]
    NotFound,
    #[error("this is a folder, not a file")]
    Folder,
    #[error("the file is empty")]
    Empty,
    #[error("the file has no grid")]
    NoGrid,
    #[error("this is a binary file, not text; from a spreadsheet, save it as CSV")]
    Binary,
    #[error("the input is larger than the limit of 64 MiB")]
    TooLarge,
    #[error("the grid has more rows than the limit of 4096")]
    TooManyRows,
    #[error(transparent)]
    Size(SizeError),
    #[error(
        "the file is in format version {0}, and this program reads versions 1 and 2; get a newer astar-lab"
    )]
    Newer(u64),
    #[error("{name} cannot be \"{value}\"; write it like \"{name}: {example}\"")]
    #[non_exhaustive]
    BadValue { name: String, value: String, example: &'static str },
    #[error("{0} is given twice")]
    Repeated(String),
    #[error(transparent)]
    Rule(RuleError),
    #[error("row {row} has {found} cells, but the map is {expected} wide")]
    #[non_exhaustive]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("the size is given as {claimed}, but the grid is {width}x{height}")]
    #[non_exhaustive]
    WrongSize { claimed: String, width: usize, height: usize },
    #[error(
        "column {column}: unknown symbol \"{symbol}\"; the symbols are {}; {}",
        format_symbol_counts(symbols),
        legend_advice(legends)
    )]
    #[non_exhaustive]
    UnknownSymbol {
        column: usize,
        symbol: String,
        /// Each symbol with its count, most common first.
        symbols: Vec<(String, usize)>,
        /// Complete legends with which the file could be read, most likely first.
        legends: Vec<String>,
    },
    #[error(
        "this maze has thin walls drawn between its cells; here each wall must fill a cell, as # does"
    )]
    ThinWalls,
    #[error(
        "this array is not a plain list of rows: a bracket is missing, or code builds a part of it"
    )]
    BrokenArray,
    #[error(
        "there is more than one {end}: at {first} and at {second}; choose one with --{end} X,Y"
    )]
    #[non_exhaustive]
    TwoEnds { end: Endpoint, first: Pos, second: Pos },
    #[error(transparent)]
    Map(MapError),
    #[error(
        "a Moving AI map begins with the lines \"type octile\", \"height N\", \"width N\" and \"map\""
    )]
    MovingAiHeader,
    #[error("a scenario begins with the line \"version 1\"")]
    ScenarioHeader,
    #[error("a problem is: bucket, map, width, height, start x and y, goal x and y, length")]
    ScenarioLine,
    #[error("this scenario has {0} problems; choose one with --problem, from 1 to {0}")]
    WhichProblem(usize),
    #[error("--problem needs a Moving AI scenario, and this is not one")]
    NotScenario,
    #[error("this is a picture; a map is not binary, but text with a symbol for each cell")]
    Picture,
    #[error("this row has more cells than the limit of 4096")]
    TooWide,
    #[error(
        "no grid found: this is code or data with no array of rows, and a map that code builds cannot be read"
    )]
    NoArray,
    #[error("this is a list of cells, not a grid; a map has a row of symbols for each of its rows")]
    CellList,
    #[error(
        "there are too many kinds of symbol for a map, which has walls, floor, costs of 2 to 9 and two ends"
    )]
    TooManySymbols,
    #[error(transparent)]
    Graph(GraphError),
    #[error(transparent)]
    Puzzle(BoardError),
}

/// Formats symbols with their counts, as in `"0" ×12, "1" ×7`.
pub(crate) fn format_symbol_counts(symbols: &[(String, usize)]) -> String {
    let counts: Vec<String> =
        symbols.iter().map(|(symbol, count)| format!("\"{symbol}\" ×{count}")).collect();
    counts.join(", ")
}

/// Returns the part of the unknown-symbol message that suggests a fix.
fn legend_advice(legends: &[String]) -> String {
    let flags: Vec<String> =
        legends.iter().map(|legend| format!("--legend \"{legend}\"")).collect();
    if flags.is_empty() {
        "correct it, or say what they mean with --legend".to_owned()
    } else {
        format!("try {}", flags.join(" or "))
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::NotFound,
            io::ErrorKind::IsADirectory => Self::Folder,
            _ => Self::Io(error),
        }
    }
}

impl Fault {
    /// Turns the fault into an error on the given line.
    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError::from(self).at(line)
    }
}
