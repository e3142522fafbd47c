//! Readers for other people's file formats.

pub mod graph;
pub mod grid;
mod lexer;
