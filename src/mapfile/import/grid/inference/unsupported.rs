//! Recognizes files that no legend could turn into a map, so that the error can say what they are.
//!
//! These are mazes with thin walls between the cells, images, programs, lists of cells and prose.

use std::collections::HashSet;

use crate::grid::Pos;
use crate::mapfile::Fault;
use crate::mapfile::import::grid::cell_table::{CellTable, SymbolId};
use crate::mapfile::line::{is_separator, lines};

/// Besides the digits of its costs, a map needs only a wall, a floor, a start and a goal.
const MAX_UNKNOWN_SYMBOLS: usize = 4;

/// How many lines are examined.
const SAMPLE_LINES: usize = 64;

/// How many words of the first line are searched for the names of a cell's sides.
const SAMPLE_WORDS: usize = 16;

/// The column names of a table that lists which sides of each cell have a wall.
const SIDE_NAMES: [[&str; 4]; 4] = [
    ["n", "e", "s", "w"],
    ["north", "east", "south", "west"],
    ["top", "right", "bottom", "left"],
    ["up", "right", "down", "left"],
];

/// The first line of a Netpbm image that is stored as text.
const IMAGE_SIGNATURES: [&str; 2] = ["P2", "P3"];

/// Returns `None` if the file may be a map. `unknown_indices` are the symbols that have no meaning.
pub fn recognize(text: &str, table: &CellTable, unknown_indices: &[usize]) -> Option<Fault> {
    let sample: Vec<&str> = lines(text, 1)
        .filter(|line| !line.is_blank())
        .map(|line| line.text)
        .take(SAMPLE_LINES)
        .collect();
    let first_line = sample.first().copied().unwrap_or_default();

    if is_line_drawing(&sample) || names_four_sides(first_line) {
        Some(Fault::ThinWalls)
    } else if IMAGE_SIGNATURES.contains(&first_line) {
        Some(Fault::Picture)
    } else if is_source_code(&sample) {
        Some(Fault::NoArray)
    } else if is_list_of_cells(table) {
        Some(Fault::CellList)
    } else if has_too_many_symbols(table, unknown_indices) {
        Some(Fault::TooManySymbols)
    } else {
        None
    }
}

/// Whether there are vertical and horizontal lines, as in `+--+` and `|  |`, and no `#`.
fn is_line_drawing(sample: &[&str]) -> bool {
    let has_any_of = |characters: &str| {
        sample.iter().any(|line| line.contains(|character| characters.contains(character)))
    };
    has_any_of("|│┃║") && has_any_of("+_-─━═") && !has_any_of("#")
}

fn names_four_sides(line: &str) -> bool {
    let words: HashSet<String> =
        line.split(is_separator).take(SAMPLE_WORDS).map(str::to_lowercase).collect();
    SIDE_NAMES.iter().any(|names| names.iter().all(|&name| words.contains(name)))
}

/// Whether over a third of the lines have both a lowercase name and a bracket or an `=`.
fn is_source_code(sample: &[&str]) -> bool {
    const MIN_NAME_LENGTH: usize = 3;

    let is_code = |line: &str| {
        let mut runs = line.as_bytes().windows(MIN_NAME_LENGTH);
        runs.any(|run| run.iter().all(u8::is_ascii_lowercase))
            && line.contains(['=', '(', '{', '<'])
    };
    3 * sample.iter().filter(|line| is_code(line)).count() > sample.len()
}

/// Whether every symbol is written like `(x,y)`, or the rows are `x,y` or `x,y,value` and no two of
/// them are for the same cell.
fn is_list_of_cells(table: &CellTable) -> bool {
    if table.symbols.iter().all(|symbol| Pos::parse(symbol).is_some()) {
        return true;
    }

    // A wider table is more likely to be a real grid, so more rows are needed as evidence.
    let min_rows = match table.width() {
        2 => 3,
        3 | 4 => 8,
        _ => return false,
    };
    let is_coordinate = |symbol: &String| symbol.trim_matches(['(', ')']).parse::<u16>().is_ok();
    let distinct_cells: HashSet<_> = table.rows.iter().map(|row| row.cells.get(..2)).collect();
    table.rows.len() >= min_rows
        && table.symbols.iter().all(is_coordinate)
        && distinct_cells.len() == table.rows.len()
}

fn has_too_many_symbols(table: &CellTable, unknown_indices: &[usize]) -> bool {
    let has_run_out_of_ids = table.symbols.len() > usize::from(SymbolId::MAX);
    let is_digit = |index: usize| matches!(table.symbols[index].as_bytes(), [b'0'..=b'9']);
    let non_digit_count = unknown_indices.iter().filter(|&&index| !is_digit(index)).count();
    has_run_out_of_ids || non_digit_count > MAX_UNKNOWN_SYMBOLS
}
