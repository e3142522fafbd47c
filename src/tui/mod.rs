//! The interactive screen.
//!
//! `terminal` turns key presses into actions, `app` holds the state and updates it for each
//! action, and `ui` draws that state. Only `terminal` touches the operating system.

pub mod app;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod ui;
