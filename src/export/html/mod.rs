//! A whole search as one self-contained HTML page that a student can step through.
//!
//! The page does no searching. `steps.rs` records every step as JSON, `page.rs` builds the HTML
//! around that, and `page.js` replays it in the browser. `picture.js` keeps the step in view.

mod page;
mod steps;

use serde_json::{Value, json};

use super::subject::Export;
use super::svg::{Drawing, Size};
use crate::search::Moment;

/// The text of the HTML file, which opens at `start`. For each iteration, `drawings` has one or more
/// layouts of the picture, and the page shows the one that suits the screen best.
pub fn html(export: &Export, drawings: &[Vec<&dyn Drawing>], start: Moment) -> String {
    let layouts_json = |layouts: &Vec<&dyn Drawing>| -> Value {
        layouts.iter().map(|&drawing| drawing_json(export, drawing)).collect()
    };
    let timeline = export.timeline;
    let lang = export.lang;
    let moments = steps::all_moments(timeline);
    let start = timeline.nearest(start);

    let data = json!({
        "first": moments.iter().position(|&moment| moment >= start),
        "steps": steps::steps_json(export, drawings, &moments),
        "drawings": drawings.iter().map(layouts_json).collect::<Value>(),
        "words": {
            "play": lang.page_play(),
            "pause": lang.page_pause(),
            "whole": lang.page_whole_map(),
            "zoom": lang.page_zoom(),
            "tap": lang.page_tap_hint(timeline.problem().kind()),
            "unreached": lang.page_not_reached(),
            "wall": lang.page_is_a_wall(),
        },
    });
    page::page(export, drawings[drawings.len() - 1][0], &data)
}

/// The parts of a drawing that do not change from step to step.
fn drawing_json(export: &Export, drawing: &dyn Drawing) -> Value {
    let Size { width, height } = drawing.size();
    json!({
        "size": [width, height],
        // Single quotes need no backslash in JSON, which keeps the page smaller.
        "background": drawing.group("").replace('"', "'"),
        "shorter": drawing.shorter_path(&export.timeline.view(Moment::End)),
        "places": drawing.node_positions(),
        "digit": drawing.smallest_digit_size(),
    })
}
