//! One moment of a search as an SVG picture for slides.
//!
//! From top to bottom it has the title, the round and the rules, the drawing, the legend of its
//! colors, the key to its numbers, the narration, and the lesson's note.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::subject::Export;
use super::svg::{Drawing, FONTS, LegendEntry, escape_xml};
use crate::scene::{Highlight, NodeRole, Overlay, Scene};
use crate::search::{Moment, View};
use crate::text::{split_at_name_marks, wrap};

// All lengths are in pixels.
const WIDTH: u32 = 800;
const MARGIN: u32 = 20;
const LINE_HEIGHT: u32 = 24;
const MAX_MAP_HEIGHT: u64 = 560;
/// A small vertical space between two parts.
const GAP: u32 = 6;

struct TextStyle {
    /// How many characters fit on a line. A Chinese character counts as two.
    columns: usize,
    attributes: &'static str,
}

const TITLE: TextStyle =
    TextStyle { columns: 56, attributes: r#"font-size="22" font-weight="bold""# };
const BODY: TextStyle = TextStyle { columns: 84, attributes: "" };
const KEY: TextStyle = TextStyle { columns: 100, attributes: r##"font-size="14" fill="#444""## };
const NOTE: TextStyle = TextStyle { columns: 84, attributes: r#"font-style="italic""# };

/// The text of the SVG file.
pub fn svg(export: &Export, drawing: &dyn Drawing, moment: Moment) -> String {
    let lang = export.lang;
    let options = export.view_options;
    let scene = Scene::new(export.timeline, moment, options);
    // The text is about this moment. With a hidden step, the scene shows the search before it.
    let view = export.timeline.view(moment);
    let problem = view.problem();

    let width =
        if drawing.is_tree() { WIDTH.max(drawing.size().width + 2 * MARGIN) } else { WIDTH };
    let mut slide = Slide { width, y: MARGIN / 2, elements: String::new() };

    slide.add_text(&export.title, TITLE);
    let rules = lang.rules_summary(problem.rules());
    slide.add_text(&format!("{} · {rules}", export.caption(view.moment)), BODY);

    slide.add_drawing(drawing, &scene);
    slide.add_legend(&drawing.legend(&roles_shown(drawing, &scene), &scene.view, lang));
    let key = match options.overlay {
        Some(overlay) => lang.overlay_caption(overlay, problem.kind()),
        None => drawing.key_to_values(problem, lang),
    };
    slide.add_text(&key, KEY);
    slide.y += GAP;

    if options.hidden_step.is_some() {
        // The narration or the note would give the answer away.
        slide.add_text(&lang.hidden_step_question(view.moment, problem.kind()), BODY);
    } else {
        for sentence in narration(export, &view) {
            slide.add_text(&sentence, BODY);
        }
        if let Some(note) = export.notes.at(view.moment) {
            slide.add_text(&lang.localize(note), NOTE);
        }
    }
    slide.finish(&export.title)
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

/// The sentences about this step, or about the heuristic if its overlay is on.
fn narration(export: &Export, view: &View) -> Vec<String> {
    let options = export.view_options;
    let sentences = if options.overlay == Some(Overlay::Heuristic)
        && let Some(check) = options.heuristic_check
        && let Some(distances) = options.distances
    {
        export.lang.heuristic_report(distances.problem_to_check(view.problem()), check)
    } else {
        export.lang.narrate(view)
    };
    sentences.into_iter().map(|sentence| sentence.text).collect()
}

/// A picture that is built from the top down.
struct Slide {
    width: u32,
    /// The bottom of what has been added so far.
    y: u32,
    elements: String,
}

impl Slide {
    /// Adds wrapped text, with the names of nodes in bold.
    fn add_text(&mut self, text: &str, style: TextStyle) {
        let mut is_in_name = false;
        for line in wrap(text, style.columns) {
            let mut content = String::new();
            for (run, is_name) in split_at_name_marks(&line, &mut is_in_name) {
                let run = escape_xml(run);
                if is_name {
                    content += &format!("<tspan font-weight=\"bold\">{run}</tspan>");
                } else {
                    content += &run;
                }
            }
            self.y += LINE_HEIGHT;
            self.elements += &format!(
                "<text x=\"{MARGIN}\" y=\"{}\" {}>{content}</text>\n",
                self.y, style.attributes
            );
        }
    }

    /// Adds the drawing, centered. A map is scaled to fit, and a tree keeps its size.
    fn add_drawing(&mut self, drawing: &dyn Drawing, scene: &Scene) {
        const SPACE_ABOVE_AND_BELOW: u32 = 10;

        let size = drawing.size();
        let height = if drawing.is_tree() {
            size.height
        } else {
            let full_width = u64::from(self.width - 2 * MARGIN);
            let height_at_full_width = u64::from(size.height) * full_width / u64::from(size.width);
            height_at_full_width.clamp(1, MAX_MAP_HEIGHT) as u32
        };

        // Some viewers misplace one `svg` element inside another, so a transform does the scaling.
        let scale = f64::from(height) / f64::from(size.height);
        let left = (f64::from(self.width) - scale * f64::from(size.width)) / 2.0;
        let top = self.y + GAP;
        let group = drawing.group(&(drawing.scene(scene) + &drawing.shorter_path(&scene.view)));
        self.elements +=
            &format!("<g transform=\"translate({left:.1} {top}) scale({scale:.5})\">{group}</g>\n");
        self.y += height + SPACE_ABOVE_AND_BELOW;
    }

    /// Adds one line of colored squares, each followed by its name.
    fn add_legend(&mut self, entries: &[LegendEntry]) {
        const WIDTH_WITHOUT_NAME: u32 = 32;
        const CHARACTER_WIDTH: u32 = 8;

        let square_top = self.y + 10;
        let baseline = self.y + 23;
        let mut x = MARGIN;
        for LegendEntry { color, name } in entries {
            let name_left = x + 20;
            self.elements += &format!(
                "<rect x=\"{x}\" y=\"{square_top}\" width=\"15\" height=\"15\" \
                 fill=\"{color}\" stroke=\"#555\"/>\
                 <text x=\"{name_left}\" y=\"{baseline}\" font-size=\"14\">{name}</text>\n"
            );
            x += WIDTH_WITHOUT_NAME + CHARACTER_WIDTH * name.width() as u32;
        }
        self.y += LINE_HEIGHT;
    }

    fn finish(self, title: &str) -> String {
        let Self { width, y, elements } = self;
        let height = y + MARGIN;
        let title = escape_xml(title);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\" font-size=\"16\">\n\
             <title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
             {elements}</svg>\n"
        )
    }
}
