//! Importers for grids and graphs in formats that other programs and courses use.
//!
//! `grid` and `graph` each detect the format from a file's content, never from its name. They share
//! a `lexer` for pasted source code and `csv_line` for spreadsheets.

mod csv_line;
#[cfg(feature = "app")]
pub mod graph;
pub mod grid;
mod lexer;
