//! Graphs that are rows of fields: a list of edges, a node to a line, or a matrix.

use std::collections::HashSet;

use super::fields::{FieldRow, is_number, without_padding};
use crate::graph::Decimal;
use crate::grid::truncate_for_message;
use crate::mapfile::ReadError;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::{GraphError, GraphForm};

fn is_word(field: &str) -> bool {
    field.contains(char::is_alphanumeric) && !field.contains(['=', '{', '[', ':'])
}

/// Whether so many rows pass a test that any others must be slips, which get an error.
fn mostly(rows: &[FieldRow], test: impl Fn(&[String]) -> bool) -> bool {
    3 * rows.iter().filter(|(_, fields)| test(without_padding(fields))).count() > 2 * rows.len()
}

/// The form of these rows. `is_sure` is for a file that the user has called a graph.
pub fn recognize(rows: &[FieldRow], is_sure: bool) -> Option<GraphForm> {
    let edges = below_heading(rows);
    let is_node_line = |fields: &[String]| {
        fields.len().is_multiple_of(2)
            && fields.chunks(2).all(|pair| {
                is_word(&pair[0]) && (is_sure || !is_number(&pair[0])) && is_number(&pair[1])
            })
    };
    let is_edge = |fields: &[String]| matches!(fields, [from, to, cost] if is_word(from) && is_word(to) && is_number(cost));
    let is_pair = |fields: &[String]| matches!(fields, [from, to] if is_word(from) && is_word(to) && is_number(from) == is_number(to) && (is_sure || !is_number(to)));
    if column_names(rows).is_some() {
        Some(GraphForm::Matrix)
    } else if mostly(edges, is_edge) || (mostly(edges, is_pair) && (is_sure || edges.len() > 1)) {
        (is_sure || has_sensible_edges(edges)).then_some(GraphForm::EdgeList)
    } else {
        (mostly(rows, is_node_line)
            && rows.iter().any(|(_, fields)| without_padding(fields).len() > 2))
        .then_some(GraphForm::Adjacency)
    }
}

/// A grid with a wrong symbol, or a list of cells, would have loops and repeats, and prose no links.
fn has_sensible_edges(rows: &[FieldRow]) -> bool {
    let pairs: Vec<&[String]> = rows.iter().filter_map(|(_, fields)| fields.get(..2)).collect();
    let names: HashSet<&String> = pairs.iter().copied().flatten().collect();
    let fields = || rows.iter().flat_map(|(_, fields)| fields);
    let is_digits = 4 * fields().filter(|field| field.len() <= 1).count() > 3 * fields().count();
    let is_symbols = is_digits && names.iter().any(|name| is_number(name));
    let loops = pairs.iter().filter(|pair| pair[0] == pair[1]).count();
    let repeats = pairs.len() - HashSet::<&&[String]>::from_iter(&pairs).len();
    let is_numbers = names.iter().all(|name| is_number(name));
    !is_symbols
        && (names.len() < 2 * pairs.len() || pairs.len() == 1)
        && (loops + repeats) * if is_numbers { 100 } else { 3 } <= pairs.len()
}

/// What a heading calls an edge's tail, its head and its cost.
const HEADINGS: [&[&str]; 3] = [
    &["from", "source", "src", "origin", "node1", "起点"],
    &["to", "target", "dst", "dest", "destination", "node2", "终点"],
    &["cost", "weight", "distance", "length", "km", "miles", "代价", "权重", "距离"],
];
/// Where a heading names all three columns, leaves only those, in their usual order.
pub fn follow_heading(rows: &mut [FieldRow]) -> Option<()> {
    let find = |words: &[&str]| {
        rows.first()?.1.iter().position(|field| words.contains(&field.to_lowercase().as_str()))
    };
    let (columns, width) =
        ([find(HEADINGS[0])?, find(HEADINGS[1])?, find(HEADINGS[2])?], rows[0].1.len());
    // A row with more fields than the heading has a slip in it, which must not be hidden.
    for (_, fields) in rows.iter_mut().filter(|(_, fields)| without_padding(fields).len() <= width)
    {
        *fields = columns.iter().filter_map(|&column| fields.get(column).cloned()).collect();
    }
    Some(())
}

