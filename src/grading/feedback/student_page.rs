//! The page that goes back to one student: the score by part, the likely mistake, their own answer
//! with each wrong field explained, and a correct search.

use maud::{Markup, PreEscaped, html};

use super::page::{bar, feedback_document};
use crate::export::markup::printable;
use crate::export::path_text;
use crate::export::svg::{ColorMode, Format, has_grid_side_over, map_drawing};
use crate::grading::form::model::Column;
use crate::grading::marking::output::score_text;
use crate::grading::marking::{
    FieldId, FieldMark, Mark, MarkedAnswer, MarkedField, MarkedSheet, MarkingTask,
};
use crate::grading::questions::{MAX_GRID_SIDE, MAX_ROWS, rules_for_other, search_by_hand};
use crate::grading::worksheet::other_search_answer;
use crate::grading::worksheet::table::{SolvedRow, column_class, column_heading, heading_cells};
use crate::scene::ViewOptions;
use crate::search::{Problem, ProblemKind, Round, SearchEnding, Timeline};
use crate::text::Lang;

/// A longer field is cut off. The most that fits a hand-written open list is far less.
const MAX_FIELD_CHARS: usize = 1000;

/// `task` is what the answer was marked against, if that could be found.
pub fn student_page(marked: &MarkedAnswer, task: Option<&MarkingTask>, lang: Lang) -> String {
    let student = &marked.student;
    let mut details: Vec<String> =
        [&student.name, &student.class, &student.number].into_iter().flatten().cloned().collect();
    details.extend(marked.sheet.map(|number| lang.sheet_number(number)));

    let content = html! {
        p { (details.join(" · ")) }
        @match (marked.score, task) {
            (Some(score), Some(task)) => (scored_answer(marked, score, task, lang)),
            _ => {
                p class="score" { (lang.not_marked()) }
                p { (printable(&marked.reason(lang).unwrap_or_default())) }
            }
        }
    };
    feedback_document(lang, &lang.feedback_title(), content)
}

fn scored_answer(marked: &MarkedAnswer, score: f64, task: &MarkingTask, lang: Lang) -> Markup {
    let picks = marked.fields.as_ref().map_or(&marked.picks, |sheet| &sheet.correct_picks);
    let search = task.search_with_picks(picks);
    let problem = search.problem();
    // The reason is given beside its field, unless the error is in something that is no field.
    let has_wrong_field = marked.fields.iter().any(|sheet| sheet.errors().next().is_some());

    html! {
        p class="score" { (lang.score_label()) " " strong { (score_text(score)) } " / 1" }
        @if let Some(sheet) = &marked.fields { (parts_table(sheet, marked.kind, lang)) }
        @if !has_wrong_field {
            p {
                (lang.this_answer(&marked.verdict(lang))) " "
                (printable(&marked.reason(lang).unwrap_or_default()))
            }
        }
        @if let Some(advice) = lang.misconception_advice(&marked.misconceptions, marked.kind) {
            p class="advice" { strong { (lang.likely_mistake()) } " " (advice) }
        }

        h2 { (lang.your_answer()) }
        (picture(&search, lang))
        @match &marked.fields {
            Some(sheet) => (marked_fields(sheet, problem, lang)),
            None => pre { (marked.excerpt) },
        }

        @if search.rounds() <= MAX_ROWS {
            h2 { (lang.correct_search()) }
            @if !matches!(marked.mark, Mark::Right(_)) { p { (lang.ties_as_yours()) } }
            (correct_search(&search, lang))
            @for answer in other_answers(marked, task, lang) { p { (printable(&answer)) } }
        }
    }
}

fn parts_table(sheet: &MarkedSheet, kind: ProblemKind, lang: Lang) -> Markup {
    html! {
        table {
            tr {
                th { (lang.column_part()) }
                th { (lang.column_weight()) }
                th colspan="2" { (lang.column_right_fields()) }
            }
            @for score in sheet.parts() {
                tr {
                    td { (lang.part_name(kind, score.part)) }
                    td { (score.weight) }
                    td class="round" { (score.right_fields) " / " (score.fields) }
                    (bar(score.share()))
                }
            }
        }
    }
}

/// The map as it was set. A puzzle has none.
fn picture(search: &Timeline, lang: Lang) -> Markup {
    if has_grid_side_over(search.problem(), MAX_GRID_SIDE) {
        return html! {};
    }
    let Some(drawing) =
        map_drawing(search, ViewOptions::default(), Format::Paper, lang, ColorMode::Grayscale)
    else {
        return html! {};
    };
    let attributes = format!("style=\"width: {}px\"", drawing.size().width * 3 / 4);
    // Safe: a drawing escapes every name that it writes into its SVG.
    PreEscaped(drawing.svg_element(&attributes, ""))
}

