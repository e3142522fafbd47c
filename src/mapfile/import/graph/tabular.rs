//! Recognizes and reads graphs that are written as rows of fields.
//!
//! There are three forms:
//!
//! - An edge list has one edge in each row, with or without a cost: `A,B,5`. It may have a heading,
//!   or a line of counts.
//! - An adjacency list has a node and its H, then the target and cost of each edge: `A 7 B 5 C 2`.
//! - An adjacency matrix, which `matrix` handles.

use std::collections::HashSet;

use super::counts::Counts;
use super::fields::{self, FieldRow, is_number, most_rows_pass};
use super::heading::{self, SOURCE_WORDS};
use super::matrix::{self, Matrix};
use super::odd_nodes;
use crate::grid::truncate_for_message;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::{GraphFormat, GraphNotice};
use crate::mapfile::{Fault, ReadError};

/// A first line of this many bytes without a letter is taken to be a row of a large grid.
const LONG_GRID_ROW_BYTES: usize = 1000;

/// Adds the graph to `builder`, and returns its form. Returns `None` if the text is in none of them.
///
/// `is_known_graph` means that the user has said that the file is a graph. Otherwise the tests are
/// stricter, since rows of numbers may also be a grid.
pub fn read(
    text: &str,
    is_known_graph: bool,
    builder: &mut GraphBuilder,
) -> Option<Result<GraphFormat, ReadError>> {
    // Splitting a large grid into fields would be slow, so it is ruled out first.
    let first_line = fields::data_lines(text).next()?.text;
    if !is_known_graph
        && first_line.len() >= LONG_GRID_ROW_BYTES
        && !first_line.contains(char::is_alphabetic)
    {
        return None;
    }

    let mut rows = fields::split(text);
    if let Err(error) = fields::use_decimal_points(text, &mut rows, 2, builder) {
        return Some(Err(error));
    }
    if let Some(title_line) = fields::remove_titles(&mut rows) {
        builder.add_notice(GraphNotice::Title(title_line));
    }
    fields::remove_empty_columns(&mut rows);

    match heading::select_edge_columns(&mut rows, builder) {
        Ok(true) => return Some(read_edge_list(&rows, builder)),
        Ok(false) => {}
        Err(error) => return Some(Err(error)),
    }
    if let Some(matrix) = Matrix::detect(&rows, is_known_graph) {
        return Some(matrix.add_to(builder).map(|()| matrix.form()));
    }
    if let Some(counts) = find_counts(&rows, is_known_graph) {
        builder.add_notice(GraphNotice::Counts(counts.line));
        return Some(read_counted_rows(&rows[1..], counts, builder));
    }

    let edges = skip_heading(&rows);
    if is_edge_list(edges, is_known_graph) {
        let is_accepted = is_known_graph || are_edges_plausible(edges);
        return is_accepted.then(|| {
            check_top_rows_are_edges(edges).and_then(|()| read_edge_list(edges, builder))
        });
    }
    is_adjacency_list(&rows, is_known_graph).then(|| read_adjacency_list(&rows, builder))
}

/// Whether a table of numbers, which also opens as a grid, has a shape that a grid rarely has.
pub fn is_plausible_graph(text: &str) -> bool {
    let rows = fields::split(text);
    if matrix::is_square_of_costs(&rows) {
        return rows.len() > 2 && matrix::is_symmetric(&rows);
    }
    let has_counts = find_counts(&rows, true).is_some();
    rows.len() > 1 && is_simple(&rows[usize::from(has_counts)..])
}

/// Whether rows, read as an edge list, have no self-loop and no repeated edge.
fn is_simple(rows: &[FieldRow]) -> bool {
    let mut seen_edges = HashSet::new();
    for row in rows {
        let is_self_loop = row.fields.first() == row.fields.get(1);
        let is_new = seen_edges.insert(row.fields.get(..2));
        if row.fields.len() > 3 || is_self_loop || !is_new {
            return false;
        }
    }
    true
}

/// The counts in the first row, if it has two whole numbers that are not an edge.
fn find_counts(rows: &[FieldRow], is_known_graph: bool) -> Option<Counts> {
    let (first, below) = rows.split_first()?;
    let [nodes, edges] = first.unpadded() else { return None };
    let counts = Counts::parse(nodes, edges, first.line)?;
    if is_known_graph && counts.nodes == below.len() && matrix::is_square_of_costs(below) {
        return Some(counts);
    }

    let has_numbers_only =
        below.iter().all(|row| row.unpadded().iter().all(|field| is_number(field)));
    let could_be_edge = has_numbers_only && !most_rows_pass(below, is_edge_with_cost);
    let is_counts = if could_be_edge || (has_numbers_only && !is_known_graph) {
        (fits_edges(counts, below) || (is_known_graph && fits_all_but_last(counts, below)))
            && (is_known_graph || is_simple(below))
    } else {
        is_known_graph || are_edges_plausible(below)
    };
    (is_counts && is_edge_list(below, true)).then_some(counts)
}

