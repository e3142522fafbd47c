//! The eight ways out of a cell.

/// One of the eight ways out of a cell, as seen on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
    Up,
    UpRight,
}

impl Direction {
    /// All eight, clockwise from the right.
    pub const ALL: [Self; 8] = [
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
    ];

    /// The change in x and in y.
    pub const fn offset(self) -> (i16, i16) {
        const OFFSETS: [(i16, i16); 8] =
            [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        OFFSETS[self as usize]
    }

    /// Whether both x and y change.
    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// The name used in flags and map headers.
    pub(crate) const fn name(self) -> &'static str {
        ["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"]
            [self as usize]
    }

    pub(crate) const fn arrow(self) -> char {
        ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'][self as usize]
    }
}
