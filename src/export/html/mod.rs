//! A whole search as one self-contained HTML page that a student can step through.
//!
//! The page does no searching. `steps.rs` records every step as JSON, `page.rs` builds the HTML
//! around that, and `page.js` replays it in the browser.

mod page;
mod steps;

use serde_json::json;

use super::subject::Export;
use super::svg::Drawing;
use crate::search::Moment;

/// The text of the HTML file. The page opens at `start`.
pub fn html(export: &Export, drawing: &dyn Drawing, start: Moment) -> String {
    let timeline = export.timeline;
    let lang = export.lang;
    let moments = steps::all_moments(timeline);
    let start = timeline.nearest(start);

    let data = json!({
        "first": moments.iter().position(|&moment| moment >= start),
        "steps": steps::steps_json(export, drawing, &moments),
        "shorter": drawing.shorter_path(&timeline.view(Moment::End)),
        "places": drawing.node_positions(),
        "digit": drawing.font_size(),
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
    page::page(export, drawing, &data)
}
