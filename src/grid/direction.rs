//! The eight directions in which a step can leave a cell.

/// The direction from a cell to one of its eight neighbors, as seen on screen.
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
    /// All eight directions, clockwise from the right.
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

    /// The change in x and in y for one step. `Down` increases y.
    pub const fn offset(self) -> (i16, i16) {
        const OFFSETS: [(i16, i16); 8] =
            [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        OFFSETS[self as usize]
    }

    /// Whether both x and y change.
    pub const fn is_diagonal(self) -> bool {
        // Straight and diagonal directions alternate around the circle.
        self as usize % 2 == 1
    }

    /// The direction that is half a turn from this one.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// The name used in flags and map headers.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::DownRight => "down-right",
            Self::Down => "down",
            Self::DownLeft => "down-left",
            Self::Left => "left",
            Self::UpLeft => "up-left",
            Self::Up => "up",
            Self::UpRight => "up-right",
        }
    }

    /// The arrow character that points in this direction.
    pub(crate) const fn arrow(self) -> char {
        match self {
            Self::Right => '→',
            Self::DownRight => '↘',
            Self::Down => '↓',
            Self::DownLeft => '↙',
            Self::Left => '←',
            Self::UpLeft => '↖',
            Self::Up => '↑',
            Self::UpRight => '↗',
        }
    }
}