/// A heading has a word where the costs are, or is worded as one.
fn below_heading(rows: &[FieldRow]) -> &[FieldRow] {
    let Some(((_, first), below)) = rows.split_first().filter(|(_, below)| !below.is_empty())
    else {
        return rows;
    };
    let is_named = |word: &String| HEADINGS[0].contains(&word.to_lowercase().as_str());
    let is_used = |word: &String| {
        below.iter().any(|(_, fields)| fields.iter().take(2).any(|field| field == word))
    };
    let is_heading = match without_padding(first) {
        [from, _] => is_named(from) && !is_used(from),
        [from, to, cost] => !is_number(cost) && !is_used(from) && !is_used(to),
        _ => false,
    };
    if is_heading { below } else { rows }
}

/// The first row's names, where the other rows begin with the same.
fn column_names(rows: &[FieldRow]) -> Option<&[String]> {
    let ((_, heading), below) = rows.split_first()?;
    let heading = without_padding(heading);
    let firsts: HashSet<&String> = below.iter().filter_map(|(_, fields)| fields.first()).collect();
    let names = if firsts.contains(heading.first()?) && !heading[1..].contains(&heading[0]) {
        heading
    } else {
        &heading[1..]
    };
    let is_distinct = HashSet::<&String>::from_iter(names).len() == names.len();
    let cells = || below.iter().flat_map(|(_, fields)| fields.iter().skip(1));
    let costs = cells().filter(|field| is_number(field) || is_no_edge(field)).count();
    let has_costs =
        3 * costs > 2 * cells().count() && mostly(below, |fields| fields.len() <= names.len() + 1);
    let is_square = firsts.len() == below.len()
        && names.iter().filter(|name| firsts.contains(name)).count() * 5
            > 4 * names.len().max(below.len());
    (names.len() > 1 && is_distinct && is_square && has_costs).then_some(names)
}

fn is_no_edge(field: &str) -> bool {
    matches!(field, "" | "-")
        || field.replace('−', "-").parse() == Ok(-1.0)
        || matches!(Decimal::parse(field), Ok((Decimal(0) | Decimal::INFINITY, false)))
}

pub fn read(
    rows: &[FieldRow],
    form: GraphForm,
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    if let Some(names) = column_names(rows) {
        return matrix(names, rows, builder);
    }
    let rows = if form == GraphForm::EdgeList { below_heading(rows) } else { rows };
    let has_costs = rows.iter().any(|(_, fields)| without_padding(fields).len() > 2);
    for (number, fields) in rows {
        builder.line = *number;
        match (form, without_padding(fields)) {
            (GraphForm::EdgeList, [from, to]) if !has_costs => builder.edge(from, to, None)?,
            (GraphForm::EdgeList, [from, to, cost]) => builder.edge(from, to, Some(cost))?,
            (GraphForm::Adjacency, [from, h, edges @ ..]) if edges.len().is_multiple_of(2) => {
                builder.h(from, h)?;
                edges
                    .chunks(2)
                    .try_for_each(|edge| builder.edge(from, &edge[0], Some(&edge[1])))?;
            }
            _ => return Err(builder.error(GraphError::UnknownForm)),
        }
    }
    Ok(())
}

fn matrix(
    names: &[String],
    rows: &[FieldRow],
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    builder.line = rows[0].0;
    names.iter().try_for_each(|name| builder.node(name).map(drop))?;
    for (number, fields) in &rows[1..] {
        builder.line = *number;
        let Some((from, costs)) = fields.split_first() else { continue };
        if !names.contains(from) {
            return Err(builder.error(GraphError::NoSuchNode(truncate_for_message(from))));
        } else if costs.len() < names.len() || without_padding(costs).len() > names.len() {
            return Err(
                builder.error(GraphError::Ragged { found: costs.len(), expected: names.len() })
            );
        }
        let mut edges = names.iter().zip(costs).filter(|(_, cost)| !is_no_edge(cost));
        edges.try_for_each(|(to, cost)| builder.edge(from, to, Some(cost)))?;
    }
    Ok(())
}
