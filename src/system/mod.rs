//! Access to the operating system: files, folders, other programs, signals and the locale.
//!
//! Only `tui::terminal` and `cli` use this module, so that the rest of the program can be tested
//! without a file system or a terminal.

pub mod disk;
pub mod folder;
pub mod program;
pub mod progress_file;
pub mod signals;
pub mod state_folder;
pub mod user;
