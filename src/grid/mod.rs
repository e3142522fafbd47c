//! Grid maps, the simplest kind of problem to search.
//!
//! A [`Grid`] is a rectangle of [`Cell`]s, each of which is a wall, floor or costly terrain. A
//! [`Pos`] is the position of one cell, and a [`Direction`] leads to one of its eight neighbors.
//! A [`Map`] is a grid together with a start and a goal, and is the input of a search.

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
