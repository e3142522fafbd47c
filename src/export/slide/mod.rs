//! One moment of a search as an SVG picture that fills a 16:9 slide.
//!
//! Under the title are the drawing and the text: the narration, the lesson's note, the legend and
//! the key to the numbers. The text goes beside the drawing or below it, in whichever arrangement
//! leaves both easiest to read.

mod text_block;

use std::collections::BTreeSet;

use super::subject::Export;
use super::svg::{Drawing, FONTS, LegendEntry, Rect, Size, escape_xml};
use crate::scene::{Highlight, NodeRole, Overlay, Scene};
use crate::search::{Moment, View};
use crate::text::{Sentence, Tone};
use text_block::TextBlock;

// A widescreen slide is 960 by 540 points, so every length and font size here is in points.
const WIDTH: f64 = 960.0;
const HEIGHT: f64 = 540.0;
const MARGIN: f64 = 12.0;
/// The smallest digits that can be read from a projector.
const MIN_DIGIT_SIZE: f64 = 11.0;
/// A drawing is not enlarged any further, or a tree of one node would fill the slide.
const MAX_SCALE: f64 = 1.5;

const FONT_SIZES: [f64; 4] = [18.0, 16.0, 14.0, 12.0];
/// The size of the legend and of the key, unless the narration is smaller.
const MAX_KEY_FONT_SIZE: f64 = 14.0;
/// The widths to try for the text. At the full width it goes below the drawing.
const TEXT_WIDTHS: [f64; 5] = [WIDTH - 2.0 * MARGIN, 380.0, 310.0, 250.0, 180.0];
/// The narration lists no more neighbors than this.
const MAX_LIST_ITEMS: usize = 12;

/// What a slide says, whichever drawing it has.
pub struct Slide<'a> {
    export: &'a Export<'a>,
    pub scene: Scene<'a>,
    header: TextBlock,
    sentences: Vec<Sentence>,
}

/// One way to share a slide between the drawing and the text.
struct Arrangement {
    text: TextBlock,
    font_size: f64,
    text_corner: (f64, f64),
    drawing_area: Rect,
    scale: f64,
    digit_size: f64,
}

impl Arrangement {
    /// The smaller of the two sizes counts most. Once the digits are as large as the largest text,
    /// it is better to spend the room on breaking fewer lines.
    fn legibility(&self) -> f64 {
        let digit_size = self.digit_size.min(FONT_SIZES[0]);
        let line_count = self.text.height / self.font_size;
        10.0 * digit_size.min(self.font_size) + digit_size + self.font_size - line_count / 10.0
    }
}

impl<'a> Slide<'a> {
    pub fn new(export: &'a Export<'a>, moment: Moment) -> Self {
        let scene = Scene::new(export.timeline, moment, export.view_options);
        // The text is about this moment. With a hidden step, the scene shows the search before it.
        let view = export.timeline.view(moment);
        let rules = export.lang.rules_summary(view.problem().rules());

        let mut header = TextBlock::new(WIDTH - 2.0 * MARGIN);
        header.add_text(&export.title, 22.0, "font-weight=\"bold\"");
        header.add_text(&format!("{} · {rules}", export.caption(view.moment)), 15.0, "");
        Self { export, scene, header, sentences: sentences(export, &view) }
    }

    pub fn has_room_for(&self, drawing: &dyn Drawing) -> bool {
        self.arrange(drawing).digit_size >= MIN_DIGIT_SIZE
    }

