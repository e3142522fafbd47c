//! How each node and edge looks at one moment. The terminal and the SVG both draw what this says.

pub mod digits;
mod face;
mod lens;
mod look;
mod outline;
mod shown;
mod stroke;

pub use face::{Content, Face, Leg, TileText, Tint};
pub use lens::{Lens, Overlay, Veil};
pub use look::{Look, Role};
pub use outline::{Outline, Part, Twig};
pub use shown::Scene;
pub use stroke::Stroke;
