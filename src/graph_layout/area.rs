//! Rectangles on the canvas, measured in characters. Tiles and labels are both such rectangles.

use super::vector::Point;
use crate::grid::Pos;

/// A width in columns and a height in rows.
pub type Size = (u16, u16);

/// A rectangle of characters. `x` and `y` give its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
}

/// The free space between two rectangles along each axis.
///
/// A value is negative if the rectangles overlap along that axis. If both are, they intersect.
#[derive(Clone, Copy)]
pub struct Gaps {
    pub columns: i32,
    pub rows: i32,
}

impl Area {
    /// The rectangle of this size whose top left corner is as near to `(x, y)` as the canvas allows.
    pub fn at_corner(canvas_size: Size, (x, y): (i32, i32), size: Size) -> Self {
        let (max_x, max_y) = max_corner(canvas_size, size);
        let (width, height) = size;
        Self {
            x: x.clamp(0, max_x.into()) as u16,
            y: y.clamp(0, max_y.into()) as u16,
            width,
            height,
        }
    }

    /// The rectangle of this size whose center is as near to `[x, y]` as the canvas allows.
    pub fn at_center(canvas_size: Size, [x, y]: Point, size: Size) -> Self {
        let (width, height) = size;
        let left = (x - f64::from(width) / 2.0).round() as i32;
        let top = (y - f64::from(height) / 2.0).round() as i32;
        Self::at_corner(canvas_size, (left, top), size)
    }

    /// The rectangle of this size at a relative position on the canvas.
    ///
    /// The fractions run from `[0, 0]`, the top left corner, to `[1, 1]`, the bottom right corner.
    pub fn at_fractions(canvas_size: Size, [x_fraction, y_fraction]: Point, size: Size) -> Self {
        let (max_x, max_y) = max_corner(canvas_size, size);
        let left = (x_fraction * f64::from(max_x)).round() as i32;
        let top = (y_fraction * f64::from(max_y)).round() as i32;
        Self::at_corner(canvas_size, (left, top), size)
    }

    /// The rectangle's relative position on the canvas. This is the inverse of `at_fractions`.
    pub fn to_fractions(self, canvas_size: Size) -> Point {
        let (max_x, max_y) = max_corner(canvas_size, self.size());
        [f64::from(self.x) / f64::from(max_x.max(1)), f64::from(self.y) / f64::from(max_y.max(1))]
    }

    pub fn size(self) -> Size {
        (self.width, self.height)
    }

    /// The exact center, which may lie between two characters.
    pub fn center(self) -> Point {
        [
            f64::from(self.x) + f64::from(self.width) / 2.0,
            f64::from(self.y) + f64::from(self.height) / 2.0,
        ]
    }

    /// The character at the center. A tie goes to the right column and to the upper row.
    pub fn center_cell(self) -> Pos {
        Pos::new(self.x + self.width / 2, self.y + self.height.saturating_sub(1) / 2)
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.x..self.x + self.width).contains(&pos.x)
            && (self.y..self.y + self.height).contains(&pos.y)
    }

    /// The position of each character in the rectangle, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.y..self.y + self.height)
            .flat_map(move |y| (self.x..self.x + self.width).map(move |x| Pos::new(x, y)))
    }

    /// The rectangle with this many columns and rows added on each side. It is cut off at the top
    /// and left edges of the canvas.
    pub fn with_margin(self, columns: u16, rows: u16) -> Self {
        let left = self.x.saturating_sub(columns);
        let top = self.y.saturating_sub(rows);
        let right = self.x + self.width + columns;
        let bottom = self.y + self.height + rows;
        Self { x: left, y: top, width: right - left, height: bottom - top }
    }

    /// The smallest rectangle that contains both.
    pub fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y }
    }

    #[inline]
    pub fn gaps(self, other: Self) -> Gaps {
        let gap = |start: u16, length: u16, other_start: u16, other_length: u16| {
            let gap_before = i32::from(start) - i32::from(other_start + other_length);
            let gap_after = i32::from(other_start) - i32::from(start + length);
            gap_before.max(gap_after)
        };
        Gaps {
            columns: gap(self.x, self.width, other.x, other.width),
            rows: gap(self.y, self.height, other.y, other.height),
        }
    }

    /// Whether the rectangles intersect or share part of a side, so that they would look like one.
    /// Meeting only at a corner does not count.
    pub fn touches(self, other: Self) -> bool {
        let Gaps { columns, rows } = self.gaps(other);
        (columns <= 0 && rows < 0) || (columns < 0 && rows <= 0)
    }
}

/// The largest x and y at which a rectangle of this size still fits on the canvas.
#[inline]
fn max_corner((canvas_width, canvas_height): Size, (width, height): Size) -> (u16, u16) {
    (canvas_width.saturating_sub(width), canvas_height.saturating_sub(height))
}
