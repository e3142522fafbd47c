//! The state of the interactive screen, and how each action changes it. Nothing here touches a
//! terminal or a file, so tests can drive it directly.
//!
//! The design is the Elm architecture (model, update, view):
//!
//! ```text
//! key --keys/--> Action --App::update--> a component --> Effects --> a changed App --ui/--> screen
//!                                                           |
//!                                        the host <--- Request, and later its Response
//! ```
//!
//! The components are the quiz, practice, the editors and the dialogs. Each owns its state, and answers an
//! action with the `Effect`s that it wants on the rest of the app.
//!
//! Start with `state.rs` and `update/mod.rs`. Keys are bound to actions in `keys/groups/`.

// The messages that go in and out.
pub mod action;
mod effect;
pub mod keys;
pub mod request;

// The components.
pub mod camera;
pub mod dialogs;
pub mod display_options;
pub mod document;
pub mod editors;
mod files;
mod node_cursor;
pub mod platform;
mod player;
pub mod practice;
pub mod quiz;
pub mod review;
mod searches;
mod solution_playback;
mod stepping;

// `App` itself: its fields, the methods that read them, and the methods that change them.
mod narration;
mod queries;
mod state;
mod update;

pub use state::{App, Mode};
