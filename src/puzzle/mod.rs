//! The sliding puzzle, such as the 8-puzzle: the third kind of problem to search.
//!
//! A `Board` is one arrangement of the tiles, and a `Shape` gives its dimensions and its moves. A
//! `Puzzle` pairs a start board with a goal board, and computes the heuristics.

mod board;
mod model;
mod parse;
mod shape;

pub(crate) use board::Board;
pub(crate) use model::{Puzzle, TileHeuristic};
pub(crate) use parse::{BoardError, parse, parse_with_highest_as_blank};
pub(crate) use shape::Shape;
