//! Recognizes and reads a graph in the native format.
//!
//! ```text
//! astar-lab: 2
//! kind: graph
//! start: A
//! goal: C
//!
//! # A comment.
//! A -- B: 140
//! B -> C: 99.5
//! h(A) = 220
//! ```
//!
//! Reading takes two passes. The first builds the graph and sets the header lines aside. The second
//! applies those lines, because the `picks` rule can only be checked once all nodes are known.

use super::graph_statement::Statement;
use super::header::{self, HeaderEntry, HeaderName, VERSION_NAME};
use crate::graph::{BoundingBox, Coordinates, Decimal, Graph};
use crate::grid::truncate_for_message;
use crate::mapfile::graph_builder::{EdgeOptions, GraphBuilder};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::GraphNotice;
use crate::mapfile::line::{Line, trimmed_lines};
use crate::mapfile::{About, AnyFile, DraftInstance, Fault, ReadError};
use crate::search::{Instance, ProblemKind, Rules};

/// The name of the header line that gives the corners of the drawing area.
pub(crate) const FRAME_NAME: &str = "frame";

/// How many lines are searched for the version and the kind.
const HEADER_SEARCH_LINES: usize = 50;
/// How many lines are examined to decide whether a file is in this format.
const SAMPLE_LINES: usize = 200;

/// Returns the format version that the header gives, with `2.0` shortened to `2`.
pub fn version(text: &str) -> Option<&str> {
    let version = header_value(text, VERSION_NAME)?;
    Some(version.strip_suffix(".0").unwrap_or(version))
}

/// Whether the header declares a kind other than a grid. In version 1, `kind` has no meaning.
pub fn declares_non_grid_kind(text: &str) -> bool {
    version(text) == Some("2") && header_value(text, "kind").is_some_and(|kind| kind != "grid")
}

/// Whether a text is meant to be a native graph, even if it has mistakes or no version line.
///
/// It is if the header says `kind: graph`, or if at least half of the lines outside the header look
/// like statements.
pub fn looks_native(text: &str) -> bool {
    if header_value(text, "kind").is_some_and(|kind| kind.eq_ignore_ascii_case("graph")) {
        return true;
    }

    let mut native_lines = 0;
    let mut other_lines = 0;
    for statement in statements(text).take(SAMPLE_LINES) {
        match statement {
            Some(Statement::Header(..)) => {}
            Some(Statement::Edge { from, to, .. }) if looks_like_native_edge(from, to) => {
                native_lines += 1;
            }
            Some(Statement::H(..) | Statement::Position(..)) => native_lines += 1,
            Some(Statement::Edge { .. }) | None => other_lines += 1,
        }
    }
    native_lines > 0 && native_lines >= other_lines
}

/// Tells a real edge from other text with an arrow in it, such as a line of DOT or a drawn maze.
fn looks_like_native_edge(from: &str, to: &str) -> bool {
    let is_plausible_name = |name: &str| {
        name.contains(char::is_alphanumeric)
            && !name.contains("--")
            && !name.contains(['{', '"', '|'])
    };
    is_plausible_name(from) && is_plausible_name(to) && !to.ends_with([';', ']'])
}

/// Parses each line that is not empty or a comment. An invalid line yields `None`.
fn statements(text: &str) -> impl Iterator<Item = Option<Statement<'_>>> {
    trimmed_lines(text)
        .filter(|line| !line.text.starts_with('#'))
        .map(|line| Statement::parse(line.text))
}

/// Returns the value of the first header line with this name.
fn header_value<'a>(text: &'a str, target_name: &str) -> Option<&'a str> {
    statements(text).take(HEADER_SEARCH_LINES).find_map(|statement| match statement? {
        Statement::Header(name, value) if name.eq_ignore_ascii_case(target_name) => Some(value),
        _ => None,
    })
}

