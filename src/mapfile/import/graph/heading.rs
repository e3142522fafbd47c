//! Uses the heading of a table to find the columns that matter, among any others.

use std::collections::HashSet;

use super::fields::{FieldRow, is_number};
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::{GraphNotice, NameSample};
use crate::mapfile::{Fault, ReadError};

/// The words by which a heading may name each column, in lower case.
pub const SOURCE_WORDS: &[&str] = &["from", "source", "src", "origin", "node1", "起点"];
const TARGET_WORDS: &[&str] = &["to", "target", "dst", "dest", "destination", "node2", "终点"];
const COST_WORDS: &[&str] =
    &["cost", "weight", "distance", "length", "km", "miles", "代价", "权重", "距离"];
const DIRECTION_WORDS: &[&str] = &["directed", "direction", "oneway", "way", "方向", "单向"];
pub const H_WORDS: &[&str] = &["h", "heuristic", "heuristics", "启发值", "估计值"];

/// Whether a name such as `from_city` or `Distance (km)` has one of these words.
pub fn has_word(name: &str, words: &[&str]) -> bool {
    let name = name.to_lowercase();
    name.split(|character: char| !character.is_alphanumeric()).any(|word| words.contains(&word))
}

/// A table whose first row has only words.
pub struct HeadedTable<'a> {
    pub heading: &'a [String],
    pub body: &'a [FieldRow],
}

impl<'a> HeadedTable<'a> {
    pub fn new(rows: &'a [FieldRow]) -> Option<Self> {
        let (first, body) = rows.split_first()?;
        let is_heading = !body.is_empty() && !first.fields.iter().any(|field| is_number(field));
        is_heading.then(|| Self { heading: first.unpadded(), body })
    }

    /// The values in a column, without the empty ones.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let fields = self.body.iter().filter_map(move |row| row.fields.get(column));
        fields.map(String::as_str).filter(|field| !field.is_empty())
    }

    /// Whether most of a column's values are numbers.
    pub fn is_numeric(&self, column: usize) -> bool {
        2 * self.values(column).filter(|value| is_number(value)).count()
            > self.values(column).count()
    }

    /// The column among `columns` that one of the words names. An earlier word is preferred, and a
    /// heading that is only that word.
    pub fn find(&self, words: &[&str], columns: &[usize]) -> Option<usize> {
        let find_where = |test: &dyn Fn(&str) -> bool| {
            columns.iter().copied().find(|&column| test(&self.heading[column]))
        };
        let exact = words.iter().find_map(|word| find_where(&|name| name.to_lowercase() == *word));
        exact.or_else(|| find_where(&|name| has_word(name, words)))
    }

    /// Says which of these columns could have mattered, since they were not used.
    pub fn report_unused(&self, columns: &[usize], builder: &mut GraphBuilder) {
        let could_matter = |&&column: &&usize| {
            let name = &self.heading[column];
            let has_directions = has_word(name, DIRECTION_WORDS)
                || self.values(column).any(|value| value.eq_ignore_ascii_case("directed"));
            // A column with no name has the numbers of the rows.
            !name.is_empty() && (self.is_numeric(column) || has_directions)
        };
        let unused = columns.iter().filter(could_matter);
        if let Some(names) = NameSample::of(unused.map(|&column| self.heading[column].as_str())) {
            builder.add_notice(GraphNotice::Unused(names));
        }
    }
}

/// If the first row is the heading of an edge list, removes it, and keeps only the columns of the
/// source, the target and the cost, in that order. Returns whether it did.
pub fn select_edge_columns(
    rows: &mut Vec<FieldRow>,
    builder: &mut GraphBuilder,
) -> Result<bool, ReadError> {
    /// A matrix has far more columns, and looking at each of them would take long.
    const MAX_COLUMNS: usize = 50;

    let Some(table) = HeadedTable::new(rows) else { return Ok(false) };
    let width = table.heading.len();
    if !(3..=MAX_COLUMNS).contains(&width) {
        return Ok(false);
    }
    let Some([source, target]) = find_node_columns(&table) else { return Ok(false) };

    let mut others: Vec<usize> =
        (0..width).filter(|&column| column != source && column != target).collect();
    let numeric: Vec<usize> =
        others.iter().copied().filter(|&column| table.is_numeric(column)).collect();
    let cost = match (table.find(COST_WORDS, &others), &numeric[..]) {
        (Some(named), _) => Some(named),
        (None, []) => None,
        (None, &[only]) if !has_word(&table.heading[only], &["id", "h", "heuristic"]) => Some(only),
        (None, _) => {
            let names =
                NameSample::of(numeric.iter().map(|&column| table.heading[column].as_str()));
            let error = names.map_or(GraphError::UnknownForm, GraphError::UnusedNumbers);
            return Err(Fault::Graph(error).at(rows[0].line));
        }
    };

    others.retain(|&column| Some(column) != cost);
    match cost {
        Some(cost) if !others.is_empty() => {
            builder.add_notice(GraphNotice::CostFrom(NameSample::one(&table.heading[cost])));
        }
        Some(_) => {}
        None => builder.add_notice(GraphNotice::NoCost(table.body[0].line)),
    }
    // Gephi has a column that says `Directed` or `Undirected` for each edge.
    let says_directed = |&column: &usize| {
        table.values(column).filter(|value| value.eq_ignore_ascii_case("directed")).count()
            == table.body.len()
    };
    builder.knows_directions = others.iter().any(says_directed);
    others.retain(|column| !says_directed(column));
    table.report_unused(&others, builder);

    rows.remove(0);
    for row in rows {
        // A row with more fields than the heading has a typo, which must stay visible.
        if row.unpadded().len() <= width {
            let selected = [Some(source), Some(target), cost].into_iter().flatten();
            row.fields = selected.filter_map(|column| row.fields.get(column).cloned()).collect();
        }
    }
    Ok(true)
}

/// The columns of the source and the target. If the heading does not name them, they must be the
/// first two, and the others must show that this is a table of edges.
fn find_node_columns(table: &HeadedTable) -> Option<[usize; 2]> {
    let columns: Vec<usize> = (0..table.heading.len()).collect();
    let source = table.find(SOURCE_WORDS, &columns);
    let target = table.find(TARGET_WORDS, &columns);
    if let (Some(source), Some(target)) = (source, target)
        && source != target
    {
        return Some([source, target]);
    }

    let sources: HashSet<&str> = table.values(0).collect();
    let shares_names = table.values(1).any(|name| sources.contains(name));
    let has_named_cost = table.find(COST_WORDS, &columns[2..]).is_some();
    // With numbers for names, `id,a,b,cost` could not be told from `a,b,lanes,cost`.
    let numeric_count = columns[2..].iter().filter(|&&column| table.is_numeric(column)).count();
    let is_clear = numeric_count == 1 || (has_named_cost && !table.is_numeric(0));
    let is_edge = table
        .values(0)
        .chain(table.values(1))
        .any(|name| table.heading[..2].iter().any(|word| word == name));
    (columns.len() > 3 && !is_edge && shares_names && is_clear).then_some([0, 1])
}
