//! What is on show, and how each action changes it. Nothing here needs a terminal or a system.
//!
//! The quiz, the editor and each dialog own their state, and answer an action with `Effect`s.
//! `update.rs` routes the action, and `outcome.rs` carries the effects out.

// What is said, in both directions.
pub mod action;
mod effect;
pub mod purpose;
pub mod request;

// The parts.
mod browser;
pub mod camera;
pub mod confirm;
pub mod dialog;
pub mod document;
pub mod editor;
mod fields;
mod files;
mod film;
mod graph_editor;
mod graph_edits;
mod grid_editor;
pub mod legend_panel;
pub mod notes_panel;
pub mod picker;
mod player;
pub mod prompt;
pub mod puzzle_editor;
pub mod quiz;
pub mod review;
mod rules_panel;
mod score;
mod searches;
pub mod showing;
mod stepping;

// The whole.
pub mod context;
pub mod key;
pub mod keymap;
mod outcome;
mod press;
mod sight;
mod state;
mod story;
mod update;

#[cfg(test)]
mod tests;

pub use state::{App, Mode};
