//! Decides what each node and edge shows at one moment of a search, without drawing anything.
//!
//! A search's timeline, a moment in it and the user's [`ViewOptions`] go in. They make a [`Scene`],
//! which answers questions such as "how is this node highlighted?" and "which edges stand out?".
//! This is a view model: the screen and the SVG export both draw from it, so they always agree.

mod appearance;
pub mod digits;
mod display_state;
mod edge_style;
mod model;
mod path_steps;
mod role;
mod tile_text;
mod tree_layout;
mod tree_rows;
mod view_options;

pub use appearance::{Highlight, NodeAppearance, NodeContent};
pub use display_state::NodeDisplayState;
pub use edge_style::EdgeStyle;
pub use model::Scene;
pub use path_steps::{PathStep, PathSteps};
pub use role::NodeRole;
pub use tile_text::TileText;
pub use tree_layout::NodeWidth;
pub use tree_rows::{TreeLimits, TreeOutline, TreeRow, TreeRowKind};
pub use view_options::{HiddenStep, Overlay, ViewOptions};
