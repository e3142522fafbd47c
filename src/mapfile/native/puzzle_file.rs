//! Recognizes, reads and writes the file of a sliding puzzle.
//!
//! The native format is only a header. A slash separates the rows of a board, and 0 is the blank:
//!
//! ```text
//! astar-lab: 2
//! kind: puzzle
//! start: 1 2 3/0 4 5
//! goal: 1 2 3/4 5 0
//! ```
//!
//! The start may instead be given on lines of its own, optionally below its size. That is the
//! format of Princeton's algorithms course:
//!
//! ```text
//! 3
//! 0 1 3
//! 4 2 5
//! 7 8 6
//! ```

use std::fmt::{self, Write};

use super::header::{self, HeaderEntry, HeaderName};
use crate::grid::{Endpoint, truncate_for_message};
use crate::mapfile::about::About;
use crate::mapfile::any_file::{AnyFile, DraftInstance};
use crate::mapfile::error::{Fault, ReadError};
use crate::mapfile::line::{Line, trimmed_lines};
use crate::puzzle;
use crate::puzzle::{Board, BoardError, Puzzle, Shape};
use crate::search::{Instance, ProblemKind, Rule, Rules};

/// How many lines are examined to decide whether a file is a puzzle.
const SAMPLE_LINES: usize = 200;
/// How many rows are passed to the board parser. This is more than any valid board has.
const MAX_PARSED_ROWS: usize = 6;

/// A board as the file gives it.
#[derive(Clone, Copy)]
struct DeclaredBoard {
    shape: Shape,
    board: Board,
    /// The number of the line on which the board begins.
    line: usize,
}

/// Whether a text is meant to be a puzzle.
///
/// The `kind` line decides. Without one, the text must be only a header whose `start` is a board.
pub fn looks_like_puzzle(text: &str) -> bool {
    if let Some(kind) = header_value(text, "kind") {
        return kind.eq_ignore_ascii_case("puzzle");
    }
    let looks_like_board = |value: &str| value.contains('/') || puzzle::parse(value).is_ok();
    sample_lines(text).all(is_header_line)
        && header_value(text, "start").is_some_and(looks_like_board)
}

/// Returns the first lines of the text, skipping empty lines and comments.
fn sample_lines(text: &str) -> impl Iterator<Item = &str> {
    trimmed_lines(text)
        .map(|line| line.text)
        .filter(|line| !line.starts_with('#'))
        .take(SAMPLE_LINES)
}

/// Returns the value of the first header line with this name.
fn header_value<'a>(text: &'a str, target_name: &str) -> Option<&'a str> {
    let mut entries = sample_lines(text).filter_map(header::split_line);
    let (_, value) = entries.find(|(name, _)| name.eq_ignore_ascii_case(target_name))?;
    Some(value)
}

/// Whether a line is `name: value`, and not a graph's edge such as `A -> B: 5`.
fn is_header_line(line: &str) -> bool {
    let Some((name, _)) = header::split_line(line) else { return false };
    !name.contains(['-', '→']) || HeaderName::parse(name).is_some()
}

/// Reads a whole file, in either format.
pub fn read(text: &str) -> Result<AnyFile, ReadError> {
    let mut about = About::default();
    let mut header_entries = Vec::new();
    let mut board_lines = Vec::new();
    for line in trimmed_lines(text) {
        if line.text.starts_with('#') {
            about.comments.push(line.text.to_owned());
        } else if let Some((name, value)) = header::split_line(line.text) {
            header_entries.push(HeaderEntry::new(line.number, name, value));
        } else {
            board_lines.push(line);
        }
    }

    let mut start = parse_board_lines(&board_lines)?;
    let mut goal = None;
    let mut rules = Rules::for_kind(ProblemKind::Puzzle);
    header::move_stale_notes_last(&mut header_entries);
    for entry in &header_entries {
        let result = match entry.name {
            Some(HeaderName::Endpoint(Endpoint::Start)) => set_board(&mut start, entry),
            Some(HeaderName::Endpoint(Endpoint::Goal)) => set_board(&mut goal, entry),
            _ => entry.apply("puzzle", &mut rules, &mut about),
        };
        result.map_err(|fault| fault.at(entry.line))?;
    }

    let puzzle = build_puzzle(start, goal)?;
    if let Err(fault) = check_picks(puzzle, &rules) {
        let picks_entry =
            header_entries.iter().find(|entry| entry.name == Some(HeaderName::Rule(Rule::Picks)));
        return Err(ReadError { line: picks_entry.map(|entry| entry.line), ..fault.into() });
    }
    Ok(AnyFile { instance: DraftInstance::Puzzle(puzzle), rules, about })
}

