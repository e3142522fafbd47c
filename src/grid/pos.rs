//! A cell's address.

use std::fmt;

use super::Direction;
use super::user_text::to_halfwidth;

/// A cell's address, written `(x,y)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// The column, from 0 at the left.
    pub x: u16,
    /// The row, from 0 at the top.
    pub y: u16,
}

impl Pos {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// One step away. Past the top or left edge it wraps, which lands outside every grid.
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    /// The direction of a cell that is one step away.
    pub(crate) fn way_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(way) == other)
    }

    /// How many straight steps away another cell is.
    pub(crate) fn steps_to(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// Reads `1,2` or `(1,2)`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match Self::parse_list(text)?[..] {
            [pos] => Some(pos),
            _ => None,
        }
    }

    /// Reads `1,2 2,2` or `(1, 2); (2, 2)`.
    pub(crate) fn parse_list(text: &str) -> Option<Vec<Self>> {
        let text: String = text.chars().map(to_halfwidth).collect();
        let pieces: Vec<&str> = text.split(',').map(str::trim).collect();
        pieces
            .join(",")
            .split(|c: char| c.is_whitespace() || "();".contains(c))
            .map(|pair| pair.trim_matches(','))
            .filter(|pair| !pair.is_empty())
            .map(|pair| {
                let (x, y) = pair.split_once(',')?;
                Some(Self::new(x.parse().ok()?, y.parse().ok()?))
            })
            .collect()
    }

    /// A key that sorts cells as a page is read: top row first, then leftmost.
    pub(crate) fn reading_order(self) -> (u16, u16) {
        (self.y, self.x)
    }

    /// The cells from here to `end`, joined side to side so that no diagonal step slips through.
    pub(crate) fn line_to(self, end: Self) -> Vec<Self> {
        let (across, down) = (u64::from(self.x.abs_diff(end.x)), u64::from(self.y.abs_diff(end.y)));
        let toward = |from: u16, to: u16| if from < to { from + 1 } else { from - 1 };
        let (mut pos, mut gone_across, mut gone_down) = (self, 0, 0);
        let mut line = vec![pos];
        while pos != end {
            if (2 * gone_across + 1) * down < (2 * gone_down + 1) * across {
                pos.x = toward(pos.x, end.x);
                gone_across += 1;
            } else {
                pos.y = toward(pos.y, end.y);
                gone_down += 1;
            }
            line.push(pos);
        }
        line
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.x, self.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_cells_as_people_type_them() {
        let both = Some(vec![Pos::new(1, 2), Pos::new(30, 4)]);
        for text in ["1,2 30,4", "(1, 2), (30, 4)", "（１，２）；（30，4）", "( 1,2 )(30,4)"]
        {
            assert_eq!(Pos::parse_list(text), both, "{text}");
        }
        for text in ["1", "1,2,3", "-1,2", "a,b", "70000,1", "1,2 3,4", ""] {
            assert_eq!(Pos::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_line_has_no_diagonal_gaps() {
        let from = Pos::new(3, 3);
        for end in (0..64).map(|n| Pos::new(n % 8, n / 8)) {
            let line = from.line_to(end);
            assert_eq!((line[0], line[line.len() - 1]), (from, end));
            for pair in line.windows(2) {
                assert_eq!(pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y), 1);
            }
        }
    }
}
