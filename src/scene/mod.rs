//! How each node and edge looks at one moment. The terminal and the SVG both draw what this says.

mod appearance;
pub mod digits;
mod display_state;
mod edge_style;
mod shown;
mod tree_rows;
mod view_options;

pub use appearance::{Content, Face, Leg, TileText, Tint};
pub use display_state::{Look, Role};
pub use edge_style::Stroke;
pub use shown::Scene;
pub use tree_rows::{Outline, Part, Twig};
pub use view_options::{Lens, Overlay, Veil};
