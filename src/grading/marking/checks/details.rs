//! Checks the details that are written beside a node: its F, G and H, and its parent.
//!
//! A labeled number, as in `(2,1) F=6`, is checked at once. An unlabeled one, as in `(2,1) 6 1 5`,
//! could mean several things. Those are gathered into columns by where they stand beside their
//! node, and at the end each column is given the meaning that fits most of its numbers.

use std::collections::BTreeMap;

use crate::grading::answer::model::{Detail, DetailKind, ListRole, Mention, WrittenValue};
use crate::grading::marking::findings::{AnswerPosition, Findings, WrongValue};
use crate::grading::marking::layout::ColumnKey;
use crate::grading::marking::mark::AnswerPart;
use crate::graph::NodeId;
use crate::search::{NodeValue, Problem, ScoredNode};

/// Fewer numbers than this could agree with a meaning by chance.
const MIN_AGREEING: usize = 3;

/// Checks the details of one answer, and gathers its unlabeled numbers.
pub struct DetailChecker<'a> {
    problem: &'a Problem,
    /// The length of the open list after each round, from round 0.
    open_counts: &'a [usize],
    columns: BTreeMap<ColumnKey, Vec<UnlabeledNumber>>,
}

/// Where in an answer a node is mentioned.
#[derive(Clone, Copy)]
pub struct MentionContext {
    pub role: ListRole,
    pub position: AnswerPosition,
    /// Whether the parser had to guess the role.
    pub is_guess: bool,
}

struct UnlabeledNumber {
    value: WrittenValue,
    /// The node that it is written beside, with its right values.
    node: ScoredNode,
    position: AnswerPosition,
    line: usize,
    is_guess: bool,
}

/// What a column of unlabeled numbers can mean.
#[derive(Clone, Copy)]
enum ColumnMeaning {
    Value(NodeValue),
    RoundNumber { offset: i32 },
    OpenListLength { rounds_ago: usize },
}

/// The likeliest meaning is last, because `max_by_key` returns the last of equal maxima.
const MEANINGS: [ColumnMeaning; 8] = [
    ColumnMeaning::OpenListLength { rounds_ago: 1 },
    ColumnMeaning::OpenListLength { rounds_ago: 0 },
    ColumnMeaning::RoundNumber { offset: -1 },
    ColumnMeaning::RoundNumber { offset: 1 },
    ColumnMeaning::RoundNumber { offset: 0 },
    ColumnMeaning::Value(NodeValue::H),
    ColumnMeaning::Value(NodeValue::G),
    ColumnMeaning::Value(NodeValue::F),
];

impl<'a> DetailChecker<'a> {
    pub fn new(problem: &'a Problem, open_counts: &'a [usize]) -> Self {
        Self { problem, open_counts, columns: BTreeMap::new() }
    }

    /// Whether `check` would find no error in the mention's labeled values and parent.
    pub fn labeled_details_fit(&self, mention: &Mention, node: ScoredNode) -> bool {
        mention.details.iter().all(|detail| match detail.kind {
            DetailKind::Labeled(which, value) => {
                !self.problem.shown_values().has(which) || wrong_value(node, which, value).is_none()
            }
            DetailKind::Parent(parent) => is_parent_of(parent, node),
            DetailKind::Unlabeled(_) => true,
        })
    }

    /// Checks a mention's labeled details against `node`, and saves its unlabeled numbers.
    pub fn check(
        &mut self,
        mention: &Mention,
        node: ScoredNode,
        context: MentionContext,
        findings: &mut Findings,
    ) {
        for line_details in mention.details.chunk_by(|left, right| left.line == right.line) {
            self.check_line(mention, line_details, node, context, findings);
        }
    }

    /// Checks those of a mention's details that are on one line.
    fn check_line(
        &mut self,
        mention: &Mention,
        details: &[Detail],
        node: ScoredNode,
        context: MentionContext,
        findings: &mut Findings,
    ) {
        let MentionContext { role, position, .. } = context;
        let count =
            details.iter().filter(|detail| matches!(detail.kind, DetailKind::Unlabeled(_))).count();
        let mut index = 0;

        for detail in details {
            let line = detail.line;
            let is_guess = context.is_guess || detail.is_guess || mention.is_guess;
            match detail.kind {
                DetailKind::Labeled(which, _) if !self.problem.shown_values().has(which) => {}
                DetailKind::Labeled(which, value) => {
                    findings.checked.insert(AnswerPart::Value(which));
                    if let Some(wrong) = wrong_value(node, which, value) {
                        // Among unlabeled numbers, a label may belong to the one on its other side.
                        let guessed_line = (is_guess || count > 0).then_some(line);
                        findings.add_wrong_value(position, guessed_line, self.problem, wrong);
                    }
                }
                DetailKind::Parent(parent) => {
                    findings.checked.insert(AnswerPart::Parents);
                    if !is_parent_of(parent, node) {
                        findings.add_error(position, is_guess.then_some(line), |lang| {
                            lang.parent_differs(self.problem, node, parent)
                        });
                    }
                }
                DetailKind::Unlabeled(value) => {
                    let key =
                        ColumnKey { role, line_offset: line.abs_diff(mention.line), count, index };
                    let number = UnlabeledNumber { value, node, position, line, is_guess };
                    self.columns.entry(key).or_default().push(number);
                    index += 1;
                }
            }
        }
    }

