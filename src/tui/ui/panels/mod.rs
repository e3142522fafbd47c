//! The text panels around the picture, with one file for each. `layout` shows where they go.

pub mod answer_buttons;
pub mod caption;
pub mod footer;
pub mod header;
pub mod help;
pub mod legend;
pub mod list_columns;
pub mod lists;
pub mod map_picker;
pub mod menus;
pub mod narration;
pub mod progress;
pub mod pseudocode;
pub mod skills;
