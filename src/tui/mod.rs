//! The interactive screen.
//!
//! It follows the model-view-update pattern. `app` holds the state and updates it for each action,
//! `ui` draws that state, and `input` turns the mouse's events into actions. A *host* does their
//! input and output: `terminal` in a terminal, and `web` in a browser.

pub mod app;
pub mod input;
#[cfg(feature = "cli")]
pub mod terminal;
#[cfg(test)]
#[cfg(feature = "cli")]
mod tests;
pub mod ui;
// Every build compiles it, so that it is linted and tested without a WebAssembly compiler.
#[cfg_attr(not(feature = "web"), allow(dead_code))]
mod web;
