//! The result of parsing: what an answer says, once each of its nodes and numbers has a role.
//!
//! Wherever the parser had to guess a role, it sets `is_guess`. If the real search agrees with a
//! guess, the guess is taken to be right. If it does not, the answer is marked as unreadable rather
//! than wrong, because the mistake may be the parser's.

use crate::graph::NodeId;
use crate::search::{NodeRef, NodeValue};

/// A parsed trace.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// The nodes that are taken from the open list, one for each round.
    pub picks: Vec<Mention>,
    /// All other nodes, such as open lists and the path.
    pub lists: Vec<NodeList>,
    pub facts: Vec<Fact>,
    /// The numbers of the lines that could have held a pick, but were not read as one.
    pub uncertain_lines: Vec<usize>,
}

impl Answer {
    /// Every mention of a node, first in the picks and then in the lists.
    pub fn mentions_mut(&mut self) -> impl Iterator<Item = &mut Mention> {
        self.picks.iter_mut().chain(self.lists.iter_mut().flat_map(|list| &mut list.nodes))
    }

    /// A copy that has one more round at its beginning, which is on no line of the text.
    pub fn with_first_pick(&self, id: NodeId) -> Self {
        let mut answer = self.clone();
        answer.picks.insert(0, Mention::without_details(id, 0));
        for list in &mut answer.lists {
            list.round += 1;
        }
        answer
    }

    /// The picks, as references that can be looked up in a search.
    pub fn pick_refs(&self) -> Vec<NodeRef> {
        self.picks.iter().map(Mention::node_ref).collect()
    }
}

/// The error for a line with a node or a number that has no role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnclearLine {
    pub line: usize,
}

/// Why a trace could not be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    Unclear(UnclearLine),
    /// It is beyond the `limits`.
    TooLong,
}

impl From<UnclearLine> for ParseError {
    fn from(unclear: UnclearLine) -> Self {
        Self::Unclear(unclear)
    }
}

/// One occurrence of a node in the text, with everything that is written about it there.
#[derive(Clone, Debug)]
pub struct Mention {
    pub id: NodeId,
    /// In a tree search, the 2 of `Sibiu#2`, if the student wrote such a number.
    pub occurrence: Option<usize>,
    pub line: usize,
    pub details: Vec<Detail>,
    pub is_guess: bool,
}

impl Mention {
    /// A mention without details.
    pub fn without_details(id: NodeId, line: usize) -> Self {
        Self { id, occurrence: None, line, details: Vec::new(), is_guess: false }
    }

    /// A reference with which the node can be looked up in a search.
    pub fn node_ref(&self) -> NodeRef {
        NodeRef { occurrence: self.occurrence, ..self.id.into() }
    }
}

/// A value or a parent that is written about a node. It may be on a later line than the node.
#[derive(Clone, Copy, Debug)]
pub struct Detail {
    pub kind: DetailKind,
    pub line: usize,
    pub is_guess: bool,
}

impl Detail {
    /// A number without a label that certainly belongs to its node.
    pub(super) fn unlabeled(value: WrittenValue, line: usize) -> Self {
        Self { kind: DetailKind::Unlabeled(value), line, is_guess: false }
    }

    pub(super) fn unlabeled_value(&self) -> Option<WrittenValue> {
        if let DetailKind::Unlabeled(value) = self.kind { Some(value) } else { None }
    }

    pub(super) fn is_parent(&self) -> bool {
        matches!(self.kind, DetailKind::Parent(_))
    }
}

/// The content of a `Detail`.
#[derive(Clone, Copy, Debug)]
pub enum DetailKind {
    /// A number that is labeled as F, G or H.
    Labeled(NodeValue, WrittenValue),
    /// A number with no label. Marking infers its meaning from the numbers that are in the same
    /// position in the other rounds.
    Unlabeled(WrittenValue),
    Parent(NodeId),
}

/// A number, or an equation such as `1+5 = 6`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenValue {
    /// The lowest and the highest value of the equation's sides. They are equal unless the
    /// arithmetic is wrong or rounded.
    pub extremes: [f64; 2],
    /// The two terms, if a side is a plain sum such as `1+5`.
    pub terms: Option<[f64; 2]>,
}

impl WrittenValue {
    /// The value of the highest side.
    pub fn highest(self) -> f64 {
        let [_, highest] = self.extremes;
        highest
    }
}

impl From<f64> for WrittenValue {
    fn from(number: f64) -> Self {
        Self { extremes: [number; 2], terms: None }
    }
}

/// What a group of nodes stands for in the trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ListRole {
    Pick,
    Open,
    Closed,
    /// The successors of the round's pick.
    Neighbors,
    /// The nodes that are tied for the round's pick.
    Ties,
    Path,
    Walls,
    Start,
    Goal,
}

impl ListRole {
    pub(super) fn is_endpoint(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }
}

/// A group of nodes that are not picks.
#[derive(Clone, Debug)]
pub struct NodeList {
    pub role: ListRole,
    /// The round that it belongs to. Rounds are counted by the answer's picks, from 1.
    pub round: usize,
    pub nodes: Vec<Mention>,
    pub line: usize,
    /// Whether the student indicates that nodes are left out, as with `...`.
    pub is_partial: bool,
    pub is_guess: bool,
}

impl NodeList {
    pub fn holds_only(&self, id: NodeId) -> bool {
        matches!(&self.nodes[..], [only] if only.id == id)
    }
}

/// A claim about the result of the search, with the line that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub claim: Claim,
    pub line: usize,
    pub is_guess: bool,
}

/// What a student can say about the result of the search.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    /// The cost of the path.
    Cost(WrittenValue),
    /// As in `12 steps`. It may count the rounds, or the path's steps or nodes.
    Count(u32),
    /// As in `path length 8`. It may be the number of the path's steps or nodes, or its cost.
    Length(u32),
    NoPath,
}

/// A larger number on a line by itself is taken for a page number or a student's ID.
pub const MAX_PLAUSIBLE_VALUE: f64 = 999.0;
