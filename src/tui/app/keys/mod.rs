//! Key bindings: `keymap.rs` is the table of them, and `dispatch.rs` looks a key press up in it.

pub mod context;
pub mod dispatch;
pub mod key;
pub mod keymap;
#[cfg(test)]
mod tests;
