//! Recognizes and reads graphs that are written as rows of fields.
//!
//! There are three forms:
//!
//! - An edge list has one edge in each row, with or without a cost: `A,B,5`. It may have a heading.
//! - An adjacency list has a node and its H, then the target and cost of each edge: `A 7 B 5 C 2`.
//! - An adjacency matrix, which `matrix` handles.

use std::collections::HashSet;

use super::fields::{FieldRow, is_number, most_rows_pass};
use super::matrix;
use crate::mapfile::ReadError;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::{GraphError, GraphFormat};

/// What the heading of an edge list may call each of its three columns, in lower case.
const SOURCE_HEADINGS: &[&str] = &["from", "source", "src", "origin", "node1", "起点"];
const TARGET_HEADINGS: &[&str] = &["to", "target", "dst", "dest", "destination", "node2", "终点"];
const COST_HEADINGS: &[&str] =
    &["cost", "weight", "distance", "length", "km", "miles", "代价", "权重", "距离"];

/// If the first row names the source, target and cost columns, keeps only those, in that order.
pub fn select_columns_by_heading(rows: &mut [FieldRow]) {
    let Some(heading) = rows.first() else { return };
    let find_column = |names| heading.fields.iter().position(|field| is_heading_in(names, field));
    let (Some(source), Some(target), Some(cost)) =
        (find_column(SOURCE_HEADINGS), find_column(TARGET_HEADINGS), find_column(COST_HEADINGS))
    else {
        return;
    };

    let width = heading.fields.len();
    for row in rows {
        // A row with more fields than the heading has a typo, which must stay visible.
        if row.unpadded().len() <= width {
            let selected = [source, target, cost].into_iter();
            row.fields = selected.filter_map(|column| row.fields.get(column).cloned()).collect();
        }
    }
}

fn is_heading_in(headings: &[&str], field: &str) -> bool {
    headings.contains(&field.to_lowercase().as_str())
}

/// The form of these rows, if they look like a graph.
///
/// `is_known_graph` means that the user has said that the file is a graph. Otherwise the tests are
/// stricter, since rows of numbers may also be a grid.
pub fn detect_form(rows: &[FieldRow], is_known_graph: bool) -> Option<GraphFormat> {
    if matrix::column_names(rows).is_some() {
        return Some(GraphFormat::Matrix);
    }

    let edges = skip_heading(rows);
    let is_edge_list = most_rows_pass(edges, is_edge_with_cost)
        || (most_rows_pass(edges, |fields| is_edge_without_cost(fields, is_known_graph))
            && (is_known_graph || edges.len() > 1));
    if is_edge_list {
        return (is_known_graph || are_edges_plausible(edges)).then_some(GraphFormat::EdgeList);
    }

    let is_adjacency_list = most_rows_pass(rows, |fields| is_adjacency_row(fields, is_known_graph))
        && rows.iter().any(|row| row.unpadded().len() > 2);
    is_adjacency_list.then_some(GraphFormat::Adjacency)
}

/// Whether a field could be a node's name, rather than a symbol, a header or a piece of code.
fn could_be_name(field: &str) -> bool {
    field.contains(char::is_alphanumeric) && !field.contains(['=', '{', '[', ':'])
}

fn is_edge_with_cost(fields: &[String]) -> bool {
    let [from, to, cost] = fields else { return false };
    could_be_name(from) && could_be_name(to) && is_number(cost)
}

fn is_edge_without_cost(fields: &[String], allows_numeric_names: bool) -> bool {
    let [from, to] = fields else { return false };
    could_be_name(from)
        && could_be_name(to)
        && is_number(from) == is_number(to)
        && (allows_numeric_names || !is_number(to))
}

/// Whether the fields alternate between a name and a number.
fn is_adjacency_row(fields: &[String], allows_numeric_names: bool) -> bool {
    let is_name = |field: &str| could_be_name(field) && (allows_numeric_names || !is_number(field));
    fields.len().is_multiple_of(2)
        && fields.chunks(2).all(|pair| is_name(&pair[0]) && is_number(&pair[1]))
}

