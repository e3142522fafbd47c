//! Recognizes and reads an adjacency matrix whose rows and columns are labeled with node names.
//!
//! ```text
//!  ,A,B,C
//! A,0,5,-
//! B,5,0,2
//! C,-,2,0
//! ```

use std::collections::HashSet;

use super::fields::{FieldRow, is_number, most_rows_pass};
use crate::graph::Decimal;
use crate::grid::truncate_for_message;
use crate::mapfile::ReadError;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;

/// The node names in the first row, if the rows look like a matrix.
pub fn column_names(rows: &[FieldRow]) -> Option<&[String]> {
    let (heading, body) = rows.split_first()?;
    let row_names: HashSet<&String> = body.iter().filter_map(|row| row.fields.first()).collect();

    // The heading may or may not begin with a field for the corner above the row names.
    let (first_field, other_fields) = heading.unpadded().split_first()?;
    let starts_with_name = row_names.contains(first_field) && !other_fields.contains(first_field);
    let names = if starts_with_name { heading.unpadded() } else { other_fields };

    let are_names_distinct = names.iter().collect::<HashSet<_>>().len() == names.len();

    // The thresholds leave room for a few typos, which `read` then reports.
    let cells = || body.iter().flat_map(|row| row.fields.iter().skip(1));
    let cost_count = cells().filter(|field| is_number(field) || means_no_edge(field)).count();
    let is_mostly_costs = 3 * cost_count > 2 * cells().count()
        && most_rows_pass(body, |fields| fields.len() <= names.len() + 1);

    let shared_count = names.iter().filter(|name| row_names.contains(name)).count();
    let is_square =
        row_names.len() == body.len() && 5 * shared_count > 4 * names.len().max(body.len());

    (names.len() > 1 && are_names_distinct && is_square && is_mostly_costs).then_some(names)
}

/// Whether a cell is empty, `-`, -1, 0 or infinity.
fn means_no_edge(field: &str) -> bool {
    matches!(field, "" | "-")
        || field.replace('−', "-").parse() == Ok(-1.0)
        || matches!(Decimal::parse(field), Ok((Decimal(0) | Decimal::INFINITY, false)))
}

/// Adds the graph to `builder`. `names` must be the `column_names` of `rows`.
pub fn read(
    names: &[String],
    rows: &[FieldRow],
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    builder.line = rows[0].line;
    for name in names {
        builder.find_or_add_node(name)?;
    }

    for row in &rows[1..] {
        builder.line = row.line;
        let Some((from, costs)) = row.fields.split_first() else { continue };
        if !names.contains(from) {
            return Err(builder.error(GraphError::NoSuchNode(truncate_for_message(from))));
        }
        // Extra fields are allowed only if they are empty.
        if costs.len() < names.len() || row.unpadded().len() > names.len() + 1 {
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
