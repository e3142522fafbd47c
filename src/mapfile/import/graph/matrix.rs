//! Recognizes and reads an adjacency matrix. Its rows and columns may be labeled with node names:
//!
//! ```text
//!  ,A,B,C
//! A,0,5,-
//! B,5,0,2
//! C,-,2,0
//! ```
//!
//! Without names, the nodes are numbered from 0.

use std::collections::HashSet;

use super::fields::{FieldRow, is_number, most_rows_pass};
use super::literal_tree::is_null;
use super::odd_nodes::are_consecutive;
use crate::graph::Decimal;
use crate::grid::truncate_for_message;
use crate::mapfile::ReadError;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::GraphFormat;

/// With this many rows, a first row of `0 1 2 ...` is more likely to be labels than costs.
const MIN_ROWS_FOR_NUMBERED_LABELS: usize = 4;

/// The rows of a table that is a matrix, with the names of its columns.
pub struct Matrix<'a> {
    /// `None` if the nodes are numbered.
    names: Option<&'a [String]>,
    rows: &'a [FieldRow],
    /// Whether each row begins with its node's name.
    has_row_names: bool,
    /// Whether the rows, with their labels, would be a matrix without names too.
    are_labels_a_guess: bool,
    line: usize,
}

impl<'a> Matrix<'a> {
    /// `is_known_graph` means that the user has said that the file is a graph. Otherwise a square of
    /// numbers must have something that a maze would not have.
    pub fn detect(rows: &'a [FieldRow], is_known_graph: bool) -> Option<Self> {
        let (first, below) = rows.split_first()?;
        let line = first.line;
        let labeled =
            column_names(rows).filter(|names| !could_be_edges(names, rows)).map(|names| Self {
                names: Some(names),
                rows: below,
                has_row_names: true,
                are_labels_a_guess: is_bare_matrix_too(rows),
                line,
            });

        let has_labels = labeled
            .as_ref()
            .and_then(|matrix| matrix.names)
            .is_some_and(|names| are_labels(names, rows));
        if !has_labels && is_square_of_costs(rows) {
            let is_matrix = is_known_graph || is_symmetric(rows) || has_long_number(rows);
            return is_matrix.then_some(Self {
                names: None,
                rows,
                has_row_names: false,
                are_labels_a_guess: false,
                line,
            });
        }
        let is_fraction = |name: &String| name.contains('.') && is_number(name);
        if labeled.is_some() && !first.fields.iter().any(is_fraction) {
            return labeled;
        }

        let names = first.unpadded();
        let are_names = names.iter().collect::<HashSet<_>>().len() == below.len()
            && (!names.iter().any(|name| is_number(name))
                || (is_known_graph && are_consecutive(names.iter().map(String::as_str))));
        let has_only_column_names = are_names && below.len() > 2 && is_square_of_costs(below);
        has_only_column_names.then_some(Self {
            names: Some(names),
            rows: below,
            has_row_names: false,
            are_labels_a_guess: false,
            line,
        })
    }

    pub fn form(&self) -> GraphFormat {
        match self.names {
            Some(_) if self.are_labels_a_guess => GraphFormat::MatrixWithGuessedLabels,
            Some(_) => GraphFormat::Matrix,
            None => GraphFormat::NumberedMatrix,
        }
    }

    pub fn add_to(&self, builder: &mut GraphBuilder) -> Result<(), ReadError> {
        let names = match self.names {
            Some(names) => names.to_vec(),
            None => (0..self.rows.len()).map(|number| number.to_string()).collect(),
        };
        builder.line = self.line;
        for name in &names {
            builder.find_or_add_node(name)?;
        }

        let first_cost = usize::from(self.has_row_names);
        for (index, row) in self.rows.iter().enumerate() {
            builder.line = row.line;
            let from = if self.has_row_names { row.fields.first() } else { names.get(index) };
            let Some(from) = from else { continue };
            if !builder.has_node(from) {
                return Err(builder.error(GraphError::NoSuchNode(truncate_for_message(from))));
            }

            // Extra fields are allowed only if they are empty.
            let costs = &row.fields[first_cost..];
            if costs.len() < names.len() || row.unpadded().len() > first_cost + names.len() {
                let error = GraphError::Ragged { found: costs.len(), expected: names.len() };
                return Err(builder.error(error));
            }
            for (to, cost) in names.iter().zip(costs) {
                if !means_no_edge(cost) {
                    builder.add_edge(from, to, Some(cost))?;
                }
            }
        }
        Ok(())
    }
}

/// Whether rows of numbers only happen to begin with the numbers of the first row, as the edges
/// `0 1 2`, `1 2 5` and `2 3 1` do. A real matrix has its nodes in the same order down and across,
/// and no edge from a node to itself.
fn could_be_edges(names: &[String], rows: &[FieldRow]) -> bool {
    let is_like_matrix = names.len() + 1 == rows.len()
        && names.iter().zip(&rows[1..]).enumerate().all(|(index, (name, row))| {
            row.fields.first() == Some(name)
                && row.fields.get(index + 1).is_some_and(|own| means_no_edge(own))
        });
    rows[0].fields.iter().all(|field| is_number(field)) && !is_like_matrix
}