/// Whether the rows have as many edges as the counts say, and no more nodes.
fn fits_edges(counts: Counts, rows: &[FieldRow]) -> bool {
    let names: HashSet<&String> = rows.iter().flat_map(|row| row.fields.iter().take(2)).collect();
    let is_in_range =
        |name: &&String| name.parse().is_ok_and(|number: usize| number <= counts.nodes);
    counts.edges == rows.len() && names.len() <= counts.nodes && names.iter().all(is_in_range)
}

/// Whether the counts fit if the last row is not an edge. It is then the start and the goal, and the
/// file is refused for having one edge too many.
fn fits_all_but_last(counts: Counts, rows: &[FieldRow]) -> bool {
    rows.split_last()
        .is_some_and(|(_, edges)| fits_edges(counts, edges) && counts.nodes <= 2 * edges.len())
}

/// Reads the edges or the matrix below a line of counts.
fn read_counted_rows(
    rows: &[FieldRow],
    counts: Counts,
    builder: &mut GraphBuilder,
) -> Result<GraphFormat, ReadError> {
    if counts.nodes == rows.len()
        && matrix::is_square_of_costs(rows)
        && let Some(matrix) = Matrix::detect(rows, true)
    {
        return matrix.add_to(builder).map(|()| matrix.form());
    }

    let form = read_edge_list(rows, builder)?;
    counts.check(builder)?;
    let first_number = usize::from(!builder.has_node("0"));
    let has_last_plus_one = builder.has_node(&(first_number + counts.nodes).to_string());
    if fits_edges(counts, rows) && !has_last_plus_one {
        counts.add_numbered_nodes(first_number, builder)?;
    }
    Ok(form)
}

/// Refuses an edge list whose first rows are more likely to be something else: a line of counts with
/// a third number, such as the start, or a matrix of three nodes that has other rows below it.
fn check_top_rows_are_edges(rows: &[FieldRow]) -> Result<(), ReadError> {
    let refuse = |row: &FieldRow| Err(Fault::Graph(GraphError::UnknownForm).at(row.line));
    if let [first, below @ ..] = rows
        && let [nodes, edges, _] = first.unpadded()
        && Counts::parse(nodes, edges, first.line).is_some_and(|counts| fits_edges(counts, below))
    {
        return refuse(first);
    }
    match rows.get(3) {
        Some(fourth) if matrix::is_square_of_costs(&rows[..3]) => refuse(fourth),
        _ => Ok(()),
    }
}

fn is_edge_list(rows: &[FieldRow], is_known_graph: bool) -> bool {
    most_rows_pass(rows, is_edge_with_cost)
        || (most_rows_pass(rows, |fields| is_edge_without_cost(fields, is_known_graph))
            && (is_known_graph || rows.len() > 1))
}

fn is_adjacency_list(rows: &[FieldRow], is_known_graph: bool) -> bool {
    let widths: HashSet<usize> = rows.iter().map(|row| row.unpadded().len()).collect();
    // Any rectangle of numbers with an even width would pass the test of each row.
    let allows_numeric_names = is_known_graph && widths.len() > 1;
    most_rows_pass(rows, |fields| is_adjacency_row(fields, allows_numeric_names))
        && widths.iter().any(|&width| width > 2)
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
        [from, _] => SOURCE_WORDS.contains(&from.to_lowercase().as_str()) && !is_node(from),
        [from, to, cost] => !is_number(cost) && !is_node(from) && !is_node(to),
        _ => false,
    };
    if is_heading { below } else { rows }
}

fn read_edge_list(rows: &[FieldRow], builder: &mut GraphBuilder) -> Result<GraphFormat, ReadError> {
    let has_costs = rows.iter().any(|row| row.unpadded().len() > 2);
    for row in rows {
        builder.line = row.line;
        match row.unpadded() {
            [from, to] if !has_costs => builder.add_edge(from, to, None)?,
            [from, to, cost] => builder.add_edge(from, to, Some(cost))?,
            _ => return Err(builder.error(GraphError::UnknownForm)),
        }
    }
    odd_nodes::check(builder, true)?;
    Ok(GraphFormat::EdgeList)
}

fn read_adjacency_list(
    rows: &[FieldRow],
    builder: &mut GraphBuilder,
) -> Result<GraphFormat, ReadError> {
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
    check_numbered_nodes_have_rows(rows, builder)?;
    odd_nodes::check(builder, false)?;
    Ok(GraphFormat::Adjacency)
}

/// With numbers for names, nothing but this shows that the fields were paired up correctly. One
/// node, the goal, may lack a row.
fn check_numbered_nodes_have_rows(
    rows: &[FieldRow],
    builder: &GraphBuilder,
) -> Result<(), ReadError> {
    let with_row: HashSet<&str> =
        rows.iter().filter_map(|row| row.fields.first()).map(String::as_str).collect();
    let mut without_row = HashSet::new();
    for edge in builder.named_edges() {
        if is_number(edge.to) && !with_row.contains(edge.to) {
            without_row.insert(edge.to);
        }
        if without_row.len() > 1 {
            let name = truncate_for_message(edge.to);
            return Err(Fault::Graph(GraphError::OddNode(name)).at(edge.line));
        }
    }
    Ok(())
}
