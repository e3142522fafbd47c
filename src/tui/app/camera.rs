//! The camera: which part of the map is on screen, and at what level of detail.
//!
//! `Camera` holds what the user asked for (a center and a zoom level). The layout code turns that
//! into a `Viewport`, which says what really fits, and reports it back after each layout. The next
//! pan or zoom starts from that viewport.

use super::action::{CameraAction, StepDirection};
use crate::graph_layout::Area;
use crate::grid::Pos;
use crate::search::View;

/// One key press pans by 1/4 of the visible cells.
const PAN_DIVISOR: u16 = 4;
/// The camera recenters when what it follows comes within 1/8 of the screen of an edge.
const MARGIN_DIVISOR: u16 = 8;

/// The open list has a title and a row of column names.
const OPEN_HEADING_ROWS: usize = 2;
const CLOSED_HEADING_ROWS: usize = 1;

/// A zoom level: how much a cell shows. A greater value is zoomed further out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum DetailLevel {
    /// F, G and H, with the arrow to the parent.
    #[default]
    Numbers,
    FOnly,
    /// Only color, on cells that are as large as will fit. It is used for comparing two searches.
    Plain,
    /// One symbol for each cell.
    Glyph,
    /// Each half of a character stands for a square block with this many cells on a side.
    Blocks(u16),
}

impl DetailLevel {
    /// How many cells share one position on screen, across and down.
    pub fn block_size(self) -> (u16, u16) {
        match self {
            Self::Blocks(side) => (side, 2 * side),
            Self::Numbers | Self::FOnly | Self::Plain | Self::Glyph => (1, 1),
        }
    }

    fn zoomed_in(self) -> Self {
        match self {
            Self::Numbers | Self::FOnly => Self::Numbers,
            Self::Plain | Self::Glyph => Self::FOnly,
            Self::Blocks(1) => Self::Glyph,
            Self::Blocks(side) => Self::Blocks(side.next_power_of_two() / 2),
        }
    }

    fn zoomed_out(self) -> Self {
        match self {
            Self::Numbers => Self::FOnly,
            Self::FOnly => Self::Glyph,
            Self::Plain | Self::Glyph => Self::Blocks(1),
            Self::Blocks(side) => Self::Blocks((side + 1).next_power_of_two()),
        }
    }
}

/// What fits in the window. `tui/input/window.rs` reports it after each layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    /// The level at which the map is drawn.
    pub detail: DetailLevel,
    /// The most detailed level at which the whole map fits.
    pub fitting_detail: DetailLevel,
    /// A graph cannot be zoomed out beyond `FOnly`, and its "cells" are characters.
    pub is_graph: bool,
    /// Whether the search tree is on screen, in place of the map.
    pub shows_tree: bool,
    /// If that tree is drawn as an outline, the number of its rows that are hidden above and below.
    pub hidden_outline_rows: Option<HiddenRows>,
    /// The top left cell on screen.
    pub top_left: Pos,
    /// How many cells are on screen, across and down.
    pub visible_cells: (u16, u16),
    pub list_room: ListRoom,
    /// How many lines of the help do not fit.
    pub help_overflow: usize,
}

/// How many rows are scrolled out of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HiddenRows {
    pub above: usize,
    pub below: usize,
}

/// A number of rows for each of the two lists.
#[derive(Clone, Copy, Debug, Default)]
pub struct ListRows {
    pub open: usize,
    pub closed: usize,
}

/// The screen rows that are available to the open and closed lists, including their headings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListRoom {
    /// The rows that the two lists share, or those of the open list if `closed_height` is set.
    pub height: usize,
    /// The rows of the closed list, if it has an area of its own.
    pub closed_height: Option<usize>,
}

impl ListRoom {
    /// How many nodes the open list and the closed list each have room for.
    ///
    /// If they share an area, the boundary between them moves only when a list needs the room.
    pub fn rows(self, view: &View) -> ListRows {
        if let Some(closed_height) = self.closed_height {
            return ListRows {
                open: self.height.saturating_sub(OPEN_HEADING_ROWS),
                closed: closed_height.saturating_sub(CLOSED_HEADING_ROWS),
            };
        }

        let total_rows = self.height.saturating_sub(OPEN_HEADING_ROWS + CLOSED_HEADING_ROWS);
        let open_count = view.open_count();
        let closed_count = view.closed_count();

        // The class picks from the open list, so it may take all but one row. If it is far too
        // long to fit anyway, the closed list keeps up to a third of the rows.
        let is_open_far_too_long = open_count >= 2 * total_rows;
        let min_closed_rows =
            closed_count.min(if is_open_far_too_long { total_rows / 3 } else { 1 });
        let max_open_rows = total_rows.saturating_sub(min_closed_rows);

        let default_open_rows = total_rows.div_ceil(2).min(total_rows.saturating_sub(closed_count));
        let open_rows = default_open_rows.max(open_count).min(max_open_rows);
        ListRows { open: open_rows, closed: total_rows - open_rows }
    }
}

