//! A key press, independent of the terminal library. `Display` gives its name on screen.

use std::fmt;

use crate::grid::Direction;

/// A key, with its modifier if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    /// A letter with Ctrl held down.
    Ctrl(char),
    Arrow(Direction),
    /// An arrow key with Shift held down.
    Shift(Direction),
    /// A function key, such as F1.
    F(u8),
    /// Stands for any of `0` to `9` in the key table. A digit that is pressed arrives as a `Char`.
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
            Self::Char(character) => write!(f, "{character}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Arrow(direction) => write!(f, "{}", direction.arrow()),
            Self::Shift(direction) => write!(f, "Shift-{}", direction.arrow()),
            Self::F(number) => write!(f, "F{number}"),
            Self::Digit => f.write_str("0-9"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            Self::Home => f.write_str("Home"),
            Self::End => f.write_str("End"),
            Self::Tab => f.write_str("Tab"),
            Self::Enter => f.write_str("Enter"),
            Self::Esc => f.write_str("Esc"),
            Self::Backspace => f.write_str("Backspace"),
        }
    }
}
