//! Key bindings: which key causes which `Action`, and when.
//!
//! **To find or change a key, look in `groups/`**, which has a file for each topic. The other
//! files are the machinery:
//!
//! - `key.rs`: a key, independent of the terminal library.
//! - `context.rs`: the current mode or dialog, which decides which bindings are active.
//! - `binding.rs`: one entry of the key table, and how to write one.
//! - `keymap.rs`: the key table, which is all of the groups in order.
//! - `dispatch.rs`: looks a key press up in the table. It also handles typed text, which has no
//!   bindings.
//! - `buttons.rs` and `touch_wording.rs`: the same table as buttons, for a touch screen.

mod binding;
pub mod buttons;
pub mod context;
pub mod dispatch;
mod groups;
pub mod key;
pub mod keymap;
#[cfg(test)]
mod tests;
mod touch_wording;
