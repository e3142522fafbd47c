//! Where a graph's nodes, edges and costs go, on a sheet of characters.
//!
//! `arrange` finds a shape for the graph once. `fit` puts that into the room at hand, with as much
//! detail as it can show cleanly. `anneal` moves the tiles for both, and `roads` joins them.

mod anneal;
mod area;
mod arrange;
mod drawn;
mod fit;
mod labels;
mod planner;
mod roads;

pub use area::Area;
pub use drawn::{Plan, Shape, Spot};
pub use fit::{NAME_WIDTH, Needs, tile_name};
pub use labels::Label;
pub use planner::Planner;
pub use roads::Road;
