//! The sentences that a user reads, in English and in Simplified Chinese.
//!
//! Each message is a method on [`Lang`] that takes the values to show and returns a `String`.
//! Its two texts stand side by side, so a missing translation is a compile error.
//!
//! Read `macros.rs` first for how a message is written, and `terms.rs` for how one message serves
//! grids, graphs and puzzles. The messages are grouped by where they appear:
//!
//! - `narration/` explains a search, step by step.
//! - `interface/` has the labels, dialogs, keys and quiz of the interactive screen.
//! - `rules/` names and explains the rules of a search.
//! - `files/` has the errors and notices about files.
//! - `commands.rs` has what the commands print, and `pages.rs` the exported pages and worksheets.

// This comes first, because a macro is visible only after its definition.
#[macro_use]
mod macros;

mod commands;
mod files;
pub mod interface;
mod lang;
mod lines;
mod map_titles;
pub mod names;
pub mod narration;
mod pages;
mod rules;
mod sanitize;
mod sentence;
mod terms;

pub use interface::graph_editing::edge_name;
pub use lang::{Lang, in_both_languages};
pub use lines::{pad, wrap};
pub use names::{
    expand_board_numbers, mark_as_name, mark_label, name_list, name_separator, node_name,
    parse_board_number, row_name, split_at_name_marks, strip_name_marks,
};
pub use sanitize::{strip_color_codes, strip_control_chars};
pub use sentence::{Sentence, Tone};
pub use terms::{ListName, Symbols, Terms};
