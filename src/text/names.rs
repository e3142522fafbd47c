//! Turns node ids into the names that sentences and lists show.
//!
//! A graph's nodes are often called F, G or H, just like the three numbers of A*. To tell them
//! apart, a sentence holds each such name between two invisible Unicode characters, the *name
//! marks*. A screen or a page shows marked text in its own style, and plain text drops the marks.

use crate::graph::NodeId;
use crate::search::{Problem, ProblemData, ProblemKind};

const OPENING_MARK: char = '\u{2063}';
const CLOSING_MARK: char = '\u{2064}';
const MARKS: [char; 2] = [OPENING_MARK, CLOSING_MARK];

/// A node's name in a sentence. A puzzle's board is too long for that, so it is numbered: `#1`.
pub fn node_name(problem: &Problem, id: NodeId) -> String {
    match problem.kind() {
        ProblemKind::Grid | ProblemKind::Graph => full_name(problem, id),
        ProblemKind::Puzzle => mark_as_name(&format!("#{}", id.0 + 1)),
    }
}

/// A node's name in a sentence, with a puzzle's board written out in full.
pub fn full_name(problem: &Problem, id: NodeId) -> String {
    mark_label(problem.kind(), &problem.label(id))
}

/// Puts name marks around a node's label, unless it is a grid cell such as `(2,3)`.
pub fn mark_label(kind: ProblemKind, label: &str) -> String {
    match kind {
        ProblemKind::Grid => label.to_owned(),
        ProblemKind::Graph | ProblemKind::Puzzle => mark_as_name(label),
    }
}

/// A node's name in a row of a list, without marks. A small board also shows its tiles.
pub fn row_name(problem: &Problem, id: NodeId) -> String {
    let short_name = strip_name_marks(&node_name(problem, id));
    let tiles = match problem.data() {
        ProblemData::Grid(_) | ProblemData::Graph(_) => None,
        ProblemData::Puzzle(puzzle) => puzzle.shape.format_compact(problem.board(id)),
    };
    match tiles {
        Some(tiles) => format!("{short_name} {tiles}"),
        None => short_name,
    }
}

/// Removes the name marks, and replaces each board number such as `#3` with the board's tiles.
///
/// This is for output that has no picture to show which board a number stands for.
pub fn expand_board_numbers(problem: &Problem, text: &str) -> String {
    let names_are_numbers = match problem.kind() {
        ProblemKind::Grid | ProblemKind::Graph => false,
        ProblemKind::Puzzle => true,
    };

    let mut expanded = String::new();
    let mut in_name = false;
    for (piece, is_name) in split_at_name_marks(text, &mut in_name) {
        let board = if is_name && names_are_numbers { parse_board_number(piece) } else { None };
        match board {
            Some(id) => expanded.push_str(&problem.label(id)),
            None => expanded.push_str(piece),
        }
    }
    expanded
}

/// The node that a name such as `#3` stands for. Board numbers count from 1, and ids from 0.
pub fn parse_board_number(name: &str) -> Option<NodeId> {
    let number: u32 = name.strip_prefix('#')?.parse().ok()?;
    number.checked_sub(1).map(NodeId)
}

/// Puts name marks around any text.
pub fn mark_as_name(name: &str) -> String {
    format!("{OPENING_MARK}{name}{CLOSING_MARK}")
}

pub fn strip_name_marks(text: &str) -> String {
    text.replace(MARKS, "")
}

/// Splits a line at its name marks. Returns each piece without marks, and whether it is a name.
///
/// Wrapping can break a name across lines. So `in_name` says whether the line starts inside a
/// name, and is updated for the next line.
pub fn split_at_name_marks<'a>(line: &'a str, in_name: &mut bool) -> Vec<(&'a str, bool)> {
    let mut pieces = Vec::new();
    for piece in line.split_inclusive(MARKS) {
        pieces.push((piece.trim_end_matches(MARKS), *in_name));
        if piece.ends_with(OPENING_MARK) {
            *in_name = true;
        } else if piece.ends_with(CLOSING_MARK) {
            *in_name = false;
        }
    }
    pieces
}

/// The separator in a list of nodes. Only on a grid is a space enough: other names may have spaces.
pub fn name_separator(problem: &Problem) -> &'static str {
    match problem.kind() {
        ProblemKind::Grid => " ",
        ProblemKind::Graph | ProblemKind::Puzzle => ", ",
    }
}

/// Lists nodes by name. If there are more than `max_items`, `...` replaces the middle ones.
pub fn name_list(
    problem: &Problem,
    nodes: impl ExactSizeIterator<Item = NodeId> + DoubleEndedIterator,
    max_items: usize,
) -> String {
    let mut names = nodes.map(|id| node_name(problem, id));
    if names.len() <= max_items {
        return names.collect::<Vec<_>>().join(name_separator(problem));
    }

    // The ellipsis and the last name count as two of the items.
    let last = names.next_back();
    let mut items: Vec<String> = names.take(max_items - 2).collect();
    items.push("...".to_owned());
    if let Some(last) = last {
        items.push(last);
    }
    items.join(name_separator(problem))
}
