//! Reading and writing map files.
//!
//! [`MapFile`] reads a grid from the program's own format or from the formats in which mazes are
//! commonly shared, such as spreadsheets and arrays in source code. It reports each guess that it
//! makes as a [`Notice`], and a failure as a [`ReadError`]. A [`Legend`] overrides its guesses
//! about what the symbols mean.

// Inside the crate, graphs and puzzles are read too. A file passes through these modules:
//
// 1. `decode` turns its bytes into text.
// 2. `load` decides whether the text is a grid, a graph or a puzzle.
// 3. `native` (our own format) or `import` (other formats, and all grids) parses it to an `AnyFile`.

mod about;
pub(crate) mod any_file;
pub(crate) mod decode;
mod error;
mod graph_builder;
pub(crate) mod graph_error;
pub(crate) mod graph_notice;
mod graph_typos;
mod grid_file;
pub(crate) mod grid_to_graph;
mod hints;
pub(crate) mod import;
mod legend;
mod line;
#[cfg(feature = "app")]
pub(crate) mod load;
pub(crate) mod native;
mod notice;
pub(crate) mod opened;
pub(crate) mod scenario;

pub(crate) use about::{About, Bilingual, NoteTime};
pub(crate) use any_file::{AnyFile, DraftInstance};
pub use error::{Fault, ReadError};
pub use grid_file::MapFile;
pub(crate) use hints::Hints;
pub(crate) use import::grid::AmbiguousMap;
pub use legend::{Legend, LegendError};
pub use notice::{Form, Notice};
#[cfg(feature = "app")]
pub(crate) use {error::format_symbol_counts, legend::Meaning};
