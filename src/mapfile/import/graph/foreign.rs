//! Detects the format of a graph that is not in the native format, and reads it.
//!
//! The readers are tried in turn, starting with the formats that are easiest to recognize. The
//! module also has a looser test, which helps to word the error for a file that cannot be read.

use super::fields::{self, is_number};
use super::{
    aispace, berkeley, dictionary, dimacs, dot, example, graphml, json, node_link, tabular,
};
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_notice::{GraphFormat, GraphNotice};
use crate::mapfile::{AnyFile, Fault, ReadError};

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
    let result = if let Some(result) = dictionary::read(text, is_known_graph, &mut builder) {
        result
    } else if is_known_graph && let Some(error) = json::syntax_error(text) {
        Err(error)
    } else {
        tabular::read(text, is_known_graph, &mut builder)?
    };
    Some(result.and_then(|form| finish(builder, form, is_directed)))
}

fn finish(mut builder: GraphBuilder, form: GraphFormat, is_directed: Option<bool>) -> Imported {
    builder.choose_edge_direction(form, is_directed);
    let (graph, notices) = builder.finish()?;
    Ok((graph.into(), notices))
}

/// Whether a file that cannot be read has a graph keyword, or mostly lines that resemble edges.
///
/// `grid_fault` is why it could not be read as a grid.
pub fn looks_like_graph(text: &str, grid_fault: &Fault) -> bool {
    let has_too_many_symbols = matches!(grid_fault, Fault::TooManySymbols);
    let is_far_from_grid = has_too_many_symbols
        || matches!(grid_fault, Fault::NoArray | Fault::BrokenArray | Fault::CellList);
    let sample: Vec<String> = fields::data_lines(text)
        .take(SAMPLE_LINES)
        .map(|line| line.text.chars().take(SAMPLE_LINE_CHARS).collect::<String>().to_lowercase())
        .collect();

    let starts_with_keyword =
        |line: &String| words(line).first().is_some_and(|word| GRAPH_KEYWORDS.contains(word));
    if sample.iter().any(starts_with_keyword) {
        return true;
    }

    if is_far_from_grid && (speaks_of_graph(text) || example::seen_edges(text).len() > 1) {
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

/// Whether the top of the text, including its comments, has words for a graph and none for a grid.
fn speaks_of_graph(text: &str) -> bool {
    let top: String = text.chars().take(SAMPLE_LINES * SAMPLE_LINE_CHARS).collect();
    let top = top.to_lowercase();
    let words = words(&top);
    let has_any = |keywords: &[&str]| words.iter().any(|word| keywords.contains(word));
    has_any(&["graph", "nodes", "edges", "edge", "links", "vertices", "adjacency"])
        && !has_any(&["grid", "maze"])
}

/// The line to blame when a file is in no known format at all.
pub fn first_data_line(text: &str) -> Option<usize> {
    fields::data_lines(text).next().map(|line| line.number)
}
