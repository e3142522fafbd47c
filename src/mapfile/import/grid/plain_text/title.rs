//! Tells a title above a grid from a first row that has a typo.
//!
//! The line is compared with the rows below it. If it is unclear, the line counts as a row. The user
//! then gets an error, which is better than a map that silently lacks a row.

use std::collections::HashSet;

use super::numbering;
use super::rows::DELIMITERS;
use crate::mapfile::Legend;
use crate::mapfile::import::grid::conventions;
use crate::mapfile::legend::Meaning;
use crate::mapfile::line::{Line, is_separator};

/// No row is this long, so the rest of a line need not be examined.
const MAX_CELLS_PER_LINE: usize = 10_000;

/// How many lines are sampled to learn which characters the grid uses.
const SAMPLE_LINES: usize = 64;

/// Whether `line` is a title or a line of column numbers. `below` is all the lines after it, and
/// `next` is the first of those that is not blank.
pub fn is_title(line: Line, next: Line, below: &[Line], legend: &Legend) -> bool {
    if is_column_heading(line, next, below, legend) {
        return true;
    }
    if has_only_symbols(line, legend) {
        return false;
    }
    let grid_characters = sample_grid_characters(below, legend);
    !grid_characters.is_empty() && !resembles_row(line, next, &grid_characters, legend)
}

/// Whether the line numbers the columns, and is not a row that happens to count upward.
fn is_column_heading(line: Line, next: Line, below: &[Line], legend: &Legend) -> bool {
    if !numbering::is_column_numbering(line.text) {
        return false;
    }
    let line_words = words(line);

    // `12345` above other digits is a row of costs.
    let is_row_of_costs =
        line_words.len() == 1 && characters(next).iter().any(char::is_ascii_digit);
    // `0,1,2,3` is a row if it has the only start or the only goal that the legend defines.
    let is_only_endpoint = |word: &&str| {
        matches!(legend.get(word), Some(Meaning::Endpoint(_)))
            && !below.iter().any(|&row| words(row).contains(word))
    };
    !is_row_of_costs && !line_words.iter().any(is_only_endpoint)
}

fn has_only_symbols(line: Line, legend: &Legend) -> bool {
    let line_words = words(line);
    if line_words.iter().all(|word| legend.get(word).is_some()) {
        return true;
    }

    // Each letter of `Page` is a symbol in some maps, but its capitalization makes it a word.
    let is_capitalized = |word: &&str| matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
    characters(line).iter().all(|&character| conventions::is_symbol(character, legend))
        && !line_words.iter().any(is_capitalized)
}

/// The characters of the last lines, which belong to the grid even if there are several titles.
fn sample_grid_characters(lines: &[Line], legend: &Legend) -> HashSet<char> {
    let rows = lines.iter().rev().take(SAMPLE_LINES).filter(|line| !has_prose(line.text, legend));
    let mut found: HashSet<char> = rows.flat_map(|&row| characters(row)).collect();
    // A map that has one of these digits may well have the other.
    if found.contains(&'0') || found.contains(&'1') {
        found.extend(['0', '1']);
    }
    found
}

/// Whether a line that has some unknown characters is still more like a row than like a title.
fn resembles_row(line: Line, next: Line, grid_characters: &HashSet<char>, legend: &Legend) -> bool {
    let fits_grid = |character: char| {
        grid_characters.contains(&character)
            || (conventions::is_symbol(character, legend)
                && !character.is_lowercase()
                && !character.is_ascii_digit())
    };

    // It is a row if it has as many cells as the next line, and most of them fit.
    let cells = words(line);
    let fitting_cells = cells.iter().filter(|cell| cell.chars().all(fits_grid)).count();
    if cells.len() == words(next).len() && 2 * fitting_cells > cells.len() {
        return true;
    }

    // Otherwise it takes two of three weaker signs.
    let line_characters = characters(line);
    let fitting_count = line_characters.iter().filter(|&&character| fits_grid(character)).count();
    let mostly_fits = 2 * fitting_count > line_characters.len();
    let is_as_wide_as_next = line_characters.len() == characters(next).len()
        || line.text.chars().count() == next.text.chars().count();
    let partly_fits_without_prose = fitting_count > 0 && !has_prose(line.text, legend);

    let signs = [mostly_fits, is_as_wide_as_next, partly_fits_without_prose];
    signs.iter().filter(|&&is_present| is_present).count() >= 2
}

/// The characters of a line other than separators.
fn characters(line: Line) -> Vec<char> {
    line.text
        .chars()
        .filter(|&character| !is_separator(character))
        .take(MAX_CELLS_PER_LINE)
        .collect()
}

/// The non-empty pieces between a line's delimiters or, if it has none, between its spaces.
fn words(line: Line<'_>) -> Vec<&str> {
    let separators: &[char] = if line.text.contains(DELIMITERS) { &DELIMITERS } else { &[' '] };
    line.text
        .split(separators)
        .map(|word| word.trim_matches(is_separator))
        .filter(|word| !word.is_empty())
        .take(MAX_CELLS_PER_LINE)
        .collect()
}

/// Whether the text has a run of letters that looks like a word: it is capitalized or has a letter
/// that is no map symbol, and it is not just one letter repeated.
pub fn has_prose(text: &str, legend: &Legend) -> bool {
    text.split(|character: char| !character.is_alphabetic()).any(|run| {
        let is_capitalized =
            run.starts_with(char::is_uppercase) && run.chars().skip(1).all(char::is_lowercase);
        let is_unlike_cells =
            is_capitalized || run.chars().any(|letter| !conventions::is_symbol(letter, legend));
        is_unlike_cells && run.chars().any(|letter| !run.starts_with(letter))
    })
}