fn marked_fields(sheet: &MarkedSheet, problem: &Problem, lang: Lang) -> Markup {
    let rows: Vec<&[MarkedField]> =
        sheet.fields.chunk_by(|left, right| left.id.round() == right.id.round()).collect();
    let mut columns = Vec::new();
    for field in &sheet.fields {
        if let FieldId::InTable(Round(1), column) = field.id {
            columns.push(column);
        }
    }
    let has = |class| sheet.fields.iter().any(|field| mark_class(field) == class);

    html! {
        p class="legend" {
            @if has("wrong") { span class="wrong" { (lang.legend_wrong()) } }
            @if has("follows") { span class="follows" { (lang.legend_follows()) } }
            @if has("unfilled") { span class="unfilled" { (lang.legend_unfilled()) } }
        }
        div class="scroll" {
            table {
                @if !columns.is_empty() { tr { (heading_cells(problem, &columns, lang)) } }
                @for row in &rows {
                    @if let Some(round) = row[0].id.round() {
                        (table_row(round, row, problem, lang))
                    }
                }
            }
        }
        @if sheet.ends_early { p { (lang.rounds_skipped(sheet.last_round)) } }
        p {}
        table {
            @for field in sheet.fields.iter().filter(|field| field.id.round().is_none()) {
                tr {
                    th { (field_name(field.id, problem, lang)) }
                    td class={ "written " (mark_class(field)) } { (written(field)) }
                }
                (explanation(field, 2, problem, lang))
            }
        }
    }
}

fn table_row(round: Round, fields: &[MarkedField], problem: &Problem, lang: Lang) -> Markup {
    html! {
        tr {
            td class="round" { (round) }
            @for field in fields {
                @if let FieldId::InTable(_, column) = field.id {
                    td class={ (column_class(column)) " " (mark_class(field)) } { (written(field)) }
                }
            }
        }
        @for field in fields { (explanation(field, fields.len() + 1, problem, lang)) }
    }
}

/// A line under a field's row that says why it earns nothing, unless it is simply blank.
fn explanation(field: &MarkedField, width: usize, problem: &Problem, lang: Lang) -> Markup {
    let mut sentences = Vec::new();
    if let Some(reason) = field.reason() {
        sentences.push(lang.localize(reason));
        if !field.is_scored {
            sentences.push(lang.costs_nothing());
        }
    } else if field.mark == FieldMark::Unfinished && field.is_scored {
        sentences.push(lang.list_lacks_f(problem.kind()));
    }
    html! {
        @if !sentences.is_empty() {
            tr {
                td class="why" colspan=(width) {
                    @if field.id.round().is_some() { b { (field_name(field.id, problem, lang)) } " " }
                    (printable(&lang.join_sentences(&sentences)))
                }
            }
        }
    }
}

fn mark_class(field: &MarkedField) -> &'static str {
    match field.mark {
        FieldMark::Right => "",
        FieldMark::Follows => "follows",
        FieldMark::Blank | FieldMark::Unfinished if field.is_scored => "unfilled",
        FieldMark::Blank | FieldMark::Unfinished => "",
        FieldMark::Wrong(_) | FieldMark::Unreadable(_) => "wrong",
    }
}

fn written(field: &MarkedField) -> String {
    printable(&field.text).chars().take(MAX_FIELD_CHARS).collect()
}

fn field_name(id: FieldId, problem: &Problem, lang: Lang) -> String {
    let colon = lang.choose(":", "：");
    match id {
        FieldId::InTable(_, Column::OpenList) => lang.column_open(problem.kind()) + colon,
        FieldId::InTable(_, column) => column_heading(problem, column, lang) + colon,
        FieldId::Path => lang.sheet_path(),
        FieldId::Cost => lang.sheet_cost(),
        FieldId::Admissible => lang.is_admissible(problem.kind()),
        FieldId::Consistent => lang.is_consistent(problem.kind()),
        FieldId::OtherOrder(algorithm) => lang.sheet_order_of(&lang.other_algorithm(algorithm)),
        FieldId::OtherPath(algorithm) => lang.sheet_path_of(&lang.other_algorithm(algorithm)),
    }
}

fn correct_search(search: &Timeline, lang: Lang) -> Markup {
    let problem = search.problem();
    let columns = Column::shown(problem.shown_values(), true);
    html! {
        div class="scroll" {
            table {
                tr { (heading_cells(problem, &columns, lang)) }
                @for row in SolvedRow::all(search) { tr { (row.cells(&columns)) } }
            }
        }
        @match search.ending().and_then(SearchEnding::path) {
            Some(path) => p {
                (lang.sheet_path()) " " (printable(&path_text(problem, path))) br;
                (lang.sheet_cost()) " " (path.cost)
            },
            None => p { (lang.has_no_path()) },
        }
    }
}

/// The order and the path of each other algorithm that the sheet asks for.
fn other_answers(marked: &MarkedAnswer, task: &MarkingTask, lang: Lang) -> Vec<String> {
    let mut answers = Vec::new();
    for field in marked.fields.iter().flat_map(|sheet| &sheet.fields) {
        if let FieldId::OtherOrder(algorithm) = field.id
            && let Some(search) =
                search_by_hand(&task.instance, &rules_for_other(&task.rules, algorithm))
        {
            answers.push(other_search_answer(&search, lang));
        }
    }
    answers
}
