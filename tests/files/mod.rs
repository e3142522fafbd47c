//! Tests of reading, writing and generating map files.

mod ambiguous_maps;
mod converting;
mod encodings;
mod generated;
mod graphs;
mod grid_errors;
mod grid_formats;
mod grids;
mod plain_graphs;
mod standard_graphs;
