//! Extracts a table of cells from source code pasted from Python, Java, C or JavaScript.
//!
//! `arrays` is the entry point. It first asks `multiline_string` for a maze drawn in one string,
//! and otherwise picks the most likely array from the tree that `nested_lists` parses.

pub mod arrays;
mod multiline_string;
mod nested_lists;
