//! Which part of the map is on screen, and in how much detail.

use super::action::{CameraAction, StepDirection};
use crate::grid::Pos;
use crate::search::View;

/// How much a cell shows, from the most to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// F, G and H, with the arrow to the parent.
    #[default]
    Numbers,
    FOnly,
    /// Color alone, on cells as large as fit. Side by side is shown so.
    Plain,
    Glyph,
    /// Half a character stands for this many cells each way.
    Blocks(u16),
}

impl Detail {
    /// How many cells go together on screen, across and down.
    pub fn span(self) -> (u16, u16) {
        if let Self::Blocks(cells) = self { (cells, 2 * cells) } else { (1, 1) }
    }

    fn zoomed(self, way: StepDirection) -> Self {
        match (way, self) {
            (StepDirection::Forward, Self::Numbers | Self::FOnly) => Self::Numbers,
            (StepDirection::Forward, Self::Glyph | Self::Plain)
            | (StepDirection::Back, Self::Numbers) => Self::FOnly,
            (StepDirection::Forward, Self::Blocks(1)) | (StepDirection::Back, Self::FOnly) => {
                Self::Glyph
            }
            (StepDirection::Forward, Self::Blocks(cells)) => {
                Self::Blocks(cells.next_power_of_two() / 2)
            }
            (StepDirection::Back, Self::Glyph | Self::Plain) => Self::Blocks(1),
            (StepDirection::Back, Self::Blocks(cells)) => {
                Self::Blocks((cells + 1).next_power_of_two())
            }
        }
    }
}

/// What the terminal has room for. `term` reports it after each layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    pub detail: Detail,
    /// The richest detail at which the whole map fits.
    pub fit: Detail,
    /// A graph has no detail below F alone, and its cells are characters.
    pub is_graph: bool,
    /// Whether the picture is the search tree, and how many rows it could scroll up and down.
    pub tree: Option<[usize; 2]>,
    /// The top left cell on screen.
    pub first: Pos,
    /// How many cells are on screen, across and down.
    pub cells: (u16, u16),
    pub list_room: ListRoom,
    /// How many lines of the help do not fit.
    pub help_overflow: usize,
}

/// The rows that the two lists have, their three headings included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListRoom {
    pub height: usize,
    /// The closed list's own, if it does not share the others.
    pub closed: Option<usize>,
}

impl ListRoom {
    /// How many cells each list shows. The line between them moves only for one that needs the room.
    pub fn rows(self, view: &View) -> [usize; 2] {
        if let Some(closed) = self.closed {
            return [self.height.saturating_sub(2), closed.saturating_sub(1)];
        }
        let (rows, open, closed) =
            (self.height.saturating_sub(3), view.open_count(), view.closed_count());
        let usual = rows.div_ceil(2);
        // The open list is what a class picks from, so it comes first, unless it is endless anyway.
        let least_closed = if open < 2 * rows { closed.min(1) } else { closed.min(rows / 3) };
        let open_rows =
            usual.min(rows.saturating_sub(closed)).max(open).min(rows.saturating_sub(least_closed));
        [open_rows, rows - open_rows]
    }
}

pub struct Camera {
    /// The detail that the user chose over the one that fits.
    pub zoom: Option<Detail>,
    pub center: Pos,
    /// Whether it keeps the cursor, or else the current cell, in sight.
    pub follows: bool,
    pub viewport: Viewport,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: None, center: Pos::default(), follows: true, viewport: Viewport::default() }
    }
}

impl Camera {
    /// `extent` is how far the picture reaches, across and down.
    pub fn look(&mut self, look: CameraAction, extent: (u16, u16)) {
        match look {
            CameraAction::Zoom(way, center) => {
                self.zoom(way);
                if let Some(center) = center.filter(|_| way == StepDirection::Forward) {
                    (self.center, self.follows) = (center, false);
                }
                self.follows |= self.zoom.is_none();
            }
            CameraAction::Pan(direction) => {
                let ((dx, dy), (across, down)) = (direction.offset(), self.viewport.cells);
                let by = |way: i16, span: u16| i32::from(way) * i32::from(span.div_ceil(4));
                self.pan(by(dx, across), by(dy, down), extent);
            }
            CameraAction::PanBy(dx, dy) => self.pan(dx, dy, extent),
            CameraAction::Follow => self.follows = true,
        }
    }

    fn zoom(&mut self, way: StepDirection) {
        let Viewport { detail, fit, is_graph, .. } = self.viewport;
        // Once the whole map is in sight, smaller blocks would show nothing more.
        let detail = detail.zoomed(way).min(fit.max(Detail::Blocks(1)));
        let detail = if is_graph { detail.min(Detail::FOnly) } else { detail };
        let detail = if (detail, fit) == (Detail::Glyph, Detail::Plain) { fit } else { detail };
        self.zoom = (detail != fit).then_some(detail);
    }

    fn pan(&mut self, dx: i32, dy: i32, (width, height): (u16, u16)) {
        let Viewport { first, cells: (across, down), .. } = self.viewport;
        let shift = |first: u16, span: u16, by: i32, all: u16| {
            (i32::from(first + span / 2) + by).min(i32::from(all) - 1).max(0) as u16
        };
        self.center = Pos::new(shift(first.x, across, dx, width), shift(first.y, down, dy, height));
        self.follows = false;
    }

    /// Centers on the cell only when it nears an edge, so that the picture mostly holds still.
    pub fn keep_in_sight(&mut self, pos: Pos) {
        if !self.follows {
            return;
        }
        let Viewport { first, cells: (across, down), .. } = self.viewport;
        let is_whole = self.zoom.is_none() && !self.viewport.is_graph;
        let is_inside = |at: u16, first: u16, span: u16| {
            let margin = span.div_ceil(8).min(span.saturating_sub(1) / 2);
            (first + margin..first + span - margin).contains(&at)
        };
        if is_whole || !is_inside(pos.x, first.x, across) {
            self.center.x = pos.x;
        }
        if is_whole || !is_inside(pos.y, first.y, down) {
            self.center.y = pos.y;
        }
    }
}
