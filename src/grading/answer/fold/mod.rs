//! Stage 4: combines tokens into nodes, rounds and values.

pub mod arithmetic;
mod driver;
pub mod graph_nodes;
pub mod grid_cells;
pub mod numbers;
