//! The world that a search moves through: positions, directions, cells and maps.

mod cells;
mod direction;
mod draft;
pub(crate) mod generate;
mod map;
mod pos;
mod user_text;

pub use cells::{Cell, Grid, SizeError};
pub use direction::Direction;
pub(crate) use draft::Draft;
pub use map::{Endpoint, Map, MapError};
pub use pos::Pos;
pub(crate) use user_text::{to_halfwidth, truncate_for_message};
