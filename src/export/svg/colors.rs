//! The colors of pictures. They are attributes and not a style sheet, which slide programs often ignore.

use crate::grid::Endpoint;
use crate::scene::{Role, Stroke, Tint};

pub const SHORTER: &str = "#0077cc";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Color,
    /// For a printer with only black.
    Black,
}

impl Ink {
    pub fn fill(self, tint: Tint) -> &'static str {
        const ORDER: [&str; 6] = ["#5b9bd5", "#79b0e0", "#97c4ea", "#b3d6f2", "#cfe7f8", "#e9f5fd"];
        match tint {
            Tint::Role(Role::Path) if self == Self::Black => "#ccc",
            _ if self == Self::Black => "#fff",
            Tint::Role(Role::Open) => "#b5d3f2",
            Tint::Role(Role::Tied) | Tint::Inconsistent => "#ffb870",
            Tint::Role(Role::Added) => "#b8f5f5",
            Tint::Role(Role::Improved | Role::Rerouted) | Tint::Overestimate => "#f9c4f0",
            Tint::Role(Role::Current | Role::Path) => "#ffd633",
            Tint::Role(Role::Closed) => "#d4d4d4",
            Tint::Wrong => "#ff8a8a",
            Tint::Order(age) => ORDER[usize::from(age.min(5))],
            Tint::Shorter | Tint::BothPaths => "#8fd3ff",
        }
    }

    pub fn of_end(self, end: Endpoint) -> &'static str {
        match (self, end) {
            (Self::Black, _) => "#000",
            (_, Endpoint::Start) => "#006b2e",
            (_, Endpoint::Goal) => "#7a0099",
        }
    }

    /// An edge's color and width.
    pub fn pen(self, stroke: Stroke) -> (&'static str, f64) {
        let (color, width) = match stroke {
            Stroke::Plain => ("#777", 1.5),
            Stroke::Closed => ("#b34700", 1.5),
            Stroke::Followed => ("#000", 1.5),
            Stroke::Parent => ("#5b8fc7", 3.5),
            Stroke::Added => ("#008b9e", 3.5),
            Stroke::Improved => ("#c030a8", 3.5),
            Stroke::Path => ("#e0a800", 6.0),
            Stroke::Shorter | Stroke::BothPaths => (SHORTER, 2.5),
            Stroke::Chain | Stroke::Asked => ("#8f4fd6", 3.5),
            Stroke::Inconsistent => ("#e06a00", 4.5),
        };
        (if self == Self::Black { "#333" } else { color }, width)
    }
}
