//! Chooses between an SVG picture and an HTML page by a file's extension, chooses between drawing
//! the map and drawing the search tree, and refuses what would be too large.

use std::path::Path;

use super::slide::Slide;
use super::subject::Export;
use super::svg::{ColorMode, Drawing, Format, TreeDrawing};
use super::{html, svg};
use crate::mapfile::Bilingual;
use crate::scene::{Scene, TreeLimits, ViewOptions};
use crate::search::{Moment, Round};
use crate::text::{Lang, in_both_languages};

const MAX_GRID_SIDE: u16 = 1024;
const MAX_PAGE_ROUNDS: Round = Round(5000);
/// A picture folds a larger tree.
const PICTURE_TREE_LIMITS: TreeLimits = TreeLimits { rows: 48, levels: 10, children: 8 };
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
        let slide = Slide::new(self, moment);
        if let Some(map) = self.map_drawing(Format::Slide) {
            return slide.svg(&*map);
        }

        // The tree is folded until its digits can be read.
        let scene = &slide.scene;
        let draw = |outline| TreeDrawing::of_outline(scene, outline, self.lang, ColorMode::Color);
        let outline = scene
            .largest_outline(None, PICTURE_TREE_LIMITS, |outline| {
                slide.has_room_for(&draw(outline.clone()))
            })
            .unwrap_or_else(|| scene.outline(None, TreeLimits { rows: 0, ..PICTURE_TREE_LIMITS }));
        slide.svg(&draw(outline))
    }

    fn page(&self, start: Moment) -> Result<String, Bilingual> {
        if self.timeline.rounds() > MAX_PAGE_ROUNDS {
            return Err(in_both_languages(|lang| lang.export_too_many_rounds(MAX_PAGE_ROUNDS)));
        }

        // A page needs a position for every node, and in tree search many share one on the map.
        if !self.timeline.problem().is_tree()
            && let Some(map) = self.map_drawing(Format::WideScreen)
        {
            let for_phone = svg::phone_drawing(self.timeline, self.lang, ColorMode::Color);
            let layouts = [Some(&*map), for_phone.as_deref()].into_iter().flatten().collect();
            return Ok(html::html(self, &[layouts], start));
        }

        // Each iteration has its own tree, which is laid out as it is at that iteration's end.
        let mut trees = Vec::new();
        for end in self.timeline.ends_of_iterations() {
            let scene = Scene::new(self.timeline, end, ViewOptions::default());
            let tree = TreeDrawing::new(&scene, MAX_PAGE_TREE_NODES, self.lang, ColorMode::Color);
            if !tree.is_whole() {
                return Err(in_both_languages(|lang| lang.tree_too_large(MAX_PAGE_TREE_NODES)));
            }
            trees.push(tree);
        }
        let drawings: Vec<Vec<&dyn Drawing>> =
            trees.iter().map(|tree| vec![tree as &dyn Drawing]).collect();
        Ok(html::html(self, &drawings, start))
    }

    /// The drawing of the map, unless the tree is asked for or the map cannot be drawn.
    fn map_drawing(&self, format: Format) -> Option<Box<dyn Drawing + '_>> {
        if self.wants_tree {
            return None;
        }
        svg::map_drawing(self.timeline, self.view_options, format, self.lang, ColorMode::Color)
    }
}
