//! What the assembler remembers of earlier lines, since the meaning of a line depends on them.

use std::collections::{HashMap, HashSet};

use crate::grading::answer::context::AnswerContext;
use crate::grading::answer::lines::clause::AnswerLine;
use crate::grading::answer::model::{Answer, Detail, ListRole};
use crate::graph::NodeId;

/// Builds an `Answer` line by line. The other files of this folder add its methods.
pub struct Assembler<'a> {
    pub context: AnswerContext<'a>,
    /// For each `wording_hash`, the number of lines that have it.
    wording_counts: HashMap<u64, usize>,
    pub state: TraceState,
    pub answer: Answer,
}

/// The part of the assembler that changes from line to line, apart from the answer itself.
#[derive(Default)]
pub struct TraceState {
    pub picked: HashSet<NodeId>,
    /// The picks that were written as routes from the start.
    pub picked_routes: HashSet<Vec<NodeId>>,
    /// The indexes of the picks that have neither a label nor a number, below one that has.
    pub unmarked_picks: Vec<usize>,
    /// For each pick, the round number that the student wrote.
    pub round_numbers: Vec<Option<u32>>,
    pub pending_round: Option<PendingRound>,
    /// The role that a heading such as `Path:` gives to the lines below it.
    pub section: Option<ListRole>,
    pub last_pick_line: Option<PickLine>,
    /// How many times picks have been marked by a round number or a label.
    pub labeled_pick_lines: usize,
    /// Whether the last nodes belonged to a list, which the next nodes may continue.
    pub is_in_list: bool,
    /// The first line after the last pick that has numbers with no role. It is reported as unclear
    /// if another pick follows.
    pub stray_line: Option<usize>,
}

/// A round that has begun, with a round number or a new line, but has no pick yet.
pub struct PendingRound {
    /// The number that the student wrote.
    pub number: Option<u32>,
    /// The index in `Answer::lists` of the first list that belongs to this round.
    pub first_list_index: usize,
    /// The details that come before the pick.
    pub details: Vec<Detail>,
}

/// How a line with a pick was written. Later lines are compared with it.
#[derive(Clone, Copy)]
pub struct PickLine {
    pub indent: u32,
    pub wording_hash: u64,
    /// Whether a round number or a label marked the pick.
    pub is_labeled: bool,
    /// Whether the pick was inferred from a closed list.
    pub is_from_closed: bool,
}

impl<'a> Assembler<'a> {
    pub fn new(context: AnswerContext<'a>) -> Self {
        let wording_counts = HashMap::new();
        Self { context, wording_counts, state: TraceState::default(), answer: Answer::default() }
    }

    /// Every line must be counted before it is added.
    pub fn count_wording(&mut self, line: &AnswerLine) {
        *self.wording_counts.entry(line.wording_hash).or_insert(0) += 1;
    }

    /// Whether no other line is worded like this one. The lines of a trace tend to repeat a pattern,
    /// so such a line is more likely a title or a comment.
    pub fn has_unique_wording(&self, line: &AnswerLine) -> bool {
        self.wording_counts[&line.wording_hash] == 1
    }

    /// Begins a new round. If the previous one never got a pick, its details are left without a role.
    pub fn begin_round(&mut self, number: Option<u32>) {
        if let Some(abandoned) = &self.state.pending_round
            && let Some(detail) = abandoned.details.first()
        {
            self.state.stray_line.get_or_insert(detail.line);
        }
        self.state.pending_round = Some(PendingRound {
            number,
            first_list_index: self.answer.lists.len(),
            details: Vec::new(),
        });
    }
}

impl TraceState {
    /// The number that the student gave to the round that is waiting for its pick.
    pub fn pending_round_number(&self) -> Option<u32> {
        self.pending_round.as_ref()?.number
    }

    /// Whether there has been a pick, and its line was worded differently from this one.
    pub fn differs_from_last_pick_line(&self, line: &AnswerLine) -> bool {
        self.last_pick_line.is_some_and(|last| last.wording_hash != line.wording_hash)
    }

    /// Whether there has been a pick, and it was not just inferred from a closed list.
    pub fn is_last_pick_explicit(&self) -> bool {
        self.last_pick_line.is_some_and(|last| !last.is_from_closed)
    }
}
