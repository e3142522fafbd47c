//! A marked worksheet: the mark of each field, and what those add up to.

use std::collections::BTreeSet;

use crate::grading::form::model::{Column, Field};
use crate::grading::marking::mark::{AnswerPart, Mark};
use crate::grading::questions::algorithm_key;
use crate::grading::rubric::{Part, PartScore, Weights};
use crate::grid::truncate_for_message;
use crate::mapfile::Bilingual;
use crate::search::{Algorithm, NodeRef, Phase, Round};
use crate::text::{Lang, in_both_languages, strip_control_chars};

/// Which field of a sheet is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldId {
    InTable(Round, Column),
    Path,
    Cost,
    Admissible,
    Consistent,
    OtherOrder(Algorithm),
    OtherPath(Algorithm),
}

impl FieldId {
    pub fn round(self) -> Option<Round> {
        if let Self::InTable(round, _) = self { Some(round) } else { None }
    }

    /// Its name in JSON.
    pub fn name(self) -> String {
        match self {
            Self::InTable(_, Column::Pick) => "pick".to_owned(),
            Self::OtherOrder(algorithm) => format!("{} order", algorithm_key(algorithm)),
            Self::OtherPath(algorithm) => format!("{} path", algorithm_key(algorithm)),
            _ => self.answer_part().name().to_owned(),
        }
    }

    pub fn part(self) -> Part {
        match self {
            Self::InTable(_, Column::Pick) => Part::Picks,
            Self::InTable(_, Column::Value(_)) => Part::Figures,
            Self::InTable(_, Column::OpenList) => Part::Lists,
            Self::Path | Self::Cost => Part::Path,
            Self::Admissible | Self::Consistent => Part::Heuristic,
            Self::OtherOrder(_) | Self::OtherPath(_) => Part::Others,
        }
    }

    fn answer_part(self) -> AnswerPart {
        match self {
            Self::InTable(_, Column::Pick) => AnswerPart::Picks,
            Self::InTable(_, Column::Value(which)) => AnswerPart::Value(which),
            Self::InTable(_, Column::OpenList) => AnswerPart::Open,
            Self::Path => AnswerPart::Path,
            Self::Cost => AnswerPart::Cost,
            Self::Admissible => AnswerPart::Admissible,
            Self::Consistent => AnswerPart::Consistent,
            Self::OtherOrder(_) | Self::OtherPath(_) => AnswerPart::Others,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldMark {
    /// The correct search has this value.
    Right,
    /// It follows correctly from an earlier error, and earns the same.
    Follows,
    Blank,
    /// An open list that has the right nodes, but not all of their numbers. It earns nothing.
    Unfinished,
    Wrong(Bilingual),
    /// It cannot be parsed, which is wrong too.
    Unreadable(Bilingual),
}

impl FieldMark {
    pub fn wrong(reason: impl Fn(Lang) -> String) -> Self {
        Self::Wrong(in_both_languages(reason))
    }

    /// The mark of a field that is blank, or else is wrong because it cannot be parsed.
    pub fn without_value<T>(field: &Field<T>, reason: impl Fn(Lang) -> String) -> Self {
        if field.is_blank() { Self::Blank } else { Self::Unreadable(in_both_languages(reason)) }
    }

    pub fn earns_credit(&self) -> bool {
        matches!(self, Self::Right | Self::Follows)
    }
}

#[derive(Clone, Debug)]
pub struct MarkedField {
    pub id: FieldId,
    /// What the student wrote.
    pub text: String,
    pub mark: FieldMark,
    /// It is false for row 1, the last open list, and anything after the end of the search.
    pub is_scored: bool,
}

impl MarkedField {
    /// Why it is wrong, if it is.
    pub fn reason(&self) -> Option<&Bilingual> {
        match &self.mark {
            FieldMark::Wrong(reason) | FieldMark::Unreadable(reason) => Some(reason),
            FieldMark::Right | FieldMark::Follows | FieldMark::Blank | FieldMark::Unfinished => {
                None
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct MarkedSheet {
    /// In the order of the sheet.
    pub fields: Vec<MarkedField>,
    pub weights: Weights,
    /// The last round of the student's trace or of the correct one, whichever is longer.
    pub last_round: Round,
    /// Whether the student's search came to its end in fewer rounds than that.
    pub ends_early: bool,
    /// The picks of the correct search that the table was compared with.
    pub correct_picks: Vec<NodeRef>,
}

impl MarkedSheet {
    /// The parts that have a scored field.
    pub fn parts(&self) -> Vec<PartScore> {
        let mut parts = Vec::new();
        for part in Part::ALL {
            let scored =
                self.fields.iter().filter(|field| field.is_scored && field.id.part() == part);
            let fields = scored.clone().count();
            let right_fields = scored.filter(|field| field.mark.earns_credit()).count();
            if fields > 0 {
                parts.push(PartScore { part, weight: self.weights.of(part), right_fields, fields });
            }
        }
        parts
    }

    pub fn errors(&self) -> impl Iterator<Item = &MarkedField> {
        self.fields.iter().filter(|field| field.reason().is_some())
    }

    /// The scored fields that are not filled in.
    pub fn blanks(&self) -> impl Iterator<Item = &MarkedField> {
        self.fields.iter().filter(|field| {
            let is_unfilled = match field.mark {
                FieldMark::Right | FieldMark::Follows => false,
                FieldMark::Blank | FieldMark::Unfinished => true,
                // The pick at which a trace breaks off is both blank and wrong.
                FieldMark::Wrong(_) | FieldMark::Unreadable(_) => field.text.is_empty(),
            };
            field.is_scored && is_unfilled
        })
    }

    /// The phase of its round that the first wrong field is about.
    pub fn first_wrong_phase(&self) -> Phase {
        match self.errors().next().map(|field| field.id) {
            Some(FieldId::InTable(_, Column::OpenList)) => Phase::Expand,
            _ => Phase::Pick,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.blanks().next().is_none()
    }

    /// The verdict, which the first error decides.
    pub fn mark(&self) -> Mark {
        let is_students_own = |field: &&MarkedField| field.id.round() != Some(Round(1));
        let written =
            self.fields.iter().filter(is_students_own).filter(|field| !field.text.is_empty());
        let checked: BTreeSet<AnswerPart> = written.map(|field| field.id.answer_part()).collect();

        let first_error = self.fields.iter().find_map(|field| Some((field, field.reason()?)));
        let Some((field, reason)) = first_error else { return Mark::Right(checked) };
        let id = field.id;
        let reason = match id {
            FieldId::OtherOrder(_) | FieldId::OtherPath(_) => {
                in_both_languages(|lang| format!("{}: {}", id.name(), lang.localize(reason)))
            }
            // The report has no table to show which text "this" is.
            _ if matches!(field.mark, FieldMark::Unreadable(_)) => in_both_languages(|lang| {
                let text = truncate_for_message(&strip_control_chars(&field.text));
                lang.about_written_text(&text, &lang.localize(reason))
            }),
            _ => reason.clone(),
        };
        let round = id.round().unwrap_or(self.last_round.max(Round(1)));
        Mark::Wrong { round, is_in_result: id.round().is_none(), reason, checked }
    }
}
