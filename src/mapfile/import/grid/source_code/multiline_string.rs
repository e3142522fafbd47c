//! A maze that source code holds as one string of several lines.

use std::collections::HashSet;

use crate::mapfile::import::grid::plain_text::rows;
use crate::mapfile::line::Line;
use crate::mapfile::{Legend, ReadError};

/// What opens and closes such a string in Python and Java, C#, C++ and JavaScript.
const QUOTES: [(&str, &str); 5] =
    [("\"\"\"", "\"\"\""), ("'''", "'''"), ("@\"", "\""), ("R\"(", ")\""), ("`", "`")];

/// Prose has more kinds of character than this, and a map has fewer.
const MAX_SYMBOLS: usize = 12;

/// The lines of the first one that is assigned to something, and is not prose.
pub fn find<'a>(
    text: &'a str,
    first: usize,
    legend: &Legend,
) -> Option<Result<Vec<Line<'a>>, ReadError>> {
    let inside = |(open, close): (&str, &str)| {
        let assigned =
            text.match_indices(open).filter(|&(at, _)| text[..at].trim_end().ends_with('='));
        let strings = assigned
            .take(64)
            .filter_map(|(at, _)| Some((at, text[at + open.len()..].split_once(close)?.0)));
        strings.filter(|_| legend.get(open).is_none()).find(|(_, inside)| is_drawn(inside))
    };
    let (at, inside) = QUOTES.into_iter().find_map(inside)?;
    // The indentation of the closing quotes belongs to the code, and not to the maze.
    let indent =
        inside.rsplit('\n').next().filter(|last| last.trim().is_empty()).unwrap_or_default();
    let outdented =
        |line: Line<'a>| Line { text: line.text.strip_prefix(indent).unwrap_or(line.text), ..line };
    let lines =
        rows::collect(inside.trim_start_matches('\\'), first + text[..at].matches('\n').count());
    Some(lines.map(|lines| lines.into_iter().map(outdented).collect()))
}

fn is_drawn(inside: &str) -> bool {
    let letters: HashSet<char> =
        inside.chars().take(10_000).filter(|c| !c.is_ascii_digit()).collect();
    letters.len() <= MAX_SYMBOLS && (inside.trim().contains('\n') || inside.contains('S'))
}
