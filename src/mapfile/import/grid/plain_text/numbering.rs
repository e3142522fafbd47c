//! The numbers that a spreadsheet or a handout prints beside the rows and above the columns.

use crate::mapfile::Notice;
use crate::mapfile::line::{Line, is_separator};

/// A first column of 0, 1, 2 and 3 could be floor, a wall and the two ends.
const SURE_ROWS: usize = 5;

/// The lines without their row numbers, and without the column numbers above those.
pub fn strip<'a>(lines: &[Line<'a>], notices: &mut Vec<Notice>) -> Option<Vec<Line<'a>>> {
    let filled: Vec<Line> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    let (last, _) = row_number(filled.last()?.text)?;
    let counts_down = |(line, number): &(&Line, usize)| {
        row_number(line.text).is_some_and(|(own, _)| own == *number)
    };
    let mut count = filled.iter().rev().zip((0..=last).rev()).take_while(counts_down).count();
    // A line of column numbers from 0 looks like a row numbered 0.
    count -= usize::from(count > last && counts_columns(filled[filled.len() - count].text));
    let (above, rows) = filled.split_at(filled.len() - count);
    let has_columns = above.last().is_some_and(|line| counts_columns(line.text));

    let end_of_number = |line: &Line| row_number(line.text).map_or(0, |(_, end)| end);
    let is_drawn = |line: &Line| {
        let (number, rest) = line.text.split_at(end_of_number(line));
        number.contains([':', '|']) || rest.contains(['#', '%', '█'])
    };
    let is_sure = has_columns || count >= SURE_ROWS || rows.iter().any(is_drawn);
    if count < 2 || count < last || !is_sure {
        return None;
    }
    notices.push(Notice::Numbered(rows[0].number));
    // Numbers of fewer digits may be padded on the right.
    let widest = rows.iter().map(end_of_number).max()?;
    let cells = |line: &Line<'a>| {
        let rest = &line.text[end_of_number(line)..];
        let padding = rest
            .bytes()
            .take(widest - end_of_number(line))
            .take_while(|&byte| byte == b' ')
            .count();
        Line { text: &rest[padding..], ..*line }
    };
    Some(
        above[..above.len() - usize::from(has_columns)]
            .iter()
            .copied()
            .chain(rows.iter().map(cells))
            .collect(),
    )
}

/// The number that a line begins with, and where the cells begin after it.
fn row_number(line: &str) -> Option<(usize, usize)> {
    let text = line.trim_start_matches([' ', '"']);
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - after.len()].parse().ok()?;
    let after = after
        .strip_prefix('"')
        .or(after.strip_prefix(' ').filter(|rest| rest.starts_with(',')))
        .unwrap_or(after);
    let marked = |mark| after.trim_start_matches(' ').strip_prefix(mark);
    let past_colon = marked(':').map(|rest| rest.strip_prefix(' ').unwrap_or(rest));
    let cells = marked('|').or(past_colon).or(after.strip_prefix([' ', ',', ';', '\t']))?;
    Some((number, line.len() - cells.len()))
}

/// `0,1,2,3`, `A B C D` or `0123456789012`, perhaps after a name for the corner.
pub fn counts_columns(line: &str) -> bool {
    let words = line.split(|c| is_separator(c) || c == '|').filter(|word| !word.is_empty());
    let letters = ["A", "B", "C", "D"];
    if words.clone().take(letters.len()).eq(letters) {
        return true;
    }
    let words: Vec<&str> =
        words.skip_while(|word| word.parse::<f64>().is_err()).take(10_000).collect();
    let counts_from = |first: usize| match words[..] {
        [packed] => {
            packed.len() >= SURE_ROWS
                && (first..)
                    .zip(packed.chars())
                    .all(|(number, digit)| digit.to_digit(10) == Some(number as u32 % 10))
        }
        _ => {
            words.len() >= 3
                && (first..).zip(&words).all(|(number, word)| word.parse() == Ok(number))
        }
    };
    counts_from(0) || counts_from(1)
}
