//! Chooses between an SVG picture and an HTML page by a file's extension, chooses between drawing
//! the map and drawing the search tree, and refuses what would be too large.

use std::path::Path;

use super::subject::Export;
use super::svg::{ColorMode, Drawing, TreeDrawing};
use super::{html, slide, svg};
use crate::mapfile::Bilingual;
use crate::scene::{Scene, ViewOptions};
use crate::search::{Moment, Round};
use crate::text::{Lang, in_both_languages};

const MAX_GRID_SIDE: u16 = 1024;
const MAX_PAGE_ROUNDS: Round = Round(5000);
/// A picture folds a larger tree.
const MAX_PICTURE_TREE_NODES: usize = 48;
/// A page refuses a larger tree.
const MAX_PAGE_TREE_NODES: usize = 400;

impl Export<'_> {
    /// The text of the file that the extension of `path` asks for, or the reason that there is none.
    /// A picture shows `picture_moment`, and a page opens at `page_start`.
    pub fn render(
        &self,
        path: &Path,
        picture_moment: Moment,
        page_start: Moment,
    ) -> Result<String, Bilingual> {
        if !self.wants_tree && svg::has_grid_side_over(self.timeline.problem(), MAX_GRID_SIDE) {
            return Err(in_both_languages(|lang| lang.export_map_too_large(MAX_GRID_SIDE)));
        }
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(self.picture(picture_moment)),
            Some("html" | "htm") => self.page(page_start),
            _ => Err(in_both_languages(Lang::bad_export_extension)),
        }
    }

    fn picture(&self, moment: Moment) -> String {
        if let Some(map) = self.map_drawing() {
            return slide::svg(self, &*map, moment);
        }
        let scene = Scene::new(self.timeline, moment, self.view_options);
        let tree = TreeDrawing::new(&scene, MAX_PICTURE_TREE_NODES, self.lang, ColorMode::Color);
        slide::svg(self, &tree, moment)
    }

    fn page(&self, start: Moment) -> Result<String, Bilingual> {
        if self.timeline.rounds() > MAX_PAGE_ROUNDS {
            return Err(in_both_languages(|lang| lang.export_too_many_rounds(MAX_PAGE_ROUNDS)));
        }

        // A page needs a position for every node, and in tree search many share one on the map.
        if !self.timeline.problem().is_tree()
            && let Some(map) = self.map_drawing()
        {
            return Ok(html::html(self, &*map, start));
        }

        let scene = Scene::new(self.timeline, Moment::End, ViewOptions::default());
        let tree = TreeDrawing::new(&scene, MAX_PAGE_TREE_NODES, self.lang, ColorMode::Color);
        if !tree.is_whole() {
            return Err(in_both_languages(|lang| lang.tree_too_large(MAX_PAGE_TREE_NODES)));
        }
        Ok(html::html(self, &tree, start))
    }

    /// The drawing of the map, unless the tree is asked for or the map cannot be drawn.
    fn map_drawing(&self) -> Option<Box<dyn Drawing + '_>> {
        if self.wants_tree {
            return None;
        }
        svg::map_drawing(self.timeline, self.view_options, self.lang, ColorMode::Color)
    }
}
