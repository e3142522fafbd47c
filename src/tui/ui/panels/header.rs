//! Draws the top line of the screen.
//!
//! ```text
//!  edit (3,2)  A wall in the way* · simple rules     Round 2  pick  close [expand]
//!  mode        title                rules            moment   phases
//! ```
//!
//! The mode is left out while the user only watches, and `*` stands for unsaved edits. The parts
//! at the right are drawn first, and the title and the rules are shortened to fit what remains.

use ratatui::layout::Rect;

use crate::graph_layout::{GraphElement, tile_name};
use crate::mapfile::DraftInstance;
use crate::scene::NodeRole;
use crate::search::{Phase, RuleSet};
use crate::text::{edge_name, node_name, strip_name_marks};
use crate::tui::app::editors::Editor;
use crate::tui::app::{App, Mode};
use crate::tui::ui::canvas::{Canvas, shorten, text_width};
use crate::tui::ui::palette::Paint;

const MAX_EDGE_NAME_WIDTH: u16 = 24;

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect) {
    canvas.fill(area, Paint::Bar);
    let mut rest = area;
    if let Some(practice) = app.active_practice() {
        let number = format!(" {} ", app.lang.question_number(practice.question_number()));
        rest = canvas.write_right(rest, &number, Paint::BarBold);
    } else if let Some(timeline) = app.main_search() {
        rest = draw_moment(canvas, app, rest);
        if let Some(bound) = app.lang.bound_label(&app.view_of(timeline)) {
            rest = canvas.write_right(rest, &format!(" {bound} "), Paint::Role(NodeRole::Cut));
        }
    }
    if let Some(mode) = mode_text(app) {
        rest = canvas.write(rest, &format!(" {mode} "), Paint::Cursor);
    }

    let unsaved_mark = if app.document.is_dirty() { "*" } else { "" };
    let title = shorten(&app.document.title(app.lang), rest.width.saturating_sub(3));
    rest = canvas.write(rest, &format!(" {title}{unsaved_mark}"), Paint::BarBold);

    // A question of practice states whatever rules it depends on.
    if app.active_practice().is_none()
        && let Some(rules) = rules_summary(app, rest.width.saturating_sub(text_width(" · ")))
    {
        canvas.write(rest, &format!(" · {rules}"), Paint::Bar);
    }
}

/// Draws the round and its phases from right to left. Returns the part of `area` before them.
fn draw_moment(canvas: &mut Canvas, app: &App, area: Rect) -> Rect {
    let lang = app.lang;
    let moment = app.moment();
    let moment_text = format!(" {} ", lang.moment_name(moment));
    let Some(current_phase) = moment.phase() else {
        return canvas.write_right(area, &moment_text, Paint::Active);
    };

    let mut rest = area;
    for phase in [Phase::Expand, Phase::Close, Phase::Pick] {
        // Names are compared, because the step for a single neighbor is also called "expand".
        let name = lang.phase_name(phase);
        rest = if name == lang.phase_name(current_phase) {
            // The brackets show the current phase where color cannot.
            canvas.write_right(rest, &format!("[{name}]"), Paint::Active)
        } else {
            canvas.write_right(rest, &format!(" {name} "), Paint::Bar)
        };
    }
    canvas.write_right(rest, &moment_text, Paint::BarBold)
}

/// The name of the mode with what the cursor is on, or `None` while the user only watches.
fn mode_text(app: &App) -> Option<String> {
    let lang = app.lang;
    let cursor = cursor_text(app);
    let text = match &app.mode {
        Mode::Watch => return None,
        Mode::Edit => match &app.editor {
            Editor::Grid(editor) => {
                let brush =
                    editor.brush.factor().map_or(lang.wall_label(), |cost| format!("×{cost}"));
                lang.editing_mode(&cursor, &brush)
            }
            Editor::Graph(_) | Editor::Puzzle(_) => {
                lang.editing_graph_mode(&cursor).trim_end().to_owned()
            }
        },
        Mode::Inspect => lang.inspecting_mode(&cursor),
        // The node under the cursor may be scrolled out of view, so it is named here.
        Mode::Quiz(_) if app.node_cursor_selection().is_some() => {
            format!("{} {cursor}", lang.quiz_mode())
        }
        Mode::Quiz(_) => lang.quiz_mode(),
        Mode::Practice => match app.active_practice()?.drilled_skill() {
            Some(_) => lang.drill_mode(),
            None => lang.practice_mode(),
        },
    };
    Some(text)
}

/// The name of the cell, node or edge that the cursor is on. It may be empty.
fn cursor_text(app: &App) -> String {
    if app.uses_node_cursor() {
        return match (app.selected_node(), app.main_search()) {
            (Some(id), Some(timeline)) => {
                tile_name(&strip_name_marks(&node_name(timeline.problem(), id)))
            }
            _ => String::new(),
        };
    }
    match &app.file().instance {
        DraftInstance::Grid(_) => app.editor.node().unwrap_or_default().pos().to_string(),
        DraftInstance::Graph(graph) => match app.editor.cursor() {
            GraphElement::Node(id) => tile_name(graph.name(id)),
            GraphElement::Edge(from, to) => {
                shorten(&edge_name(graph, from, to), MAX_EDGE_NAME_WIDTH)
            }
        },
        DraftInstance::Puzzle(_) => String::new(),
    }
}

/// The fullest summary of the rules that fits.
///
/// It is cut only between settings, because half of "weight 1.5" would be a wrong number.
fn rules_summary(app: &App, max_width: u16) -> Option<String> {
    let rules = app.document.current.rules();
    let comma = app.lang.choose(", ", "，");
    let full_summary = app.lang.rules_summary(&rules);

    let mut candidates = vec![full_summary.clone()];
    // The textbook rules are the default, so their name is dropped before any change to them is.
    if rules.base() == RuleSet::Textbook
        && let Some((_, changes)) = full_summary.split_once(comma)
    {
        candidates.push(changes.to_owned());
    }
    for (comma_index, _) in full_summary.rmatch_indices(comma) {
        candidates.push(format!("{}{comma}…", &full_summary[..comma_index]));
    }
    candidates.into_iter().find(|text| text_width(text) <= max_width)
}
