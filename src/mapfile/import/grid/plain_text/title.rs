//! Telling a title from a first row with a typo. In doubt it is a row, which then gets an error.

use std::collections::HashSet;

use super::numbering;
use super::rows::DELIMITERS;
use crate::mapfile::Legend;
use crate::mapfile::import::grid::conventions;
use crate::mapfile::legend::Meaning;
use crate::mapfile::line::{Line, is_separator};

/// No row is longer, so there is no need to look further along a line.
const ENOUGH: usize = 10_000;

pub fn is_title(line: Line, next: Line, below: &[Line], legend: &Legend) -> bool {
    let (own, own_words) = (symbols(line), words(line));
    // A row of 0,1,2,3 may hold the only start or goal that the legend can mean.
    let is_only_end = |word: &&str| {
        matches!(legend.get(word), Some(Meaning::End(_)))
            && !below.iter().any(|&line| words(line).contains(word))
    };
    // Packed digits among other digits are a row of costs.
    let is_packed_row = own_words.len() == 1 && symbols(next).iter().any(char::is_ascii_digit);
    if numbering::counts_columns(line.text) && !is_packed_row && !own_words.iter().any(is_only_end)
    {
        return true;
    }
    let is_capitalized =
        own_words.iter().any(|word| matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]));
    let is_all_symbols = own.iter().all(|&c| conventions::is_symbol(c, legend)) && !is_capitalized;
    if is_all_symbols || own_words.iter().all(|word| legend.get(word).is_some()) {
        return false;
    }

    // The last lines are surely the grid's, even below several titles.
    let rows = below.iter().rev().take(64).filter(|line| !has_prose(line.text, legend));
    let mut in_grid: HashSet<char> = rows.flat_map(|&line| symbols(line)).collect();
    if in_grid.contains(&'0') || in_grid.contains(&'1') {
        in_grid.extend(['0', '1']);
    }
    let fits = |c: char| {
        in_grid.contains(&c)
            || (conventions::is_symbol(c, legend) && !c.is_lowercase() && !c.is_ascii_digit())
    };
    let fitting = own.iter().filter(|&&c| fits(c)).count();
    let fitting_cells = own_words.iter().filter(|word| word.chars().all(fits)).count();

    let is_as_wide =
        own.len() == symbols(next).len() || line.text.chars().count() == next.text.chars().count();
    let signs_of_a_row =
        [2 * fitting > own.len(), is_as_wide, fitting > 0 && !has_prose(line.text, legend)];
    let is_row_of_cells =
        own_words.len() == words(next).len() && 2 * fitting_cells > own_words.len();
    !in_grid.is_empty()
        && !is_row_of_cells
        && signs_of_a_row.iter().filter(|&&sign| sign).count() < 2
}

fn symbols(line: Line) -> Vec<char> {
    line.text.chars().filter(|&c| !is_separator(c)).take(ENOUGH).collect()
}

/// The filled cells of a spreadsheet's line, or else what lies between spaces.
fn words(line: Line<'_>) -> Vec<&str> {
    let is_sheet = line.text.contains(DELIMITERS);
    let pieces = line.text.split(|c: char| DELIMITERS.contains(&c) || (!is_sheet && c == ' '));
    pieces
        .map(|word| word.trim_matches(is_separator))
        .filter(|word| !word.is_empty())
        .take(ENOUGH)
        .collect()
}

/// Whether it has a run of different letters that are not all the symbols of some map.
pub fn has_prose(text: &str, legend: &Legend) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|run| {
        let is_capitalized =
            run.starts_with(char::is_uppercase) && run.chars().skip(1).all(char::is_lowercase);
        let is_odd = is_capitalized || run.chars().any(|c| !conventions::is_symbol(c, legend));
        is_odd && run.chars().any(|c| !run.starts_with(c))
    })
}
