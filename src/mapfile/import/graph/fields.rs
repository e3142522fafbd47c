//! A text as rows of fields, without what a spreadsheet or a chat puts around them.

use crate::graph::{Decimal, DecimalError, Graph};
use crate::mapfile::import::grid::plain_text::spreadsheet;

/// A line's number, and its fields.
pub type FieldRow = (usize, Vec<String>);

/// The lines that say something, up to a closing line.
pub fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_closing = |line: &str| {
        ["end of input", "end of file", "end", "eof"]
            .iter()
            .any(|end| line.eq_ignore_ascii_case(end))
    };
    let is_blank = |line: &str| line.chars().all(|c| c.is_whitespace() || ",;".contains(c));
    let lines = (1..).zip(text.lines().map(|line| line.trim_matches(' ')));
    lines.filter(move |(_, line)| {
        !is_blank(line)
            && !["#", "//", "```", "sep="].iter().any(|mark| line.starts_with(mark))
            && !is_closing(line.trim())
    })
}

pub fn unquoted(field: &str) -> &str {
    let field = field.trim();
    ['"', '\'']
        .iter()
        .find_map(|&quote| field.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(field)
}

pub fn is_number(field: &str) -> bool {
    Decimal::parse(field) != Err(DecimalError::NotANumber)
}

/// Split by the first delimiter that most lines have, or else by spaces.
pub fn split(text: &str) -> Vec<FieldRow> {
    let sample: Vec<&str> = filled(text).take(50).map(|(_, line)| line.trim()).collect();
    let is_common = |delimiter: &char| {
        2 * sample.iter().filter(|line| line.contains(*delimiter)).count() > sample.len()
    };
    let delimiter = ['\t', ';', ',', '，'].into_iter().find(is_common);
    let fields = |line: &str| -> Vec<String> {
        match delimiter.filter(|&delimiter| line.contains(delimiter)) {
            Some(delimiter) if line.contains('"') && delimiter.is_ascii() => {
                spreadsheet::cells(line, delimiter)
                    .iter()
                    .map(|field| field.trim().to_owned())
                    .collect()
            }
            Some(delimiter) => {
                line.split(delimiter).map(|field| unquoted(field).to_owned()).collect()
            }
            None => line.split_whitespace().map(|field| unquoted(field).to_owned()).collect(),
        }
    };
    filled(text).take(Graph::MAX_EDGES + 5).map(|(number, line)| (number, fields(line))).collect()
}
/// Takes off the titles above a table, and the columns that are empty all the way down. Returns the
/// line of the last title.
pub fn trim(rows: &mut Vec<FieldRow>) -> Option<usize> {
    let filled = |(_, fields): &FieldRow| fields.iter().filter(|field| !field.is_empty()).count();
    let titles = rows.iter().take(3).take_while(|row| filled(row) == 1).count();
    let has_table = rows.get(titles).is_some_and(|row| filled(row) > 2);
    let last_title =
        rows.drain(..if has_table { titles } else { 0 }).next_back().map(|(line, _)| line);
    let width = rows.first().map_or(0, |(_, fields)| fields.len());
    let is_used: Vec<bool> = (0..width)
        .map(|column| {
            rows.iter().any(|(_, fields)| fields.get(column).is_some_and(|field| !field.is_empty()))
        })
        .collect();
    for (_, fields) in rows {
        let mut is_used = is_used.iter();
        fields.retain(|_| is_used.next() != Some(&false));
    }
    last_title
}

pub fn without_padding(fields: &[String]) -> &[String] {
    &fields[..fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)]
}
