//! Parses the text of a board into its shape and its tiles.
//!
//! These all mean the same board, in which `0` or `_` is the blank. Each row may also be on a
//! line of its own.
//!
//! ```text
//! 2 8 3/1 6 4/7 0 5
//! 283164705
//! 283 164 7_5
//! [[2, 8, 3], [1, 6, 4], [7, 0, 5]]
//! ```

use super::board::Board;
use super::shape::Shape;
use crate::grid::{to_halfwidth, truncate_for_message};

const MIN_SIDE: usize = 2;
const MAX_SIDE: usize = 4;
/// One row more than a board can have is enough to reject it, so the rest are ignored.
const MAX_ROWS_READ: usize = MAX_SIDE + 1;

/// Why a text is not a valid board or puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// This word is neither a tile number nor `_`.
    #[error("\"{0}\" is not a tile; write a board like 2 8 3/1 6 4/7 0 5, or 283164705")]
    NotATile(String),
    /// The tiles do not form a rectangle of a supported size.
    #[error(
        "a board has 2 to 4 rows, each of the same 2 to 4 tiles; write it like 2 8 3/1 6 4/7 0 5"
    )]
    Shape,
    /// The first tile appears twice. The second, if there is one, is missing.
    #[error("{} is there twice{}", describe_tile(*.0), missing_clause(*.1))]
    Doubled(u8, Option<u8>),
    /// The first tile's number is too high for the board. The second, if there is one, is missing.
    #[error("a board of this size has no tile {0}{clause}", clause = missing_clause(*.1))]
    TooHigh(u8, Option<u8>),
    /// This tile does not appear.
    #[error("{} is missing", describe_tile(*.0))]
    Missing(u8),
    /// Two boards of one puzzle have different shapes.
    #[error("the boards are of different sizes")]
    Sizes,
    /// The file gives no start board.
    #[error("the puzzle has no start; write it like \"start: 2 8 3/1 6 4/7 0 5\"")]
    NoStart,
}

fn describe_tile(tile: u8) -> String {
    if tile == Board::BLANK { "the blank (0)".to_owned() } else { format!("tile {tile}") }
}

/// The end of an error message that names the missing tile, if there is one.
fn missing_clause(missing: Option<u8>) -> String {
    match missing {
        Some(tile) => format!(", and {} is missing", describe_tile(tile)),
        None => String::new(),
    }
}

/// Parses a board in any of the forms that this module's comment lists.
pub(crate) fn parse(text: &str) -> Result<(Shape, Board), BoardError> {
    let text: String = text.chars().map(to_halfwidth).collect();
    to_board(&parse_rows(&text)?)
}

/// Parses a board whose blank is written as the highest number, such as 16 on a board of 4x4.
pub(crate) fn parse_with_highest_as_blank(text: &str) -> Option<(Shape, Board)> {
    let text: String = text.chars().map(to_halfwidth).collect();
    let mut rows = parse_rows(&text).ok()?;
    let slot_count = infer_shape(&rows).ok()?.slot_count();
    *rows.iter_mut().flatten().find(|tile| usize::from(**tile) == slot_count)? = Board::BLANK;
    to_board(&rows).ok()
}

fn to_board(rows: &[Vec<u8>]) -> Result<(Shape, Board), BoardError> {
    let shape = infer_shape(rows)?;

    // The tiles are checked before the row lengths, because naming a wrong tile is more helpful.
    let tiles = rows.concat();
    check_each_tile_appears_once(&tiles, shape)?;
    if rows.len() > 1 && rows.iter().any(|row| row.len() != shape.width) {
        return Err(BoardError::Shape);
    }
    Ok((shape, Board::from_tiles(&tiles)))
}

fn check_each_tile_appears_once(tiles: &[u8], shape: Shape) -> Result<(), BoardError> {
    let missing = (0..shape.slot_count() as u8).find(|tile| !tiles.contains(tile));

    for (index, &tile) in tiles.iter().enumerate() {
        if tiles[..index].contains(&tile) {
            return Err(BoardError::Doubled(tile, missing));
        }
    }
    if let Some(&tile) = tiles.iter().find(|&&tile| usize::from(tile) >= shape.slot_count()) {
        return Err(BoardError::TooHigh(tile, missing));
    }
    match missing {
        Some(tile) => Err(BoardError::Missing(tile)),
        None => Ok(()),
    }
}

/// The tile numbers in each row of the text.
fn parse_rows(text: &str) -> Result<Vec<Vec<u8>>, BoardError> {
    let rows = split_into_rows(text);
    // If every row is a single word, as in `283/164/705`, each character is a tile.
    let is_packed = rows.iter().all(|words| words.len() == 1);

    let parse_row = |words: &Vec<&str>| {
        if is_packed {
            words[0].chars().map(|character| parse_tile(&character.to_string())).collect()
        } else {
            words.iter().copied().map(parse_tile).collect()
        }
    };
    rows.iter().map(parse_row).collect()
}

/// Splits the text into rows, and each row into words. Empty rows are dropped.
fn split_into_rows(text: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> = text
        .split(['/', ';', '|', '\n', ']', ')'])
        .map(split_into_words)
        .filter(|words| !words.is_empty())
        .take(MAX_ROWS_READ)
        .collect();

    // In `283 164 705`, each word is a row.
    if let [words] = &rows[..]
        && words.iter().all(|word| word.len() > 1)
    {
        return words.iter().take(MAX_ROWS_READ).map(|&word| vec![word]).collect();
    }
    rows
}

fn split_into_words(row: &str) -> Vec<&str> {
    let is_separator = |character: char| character.is_whitespace() || ",[(\"'".contains(character);
    row.split(is_separator).filter(|word| !word.is_empty()).collect()
}

fn parse_tile(word: &str) -> Result<u8, BoardError> {
    if word == "_" {
        return Ok(Board::BLANK);
    }
    word.parse().map_err(|_| BoardError::NotATile(truncate_for_message(word)))
}

/// The shape that the user most likely meant, even if a tile is missing or extra.
fn infer_shape(rows: &[Vec<u8>]) -> Result<Shape, BoardError> {
    let tile_count: usize = rows.iter().map(Vec::len).sum();

    // A single row stands for a square board of about 4, 9 or 16 tiles.
    if rows.len() == 1 {
        let side = match tile_count {
            3..=5 => 2,
            7..=11 => 3,
            14..=18 => 4,
            _ => return Err(BoardError::Shape),
        };
        return Ok(Shape { width: side, height: side });
    }

    let height = rows.len();
    if !(MIN_SIDE..=MAX_SIDE).contains(&height) {
        return Err(BoardError::Shape);
    }
    // The width is the average length of a row, rounded to the nearest whole number.
    let width = (tile_count + height / 2) / height;
    if !(MIN_SIDE..=MAX_SIDE).contains(&width) {
        return Err(BoardError::Shape);
    }
    Ok(Shape { width, height })
}
