//! The mark of an answer: right, wrong or unreadable. Its score is a separate thing.

use std::collections::BTreeSet;

use crate::mapfile::Bilingual;
use crate::search::{NodeValue, Round};
use crate::text::{Lang, strip_name_marks};

/// The verdict on one answer.
#[derive(Debug, PartialEq, Eq)]
pub enum Mark {
    /// Holds the parts that the answer has, all of which were checked.
    Right(BTreeSet<AnswerPart>),
    Wrong {
        /// The first wrong round. An error in the result counts as one in the last round.
        round: Round,
        /// Whether all of the rounds are right, and the error is in what follows them.
        is_in_result: bool,
        reason: Bilingual,
        checked: BTreeSet<AnswerPart>,
    },
    /// Holds the reason why the answer could not be read.
    Unreadable(Bilingual),
}

impl Mark {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right(_))
    }

    /// The first wrong round, if the answer is wrong.
    pub fn first_wrong_round(&self) -> Option<u32> {
        match self {
            Self::Wrong { round, .. } => Some(round.0),
            Self::Right(_) | Self::Unreadable(_) => None,
        }
    }

    /// The parts of the answer that were checked.
    pub fn checked_parts(&self) -> Vec<AnswerPart> {
        match self {
            Self::Right(checked) | Self::Wrong { checked, .. } => checked.iter().copied().collect(),
            Self::Unreadable(_) => Vec::new(),
        }
    }

    /// Why the answer is wrong or unreadable, as plain text.
    pub fn reason(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Right(_) => None,
            Self::Wrong { reason, .. } | Self::Unreadable(reason) => {
                Some(strip_name_marks(&lang.localize(reason)))
            }
        }
    }
}

/// A part of an answer that can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnswerPart {
    Picks,
    /// The F, G or H of nodes.
    Value(NodeValue),
    Parents,
    Neighbors,
    /// The open lists.
    Open,
    /// The closed lists.
    Closed,
    Path,
    Cost,
    /// The claim that H is, or is not, admissible.
    Admissible,
    /// The claim that H is, or is not, consistent.
    Consistent,
    /// The orders and paths of a sheet's other algorithms.
    Others,
}

impl AnswerPart {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Picks => "picks",
            Self::Value(NodeValue::F) => "f",
            Self::Value(NodeValue::G) => "g",
            Self::Value(NodeValue::H) => "h",
            Self::Parents => "parents",
            Self::Neighbors => "neighbors",
            Self::Open => "open",
            Self::Closed => "closed",
            Self::Path => "path",
            Self::Cost => "cost",
            Self::Admissible => "admissible",
            Self::Consistent => "consistent",
            Self::Others => "others",
        }
    }
}
