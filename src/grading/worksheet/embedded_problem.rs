//! The problem that a sheet sets, which it carries so that `check --sheets` can find it by number.

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::export::markup::embedded_json;
use crate::mapfile::decode::DecodedText;
use crate::mapfile::load::load;
use crate::mapfile::{About, AnyFile, Hints};

/// Saved pages are searched for this exact text, so it must never change.
const OPENING_TAG: &str = "<script type=\"application/json\" class=\"problem\">";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EmbeddedProblem {
    pub number: u64,
    /// The map and the rules, in our format.
    text: String,
}

impl EmbeddedProblem {
    /// Notes and picks would give answers away, so they are left out.
    pub fn of(file: &AnyFile) -> Self {
        let text = AnyFile {
            instance: file.instance.clone(),
            rules: file.rules.without_picks(),
            about: About::default(),
        }
        .to_string();
        // With no seed, the same problem still gets the same six digits.
        let hash = text.bytes().fold(0, |hash: u64, byte| (hash * 257 + u64::from(byte)) % 899_981);
        let seed = file.about.seed.as_ref().and_then(|seed| seed.parse().ok());
        Self { number: seed.unwrap_or(100_000 + hash), text }
    }

    /// The `script` element that holds the problem. It must begin with `OPENING_TAG`.
    pub fn html(&self) -> Markup {
        // The number is written as text, because JavaScript would round a large seed.
        let data = json!({"sheet": self.number.to_string(), "map": self.text});
        html! { script type="application/json" class="problem" { (embedded_json(&data)) } }
    }

    /// Every problem in a page of sheets, or `None` for one that has been damaged.
    pub fn all_in(page: &str) -> impl Iterator<Item = Option<Self>> {
        page.split(OPENING_TAG).skip(1).map(|rest| {
            let data: Value = serde_json::from_str(rest.split_once("</script>")?.0).ok()?;
            let problem = Self {
                number: data["sheet"].as_str()?.parse().ok()?,
                text: data["map"].as_str()?.to_owned(),
            };
            problem.file().map(|_| problem)
        })
    }

    pub fn file(&self) -> Option<AnyFile> {
        let loaded =
            load(&DecodedText { text: self.text.clone(), guessed: None }, &Hints::default());
        loaded.ok().map(|loaded| loaded.file).filter(|file| file.missing_end().is_none())
    }
}
