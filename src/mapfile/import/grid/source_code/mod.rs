//! Extracts a table of cells from source code pasted from Python, Java, C or JavaScript.
//!
//! `arrays` is the entry point. It first asks `multiline_string` for a maze drawn in one string.
//! Otherwise `nested_lists` parses the code into a tree, `candidates` finds the lists in it that
//! have rows, and `arrays` picks the most likely one.

pub mod arrays;
mod candidates;
mod multiline_string;
mod nested_lists;
