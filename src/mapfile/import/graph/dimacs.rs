//! Reads the `.gr` format of the DIMACS shortest-path challenge. Its nodes are numbered from 1, and
//! its edges are one-way:
//!
//! ```text
//! c A comment. The next line announces 3 nodes and 2 edges.
//! p sp 3 2
//! a 1 2 20
//! a 2 3 30
//! ```

use super::counts::Counts;
use crate::grid::truncate_for_message;
use crate::mapfile::ReadError;
use crate::mapfile::graph_builder::GraphBuilder;
use crate::mapfile::graph_error::GraphError;
use crate::mapfile::line::{Line, trimmed_lines};

/// Adds the graph to `builder`. Returns `None` if the text is not in this format.
pub fn read(text: &str, builder: &mut GraphBuilder) -> Option<Result<(), ReadError>> {
    let is_comment = |line: &Line| {
        line.text.starts_with('#') || line.text.split_whitespace().next() == Some("c")
    };
    let mut lines = trimmed_lines(text).filter(|line| !is_comment(line));

    let problem = lines.next()?;
    let words: Vec<&str> = problem.text.split_whitespace().take(5).collect();
    let ["p", "sp", nodes, edges] = words[..] else { return None };
    let counts = Counts::parse(nodes, edges, problem.number)?;
    Some(read_edges(lines, counts, builder))
}

fn read_edges<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    counts: Counts,
    builder: &mut GraphBuilder,
) -> Result<(), ReadError> {
    builder.knows_directions = true;
    counts.add_numbered_nodes(1, builder)?;

    for line in lines {
        builder.line = line.number;
        let words: Vec<&str> = line.text.split_whitespace().collect();
        let ["a", from, to, cost] = words[..] else {
            let reason = truncate_for_message(line.text);
            return Err(builder.error(GraphError::Syntax("DIMACS", reason)));
        };
        builder.check_has_node(from)?;
        builder.check_has_node(to)?;
        builder.add_edge(from, to, Some(cost))?;
    }
    counts.check(builder)
}
