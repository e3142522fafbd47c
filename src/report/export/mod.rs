//! Choosing between a picture and a page, within their limits.

mod page;
mod picture;
mod subject;

pub use subject::Export;

use std::path::Path;

use super::drawing::{self, Ink};
use crate::mapfile::Bilingual;
use crate::search::{GridSpace, Moment, Round};
use crate::text::{Lang, both};

const MAX_SIDE: u16 = 1024;
const MAX_PAGE_ROUNDS: Round = Round(5000);

impl Export<'_> {
    /// The text of the file that `path` asks for by its ending, or why there is none.
    /// A picture shows `moment`, and a page opens at `first`.
    pub fn render(&self, path: &Path, moment: Moment, first: Moment) -> Result<String, Bilingual> {
        let grid = self.timeline.problem().grid().map(GridSpace::grid);
        if grid.is_some_and(|grid| grid.width().max(grid.height()) > MAX_SIDE) {
            return Err(both(|lang| lang.export_too_wide(MAX_SIDE)));
        }
        let drawing = || drawing::of(self.timeline, self.lens, self.lang, Ink::Color);
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(picture::svg(self, &*drawing()?, moment)),
            Some("html" | "htm") if self.timeline.rounds() <= MAX_PAGE_ROUNDS => {
                Ok(page::html(self, &*drawing()?, first))
            }
            Some("html" | "htm") => Err(both(|lang| lang.export_too_long(MAX_PAGE_ROUNDS))),
            _ => Err(both(Lang::export_kind)),
        }
    }
}
