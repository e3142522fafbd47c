//! The native file format, which is the one that the program saves.
//!
//! A file has a header of `name: value` lines, followed by the problem. Grids have only a writer
//! here, because the reader in `import/grid` handles native grids along with all the others.

mod any_writer;
pub mod graph_reader;
pub mod graph_statement;
pub mod graph_writer;
pub mod grid_writer;
pub mod header;
mod puzzle_boards;
pub(crate) mod puzzle_file;
