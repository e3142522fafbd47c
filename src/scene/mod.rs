//! How each node and edge looks at one moment. The terminal and the SVG both draw what this says.

mod appearance;
pub mod digits;
mod display_state;
mod edge_style;
mod model;
mod tree_rows;
mod view_options;

pub use appearance::{Highlight, NodeAppearance, NodeContent, PathStep, TileText};
pub use display_state::{NodeDisplayState, NodeRole};
pub use edge_style::EdgeStyle;
pub use model::Scene;
pub use tree_rows::{TreeOutline, TreeRow, TreeRowKind};
pub use view_options::{HiddenStep, Overlay, ViewOptions};
