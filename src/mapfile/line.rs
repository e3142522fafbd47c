//! The lines of a file, each with its number.

use super::Notice;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Empty, but for white space and a spreadsheet's separators.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_separator)
    }
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

pub(crate) fn lines(text: &str, first: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    (first..).zip(text.lines()).map(|(number, text)| Line { number, text })
}

/// The lines that are rows. Others around the grid pass in silence, and one inside it does not.
pub(crate) fn keep_rows<'a>(
    lines: &'a [Line],
    is_row: impl Fn(&Line) -> bool,
    notices: &mut Vec<Notice>,
) -> Vec<&'a Line<'a>> {
    let rows: Vec<&Line> = lines.iter().filter(|line| is_row(line)).collect();
    let gap = rows.windows(2).find(|pair| pair[1].number > pair[0].number + 1);
    notices.extend(gap.map(|pair| Notice::BlankSkipped(pair[0].number + 1)));
    rows
}