/// Rules out other things that have the shape of an edge list. A grid with a mistyped symbol, or a
/// list of cells, would give self-loops and repeated edges. Prose would give edges that share no node.
fn are_edges_plausible(rows: &[FieldRow]) -> bool {
    /// At most one edge in this many may be a self-loop or a repeat.
    const EDGES_PER_ANOMALY: usize = 3;
    /// The same where all names are numbers, which makes a grid much more likely.
    const NUMERIC_EDGES_PER_ANOMALY: usize = 100;

    let edges: Vec<&[String]> = rows.iter().filter_map(|row| row.fields.get(..2)).collect();
    let names: HashSet<&String> = edges.iter().copied().flatten().collect();

    let fields = || rows.iter().flat_map(|row| &row.fields);
    let short_field_count = fields().filter(|field| field.len() <= 1).count();
    let looks_like_grid =
        4 * short_field_count > 3 * fields().count() && names.iter().any(|name| is_number(name));

    let shares_nodes = names.len() < 2 * edges.len() || edges.len() == 1;

    let loop_count = edges.iter().filter(|edge| edge[0] == edge[1]).count();
    let repeat_count = edges.len() - edges.iter().collect::<HashSet<_>>().len();
    let edges_per_anomaly = if names.iter().all(|name| is_number(name)) {
        NUMERIC_EDGES_PER_ANOMALY
    } else {
        EDGES_PER_ANOMALY
    };
    let has_few_anomalies = (loop_count + repeat_count) * edges_per_anomaly <= edges.len();

    !looks_like_grid && shares_nodes && has_few_anomalies
}

/// The rows of an edge list without its heading. A heading has a word in the cost column or, if there
/// is no such column, begins with a word like "from". Its words must not be used as nodes below.
fn skip_heading(rows: &[FieldRow]) -> &[FieldRow] {
    let Some((first, below)) = rows.split_first() else { return rows };
    if below.is_empty() {
        return rows;
    }

    let is_node = |word: &String| {
        below.iter().any(|row| row.fields.iter().take(2).any(|field| field == word))
    };
    let is_heading = match first.unpadded() {
        [from, _] => is_heading_in(SOURCE_HEADINGS, from) && !is_node(from),
        [from, to, cost] => !is_number(cost) && !is_node(from) && !is_node(to),
        _ => false,
    };
    if is_heading { below } else { rows }
}

/// Adds the graph to `builder`. `form` is the result of `detect_form`.
pub fn read(
    rows: &[FieldRow],
    form: GraphFormat,
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    if let Some(names) = matrix::column_names(rows) {
        matrix::read(names, rows, builder)
    } else if form == GraphFormat::EdgeList {
        read_edge_list(skip_heading(rows), builder)
    } else {
        read_adjacency_list(rows, builder)
    }
}

fn read_edge_list(rows: &[FieldRow], builder: &mut GraphBuilder) -> Result<(), ReadError> {
    let has_costs = rows.iter().any(|row| row.unpadded().len() > 2);
    for row in rows {
        builder.line = row.line;
        match row.unpadded() {
            [from, to] if !has_costs => builder.add_edge(from, to, None)?,
            [from, to, cost] => builder.add_edge(from, to, Some(cost))?,
            _ => return Err(builder.error(GraphError::UnknownForm)),
        }
    }
    Ok(())
}

fn read_adjacency_list(rows: &[FieldRow], builder: &mut GraphBuilder) -> Result<(), ReadError> {
    for row in rows {
        builder.line = row.line;
        match row.unpadded() {
            [from, h, edges @ ..] if edges.len().is_multiple_of(2) => {
                builder.set_h(from, h)?;
                for edge in edges.chunks(2) {
                    builder.add_edge(from, &edge[0], Some(&edge[1]))?;
                }
            }
            _ => return Err(builder.error(GraphError::UnknownForm)),
        }
    }
    Ok(())
}
