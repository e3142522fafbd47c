//! Detects whether an answer on a grid numbers its lines.
//!
//! The line `3,4,1` could be round 3 and the cell 4,1, or the cell 3,4 and an F of 1. One line
//! cannot settle that, so this module checks whether the first numbers of all lines count upward.

use super::rounds::leading_integer_index;
use crate::grading::answer::tokenize::lexer;
use crate::grading::answer::tokenize::token::Token;
use crate::grid::Pos;

/// Only this much of the beginning is examined, which is all of any trace that is made by hand.
const SAMPLE_BYTES: usize = 1 << 18;

/// The first three integers of a line that begins with an integer.
struct LeadingIntegers {
    first: u32,
    second: u32,
    third: u32,
}

impl LeadingIntegers {
    fn parse(line: &str) -> Option<Self> {
        let tokens = lexer::tokenize(line, None);
        let first_index = leading_integer_index(&tokens)?;
        let mut integers = tokens[first_index..].iter().filter_map(Token::integer);
        Some(Self { first: integers.next()?, second: integers.next()?, third: integers.next()? })
    }

    /// Whether the line can be read as this cell and a value, but not as a round and this cell.
    fn must_begin_with(&self, cell: Pos) -> bool {
        let cell = (u32::from(cell.x), u32::from(cell.y));
        (self.first, self.second) == cell && (self.second, self.third) != cell
    }
}

/// Whether lines such as `1,4,1` begin with the number of their round.
pub fn has_line_numbers(text: &str, start: Pos) -> bool {
    let mut byte_count = 0;
    let sample = text.lines().take_while(|line| {
        byte_count += line.len() + 1;
        byte_count <= SAMPLE_BYTES
    });
    let lines: Vec<LeadingIntegers> = sample.filter_map(LeadingIntegers::parse).collect();
    let Some(first_line) = lines.first() else { return false };

    // If the search runs along a straight line, the x of `x,y,F` also counts upward.
    if first_line.must_begin_with(start) {
        return false;
    }
    if lines.len() == 1 {
        return matches!(first_line.first, 0 | 1);
    }

    let increments =
        lines.windows(2).filter(|pair| pair[0].first.checked_add(1) == Some(pair[1].first)).count();
    2 * increments >= lines.len()
}
