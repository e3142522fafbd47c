//! Files, folders and the user's settings. Only `term` and `cli` may ask for them.

pub mod disk;
pub mod folder;
pub mod signals;
pub mod user;
