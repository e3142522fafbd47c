//! Reads the boards of a puzzle that are written on lines of their own.
//!
//! There is a start board, and perhaps a goal board below it. A line with the size may come first,
//! as in Princeton's algorithms course, and a board may have a label such as `Goal:`.
//!
//! ```text
//! 3
//! 0 1 3
//! 4 2 5
//! 7 8 6
//! ```

use crate::grid::Endpoint;
use crate::mapfile::line::Line;
use crate::mapfile::{Fault, Notice, ReadError};
use crate::puzzle::{self, Board, BoardError, Shape};

/// How many rows are passed to the board parser. This is more than any valid board has.
const MAX_PARSED_ROWS: usize = 6;

/// The words by which a label names each board, in lower case.
const START_WORDS: [&str; 4] = ["start", "initial", "初始", "起"];
const GOAL_WORDS: [&str; 5] = ["goal", "final", "target", "目标", "终"];

/// A board as the file gives it.
#[derive(Clone, Copy)]
pub struct DeclaredBoard {
    pub shape: Shape,
    pub board: Board,
    /// The number of the line on which the board begins.
    pub line: usize,
}

impl DeclaredBoard {
    pub fn parse(text: &str, line: usize, notices: &mut Vec<Notice>) -> Result<Self, BoardError> {
        let (shape, board) = match puzzle::parse(text) {
            Ok(parsed) => parsed,
            Err(error) => {
                let (shape, board) = puzzle::parse_with_highest_as_blank(text).ok_or(error)?;
                let notice = Notice::HighestIsBlank(shape.slot_count());
                if !notices.contains(&notice) {
                    notices.push(notice);
                }
                (shape, board)
            }
        };
        Ok(Self { shape, board, line })
    }
}

/// Whether a line only says which board follows, as `Goal state:` does.
pub fn is_label(line: &str) -> bool {
    labeled_endpoint(line).is_some()
}

fn labeled_endpoint(line: &str) -> Option<Endpoint> {
    let label = line.trim_end_matches([':', '：']).to_lowercase();
    if !label.chars().all(|character| character.is_alphabetic() || character == ' ') {
        None
    } else if START_WORDS.iter().any(|word| label.starts_with(word)) {
        Some(Endpoint::Start)
    } else {
        GOAL_WORDS.iter().any(|word| label.starts_with(word)).then_some(Endpoint::Goal)
    }
}

/// Returns the start and the goal, as far as the lines give them.
pub fn read(
    lines: &[Line],
    notices: &mut Vec<Notice>,
) -> Result<[Option<DeclaredBoard>; 2], ReadError> {
    let first_label = lines.iter().find(|line| is_label(line.text));
    let rows: Vec<Line> = lines.iter().filter(|line| !is_label(line.text)).copied().collect();

    // A single digit above the rows is the side of a square board.
    let side: Option<usize> = match &rows[..] {
        [first, _, ..] if first.text.len() == 1 => first.text.parse().ok(),
        _ => None,
    };
    let rows = if side.is_some() { &rows[1..] } else { &rows[..] };
    let Some(first_row) = rows.first() else { return Ok([None, None]) };

    let mut boards = match parse_rows(rows, side, notices) {
        Ok(board) => [Some(board), None],
        Err(error) => parse_two_boards(rows, side, notices).unwrap_or(Err(error))?.map(Some),
    };
    let is_goal_first = first_label.is_some_and(|label| {
        label.number < first_row.number && labeled_endpoint(label.text) == Some(Endpoint::Goal)
    });
    if is_goal_first {
        boards.reverse();
    }
    if let [Some(_), Some(goal)] = boards {
        notices.push(Notice::GoalBoard(goal.line));
    }
    Ok(boards)
}

/// Reads each half of the rows as a board. Returns `None` if they do not seem to be two boards.
fn parse_two_boards(
    rows: &[Line],
    side: Option<usize>,
    notices: &mut Vec<Notice>,
) -> Option<Result<[DeclaredBoard; 2], ReadError>> {
    if !rows.len().is_multiple_of(2) {
        return None;
    }
    let (upper, lower) = rows.split_at(rows.len() / 2);
    match (parse_rows(upper, side, notices), parse_rows(lower, side, notices)) {
        (Ok(first), Ok(second)) => Some(Ok([first, second])),
        // Four rows of which two happen to be a board are more likely one board with a typo.
        (Ok(_), Err(error)) | (Err(error), Ok(_)) if rows.len() != 4 => Some(Err(error)),
        _ => None,
    }
}

/// `rows` must not be empty.
fn parse_rows(
    rows: &[Line],
    side: Option<usize>,
    notices: &mut Vec<Notice>,
) -> Result<DeclaredBoard, ReadError> {
    let line = rows[0].number;
    let texts: Vec<&str> = rows.iter().take(MAX_PARSED_ROWS).map(|row| row.text).collect();
    let board = DeclaredBoard::parse(&texts.join("\n"), line, notices)
        .map_err(|error| Fault::Puzzle(error).at(line))?;
    if side.is_some_and(|side| board.shape.width != side || board.shape.height != side) {
        return Err(Fault::Puzzle(BoardError::Shape).at(line));
    }
    Ok(board)
}
