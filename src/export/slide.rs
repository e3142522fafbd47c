//! One moment as an SVG for slides: the title, the grid and the narration.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::escape;
use super::subject::Export;
use super::svg::{Drawing, FONTS};
use crate::scene::{Highlight, NodeRole, Overlay, Scene};
use crate::search::Moment;
use crate::text::{Tone, runs, wrap};

const WIDTH: u32 = 800;
const MARGIN: u32 = 20;
const LINE: u32 = 24;

pub fn svg(export: &Export, drawing: &dyn Drawing, moment: Moment) -> String {
    let (view, lang) = (export.timeline.view(moment), export.lang);
    let scene = Scene::new(export.timeline, moment, export.view_options);

    let (natural_width, natural_height) = drawing.size();
    let width = if drawing.is_tree() { WIDTH.max(natural_width + 2 * MARGIN) } else { WIDTH };
    let fitted =
        u64::from(natural_height) * u64::from(width - 2 * MARGIN) / u64::from(natural_width);
    let grid_height = if drawing.is_tree() { natural_height } else { fitted.clamp(1, 560) as u32 };

    let mut body = String::new();
    let mut y = MARGIN / 2;
    let write = |body: &mut String, y: &mut u32, text: &str, columns, style: &str| {
        let mut in_name = false;
        for line in wrap(text, columns) {
            let run = |(run, is_name)| {
                if is_name {
                    format!("<tspan font-weight=\"bold\">{}</tspan>", escape(run))
                } else {
                    escape(run)
                }
            };
            let line: String = runs(&line, &mut in_name).into_iter().map(run).collect();
            *y += LINE;
            *body += &format!("<text x=\"{MARGIN}\" y=\"{y}\" {style}>{line}</text>\n");
        }
    };
    write(&mut body, &mut y, &export.title, 56, "font-size=\"22\" font-weight=\"bold\"");
    let rules = lang.rules_summary(view.problem().rules());
    write(&mut body, &mut y, &format!("{} · {rules}", export.caption(view.moment)), 84, "");
    // Some viewers misplace one `svg` element inside another, so the grid is scaled by hand.
    let scale = f64::from(grid_height) / f64::from(natural_height);
    let left = (f64::from(width) - scale * f64::from(natural_width)) / 2.0;
    let grid = drawing.group(&(drawing.scene(&scene) + &drawing.shorter_path(&scene.view)));
    body +=
        &format!("<g transform=\"translate({left:.1} {}) scale({scale:.5})\">{grid}</g>\n", y + 6);
    y += grid_height + 10;
    let role = |id| {
        if let Some(Highlight::Role(role)) = scene.appearance(id).highlight {
            Some(role)
        } else {
            None
        }
    };
    let roles: BTreeSet<NodeRole> =
        drawing.nodes(view.problem()).into_iter().filter_map(role).collect();
    let mut x = MARGIN;
    for (color, name) in drawing.legend(&Vec::from_iter(roles), &scene.view, lang) {
        body += &format!(
            "<rect x=\"{x}\" y=\"{}\" width=\"15\" height=\"15\" fill=\"{color}\" stroke=\"#555\"/><text x=\"{}\" y=\"{}\" font-size=\"14\">{name}</text>\n",
            y + 10,
            x + 20,
            y + 23
        );
        x += 32 + 8 * name.width() as u32;
    }
    y += LINE;
    let key = export.view_options.overlay.map_or_else(
        || drawing.key(view.problem(), lang),
        |overlay| lang.overlay(overlay, view.problem().kind()),
    );
    write(&mut body, &mut y, &key, 100, "font-size=\"14\" fill=\"#444\"");
    y += 6;
    let question = || vec![Tone::Current.says(lang.question(view.moment, view.problem().kind()))];
    let audit = export
        .view_options
        .heuristic_check
        .zip(export.view_options.distances)
        .filter(|_| export.view_options.overlay == Some(Overlay::Heuristic));
    let told = || {
        audit.map_or_else(
            || lang.narrate(&view),
            |(audit, distances)| lang.audit(distances.audited(view.problem()), audit),
        )
    };
    for sentence in if export.view_options.hidden_step.is_some() { question() } else { told() } {
        write(&mut body, &mut y, &sentence.text, 84, "");
    }
    if let Some(note) =
        export.notes.at(view.moment).filter(|_| export.view_options.hidden_step.is_none())
    {
        write(&mut body, &mut y, &lang.of(note), 84, "font-style=\"italic\"");
    }

    let height = y + MARGIN;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\" font-size=\"16\">\n\
         <title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{body}</svg>\n",
        escape(&export.title)
    )
}
