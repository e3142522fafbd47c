//! Splits text into rows of fields, as the first step in reading a graph or an H table from a table.
//!
//! The delimiter is detected from the text: `A,B,5`, `A;B;5` and `A B 5` all give the same three
//! fields. Whatever a spreadsheet or a chat message adds around a table is dropped.

use crate::graph::{Decimal, DecimalError, Graph};
use crate::grid::truncate_for_message;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::GraphNotice;
use crate::mapfile::import::csv_line;
use crate::mapfile::line::{Line, lines};
use crate::mapfile::{Fault, ReadError};

/// The delimiters other than whitespace, in order of preference.
const DELIMITERS: [char; 4] = ['\t', ';', ',', '，'];
/// The number of lines from which the delimiter is detected.
const SAMPLE_LINES: usize = 50;
const MAX_TITLES: usize = 3;
/// Enough for the titles, a heading and one edge too many, so that the limit is still reported.
const MAX_ROWS: usize = Graph::MAX_EDGES + MAX_TITLES + 2;

/// The starts of comments, of Markdown code fences and of Excel's line that declares the delimiter.
const IGNORED_PREFIXES: [&str; 4] = ["#", "//", "```", "sep="];
/// Lines with which some assignments mark the end of the data.
const END_MARKERS: [&str; 4] = ["end of input", "end of file", "end", "eof"];

/// The fields of one line.
pub struct FieldRow {
    pub line: usize,
    pub fields: Vec<String>,
}

impl FieldRow {
    /// The fields without the empty ones with which a spreadsheet pads a short row.
    pub fn unpadded(&self) -> &[String] {
        let last_filled = self.fields.iter().rposition(|field| !field.is_empty());
        &self.fields[..last_filled.map_or(0, |last| last + 1)]
    }

    fn filled_count(&self) -> usize {
        self.fields.iter().filter(|field| !field.is_empty()).count()
    }
}

/// The lines that hold data, without surrounding spaces. Blank lines, comments and end markers are
/// skipped.
pub fn data_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text, 1)
        .map(|line| Line { text: line.text.trim_matches(' '), ..line })
        .filter(|line| holds_data(line.text))
}

fn holds_data(line: &str) -> bool {
    let is_blank =
        line.chars().all(|character| character.is_whitespace() || ",;".contains(character));
    !is_blank
        && !IGNORED_PREFIXES.iter().any(|prefix| line.starts_with(prefix))
        && !END_MARKERS.iter().any(|marker| line.trim().eq_ignore_ascii_case(marker))
}

/// Splits each data line at the first of the `DELIMITERS` that most lines contain, or at whitespace.
pub fn split(text: &str) -> Vec<FieldRow> {
    let delimiter = detect_delimiter(text);
    data_lines(text)
        .take(MAX_ROWS)
        .map(|line| FieldRow { line: line.number, fields: split_line(line.text, delimiter) })
        .collect()
}

fn detect_delimiter(text: &str) -> Option<char> {
    let sample: Vec<&str> =
        data_lines(text).take(SAMPLE_LINES).map(|line| line.text.trim()).collect();
    DELIMITERS.into_iter().find(|&delimiter| {
        2 * sample.iter().filter(|line| line.contains(delimiter)).count() > sample.len()
    })
}

fn split_line(line: &str, delimiter: Option<char>) -> Vec<String> {
    match delimiter.filter(|&delimiter| line.contains(delimiter)) {
        Some(delimiter) if line.contains('"') && delimiter.is_ascii() => {
            csv_line::split(line, delimiter).iter().map(|field| field.trim().to_owned()).collect()
        }
        Some(delimiter) => line.split(delimiter).map(|field| unquote(field).to_owned()).collect(),
        None => line.split_whitespace().map(|field| unquote(field).to_owned()).collect(),
    }
}

/// Changes `2,5` to `2.5` in a table that is separated by semicolons, as spreadsheets save it in
/// much of Europe. `name_columns` is how many of the first columns usually hold names.
pub fn use_decimal_points(
    text: &str,
    rows: &mut [FieldRow],
    name_columns: usize,
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    if detect_delimiter(text) != Some(';') {
        return Ok(());
    }
    let has_decimal_comma =
        |field: &String| field.contains(',') && is_number(&field.replace(',', "."));
    // If the rows begin with such fields, they are the names of cells, as in `0,0;0,1;5`.
    let begins_with_cell = |row: &FieldRow| row.fields.first().is_some_and(has_decimal_comma);
    let has_cell_names =
        rows.last().is_some_and(begins_with_cell) && rows.iter().skip(1).all(begins_with_cell);
    let first_number = if has_cell_names { name_columns } else { 0 };
    if !rows.iter().any(|row| row.fields.iter().skip(first_number).any(has_decimal_comma)) {
        return Ok(());
    }

    builder.add_notice(GraphNotice::DecimalCommas);
    for row in rows {
        for field in row.fields.iter_mut().skip(first_number) {
            if has_decimal_comma(field) {
                *field = field.replace(',', ".");
            } else if is_number(field)
                && field.split_once('.').is_some_and(|(_, end)| end.len() == 3)
            {
                let error = GraphError::PointAmongCommas(truncate_for_message(field));
                return Err(Fault::Graph(error).at(row.line));
            }
        }
    }
    Ok(())
}

/// Trims a field and removes one pair of quotes around it.
pub fn unquote(field: &str) -> &str {
    let field = field.trim();
    let between = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    between('"').or_else(|| between('\'')).unwrap_or(field)
}

/// Whether a field is written as a number, even one that is negative or too large to be a cost.
pub fn is_number(field: &str) -> bool {
    Decimal::parse(field) != Err(DecimalError::NotANumber)
}

/// Removes the rows of a single field above a table that has at least three columns. Returns the
/// line of the last such title.
pub fn remove_titles(rows: &mut Vec<FieldRow>) -> Option<usize> {
    let title_count =
        rows.iter().take(MAX_TITLES).take_while(|row| row.filled_count() == 1).count();
    // The first row of the table may be a line of counts, which has only two fields.
    let has_table_below = rows.iter().skip(title_count).take(2).any(|row| row.filled_count() > 2);
    if !has_table_below {
        return None;
    }
    rows.drain(..title_count).next_back().map(|title| title.line)
}

/// Removes those columns of the first row that are empty in every row.
pub fn remove_empty_columns(rows: &mut [FieldRow]) {
    let width = rows.first().map_or(0, |row| row.fields.len());
    let is_column_empty: Vec<bool> = (0..width)
        .map(|column| rows.iter().all(|row| row.fields.get(column).is_none_or(String::is_empty)))
        .collect();

    for row in rows {
        // `retain` visits the fields in order, so this iterator keeps step with it.
        let mut is_empty = is_column_empty.iter();
        row.fields.retain(|_| is_empty.next() != Some(&true));
    }
}

/// Whether more than two thirds of the rows pass a test. The other rows are then taken to be typos,
/// which get an error with their line number when the rows are read.
pub fn most_rows_pass(rows: &[FieldRow], test: impl Fn(&[String]) -> bool) -> bool {
    3 * rows.iter().filter(|row| test(row.unpadded())).count() > 2 * rows.len()
}
