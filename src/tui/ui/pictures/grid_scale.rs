//! Fits a grid into an area of the screen, and converts between cells and screen positions.
//!
//! The grid, the area and the camera go in, and a [`GridPlacement`] comes out. Unless the user has
//! zoomed, it uses the most detailed scale at which the whole grid fits:
//!
//! ```text
//!  Numbers     FOnly     Plain     Glyph     Blocks
//! │ 6   ↓ │    │ 6 │     │  │      S*        ▀
//! │ 1   5 │
//! ```

use ratatui::layout::{Position, Rect, Size};

use crate::grid::{Grid, Pos};
use crate::tui::app::camera::{Camera, DetailLevel};

/// The columns that a margin on each side of a cell and the line after it take together.
const MARGINS_AND_LINE: u16 = 3;
/// The most rows that a cell may take, including the line below it.
const MAX_CELL_HEIGHT: u16 = 8;

/// The columns that a cell's contents need, without margins and lines.
#[derive(Clone, Copy, Debug)]
pub struct CellWidths {
    /// For F, G and H.
    pub numbers: u16,
    /// For the same in a cell without margins, where the mark and the arrow need room of their own.
    pub numbers_without_margins: u16,
    pub f_only: u16,
    /// Whether cells should show only their colors, even if there is room for numbers.
    pub prefers_color_only: bool,
}

/// How large a cell is drawn. With `DetailLevel::Blocks`, it describes one character instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub detail: DetailLevel,
    /// The distance from one cell to the next in characters, including any line between them.
    pub pitch: Size,
    /// Whether there are horizontal lines between the rows of cells.
    pub has_horizontal_lines: bool,
    /// Whether a cell has a spare column on each side of its numbers.
    pub has_margins: bool,
}

impl Scale {
    /// The most detailed scale at which the whole grid fits.
    fn best_fit(grid: &Grid, room: Size, widths: CellWidths) -> Self {
        let details: &[DetailLevel] = if widths.prefers_color_only {
            &[DetailLevel::Plain, DetailLevel::Glyph]
        } else {
            &[DetailLevel::Numbers, DetailLevel::FOnly, DetailLevel::Glyph]
        };
        for &detail in details {
            if let Some(scale) = Self::largest_that_fits(detail, grid, room, widths) {
                return scale;
            }
        }

        // A character holds two blocks, one above the other.
        let cells_across = grid.width().div_ceil(room.width.max(1));
        let cells_down = grid.height().div_ceil(2 * room.height.max(1));
        Self::standard(DetailLevel::Blocks(cells_across.max(cells_down)), widths)
    }

    /// The largest cells with this detail that show the whole grid, or `None` if none do.
    fn largest_that_fits(
        detail: DetailLevel,
        grid: &Grid,
        room: Size,
        widths: CellWidths,
    ) -> Option<Self> {
        let content = match detail {
            DetailLevel::Numbers => Size::new(widths.numbers, 2),
            DetailLevel::FOnly => Size::new(widths.f_only, 1),
            DetailLevel::Plain => Size::new(2, 1),
            DetailLevel::Glyph => Size::new(1, 1),
            DetailLevel::Blocks(_) => return None,
        };
        let min_width = if detail == DetailLevel::Numbers {
            widths.numbers_without_margins
        } else {
            content.width
        };
        let width_with_margins = content.width + MARGINS_AND_LINE;

        let max_width = room.width / grid.width();
        if max_width <= min_width || room.height / grid.height() < content.height {
            return None;
        }
        // The last row of cells needs no line below it.
        let max_height = (room.height + 1) / grid.height();
        let ruled = max_height > content.height && detail != DetailLevel::Glyph;

        // A character is about twice as tall as it is wide, and cells should look square.
        let square_height = max_width.div_ceil(2);
        let pitch = match detail {
            DetailLevel::Numbers if ruled => {
                let height = max_height.min(square_height.max(3)).min(MAX_CELL_HEIGHT);
                let width = (2 * height + 1).max(width_with_margins);
                Size::new(width.min(max_width), height)
            }
            DetailLevel::Plain if ruled => {
                let height = max_height.min(square_height).clamp(2, MAX_CELL_HEIGHT);
                let width = 2 * height + 1;
                Size::new(width.min(max_width), height)
            }
            DetailLevel::Glyph => Size::new(2, 1),
            _ => {
                let height = if ruled { content.height + 1 } else { content.height };
                Size::new(width_with_margins.min(max_width), height)
            }
        };
        let has_margin = detail <= DetailLevel::FOnly && pitch.width >= width_with_margins;
        Some(Self { detail, pitch, has_horizontal_lines: ruled, has_margins: has_margin })
    }

    /// The usual size of cells with this detail, whether or not the grid then fits.
    fn standard(detail: DetailLevel, widths: CellWidths) -> Self {
        let pitch = match detail {
            DetailLevel::Numbers => Size::new(widths.numbers + MARGINS_AND_LINE, 3),
            DetailLevel::FOnly => Size::new(widths.f_only + 1, 1),
            DetailLevel::Plain => Size::new(3, 1),
            DetailLevel::Glyph => Size::new(2, 1),
            DetailLevel::Blocks(_) => Size::new(1, 1),
        };
        let has_numbers = detail == DetailLevel::Numbers;
        Self { detail, pitch, has_horizontal_lines: has_numbers, has_margins: has_numbers }
    }

