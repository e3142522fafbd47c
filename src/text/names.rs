//! Nodes by name, alone and in rows.

use crate::graph::NodeId;
use crate::search::Problem;

/// A node as a sentence names it.
pub fn name(problem: &Problem, id: NodeId) -> String {
    problem.label(id)
}

/// Nodes in a row, without the middle ones if there are more than `most`.
pub fn name_list(
    problem: &Problem,
    nodes: impl ExactSizeIterator<Item = NodeId> + DoubleEndedIterator,
    most: usize,
) -> String {
    let mut names = nodes.map(|id| name(problem, id));
    if names.len() <= most {
        return names.collect::<Vec<_>>().join(" ");
    }
    let last = names.next_back();
    names.take(most - 2).chain(["...".to_owned()]).chain(last).collect::<Vec<_>>().join(" ")
}
