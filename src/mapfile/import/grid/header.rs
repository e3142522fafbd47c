//! Reads the `name: value` lines at the top of a grid file.
//!
//! ```text
//! title: A small maze
//! start: 0,0
//! ..#.
//! ```
//!
//! The header is optional, and ends at the first line that looks like a row or like source code. It
//! is still recognized after a spreadsheet has quoted its lines or padded them with empty cells.

use super::plain_text::rows::DELIMITERS;
use crate::grid::{Endpoint, Pos, truncate_for_message};
use crate::mapfile::import::csv_line;
use crate::mapfile::line::{Line, lines};
use crate::mapfile::native::header::{HeaderName, VERSION_NAME};
use crate::mapfile::{Fault, MapFile, Notice, ReadError, decode};

/// This is far more lines than any lesson has notes. Any further ones are read as rows, and refused.
const MAX_HEADER_LINES: usize = 100_000;

/// How many titles may stand above the line that gives the format's version.
const MAX_TITLES: usize = 3;

const COLONS: [char; 2] = [':', '：'];

/// What the later steps need to know about the header, besides its values.
#[derive(Debug)]
pub(super) struct Header {
    /// Whether there is a version line, which declares the native format.
    pub has_version: bool,
    /// The number of the line that gives the start, for error messages.
    start_line: Option<usize>,
    /// The number of the line that gives the goal, for error messages.
    goal_line: Option<usize>,
    /// The number of the first line below the header.
    pub first_body_line: usize,
}

impl Header {
    /// The number of the line that gives this endpoint, if one does.
    pub fn line_of(&self, endpoint: Endpoint) -> Option<usize> {
        match endpoint {
            Endpoint::Start => self.start_line,
            Endpoint::Goal => self.goal_line,
        }
    }

    /// The part of the file's `text` that is below the header.
    pub fn body<'a>(&self, text: &'a str) -> &'a str {
        let header_lines = text.split_inclusive('\n').take(self.first_body_line - 1);
        &text[header_lines.map(str::len).sum()..]
    }
}

/// One `name: value` line.
struct HeaderEntry {
    line: usize,
    /// The name as it is written in the file.
    name: String,
    value: String,
}

/// Reads the header, and stores its values in `file`.
pub(super) fn read(
    text: &str,
    file: &mut MapFile,
    notices: &mut Vec<Notice>,
) -> Result<Header, ReadError> {
    let mut header =
        Header { has_version: false, start_line: None, goal_line: None, first_body_line: 1 };

    let mut deferred = Vec::new();
    for entry in find_entries(text, notices) {
        header.first_body_line = entry.line + 1;
        match HeaderName::parse(&entry.name) {
            // This entry refers to notes, which may come after it.
            Some(HeaderName::StaleNotes) => deferred.push(entry),
            Some(name) => {
                store(file, name, &entry).map_err(|fault| fault.at(entry.line))?;
                match name {
                    HeaderName::Version => header.has_version = true,
                    HeaderName::Endpoint(Endpoint::Start) => header.start_line = Some(entry.line),
                    HeaderName::Endpoint(Endpoint::Goal) => header.goal_line = Some(entry.line),
                    _ => {}
                }
            }
            None => file.about.unknown_headers.push((entry.name, entry.value)),
        }
    }
    for entry in deferred {
        store(file, HeaderName::StaleNotes, &entry).map_err(|fault| fault.at(entry.line))?;
    }

    notices.extend(file.about.unknown_names_notice());
    Ok(header)
}

/// Splits the lines of the header. Titles above the version line are skipped with a notice.
fn find_entries(text: &str, notices: &mut Vec<Notice>) -> Vec<HeaderEntry> {
    let non_blank = || lines(text, 1).filter(|line| !line.is_blank());
    let version_line = non_blank().take(MAX_TITLES + 1).find(is_version_line);

    // A spreadsheet pads short lines, so that they end with its delimiter.
    let sample = version_line.or_else(|| non_blank().next()).map_or("", |line| line.text);
    let padding = sample.chars().last().filter(|last| DELIMITERS.contains(last));

    let mut entries = Vec::new();
    for line in non_blank().take(MAX_HEADER_LINES) {
        // This avoids unquoting what may be a huge row.
        if version_line.is_none() && !line.text.contains(COLONS) {
            break;
        }

        let unquoted = unquote(line.text, padding);
        if let Some((name, value)) = split_entry(&unquoted, version_line.is_some()) {
            let value = value.trim_start_matches(|first| Some(first) == padding).trim();
            entries.push(HeaderEntry { line: line.number, name, value: value.to_owned() });
        } else if version_line.is_some_and(|version| line.number < version.number) {
            notices.push(Notice::Title(truncate_for_message(unquoted.trim())));
        } else {
            break;
        }
    }
    entries
}

fn is_version_line(line: &Line) -> bool {
    decode::to_halfwidth_text(line.text).trim_start_matches([' ', '"']).starts_with(VERSION_NAME)
}

/// Restores a line to what it was before a spreadsheet quoted it or padded it with empty cells.
fn unquote(line: &str, padding: Option<char>) -> String {
    if padding.is_none() && !line.starts_with('"') {
        return line.to_owned();
    }
    let delimiter = padding.unwrap_or(',');
    let cells = csv_line::split(line, delimiter);
    let joined = cells.iter().collect::<Vec<_>>().join(&delimiter.to_string());
    joined.trim_end_matches(delimiter).to_owned()
}

/// The name and the value, unless the line looks more like a row or like source code.
fn split_entry(line: &str, has_version: bool) -> Option<(String, &str)> {
    /// A name that has only these letters is more likely the beginning of a row.
    const MAP_LETTERS: &str = "SGXOAB";

    let (name, value) = line.split_once(COLONS)?;
    let name = decode::to_halfwidth_text(name).trim().to_owned();
    if HeaderName::parse(&name).is_some() {
        return Some((name, value));
    }

    let is_well_formed = name.starts_with(char::is_alphabetic)
        && name.ends_with(char::is_alphanumeric)
        && !name.contains("..")
        && name.chars().all(|character| character.is_alphanumeric() || " ._-".contains(character));
    let is_word =
        name.chars().any(|letter| letter.is_alphabetic() && !MAP_LETTERS.contains(letter));
    let is_code = !has_version && value.contains(['[', '{']);
    (is_well_formed && is_word && !is_code).then_some((name, value))
}

fn store(file: &mut MapFile, name: HeaderName, entry: &HeaderEntry) -> Result<(), Fault> {
    match name {
        HeaderName::Endpoint(endpoint) => store_endpoint(file, endpoint, entry),
        _ => file.about.apply_header_line(&mut file.rules, name, &entry.name, &entry.value),
    }
}

fn store_endpoint(
    file: &mut MapFile,
    endpoint: Endpoint,
    entry: &HeaderEntry,
) -> Result<(), Fault> {
    let pos = Pos::parse(&entry.value).ok_or_else(|| Fault::BadValue {
        name: truncate_for_message(&entry.name),
        value: truncate_for_message(&entry.value),
        example: "1,2",
    })?;

    let previous = file.endpoint_mut(endpoint).replace(pos);
    if previous.is_some() {
        return Err(Fault::Repeated(truncate_for_message(&entry.name)));
    }
    Ok(())
}
