//! Nodes by name, alone and in rows.
//!
//! A graph's nodes are often called F, G or H. So a sentence holds each name between two invisible
//! marks, which a screen or a page turns into a style, and plain text drops.

use crate::graph::NodeId;
use crate::search::{Domain, Problem};

const OPENING: char = '\u{2063}';
const CLOSING: char = '\u{2064}';
/// A node as a sentence names it.
pub fn name(problem: &Problem, id: NodeId) -> String {
    problem.graph().map_or_else(|| problem.label(id), |graph| marked(graph.name(id)))
}

pub fn marked(name: &str) -> String {
    format!("{OPENING}{name}{CLOSING}")
}

/// Text without its marks.
pub fn plain(text: &str) -> String {
    text.replace([OPENING, CLOSING], "")
}

/// The runs of a line, each with whether it is a name. `in_name` carries over to the next line.
pub fn runs<'a>(line: &'a str, in_name: &mut bool) -> Vec<(&'a str, bool)> {
    let run = |piece: &'a str| {
        let is_name = *in_name;
        *in_name = piece.ends_with(OPENING) || (is_name && !piece.ends_with(CLOSING));
        (piece.trim_end_matches([OPENING, CLOSING]), is_name)
    };
    line.split_inclusive([OPENING, CLOSING]).map(run).collect()
}

/// What goes between two nodes in a row. A name may have spaces in it.
pub fn separator(problem: &Problem) -> &'static str {
    if problem.grid().is_some() { " " } else { ", " }
}

/// Nodes in a row, without the middle ones if there are more than `most`.
pub fn name_list(
    problem: &Problem,
    nodes: impl ExactSizeIterator<Item = NodeId> + DoubleEndedIterator,
    most: usize,
) -> String {
    let mut names = nodes.map(|id| name(problem, id));
    if names.len() <= most {
        return names.collect::<Vec<_>>().join(separator(problem));
    }
    let last = names.next_back();
    names
        .take(most - 2)
        .chain(["...".to_owned()])
        .chain(last)
        .collect::<Vec<_>>()
        .join(separator(problem))
}

/// One of our sentences in the words of its world: what is a cell on a grid is a node elsewhere.
pub fn worded(domain: Domain, sentence: impl AsRef<str>) -> String {
    let reword = |(run, is_name): (&str, bool)| match run {
        _ if is_name => marked(run),
        _ if domain == Domain::Grid => run.to_owned(),
        _ => run.replace("cell", "node").replace("方格", "节点"),
    };
    runs(sentence.as_ref(), &mut false).into_iter().map(reword).collect()
}
