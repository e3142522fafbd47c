//! What the reader decided for itself, so that it never guesses in silence.

use std::fmt;

use super::graph_error::GraphNotice;
use crate::grid::Endpoint;

/// The way in which a file lays out its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// One character a cell.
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
    /// The grid is not in our format.
    #[non_exhaustive]
    Foreign {
        /// Its layout.
        form: Form,
        /// Its width and height.
        size: (u16, u16),
        /// What its symbols were taken to mean, as `--legend` would say it.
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
    /// Of several arrays, the one that begins on the line with this number was taken.
    OneOfSeveral(usize),
    /// These header names mean nothing to this version.
    UnknownNames(String),
    /// The file is not Unicode, and was taken to be in this encoding.
    Encoding(&'static str),
    /// The rows are numbered from the line with this number, and the numbers were skipped.
    Numbered(usize),
    /// A spreadsheet's last column is empty in every row, and was taken as floor.
    EmptyColumn,
    /// The text below the grid, from the line with this number, was skipped.
    Remarks(usize),
    /// The symbols could as well mean what this legend says.
    OtherReading(String),
    /// Several cells are marked as this end, and the file does not say which to take.
    SeveralEnds(Endpoint),
    /// The walls all come in pairs of columns, as where a cell is drawn two characters wide.
    PairedColumns,
    /// Something about a graph, which only the program reads.
    Graph(GraphNotice),
    /// It opens as a grid, but its numbers are also the tiles of a sliding puzzle.
    CouldBePuzzle,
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
            Self::SeveralEnds(end) => {
                write!(f, "several cells are marked as the {end}; those not chosen are floor")
            }
            Self::PairedColumns => f.write_str(
                "each character is one cell, though the walls come in pairs; \
                 if a cell is drawn two wide, delete every second column",
            ),
            Self::Graph(remark) => remark.fmt(f), Self::CouldBePuzzle => f.write_str("but it could also be a sliding puzzle; --kind puzzle reads it so, and --kind grid as now"),
            Self::Remarks(line) => write!(f, "skipped the text from line {line} on"),
            Self::Encoding(name) => {
                write!(f, "decoded as {name}; if that is wrong, save it as UTF-8")
            }
            Self::UnknownNames(names) => {
                write!(f, "kept, but did not use, the unknown header {names}")
            }
        }
    }
}

impl Notice {
    /// Whether saving in our format would keep the file as its author wrote it.
    pub(crate) fn leaves_it_ours(&self) -> bool {
        match self {
            Self::Graph(remark) => {
                matches!(
                    remark,
                    GraphNotice::Rounded(_) | GraphNotice::Twice(..) | GraphNotice::CostInName(_)
                )
            }
            other => matches!(other, Self::UnknownNames(_)),
        }
    }
}
