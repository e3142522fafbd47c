//! Notices, which tell the user about each guess that was made in reading a file.

use std::fmt;

use super::graph_notice::GraphNotice;
use crate::grid::Endpoint;

/// The way in which a file lays out its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// One character per cell, with no separators.
    Packed,
    /// Cells with spaces between them.
    Spaced,
    /// Cells with commas, semicolons or tabs between them.
    Sheet,
    /// An array in source code.
    Literal,
    /// A Moving AI benchmark map.
    MovingAi,
}

/// Something about a file that the user should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The grid is not in the program's own format.
    #[non_exhaustive]
    Foreign {
        /// Its layout.
        form: Form,
        /// Its width and height.
        size: (u16, u16),
        /// What its symbols were taken to mean, in the syntax of `--legend`.
        legend: String,
    },
    /// This line above the grid was skipped.
    Title(String),
    /// The line with this number was taken as the size.
    SizeLine(usize),
    /// The blank line with this number, inside the grid, was skipped.
    BlankSkipped(usize),
    /// The blank line with this number was taken as a row of floor.
    BlankRow(usize),
    /// The file has several arrays. The one that begins on the line with this number was used.
    OneOfSeveral(usize),
    /// This version of the program does not recognize these header names.
    UnknownNames(String),
    /// The file is not Unicode, and was taken to be in this encoding.
    Encoding(&'static str),
    /// The rows are numbered from the line with this number, and the numbers were skipped.
    Numbered(usize),
    /// A spreadsheet's last column is empty in every row, and was taken as floor.
    EmptyColumn,
    /// The text below the grid, from the line with this number, was skipped.
    Remarks(usize),
    /// This other legend would also be a valid interpretation of the symbols.
    OtherReading(String),
    /// Several cells are marked as the start, or as the goal, and the file does not say which to use.
    SeveralEnds(Endpoint),
    /// The walls all come in pairs of columns, which suggests that each cell is two characters wide.
    PairedColumns,
    /// A notice about a graph. Only the program reads graphs, so the library never returns this.
    Graph(GraphNotice),
    /// The file was read as a grid, but its numbers could also be the tiles of a sliding puzzle.
    CouldBePuzzle,
    /// A puzzle's board has no 0, so this number was taken as the blank.
    HighestIsBlank(usize),
    /// A puzzle's file has two boards. The one on the line with this number was taken as the goal.
    GoalBoard(usize),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign { form, size: (width, height), legend } => {
                let form = match form {
                    Form::Packed => "grid of characters",
                    Form::Spaced => "grid split by spaces",
                    Form::Sheet => "spreadsheet",
                    Form::Literal => "array in source code",
                    Form::MovingAi => "Moving AI map",
                };
                write!(
                    f,
                    "read as a {width}x{height} {form}, with {legend} (--legend changes this)"
                )
            }
            Self::Title(title) => write!(f, "skipped the title \"{title}\""),
            Self::SizeLine(line) => write!(f, "line {line} gives the size"),
            Self::BlankSkipped(line) => write!(f, "skipped the blank line {line}"),
            Self::BlankRow(line) => write!(f, "the blank line {line} is a row of floor"),
            Self::OneOfSeveral(line) => write!(f, "of several arrays, took the one on line {line}"),
            Self::Numbered(line) => write!(f, "skipped the row numbers, from line {line} on"),
            Self::EmptyColumn => f.write_str("the last column is empty in every row, and is floor"),
            Self::OtherReading(legend) => write!(f, "but it could also mean --legend \"{legend}\""),
            Self::SeveralEnds(endpoint) => {
                write!(f, "several cells are marked as the {endpoint}; those not chosen are floor")
            }
            Self::PairedColumns => f.write_str(
                "each character is one cell, though the walls come in pairs; \
                 if a cell is drawn two wide, delete every second column",
            ),
            Self::Graph(notice) => notice.fmt(f),
            Self::CouldBePuzzle => f.write_str(
                "this could be a sliding puzzle: \
                 --kind puzzle reads it so, and --kind grid as now",
            ),
            Self::HighestIsBlank(number) => write!(f, "{number} is the blank"),
            Self::GoalBoard(line) => write!(f, "the board on line {line} is the goal"),
            Self::Remarks(line) => write!(f, "skipped the text from line {line} on"),
            Self::Encoding(name) => {
                write!(
                    f,
                    "decoded as {name}; if that is wrong, save it as UTF-8, or add --lang zh if it is Chinese"
                )
            }
            Self::UnknownNames(names) => {
                write!(f, "kept, but did not use, the unknown header {names}")
            }
        }
    }
}

impl Notice {
    /// Whether a file with this notice still counts as being in the native format.
    ///
    /// Saving may overwrite such a file, because it keeps what the author wrote.
    pub(crate) fn is_native_compatible(&self) -> bool {
        matches!(
            self,
            Self::UnknownNames(_)
                | Self::Graph(
                    GraphNotice::Rounded(_) | GraphNotice::Twice(..) | GraphNotice::CostInName(_)
                )
        )
    }
}