    pub fn has_vertical_lines(self) -> bool {
        self.detail <= DetailLevel::Plain
    }

    /// The columns and rows that the lines between neighboring cells take: one or none of each.
    pub fn line_thickness(self) -> Size {
        Size {
            width: if self.has_vertical_lines() { 1 } else { 0 },
            height: if self.has_horizontal_lines { 1 } else { 0 },
        }
    }
}

/// Which part of a grid is visible, and where on the screen it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct GridPlacement {
    /// Where the cells are drawn. The coordinates are above this area and to its left.
    pub area: Rect,
    /// The columns to the left of `area` that hold the row numbers and a space.
    pub gutter_width: u16,
    pub scale: Scale,
    /// The most detail at which the whole grid would fit.
    pub fitting_detail: DetailLevel,
    /// The first visible cell.
    pub top_left: Pos,
    /// How many cells are visible, across and down.
    pub visible_cell_counts: (u16, u16),
}

impl GridPlacement {
    /// Centers the grid in `bounds`, or shows the part around the camera if it does not fit.
    pub fn new(bounds: Rect, grid: &Grid, widths: CellWidths, camera: &Camera) -> Self {
        // The row numbers take the left of the bounds, and the column numbers take the top row.
        let gutter_width = (grid.height() - 1).to_string().len() as u16 + 1;
        let room =
            Size::new(bounds.width.saturating_sub(gutter_width), bounds.height.saturating_sub(1));

        let best_fit = Scale::best_fit(grid, room, widths);
        let scale = match camera.zoom {
            None => best_fit,
            Some(detail) => Scale::largest_that_fits(detail, grid, room, widths)
                .unwrap_or(Scale::standard(detail, widths)),
        };

        // Each column and row on the screen spans one cell, or several if they are drawn as blocks.
        let (span_x, span_y) = scale.detail.block_size();
        let line_height = scale.line_thickness().height;
        let columns = (room.width / scale.pitch.width).min(grid.width().div_ceil(span_x));
        let rows =
            ((room.height + line_height) / scale.pitch.height).min(grid.height().div_ceil(span_y));
        let cells_across = columns.saturating_mul(span_x).min(grid.width());
        let cells_down = rows.saturating_mul(span_y).min(grid.height());
        let top_left = Pos::new(
            first_visible(camera.center.x, cells_across, grid.width()),
            first_visible(camera.center.y, cells_down, grid.height()),
        );

        let width = columns * scale.pitch.width;
        let height = (rows * scale.pitch.height).saturating_sub(line_height);
        let area = Rect::new(
            bounds.x + gutter_width + (room.width - width) / 2,
            bounds.y + 1 + (room.height - height) / 2,
            width,
            height,
        );
        Self {
            area,
            gutter_width,
            scale,
            fitting_detail: best_fit.detail,
            top_left,
            visible_cell_counts: (cells_across, cells_down),
        }
    }

    /// The visible cells, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let Pos { x: left, y: top } = self.top_left;
        let (across, down) = self.visible_cell_counts;
        (top..top + down).flat_map(move |y| (left..left + across).map(move |x| Pos::new(x, y)))
    }

    /// How many cells right of and below `top_left` a cell is, or `None` if it is not visible.
    pub fn offset(&self, pos: Pos) -> Option<(u16, u16)> {
        let (across, down) = self.visible_cell_counts;
        let dx = pos.x.checked_sub(self.top_left.x)?;
        let dy = pos.y.checked_sub(self.top_left.y)?;
        if dx < across && dy < down { Some((dx, dy)) } else { None }
    }

    pub fn is_visible(&self, pos: Pos) -> bool {
        self.offset(pos).is_some()
    }

    /// Where a cell is drawn, without the lines around it. It is `None` if it is not visible.
    pub fn cell_rect(&self, pos: Pos) -> Option<Rect> {
        let (dx, dy) = self.offset(pos)?;
        let (span_x, span_y) = self.scale.detail.block_size();
        let pitch = self.scale.pitch;
        let lines = self.scale.line_thickness();
        Some(Rect::new(
            self.area.x + dx / span_x * pitch.width,
            self.area.y + dy / span_y * pitch.height,
            pitch.width - lines.width,
            pitch.height - lines.height,
        ))
    }

    /// The visible cell that is nearest to a position on the screen.
    pub fn nearest_cell(&self, position: Position) -> Pos {
        let (span_x, span_y) = self.scale.detail.block_size();
        let (across, down) = self.visible_cell_counts;
        let column = position.x.saturating_sub(self.area.x) / self.scale.pitch.width;
        let row = position.y.saturating_sub(self.area.y) / self.scale.pitch.height;
        let dx = column.saturating_mul(span_x).min(across.saturating_sub(1));
        let dy = row.saturating_mul(span_y).min(down.saturating_sub(1));
        Pos::new(self.top_left.x + dx, self.top_left.y + dy)
    }
}

/// Along one axis, where the visible part starts if it is centered on `center` as far as the
/// picture's edges allow.
pub fn first_visible(center: u16, visible_length: u16, total_length: u16) -> u16 {
    center.saturating_sub(visible_length / 2).min(total_length.saturating_sub(visible_length))
}
