//! Opening the files that a user names, and saving files without the risk of losing their contents.

mod opening;
mod saving;

pub use opening::{check_size, open, open_grid, open_map, read, read_at_most};
pub use saving::{check_writable, has_changed, is_same_file, save};
