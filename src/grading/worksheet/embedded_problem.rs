//! The problem of a sheet, embedded in its page so that `check --sheets` can find it by number.
//!
//! ```text
//! <script type="application/json" class="problem">{"sheet":"7","map":"S.G\n"}</script>
//! ```
//!
//! The keys `weights` and `also` are there only if the teacher gave those flags.

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::export::markup::embedded_json;
use crate::grading::questions::{
    Questions, SheetOptions, algorithm_key, parse_algorithm, reason_not_to_grade,
};
use crate::grading::rubric::Weights;
use crate::mapfile::decode::DecodedText;
use crate::mapfile::load::load;
use crate::mapfile::{About, AnyFile, Hints};
use crate::search::{Instance, Rules};
use crate::text::Lang;

/// Saved pages are searched for this exact text, so it must never change.
const OPENING_TAG: &str = "<script type=\"application/json\" class=\"problem\">";

/// The smallest number with six digits.
const MIN_HASHED_NUMBER: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EmbeddedProblem {
    /// The seed of the map, or else a six-digit number that is computed from the problem.
    pub number: u64,
    /// The map and the rules, in the program's own file format.
    text: String,
    options: SheetOptions,
    /// Whether the sheet has an open-list column. It is not in the JSON, but shows in the page.
    has_open_list: bool,
}

impl EmbeddedProblem {
    /// The notes and the picks of the file are left out, because they would give answers away.
    pub fn of(file: &AnyFile, questions: &Questions) -> Self {
        let bare_file = AnyFile {
            instance: file.instance.clone(),
            rules: file.rules.without_picks(),
            about: About::default(),
        };
        let text = bare_file.to_string();
        let seed = file.about.seed.as_ref().and_then(|seed| seed.parse().ok());
        Self {
            number: seed.unwrap_or(MIN_HASHED_NUMBER + polynomial_hash(&text)),
            text,
            options: questions.options.clone(),
            has_open_list: questions.has_open_list,
        }
    }

    /// The `script` element that holds the problem. It must begin with `OPENING_TAG`.
    pub fn html(&self) -> Markup {
        // The number is written as text, because JavaScript would round a large seed.
        let mut data = json!({"sheet": self.number.to_string(), "map": self.text});
        let SheetOptions { weights, also } = &self.options;
        if *weights != Weights::default() {
            data["weights"] = weights.to_string().into();
        }
        if !also.is_empty() {
            data["also"] = also.iter().map(|&algorithm| algorithm_key(algorithm)).collect();
        }
        html! { script type="application/json" class="problem" { (embedded_json(&data)) } }
    }

    /// Every problem in a page of sheets, with `None` for one that has been damaged.
    pub fn all_in(page: &str) -> impl Iterator<Item = Option<Self>> {
        let pieces = page.split(OPENING_TAG);
        pieces.clone().zip(pieces.skip(1)).map(|(before, after)| Self::parse(before, after))
    }

    /// Reads a problem from the parts of a page on both sides of its opening tag.
    fn parse(sheet_html: &str, after_opening_tag: &str) -> Option<Self> {
        let (json, _) = after_opening_tag.split_once("</script>")?;
        let data: Value = serde_json::from_str(json).ok()?;
        let mut options = SheetOptions::default();
        if let Some(weights) = data.get("weights") {
            options.weights = weights.as_str()?.parse().ok()?;
        }
        if let Some(also) = data.get("also") {
            for name in also.as_array()? {
                options.also.push(parse_algorithm(name.as_str()?)?);
            }
        }
        let problem = Self {
            number: data["sheet"].as_str()?.parse().ok()?,
            text: data["map"].as_str()?.to_owned(),
            options,
            // Only a sheet without that column has tables side by side.
            has_open_list: sheet_html.matches("<table").count() < 2,
        };
        problem.file().is_some().then_some(problem)
    }

    /// What the sheet asks. `instance` and `rules` come from `file`.
    pub fn questions(&self, instance: &Instance, rules: &Rules) -> Option<Questions> {
        let questions = Questions::new(instance, rules, self.options.clone())?;
        Some(Questions {
            has_open_list: questions.has_open_list && self.has_open_list,
            ..questions
        })
    }

    /// The map and the rules, unless they have been changed into something that no sheet has.
    pub fn file(&self) -> Option<AnyFile> {
        let text = DecodedText { text: self.text.clone(), guessed_encoding: None };
        let file = load(&text, &Hints::default()).ok()?.file;
        let is_gradable = reason_not_to_grade(&file.rules, Lang::En).is_none();
        (is_gradable && file.missing_endpoint().is_none()).then_some(file)
    }
}

/// A hash below 900,000 that is the same on every run, so that a problem always gets one number.
fn polynomial_hash(text: &str) -> u64 {
    const BASE: u64 = 257;
    const MODULUS: u64 = 899_981;
    text.bytes().fold(0, |hash, byte| (hash * BASE + u64::from(byte)) % MODULUS)
}
