//! Graph drawing: decides where a graph's nodes, edges and edge costs go.
//!
//! A graph and the size of the window go in, and a `GraphLayout` comes out. The layout is on a
//! *canvas* that is measured in terminal characters. Each node is a rectangular *tile*, each edge
//! is a line between two tiles, and each cost is a *label* on its line. The terminal and the SVG
//! export both draw from this layout.
//!
//! `LayoutCache::layout` is the entry point, and takes these steps:
//!
//! 1. `arrange` chooses positions for the nodes if the file gives none. They do not depend on the
//!    window, so the graph keeps its shape when the window is resized.
//! 2. `fit` scales the positions to the window, and chooses the most detailed tiles that fit.
//! 3. `edge_routes` draws the lines between the tiles, and `labels` puts the costs on them.
//! 4. `captions` names the start and the goals.
//!
//! The first two steps improve their result by simulated annealing (`anneal`), which minimizes a
//! measure of how bad the picture looks (`energy`).

mod anneal;
mod area;
mod arrange;
mod braille;
mod cache;
mod captions;
mod edge_routes;
mod elements;
mod energy;
mod fit;
mod labels;
mod layout;
mod occupancy;
mod stress;
mod tile;
mod vector;

pub use area::Area;
pub use cache::LayoutCache;
pub use captions::Caption;
pub use edge_routes::EdgeRoute;
pub use elements::GraphElement;
pub use labels::EdgeLabel;
pub use layout::GraphLayout;
pub use tile::{MAX_NAME_WIDTH, TileDetail, TileRequirements, tile_name};
