//! A key, and its name on screen.

use std::fmt;

use crate::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    Shift(Direction),
    F(u8),
    /// In the key table, any of `0` to `9`.
    Digit,
    PageUp,
    PageDown,
    Home,
    End,
    Tab,
    Enter,
    Esc,
    Backspace,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Arrow(direction) => write!(f, "{}", direction.arrow()),
            Self::Shift(direction) => write!(f, "Shift-{}", direction.arrow()),
            Self::F(number) => write!(f, "F{number}"),
            Self::Digit => f.write_str("0-9"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            _ => write!(f, "{self:?}"),
        }
    }
}
