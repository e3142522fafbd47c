//! The position of a cell: stepping to a neighbor, parsing from text, and drawing lines.

use std::fmt;

use super::Direction;
use super::user_text::to_halfwidth;

/// The position of a cell, written `(x,y)`.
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

    /// The neighbor in `direction`. A step past the top or the left edge wraps around to 65535,
    /// which is outside every grid.
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    /// The direction to `other`, or `None` if it is not a neighbor.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == other)
    }

    /// The Manhattan distance to `other`.
    pub(crate) fn manhattan_distance(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// Parses exactly one position, such as `1,2` or `(1,2)`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match Self::parse_list(text)?[..] {
            [pos] => Some(pos),
            _ => None,
        }
    }

    /// Parses a list of positions, such as `1,2 2,2` or `(1, 2); (2, 2)`.
    pub(crate) fn parse_list(text: &str) -> Option<Vec<Self>> {
        let text: String = text.chars().map(to_halfwidth).collect();

        // Once the spaces around commas are gone, any other space separates two positions.
        let pieces: Vec<&str> = text.split(',').map(str::trim).collect();
        let text = pieces.join(",");

        let is_separator = |character: char| character.is_whitespace() || "();".contains(character);
        text.split(is_separator)
            .map(|pair| pair.trim_matches(','))
            .filter(|pair| !pair.is_empty())
            .map(|pair| {
                let (x, y) = pair.split_once(',')?;
                Some(Self::new(x.parse().ok()?, y.parse().ok()?))
            })
            .collect()
    }

    /// A key that sorts cells in reading order: top to bottom, and left to right within a row.
    pub(crate) fn reading_order(self) -> (u16, u16) {
        (self.y, self.x)
    }

    /// The cells along the straight line from here to `end`, including both.
    ///
    /// This is a variant of Bresenham's algorithm that takes no diagonal steps. Consecutive cells
    /// share a side, so a diagonal move cannot slip through a wall that is drawn along the line.
    pub(crate) fn line_to(self, end: Self) -> Vec<Self> {
        let total_columns = u64::from(self.x.abs_diff(end.x));
        let total_rows = u64::from(self.y.abs_diff(end.y));
        let step_toward = |from: u16, to: u16| if from < to { from + 1 } else { from - 1 };

        let mut pos = self;
        let mut columns_done = 0;
        let mut rows_done = 0;
        let mut line = vec![pos];
        while pos != end {
            // The line enters the next column before the next row if
            // (columns_done + 1/2) / total_columns < (rows_done + 1/2) / total_rows.
            if (2 * columns_done + 1) * total_rows < (2 * rows_done + 1) * total_columns {
                pos.x = step_toward(pos.x, end.x);
                columns_done += 1;
            } else {
                pos.y = step_toward(pos.y, end.y);
                rows_done += 1;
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
    fn parses_positions_in_the_forms_that_people_type() {
        let expected = Some(vec![Pos::new(1, 2), Pos::new(30, 4)]);
        for text in ["1,2 30,4", "(1, 2), (30, 4)", "（１，２）；（30，4）", "( 1,2 )(30,4)"]
        {
            assert_eq!(Pos::parse_list(text), expected, "{text}");
        }
        for text in ["1", "1,2,3", "-1,2", "a,b", "70000,1", "1,2 3,4", ""] {
            assert_eq!(Pos::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_line_has_no_diagonal_gaps() {
        let from = Pos::new(3, 3);
        for end in (0..64).map(|index| Pos::new(index % 8, index / 8)) {
            let line = from.line_to(end);
            assert_eq!((line[0], line[line.len() - 1]), (from, end));
            for pair in line.windows(2) {
                assert_eq!(pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y), 1);
            }
        }
    }
}
