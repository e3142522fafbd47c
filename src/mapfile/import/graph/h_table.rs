//! Reads the file of heuristic values that `--h-table` names, and applies it to a graph.
//!
//! Each line has a node's name and a number. The first line may be a heading, and the table may then
//! have other columns too. All of these work:
//!
//! ```text
//! Arad,366
//! 366 Arad
//! Rimnicu Vilcea: 193
//! h(Sibiu) = 253
//! ```

use super::fields::{self, FieldRow, is_number, unquote};
use super::heading::{H_WORDS, HeadedTable};
use crate::graph::{Graph, NodeId};
use crate::grid::truncate_for_message;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::{GraphNotice, NameSample};
use crate::mapfile::native::graph_statement::Statement;
use crate::mapfile::{Fault, ReadError};

/// The characters that can separate a name from its H.
const SEPARATORS: [char; 8] = [' ', '\t', ',', ';', ':', '=', '，', '：'];

/// A longer line cannot hold just a name and a number, and gets an error for its name.
const MAX_LINE_BYTES: usize = 1000;

/// In a larger graph names must match exactly, because a case-insensitive lookup scans every node.
const MAX_NODES_FOR_LOOSE_MATCH: usize = 1000;

/// Returns a copy of `graph` with the H values in `text`. An unknown name becomes a new node.
pub fn apply(text: &str, graph: &Graph) -> Result<(Graph, Vec<GraphNotice>), ReadError> {
    let (table, notices) = read_table(text, graph)?;
    if !table.nodes().iter().any(|entry| find_node(&entry.name, graph, &table).is_some()) {
        let name = truncate_for_message(&table.nodes()[0].name);
        return Err(Fault::Graph(GraphError::NoSuchNode(name)).into());
    }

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
    let mut rows = fields::split(text);
    fields::use_decimal_points(text, &mut rows, 1, &mut builder)?;
    let columns =
        HeadedTable::new(&rows).and_then(|table| find_columns(&table, graph, &mut builder));

    for (index, (line, row)) in fields::data_lines(text).zip(&rows).enumerate() {
        builder.line = line.number;
        let (name, h) = match columns {
            Some(columns) if row.unpadded().len() <= rows[0].fields.len() => {
                columns.map(|column| row.fields.get(column).map_or("", String::as_str)).into()
            }
            _ => split_name_and_h(line.text, row),
        };
        let name = unquote(name);
        let h = unquote(h);

        let is_heading = index == 0
            && !is_number(h)
            && graph.find_exactly(name).is_none()
            && !is_node_with_extra_fields(name, graph);
        if is_heading {
            continue;
        }
        if !is_number(h) || is_node_with_extra_fields(name, graph) {
            return Err(builder.error(GraphError::TableLine(truncate_for_message(line.text))));
        }
        builder.set_h(name, h)?;
    }
    builder.finish()
}

/// The columns of the name and of H, in a table that has a heading and more columns than those two.
fn find_columns(
    table: &HeadedTable,
    graph: &Graph,
    builder: &mut GraphBuilder,
) -> Option<[usize; 2]> {
    let mut others: Vec<usize> = (0..table.heading.len()).collect();
    if others.len() < 3 || table.body[0].fields.len() < 3 {
        return None;
    }
    let named_h = table.find(H_WORDS, &others);
    others.retain(|&column| Some(column) != named_h);

    let node_count = |&column: &usize| {
        table.values(column).filter(|name| graph.find_exactly(name).is_some()).count()
    };
    // `max_by_key` returns the last of equal elements, so reversing makes the first one win.
    let name = others.iter().copied().rev().max_by_key(node_count)?;
    others.retain(|&column| column != name);

    let h = named_h.or_else(|| {
        let mut numeric = others.iter().copied().filter(|&column| table.is_numeric(column));
        numeric.next().filter(|_| numeric.next().is_none())
    })?;
    others.retain(|&column| column != h);
    builder.add_notice(GraphNotice::HFrom(NameSample::one(&table.heading[h])));
    table.report_unused(&others, builder);
    Some([name, h])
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
fn is_node_with_extra_fields(name: &str, graph: &Graph) -> bool {
    if graph.find_exactly(name).is_some() || name.len() > MAX_LINE_BYTES {
        return false;
    }
    name.match_indices([' ', '\t', ',', ';']).any(|(index, separator)| {
        // `New York` may be a node that has no edge, even if there is a node called `New`.
        let is_extra = separator != " " || name[index..].split(' ').any(is_number);
        is_extra && graph.find_exactly(unquote(&name[..index])).is_some()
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
