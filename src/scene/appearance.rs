//! What one node shows, once veils and overlays have had their say.

use super::display_state::{NodeDisplayState, NodeRole};
use crate::grid::Direction;
use crate::search::{Cost, ShownValues};

/// What a node's color stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Highlight {
    Role(NodeRole),
    /// How early it was closed, from 0 to 5.
    Order(u8),
    Overestimate,
    /// A student's wrong pick.
    Wrong,
    /// H falls too fast along one of its steps. A graph marks the edge instead.
    Inconsistent,
    /// On a shorter path than the one that was found.
    Shorter,
    BothPaths,
}

#[derive(Clone, Default)]
pub struct NodeAppearance {
    /// There is none where the search has nothing to say.
    pub highlight: Option<Highlight>,
    pub content: NodeContent,
    /// Whether a question is about it.
    pub is_asked: bool,
}

#[derive(Clone, Default)]
pub enum NodeContent {
    #[default]
    Nothing,
    Figures(NodeDisplayState),
    /// An overlay's value, and a remark below it.
    Value(String, String),
    /// The node on the found path, and on the shorter one.
    Paths([Option<PathStep>; 2]),
}

/// One node of a path, as someone who walks it finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathStep {
    /// The cost of the path so far.
    pub cost: Cost,
    /// On a grid, the way to the next cell.
    pub onward: Option<Direction>,
}

/// What a graph's tile says besides its name.
#[derive(Default)]
pub struct TileText {
    pub top_left: String,
    pub bottom_left: String,
    pub bottom_right: String,
    /// The one number for a tile that has room for no more.
    pub chief: String,
}

impl TileText {
    /// An overlay's value with its remark, or a path's cost so far.
    pub fn brief(self) -> String {
        if self.bottom_left.is_empty() { self.chief } else { self.bottom_left }
    }
}

impl NodeContent {
    /// `h` is the node's own, where the search shows one.
    pub fn tile_text(&self, figures: ShownValues, h: String) -> TileText {
        let [top_left, bottom_left, bottom_right, chief] = match self {
            Self::Nothing => [String::new(), String::new(), h, String::new()],
            Self::Figures(look) => {
                let [f, g, h] = figures.texts(look.node);
                [f, g, h, figures.primary().of(look.node).to_string()]
            }
            Self::Value(value, remark) => {
                [String::new(), format!("{value}{remark}"), String::new(), value.clone()]
            }
            Self::Paths(legs) => {
                let [found, shorter] =
                    legs.map(|leg| leg.map(|leg| leg.cost.to_string()).unwrap_or_default());
                [
                    found.clone(),
                    shorter.clone(),
                    String::new(),
                    if shorter.is_empty() { found } else { shorter },
                ]
            }
        };
        TileText { top_left, bottom_left, bottom_right, chief }
    }
}
