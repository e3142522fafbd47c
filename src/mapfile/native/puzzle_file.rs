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
//! The boards may instead be given on lines of their own, which `puzzle_boards` reads.

use std::fmt::{self, Write};

use super::header::{self, HeaderEntry, HeaderName};
use super::puzzle_boards::{self, DeclaredBoard};
use crate::grid::{Endpoint, truncate_for_message};
use crate::mapfile::about::About;
use crate::mapfile::any_file::{AnyFile, DraftInstance};
use crate::mapfile::error::{Fault, ReadError};
use crate::mapfile::line::trimmed_lines;
use crate::mapfile::notice::Notice;
use crate::puzzle;
use crate::puzzle::{BoardError, Puzzle};
use crate::search::{Instance, ProblemKind, Rule, Rules};

/// How many lines are examined to decide whether a file is a puzzle.
const SAMPLE_LINES: usize = 200;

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
pub fn read(text: &str) -> Result<(AnyFile, Vec<Notice>), ReadError> {
    let mut about = About::default();
    let mut header_entries = Vec::new();
    let mut board_lines = Vec::new();
    for line in trimmed_lines(text) {
        if line.text.starts_with('#') {
            about.comments.push(line.text.to_owned());
        } else if let Some((name, value)) = header::split_line(line.text)
            && !puzzle_boards::is_label(line.text)
        {
            header_entries.push(HeaderEntry::new(line.number, name, value));
        } else {
            board_lines.push(line);
        }
    }

    let mut notices = Vec::new();
    let [mut start, mut goal] = puzzle_boards::read(&board_lines, &mut notices)?;
    let mut rules = Rules::for_kind(ProblemKind::Puzzle);
    header::move_stale_notes_last(&mut header_entries);
    for entry in &header_entries {
        let result = match entry.name {
            Some(HeaderName::Endpoint(Endpoint::Start)) => {
                set_board(&mut start, entry, &mut notices)
            }
            Some(HeaderName::Endpoint(Endpoint::Goal)) => set_board(&mut goal, entry, &mut notices),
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
    Ok((AnyFile { instance: DraftInstance::Puzzle(puzzle), rules, about }, notices))
}

/// Stores the board of a `start` or `goal` line in `target`, which must still be empty.
fn set_board(
    target: &mut Option<DeclaredBoard>,
    entry: &HeaderEntry,
    notices: &mut Vec<Notice>,
) -> Result<(), Fault> {
    let board = DeclaredBoard::parse(entry.value, entry.line, notices).map_err(Fault::Puzzle)?;
    if target.is_some() {
        return Err(Fault::Repeated(truncate_for_message(entry.written_name)));
    }
    *target = Some(board);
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
