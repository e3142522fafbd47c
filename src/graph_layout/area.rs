//! Rectangles of characters.

use crate::grid::Pos;

/// Columns across and rows down, with fractions.
pub type Point = [f64; 2];
/// Columns and rows.
pub type Size = (u16, u16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
}

impl Area {
    /// As near to this top left corner as the room allows.
    pub fn within(room: Size, (x, y): (i32, i32), (width, height): Size) -> Self {
        let along =
            |at: i32, side: u16, room: u16| at.clamp(0, room.saturating_sub(side).into()) as u16;
        Self { x: along(x, width, room.0), y: along(y, height, room.1), width, height }
    }

    pub fn around(room: Size, [x, y]: Point, size: Size) -> Self {
        let corner = |middle: f64, side: u16| (middle - f64::from(side) / 2.0).round() as i32;
        Self::within(room, (corner(x, size.0), corner(y, size.1)), size)
    }

    /// This far across and down the room, from 0 to 1.
    pub fn at_share(room: Size, share: Point, size: Size) -> Self {
        let along = |share: f64, side: u16, room: u16| {
            (share * f64::from(room.saturating_sub(side))).round() as i32
        };
        Self::within(room, (along(share[0], size.0, room.0), along(share[1], size.1, room.1)), size)
    }

    pub fn share(self, room: Size) -> Point {
        let along = |at: u16, side: u16, room: u16| {
            f64::from(at) / f64::from(room.saturating_sub(side).max(1))
        };
        [along(self.x, self.width, room.0), along(self.y, self.height, room.1)]
    }

    pub fn size(self) -> Size {
        (self.width, self.height)
    }

    pub fn center(self) -> Point {
        [
            f64::from(self.x) + f64::from(self.width) / 2.0,
            f64::from(self.y) + f64::from(self.height) / 2.0,
        ]
    }

    pub fn middle(self) -> Pos {
        Pos::new(self.x + self.width / 2, self.y + self.height.saturating_sub(1) / 2)
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.x..self.x + self.width).contains(&pos.x)
            && (self.y..self.y + self.height).contains(&pos.y)
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.y..self.y + self.height)
            .flat_map(move |y| (self.x..self.x + self.width).map(move |x| Pos::new(x, y)))
    }

    /// With this many more columns and rows on each side.
    pub fn grown(self, columns: u16, rows: u16) -> Self {
        let (x, y) = (self.x.saturating_sub(columns), self.y.saturating_sub(rows));
        Self {
            x,
            y,
            width: self.x + self.width + columns - x,
            height: self.y + self.height + rows - y,
        }
    }

    /// The columns and the rows between the two. Both are below 0 where they overlap.
    #[inline]
    pub fn gaps(self, other: Self) -> (i32, i32) {
        let gap = |a: u16, a_side: u16, b: u16, b_side: u16| {
            (i32::from(a) - i32::from(b + b_side)).max(i32::from(b) - i32::from(a + a_side))
        };
        (
            gap(self.x, self.width, other.x, other.width),
            gap(self.y, self.height, other.y, other.height),
        )
    }

    /// Whether two tiles would run together to the eye.
    pub fn touches(self, other: Self) -> bool {
        let (across, down) = self.gaps(other);
        (across < 1 && down < 0) || (across < 0 && down < 1)
    }
}
