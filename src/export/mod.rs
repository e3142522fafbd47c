//! Turns a search into text for a file or for standard output. Nothing here opens a file.
//!
//! | module | writes |
//! |---|---|
//! | `trace` | every round, as a table, CSV, Markdown or JSON |
//! | `summary` | the result of one search, or a comparison of several |
//! | `heuristic_table` | H beside the true distances |
//! | `slide` | one moment, as an SVG picture |
//! | `html` | the whole search, as an interactive page |
//!
//! `render` chooses between the last two, and `svg` draws the map for both of them.

pub mod heuristic_table;
mod html;
mod json;
pub mod markup;
mod plain_text;
mod render;
mod rounds;
mod slide;
mod spreadsheet;
pub mod subject;
pub mod summary;
pub mod svg;
pub mod trace;

pub use plain_text::{align_columns, path_text};
pub use spreadsheet::{csv_line, escape_csv_formula};
