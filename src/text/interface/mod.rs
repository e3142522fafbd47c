//! The text of the interactive screen: labels, dialogs, editors, keys, the help and the quiz.

mod dialogs;
mod edit_report;
pub mod graph_editing;
pub mod keys;
mod legend;
mod mouse;
mod practice;
mod puzzle_editing;
mod quiz;
mod screen;
mod touch;
