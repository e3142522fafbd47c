//! The colors of the drawings.
//!
//! They are written as attributes of each shape, because slide programs often ignore a style sheet.

use crate::grid::Endpoint;
use crate::scene::{EdgeStyle, Highlight, NodeRole};

pub const WHITE: &str = "#fff";
pub const BLACK: &str = "#000";
pub const SHORTER_PATH: &str = "#0077cc";
pub const CLOSED_EDGE: &str = "#b34700";
/// The fill of a node that a question asks about.
pub const ASKED_NODE: &str = "#e6ccff";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColorMode {
    Color,
    /// For a black-and-white printer.
    Grayscale,
}

/// How the line of an edge is drawn.
pub struct Stroke {
    pub color: &'static str,
    pub width: f64,
}

impl ColorMode {
    /// The background of a highlighted node.
    pub fn fill(self, highlight: Highlight) -> &'static str {
        /// Blues from dark to light. Any later position in the order gets the last.
        const ORDER_SHADES: [&str; 6] =
            ["#5b9bd5", "#79b0e0", "#97c4ea", "#b3d6f2", "#cfe7f8", "#e9f5fd"];

        if self == Self::Grayscale {
            return if matches!(highlight, Highlight::Role(NodeRole::Path)) {
                "#ccc"
            } else {
                WHITE
            };
        }
        match highlight {
            Highlight::Role(role) => role.style().fill,
            Highlight::Inconsistent => "#ffb870",
            Highlight::Overestimate => "#f9c4f0",
            Highlight::WrongPick => "#ff8a8a",
            Highlight::ClosingOrder(shade) => {
                ORDER_SHADES[usize::from(shade).min(ORDER_SHADES.len() - 1)]
            }
            Highlight::ShorterPath | Highlight::BothPaths => "#8fd3ff",
        }
    }

    /// The color of the border and the label of the start or of a goal.
    pub fn endpoint(self, endpoint: Endpoint) -> &'static str {
        match (self, endpoint) {
            (Self::Grayscale, _) => BLACK,
            (Self::Color, Endpoint::Start) => "#006b2e",
            (Self::Color, Endpoint::Goal) => "#7a0099",
        }
    }

    pub fn stroke(self, style: EdgeStyle) -> Stroke {
        let (color, width) = match style {
            EdgeStyle::Plain => ("#777", 1.5),
            EdgeStyle::Blocked => (CLOSED_EDGE, 1.5),
            EdgeStyle::Examined => (BLACK, 1.5),
            EdgeStyle::Parent => ("#5b8fc7", 3.5),
            EdgeStyle::Added => ("#008b9e", 3.5),
            EdgeStyle::Improved => ("#c030a8", 3.5),
            EdgeStyle::Path => ("#e0a800", 6.0),
            EdgeStyle::ShorterPath | EdgeStyle::BothPaths => (SHORTER_PATH, 2.5),
            EdgeStyle::InspectedPath | EdgeStyle::Asked => ("#8f4fd6", 3.5),
            EdgeStyle::Inconsistent => ("#e06a00", 4.5),
        };
        match self {
            Self::Color => Stroke { color, width },
            Self::Grayscale => Stroke { color: "#333", width },
        }
    }
}
