//! Draws a grid, a graph or a search tree in SVG. Pictures, pages and worksheets all use these
//! drawings, through the `Drawing` trait.
//!
//! The SVG is built as text. Any text that comes from a user's file must go through `escape_xml`.

mod colors;
mod drawing;
mod geometry;
mod graph;
mod grid;
mod tree;

pub use colors::ColorMode;
pub use drawing::{Drawing, FONTS, LegendEntry, escape_xml};
pub use geometry::{Rect, Size};
pub use graph::Format;
use graph::GraphDrawing;
use grid::GridDrawing;
pub use tree::TreeDrawing;

use crate::scene::ViewOptions;
use crate::search::{Problem, ProblemData, Timeline};
use crate::text::Lang;

/// The drawing of a search's map. There is none for a puzzle, or for a graph that is too large.
pub fn map_drawing<'a>(
    timeline: &'a Timeline,
    options: ViewOptions,
    format: Format,
    lang: Lang,
    colors: ColorMode,
) -> Option<Box<dyn Drawing + 'a>> {
    match timeline.problem().data() {
        ProblemData::Grid(space) => {
            Some(Box::new(GridDrawing::new(timeline, space.map(), lang, colors)))
        }
        ProblemData::Graph(graph) => {
            Some(Box::new(GraphDrawing::new(timeline, graph, options, format, lang, colors)?))
        }
        ProblemData::Puzzle(_) => None,
    }
}

/// Another drawing of the map, if a phone needs one. Only a graph can be laid out more narrowly.
pub fn phone_drawing<'a>(
    timeline: &'a Timeline,
    lang: Lang,
    colors: ColorMode,
) -> Option<Box<dyn Drawing + 'a>> {
    match timeline.problem().data() {
        ProblemData::Graph(_) => {
            map_drawing(timeline, ViewOptions::default(), Format::Phone, lang, colors)
        }
        ProblemData::Grid(_) | ProblemData::Puzzle(_) => None,
    }
}

/// Whether the map is a grid that is more than this many cells wide or high.
pub fn has_grid_side_over(problem: &Problem, max_side: u16) -> bool {
    match problem.data() {
        ProblemData::Grid(space) => space.grid().width().max(space.grid().height()) > max_side,
        ProblemData::Graph(_) | ProblemData::Puzzle(_) => false,
    }
}
