//! Maps as files: our own format, and the forms in which other people's mazes come.

mod about;
mod any_file;
mod error;
pub(crate) mod exercises;
pub(crate) mod flaw;
pub(crate) mod generated;
pub(crate) mod graphs;
mod grid_file;
mod header;
mod legend;
pub(crate) mod lessons;
pub(crate) mod load;
pub(crate) mod notes;
mod notice;
pub(crate) mod opened;
pub(crate) mod puzzle_file;
pub(crate) mod read;
pub(crate) mod scenario;
pub(crate) mod write;

pub(crate) use about::{About, Bilingual, NoteTime};
pub(crate) use any_file::{AnyFile, Body};
pub use error::{Fault, ReadError};
pub use grid_file::MapFile;
pub use legend::{Legend, LegendError};
pub use notice::{Form, Notice};
pub(crate) use read::{Doubt, Hints};
#[cfg(feature = "cli")]
pub(crate) use {error::tally, legend::Meaning};
