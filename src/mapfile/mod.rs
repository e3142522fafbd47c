//! Maps as files: our own format, and the forms in which other people's mazes come.

mod about;
pub(crate) mod any_file;
pub(crate) mod decode;
mod error;
mod graph_builder;
pub(crate) mod graph_error;
mod grid_file;
pub(crate) mod grid_to_graph;
mod hints;
pub(crate) mod import;
mod legend;
mod line;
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
#[cfg(feature = "cli")]
pub(crate) use {error::tally, legend::Meaning};
