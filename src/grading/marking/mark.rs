//! A mark, and the findings that it is made from.

use std::collections::BTreeSet;

use super::messages::AnswerPart;
use crate::mapfile::Bilingual;
use crate::search::{NodeValue, Problem, Round, ScoredNode};
use crate::text::{Lang, in_both_languages};

#[derive(Debug, PartialEq, Eq)]
pub enum Mark {
    /// With the parts that the answer has, all of which were checked.
    Right(BTreeSet<AnswerPart>),
    /// A fault in the result counts as one in the last round.
    Wrong {
        round: Round,
        is_in_result: bool,
        reason: Bilingual,
        checked: BTreeSet<AnswerPart>,
    },
    Unreadable(Bilingual),
}

impl Mark {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right(_))
    }
}

/// Where in an answer something is. Earlier places sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnswerPosition {
    In(Round),
    Result,
}

pub enum Finding {
    Wrong(Bilingual),
    /// The search does not bear out the way in which this line was read.
    Doubt(usize),
}

#[derive(Default)]
pub struct Findings {
    pub checked: BTreeSet<AnswerPart>,
    pub first: Option<(AnswerPosition, Finding)>,
    /// Every finding, where partial credit asks for them.
    pub all: Option<Vec<Noted>>,
}

pub struct Noted {
    pub place: AnswerPosition,
    /// The same for a slip that is only written down again.
    pub wording: String,
    pub figure: Option<WrongValue>,
}

#[derive(Clone, Copy)]
pub struct WrongValue {
    pub node: ScoredNode,
    pub figure: NodeValue,
    pub given: f64,
}

impl Findings {
    /// Within one place, a sure fault outranks a doubt, since the mark is the same either way.
    fn is_first(&self, place: AnswerPosition, is_sure: bool) -> bool {
        self.first.as_ref().is_none_or(|(first, finding)| {
            place < *first || (place == *first && is_sure && matches!(finding, Finding::Doubt(_)))
        })
    }

    pub fn doubt(&mut self, place: AnswerPosition, line: usize) {
        self.all
            .iter_mut()
            .for_each(|all| all.push(Noted { place, wording: line.to_string(), figure: None }));
        self.note_doubt(place, line);
    }

    fn note_doubt(&mut self, place: AnswerPosition, line: usize) {
        if self.is_first(place, false) {
            self.first = Some((place, Finding::Doubt(line)));
        }
    }

    /// Notes a fault, which is only a doubt if it rests on a guess about a line.
    pub fn fault(
        &mut self,
        place: AnswerPosition,
        guess: Option<usize>,
        reason: impl Fn(Lang) -> String,
    ) {
        self.all
            .iter_mut()
            .for_each(|all| all.push(Noted { place, wording: reason(Lang::En), figure: None }));
        match guess {
            Some(line) => self.note_doubt(place, line),
            None if self.is_first(place, true) => {
                self.first = Some((place, Finding::Wrong(in_both_languages(reason))))
            }
            None => {}
        }
    }

    pub fn wrong_figure(
        &mut self,
        place: AnswerPosition,
        guess: Option<usize>,
        problem: &Problem,
        wrong: WrongValue,
    ) {
        self.fault(place, guess, |lang| {
            lang.figure_differs(problem, wrong.node, wrong.figure, wrong.given)
        });
        self.all
            .iter_mut()
            .flat_map(|all| all.last_mut())
            .for_each(|noted| noted.figure = Some(wrong));
    }
}
