//! Splits text into numbered lines, so that errors and notices can say where they apply.

use super::Notice;

/// One line of a file, without its line ending.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// The line number, counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Whether the line has only separators, as an empty row of a spreadsheet does.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_separator)
    }
}

/// Whether a character is whitespace, or a spreadsheet's delimiter or quote.
pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

/// Returns the lines of `text`, numbered from `first_number`.
pub(crate) fn lines(text: &str, first_number: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    (first_number..).zip(text.lines()).map(|(number, text)| Line { number, text })
}

/// Returns the lines of a whole file with their whitespace trimmed, skipping the empty ones.
pub(crate) fn trimmed_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text, 1)
        .map(|line| Line { text: line.text.trim(), ..line })
        .filter(|line| !line.text.is_empty())
}

/// Finds the line on which a slice of a text begins, without counting from the top each time.
pub(crate) struct LineIndex<'a> {
    text: &'a str,
    line_breaks: Vec<usize>,
}

impl<'a> LineIndex<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, line_breaks: text.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    /// `slice` must be a part of the text, so that its address tells where in the text it is.
    pub fn line_of(&self, slice: &str) -> usize {
        let start = slice.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        1 + self.line_breaks.partition_point(|&offset| offset < start)
    }
}

/// Returns the lines that are rows of the grid.
///
/// Lines above and below the grid are dropped silently. The first line that is dropped between
/// two rows gets a notice.
pub(crate) fn keep_rows<'a>(
    lines: &'a [Line],
    is_row: impl Fn(&Line) -> bool,
    notices: &mut Vec<Notice>,
) -> Vec<&'a Line<'a>> {
    let rows: Vec<&Line> = lines.iter().filter(|line| is_row(line)).collect();
    let first_gap = rows.windows(2).find(|pair| pair[1].number > pair[0].number + 1);
    if let Some([row_above, _]) = first_gap {
        notices.push(Notice::BlankSkipped(row_above.number + 1));
    }
    rows
}
