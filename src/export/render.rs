//! Choosing between a picture and a page, within their limits.

use std::path::Path;

use super::subject::Export;
use super::svg::{ColorMode, TreeDrawing};
use super::{html, slide, svg};
use crate::mapfile::Bilingual;
use crate::scene::{Scene, ViewOptions};
use crate::search::{GridSpace, Moment, Round};
use crate::text::{Lang, in_both_languages};

const MAX_SIDE: u16 = 1024;
const MAX_PAGE_ROUNDS: Round = Round(5000);
/// A picture folds a larger tree, and a page refuses it.
const PICTURE_NODES: usize = 48;
const PAGE_NODES: usize = 400;

impl Export<'_> {
    /// The text of the file that `path` asks for by its ending, or why there is none.
    /// A picture shows `moment`, and a page opens at `first`.
    pub fn render(&self, path: &Path, moment: Moment, first: Moment) -> Result<String, Bilingual> {
        let grid = self.timeline.problem().grid().map(GridSpace::grid);
        if !self.is_tree && grid.is_some_and(|grid| grid.width().max(grid.height()) > MAX_SIDE) {
            return Err(in_both_languages(|lang| lang.export_too_wide(MAX_SIDE)));
        }
        let map = |is_tree: bool| {
            (!is_tree).then(|| {
                svg::of_map(self.timeline, self.view_options, self.lang, ColorMode::Color)
            })?
        };
        let tree = |scene, most| TreeDrawing::new(&scene, most, self.lang, ColorMode::Color);
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(match map(self.is_tree) {
                Some(map) => slide::svg(self, &*map, moment),
                None => slide::svg(
                    self,
                    &tree(Scene::new(self.timeline, moment, self.view_options), PICTURE_NODES),
                    moment,
                ),
            }),
            // A page has one place for each entry, which a map has not.
            Some("html" | "htm") if self.timeline.rounds() <= MAX_PAGE_ROUNDS => {
                match map(self.is_tree || self.timeline.problem().is_tree()) {
                    Some(map) => Ok(html::html(self, &*map, first)),
                    None => Some(tree(
                        Scene::new(self.timeline, Moment::End, ViewOptions::default()),
                        PAGE_NODES,
                    ))
                    .filter(TreeDrawing::is_whole)
                    .map(|tree| html::html(self, &tree, first))
                    .ok_or_else(|| in_both_languages(|lang| lang.tree_too_large(PAGE_NODES))),
                }
            }
            Some("html" | "htm") => {
                Err(in_both_languages(|lang| lang.export_too_long(MAX_PAGE_ROUNDS)))
            }
            _ => Err(in_both_languages(Lang::export_kind)),
        }
    }
}
