//! Finds a maze that source code holds in one string of several lines.
//!
//! ```text
//! maze = """
//!     S.#
//!     #.G
//!     """
//! ```

use std::collections::HashSet;

use crate::mapfile::import::grid::plain_text::rows;
use crate::mapfile::line::Line;
use crate::mapfile::{Legend, ReadError};

/// The delimiters of one kind of multiline string.
struct Quotes {
    open: &'static str,
    close: &'static str,
}

const QUOTES: [Quotes; 5] = [
    Quotes { open: "\"\"\"", close: "\"\"\"" }, // Python and Java
    Quotes { open: "'''", close: "'''" },       // Python
    Quotes { open: "@\"", close: "\"" },        // C#
    Quotes { open: "R\"(", close: ")\"" },      // C++
    Quotes { open: "`", close: "`" },           // JavaScript
];

/// How many strings of each kind are examined.
const MAX_STRINGS: usize = 64;

/// How many characters of each string are examined.
const SAMPLE_CHARACTERS: usize = 10_000;

/// Apart from digits, a map has at most this many different characters. Prose has more.
const MAX_DISTINCT_CHARACTERS: usize = 12;

/// A string in the source code.
struct StringLiteral<'a> {
    /// The byte offset of its opening quotes.
    offset: usize,
    contents: &'a str,
}

/// The lines of the first multiline string that is assigned to something and looks like a map.
pub fn find<'a>(
    text: &'a str,
    first_line: usize,
    legend: &Legend,
) -> Result<Option<Vec<Line<'a>>>, ReadError> {
    // A quote that is in the legend is a cell of a plain map.
    let mut usable_quotes = QUOTES.iter().filter(|quotes| legend.get(quotes.open).is_none());
    let Some(literal) = usable_quotes.find_map(|quotes| find_literal(text, quotes)) else {
        return Ok(None);
    };

    // In Python, a backslash after the opening quotes suppresses the first line break.
    let contents = literal.contents.trim_start_matches('\\');
    let opening_line = first_line + text[..literal.offset].matches('\n').count();
    let mut lines = rows::collect_lines(contents, opening_line)?;

    // The indentation of the closing quotes belongs to the code, and not to the maze.
    let last_line = literal.contents.rsplit('\n').next().unwrap_or_default();
    if last_line.trim().is_empty() {
        for line in &mut lines {
            line.text = line.text.strip_prefix(last_line).unwrap_or(line.text);
        }
    }
    Ok(Some(lines))
}

fn find_literal<'a>(text: &'a str, quotes: &Quotes) -> Option<StringLiteral<'a>> {
    let offsets = text.match_indices(quotes.open).map(|(offset, _)| offset);
    let assigned = offsets.filter(|&offset| text[..offset].trim_end().ends_with('='));
    for offset in assigned.take(MAX_STRINGS) {
        if let Some((contents, _)) = text[offset + quotes.open.len()..].split_once(quotes.close)
            && looks_like_map(contents)
        {
            return Some(StringLiteral { offset, contents });
        }
    }
    None
}

/// Whether the string has few different characters, and either several lines or a start symbol.
fn looks_like_map(contents: &str) -> bool {
    let sample = contents.chars().take(SAMPLE_CHARACTERS);
    let distinct: HashSet<char> = sample.filter(|character| !character.is_ascii_digit()).collect();
    distinct.len() <= MAX_DISTINCT_CHARACTERS
        && (contents.trim().contains('\n') || contents.contains('S'))
}
