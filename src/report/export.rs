//! Choosing between a picture and a page, within their limits.

use std::path::Path;

use super::{page, picture};
use crate::mapfile::Bilingual;
use crate::mapfile::notes::Notes;
use crate::scene::Lens;
use crate::search::{GridSpace, Moment, Round, Timeline};
use crate::text::{Lang, both};

const MAX_SIDE: u16 = 1024;
const MAX_PAGE_ROUNDS: Round = Round(5000);

/// A finished search, with the words that go with it.
pub struct Export<'a> {
    pub timeline: &'a Timeline,
    pub lang: Lang,
    pub title: String,
    pub notes: Notes<'a>,
    /// What a picture is seen through. A page has every step, and so hides none.
    pub lens: Lens<'a>,
}

impl Export<'_> {
    /// The text of the file that `path` asks for by its ending, or why there is none.
    /// A picture shows `moment`, and a page opens at `first`.
    pub fn render(&self, path: &Path, moment: Moment, first: Moment) -> Result<String, Bilingual> {
        let grid = self.timeline.problem().grid().map(GridSpace::grid);
        if grid.is_some_and(|grid| grid.width().max(grid.height()) > MAX_SIDE) {
            return Err(both(|lang| lang.export_too_wide(MAX_SIDE)));
        }
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(picture::svg(self, moment)),
            Some("html" | "htm") if self.timeline.rounds() <= MAX_PAGE_ROUNDS => {
                Ok(page::html(self, first))
            }
            Some("html" | "htm") => Err(both(|lang| lang.export_too_long(MAX_PAGE_ROUNDS))),
            _ => Err(both(Lang::export_kind)),
        }
    }

    /// The round and the phase.
    pub(super) fn caption(&self, moment: Moment) -> String {
        let phase = moment.phase().map(|phase| format!(" · {}", self.lang.phase(phase)));
        self.lang.moment(moment) + &phase.unwrap_or_default()
    }
}
