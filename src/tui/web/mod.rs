//! Runs the app in a web page, as WebAssembly. `.ci/web` builds that page.
//!
//! ```text
//!  page/input.js --keys, mouse, files--> host.rs --> App
//!  page/canvas.js, page/buttons.js <--JSON-- frame.rs <-- ui::draw, controls.rs
//! ```
//!
//! `address` reads and writes links, and `storage` keeps edits and progress in the browser. Only
//! `bindings` calls JavaScript.

mod address;
#[cfg(feature = "web")]
mod bindings;
mod cells;
mod controls;
mod frame;
mod host;
mod keyboard;
mod messages;
mod opening;
mod storage;
#[cfg(test)]
mod tests;
