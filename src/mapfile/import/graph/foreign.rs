//! Detects the format of a graph that is not in the native format, and reads it.
//!
//! The readers are tried in turn, starting with the formats that are easiest to recognize. The
//! module also has two looser tests, which help to word the error for a file that cannot be read.

use std::collections::HashSet;

use super::fields::{self, is_number};
use super::{aispace, berkeley, dictionary, dimacs, dot, graphml, node_link, tabular};
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::{GraphFormat, GraphNotice};
use crate::mapfile::{AnyFile, ReadError};

/// A first line of this many bytes without a letter is taken to be a row of a large grid.
const LONG_GRID_ROW_BYTES: usize = 1000;

/// How many lines `looks_like_graph` examines, and how many characters of each.
const SAMPLE_LINES: usize = 200;
const SAMPLE_LINE_CHARS: usize = 200;

/// A line that begins with one of these words shows that the file is about a graph.
const GRAPH_KEYWORDS: [&str; 6] = ["edges", "edge", "vertices", "digraph", "graphml", "arcs"];

/// An imported graph with the notices about it, or the reason why it cannot be read.
type Imported = Result<(AnyFile, Vec<GraphNotice>), ReadError>;

/// Adds a graph to the builder, or returns `None` if the text is not in the reader's format.
type Reader = fn(&str, &mut GraphBuilder) -> Option<Result<(), ReadError>>;

/// The formats that have a keyword or a tag by which they can be recognized for certain.
const MARKED_FORMATS: [(GraphFormat, Reader); 6] = [
    (GraphFormat::Dot, dot::read),
    (GraphFormat::GraphMl, graphml::read),
    (GraphFormat::AiSpace, aispace::read),
    (GraphFormat::Dimacs, dimacs::read),
    (GraphFormat::Berkeley, berkeley::read),
    (GraphFormat::NodeLink, node_link::read),
];

/// Reads a graph in a format that cannot be mistaken for anything else, or returns `None`.
///
/// `is_directed` overrides what the file says about its edges.
pub fn read_marked_format(text: &str, is_directed: Option<bool>) -> Option<Imported> {
    for (form, read) in MARKED_FORMATS {
        let mut builder = GraphBuilder::default();
        if let Some(result) = read(text, &mut builder) {
            return Some(result.and_then(|()| finish(builder, form, is_directed)));
        }
    }
    None
}

/// Reads a graph that is a dictionary or a table. Returns `None` if the text is neither.
///
/// `is_known_graph` means that the user has said that the file is a graph. `is_directed` overrides
/// the guess at whether its edges are directed.
pub fn read_plain_format(
    text: &str,
    is_known_graph: bool,
    is_directed: Option<bool>,
) -> Option<Imported> {
    let mut builder = GraphBuilder::default();
    let (form, result) = match dictionary::read(text, &mut builder) {
        Some(result) => (GraphFormat::Dictionary, result),
        None => read_table(text, is_known_graph, &mut builder)?,
    };
    Some(result.and_then(|()| finish(builder, form, is_directed)))
}

fn finish(mut builder: GraphBuilder, form: GraphFormat, is_directed: Option<bool>) -> Imported {
    builder.choose_edge_direction(form, is_directed);
    let (graph, notices) = builder.finish()?;
    Ok((graph.into(), notices))
}

/// Reads an edge list, an adjacency list or a matrix. Returns `None` if the text is none of them.
fn read_table(
    text: &str,
    is_known_graph: bool,
    builder: &mut GraphBuilder,
) -> Option<(GraphFormat, Result<(), ReadError>)> {
    // Splitting a large grid into fields would be slow, so it is ruled out first.
    let first_line = fields::data_lines(text).next()?.text;
    if !is_known_graph
        && first_line.len() >= LONG_GRID_ROW_BYTES
        && !first_line.contains(char::is_alphabetic)
    {
        return None;
    }

    let mut rows = fields::split(text);
    if let Some(title_line) = fields::remove_titles(&mut rows) {
        builder.add_notice(GraphNotice::Title(title_line));
    }
    fields::remove_empty_columns(&mut rows);
    tabular::select_columns_by_heading(&mut rows);

    let form = tabular::detect_form(&rows, is_known_graph)?;
    Some((form, tabular::read(&rows, form, builder)))
}

/// Whether a file that cannot be read has a graph keyword, or mostly lines that resemble edges.
///
/// `has_too_many_symbols` means that the file has too many different fields to be a grid.
pub fn looks_like_graph(text: &str, has_too_many_symbols: bool) -> bool {
    let sample: Vec<String> = fields::data_lines(text)
        .take(SAMPLE_LINES)
        .map(|line| line.text.chars().take(SAMPLE_LINE_CHARS).collect::<String>().to_lowercase())
        .collect();

    let starts_with_keyword =
        |line: &String| words(line).first().is_some_and(|word| GRAPH_KEYWORDS.contains(word));
    if sample.iter().any(starts_with_keyword) {
        return true;
    }

    let edge_count =
        sample.iter().filter(|line| resembles_edge(line, has_too_many_symbols)).count();
    sample.len() > 1 && 2 * edge_count > sample.len()
}

/// Whether a line has an arrow, or begins with two different names and ends with a number. If the file
/// cannot be a grid, any name of several letters together with a number is enough.
fn resembles_edge(line: &str, has_too_many_symbols: bool) -> bool {
    let words = words(line);
    let is_name = |word: &str| word.starts_with(char::is_alphabetic);

    let has_name_and_number = words.iter().any(|word| is_name(word) && word.len() > 1)
        && words.iter().any(|word| is_number(word));
    let has_edge_shape = match words[..] {
        [from, to, .., cost] => {
            from != to && is_name(from) && is_name(to) && is_number(cost) && !line.contains('=')
        }
        _ => false,
    };
    line.contains("->") || has_edge_shape || (has_too_many_symbols && has_name_and_number)
}

/// The runs of letters, digits and decimal points.
fn words(line: &str) -> Vec<&str> {
    line.split(|character: char| !character.is_alphanumeric() && character != '.')
        .filter(|word| !word.is_empty())
        .collect()
}

/// Whether rows of numbers, read as an edge list, have no self-loop and no repeated edge. A real
/// edge list rarely has either, and a grid usually does.
pub fn is_simple_edge_list(text: &str) -> bool {
    let rows = fields::split(text);
    let mut seen_edges = HashSet::new();
    for row in &rows {
        let is_self_loop = row.fields.first() == row.fields.get(1);
        let is_new = seen_edges.insert(row.fields.get(..2));
        if row.fields.len() > 3 || is_self_loop || !is_new {
            return false;
        }
    }
    rows.len() > 1
}