/// Reads a whole file.
pub fn read(text: &str) -> Result<(AnyFile, Vec<GraphNotice>), ReadError> {
    let mut builder = GraphBuilder::default();
    let mut about = About::default();
    let mut header_entries = Vec::new();
    for line in trimmed_lines(text) {
        if line.text.starts_with('#') {
            about.comments.push(line.text.to_owned());
        } else {
            read_statement(line, &mut builder, &mut header_entries)?;
        }
    }
    let (mut graph, notices) = builder.finish()?;

    let mut rules = Rules::for_kind(ProblemKind::Graph);
    header::move_stale_notes_last(&mut header_entries);
    for entry in &header_entries {
        apply_header_entry(entry, &mut graph, &mut rules, &mut about)
            .map_err(|fault| fault.at(entry.line))?;
    }
    Ok((AnyFile { instance: DraftInstance::Graph(graph), rules, about }, notices))
}

/// Passes one line to the builder, or adds it to `header_entries` for the second pass.
fn read_statement<'a>(
    line: Line<'a>,
    builder: &mut GraphBuilder,
    header_entries: &mut Vec<HeaderEntry<'a>>,
) -> Result<(), ReadError> {
    builder.line = line.number;
    let invalid_line =
        || Fault::Graph(GraphError::Line(truncate_for_message(line.text))).at(line.number);

    match Statement::parse(line.text).ok_or_else(invalid_line)? {
        Statement::Edge { from, to, is_two_way, cost, is_closed } => {
            // In `A -> B 5`, the colon has probably been forgotten.
            if cost.is_none() && ends_in_number(to) {
                builder.add_notice(GraphNotice::CostInName(line.number));
            }
            builder.add_edge_with_options(from, to, cost, EdgeOptions { is_two_way, is_closed })?;
        }
        Statement::H(name, h) => builder.set_h(name, h)?,
        Statement::Position(name, position) => builder.set_position(name, position)?,
        Statement::Header(name, value) => {
            let entry = HeaderEntry::new(line.number, name, value);
            match entry.name {
                Some(HeaderName::Endpoint(endpoint)) => builder.add_endpoint(endpoint, value)?,
                None if looks_like_mistyped_statement(name, value) => return Err(invalid_line()),
                _ => header_entries.push(entry),
            }
        }
    }
    Ok(())
}

/// Whether the last of several words in a name is a number.
fn ends_in_number(name: &str) -> bool {
    name.rsplit_once([' ', '\t', '=', ',', ';'])
        .is_some_and(|(_, last_word)| Decimal::parse(last_word).is_ok())
}

/// Whether an unknown header line is really an edge or an H with a typo, such as `A - B: 5`.
fn looks_like_mistyped_statement(name: &str, value: &str) -> bool {
    Decimal::parse(value).is_ok() && !name.chars().all(|letter| letter.is_ascii_lowercase())
}

fn apply_header_entry(
    entry: &HeaderEntry,
    graph: &mut Graph,
    rules: &mut Rules,
    about: &mut About,
) -> Result<(), Fault> {
    if entry.written_name.to_lowercase() == FRAME_NAME {
        let frame = parse_frame(entry.value).ok_or_else(|| entry.bad_value("0,0 100,100"))?;
        graph.frame = Some(frame);
        return Ok(());
    }

    entry.apply("graph", rules, about)?;
    // Checking after each known entry lets the error name the line that made the picks invalid.
    if entry.name.is_some() {
        check_picks(graph, rules)?;
    }
    Ok(())
}

/// Checks that every pick (a teacher's choice among ties) names a node of the graph.
pub fn check_picks(graph: &Graph, rules: &Rules) -> Result<(), Fault> {
    let (_, unknown_name) = Instance::Graph(graph.clone()).picks(rules);
    match unknown_name {
        Some(name) => Err(Fault::Graph(GraphError::NoSuchNode(truncate_for_message(name)))),
        None => Ok(()),
    }
}

/// Parses two corners, such as `0,0 100,50`. The area between them must not be empty.
pub fn parse_frame(text: &str) -> Option<BoundingBox> {
    let (top_left, bottom_right) = text.split_once(' ')?;
    let top_left = Coordinates::parse(top_left)?;
    let bottom_right = Coordinates::parse(bottom_right)?;

    let Coordinates([left, top]) = top_left;
    let Coordinates([right, bottom]) = bottom_right;
    (left < right && top < bottom).then_some(BoundingBox([top_left, bottom_right]))
}
