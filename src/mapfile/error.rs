//! Why a file could not be read.

use std::{fmt, io};

use super::graph_error::GraphError;
use crate::grid::{Endpoint, Grid, MapError, Pos, SizeError};
use crate::puzzle::BoardError;
use crate::search::{ProblemKind, RuleError};

/// A fault, with the line that it is on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1, where one is to blame.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
    /// The size of the map that an end is off.
    pub(crate) size: Option<(u16, u16)>,
    /// What a file that is no grid would open as, if it were called so.
    pub(crate) could_be: Option<ProblemKind>,
}

impl ReadError {
    pub(crate) fn of_end(error: MapError, grid: &Grid) -> Self {
        let size = matches!(error, MapError::Outside(..)).then(|| (grid.width(), grid.height()));
        Self { size, ..Fault::Map(error).into() }
    }

    pub(crate) fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The fault, without its line.
    pub(crate) fn cause(&self) -> String {
        let size = self.size.map(|(width, height)| format!(", which is {width}x{height}"));
        self.fault.to_string() + &size.unwrap_or_default()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause()),
            None => f.write_str(&self.cause()),
        }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault, size: None, could_be: None }
    }
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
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
        tally(symbols),
        advice(legends)
    )]
    #[non_exhaustive]
    UnknownSymbol {
        column: usize,
        symbol: String,
        /// Each symbol with its count, the commonest first.
        symbols: Vec<(String, usize)>,
        /// Complete legends that would read the file, the likeliest first.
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

/// `"0" ×12, "1" ×7`
pub(crate) fn tally(symbols: &[(String, usize)]) -> String {
    symbols
        .iter()
        .map(|(symbol, count)| format!("\"{symbol}\" ×{count}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn advice(legends: &[String]) -> String {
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
    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError::from(self).at(line)
    }
}
