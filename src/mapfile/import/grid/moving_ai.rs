//! The header and the rows of a Moving AI map.

use super::cell_table::Table;
use crate::grid::{Grid, truncate_for_message};
use crate::mapfile::line::{is_separator, lines};
use crate::mapfile::{Fault, Form, Notice, ReadError};

/// The rows, or `None` if this is not a Moving AI map.
pub(super) fn read(
    text: &str,
    first: usize,
    notices: &mut Vec<Notice>,
) -> Result<Option<Table>, ReadError> {
    let filled = lines(text, first).filter(|line| !line.is_blank());
    let words = |text: &str| -> Vec<String> {
        text.split(is_separator)
            .filter(|word| !word.is_empty())
            .take(3)
            .map(str::to_lowercase)
            .collect()
    };
    let Some(titles) =
        filled.clone().take(4).position(|line| words(line.text) == ["type", "octile"])
    else {
        return Ok(None);
    };
    notices.extend(
        filled
            .clone()
            .take(titles)
            .map(|line| Notice::Title(truncate_for_message(line.text.trim()))),
    );

    let mut rest = filled.skip(titles + 1);
    let (mut width, mut height) = (None, None);
    let (width, height, line) = loop {
        let line = rest.next().ok_or(Fault::MovingAiHeader)?;
        let words = words(line.text);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let number = words.get(1).and_then(|word| word.parse().ok());
        match (&words[..], width, height) {
            (["width", _], None, _) if number.is_some() => width = number,
            (["height", _], _, None) if number.is_some() => height = number,
            (["map"], Some(width), Some(height)) => break (width, height, line.number),
            _ => return Err(Fault::MovingAiHeader.at(line.number)),
        }
    };
    Grid::new(width, height).map_err(|error| Fault::Size(error).at(line - 1))?;

    let mut table = Table::new(Form::MovingAi);
    for row in rest.by_ref().take(height) {
        table.push_chars(row.number, row.text.chars().filter(|&c| !is_separator(c)));
    }
    table.check_width(width)?;
    let found = table.rows.len() + rest.count();
    if found != height {
        return Err(Fault::WrongSize {
            claimed: format!("{width}x{height}"),
            width,
            height: found,
        }
        .at(line - 1));
    }
    Ok(Some(table))
}