    /// The text of the SVG file.
    pub fn svg(&self, drawing: &dyn Drawing) -> String {
        let Arrangement { text, text_corner: (text_x, text_y), drawing_area: area, scale, .. } =
            self.arrange(drawing);
        let height = HEIGHT.max(text_y + text.height + MARGIN / 2.0).ceil();

        // Some viewers misplace one `svg` element inside another, so a transform does the scaling.
        let size = drawing.size();
        let left = area.x + (area.width - scale * f64::from(size.width)) / 2.0;
        let spare_height = area.height - scale * f64::from(size.height);
        let top = area.y + if drawing.is_tree() { 0.0 } else { spare_height / 2.0 };
        let scene = &self.scene;
        let group = drawing.group(&(drawing.scene(scene) + &drawing.shorter_path(&scene.view)));

        let title = escape_xml(&self.export.title);
        let header = self.header.placed_at(MARGIN, MARGIN / 2.0);
        let text = text.placed_at(text_x, text_y);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
             viewBox=\"0 0 {WIDTH} {height}\" font-family=\"{FONTS}\" xml:space=\"preserve\">\n\
             <title>{title}</title>\n\
             <rect width=\"{WIDTH}\" height=\"{height}\" fill=\"#fff\"/>\n{header}\
             <g transform=\"translate({left:.1} {top:.1}) scale({scale:.5})\">{group}</g>\n\
             {text}</svg>\n"
        )
    }

    /// The most legible arrangement. The sentences are shortened only if that is the way to make
    /// the digits large enough, or to fit the slide at all.
    fn arrange(&self, drawing: &dyn Drawing) -> Arrangement {
        let legend =
            drawing.legend(&roles_shown(drawing, &self.scene), &self.scene.view, self.export.lang);
        let max_shortenings =
            self.sentences.iter().map(|sentence| sentence.shorter_forms.len()).max();

        let mut first_that_fits = None;
        for shortenings in 0..=max_shortenings.unwrap_or(0) {
            let mut fitting = Vec::new();
            for font_size in FONT_SIZES {
                for width in TEXT_WIDTHS {
                    let text = self.text(drawing, &legend, width, font_size, shortenings);
                    fitting.extend(self.beside_or_above(drawing, text, width, font_size));
                }
            }
            match fitting.into_iter().max_by(|a, b| a.legibility().total_cmp(&b.legibility())) {
                Some(best) if best.digit_size >= MIN_DIGIT_SIZE => return best,
                best => first_that_fits = first_that_fits.or(best),
            }
        }
        first_that_fits.unwrap_or_else(|| self.with_text_below_slide(drawing, &legend))
    }

    /// Gives the drawing the room that the text leaves. Returns `None` if that is too little.
    fn beside_or_above(
        &self,
        drawing: &dyn Drawing,
        text: TextBlock,
        text_width: f64,
        font_size: f64,
    ) -> Option<Arrangement> {
        let mut area = self.body();
        let text_corner = if text_width < area.width {
            area.width -= text_width + MARGIN;
            (text.height <= area.height).then_some((WIDTH - MARGIN - text_width, area.y))?
        } else {
            area.height -= text.height + MARGIN / 2.0;
            (area.height >= HEIGHT / 3.0)
                .then_some((MARGIN, area.y + area.height + MARGIN / 2.0))?
        };
        Some(fit_drawing(drawing, area, text, text_corner, font_size))
    }

    /// Text that no slide can hold makes the picture taller, so that none of it is lost.
    fn with_text_below_slide(&self, drawing: &dyn Drawing, legend: &[LegendEntry]) -> Arrangement {
        let area = Rect { height: HEIGHT * 0.7, ..self.body() };
        let text = self.text(drawing, legend, area.width, MAX_KEY_FONT_SIZE, 0);
        fit_drawing(drawing, area, text, (MARGIN, area.y + area.height), MAX_KEY_FONT_SIZE)
    }

    /// The part of the slide under the header.
    fn body(&self) -> Rect {
        let top = self.header.height + MARGIN;
        Rect { x: MARGIN, y: top, width: WIDTH - 2.0 * MARGIN, height: HEIGHT - top - MARGIN / 2.0 }
    }

    fn text(
        &self,
        drawing: &dyn Drawing,
        legend: &[LegendEntry],
        width: f64,
        font_size: f64,
        shortenings: usize,
    ) -> TextBlock {
        let lang = self.export.lang;
        let problem = self.scene.problem();
        let mut block = TextBlock::new(width);
        let key_size = font_size.min(MAX_KEY_FONT_SIZE);
        block.add_legend(legend, key_size);
        let key = match self.scene.options.overlay {
            Some(overlay) => lang.overlay_caption(overlay, problem.kind()),
            None => drawing.key_to_values(problem, lang),
        };
        block.add_text(&key, key_size, "fill=\"#444\"");
        block.height += font_size / 2.0;

        for sentence in &self.sentences {
            let attributes = if sentence.tone == Tone::Note { "font-style=\"italic\"" } else { "" };
            block.add_text(sentence.shortened(shortenings), font_size, attributes);
            block.height += font_size / 6.0;
        }
        // A tree does not show the numbers of the nodes that it asks about.
        if drawing.is_tree()
            && let Some(givens) = lang.question_givens(&self.scene)
        {
            block.add_text(&givens, font_size, "");
        }
        block
    }
}

fn fit_drawing(
    drawing: &dyn Drawing,
    drawing_area: Rect,
    text: TextBlock,
    text_corner: (f64, f64),
    font_size: f64,
) -> Arrangement {
    let Size { width, height } = drawing.size();
    let scale = (drawing_area.width / f64::from(width))
        .min(drawing_area.height / f64::from(height))
        .min(MAX_SCALE);
    let digit_size = scale * drawing.smallest_digit_size() as f64;
    Arrangement { text, font_size, text_corner, drawing_area, scale, digit_size }
}

/// The roles that at least one node of the drawing has, in order.
fn roles_shown(drawing: &dyn Drawing, scene: &Scene) -> Vec<NodeRole> {
    let mut roles = BTreeSet::new();
    for id in drawing.nodes(scene.problem()) {
        if let Some(Highlight::Role(role)) = scene.appearance(id).highlight {
            roles.insert(role);
        }
    }
    roles.into_iter().collect()
}

/// The narration and the note, or the question if the step is hidden, or the report on the
/// heuristic if its overlay is on.
fn sentences(export: &Export, view: &View) -> Vec<Sentence> {
    let lang = export.lang;
    let options = export.view_options;
    if options.hidden_step.is_some() {
        return vec![Tone::Plain.sentence(lang.hidden_step_question(view))];
    }

    let mut sentences = if options.overlay == Some(Overlay::Heuristic)
        && let Some(check) = options.heuristic_check
        && let Some(distances) = options.distances
    {
        lang.heuristic_report(distances.problem_to_check(view.problem()), check)
    } else {
        lang.narrate(view)
    };

    let item_count = sentences.iter().filter(|sentence| sentence.is_list_item).count();
    if item_count > MAX_LIST_ITEMS
        && let Some(first_item) = sentences.iter().position(|sentence| sentence.is_list_item)
    {
        let more = Tone::Plain.sentence(lang.more_items(item_count - MAX_LIST_ITEMS));
        sentences.splice(first_item + MAX_LIST_ITEMS..first_item + item_count, [more]);
    }
    if let Some(note) = export.notes.at(view.moment) {
        sentences.push(Tone::Note.sentence(lang.localize(note)));
    }
    sentences
}
