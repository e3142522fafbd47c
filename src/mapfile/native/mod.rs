//! The program's own file format.

pub mod graph_reader;
pub mod graph_statement;
pub mod graph_writer;
pub mod grid_writer;
pub mod header;
pub mod puzzle_file;
