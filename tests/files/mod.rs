//! Reading, writing and generating map files.

mod ambiguous_maps;
mod generated;
mod graphs;
mod grid_formats;
mod grids;
