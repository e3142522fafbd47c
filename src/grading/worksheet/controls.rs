//! The parts of a page of sheets that appear only on screen, and that its scripts bring to life.

use maud::{Markup, PreEscaped, html};
use serde_json::json;

use crate::grading::form::model::Column;
use crate::search::{NodeValue, Problem, ProblemData};
use crate::text::Lang;

/// `check` looks for this text to tell that the students' numbers chose their sheets.
pub const SIGN_IN_TAG: &str = "<form id=\"sign-in\"";

/// The scripts, in one block so that their names stay private.
pub fn scripts() -> Markup {
    const SCRIPT: &str = concat!(
        "'use strict';\n{\n",
        include_str!("page/formats.js"),
        include_str!("page/drafts.js"),
        include_str!("page/sheet.js"),
        include_str!("page/worksheet.js"),
        "}"
    );
    // Safe: the scripts are our own files, compiled into the program.
    html! { script { (PreEscaped(SCRIPT)) } }
}

/// What to do in a viewer that runs no scripts, as an iPhone's preview of a local file does not.
pub fn without_scripts(sheet_count: usize, lang: Lang) -> Markup {
    html! {
        noscript {
            div class="message" {
                p { (lang.needs_scripts()) }
                @if sheet_count > 1 { p { (lang.which_sheet(sheet_count)) } }
            }
        }
    }
}

/// The form that asks who the student is. It must begin with `SIGN_IN_TAG`.
pub fn sign_in(lang: Lang) -> Markup {
    html! {
        form id="sign-in" class="on-screen" hidden autocomplete="off" spellcheck="false"
            data-needs-digits=(lang.number_needs_digits())
            data-other-name=(lang.draft_has_other_name("{}"))
            data-other-sheet=(lang.draft_on_other_sheet("{}"))
        {
            h1 { (lang.sheet_title()) }
            p { (lang.sign_in_hint()) }
            label { (lang.student_name()) input name="name" required pattern=".*\\S.*"; }
            label { (lang.student_number_in_full()) input name="number" required; }
            button { (lang.open_my_sheet()) }
        }
    }
}

/// What `page/formats.js` needs to know to tell whether a text is a node.
pub fn node_syntax(problem: &Problem) -> String {
    let syntax = match problem.data() {
        ProblemData::Grid(_) => json!({"kind": "grid"}),
        ProblemData::Graph(graph) => {
            let names: Vec<&str> = graph.ids().map(|id| graph.name(id)).collect();
            json!({"kind": "graph", "names": names})
        }
        ProblemData::Puzzle(puzzle) => {
            json!({"kind": "puzzle", "width": puzzle.shape.width, "height": puzzle.shape.height})
        }
    };
    syntax.to_string()
}

/// The buttons under a sheet, and the messages that saving can show.
pub fn buttons(problem: &Problem, lang: Lang) -> Markup {
    let kind = problem.kind();
    let lists_f = problem.shown_values().has(NodeValue::F);
    html! {
        div class="on-screen needs-script" {
            button type="button" class="save" { (lang.sheet_save()) }
            button type="button" class="start-again" data-question=(lang.confirm_start_again()) {
                (lang.start_again())
            }
            button type="button" class="change-student" { (lang.change_student()) }
            p class="message no-storage" role="alert" hidden { (lang.no_storage()) }
            div class="message unreadable" role="alert" hidden
                data-node=(lang.unreadable_field(kind, Column::Pick, lists_f))
                data-list=(lang.unreadable_field(kind, Column::OpenList, false))
                data-list-with-f=(lang.unreadable_field(kind, Column::OpenList, true))
                data-number=(lang.unreadable_number())
                data-cost=(lang.unreadable_number())
                data-path=(lang.how_to_write_path(kind))
                data-order=(lang.unreadable_order())
            {
                p { (lang.fields_unreadable()) }
                ul {}
                button type="button" class="save-anyway" { (lang.save_anyway()) }
            }
            div class="message saved" role="status" hidden {
                p { (lang.saved_as()) " " b class="file-name" {} }
                p { (lang.copy_if_no_file()) }
                textarea readonly aria-label=(lang.my_answer()) {}
                button type="button" class="copy" { (lang.copy_text()) }
            }
        }
    }
}
