//! Recognizes the fixed text of the tables that `trace` prints.
//!
//! A node may have any name, such as `open` or `路径`. In a heading or in the closing sentence those
//! are words and not nodes, so that text must be split into tokens without looking for names.

use std::borrow::Cow;

use super::tables::header::{Column, TableHeader};
use super::tokenize::lexer;
use super::tokenize::node_names::NodeNames;
use super::tokenize::token::Token;
use crate::grading::answer::model::ListRole;

/// How the sentence below the table begins. A number follows each.
const ENDING_STARTS: [&str; 3] = ["The path costs ", "After ", "经过 "];
/// The heading is padded to the width of the longest name, which has 60 characters.
const MAX_HEADING_BYTES: usize = 1000;
const PATH_LABELS: [&str; 2] = ["Path: ", "路径："];

/// The table that `trace` prints, as far as its heading tells.
#[derive(Clone, Copy)]
pub struct TraceTable {
    is_csv: bool,
}

impl TraceTable {
    /// Returns `None` unless the line is the heading of a round, a pick, three values and two lists.
    pub fn parse_header(line: &str) -> Option<(Self, TableHeader)> {
        if line.len() > MAX_HEADING_BYTES {
            return None;
        }
        let header = TableHeader::parse(&lexer::tokenize(line, None))?;
        let is_trace = matches!(
            header.columns[..],
            [
                Column::Round,
                Column::Nodes(ListRole::Pick),
                Column::Values(_),
                Column::Values(_),
                Column::Values(_),
                Column::Nodes(ListRole::Open),
                Column::Nodes(ListRole::Closed),
            ]
        );
        is_trace.then(|| (Self { is_csv: line.starts_with("round,") }, header))
    }

    /// Splits a line that is below the heading into tokens.
    pub fn tokenize(self, line: &str, names: &NodeNames) -> Vec<Token> {
        if is_ending(line) {
            return lexer::tokenize(line, None);
        }

        for label in PATH_LABELS {
            if let Some(path) = line.strip_prefix(label) {
                return [lexer::tokenize(label, None), lexer::tokenize(path, Some(names))].concat();
            }
        }
        let line = if self.is_csv { Cow::Owned(commas_to_tabs(line)) } else { Cow::Borrowed(line) };
        lexer::tokenize(&line, Some(names))
    }
}

/// How many lines at the top of an answer are the output of `trace`, and so have no claims about H.
pub fn printed_line_count(text: &str) -> usize {
    let mut lines = text.lines();
    if lines.next().and_then(TraceTable::parse_header).is_none() {
        return 0;
    }
    let is_printed = |line: &&str| {
        // A row begins with its round, and a sentence that a student numbers has a point there.
        let after_round = line.trim_start_matches(|character: char| character.is_ascii_digit());
        line.is_empty()
            || after_round.starts_with([' ', ',', '|'])
            || is_ending(line)
            || PATH_LABELS.iter().any(|label| line.starts_with(label))
    };
    1 + lines.take_while(is_printed).count()
}

fn is_ending(line: &str) -> bool {
    let mut rests = ENDING_STARTS.iter().filter_map(|start| line.strip_prefix(start));
    rests.any(|rest| {
        rest.starts_with(|first: char| first.is_ascii_digit()) && rest.ends_with(['.', '。'])
    })
}

/// Separates a row's fields by tabs, which no name can contain. With commas, the values `4,1` could
/// be taken for a node of that name.
fn commas_to_tabs(line: &str) -> String {
    if !line.starts_with(|first: char| first.is_ascii_digit()) {
        return line.to_owned();
    }
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes());
    match reader.records().next() {
        Some(Ok(record)) => record.iter().collect::<Vec<&str>>().join("\t"),
        _ => line.to_owned(),
    }
}
