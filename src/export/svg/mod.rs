//! The one drawing of a map, in SVG, that pictures, pages and worksheets share.

mod colors;
mod common;
mod graph;
mod grid;
mod tree;

pub use colors::Ink;
pub use common::{Drawing, FONTS};
use graph::GraphDrawing;
use grid::GridDrawing;
pub use tree::TreeDrawing;

use crate::scene::Lens;
use crate::search::Timeline;
use crate::text::Lang;

/// There is none for a puzzle, or for a graph that is too large to draw.
pub fn of_map<'a>(
    timeline: &'a Timeline,
    lens: Lens,
    lang: Lang,
    ink: Ink,
) -> Option<Box<dyn Drawing + 'a>> {
    match timeline.problem().grid() {
        Some(space) => Some(Box::new(GridDrawing::new(timeline, space.map(), lang, ink))),
        None => Some(Box::new(GraphDrawing::new(timeline, lens, lang, ink)?)),
    }
}
