//! Accounts for the tables of numbers that source code has beside its graph.
//!
//! One of them may be H. A table named `h` or `heuristic` is, and otherwise a table is only if it is
//! the one candidate. If a table that is left over could change the result, the file is refused.
//! The others are named in a notice.

use std::collections::HashSet;
use std::ptr;

use super::example::lines_for_names;
use super::fields::is_number;
use super::heading::{H_WORDS, has_word};
use super::literal_tree::{Atom, Group, as_atom, as_group};
use super::scattered_numbers;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::{GraphNotice, NameSample};
use crate::mapfile::{Fault, ReadError};

/// A table with one of these names is not H, even if it is the only candidate.
const NOT_H_NAMES: [&str; 5] = ["cost", "costs", "weight", "weights", "g"];

/// What a table could be, judging by its shape.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// A dictionary with a number for each node.
    NodeValues,
    /// A list with as many numbers as there are nodes.
    NodeList,
    /// A dictionary with a pair of numbers for each node.
    Positions,
    /// Another graph that has costs.
    Graph,
    /// Anything else with enough numbers to be the costs.
    Numbers,
}

struct Table<'a> {
    group: &'a Group<'a>,
    shape: Shape,
}

impl Table<'_> {
    fn name(&self) -> &str {
        self.group.name.as_deref().unwrap_or("{...}")
    }

    fn could_be_h(&self) -> bool {
        matches!(self.shape, Shape::NodeValues | Shape::NodeList)
    }
}

/// Sets H for the graph in `builder`, which was read from `graph`. `weighted_graphs` are all the
/// groups that could have been read as a graph with costs.
pub fn read_h(
    root: &Group,
    graph: &Group,
    weighted_graphs: &[&Group],
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    let weighted_graphs =
        weighted_graphs.iter().map(|&group| ptr::from_ref(group).addr()).collect();
    let mut tables = Vec::new();
    collect_tables(root, graph, &weighted_graphs, builder, &mut tables);

    let named_h = find_named_h(&tables);
    let h_index = named_h.or_else(|| {
        tables.iter().position(|table| {
            table.shape == Shape::NodeValues
                && covers_most_nodes(table.group, builder)
                && !NOT_H_NAMES.contains(&table.name().to_lowercase().as_str())
        })
    });
    let h_table = h_index.map(|index| tables.remove(index));

    for table in &tables {
        let could_be_costs = !builder.has_costs() && table.shape == Shape::Numbers;
        let could_be_other_h =
            named_h.is_none() && (table.could_be_h() || table.shape == Shape::Graph);
        let is_unreadable_h = h_table.is_none() && has_word(table.name(), H_WORDS);
        if could_be_costs || could_be_other_h || is_unreadable_h {
            return Err(unused_error(table, builder));
        }
    }
    scattered_numbers::check(root, graph, h_table.is_some(), builder)?;
    if let Some(table) = h_table {
        set_h(&table, builder)?;
    }
    if let Some(names) = NameSample::of(tables.iter().map(Table::name)) {
        builder.add_notice(GraphNotice::Unused(names));
    }
    Ok(())
}

fn unused_error(table: &Table, builder: &GraphBuilder) -> ReadError {
    let error = GraphError::UnusedNumbers(NameSample::one(table.name()));
    let example = builder.named_edges().next().map(|edge| lines_for_names(edge.from, edge.to));
    ReadError {
        example: example.unwrap_or_default().into(),
        ..Fault::Graph(error).at(table.group.line)
    }
}

/// The index of the one table that is named `h`, or else of the one with a name such as `h_values`.
fn find_named_h(tables: &[Table]) -> Option<usize> {
    let only_one_where = |test: &dyn Fn(&str) -> bool| {
        let mut indexes = (0..tables.len())
            .filter(|&index| tables[index].could_be_h() && test(tables[index].name()));
        indexes.next().filter(|_| indexes.next().is_none())
    };
    only_one_where(&|name| H_WORDS.contains(&name.to_lowercase().as_str()))
        .or_else(|| only_one_where(&|name| has_word(name, H_WORDS)))
}

fn set_h(table: &Table, builder: &mut GraphBuilder) -> Result<(), ReadError> {
    for (index, member) in table.group.members.iter().enumerate() {
        let Some(h) = as_atom(&member.value) else { continue };
        builder.line = h.line;
        match as_atom(&member.key) {
            Some(name) => builder.set_h(name.text, h.text)?,
            // A list can be matched with the nodes only if they are numbered as it is.
            None if builder.has_node(&index.to_string()) => {
                builder.set_h(&index.to_string(), h.text)?
            }
            None => return Err(unused_error(table, builder)),
        }
    }
    builder.add_notice(GraphNotice::HFrom(NameSample::one(table.name())));
    Ok(())
}

