//! Splits rows that have no delimiter, after deciding whether a space is floor or only a separator.
//!
//! ```text
//! packed    spaced    blank floor
//! S.#       S . #     S #
//! #.G       # . G     # G
//! ```

use super::blank_floor;
use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::import::grid::conventions;
use crate::mapfile::legend::Meaning;
use crate::mapfile::line::{Line, keep_rows};
use crate::mapfile::{Form, Legend, Notice};

/// How many words are examined to decide whether each word is one cell.
const SAMPLE_WORDS: usize = 10_000;

/// Splits the lines into single characters, or into words if the cells have spaces between them.
pub fn split(lines: &[Line], legend: &Legend, notices: &mut Vec<Notice>) -> CellTable {
    if are_spaces_cells(lines, legend) {
        return blank_floor::split(lines, notices);
    }

    let is_spaced = lines.iter().any(|line| line.text.trim().contains(char::is_whitespace));
    let is_one_cell_per_word = is_spaced && are_words_cells(lines, legend);
    let mut table = CellTable::new(if is_spaced { Form::Spaced } else { Form::Packed });
    for line in keep_rows(lines, has_content, notices) {
        if is_one_cell_per_word {
            table.push_cells(line.number, line.text.split_whitespace());
        } else {
            table.push_chars(line.number, line.text.chars().filter(|cell| !cell.is_whitespace()));
        }
    }
    table
}

fn has_content(line: &Line) -> bool {
    !line.text.trim().is_empty()
}

fn are_spaces_cells(lines: &[Line], legend: &Legend) -> bool {
    let has = |symbol: char| lines.iter().any(|line| line.text.contains(symbol));
    let is_space_in_legend = legend.get("").is_some();
    let is_pacman_layout = has('%') && has('P') && has(' ');
    is_space_in_legend
        || is_pacman_layout
        || !has_floor_symbol(lines, legend)
        || is_drawn_with_one_digit(lines, legend)
        || is_rectangular_only_with_spaces(lines)
}

/// Whether most lines have spaces, and most words could be a single cell.
fn are_words_cells(lines: &[Line], legend: &Legend) -> bool {
    // Only a number or a word of the legend can be longer than one character.
    let is_cell = |word: &&str| {
        word.parse::<f64>().is_ok() || word.chars().count() == 1 || legend.get(word).is_some()
    };
    let words = || lines.iter().flat_map(|line| line.text.split_whitespace()).take(SAMPLE_WORDS);
    let row_count = lines.iter().filter(|line| has_content(line)).count();
    let spaced_row_count = lines.iter().filter(|line| line.text.trim().contains(' ')).count();
    2 * words().filter(is_cell).count() > words().count() && 2 * spaced_row_count > row_count
}

/// Whether some symbol other than a space could stand for floor.
pub fn has_floor_symbol(lines: &[Line], legend: &Legend) -> bool {
    if legend.has_meaning(Meaning::FLOOR)
        || any_character(lines, |character| conventions::may_be_floor(character, legend))
    {
        return true;
    }
    // Digits may be terrain among blank floor. With no spaces at all, they are the only ground.
    any_character(lines, |character| character.is_ascii_digit())
        && !any_character(lines, |character| character == ' ')
}

fn any_character(lines: &[Line], test: impl Fn(char) -> bool) -> bool {
    lines.iter().any(|line| line.text.chars().any(&test))
}

/// Whether the walls are drawn with 0 or with 1, and the spaces do more than separate or indent the
/// cells.
fn is_drawn_with_one_digit(lines: &[Line], legend: &Legend) -> bool {
    let occurs = |&digit: &char| lines.iter().any(|line| line.text.contains(digit));
    let Some(digit) = ['0', '1'].into_iter().find(occurs) else { return false };
    let is_other_wall_or_floor = |character: char| {
        character != digit
            && (conventions::may_be_floor(character, legend) || conventions::is_wall(character))
    };

    !legend.has_meaning(Meaning::FLOOR)
        && !any_character(lines, is_other_wall_or_floor)
        && !lines.iter().all(is_single_spaced)
        && !is_in_columns(lines)
        && !have_same_spaces(lines)
}

/// Whether the line is like `1 1 S 1`, with exactly one space between single characters.
fn is_single_spaced(line: &Line) -> bool {
    !line.text.trim().contains("  ") && line.text.split(' ').all(|word| word.len() <= 1)
}

/// Whether all rows have the same number of words, and that number is more than two.
fn is_in_columns(lines: &[Line]) -> bool {
    let mut word_counts =
        lines.iter().map(|line| line.text.split_whitespace().count()).filter(|&count| count > 0);
    word_counts.next().is_some_and(|first| first > 2 && word_counts.all(|count| count == first))
}

/// Whether all rows have their spaces in the same positions.
fn have_same_spaces(lines: &[Line]) -> bool {
    all_rows_agree(lines, |text| {
        text.trim_end().match_indices(' ').map(|(offset, _)| offset).collect::<Vec<_>>()
    })
}

/// Whether the rows are equally long if their spaces count as cells, but not otherwise.
fn is_rectangular_only_with_spaces(lines: &[Line]) -> bool {
    let count_visible = |text: &str| text.chars().filter(|cell| !cell.is_whitespace()).count();
    lines.iter().any(|line| line.text.trim().contains("  "))
        && all_rows_agree(lines, |text| text.trim_end().chars().count())
        && !all_rows_agree(lines, |text| text.split_whitespace().count())
        && !all_rows_agree(lines, count_visible)
}

/// Whether `measure` gives the same result for every line that is not blank.
fn all_rows_agree<T: PartialEq>(lines: &[Line], measure: impl Fn(&str) -> T) -> bool {
    let mut results = lines.iter().filter(|line| !line.is_blank()).map(|line| measure(line.text));
    results.next().is_none_or(|first| results.all(|result| result == first))
}
