//! The one drawing of a map, in SVG, that pictures, pages and worksheets share.

mod colors;
mod common;
mod graph;
mod grid;
mod tree;

pub use colors::ColorMode;
pub use common::{Drawing, FONTS};
use graph::GraphDrawing;
use grid::GridDrawing;
pub use tree::TreeDrawing;

use crate::scene::ViewOptions;
use crate::search::Timeline;
use crate::text::Lang;

/// There is none for a puzzle, or for a graph that is too large to draw.
pub fn of_map<'a>(
    timeline: &'a Timeline,
    lens: ViewOptions,
    lang: Lang,
    ink: ColorMode,
) -> Option<Box<dyn Drawing + 'a>> {
    match timeline.problem().grid() {
        Some(space) => Some(Box::new(GridDrawing::new(timeline, space.map(), lang, ink))),
        None => Some(Box::new(GraphDrawing::new(timeline, lens, lang, ink)?)),
    }
}
