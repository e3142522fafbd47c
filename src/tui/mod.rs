//! The interactive terminal interface.
//!
//! It follows the model-view-update pattern. `terminal` turns key presses and mouse events into
//! actions, `app` holds the state and updates it for each action, and `ui` draws that state. Only
//! `terminal` talks to the operating system.

pub mod app;
pub mod input;
#[cfg(feature = "cli")]
pub mod terminal;
#[cfg(test)]
#[cfg(feature = "cli")]
mod tests;
pub mod ui;
