//! The HTML of the interactive page: the drawing, the legend, the two lists and the buttons.
//!
//! Most elements start empty. `page.js` finds them by their ids and fills them in at each step.

use maud::{Markup, PreEscaped, html};
use serde_json::Value;

use crate::export::markup::{document, embedded_json, printable};
use crate::export::subject::Export;
use crate::export::svg::{ColorMode, Drawing, FONTS, LegendEntry};
use crate::scene::{Highlight, NodeRole, Scene, ViewOptions};
use crate::search::{Moment, Problem, ProblemData, Round, Timeline};
use crate::text::{Lang, Symbols};

/// The whole file. `data` is what the script replays.
pub fn page(export: &Export, drawing: &dyn Drawing, data: &Value) -> String {
    let lang = export.lang;
    let problem = export.timeline.problem();
    let title = printable(&export.title);

    let body = html! {
        body style={ "--lines: " (narration_lines(problem)) } {
            header {
                h1 { (title) }
                span { (printable(&lang.rules_summary(problem.rules()))) }
                button id="zoom" hidden {}
            }
            (result_without_scripts(export, drawing))
            main {
                div id="view" { svg id="grid" font-family=(FONTS) {} }
                (legend(export.timeline, drawing, lang))
                section id="story" {
                    p id="why" aria-live="polite" {}
                    div id="say" aria-live="polite" {}
                }
                aside {
                    p id="key" { (drawing.key_to_values(problem, lang)) }
                    // In both languages a heading ends with the count, which the script writes.
                    h2 { (lang.open_list_title(problem.kind(), "")) span id="open-count" {} }
                    (empty_list("open", problem, lang))
                    h2 { (lang.picked_list_title(problem, "")) span id="closed-count" {} }
                    (empty_list("closed", problem, lang))
                }
            }
            (controls(lang))
            script id="data" type="application/json" { (embedded_json(data)) }
            // Safe: the scripts are our own files, compiled into the program.
            script { (PreEscaped(concat!("'use strict';\n", include_str!("picture.js"), include_str!("page.js")))) }
        }
    };
    document(lang, &title, include_str!("page.css"), body)
}

/// What a viewer that runs no scripts shows in place of the rest, as an iPhone's preview does.
fn result_without_scripts(export: &Export, drawing: &dyn Drawing) -> Markup {
    // The picture of a longer search would make the file much larger, and could not be read.
    const MAX_ROUNDS_DRAWN: Round = Round(400);

    let lang = export.lang;
    let scene = Scene::new(export.timeline, Moment::End, ViewOptions::default());
    html! {
        noscript {
            style { "body { height: auto; } main, footer { display: none; }" }
            p class="Warning" { (lang.page_needs_scripts()) }
            @if export.timeline.rounds() <= MAX_ROUNDS_DRAWN {
                @let nodes = drawing.scene(&scene) + &drawing.shorter_path(&scene.view);
                // Safe: a drawing escapes every name that it writes into its SVG.
                (PreEscaped(drawing.svg_element("", &nodes)))
                p { (drawing.key_to_values(scene.problem(), lang)) }
            }
            @for sentence in lang.narrate(&scene.view) { p { (printable(&sentence.text)) } }
        }
    }
}

/// How many lines to reserve for the narration, so that the drawing keeps its size between steps.
fn narration_lines(problem: &Problem) -> usize {
    const USUAL_DEGREE: usize = 4;
    const LINES_BESIDES_NEIGHBORS: usize = 3;

    let degree = match problem.data() {
        ProblemData::Grid(space) => space.order().len(),
        ProblemData::Graph(_) | ProblemData::Puzzle(_) => USUAL_DEGREE,
    };
    degree + LINES_BESIDES_NEIGHBORS
}

/// Every color that any step can show, with its meaning.
fn legend(timeline: &Timeline, drawing: &dyn Drawing, lang: Lang) -> Markup {
    let problem = timeline.problem();

    // The current node and the path have the same color, so they share an entry.
    let shared_color = ColorMode::Color.fill(Highlight::Role(NodeRole::Current));
    let shared_roles = [NodeRole::Current, NodeRole::Path];
    let shared_name =
        shared_roles.map(|role| lang.role_label(problem, role)).join(lang.choose(", ", "、"));
    let mut entries = vec![LegendEntry { color: shared_color, name: shared_name }];

    let mut roles = NodeRole::ALL.to_vec();
    roles.retain(|role| role.is_possible_in(problem) && !shared_roles.contains(role));
    let always_shown = drawing.legend(&roles, &timeline.view(Moment::Start), lang);
    // The cost of a shorter path would give the result away.
    let mut at_result = drawing.legend(&roles, &timeline.view(Moment::End), lang);
    at_result.retain(|entry| always_shown.iter().all(|other| other.name != entry.name));
    entries.extend(always_shown);

    let spans = |entries: Vec<LegendEntry>| {
        html! {
            @for entry in entries {
                span { i style={ "background: " (entry.color) } {} (entry.name) }
                " "
            }
        }
    };
    html! {
        p id="legend" {
            (spans(entries))
            template id="result-legend" { (spans(at_result)) }
            span id="legend-at-result" {}
        }
    }
}

/// The table for the open or the closed list, with its headings and no rows.
fn empty_list(id: &str, problem: &Problem, lang: Lang) -> Markup {
    let symbols = Symbols::of(problem.kind());
    html! {
        div class="list" {
            table {
                thead {
                    tr {
                        th { (lang.column_node(problem.kind())) }
                        th { (symbols.F) }
                        th { (symbols.G) }
                        th { (symbols.H) }
                        th { (lang.column_parent()) }
                    }
                }
                tbody id=(id) {}
            }
        }
    }
}

/// The caption, the slider and the buttons. A button acts as a press of the key in its `data-key`.
fn controls(lang: Lang) -> Markup {
    let buttons = [
        ("Home", '⇤', lang.page_first()),
        ("ArrowLeft", '←', lang.page_back()),
        (" ", '▶', lang.page_play()),
        ("ArrowRight", '→', lang.page_next()),
        ("End", '⇥', lang.page_last()),
    ];
    html! {
        footer {
            strong id="caption" {}
            input id="bar" type="range" min="0" aria-label=(lang.page_slider_label());
            nav {
                @for (key, symbol, label) in buttons {
                    button data-key=(key) aria-label=(label) title=(label) { (symbol) }
                }
            }
            span { (lang.page_key_hints()) }
        }
    }
}
