//! Reads a map of the Moving AI pathfinding benchmarks into a table of cells.
//!
//! ```text
//! type octile
//! height 2
//! width 4
//! map
//! ..@.
//! .T..
//! ```

use super::cell_table::CellTable;
use crate::grid::{Grid, truncate_for_message};
use crate::mapfile::line::{Line, is_separator, lines};
use crate::mapfile::{Fault, Form, Notice, ReadError};

/// How many titles may stand above the line `type octile`.
const MAX_TITLES: usize = 3;

/// A line of the header has at most two words, so three are enough to rule one out.
const MAX_WORDS: usize = 3;

/// The size that the header declares.
struct HeaderSize {
    width: usize,
    height: usize,
    /// The line above the word `map`, at which errors about the size are reported.
    line: usize,
}

/// Returns `None` if this is not a Moving AI map. `first_line` is the number of the text's first line.
pub(super) fn read(
    text: &str,
    first_line: usize,
    notices: &mut Vec<Notice>,
) -> Result<Option<CellTable>, ReadError> {
    let non_blank = || lines(text, first_line).filter(|line| !line.is_blank());
    let is_type_line = |line: Line| first_words(line.text) == ["type", "octile"];
    let Some(title_count) = non_blank().take(MAX_TITLES + 1).position(is_type_line) else {
        return Ok(None);
    };
    for title in non_blank().take(title_count) {
        notices.push(Notice::Title(truncate_for_message(title.text.trim())));
    }

    let mut remaining = non_blank().skip(title_count + 1);
    let HeaderSize { width, height, line } = read_size(&mut remaining)?;
    Grid::new(width, height).map_err(|error| Fault::Size(error).at(line))?;

    let mut table = CellTable::new(Form::MovingAi);
    for row in remaining.by_ref().take(height) {
        table.push_chars(row.number, row.text.chars().filter(|&cell| !is_separator(cell)));
    }
    table.check_width(width)?;

    let actual_height = table.rows.len() + remaining.count();
    if actual_height != height {
        let claimed = format!("{width}x{height}");
        return Err(Fault::WrongSize { claimed, width, height: actual_height }.at(line));
    }
    Ok(Some(table))
}

/// Reads the `width` and `height` lines in either order, and then the `map` line.
fn read_size<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<HeaderSize, ReadError> {
    let mut width = None;
    let mut height = None;
    for line in lines {
        let words = first_words(line.text);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let number = words.get(1).and_then(|word| word.parse().ok());
        match (&words[..], width, height) {
            (["width", _], None, _) if number.is_some() => width = number,
            (["height", _], _, None) if number.is_some() => height = number,
            (["map"], Some(width), Some(height)) => {
                return Ok(HeaderSize { width, height, line: line.number - 1 });
            }
            _ => return Err(Fault::MovingAiHeader.at(line.number)),
        }
    }
    Err(Fault::MovingAiHeader.into())
}

/// The first few words of a line, in lowercase.
fn first_words(line: &str) -> Vec<String> {
    line.split(is_separator)
        .filter(|word| !word.is_empty())
        .take(MAX_WORDS)
        .map(str::to_lowercase)
        .collect()
}
