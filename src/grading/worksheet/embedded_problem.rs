//! The problem of a sheet, embedded in its page so that `check --sheets` can find it by number.
//!
//! ```text
//! <script type="application/json" class="problem">{"sheet":"7","map":"S.G\n"}</script>
//! ```

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::export::markup::embedded_json;
use crate::mapfile::decode::DecodedText;
use crate::mapfile::load::load;
use crate::mapfile::{About, AnyFile, Hints};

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
}

impl EmbeddedProblem {
    /// The notes and the picks of the file are left out, because they would give answers away.
    pub fn of(file: &AnyFile) -> Self {
        let bare_file = AnyFile {
            instance: file.instance.clone(),
            rules: file.rules.without_picks(),
            about: About::default(),
        };
        let text = bare_file.to_string();
        let seed = file.about.seed.as_ref().and_then(|seed| seed.parse().ok());
        Self { number: seed.unwrap_or(MIN_HASHED_NUMBER + polynomial_hash(&text)), text }
    }

    /// The `script` element that holds the problem. It must begin with `OPENING_TAG`.
    pub fn html(&self) -> Markup {
        // The number is written as text, because JavaScript would round a large seed.
        let data = json!({"sheet": self.number.to_string(), "map": self.text});
        html! { script type="application/json" class="problem" { (embedded_json(&data)) } }
    }

    /// Every problem in a page of sheets, with `None` for one that has been damaged.
    pub fn all_in(page: &str) -> impl Iterator<Item = Option<Self>> {
        page.split(OPENING_TAG).skip(1).map(Self::parse)
    }

    /// Reads a problem from the part of a page that follows its opening tag.
    fn parse(after_opening_tag: &str) -> Option<Self> {
        let (json, _) = after_opening_tag.split_once("</script>")?;
        let data: Value = serde_json::from_str(json).ok()?;
        let problem = Self {
            number: data["sheet"].as_str()?.parse().ok()?,
            text: data["map"].as_str()?.to_owned(),
        };
        problem.file().is_some().then_some(problem)
    }

    /// The map and the rules, unless they cannot be read or lack a start or a goal.
    pub fn file(&self) -> Option<AnyFile> {
        let text = DecodedText { text: self.text.clone(), guessed_encoding: None };
        let file = load(&text, &Hints::default()).ok()?.file;
        file.missing_endpoint().is_none().then_some(file)
    }
}

/// A hash below 900,000 that is the same on every run, so that a problem always gets one number.
fn polynomial_hash(text: &str) -> u64 {
    const BASE: u64 = 257;
    const MODULUS: u64 = 899_981;
    text.bytes().fold(0, |hash, byte| (hash * BASE + u64::from(byte)) % MODULUS)
}
