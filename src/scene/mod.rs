//! How each node looks at one moment. The terminal and the SVG both draw what this says.

pub mod digits;
mod face;
mod lens;
mod look;
pub mod plan;
mod shown;

pub use face::{Content, Face, Leg, Tint};
pub use lens::{Lens, Overlay, Veil};
pub use look::{Look, Role};
pub use shown::Scene;
