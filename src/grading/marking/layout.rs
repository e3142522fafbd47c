//! How a typed answer is laid out: when in a round its lists are written, and what its unlabeled
//! numbers mean. The checks infer this from what fits the search best.

use std::collections::BTreeMap;

use crate::grading::answer::model::{DetailKind, ListRole, Mention, WrittenValue};
use crate::search::NodeValue;

#[derive(Default)]
pub struct Layout {
    /// The timing of each round's first open list, then that of its second, and so on.
    pub open_list_timings: Vec<Timing>,
    /// The columns of unlabeled numbers that hold an F, a G or an H.
    pub meanings: BTreeMap<ColumnKey, NodeValue>,
}

/// The point in its round that an open or closed list shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// The list has only the nodes that its round adds or updates.
    AdditionsOnly,
    AfterClosing,
    BeforePicking,
    AfterExpanding,
}

/// Unlabeled numbers that have the same key are taken to mean the same thing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ColumnKey {
    pub role: ListRole,
    /// How many lines away from its node the number is.
    pub line_offset: usize,
    /// How many unlabeled numbers the node has on that line.
    pub count: usize,
    /// Which of those it is.
    pub index: usize,
}

/// The unlabeled numbers beside a node, each with its column.
pub fn unlabeled_numbers(mention: &Mention, role: ListRole) -> Vec<(ColumnKey, WrittenValue)> {
    let mut numbers = Vec::new();
    for details in mention.details.chunk_by(|left, right| left.line == right.line) {
        let line_offset = details[0].line.abs_diff(mention.line);
        let mut values = Vec::new();
        for detail in details {
            if let DetailKind::Unlabeled(value) = detail.kind {
                values.push(value);
            }
        }
        let count = values.len();
        for (index, value) in values.into_iter().enumerate() {
            numbers.push((ColumnKey { role, line_offset, count, index }, value));
        }
    }
    numbers
}
