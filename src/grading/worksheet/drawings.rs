//! The grayscale drawings of a sheet and of its key, sized for paper and for a phone.

use maud::{Markup, PreEscaped, html};

use crate::export::svg::{ColorMode, Drawing, Format, TreeDrawing, map_drawing, phone_drawing};
use crate::mapfile::Bilingual;
use crate::scene::{Scene, ViewOptions};
use crate::search::{Moment, ProblemKind, Timeline};
use crate::text::{Lang, in_both_languages};

/// A larger search tree is folded.
const MAX_TREE_NODES: usize = 40;
const MAX_WIDTH_MM: u32 = 180;
/// A narrower drawing has the text beside it.
const MIN_CENTERED_WIDTH_MM: u32 = 125;
/// The pixels for one unit of a drawing on a phone. The smallest digits of an exercise are those of
/// a puzzle, which are 14 units high, and this makes them 12 pixels.
const PHONE_SCALE: f64 = 0.86;

pub struct Drawings {
    /// The problem before the search begins.
    pub exercise: Markup,
    /// The map or the search tree at the end of the search, with all its numbers.
    pub key: Markup,
}

impl Drawings {
    /// Fails if the map is too large to draw.
    pub fn new(timeline: &Timeline, lang: Lang) -> Result<Self, Bilingual> {
        let problem = timeline.problem();
        let start = Scene::new(timeline, Moment::Start, ViewOptions::default());
        let end = Scene::new(timeline, Moment::End, ViewOptions::default());
        let tree = |scene| TreeDrawing::new(scene, MAX_TREE_NODES, lang, ColorMode::Grayscale);
        let map = || {
            map_drawing(timeline, ViewOptions::default(), Format::Paper, lang, ColorMode::Grayscale)
                .ok_or_else(|| in_both_languages(Lang::too_large_to_draw))
        };

        // A scale is the printed millimeters for 100 units of a drawing. A grid's cell of 60 units
        // prints 14 mm wide, which is room to write in. A key needs less.
        let (exercise_scale, key_scale) = match problem.kind() {
            ProblemKind::Grid => (23, 19),
            ProblemKind::Graph => (18, 14),
            ProblemKind::Puzzle => (26, 13),
        };

        let exercise = match problem.kind() {
            ProblemKind::Grid | ProblemKind::Graph => html! {
                @if let Some(drawing) = phone_drawing(timeline, lang, ColorMode::Grayscale) {
                    (phone_svg(&*drawing))
                }
                (sized_svg(&*map()?, "", exercise_scale))
            },
            // A puzzle has no map, so its exercise shows the root of the tree.
            ProblemKind::Puzzle => {
                let root = tree(&start);
                sized_svg(&root, &root.scene(&start), exercise_scale)
            }
        };

        // Nodes that the search generates as it goes have no position of their own on a map.
        let key_drawing = if problem.generates_ids() { Box::new(tree(&end)) } else { map()? };
        let key = sized_svg(&*key_drawing, &key_drawing.scene(&end), key_scale);
        Ok(Self { exercise, key })
    }
}

fn sized_svg(drawing: &dyn Drawing, node_layer: &str, mm_per_100_units: u32) -> Markup {
    let width = (drawing.size().width * mm_per_100_units / 100).min(MAX_WIDTH_MM);
    let float = if width < MIN_CENTERED_WIDTH_MM { "float: left; margin: 0 4mm 2mm 0" } else { "" };
    let style = format!("width: {width}mm; {}; {float}", phone_width(drawing));
    // Safe: a drawing escapes every name that it writes into its SVG.
    PreEscaped(drawing.svg_element(&format!("style=\"{style}\""), node_layer))
}

/// A drawing that the style sheet shows on a phone, in place of the one after it.
fn phone_svg(drawing: &dyn Drawing) -> Markup {
    let attributes = format!("class=\"for-phone\" style=\"{}\"", phone_width(drawing));
    // Safe: as in `sized_svg`.
    PreEscaped(drawing.svg_element(&attributes, ""))
}

fn phone_width(drawing: &dyn Drawing) -> String {
    format!("--phone-width: {:.0}px", f64::from(drawing.size().width) * PHONE_SCALE)
}