    /// Checks the numbers that `check` has saved. Call it once all mentions have been checked.
    pub fn check_unlabeled_numbers(self, findings: &mut Findings) {
        for (&key, column) in &self.columns {
            self.check_column(key, column, findings);
        }
    }

    /// Gives a column the meaning that most of its numbers have, and reports the other numbers.
    fn check_column(&self, key: ColumnKey, column: &[UnlabeledNumber], findings: &mut Findings) {
        let count_agreeing =
            |meaning| column.iter().filter(|number| self.has_meaning(number, meaning)).count();
        let Some(meaning) = MEANINGS.into_iter().max_by_key(|&meaning| count_agreeing(meaning))
        else {
            return;
        };
        if let ColumnMeaning::Value(which) = meaning {
            findings.checked.insert(AnswerPart::Value(which));
            findings.layout.meanings.insert(key, which);
        }

        // A number is called wrong only if two thirds of its column confirm the meaning.
        let is_certain = count_agreeing(meaning) >= MIN_AGREEING.max(column.len() * 2 / 3);
        for number in column.iter().filter(|number| !self.has_meaning(number, meaning)) {
            match meaning {
                ColumnMeaning::Value(which) if is_certain && !number.is_guess => {
                    if let Some(wrong) = wrong_value(number.node, which, number.value) {
                        findings.add_wrong_value(number.position, None, self.problem, wrong);
                    }
                }
                _ => findings.add_ambiguity(number.position, number.line),
            }
        }
    }

    /// Whether a number is right if it has this meaning.
    fn has_meaning(&self, number: &UnlabeledNumber, meaning: ColumnMeaning) -> bool {
        match (meaning, number.position) {
            (ColumnMeaning::Value(which), _) => {
                wrong_value(number.node, which, number.value).is_none()
            }
            (ColumnMeaning::RoundNumber { offset }, AnswerPosition::In(round)) => {
                number.value == WrittenValue::from(f64::from(round.0) + f64::from(offset))
            }
            (ColumnMeaning::OpenListLength { rounds_ago }, AnswerPosition::In(round)) => self
                .open_counts
                .get(round.0 as usize - rounds_ago)
                .is_some_and(|&length| number.value == WrittenValue::from(length as f64)),
            (_, AnswerPosition::Result) => false,
        }
    }
}

/// The start has no parent, so it may be written as its own.
fn is_parent_of(parent: NodeId, node: ScoredNode) -> bool {
    node.parent.unwrap_or(node.id) == parent
}

/// The error in what is written for one of a node's values, if there is one.
fn wrong_value(node: ScoredNode, which: NodeValue, value: WrittenValue) -> Option<WrongValue> {
    if let Some(&written) = value.extremes.iter().find(|&&side| !which.of(node).agrees_with(side)) {
        return Some(WrongValue { node, which, written });
    }

    // If F is written as a sum, its terms must be G and H, in either order. This is checked only
    // for whole numbers, since fractions may be grouped in other ways.
    let terms = value.terms?;
    let g = node.g.whole()? as f64;
    let h = node.h.whole()? as f64;
    let is_g_plus_h = which == NodeValue::F && node.f.to_f64() == g + h;
    if is_g_plus_h && terms != [g, h] && terms != [h, g] {
        let [written_g, _] = terms;
        return Some(WrongValue { node, which: NodeValue::G, written: written_g });
    }
    None
}

/// Whether all that is written in a mention could be said of this node. An unlabeled number may be
/// any of its values. This is for telling apart several routes to the same node.
pub fn could_describe(mention: &Mention, node: ScoredNode) -> bool {
    mention.details.iter().all(|detail| match detail.kind {
        DetailKind::Labeled(which, WrittenValue { extremes: [_, highest], .. }) => {
            which.of(node).agrees_with(highest)
        }
        DetailKind::Unlabeled(WrittenValue { extremes: [_, highest], .. }) => {
            [node.f, node.g, node.h].iter().any(|cost| cost.agrees_with(highest))
        }
        DetailKind::Parent(parent) => node.parent == Some(parent),
    })
}
