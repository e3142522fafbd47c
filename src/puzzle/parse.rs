//! Boards as people type them.

use super::board::{Board, Shape};
use crate::grid::{to_halfwidth, truncate_for_message};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("\"{0}\" is not a tile; write a board like 2 8 3/1 6 4/7 0 5, or 283164705")]
    NotATile(String),
    #[error(
        "a board has 2 to 4 rows, each of the same 2 to 4 tiles; write it like 2 8 3/1 6 4/7 0 5"
    )]
    Shape,
    #[error("{} is there twice{}", name(*.0), lacking(*.1))]
    Doubled(u8, Option<u8>),
    #[error("a board of this size has no tile {0}{lacking}", lacking = lacking(*.1))]
    TooHigh(u8, Option<u8>),
    #[error("{} is missing", name(*.0))]
    Missing(u8),
    #[error("the boards are of different sizes")]
    Sizes,
    #[error("the puzzle has no start; write it like \"start: 2 8 3/1 6 4/7 0 5\"")]
    NoStart,
}

fn name(tile: u8) -> String {
    if tile == 0 { "the blank (0)".to_owned() } else { format!("tile {tile}") }
}

fn lacking(tile: Option<u8>) -> String {
    tile.map(|tile| format!(", and {} is missing", name(tile))).unwrap_or_default()
}

/// Reads `2 8 3/1 6 4/7 0 5`, `283164705`, `283 164 7_5`, or rows in brackets or on lines.
pub(crate) fn parse(text: &str) -> Result<(Shape, Board), BoardError> {
    let rows = rows(&text.chars().map(to_halfwidth).collect::<String>())?;
    let (shape, tiles) = (shape_of(&rows)?, rows.concat());
    let missing = (0..shape.places() as u8).find(|tile| !tiles.contains(tile));
    if let Some(at) = (0..tiles.len()).find(|&at| tiles[..at].contains(&tiles[at])) {
        Err(BoardError::Doubled(tiles[at], missing))
    } else if let Some(&high) = tiles.iter().find(|&&tile| usize::from(tile) >= shape.places()) {
        Err(BoardError::TooHigh(high, missing))
    } else if let Some(missing) = missing {
        Err(BoardError::Missing(missing))
    } else if rows.len() > 1 && rows.iter().any(|row| row.len() != shape.width) {
        Err(BoardError::Shape)
    } else {
        Ok((shape, Board::of(&tiles)))
    }
}

fn rows(text: &str) -> Result<Vec<Vec<u8>>, BoardError> {
    let is_gap = |c: char| c.is_whitespace() || ",[(\"'".contains(c);
    let rows = text.split(['/', ';', '|', '\n', ']', ')']);
    let rows = rows.map(|row| row.split(is_gap).filter(|word| !word.is_empty()).collect());
    let mut rows: Vec<Vec<&str>> = rows.filter(|row: &Vec<_>| !row.is_empty()).take(5).collect();
    // In `283 164 705`, each word is a row.
    if let [words] = &rows[..]
        && words.iter().all(|word| word.len() > 1)
    {
        rows = words.iter().take(5).map(|&word| vec![word]).collect();
    }
    let is_packed = rows.iter().all(|row| row.len() == 1);
    let tile = |word: &str| match word {
        "_" => Ok(0),
        _ => word.parse().map_err(|_| BoardError::NotATile(truncate_for_message(word))),
    };
    let tiles = |row: &Vec<&str>| match is_packed {
        true => row[0].split_inclusive(|_| true).map(tile).collect(),
        false => row.iter().copied().map(tile).collect(),
    };
    rows.iter().map(tiles).collect()
}

/// The shape that was meant, even if a tile is missing or extra.
fn shape_of(rows: &[Vec<u8>]) -> Result<Shape, BoardError> {
    let count: usize = rows.iter().map(Vec::len).sum();
    let height = match (rows.len(), count) {
        (1, 3..=5) => 2,
        (1, 7..=11) => 3,
        (1, 14..=18) => 4,
        (height @ 2..=4, _) => height,
        _ => return Err(BoardError::Shape),
    };
    let width = if rows.len() == 1 { height } else { (count + height / 2) / height };
    (2..=4).contains(&width).then_some(Shape { width, height }).ok_or(BoardError::Shape)
}
