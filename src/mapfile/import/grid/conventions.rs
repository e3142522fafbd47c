//! The symbols that most people use in their maps, and simple tests for them.

use crate::mapfile::Legend;
use crate::mapfile::legend::Meaning;

/// The usual symbols for a wall, in uppercase.
pub const WALL_SYMBOLS: &str = "#%X@█";
/// The usual symbols for floor, in uppercase.
pub const FLOOR_SYMBOLS: &str = ".O_-";
/// The usual symbols for the start and the goal, in uppercase.
const ENDPOINT_SYMBOLS: &str = "SGEFABP起终終";

/// Which set of symbols a file uses, as far as its header says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// This program's own format.
    Native,
    MovingAi,
    Unknown,
}

/// Whether the character is a digit, a conventional symbol, or a symbol of the legend.
pub fn is_symbol(character: char, legend: &Legend) -> bool {
    let is_conventional = [WALL_SYMBOLS, FLOOR_SYMBOLS, ENDPOINT_SYMBOLS]
        .iter()
        .any(|symbols| symbols.contains(character.to_ascii_uppercase()));
    is_conventional || character.is_ascii_digit() || is_in_legend(character, legend)
}

pub fn is_wall(character: char) -> bool {
    WALL_SYMBOLS.contains(character.to_ascii_uppercase())
}

/// Whether some convention uses the character for floor, and the legend does not define it.
pub fn may_be_floor(character: char, legend: &Legend) -> bool {
    (matches!(character, '0' | '1') || FLOOR_SYMBOLS.contains(character.to_ascii_uppercase()))
        && !is_in_legend(character, legend)
}

pub fn is_in_legend(character: char, legend: &Legend) -> bool {
    legend.get(character.encode_utf8(&mut [0; 4])).is_some()
}

/// Whether the symbol is a number from 2 to 9, and so could be terrain that costs more than floor.
pub fn is_terrain_cost(symbol: &str) -> bool {
    Meaning::terrain(symbol).is_some_and(|meaning| meaning != Meaning::FLOOR)
}

/// Whether the symbol is exactly one of these characters.
pub fn is_one_of(symbol: &str, characters: &str) -> bool {
    symbol.chars().count() == 1 && characters.contains(symbol)
}

/// What a symbol means in the native format, where floor is always `.` and never `1`.
pub fn native_meaning(symbol: &str) -> Option<Meaning> {
    match symbol {
        "#" => Some(Meaning::WALL),
        "." => Some(Meaning::FLOOR),
        "S" => Some(Meaning::START),
        "G" => Some(Meaning::GOAL),
        "1" => None,
        _ => Meaning::terrain(symbol),
    }
}
