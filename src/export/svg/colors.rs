//! The colors of pictures. They are attributes and not a style sheet, which slide programs often ignore.

use crate::grid::Endpoint;
use crate::scene::{EdgeStyle, Highlight, NodeRole};

pub const SHORTER: &str = "#0077cc";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColorMode {
    Color,
    /// For a printer with only black.
    Black,
}

impl ColorMode {
    pub fn fill(self, tint: Highlight) -> &'static str {
        const ORDER: [&str; 6] = ["#5b9bd5", "#79b0e0", "#97c4ea", "#b3d6f2", "#cfe7f8", "#e9f5fd"];
        match tint {
            Highlight::Role(NodeRole::Path) if self == Self::Black => "#ccc",
            _ if self == Self::Black => "#fff",
            Highlight::Role(NodeRole::Open) => "#b5d3f2",
            Highlight::Role(NodeRole::Tied) | Highlight::Inconsistent => "#ffb870",
            Highlight::Role(NodeRole::Added) => "#b8f5f5",
            Highlight::Role(NodeRole::Improved | NodeRole::Rerouted) | Highlight::Overestimate => {
                "#f9c4f0"
            }
            Highlight::Role(NodeRole::Current | NodeRole::Path) => "#ffd633",
            Highlight::Role(NodeRole::Closed) => "#d4d4d4",
            Highlight::Wrong => "#ff8a8a",
            Highlight::Order(age) => ORDER[usize::from(age.min(5))],
            Highlight::Shorter | Highlight::BothPaths => "#8fd3ff",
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
    pub fn pen(self, stroke: EdgeStyle) -> (&'static str, f64) {
        let (color, width) = match stroke {
            EdgeStyle::Plain => ("#777", 1.5),
            EdgeStyle::Closed => ("#b34700", 1.5),
            EdgeStyle::Followed => ("#000", 1.5),
            EdgeStyle::Parent => ("#5b8fc7", 3.5),
            EdgeStyle::Added => ("#008b9e", 3.5),
            EdgeStyle::Improved => ("#c030a8", 3.5),
            EdgeStyle::Path => ("#e0a800", 6.0),
            EdgeStyle::Shorter | EdgeStyle::BothPaths => (SHORTER, 2.5),
            EdgeStyle::Chain | EdgeStyle::Asked => ("#8f4fd6", 3.5),
            EdgeStyle::Inconsistent => ("#e06a00", 4.5),
        };
        (if self == Self::Black { "#333" } else { color }, width)
    }
}
