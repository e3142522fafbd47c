//! Files, folders, other programs and the user's settings. Only `term` and `cli` may ask for them.

pub mod disk;
pub mod folder;
pub mod program;
pub mod signals;
pub mod user;
