//! Splits a grid that is written as lines of text, one row to a line, into a table of cells.
//!
//! `surrounding_text` removes whatever is not part of the grid, with the help of `title`,
//! `numbering` and `size_line`. `rows` then detects the delimiter and passes the lines to
//! `spreadsheet` or, if there is none, to `undelimited`, which leaves a map whose floor is blank to
//! `blank_floor`. A Markdown table is handled by `markdown`.

mod blank_floor;
mod markdown;
mod numbering;
pub mod rows;
mod size_line;
mod spreadsheet;
pub mod surrounding_text;
mod title;
pub mod undelimited;
