//! The words of the interactive screen: labels, dialogs, keys and the quiz.

mod dialogs;
pub mod graph_editing;
pub mod keys;
mod quiz;
mod screen;
