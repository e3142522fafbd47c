//! One problem on a worksheet, with what its exercise and its answer key have in common.

use maud::{Markup, html};

use super::drawings::Drawings;
use super::embedded_problem::EmbeddedProblem;
use crate::export::markup::printable;
use crate::export::svg::has_grid_side_over;
use crate::mapfile::{AnyFile, Bilingual};
use crate::search::{ProblemKind, Round, Timeline};
use crate::text::{Lang, in_both_languages};

/// The limits of what a student can be asked to do by hand.
const MAX_GRID_SIDE: u16 = 16;
pub(super) const MAX_ROUNDS: Round = Round(100);

/// A finished search that is small enough to set as an exercise.
pub struct Sheet {
    title: Option<String>,
    /// Whether the sheet's number is the seed that generates its map.
    has_seed: bool,
    pub(super) embedded_problem: EmbeddedProblem,
    pub(super) timeline: Timeline,
    pub(super) drawings: Drawings,
}

impl Sheet {
    /// A sheet for a finished search, or the reason that it is too large for one.
    pub fn new(timeline: Timeline, file: &AnyFile, lang: Lang) -> Result<Self, Bilingual> {
        if has_grid_side_over(timeline.problem(), MAX_GRID_SIDE) || timeline.rounds() > MAX_ROUNDS {
            return Err(in_both_languages(|lang| lang.sheet_too_large(MAX_GRID_SIDE, MAX_ROUNDS)));
        }
        let title = Some(lang.localize(&file.about.title)).filter(|title| !title.is_empty());
        let embedded_problem = EmbeddedProblem::of(file);
        let has_seed = file.about.seed == Some(embedded_problem.number.to_string());
        let drawings = Drawings::new(&timeline, lang)?;
        Ok(Self { title, has_seed, embedded_problem, timeline, drawings })
    }

    /// The number by which a student's answer names this sheet.
    pub fn number(&self) -> u64 {
        self.embedded_problem.number
    }

    pub fn embedded_problem(&self) -> &EmbeddedProblem {
        &self.embedded_problem
    }

    /// Whether the sheet asks if H is admissible and consistent. Only a graph's H is an arbitrary
    /// table of numbers, which makes the question worth asking.
    pub(super) fn asks_about_h(&self) -> bool {
        let problem = self.timeline.problem();
        match problem.kind() {
            ProblemKind::Graph => problem.has_h(),
            ProblemKind::Grid | ProblemKind::Puzzle => false,
        }
    }

    /// The header and the body of a sheet or of its key. `beside_title` goes at the top right.
    /// The style sheet repeats the header on every printed page that the body runs on to.
    pub(super) fn with_header(&self, lang: Lang, beside_title: Markup, body: Markup) -> Markup {
        let title = self.title.clone().unwrap_or_else(|| lang.sheet_title());
        let number = if self.has_seed {
            lang.sheet_seed(self.number())
        } else {
            lang.sheet_number(self.number())
        };
        let rules = lang.rules_summary(self.timeline.problem().rules());
        html! {
            header {
                div {
                    hgroup {
                        h1 { (printable(&title)) }
                        p { (number) " · " (printable(&rules)) }
                    }
                    (beside_title)
                }
            }
            main { (body) }
        }
    }
}
