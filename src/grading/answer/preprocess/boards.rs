//! Finds the boards of a sliding puzzle in an answer, and gives them one standard spelling.
//!
//! A board may be typed as one run of digits, one run for each row, or one run for each tile. The
//! blank is `0` or `_`. These are all the same board:
//!
//! ```text
//! 283164705
//! 283/164/7_5
//! [[2, 8, 3], [1, 6, 4], [7, 0, 5]]
//! ```

use std::ops::Range;

use crate::grid::to_halfwidth;
use crate::puzzle::{Board, Puzzle, Shape};

/// The most characters that can stand between two runs of the same board.
const MAX_GAP_LENGTH: usize = 7;

/// The characters other than a space that can stand between two runs of the same board.
const GAP_PUNCTUATION: &str = ",/|;[]()";

/// The position in a line of consecutive characters that are digits or `_`.
type DigitRun = Range<usize>;

/// A board that was found in a line.
struct BoardMatch {
    board: Board,
    /// The number of digit runs that it is written with.
    run_count: usize,
}

/// Returns the text with each board spelled as in a puzzle file, and the boards that were found.
pub fn normalize(text: &str, puzzle: Puzzle) -> (String, Vec<Board>) {
    let mut output = String::new();
    let mut boards = Vec::new();
    for line in text.lines() {
        respell_line(line, puzzle, &mut output, &mut boards);
        output.push('\n');
    }
    (output, boards)
}

fn respell_line(line: &str, puzzle: Puzzle, output: &mut String, boards: &mut Vec<Board>) {
    let original: Vec<char> = line.chars().collect();
    let halfwidth: Vec<char> = original.iter().copied().map(to_halfwidth).collect();
    let runs = digit_runs(&halfwidth);

    let mut copied_until = 0;
    let mut run_index = 0;
    while run_index < runs.len() {
        let Some(found) = match_intended_board(&halfwidth, &runs[run_index..], puzzle) else {
            run_index += 1;
            continue;
        };
        output.extend(&original[copied_until..runs[run_index].start]);
        output.push_str(&puzzle.shape.format_board(found.board));
        boards.push(found.board);

        run_index += found.run_count;
        copied_until = runs[run_index - 1].end;
    }
    output.extend(&original[copied_until..]);
}

fn digit_runs(line: &[char]) -> Vec<DigitRun> {
    let is_tile = |character: char| character.is_ascii_digit() || character == '_';
    let mut runs = Vec::new();
    let mut start = 0;
    for chunk in line.chunk_by(|&left, &right| is_tile(left) == is_tile(right)) {
        if is_tile(chunk[0]) {
            runs.push(start..start + chunk.len());
        }
        start += chunk.len();
    }
    runs
}

/// The board that `runs` begin with, unless their first run is more likely a round's number.
///
/// In `5 2 8 3 1 6 4 7 0 5`, both the first nine numbers and the last nine make a board. A move
/// never changes a board's parity, so the one that has the parity of the start is preferred.
fn match_intended_board(line: &[char], runs: &[DigitRun], puzzle: Puzzle) -> Option<BoardMatch> {
    let is_reachable =
        |board| Puzzle { start: board, ..puzzle }.is_solvable() == puzzle.is_solvable();

    let found = match_board(line, runs, puzzle.shape)?;
    let starts_with_round_number = found.run_count > 1
        && !is_reachable(found.board)
        && match_board(line, &runs[1..], puzzle.shape).is_some_and(|next| is_reachable(next.board));
    if starts_with_round_number { None } else { Some(found) }
}

/// The board that `runs` begin with, in any of the three ways to write one.
fn match_board(line: &[char], runs: &[DigitRun], shape: Shape) -> Option<BoardMatch> {
    [1, shape.height, shape.slot_count()].into_iter().find_map(|run_count| {
        let board = parse_board(line, runs.get(..run_count)?, shape)?;
        Some(BoardMatch { board, run_count })
    })
}

/// Reads exactly these runs as a board, with the same number of tiles in each.
fn parse_board(line: &[char], runs: &[DigitRun], shape: Shape) -> Option<Board> {
    let tiles_per_run = shape.slot_count() / runs.len();
    let mut tiles = Vec::new();
    for run in runs {
        let digits = &line[run.clone()];
        if tiles_per_run == 1 {
            tiles.push(parse_tile(digits)?);
        } else if digits.len() == tiles_per_run {
            tiles.extend(digits.chunks(1).filter_map(parse_tile));
        } else {
            return None;
        }
    }

    let has_every_tile = (0..shape.slot_count() as u8).all(|tile| tiles.contains(&tile));
    (has_every_tile && has_regular_gaps(line, runs, shape)).then(|| Board::from_tiles(&tiles))
}

fn parse_tile(digits: &[char]) -> Option<u8> {
    if digits == ['_'] { Some(0) } else { String::from_iter(digits).parse().ok() }
}

/// Whether all gaps within a row have the same punctuation, and so do all gaps between rows.
fn has_regular_gaps(line: &[char], runs: &[DigitRun], shape: Shape) -> bool {
    let gaps: Vec<&[char]> =
        runs.windows(2).map(|pair| &line[pair[0].end..pair[1].start]).collect();
    let punctuation = |index: usize| gaps[index].iter().filter(|&&character| character != ' ');

    let tiles_per_run = shape.slot_count() / runs.len();
    let runs_per_row = shape.width.div_ceil(tiles_per_run);
    (0..gaps.len()).all(|index| {
        let tiles_before = (index + 1) * tiles_per_run;
        let ends_row = tiles_before.is_multiple_of(shape.width);
        let first_of_same_kind = if ends_row { runs_per_row - 1 } else { 0 };
        gaps[index].len() <= MAX_GAP_LENGTH
            && punctuation(index).all(|&character| GAP_PUNCTUATION.contains(character))
            && punctuation(index).eq(punctuation(first_of_same_kind))
    })
}
