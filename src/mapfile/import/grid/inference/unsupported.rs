//! Files that no legend could turn into a map, so that each is refused as what it is.

use std::collections::HashSet;

use crate::mapfile::Fault;
use crate::mapfile::import::grid::cell_table::Table;
use crate::mapfile::line::{is_separator, lines};

/// A map has a wall, a floor and two ends, and so few symbols of its own besides its costs.
const MAX_UNKNOWN: usize = 4;

/// `unknown` are the table's symbols that have no meaning.
pub fn recognize(text: &str, table: &Table, unknown: &[&String]) -> Option<Fault> {
    let sample: Vec<&str> =
        lines(text, 1).filter(|line| !line.is_blank()).map(|line| line.text).take(64).collect();
    let has = |signs: &str| sample.iter().any(|line| line.contains(|c| signs.contains(c)));
    let names_sides = |line: &&str| {
        let words: HashSet<String> =
            line.split(is_separator).take(16).map(str::to_lowercase).collect();
        let sides = [
            ["n", "e", "s", "w"],
            ["north", "east", "south", "west"],
            ["top", "right", "bottom", "left"],
            ["up", "right", "down", "left"],
        ];
        sides.iter().any(|sides| sides.iter().all(|&side| words.contains(side)))
    };
    let is_code = |line: &&&str| {
        let has_name = line.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase));
        has_name && line.contains(['=', '(', '{', '<'])
    };
    let is_cost = |symbol: &&&String| matches!(symbol.as_bytes(), [b'0'..=b'9']);

    if (has("|│┃║") && has("+_-─━═") && !has("#")) || sample.first().is_some_and(names_sides)
    {
        Some(Fault::ThinWalls)
    } else if matches!(sample.first(), Some(&("P2" | "P3"))) {
        Some(Fault::Picture)
    } else if sample.iter().filter(is_code).count() * 3 > sample.len() {
        Some(Fault::NoArray)
    } else if is_list_of_cells(table) {
        Some(Fault::CellList)
    } else {
        let is_long_line = table.symbols.len() > usize::from(u8::MAX);
        (is_long_line || unknown.len() - unknown.iter().filter(is_cost).count() > MAX_UNKNOWN)
            .then_some(Fault::TooManySymbols)
    }
}

/// Rows of `x,y` or `x,y,value`, no two for the same cell, or cells written as `(x,y)`.
fn is_list_of_cells(table: &Table) -> bool {
    let is_number = |symbol: &String| symbol.trim_matches(['(', ')']).parse::<u16>().is_ok();
    let is_cell = |symbol: &String| crate::grid::Pos::parse(symbol).is_some();
    let places: HashSet<_> = table.rows.iter().map(|row| row.cells.get(..2)).collect();
    let least_rows = match table.width() {
        2 => 3,
        3 | 4 => 8,
        _ => usize::MAX,
    };
    table.symbols.iter().all(is_cell)
        || (table.symbols.iter().all(is_number)
            && table.rows.len() >= least_rows
            && places.len() == table.rows.len())
}