/// Whether a first row that matches the first column has names. In a symmetric matrix without names,
/// the costs of the first node match too.
fn are_labels(names: &[String], rows: &[FieldRow]) -> bool {
    let corner = &rows[0].fields[0];
    if !names.iter().all(|name| is_cost(name)) {
        true
    } else if are_consecutive(names.iter().map(String::as_str)) {
        corner.is_empty() || !is_cost(corner) || rows.len() >= MIN_ROWS_FOR_NUMBERED_LABELS
    } else {
        let is_on_diagonal =
            rows.iter().enumerate().all(|(index, row)| row.fields.get(index) == Some(corner));
        !is_on_diagonal && !is_number(corner) && !names.iter().any(|name| name.contains('.'))
    }
}

/// Whether a labeled matrix has only numbers in its first row, and is square with that row too.
fn is_bare_matrix_too(rows: &[FieldRow]) -> bool {
    rows[0].fields.iter().all(|field| is_number(field)) && is_square_of_costs(rows)
}

/// Whether the rows are a matrix without names. A few typos are allowed, which `add_to` reports.
///
/// Three edges, or four rows of any table, are a square too. So no node may have an edge to itself,
/// unless the square has the symmetry of an undirected graph, which is unlikely to be chance.
pub fn is_square_of_costs(rows: &[FieldRow]) -> bool {
    let side = rows.len();
    if side < 2 || rows[0].fields.len() < side || !are_most_rows_this_wide(rows, side) {
        return false;
    }
    let cells = || rows.iter().flat_map(|row| &row.fields);
    let typo_count = cells().filter(|field| !is_cost(field)).count();
    if typo_count > side / 2 || !cells().any(|field| !means_no_edge(field)) {
        return false;
    }

    let mut diagonal = rows.iter().enumerate().filter_map(|(index, row)| row.fields.get(index));
    let is_uniform = diagonal.clone().all(|field| *field == rows[0].fields[0]);
    diagonal.all(|field| means_no_edge(field))
        || ((side > 3 || (side == 3 && is_uniform)) && is_symmetric(rows))
}

/// Whether most rows have `side` fields, apart from any padding.
fn are_most_rows_this_wide(rows: &[FieldRow], side: usize) -> bool {
    let has_side = |row: &&FieldRow| row.fields.len() >= side && row.unpadded().len() <= side;
    3 * rows.iter().filter(has_side).count() >= 2 * rows.len()
}

pub fn is_symmetric(rows: &[FieldRow]) -> bool {
    let cell = |row: usize, column: usize| rows[row].fields.get(column);
    (0..rows.len()).all(|row| (0..row).all(|column| cell(row, column) == cell(column, row)))
}

/// A maze's cells have one digit, apart from a marker or two such as 99.
fn has_long_number(rows: &[FieldRow]) -> bool {
    let cells = rows.iter().flat_map(|row| &row.fields);
    let long: HashSet<&String> =
        cells.filter(|field| field.len() > 1 && !means_no_edge(field)).collect();
    long.len() > 2
}

/// The node names in the first row, if the rows look like a matrix.
fn column_names(rows: &[FieldRow]) -> Option<&[String]> {
    let (heading, body) = rows.split_first()?;
    let row_names: HashSet<&String> = body.iter().filter_map(|row| row.fields.first()).collect();

    // The heading may or may not begin with a field for the corner above the row names.
    let (first_field, other_fields) = heading.unpadded().split_first()?;
    let starts_with_name = row_names.contains(first_field) && !other_fields.contains(first_field);
    let names = if starts_with_name { heading.unpadded() } else { other_fields };

    let are_names_distinct = names.iter().collect::<HashSet<_>>().len() == names.len();

    // The thresholds leave room for a few typos, which `read` then reports.
    let cells = || body.iter().flat_map(|row| row.fields.iter().skip(1));
    let cost_count = cells().filter(|field| is_cost(field)).count();
    let is_mostly_costs = 3 * cost_count > 2 * cells().count()
        && most_rows_pass(body, |fields| fields.len() <= names.len() + 1);

    let shared_count = names.iter().filter(|name| row_names.contains(name)).count();
    let is_square =
        row_names.len() == body.len() && 5 * shared_count > 4 * names.len().max(body.len());

    (names.len() > 1 && are_names_distinct && is_square && is_mostly_costs).then_some(names)
}

fn is_cost(field: &str) -> bool {
    is_number(field) || means_no_edge(field)
}

/// Whether a cell is empty, `-`, `None`, -1, 0 or infinity.
fn means_no_edge(field: &str) -> bool {
    matches!(field, "" | "-")
        || is_null(field)
        || field.replace('−', "-").parse() == Ok(-1.0)
        || matches!(Decimal::parse(field), Ok((Decimal(0) | Decimal::INFINITY, false)))
}
