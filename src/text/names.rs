//! Nodes by name, alone and in rows.
//!
//! A graph's nodes are often called F, G or H. So a sentence holds each name between two invisible
//! marks, which a screen or a page turns into a style, and plain text drops.

use crate::graph::NodeId;
use crate::search::{Problem, ProblemData, ProblemKind};

const OPENING: char = '\u{2063}';
const CLOSING: char = '\u{2064}';
/// A node as a sentence names it. A board is too long for that, and goes by its number.
pub fn name(problem: &Problem, id: NodeId) -> String {
    match problem.kind() {
        ProblemKind::Grid | ProblemKind::Graph => full_name(problem, id),
        ProblemKind::Puzzle => mark_as_name(&format!("#{}", id.0 + 1)),
    }
}

pub fn full_name(problem: &Problem, id: NodeId) -> String {
    named(problem.kind(), &problem.label(id))
}

pub fn named(domain: ProblemKind, label: &str) -> String {
    match domain {
        ProblemKind::Grid => label.to_owned(),
        ProblemKind::Graph | ProblemKind::Puzzle => mark_as_name(label),
    }
}

/// A node as a row of a list names it: a small board by its number and its tiles.
pub fn row_name(problem: &Problem, id: NodeId) -> String {
    let tiles = match problem.data() {
        ProblemData::Grid(_) | ProblemData::Graph(_) => None,
        ProblemData::Puzzle(puzzle) => puzzle.shape.compact(problem.board(id)),
    };
    strip_name_marks(&name(problem, id))
        + &tiles.map(|tiles| format!(" {tiles}")).unwrap_or_default()
}

/// Text for where no picture says which board a number is.
pub fn spelled_out(problem: &Problem, text: &str) -> String {
    let names_are_numbers = match problem.kind() {
        ProblemKind::Grid | ProblemKind::Graph => false,
        ProblemKind::Puzzle => true,
    };
    let spell = |(run, is_name): (&str, bool)| {
        let number = if is_name && names_are_numbers { run.strip_prefix('#') } else { None };
        let id = number.and_then(|number| number.parse::<u32>().ok()?.checked_sub(1));
        id.map_or(run.to_owned(), |id| problem.label(NodeId(id)))
    };
    runs(text, &mut false).into_iter().map(spell).collect()
}

pub fn mark_as_name(name: &str) -> String {
    format!("{OPENING}{name}{CLOSING}")
}

/// Text without its marks.
pub fn strip_name_marks(text: &str) -> String {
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
    match problem.kind() {
        ProblemKind::Grid => " ",
        ProblemKind::Graph | ProblemKind::Puzzle => ", ",
    }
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
