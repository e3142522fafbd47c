//! What is on show, and how each action changes it. Nothing here needs a terminal or a system.
//!
//! The quiz, the editor and each dialog own their state, and answer an action with `Effect`s.
//! `update.rs` routes the action, and `apply_effects.rs` carries the effects out.

// What is said, in both directions.
pub mod action;
mod effect;
pub mod keys;
pub mod request;

// The parts.
pub mod camera;
pub mod dialogs;
pub mod display_options;
pub mod document;
pub mod editors;
mod files;
mod node_cursor;
mod player;
pub mod quiz;
pub mod review;
mod searches;
mod solution_playback;
mod stepping;

// The whole.
mod apply_effects;
mod narration;
mod queries;
mod state;
mod update;

pub use state::{App, Mode};