/// The part of the map that the user wants to see.
pub struct Camera {
    /// The level that the user chose, or `None` for the level at which the whole map fits.
    pub zoom: Option<DetailLevel>,
    pub center: Pos,
    /// Whether the camera keeps the cursor, or else the current node, on screen.
    pub is_following: bool,
    pub viewport: Viewport,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            zoom: None,
            center: Pos::default(),
            is_following: true,
            viewport: Viewport::default(),
        }
    }
}

impl Camera {
    /// Zooms or pans. `map_size` is the width and height of the whole map.
    pub fn apply(&mut self, action: CameraAction, map_size: (u16, u16)) {
        match action {
            CameraAction::Zoom(direction, center) => {
                self.change_zoom(direction);
                if direction == StepDirection::Forward
                    && let Some(center) = center
                {
                    self.center = center;
                    self.is_following = false;
                }
                if self.zoom.is_none() {
                    self.is_following = true;
                }
            }
            CameraAction::Pan(direction) => {
                let (dx, dy) = direction.offset();
                let (columns, rows) = self.viewport.visible_cells;
                let step_x = i32::from(columns.div_ceil(PAN_DIVISOR));
                let step_y = i32::from(rows.div_ceil(PAN_DIVISOR));
                self.pan(i32::from(dx) * step_x, i32::from(dy) * step_y, map_size);
            }
            CameraAction::PanBy(dx, dy) => self.pan(dx, dy, map_size),
            CameraAction::Follow => self.is_following = true,
        }
    }

    fn change_zoom(&mut self, direction: StepDirection) {
        let Viewport { detail: current, fitting_detail: fit, is_graph, .. } = self.viewport;
        let mut detail = match direction {
            StepDirection::Forward => current.zoomed_in(),
            StepDirection::Back => current.zoomed_out(),
        };

        // Once the whole map is visible, larger blocks would show nothing more.
        detail = detail.min(fit.max(DetailLevel::Blocks(1)));
        if is_graph {
            detail = detail.min(DetailLevel::FOnly);
        }
        // `Plain` takes the place of `Glyph` in the sequence of levels when it is the one that fits.
        if detail == DetailLevel::Glyph && fit == DetailLevel::Plain {
            detail = fit;
        }

        self.zoom = if detail == fit { None } else { Some(detail) };
    }

    fn pan(&mut self, dx: i32, dy: i32, (map_width, map_height): (u16, u16)) {
        let Viewport { top_left, visible_cells: (columns, rows), .. } = self.viewport;
        self.center = Pos::new(
            move_within(top_left.x + columns / 2, dx, map_width),
            move_within(top_left.y + rows / 2, dy, map_height),
        );
        self.is_following = false;
    }

    /// Follows a cell. The camera moves only when the cell nears an edge of the screen, so that the
    /// picture stays still most of the time.
    ///
    /// The cells of `also_shown` are kept on screen as well, if they fit there together.
    pub fn follow(&mut self, pos: Pos, also_shown: Option<Area>) {
        if !self.is_following {
            return;
        }

        let Viewport { top_left, visible_cells: (columns, rows), is_graph, .. } = self.viewport;
        let shows_whole_grid = self.zoom.is_none() && !is_graph;
        if shows_whole_grid || !is_inside_margins(pos.x, top_left.x, columns) {
            self.center.x = pos.x;
        }
        if shows_whole_grid || !is_inside_margins(pos.y, top_left.y, rows) {
            self.center.y = pos.y;
        }
        if let Some(area) = also_shown {
            self.center.x = center_that_shows(self.center.x, area.x, area.width, columns);
            self.center.y = center_that_shows(self.center.y, area.y, area.height, rows);
        }
    }
}

/// Along one axis, the nearest center from which a range is visible, if it can be.
fn center_that_shows(center: u16, first: u16, length: u16, visible_count: u16) -> u16 {
    if length > visible_count {
        return center;
    }
    let lowest_first_visible = (first + length).saturating_sub(visible_count);
    center.clamp(lowest_first_visible + visible_count / 2, first + visible_count / 2)
}

/// Moves a coordinate, and keeps it within `0..length`.
fn move_within(coordinate: u16, offset: i32, length: u16) -> u16 {
    (i32::from(coordinate) + offset).min(i32::from(length) - 1).max(0) as u16
}

/// Whether a coordinate is in the visible range, and not near either end of it.
fn is_inside_margins(coordinate: u16, first_visible: u16, visible_count: u16) -> bool {
    let margin = visible_count.div_ceil(MARGIN_DIVISOR).min(visible_count.saturating_sub(1) / 2);
    (first_visible + margin..first_visible + visible_count - margin).contains(&coordinate)
}
