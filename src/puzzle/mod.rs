//! The sliding puzzle: boards, their moves, and the guesses at how many moves are left.

mod board;
mod model;
mod parse;

pub(crate) use board::{Board, Shape};
pub(crate) use model::{Puzzle, TileMeasure};
pub(crate) use parse::{BoardError, parse};
