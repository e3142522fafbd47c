//! Refuses source code that gives its costs or its H one statement at a time, beside a dictionary
//! of edges. Reading only the dictionary would lose them.
//!
//! ```text
//! cost['S', 'A'] = 5
//! network.add_edge('S', 'A', weight=5)
//! h['S'] = 6
//! ```

use std::ptr;

use super::example::lines_for_names;
use super::fields::is_number;
use super::literal_tree::{Group, Item, as_atom};
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::graph_notice::NameSample;
use crate::mapfile::{Fault, ReadError};

/// A statement that gives a number to one node, or to two.
struct Statement<'a> {
    /// The variable or the function.
    name: &'a str,
    nodes: Vec<&'a str>,
    number: &'a str,
    line: usize,
}

/// `has_h` says that the code has a table of H.
pub fn check(
    root: &Group,
    graph: &Group,
    has_h: bool,
    builder: &GraphBuilder,
) -> Result<(), ReadError> {
    let mut statements = Vec::new();
    collect_statements(root, graph, builder, &mut statements);
    statements.retain(|statement| match statement.nodes.len() {
        1 => !has_h,
        2 => !builder.has_costs(),
        _ => false,
    });

    // A single statement, such as `g['S'] = 0`, is part of the program and not of its data.
    let are_data = |pair: &&[Statement]| {
        pair[0].name == pair[1].name
            && pair[0].nodes != pair[1].nodes
            && pair[0].number != pair[1].number
    };
    let Some([first, second]) = statements.windows(2).find(are_data) else { return Ok(()) };
    let error = Fault::Graph(GraphError::UnusedNumbers(NameSample::one(first.name))).at(first.line);
    let example = lines_for_names(first.nodes[0], first.nodes.get(1).unwrap_or(&second.nodes[0]));
    Err(ReadError { example: example.into(), ..error })
}

fn collect_statements<'a>(
    group: &'a Group,
    graph: &Group,
    builder: &GraphBuilder,
    statements: &mut Vec<Statement<'a>>,
) {
    for member in &group.members {
        let items: Vec<&Item> = member.key.iter().chain(&member.value).collect();
        for start in 0..items.len() {
            statements.extend(parse_statement(&items[start..], builder));
        }
    }
    for child in group.children().filter(|&child| !ptr::eq(child, graph)) {
        collect_statements(child, graph, builder, statements);
    }
}

/// Reads a name, then nodes in brackets, and then a number inside or after the brackets.
fn parse_statement<'a>(items: &[&'a Item], builder: &GraphBuilder) -> Option<Statement<'a>> {
    /// This is enough for `cost['S']['A'] = 5`.
    const MAX_ITEMS: usize = 3;

    let [Item::Atom(name, line), rest @ ..] = items else { return None };
    let mut words = Vec::new();
    for item in rest.iter().take(MAX_ITEMS) {
        match item {
            Item::Group(group) if group.name.is_none() && group.members.len() <= MAX_ITEMS => {
                for member in &group.members {
                    words.push(as_atom(&member.value)?.text);
                }
            }
            Item::Atom(number, _) if !words.is_empty() && is_number(number) => {
                words.push(number);
                break;
            }
            _ => break,
        }
    }

    let (&number, nodes) = words.split_last()?;
    // With numbered nodes, `range(0, 3)` would look like a node and its number.
    let is_call_with_numbers = nodes.len() == 1
        && is_number(nodes[0])
        && !matches!(rest.get(1), Some(Item::Atom(text, _)) if is_number(text));
    let is_statement = is_number(number)
        && !is_call_with_numbers
        && nodes.iter().all(|node| builder.has_node(node));
    is_statement.then(|| Statement { name, nodes: nodes.to_vec(), number, line: *line })
}
