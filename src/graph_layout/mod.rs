//! Where a graph's nodes, edges and costs go, on a sheet of characters.
//!
//! `arrange` finds a shape for the graph once. `fit` puts that into the room at hand, with as much
//! detail as it can show cleanly. `anneal` moves the tiles for both, and `roads` joins them.

mod anneal;
mod area;
mod arrange;
mod cache;
mod edge_routes;
mod fit;
mod labels;
mod layout;

pub use area::Area;
pub use cache::LayoutCache;
pub use edge_routes::EdgeRoute;
pub use fit::{NAME_WIDTH, TileRequirements, tile_name};
pub use labels::EdgeLabel;
pub use layout::{GraphElement, GraphLayout, TileDetail};