/// Parses a board that is on lines of its own. Returns `None` if there are no such lines.
fn parse_board_lines(lines: &[Line]) -> Result<Option<DeclaredBoard>, ReadError> {
    // A single digit above the rows is the side of a square board.
    let side: Option<usize> = match lines {
        [first, _, ..] if first.text.len() == 1 => first.text.parse().ok(),
        _ => None,
    };
    let rows = if side.is_some() { &lines[1..] } else { lines };
    let Some(first_row) = rows.first() else { return Ok(None) };
    let line = first_row.number;

    let row_texts: Vec<&str> = rows.iter().take(MAX_PARSED_ROWS).map(|row| row.text).collect();
    let (shape, board) =
        puzzle::parse(&row_texts.join("\n")).map_err(|error| Fault::Puzzle(error).at(line))?;
    if side.is_some_and(|side| shape.width != side || shape.height != side) {
        return Err(Fault::Puzzle(BoardError::Shape).at(line));
    }
    Ok(Some(DeclaredBoard { shape, board, line }))
}

/// Stores the board of a `start` or `goal` line in `target`, which must still be empty.
fn set_board(target: &mut Option<DeclaredBoard>, entry: &HeaderEntry) -> Result<(), Fault> {
    let (shape, board) = puzzle::parse(entry.value).map_err(Fault::Puzzle)?;
    if target.is_some() {
        return Err(Fault::Repeated(truncate_for_message(entry.written_name)));
    }
    *target = Some(DeclaredBoard { shape, board, line: entry.line });
    Ok(())
}

/// Combines the two boards. The start is required, and the goal defaults to the solved board.
fn build_puzzle(
    start: Option<DeclaredBoard>,
    goal: Option<DeclaredBoard>,
) -> Result<Puzzle, ReadError> {
    let start = start.ok_or(Fault::Puzzle(BoardError::NoStart))?;
    let goal_board = match goal {
        Some(goal) if goal.shape != start.shape => {
            return Err(Fault::Puzzle(BoardError::Sizes).at(goal.line));
        }
        Some(goal) => goal.board,
        None => start.shape.solved(),
    };
    Ok(Puzzle { shape: start.shape, start: start.board, goal: goal_board })
}

/// Checks that every pick (a teacher's choice among ties) is a board of the puzzle's size.
pub fn check_picks(puzzle: Puzzle, rules: &Rules) -> Result<(), Fault> {
    let (_, invalid_pick) = Instance::Puzzle(puzzle).picks(rules);
    let Some(text) = invalid_pick else { return Ok(()) };
    match puzzle::parse(text) {
        Ok(_) => Err(Fault::Puzzle(BoardError::Sizes)),
        Err(error) => Err(Fault::Puzzle(error)),
    }
}

/// Writes the native format.
pub fn write(out: &mut impl Write, puzzle: Puzzle, rules: &Rules, about: &About) -> fmt::Result {
    // The reader would reject picks that were made for a board of another size, so they are dropped.
    let instance = Instance::Puzzle(puzzle);
    let (valid_picks, _) = instance.picks(rules);
    header::write(out, about, &instance.with_picks(rules, &valid_picks))?;

    writeln!(out, "start: {}", puzzle.shape.format_board(puzzle.start))?;
    writeln!(out, "goal: {}", puzzle.shape.format_board(puzzle.goal))?;
    for comment in &about.comments {
        writeln!(out, "{comment}")?;
    }
    Ok(())
}
