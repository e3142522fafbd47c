//! A practice question as plain data: a problem, what is asked about it, and the answers.
//!
//! Besides its right answers, a question lists the answer that each misconception would give. So
//! marking is a lookup, and the same list tells which misconceptions the question tests.

use std::collections::BTreeSet;

use super::skill::Skill;
use crate::grading::Misconception;
use crate::graph::NodeId;
use crate::mapfile::{AnyFile, Bilingual};
use crate::scene::Overlay;
use crate::search::{Moment, NodeValue, Outcome};

/// One question. It counts as right only if each of its parts is right at the first try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub skill: Skill,
    /// The problem, with the rules of its search.
    pub file: AnyFile,
    /// There is at least one.
    pub parts: Vec<Part>,
}

/// One thing that is asked, such as the numbers of one neighbor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub prompt: Bilingual,
    pub illustration: Illustration,
    pub form: Form,
    /// Every answer that is accepted. There are several when nodes tie.
    pub right_answers: Vec<Answer>,
    /// What a student with each misconception would answer. That may happen to be right.
    pub mistaken_answers: Vec<(Misconception, Answer)>,
    /// Why each of these choices is wrong, with its own numbers.
    pub objections: Vec<(Choice, Bilingual)>,
    /// The right answer with its arithmetic.
    pub solution: Bilingual,
    pub solution_illustration: Illustration,
}

/// What the picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illustration {
    /// The problem without any search, and with a question mark on this node if one is given.
    Problem(Option<NodeId>),
    /// The problem without any search, and with the cursor on this edge.
    Edge(NodeId, NodeId),
    /// The search one step before this moment, with a mark on whatever that step changes.
    Before(Moment),
    At(Moment),
    /// The finished search under an overlay.
    Overlay(Overlay),
}

/// How an answer is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    OneOf(Vec<Choice>),
    /// A number in each field, or else one of the choices, of which there may be none.
    Numbers(Vec<Field>, Vec<Choice>),
    /// Some of these nodes, in order.
    Sequence(Vec<NodeId>),
}

/// An answer that is chosen and not typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Yes,
    No,
    Node(NodeId),
    Edge(NodeId, NodeId),
    /// There is no such node or edge.
    Nothing,
    /// The neighbor is skipped, for this reason.
    Skip(Outcome),
}

/// A number that is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Value(NodeValue),
    Cost,
    Lowest,
    Highest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Choice(Choice),
    Numbers(Vec<u64>),
    Sequence(Vec<NodeId>),
}

impl Form {
    /// What can be chosen, in the order in which it is offered.
    pub fn choices(&self) -> Vec<Choice> {
        match self {
            Self::OneOf(choices) | Self::Numbers(_, choices) => choices.clone(),
            Self::Sequence(nodes) => nodes.iter().copied().map(Choice::Node).collect(),
        }
    }

    pub fn fields(&self) -> &[Field] {
        match self {
            Self::Numbers(fields, _) => fields,
            Self::OneOf(_) | Self::Sequence(_) => &[],
        }
    }
}

impl Part {
    pub fn is_right(&self, answer: &Answer) -> bool {
        self.right_answers.contains(answer)
    }

    /// The misconception that gives this answer, if the answer is wrong.
    pub fn misconception_behind(&self, answer: &Answer) -> Option<Misconception> {
        if self.is_right(answer) {
            return None;
        }
        let found = self.mistaken_answers.iter().find(|(_, mistaken)| mistaken == answer);
        found.map(|&(misconception, _)| misconception)
    }

    pub fn objection_to(&self, answer: &Answer) -> Option<&Bilingual> {
        let found = self.objections.iter().find(|(choice, _)| Answer::Choice(*choice) == *answer);
        found.map(|(_, objection)| objection)
    }

    /// The misconceptions that cannot give a right answer here, even by luck.
    fn tested_misconceptions(&self) -> BTreeSet<Misconception> {
        let mut tested: BTreeSet<Misconception> =
            self.mistaken_answers.iter().map(|&(misconception, _)| misconception).collect();
        for (misconception, answer) in &self.mistaken_answers {
            if self.is_right(answer) {
                tested.remove(misconception);
            }
        }
        tested
    }

    /// Whether no two misconceptions give the same wrong answer, so that each can be named.
    fn tells_misconceptions_apart(&self) -> bool {
        self.mistaken_answers.iter().all(|(misconception, answer)| {
            self.is_right(answer) || self.misconception_behind(answer) == Some(*misconception)
        })
    }
}

impl Question {
    /// The skill's misconceptions that a right answer to this question rules out.
    pub fn tested_misconceptions(&self) -> BTreeSet<Misconception> {
        let tested = self.parts.iter().flat_map(Part::tested_misconceptions);
        tested.filter(|misconception| self.skill.misconceptions().contains(misconception)).collect()
    }

    /// Whether it tests some misconception, and would never name one in place of another.
    pub(super) fn is_discriminating(&self) -> bool {
        !self.tested_misconceptions().is_empty()
            && self.parts.iter().all(Part::tells_misconceptions_apart)
    }

    /// The name of a graph's node, or the coordinates of a grid's cell.
    pub fn node_name(&self, id: NodeId) -> String {
        match self.file.graph() {
            Some(graph) => graph.name(id).to_owned(),
            None => id.pos().to_string(),
        }
    }
}
