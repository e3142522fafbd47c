//! Turns a node's content into the text for the corners of its tile.
//!
//! A tile is the box in which a graph's node is drawn. During a search it has F at the top left,
//! G at the bottom left and H at the bottom right.

use super::appearance::NodeContent;
use super::model::Scene;
use super::path_steps::PathStep;
use super::path_steps::PathSteps;
use crate::graph::NodeId;
use crate::search::{NodeValue, ShownValues};

/// The text in a graph node's tile, apart from the node's name. An unused corner is empty.
#[derive(Default)]
pub struct TileText {
    pub top_left: String,
    pub bottom_left: String,
    pub bottom_right: String,
    /// The number to show in a tile that has room for only one.
    pub primary: String,
}

impl TileText {
    /// Reduces the text to one string, for a picture that has no corners.
    ///
    /// Under an overlay, `bottom_left` is the fuller text, such as H together with the true
    /// distance that it exceeds. So it is preferred to `primary`, which is only the number.
    pub fn into_single_text(self) -> String {
        if self.bottom_left.is_empty() { self.primary } else { self.bottom_left }
    }
}

impl NodeContent {
    /// Assigns the content to a tile's corners. `fallback_h` is shown if there is no content.
    pub fn tile_text(&self, shown_values: ShownValues, fallback_h: String) -> TileText {
        match self {
            Self::Nothing => TileText { bottom_right: fallback_h, ..TileText::default() },
            Self::SearchValues(state) => {
                let [f, g, h] = shown_values.column_texts(state.node);
                let primary = shown_values.primary().of(state.node).to_string();
                TileText { top_left: f, bottom_left: g, bottom_right: h, primary }
            }
            // The brackets and the corner keep a round from being read as a cost.
            Self::ClosingRound(round) => TileText {
                top_left: format!("({round})"),
                primary: format!("({round})"),
                ..TileText::default()
            },
            Self::Heuristic(value, note) => TileText {
                bottom_left: format!("{value}{note}"),
                primary: value.clone(),
                ..TileText::default()
            },
            Self::PathSteps(PathSteps { found: on_found_path, shorter: on_shorter_path }) => {
                TileText {
                    top_left: cost_text(*on_found_path),
                    bottom_left: cost_text(*on_shorter_path),
                    bottom_right: String::new(),
                    primary: cost_text(on_shorter_path.or(*on_found_path)),
                }
            }
        }
    }
}

impl Scene<'_> {
    /// The text in a node's tile. H is shown even before the search reaches the node, and a node
    /// that is asked about has a question mark after its F.
    pub fn tile_text(&self, id: NodeId) -> TileText {
        let shown_values = self.problem().shown_values();
        let shows_h = shown_values.has(NodeValue::H)
            && (self.problem().has_h() || !self.options.hides_search)
            && self.options.overlay.is_none()
            && self.compared_paths().is_none();
        let fallback_h = if shows_h { self.problem().h(id).to_string() } else { String::new() };
        let appearance = self.appearance(id);
        let mut text = appearance.content.tile_text(shown_values, fallback_h);
        if appearance.is_asked {
            text.top_left.push('?');
            text.primary = "?".to_owned();
        }
        text
    }
}

/// A path's cost so far, or an empty string at a node that is not on the path.
fn cost_text(step: Option<PathStep>) -> String {
    step.map(|step| step.cost.to_string()).unwrap_or_default()
}
