//! Fits a graph into an area of the screen, and converts between its layout and the screen.
//!
//! A [`GraphLayout`] has coordinates of its own, counted in characters, and may be larger than the
//! area. The camera then decides which part of it is visible.

use std::rc::Rc;

use ratatui::layout::{Position, Rect};

use super::grid_scale::first_visible;
use crate::graph::Graph;
use crate::graph_layout::{Area, GraphLayout, TileDetail, TileRequirements};
use crate::grid::Pos;
use crate::scene::digits;
use crate::tui::app::App;
use crate::tui::app::camera::DetailLevel;

/// A graph with this many nodes is too large to draw, so its numbers are not even measured.
const TOO_MANY_NODES: usize = 1000;

/// Which part of a graph's layout is visible, and where on the screen it is drawn.
pub struct GraphPlacement {
    pub layout: Rc<GraphLayout>,
    /// Where the visible part of the layout is drawn.
    pub area: Rect,
    /// The first visible character of the layout.
    pub top_left: Pos,
    /// The detail that the graph has when the user has not zoomed.
    pub fitting_detail: DetailLevel,
}

impl GraphPlacement {
    /// Returns `None` if the graph is too large to draw.
    pub fn new(app: &App, graph: &Graph, bounds: Rect) -> Option<Self> {
        if graph.nodes().len() >= TOO_MANY_NODES {
            return None;
        }
        // A spare column at the left keeps tiles off the window's edge and has room for the cursor.
        let area = Rect { x: bounds.x + 1, width: bounds.width.saturating_sub(1), ..bounds };
        let digits = digits::tile_value_widths(graph, &app.scenes());
        let lay_out = |tile_details, may_shorten_names| {
            let requirements = TileRequirements {
                value_widths: digits,
                has_marks: app.display.has_marks(),
                may_shorten_names,
            };
            app.layout_cache.layout(graph, (area.width, area.height), requirements, tile_details)
        };

        let best_fit = lay_out(&[TileDetail::Spacious, TileDetail::Full, TileDetail::Brief], true)?;
        let fitting_detail = detail_of(&best_fit);
        let layout = match app.camera.zoom {
            None => best_fit,
            Some(zoom) if zoom == fitting_detail => best_fit,
            Some(DetailLevel::Numbers) => lay_out(&[TileDetail::Full], false)?,
            Some(_) => lay_out(&[TileDetail::Brief], true)?,
        };

        let (layout_width, layout_height) = layout.size;
        let top_left = Pos::new(
            first_visible(app.camera.center.x, area.width, layout_width),
            first_visible(app.camera.center.y, area.height, layout_height),
        );
        Some(Self { layout, area, top_left, fitting_detail })
    }

    pub fn detail(&self) -> DetailLevel {
        detail_of(&self.layout)
    }

    /// Where a part of the layout is on the screen.
    ///
    /// Returns `None` unless all of it is visible, because half of a number would be misread.
    pub fn rect(&self, Area { x, y, width, height }: Area) -> Option<Rect> {
        let rect = Rect::new(
            self.area.x + x.checked_sub(self.top_left.x)?,
            self.area.y + y.checked_sub(self.top_left.y)?,
            width,
            height,
        );
        let is_inside = rect.right() <= self.area.right() && rect.bottom() <= self.area.bottom();
        if is_inside { Some(rect) } else { None }
    }

    /// Where one character of the layout is on the screen, if it is visible.
    pub fn character_rect(&self, Pos { x, y }: Pos) -> Option<Rect> {
        self.rect(Area { x, y, width: 1, height: 1 })
    }

    /// The visible character of the layout that is nearest to a position on the screen.
    pub fn nearest_character(&self, position: Position) -> Pos {
        let dx = position.x.saturating_sub(self.area.x).min(self.area.width.saturating_sub(1));
        let dy = position.y.saturating_sub(self.area.y).min(self.area.height.saturating_sub(1));
        Pos::new(self.top_left.x + dx, self.top_left.y + dy)
    }
}

/// The camera's zoom level that corresponds to a layout's tiles.
fn detail_of(layout: &GraphLayout) -> DetailLevel {
    match layout.detail {
        TileDetail::Spacious | TileDetail::Full => DetailLevel::Numbers,
        TileDetail::Brief => DetailLevel::FOnly,
    }
}
