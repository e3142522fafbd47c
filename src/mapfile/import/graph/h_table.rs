//! Reads the file of heuristic values that `--h-table` names, and applies it to a graph.
//!
//! Each line has a node's name and a number. The first line may be a heading. All of these work:
//!
//! ```text
//! Arad,366
//! 366 Arad
//! Rimnicu Vilcea: 193
//! h(Sibiu) = 253
//! ```

use super::fields::{self, FieldRow, is_number, unquote};
use crate::graph::{Graph, NodeId};
use crate::grid::truncate_for_message;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::{GraphError, GraphNotice};
use crate::mapfile::native::graph_statement::Statement;
use crate::mapfile::{Fault, ReadError};

/// The characters that can separate a name from its H.
const SEPARATORS: [char; 8] = [' ', '\t', ',', ';', ':', '=', '，', '：'];

/// In a larger graph names must match exactly, because a case-insensitive lookup scans every node.
const MAX_NODES_FOR_LOOSE_MATCH: usize = 1000;

/// Returns a copy of `graph` with the H values in `text`. An unknown name becomes a new node.
pub fn apply(text: &str, graph: &Graph) -> Result<(Graph, Vec<GraphNotice>), ReadError> {
    let (table, notices) = read_table(text, graph)?;

    let mut nodes = graph.nodes().to_vec();
    for entry in table.nodes() {
        match find_node(&entry.name, graph, &table) {
            Some(id) => nodes[id.index()].h = entry.h,
            None if nodes.len() == Graph::MAX_NODES => {
                return Err(Fault::Graph(GraphError::TooManyNodes).into());
            }
            None => nodes.push(entry.clone()),
        }
    }

    let mut updated = Graph::new(nodes, graph.edges().to_vec());
    updated.start = graph.start;
    updated.goals = graph.goals.clone();
    updated.frame = graph.frame;
    Ok((updated, notices))
}

/// Reads the table as a graph without edges, so that its names and numbers get the usual checks.
fn read_table(text: &str, graph: &Graph) -> Result<(Graph, Vec<GraphNotice>), ReadError> {
    let mut builder = GraphBuilder::default();
    for (index, (line, row)) in fields::data_lines(text).zip(fields::split(text)).enumerate() {
        builder.line = line.number;
        let (name, h) = split_name_and_h(line.text, &row);
        let name = unquote(name);
        let h = unquote(h);

        let has_number = is_number(h);
        let is_heading = !has_number && index == 0 && graph.find_exactly(name).is_none();
        if is_heading {
            continue;
        }
        if !has_number || is_node_followed_by_number(name, graph) {
            return Err(builder.error(GraphError::TableLine(truncate_for_message(line.text))));
        }
        builder.set_h(name, h)?;
    }
    builder.finish()
}

/// The name and the H on a line, given also the fields of that line. The H may be empty.
fn split_name_and_h<'a>(line: &'a str, row: &'a FieldRow) -> (&'a str, &'a str) {
    if let Some(Statement::H(name, h)) = Statement::parse(line) {
        return (name, h);
    }

    let filled: Vec<&str> =
        row.fields.iter().map(String::as_str).filter(|field| !field.is_empty()).collect();
    match filled[..] {
        [name, h] if is_number(h) && !name.ends_with([':', '=']) => (name, h),
        [h, name] if is_number(h) => (name, h),
        _ => match line.rsplit_once(SEPARATORS) {
            Some((name, h)) => (name.trim_end_matches(SEPARATORS), h),
            None => (line, ""),
        },
    }
}

/// Detects a line such as `A,1,5`, which splits into the name `A,1` and the H `5`. Its last comma
/// could be a decimal point or begin a third column, so the line is refused.
fn is_node_followed_by_number(name: &str, graph: &Graph) -> bool {
    graph.find_exactly(name).is_none()
        && name.rsplit_once([' ', '\t', ',', ';']).is_some_and(|(node_name, rest)| {
            is_number(rest) && graph.find_exactly(node_name.trim()).is_some()
        })
}

/// The node of `graph` that a name in `table` refers to. A name that differs in case also matches,
/// unless the table has a separate entry with the node's exact name.
fn find_node(name: &str, graph: &Graph, table: &Graph) -> Option<NodeId> {
    let exact = graph.find_exactly(name);
    if exact.is_some() || graph.nodes().len() > MAX_NODES_FOR_LOOSE_MATCH {
        return exact;
    }
    graph.find(name).filter(|&id| table.find_exactly(graph.name(id)).is_none())
}
