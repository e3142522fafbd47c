//! Splits a grid that is written as lines of text, one row to a line, into a table of cells.
//!
//! `surrounding_text` removes whatever is not part of the grid, with the help of `title` and
//! `numbering`. `rows` then detects the delimiter and passes the lines to `spreadsheet` or, if there
//! is none, to `undelimited`. A Markdown table is handled by `markdown`.

mod markdown;
mod numbering;
pub mod rows;
mod spreadsheet;
pub mod surrounding_text;
mod title;
pub mod undelimited;
