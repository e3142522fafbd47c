//! Finding a puzzle's boards in an answer, however they are typed.

use std::ops::Range;

use crate::grid::to_halfwidth;
use crate::puzzle::{Board, Puzzle};

/// A run of digits, or a `_` for the blank.
type DigitRun = Range<usize>;

/// The text with each board spelled as a file has it, and those boards.
pub fn respell(text: &str, puzzle: Puzzle) -> (String, Vec<Board>) {
    let (mut spelled, mut boards) = (String::new(), Vec::new());
    for line in text.lines() {
        let typed: Vec<char> = line.chars().collect();
        let line: Vec<char> = typed.iter().copied().map(to_halfwidth).collect();
        let (runs, mut at, mut done) = (runs(&line), 0, 0);
        while at < runs.len() {
            let find = |at: usize| board_at(&line, runs.get(at..)?, puzzle);
            // In `5 2 8 3 1 6 4 7 0 5`, the first number may be a round's. A move never changes the parity.
            let is_reachable = |&(start, _): &(Board, usize)| {
                Puzzle { start, ..puzzle }.is_solvable() == puzzle.is_solvable()
            };
            let is_shifted = |found: &(Board, usize)| {
                found.1 > 1
                    && !is_reachable(found)
                    && find(at + 1).is_some_and(|next| is_reachable(&next))
            };
            let Some((board, count)) = find(at).filter(|found| !is_shifted(found)) else {
                at += 1;
                continue;
            };
            spelled.extend(&typed[done..runs[at].start]);
            spelled += &puzzle.shape.spell(board);
            boards.push(board);
            (done, at) = (runs[at + count - 1].end, at + count);
        }
        spelled.extend(typed[done..].iter().chain(&['\n']));
    }
    (spelled, boards)
}

fn runs(line: &[char]) -> Vec<DigitRun> {
    let is_tile = |c: &char| c.is_ascii_digit() || *c == '_';
    let mut end = 0;
    let chunks = line.chunk_by(|a, b| is_tile(a) == is_tile(b)).map(|chunk| {
        end += chunk.len();
        end - chunk.len()..end
    });
    chunks.filter(|run| is_tile(&line[run.start])).collect()
}

/// The board that these runs begin with, and how many it takes: one, one a row, or one a tile.
fn board_at(
    line: &[char],
    runs: &[DigitRun],
    Puzzle { shape, .. }: Puzzle,
) -> Option<(Board, usize)> {
    let number = |digits: &[char]| {
        if digits == ['_'] { Some(0) } else { String::from_iter(digits).parse::<u8>().ok() }
    };
    let read = |count: usize| {
        let (runs, per_run) = (runs.get(..count)?, shape.places() / count);
        let gaps: Vec<&[char]> =
            runs.windows(2).map(|pair| &line[pair[0].end..pair[1].start]).collect();
        let is_in_row = |gap: usize| !((gap + 1) * per_run).is_multiple_of(shape.width);
        let signs = |gap: usize| gaps[gap].iter().filter(|c| **c != ' ');
        // The gaps within rows are alike, and so are those between them.
        let is_regular = (0..gaps.len()).all(|gap| {
            let first = if is_in_row(gap) { 0 } else { shape.width.div_ceil(per_run) - 1 };
            gaps[gap].len() < 8
                && signs(gap).all(|&c| ",/|;[]()".contains(c))
                && signs(gap).eq(signs(first))
        });
        let mut tiles = Vec::new();
        for run in runs.iter().map(|run| &line[run.clone()]) {
            match per_run {
                1 => tiles.push(number(run)?),
                _ if run.len() == per_run => tiles.extend(run.chunks(1).filter_map(number)),
                _ => return None,
            }
        }
        let is_board = (0..shape.places() as u8).all(|tile| tiles.contains(&tile));
        (is_regular && is_board).then(|| (Board::of(&tiles), count))
    };
    [1, shape.height, shape.places()].into_iter().find_map(read)
}
