//! What one node shows, once veils and overlays have had their say.

use super::look::{Look, Role};
use crate::grid::Direction;
use crate::search::Cost;

/// What a node's color stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tint {
    Role(Role),
    /// How early it was closed, from 0 to 5.
    Order(u8),
    Overestimate,
    /// On a shorter path than the one that was found.
    Shorter,
    BothPaths,
}

#[derive(Clone, Default)]
pub struct Face {
    /// There is none where the search has nothing to say.
    pub tint: Option<Tint>,
    pub content: Content,
    /// Whether a question is about it.
    pub is_asked: bool,
}

#[derive(Clone, Default)]
pub enum Content {
    #[default]
    Nothing,
    Figures(Look),
    /// An overlay's value, and a remark below it.
    Value(String, String),
    /// The node on the found path, and on the shorter one.
    Paths([Option<Leg>; 2]),
}

/// One node of a path, as someone who walks it finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// The cost of the path so far.
    pub cost: Cost,
    /// On a grid, the way to the next cell.
    pub onward: Option<Direction>,
}
