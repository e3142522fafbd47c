//! Finds the signs that a reading has made nodes out of something else, such as a table of positions.
//!
//! A plain list has no keywords, so almost any rows of three fields can be read as edges. A wrong
//! reading gives a wrong path with no error, which is worse than refusing the file.

use std::collections::HashSet;

use super::fields::is_number;
use crate::grid::truncate_for_message;
use crate::mapfile::graph_builder::{GraphBuilder, NamedEdge};
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::{Fault, ReadError};

/// A name that is probably not a node's, and its line.
type OddName<'a> = (&'a str, usize);

/// The edges of a reading, with the names that begin an edge and those that end one.
struct Reading<'a> {
    edges: Vec<NamedEdge<'a>>,
    sources: HashSet<&'a str>,
    targets: HashSet<&'a str>,
}

/// Refuses the edges in `builder` if some of their nodes do not look like the others.
///
/// `is_edge_list` means that each edge came from a row of its own.
pub fn check(builder: &GraphBuilder, is_edge_list: bool) -> Result<(), ReadError> {
    let edges: Vec<NamedEdge> = builder.named_edges().collect();
    let sources = edges.iter().map(|edge| edge.from).collect();
    let targets = edges.iter().map(|edge| edge.to).collect();
    let reading = Reading { edges, sources, targets };

    let odd_name = reading
        .fraction_among_other_names()
        .or_else(|| reading.number_beside_most_names())
        .or_else(|| reading.name_for_h())
        .or_else(|| reading.cost_inside_names())
        .or_else(|| if is_edge_list { reading.table_of_nodes() } else { None });
    match odd_name {
        Some((name, line)) => {
            Err(Fault::Graph(GraphError::OddNode(truncate_for_message(name))).at(line))
        }
        None => Ok(()),
    }
}

impl<'a> Reading<'a> {
    fn names(&self) -> impl Iterator<Item = &'a str> {
        self.sources.union(&self.targets).copied()
    }

    /// `A 1.5 2.5` is a node and its position, and `2.5 0 3` is a row of a matrix.
    fn fraction_among_other_names(&self) -> Option<OddName<'a>> {
        let is_fraction = |name: &&str| name.contains('.') && is_number(name);
        let has_zero = self.sources.contains("0") || self.targets.contains("0");
        if self.sources.iter().any(is_fraction) && !has_zero {
            // The nodes may really have names such as `1.2`.
            return None;
        }
        self.edges
            .iter()
            .find_map(|edge| Some(([edge.from, edge.to].into_iter().find(is_fraction)?, edge.line)))
    }

    /// `A 4 1` or `'A': ['B', 5]` for most named nodes, where the numbers begin no edge themselves.
    fn number_beside_most_names(&self) -> Option<OddName<'a>> {
        let ends_in_number = |edge: &&NamedEdge| {
            !is_number(edge.from) && is_number(edge.to) && !self.sources.contains(edge.to)
        };
        let first = self.edges.iter().find(ends_in_number)?;
        let with_number: HashSet<&str> =
            self.edges.iter().filter(ends_in_number).map(|edge| edge.from).collect();

        let named_source_count = self.sources.iter().filter(|name| !is_number(name)).count();
        // In `S 1`, `G 1`, only the start and the goal have letters, and the numbers are nodes.
        let has_named_nodes =
            named_source_count > 2 || self.targets.iter().any(|name| !is_number(name));
        let is_most = with_number.len() > 1 && 2 * with_number.len() > named_source_count;
        (has_named_nodes && is_most).then_some((first.to, first.line))
    }

    /// `h A 3` or `'A': {'h': 3}` for most nodes, in a graph whose other nodes are not `f` and `g`.
    fn name_for_h(&self) -> Option<OddName<'a>> {
        let has = |name| self.sources.contains(name) || self.targets.contains(name);
        let name = ["heuristic", "heuristics", "h"].into_iter().find(|&name| has(name))?;
        let edges: Vec<&NamedEdge> =
            self.edges.iter().filter(|edge| edge.from == name || edge.to == name).collect();

        let is_on_one_side = self.sources.contains(name) != self.targets.contains(name);
        let is_most = 3 * edges.len() >= 2 * (self.names().count() - 1) && edges.len() > 1;
        (is_on_one_side && is_most && !(has("f") && has("g"))).then(|| (name, edges[0].line))
    }

    /// `A B,2 C,9` lists A's neighbors. Split at the commas, every target would begin with a cost.
    fn cost_inside_names(&self) -> Option<OddName<'a>> {
        let begins_with_cost = |name: &&str| {
            name.split_once(' ').is_some_and(|(first_word, _)| is_number(first_word))
                && !self.sources.contains(name)
        };
        let first = self.edges.first()?;
        let has_spaces = self.sources.iter().all(|name| name.contains(' '));
        (has_spaces && self.targets.iter().all(begins_with_cost)).then_some((first.to, first.line))
    }

    /// Rows of `number,x,y`, one for each node, above or below the real edges.
    fn table_of_nodes(&self) -> Option<OddName<'a>> {
        let reversed: Vec<NamedEdge> = self.edges.iter().rev().copied().collect();
        let are_numbers_consecutive = are_consecutive(self.names());
        leading_table(&self.edges, are_numbers_consecutive)
            .or_else(|| leading_table(&reversed, are_numbers_consecutive))
    }
}

/// Looks for first rows that name each node once, followed by edges between only those nodes.
fn leading_table<'a>(rows: &[NamedEdge<'a>], are_numbers_consecutive: bool) -> Option<OddName<'a>> {
    let mut nodes = HashSet::new();
    let table_length = rows.iter().take_while(|row| nodes.insert(row.from)).count();
    let (table, edges) = rows.split_at(table_length);
    let is_complete = edges.iter().all(|edge| nodes.contains(edge.from) && nodes.contains(edge.to));
    if table.len() < 3 || edges.len() + 1 < table.len() || !is_complete {
        return None;
    }

    let is_odd =
        |row: &&NamedEdge| is_number(row.to) && (row.to == row.from || !nodes.contains(row.to));
    let first_odd = table.iter().filter(is_odd).min_by_key(|row| row.line)?;
    // A comment or a blank line between the two parts is evidence too.
    let is_set_apart = table[table.len() - 1].line.abs_diff(edges[0].line) > 1;
    let is_mostly_odd = 2 * table.iter().filter(is_odd).count() > table.len();
    (is_set_apart || (is_mostly_odd && !are_numbers_consecutive))
        .then_some((first_odd.to, first_odd.line))
}

/// Whether distinct names are whole numbers with no gaps, as numbered nodes are.
pub fn are_consecutive<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Option<Vec<usize>> = names.map(|name| name.parse().ok()).collect();
    let Some(mut numbers) = numbers else { return false };
    numbers.sort_unstable();
    numbers.windows(2).all(|pair| pair[1] - pair[0] == 1)
}
