//! Parses one line of a graph in the native format. The graph editor accepts the same syntax.
//!
//! ```text
//! A -> B: 5           a directed edge
//! A -- B: 5 closed    a two-way edge that cannot be used
//! h(A) = 3            a node's H
//! at(A) = 40,10       where a node is drawn
//! start: A            a header line
//! ```
//!
//! Chinese keyboards type full-width punctuation, so `：`, `＝`, `（` and `）` are accepted too.

use super::header;
use crate::graph::{Decimal, DecimalError, is_valid_name};
use crate::grid::truncate_for_message;
use crate::mapfile::graph_error::GraphError;

/// A line that has been split into its parts. The names and numbers have not been validated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statement<'a> {
    /// An edge. Its cost may be left out.
    Edge { from: &'a str, to: &'a str, is_two_way: bool, cost: Option<&'a str>, is_closed: bool },
    /// A node's name and its H.
    H(&'a str, &'a str),
    /// A node's name and its position.
    Position(&'a str, &'a str),
    /// The name and the value of a header line.
    Header(&'a str, &'a str),
}

/// A symbol that joins the two nodes of an edge.
#[derive(Clone, Copy)]
struct Arrow {
    symbol: &'static str,
    is_two_way: bool,
}

/// These are tried in order, so an arrow comes before any shorter one that it contains.
const ARROWS: [Arrow; 5] = [
    Arrow { symbol: "<->", is_two_way: true },
    Arrow { symbol: "-->", is_two_way: false },
    Arrow { symbol: "->", is_two_way: false },
    Arrow { symbol: "--", is_two_way: true },
    Arrow { symbol: "→", is_two_way: false },
];

impl<'a> Statement<'a> {
    /// Returns `None` if the line has none of the forms of a statement.
    pub fn parse(line: &'a str) -> Option<Self> {
        let line = without_escape(line.trim());
        let (before_colon, after_colon) = split_at_colon(line);

        // A name cannot contain these, so a line that does is an edge or a header line.
        let is_edge_or_header =
            before_colon.contains("->") || before_colon.contains("--") || line.contains(':');
        if !is_edge_or_header && let Some(property) = Self::parse_node_property(line) {
            return Some(property);
        }
        if let Some(edge) = Self::parse_edge(before_colon, after_colon.map(without_comment)) {
            return Some(edge);
        }
        let (name, value) = header::split_line(line)?;
        Some(Self::Header(name, value))
    }

    /// Parses an edge from its two halves, such as `A -> B` and `5 closed`.
    fn parse_edge(nodes: &'a str, value: Option<&'a str>) -> Option<Self> {
        let arrow = find_arrow(nodes)?;
        let (from, to) = nodes.split_once(arrow.symbol)?;

        let before_closed = value.and_then(|value| value.strip_suffix("closed"));
        let cost = match before_closed.map(|cost| cost.trim_end_matches([' ', ','])) {
            Some("") => None,
            Some(cost) => Some(cost),
            None => value,
        };
        Some(Self::Edge {
            from: from.trim(),
            to: to.trim(),
            is_two_way: arrow.is_two_way,
            cost,
            is_closed: before_closed.is_some(),
        })
    }

    /// Parses `h(A) = 3` or `at(A) = 40,10`.
    fn parse_node_property(line: &'a str) -> Option<Self> {
        let (left_side, value) = line.rsplit_once(['=', '＝'])?;
        let (property, name) =
            left_side.trim_end().strip_suffix([')', '）'])?.split_once(['(', '（'])?;
        match property.trim().to_lowercase().as_str() {
            "h" => Some(Self::H(name.trim(), without_comment(value))),
            "at" => Some(Self::Position(name.trim(), without_comment(value))),
            _ => None,
        }
    }
}

/// Removes the backslash that lets a line begin with a name like `#1` without being a comment.
fn without_escape(line: &str) -> &str {
    match line.strip_prefix('\\') {
        Some(rest) if rest.trim_start_matches('\\').starts_with('#') => rest,
        _ => line,
    }
}

/// Removes a trailing `# comment` and the whitespace around the value.
fn without_comment(value: &str) -> &str {
    match value.split_once(" #") {
        Some((before_comment, _)) => before_comment.trim(),
        None => value.trim(),
    }
}

/// Returns the text before the colon, or the whole line if it has none, and the text after it.
fn split_at_colon(line: &str) -> (&str, Option<&str>) {
    if let Some((before, after)) = line.split_once(':') {
        return (before, Some(after));
    }
    // A name may contain a full-width colon, so that is a separator only if a number follows it.
    if let Some((before, after)) = line.rsplit_once('：')
        && Decimal::parse(without_comment(after)).is_ok()
    {
        return (before, Some(after));
    }
    (line, None)
}

/// Finds the arrow in an edge. An ASCII arrow with a space on each side wins over any other.
fn find_arrow(nodes: &str) -> Option<Arrow> {
    let spaced_arrow = ARROWS
        .into_iter()
        .find(|arrow| arrow.symbol.is_ascii() && nodes.contains(&format!(" {} ", arrow.symbol)));
    spaced_arrow.or_else(|| ARROWS.into_iter().find(|arrow| nodes.contains(arrow.symbol)))
}

/// Parses an H, which may be infinite. Returns the value and whether it had to be rounded.
pub fn parse_number(text: &str) -> Result<(Decimal, bool), GraphError> {
    Decimal::parse(text).map_err(|error| match error {
        DecimalError::NotANumber => GraphError::NotANumber(truncate_for_message(text)),
        DecimalError::Negative => GraphError::Negative(truncate_for_message(text)),
        DecimalError::TooLarge => GraphError::TooLarge(truncate_for_message(text)),
    })
}

/// Parses an edge's cost, which must be finite. Returns the value and whether it had to be rounded.
pub fn parse_cost(text: &str) -> Result<(Decimal, bool), GraphError> {
    let (value, is_rounded) = parse_number(text)?;
    if value == Decimal::INFINITY {
        return Err(GraphError::EndlessCost);
    }
    Ok((value, is_rounded))
}

/// Returns the text unchanged if it is a valid name for a node.
pub fn validate_name(text: &str) -> Result<&str, GraphError> {
    if is_valid_name(text) { Ok(text) } else { Err(GraphError::Name(truncate_for_message(text))) }
}
