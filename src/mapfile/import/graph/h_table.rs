//! A file with a name and a number on each line, as `--h-table` gives it.

use super::fields;
use crate::graph::{Decimal, DecimalError, Graph};
use crate::grid::truncate_for_message;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::{GraphError, GraphNotice};
use crate::mapfile::native::graph_statement::Statement;
use crate::mapfile::{Fault, ReadError};

/// Gives the graph's nodes their H. A name that it lacks becomes a node.
pub fn apply(text: &str, graph: &Graph) -> Result<(Graph, Vec<GraphNotice>), ReadError> {
    let mut builder = GraphBuilder::default();
    for (index, ((number, line), (_, row))) in
        fields::filled(text).zip(fields::split(text)).enumerate()
    {
        let row: Vec<&str> =
            row.iter().map(String::as_str).filter(|field| !field.is_empty()).collect();
        builder.line = number;
        let (name, h) = match (
            Statement::parse(line),
            line.rsplit_once([' ', '\t', ',', ';', ':', '=', '，', '：']),
        ) {
            (Some(Statement::H(name, h)), _) => (name, h),
            _ if row.len() == 2 && fields::is_number(row[1]) && !row[0].ends_with([':', '=']) => {
                (row[0], row[1])
            }
            _ if row.len() == 2 && fields::is_number(row[0]) => (row[1], row[0]),
            (_, Some((name, h))) => {
                (name.trim_end_matches([' ', '\t', ',', ';', ':', '=', '，', '：']), h)
            }
            _ => (line, ""),
        };
        let (name, h) = (fields::unquoted(name), fields::unquoted(h));
        // In `A,1,5`, the comma could be a decimal point or a third column.
        let has_more = graph.find_exactly(name).is_none()
            && name.rsplit_once([' ', '\t', ',', ';']).is_some_and(|(name, more)| {
                fields::is_number(more) && graph.find_exactly(name.trim()).is_some()
            });
        match Decimal::parse(h) {
            Err(DecimalError::NotANumber) if index == 0 && graph.find_exactly(name).is_none() => {}
            Err(DecimalError::NotANumber) => {
                return Err(builder.error(GraphError::TableLine(truncate_for_message(line))));
            }
            _ if has_more => {
                return Err(builder.error(GraphError::TableLine(truncate_for_message(line))));
            }
            _ => builder.h(name, h)?,
        }
    }
    let ((table, remarks), mut nodes) = (builder.finish()?, graph.nodes().to_vec());
    // Looking a name up apart from case takes a pass over all of them.
    let find = |name: &str| {
        if graph.nodes().len() > 1000 {
            graph.find_exactly(name)
        } else {
            graph
                .find_exactly(name)
                .or(graph.find(name).filter(|&id| table.find_exactly(graph.name(id)).is_none()))
        }
    };
    for node in table.nodes() {
        match find(&node.name) {
            Some(id) => nodes[id.index()].h = node.h,
            None if nodes.len() == Graph::MAX_NODES => {
                return Err(Fault::Graph(GraphError::TooManyNodes).into());
            }
            None => nodes.push(node.clone()),
        }
    }
    let mut with_h = Graph::new(nodes, graph.edges().to_vec());
    (with_h.start, with_h.goals, with_h.frame) = (graph.start, graph.goals.clone(), graph.frame);
    Ok((with_h, remarks))
}
