//! Stage 4: folds runs of basic tokens into single tokens for nodes, rounds and values.
//!
//! ```text
//! before:  3 . ( 4 , 3 ) F = 2 + 4
//! after:   Round(3) . Node(4,3) LabeledValue(F, 6)
//! ```
//!
//! A number can be a coordinate, a round or a value, so the passes run from the most certain
//! reading to the least certain. Each pass sees only the numbers that earlier passes left.

pub mod arithmetic;
mod driver;
pub mod graph_nodes;
pub mod grid_cells;
pub mod line_numbers;
pub mod rounds;
pub mod values;
