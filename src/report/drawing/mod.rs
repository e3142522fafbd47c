//! The one drawing of a map, in SVG, that pictures, pages and worksheets share.

mod common;
mod graph;
mod grid;
mod ink;

use crate::mapfile::Bilingual;
use crate::scene::Lens;
use crate::search::Timeline;
use crate::text::{Lang, both};
use graph::GraphDrawing;
use grid::GridDrawing;

pub use common::{Drawing, FONTS};
pub use ink::Ink;

/// It fails for a graph that is too large to draw.
pub fn of<'a>(
    timeline: &'a Timeline,
    lens: Lens,
    lang: Lang,
    ink: Ink,
) -> Result<Box<dyn Drawing + 'a>, Bilingual> {
    match timeline.problem().grid() {
        Some(space) => Ok(Box::new(GridDrawing::new(timeline, space.map(), lang, ink))),
        None => Ok(Box::new(
            GraphDrawing::new(timeline, lens, lang, ink)
                .ok_or_else(|| both(Lang::too_large_to_draw))?,
        )),
    }
}
