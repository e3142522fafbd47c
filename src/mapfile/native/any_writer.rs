//! Writes a file of any kind in the native format, by calling the writer for its kind.

use std::fmt;

use super::{graph_writer, puzzle_file};
use crate::mapfile::{AnyFile, DraftInstance};

impl fmt::Display for AnyFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.instance {
            DraftInstance::Grid(_) => match self.to_map_file() {
                Some(grid_file) => grid_file.fmt(f),
                None => Ok(()),
            },
            DraftInstance::Graph(graph) => graph_writer::write(f, graph, &self.rules, &self.about),
            DraftInstance::Puzzle(puzzle) => {
                puzzle_file::write(f, *puzzle, &self.rules, &self.about)
            }
        }
    }
}
