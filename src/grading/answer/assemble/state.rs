//! What has been read of an answer so far, on which the next line's meaning depends.

use std::collections::{HashMap, HashSet};

use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::model::{Answer, Detail, ListRole};
use crate::graph::NodeId;

pub struct Trace<'a> {
    pub context: AnswerContext<'a>,
    /// How many lines are worded in each way.
    pub wordings: HashMap<u64, usize>,
    pub state: TraceState,
    pub answer: Answer,
}

#[derive(Default)]
pub struct TraceState {
    pub picked: HashSet<NodeId>,
    /// The number that each pick's round was given.
    pub numbers: Vec<Option<u32>>,
    /// A round that has been numbered, or a line that has begun, and has no pick yet.
    pub waiting: Option<Waiting>,
    /// The role that a line such as `Path:` gives to those below it.
    pub section: Option<ListRole>,
    /// The line of the last pick.
    pub last: Option<PickLine>,
    /// How many lines had a number or a word to mark their picks.
    pub labeled_lines: usize,
    /// Whether the last cells read were a list's.
    pub is_in_list: bool,
    /// A line after the last pick whose numbers have no role. It is unclear if a pick follows.
    pub stray: Option<usize>,
}

pub struct Waiting {
    pub number: Option<u32>,
    /// The first of the lists that are in this round.
    pub first_list: usize,
    pub details: Vec<Detail>,
}

#[derive(Clone, Copy)]
pub struct PickLine {
    pub indent: u32,
    pub wording: u64,
    /// Whether a number or a word made it a pick.
    pub is_labeled: bool,
    pub is_from_closed: bool,
}
