//! What an answer says, once each of its cells and numbers has a role.
//!
//! Where the reader had to guess a role, it says so. A guess that the search bears out was right.
//! One that it does not bear out makes the answer unreadable, and never wrong.

use crate::graph::NodeId;
use crate::search::{NodeRef, NodeValue};

#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub picks: Vec<Mention>,
    pub lists: Vec<NodeList>,
    pub facts: Vec<Fact>,
    /// Lines that could have held a pick, but were not read as one.
    pub doubts: Vec<usize>,
}

impl Answer {
    /// Every cell that it names, picked or listed.
    pub fn mentions(&mut self) -> impl Iterator<Item = &mut Mention> {
        self.picks.iter_mut().chain(self.lists.iter_mut().flat_map(|list| &mut list.cells))
    }

    pub fn wanted(&self) -> Vec<NodeRef> {
        self.picks.iter().map(Mention::wanted).collect()
    }
}

/// A line with a cell or a number that has no role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unclear {
    pub line: usize,
}

/// One cell, with all that is written about it there.
#[derive(Clone, Debug)]
pub struct Mention {
    pub id: NodeId,
    /// In a tree, which of that node's entries, if it says.
    pub entry: Option<usize>,
    pub line: usize,
    pub details: Vec<Detail>,
    pub is_guess: bool,
}

impl Mention {
    /// With nothing said about it.
    pub fn bare(id: NodeId, line: usize) -> Self {
        Self { id, entry: None, line, details: Vec::new(), is_guess: false }
    }

    pub fn wanted(&self) -> NodeRef {
        NodeRef { occurrence: self.entry, ..self.id.into() }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Detail {
    pub says: Says,
    pub line: usize,
    pub is_guess: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Says {
    Figure(NodeValue, Value),
    /// A number with no label. It is whatever the numbers in the same place of other rounds are.
    Bare(Value),
    Parent(NodeId),
}

/// A number, or a chain of sums such as `1+5 = 6`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    /// The lowest and the highest side of the chain.
    pub sides: [f64; 2],
    /// The two numbers of a side that is a plain sum.
    pub terms: Option<[f64; 2]>,
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self { sides: [number; 2], terms: None }
    }
}

/// What a run of cells is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ListRole {
    Pick,
    Open,
    Closed,
    Neighbors,
    Ties,
    Path,
    Walls,
    Start,
    Goal,
}

/// Cells that are not picks.
#[derive(Clone, Debug)]
pub struct NodeList {
    pub role: ListRole,
    /// The round that it was written in, counting the answer's picks.
    pub round: usize,
    pub cells: Vec<Mention>,
    pub line: usize,
    /// Whether it says that it leaves cells out.
    pub is_partial: bool,
    pub is_guess: bool,
}

impl NodeList {
    pub fn holds_only(&self, id: NodeId) -> bool {
        matches!(&self.cells[..], [only] if only.id == id)
    }
}

/// Something said about the result.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub claim: Claim,
    pub line: usize,
    pub is_guess: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Claim {
    Cost(Value),
    /// The rounds, or the path's steps or cells.
    Count(u32),
    /// The path's steps, cells or cost.
    Length(u32),
    NoPath,
}

/// A larger number on a line by itself is a student's or a page's.
pub const MAX_PLAUSIBLE_VALUE: f64 = 999.0;
