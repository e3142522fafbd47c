//! Fitting a map to a piece of the screen, and turning cells into places and back.

use ratatui::layout::{Position, Rect, Size};

use crate::grid::{Grid, Pos};
use crate::tui::app::camera::{Camera, Detail};

/// The columns that a cell's contents need.
#[derive(Clone, Copy, Debug)]
pub struct CellWidths {
    pub numbers: u16,
    /// The same without margins, in which a mark and an arrow could stand.
    pub tight: u16,
    pub f_only: u16,
    /// Whether colors are wanted, and no numbers.
    pub is_plain: bool,
}

/// The size of one cell, or of one character's worth of blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub detail: Detail,
    /// From one cell to the next, with any line between them.
    pub pitch: Size,
    /// Whether a row of line lies between cells.
    pub ruled: bool,
    /// Whether a cell has a column to spare on each side of its numbers.
    pub has_margin: bool,
}

impl Scale {
    /// The richest scale at which the whole map fits.
    fn fitting(grid: &Grid, room: Size, needs: CellWidths) -> Self {
        let details: &[Detail] = if needs.is_plain {
            &[Detail::Plain, Detail::Glyph]
        } else {
            &[Detail::Numbers, Detail::FOnly, Detail::Glyph]
        };
        let whole = details.iter().find_map(|&detail| Self::whole(detail, grid, room, needs));
        whole.unwrap_or_else(|| {
            let cells = grid
                .width()
                .div_ceil(room.width.max(1))
                .max(grid.height().div_ceil(2 * room.height.max(1)));
            Self::least(Detail::Blocks(cells), needs)
        })
    }

    /// The largest cells of this detail that show the whole map, if there are any.
    fn whole(detail: Detail, grid: &Grid, room: Size, needs: CellWidths) -> Option<Self> {
        let (across, down) = (room.width / grid.width(), (room.height + 1) / grid.height());
        let (inner, rows) = match detail {
            Detail::Numbers => (needs.numbers, 2),
            Detail::FOnly => (needs.f_only, 1),
            Detail::Plain => (2, 1),
            Detail::Glyph => (1, 1),
            Detail::Blocks(_) => return None,
        };
        let least = if detail == Detail::Numbers { needs.tight } else { inner };
        if across <= least || room.height / grid.height() < rows {
            return None;
        }
        let ruled = down > rows && detail != Detail::Glyph;
        // A character is about twice as tall as it is wide, and cells should look square.
        let (width, height) = match detail {
            Detail::Numbers if ruled => {
                let height = down.min(across.div_ceil(2).max(3)).min(8);
                (across.min((2 * height + 1).max(inner + 3)), height)
            }
            Detail::Plain if ruled => {
                let height = down.min(across.div_ceil(2)).clamp(2, 8);
                (across.min(2 * height + 1), height)
            }
            Detail::Glyph => (2, 1),
            _ => (across.min(inner + 3), rows + u16::from(ruled)),
        };
        let has_margin = detail <= Detail::FOnly && width >= inner + 3;
        Some(Self { detail, pitch: Size::new(width, height), ruled, has_margin })
    }

    /// The usual size of this detail, for a map that does not fit.
    fn least(detail: Detail, needs: CellWidths) -> Self {
        let (width, height) = match detail {
            Detail::Numbers => (needs.numbers + 3, 3),
            Detail::FOnly => (needs.f_only + 1, 1),
            Detail::Plain => (3, 1),
            Detail::Glyph => (2, 1),
            Detail::Blocks(_) => (1, 1),
        };
        let is_rich = detail == Detail::Numbers;
        Self { detail, pitch: Size::new(width, height), ruled: is_rich, has_margin: is_rich }
    }

    /// Whether a column of line lies between cells.
    pub fn has_lines(self) -> bool {
        self.detail <= Detail::Plain
    }
}

/// The part of a map that is on screen, and where.
#[derive(Clone, Copy, Debug)]
pub struct GridPlacement {
    /// Where the cells are. The coordinates lie above it and to its left.
    pub area: Rect,
    pub gutter: u16,
    pub scale: Scale,
    pub fit: Detail,
    /// The top left cell.
    pub first: Pos,
    /// How many cells are in sight, across and down.
    pub cells: (u16, u16),
}

impl GridPlacement {
    pub fn new(place: Rect, grid: &Grid, needs: CellWidths, camera: &Camera) -> Self {
        let gutter = (grid.height() - 1).to_string().len() as u16 + 1;
        let room = Size::new(place.width.saturating_sub(gutter), place.height.saturating_sub(1));
        let fit = Scale::fitting(grid, room, needs);
        let zoomed =
            |detail| Scale::whole(detail, grid, room, needs).unwrap_or(Scale::least(detail, needs));
        let scale = camera.zoom.map_or(fit, zoomed);

        let (ruled, (span_x, span_y)) = (u16::from(scale.ruled), scale.detail.span());
        let columns = (room.width / scale.pitch.width).min(grid.width().div_ceil(span_x));
        let rows = ((room.height + ruled) / scale.pitch.height).min(grid.height().div_ceil(span_y));
        let cells = (
            columns.saturating_mul(span_x).min(grid.width()),
            rows.saturating_mul(span_y).min(grid.height()),
        );
        let first =
            |center: u16, seen: u16, all: u16| center.saturating_sub(seen / 2).min(all - seen);
        let first = Pos::new(
            first(camera.center.x, cells.0, grid.width()),
            first(camera.center.y, cells.1, grid.height()),
        );

        let (width, height) =
            (columns * scale.pitch.width, (rows * scale.pitch.height).saturating_sub(ruled));
        let area = Rect::new(
            place.x + gutter + (room.width - width) / 2,
            place.y + 1 + (room.height - height) / 2,
            width,
            height,
        );
        Self { area, gutter, scale, fit: fit.detail, first, cells }
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let (Pos { x, y }, (across, down)) = (self.first, self.cells);
        (y..y + down).flat_map(move |y| (x..x + across).map(move |x| Pos::new(x, y)))
    }

    /// How far a cell is from the top left one, if it is in sight.
    pub fn offset(&self, pos: Pos) -> Option<(u16, u16)> {
        let (dx, dy) = (pos.x.checked_sub(self.first.x)?, pos.y.checked_sub(self.first.y)?);
        (dx < self.cells.0 && dy < self.cells.1).then_some((dx, dy))
    }

    /// Where a cell is drawn, without the lines around it.
    pub fn rect(&self, pos: Pos) -> Option<Rect> {
        let ((dx, dy), (span_x, span_y), pitch) =
            (self.offset(pos)?, self.scale.detail.span(), self.scale.pitch);
        let (x, y) =
            (self.area.x + dx / span_x * pitch.width, self.area.y + dy / span_y * pitch.height);
        Some(Rect::new(
            x,
            y,
            pitch.width - u16::from(self.scale.has_lines()),
            pitch.height - u16::from(self.scale.ruled),
        ))
    }

    /// The cell in sight that is nearest to a place on the screen.
    pub fn nearest_cell(&self, at: Position) -> Pos {
        let ((span_x, span_y), pitch) = (self.scale.detail.span(), self.scale.pitch);
        let along = |offset: u16, pitch: u16, span: u16, seen: u16| {
            (offset / pitch).saturating_mul(span).min(seen.saturating_sub(1))
        };
        Pos::new(
            self.first.x
                + along(at.x.saturating_sub(self.area.x), pitch.width, span_x, self.cells.0),
            self.first.y
                + along(at.y.saturating_sub(self.area.y), pitch.height, span_y, self.cells.1),
        )
    }
}
