//! One problem on a worksheet, with what its exercise and its answer key have in common.

use maud::{Markup, html};

use super::drawings::Drawings;
use super::embedded_problem::EmbeddedProblem;
use crate::export::markup::printable;
use crate::export::svg::has_grid_side_over;
use crate::grading::questions::{
    MAX_GRID_SIDE, MAX_ROUNDS, Questions, SheetOptions, rules_for_other, search_by_hand,
};
use crate::mapfile::{AnyFile, Bilingual};
use crate::search::Timeline;
use crate::text::{Lang, in_both_languages};

/// A finished search that is small enough to set as an exercise.
pub struct Sheet {
    title: Option<String>,
    /// Whether the sheet's number is the seed that generates its map.
    has_seed: bool,
    pub(super) embedded_problem: EmbeddedProblem,
    pub questions: Questions,
    pub(super) timeline: Timeline,
    /// The finished search of each algorithm of `--also`.
    pub(super) other_searches: Vec<Timeline>,
    pub(super) drawings: Drawings,
}

impl Sheet {
    /// A sheet for a finished search, or the reason that it is too large for one.
    pub fn new(
        timeline: Timeline,
        file: &AnyFile,
        options: SheetOptions,
        lang: Lang,
    ) -> Result<Self, Bilingual> {
        let problem = timeline.problem();
        let instance = problem.instance();
        let too_large =
            || in_both_languages(|lang| lang.sheet_too_large(MAX_GRID_SIDE, MAX_ROUNDS));
        if has_grid_side_over(problem, MAX_GRID_SIDE) || timeline.rounds() > MAX_ROUNDS {
            return Err(too_large());
        }
        let mut other_searches = Vec::new();
        for &algorithm in &options.also {
            let rules = rules_for_other(problem.rules(), algorithm);
            other_searches.push(search_by_hand(&instance, &rules).ok_or_else(too_large)?);
        }
        let questions =
            Questions::new(&instance, problem.rules(), options).ok_or_else(too_large)?;

        let title = Some(lang.localize(&file.about.title)).filter(|title| !title.is_empty());
        let embedded_problem = EmbeddedProblem::of(file, &questions);
        let has_seed = file.about.seed == Some(embedded_problem.number.to_string());
        let drawings = Drawings::new(&timeline, lang)?;
        Ok(Self {
            title,
            has_seed,
            embedded_problem,
            questions,
            timeline,
            other_searches,
            drawings,
        })
    }

    /// The number by which a student's answer names this sheet.
    pub fn number(&self) -> u64 {
        self.embedded_problem.number
    }

    pub fn embedded_problem(&self) -> &EmbeddedProblem {
        &self.embedded_problem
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