/// Finds the outermost tables in `parent` that lie outside `graph`.
fn collect_tables<'a>(
    parent: &'a Group,
    graph: &Group,
    weighted_graphs: &HashSet<usize>,
    builder: &GraphBuilder,
    tables: &mut Vec<Table<'a>>,
) {
    for group in parent.children().filter(|&group| !ptr::eq(group, graph)) {
        if weighted_graphs.contains(&ptr::from_ref(group).addr()) {
            tables.push(Table { group, shape: Shape::Graph });
        } else if let Some(shape) = node_table_shape(group, builder) {
            tables.push(Table { group, shape });
        } else {
            let count_before = tables.len();
            collect_tables(group, graph, weighted_graphs, builder, tables);
            if tables.len() == count_before && could_hold_costs(group, graph, builder) {
                tables.push(Table { group, shape: Shape::Numbers });
            }
        }
    }
}

/// The shape of a group that has an entry for each node, or for some of them.
fn node_table_shape(group: &Group, builder: &GraphBuilder) -> Option<Shape> {
    let is_named_h = group.name.as_deref().is_some_and(|name| has_word(name, H_WORDS));
    let known_count = count_known_keys(group, builder);
    let has_node_keys = group.members.iter().all(|member| as_atom(&member.key).is_some())
        && (covers_most_nodes(group, builder)
            || (is_named_h && known_count > 0)
            || (known_count > 1 && known_count == group.members.len()));

    let Some(numbers) = numbers_in(group) else {
        let is_pair =
            |value| as_group(value).and_then(numbers_in).is_some_and(|pair| pair.len() == 2);
        let has_pairs = group.members.iter().all(|member| is_pair(&member.value));
        return (has_node_keys && has_pairs).then_some(Shape::Positions);
    };

    // A program's working tables, such as `g`, begin with one value for every node but the start.
    let is_mostly_infinite = numbers.iter().filter(|number| number.text != "inf").count() < 2;
    let are_all_equal = numbers.windows(2).all(|pair| pair[0].text == pair[1].text);
    if !is_named_h && (are_all_equal || (is_mostly_infinite && numbers.len() > 2)) {
        return None;
    }
    let is_list = group.name.is_some() && group.members.iter().all(|member| member.key.is_empty());
    let lists_the_nodes = numbers.iter().all(|number| builder.has_node(number.text));
    let could_match_list = is_named_h || (builder.has_node("0") && !lists_the_nodes);
    if has_node_keys {
        Some(Shape::NodeValues)
    } else if is_list && numbers.len() == builder.node_count() && could_match_list {
        Some(Shape::NodeList)
    } else {
        None
    }
}

/// The values of a group, if they are all numbers.
fn numbers_in<'a>(group: &'a Group) -> Option<Vec<Atom<'a>>> {
    let numbers = group.members.iter().map(|member| as_atom(&member.value));
    numbers.map(|atom| atom.filter(|atom| is_number(atom.text))).collect()
}

fn count_known_keys(group: &Group, builder: &GraphBuilder) -> usize {
    let keys = group.members.iter().filter_map(|member| as_atom(&member.key));
    keys.filter(|key| builder.has_node(key.text)).count()
}

/// Whether a dictionary has keys for most of the nodes, and for little else.
fn covers_most_nodes(group: &Group, builder: &GraphBuilder) -> bool {
    2 * count_known_keys(group, builder) > builder.node_count().max(group.members.len())
}

/// Whether a variable has about one number for each edge, or more.
fn could_hold_costs(group: &Group, graph: &Group, builder: &GraphBuilder) -> bool {
    if group.name.is_none() {
        return false;
    }
    let mut groups = group.descendants();
    groups.push(group);
    if groups.iter().any(|&inner| ptr::eq(inner, graph)) {
        return false;
    }

    let values = groups.iter().flat_map(|inner| &inner.members);
    let numbers: Vec<&str> = values
        .filter_map(|member| as_atom(&member.value))
        .map(|atom| atom.text)
        .filter(|text| is_number(text))
        .collect();
    let is_list_of_nodes = group.members.iter().all(|member| member.key.is_empty())
        && groups.len() == 1
        && numbers.iter().all(|number| builder.has_node(number));
    let are_all_equal = numbers.windows(2).all(|pair| pair[0] == pair[1]);
    // An undirected graph lists each edge twice, and its table of costs may list it once.
    !is_list_of_nodes && !are_all_equal && 2 * numbers.len() >= builder.edge_count()
}
