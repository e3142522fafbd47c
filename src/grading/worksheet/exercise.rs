//! The students' side of a worksheet: a form with the map, the rules, the task and a blank table.
//!
//! It can be printed, or filled in on screen, where the scripts in `page/` save it as a text file.

use maud::{Markup, html};

use super::controls::{buttons, node_syntax, scripts, sign_in, without_scripts};
use super::sheet::Sheet;
use super::table::{SolvedRow, column_class, column_heading, heading_cells};
use crate::export::markup::{document, printable};
use crate::grading::form::model::Column;
use crate::grading::questions::algorithm_key;
use crate::search::{Algorithm, NodeValue, Problem, ProblemKind, Round, Rule};
use crate::text::{Lang, name_list, node_name};

/// As many rows as fit under the map, each tall enough to write in.
const MAX_ROWS_PER_TABLE: usize = 20;
const MAX_TABLES_SIDE_BY_SIDE: usize = 3;
/// The number of rows is rounded up to a multiple of this.
const ROW_COUNT_STEP: u32 = 5;
const MAX_GOALS_NAMED: usize = 8;

/// The height that the text leaves for the map and the table, in a font as wide as DejaVu Sans.
const MAP_AND_TABLE_HEIGHT_MM: f64 = 165.0;
const ROW_HEIGHT_MM: f64 = 5.7;
/// The heights of the instructions for `--also`, and of the line for each of its algorithms.
/// The instructions are longer if an algorithm has iterations.
const OTHERS_TASK_HEIGHT_MM: f64 = 14.0;
const ITERATIONS_TASK_HEIGHT_MM: f64 = 6.0;
const OTHER_HEIGHT_MM: f64 = 6.7;
const MIN_GRAPH_HEIGHT_MM: f64 = 55.0;

/// The HTML file with the exercises, one to a printed page.
pub fn exercises_html(sheets: &[Sheet], lang: Lang) -> String {
    let body = html! {
        body {
            (without_scripts(sheets.len(), lang))
            @for sheet in sheets {
                section {
                    // Each sheet is its own form, so that its radio buttons are their own groups.
                    form autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                        data-nodes=(node_syntax(sheet.timeline.problem()))
                    {
                        (exercise(sheet, lang))
                        (sheet.embedded_problem.html())
                    }
                }
                "\n"
            }
            @if sheets.len() > 1 { (sign_in(lang)) }
            (scripts())
        }
    };
    document(lang, &lang.sheet_title(), include_str!("page/worksheet.css"), body)
}

fn exercise(sheet: &Sheet, lang: Lang) -> Markup {
    let problem = sheet.timeline.problem();
    let columns = sheet.questions.columns();

    // A long search has no open-list column, so that its tables can stand side by side.
    let row_count = row_count(sheet);
    let table_count = row_count.div_ceil(MAX_ROWS_PER_TABLE).min(MAX_TABLES_SIDE_BY_SIDE);
    let rows_per_table = row_count.div_ceil(table_count);
    let rows = rows_to_fill_in(sheet, lang, row_count, &columns);
    let has_boards = match problem.kind() {
        ProblemKind::Grid | ProblemKind::Graph => false,
        ProblemKind::Puzzle => true,
    };

    let student_details = html! {
        (text_field("name", &lang.student_name(), None))
        (text_field("class", &lang.student_class(), None))
        (text_field("number", &lang.student_number(), None))
    };
    let body = html! {
        div class="picture" style=[map_height_style(sheet, rows_per_table)] {
            (sheet.drawings.exercise)
        }
        ul {
            @for rule in lang.hand_search_instructions(problem) { li { (printable(&rule)) } }
        }
        p class="task" { (task(sheet, lang)) }
        div.rounds.boards[has_boards].with-lists[sheet.questions.has_open_list] {
            @for table_rows in rows.chunks(rows_per_table) {
                table {
                    thead { tr { (heading_cells(problem, &columns, lang)) } }
                    tbody { @for row in table_rows { (row) } }
                }
            }
        }
        (final_questions(sheet, lang))
    };
    sheet.with_header(lang, student_details, body)
}

/// How many rows a student gets. There are always spare ones, so that the number of rows does not
/// give the number of rounds away.
fn row_count(sheet: &Sheet) -> usize {
    let min_rows = match sheet.timeline.problem().kind() {
        ProblemKind::Graph => 10,
        ProblemKind::Grid | ProblemKind::Puzzle => 15,
    };
    (sheet.questions.rounds.0 + 1).next_multiple_of(ROW_COUNT_STEP).max(min_rows) as usize
}

/// The rows of the exercise. The first is filled in, as an example.
fn rows_to_fill_in(sheet: &Sheet, lang: Lang, row_count: usize, columns: &[Column]) -> Vec<Markup> {
    let mut rows = Vec::new();
    if let Some(first) = SolvedRow::all(&sheet.timeline).next() {
        rows.push(html! { tr { (first.cells(columns)) } });
    }
    for round in Round(row_count as u32).rounds_through().skip(rows.len()) {
        rows.push(html! {
            tr {
                td { (round) }
                @for &column in columns { (blank_cell(sheet.timeline.problem(), round, column, lang)) }
            }
        });
    }
    rows
}

fn blank_cell(problem: &Problem, round: Round, column: Column, lang: Lang) -> Markup {
    let name = format!("{round}-{}", column_class(column));
    let heading = column_heading(problem, column, lang);
    let label = format!("{round} {heading}");
    let list_format = if problem.shown_values().has(NodeValue::F) { "list-with-f" } else { "list" };
    html! {
        td {
            @match column {
                Column::Pick => input name=(name) aria-label=(label) placeholder=(heading) data-format="node";,
                Column::Value(_) => input name=(name) aria-label=(label) placeholder=(heading) data-format="number";,
                Column::OpenList => div class="list" {
                    textarea name=(name) aria-label=(label) placeholder=(heading) data-format=(list_format) rows="1" {}
                },
            }
        }
    }
}

/// A limit on the height of the map. Nobody writes on a graph, so it may shrink a little to keep
/// the sheet on one page.
fn map_height_style(sheet: &Sheet, rows_per_table: usize) -> Option<String> {
    let may_shrink = match sheet.timeline.problem().kind() {
        ProblemKind::Graph => true,
        ProblemKind::Grid | ProblemKind::Puzzle => false,
    };
    let mut room = MAP_AND_TABLE_HEIGHT_MM - ROW_HEIGHT_MM * (rows_per_table + 1) as f64;
    let other_count = sheet.questions.options.also.len();
    if other_count > 0 {
        room -= OTHERS_TASK_HEIGHT_MM + OTHER_HEIGHT_MM * other_count as f64;
    }
    if sheet.other_searches.iter().any(|search| search.problem().has_rising_bound()) {
        room -= ITERATIONS_TASK_HEIGHT_MM;
    }
    (may_shrink && room >= MIN_GRAPH_HEIGHT_MM).then(|| format!("--room: {room:.0}mm"))
}

/// What the student is asked to do. Only on paper can they write in the picture.
fn task(sheet: &Sheet, lang: Lang) -> Markup {
    let problem = sheet.timeline.problem();
    let kind = problem.kind();
    let start = node_name(problem, problem.start());
    let goals = name_list(problem, problem.goals().into_iter(), MAX_GOALS_NAMED);
    let has_f = problem.shown_values().has(NodeValue::F);

    let mut before = Vec::new();
    let mut in_print = String::new();
    let mut after = vec![lang.sheet_fill_in_rows()];
    match kind {
        ProblemKind::Grid => {
            before.push(lang.sheet_task(&start, &goals));
            in_print =
                if has_f { lang.sheet_write_in_cells(kind) } else { lang.sheet_write_g(kind) };
        }
        ProblemKind::Graph => {
            before.push(lang.sheet_task(&start, &goals));
            if has_f {
                before.push(lang.sheet_h_in_nodes(kind));
            }
            if problem.is_tree() {
                after.push(lang.sheet_list_each_entry());
            } else {
                in_print =
                    if has_f { lang.sheet_write_in_nodes(kind) } else { lang.sheet_write_g(kind) };
            }
        }
        ProblemKind::Puzzle => before.push(lang.sheet_task_on_puzzle()),
    }
    if sheet.questions.has_open_list {
        after.push(if has_f {
            lang.sheet_open_list_with_f(kind)
        } else {
            lang.sheet_open_list_hint(kind)
        });
    }

    let space = lang.choose(" ", "");
    html! {
        (printable(&lang.join_sentences(&before))) (space)
        span class="in-print" { (in_print) (space) }
        (lang.join_sentences(&after))
        span class="in-print" { (space) (lang.how_to_write_path(kind)) }
    }
}

/// The fields for the path and its cost, any further questions, and how to hand the sheet in.
fn final_questions(sheet: &Sheet, lang: Lang) -> Markup {
    let problem = sheet.timeline.problem();
    let kind = problem.kind();
    html! {
        div class="on-screen" {
            input type="button" class="add-rows needs-script" value=(lang.add_rows());
            p { (lang.how_to_write_path(kind)) }
        }
        p class="result" {
            (text_field("path", &lang.sheet_path(), Some("path")))
            (text_field("cost", &lang.sheet_cost(), Some("cost")))
        }
        @if sheet.questions.asks_about_h {
            p class="questions" {
                (yes_or_no("admissible", &lang.is_admissible(kind), lang))
                (yes_or_no("consistent", &lang.is_consistent(kind), lang))
            }
        }
        (other_algorithms(sheet, lang))
        p class="hand-in" {
            (lang.sheet_weights(kind, &sheet.questions))
            span class="in-print" { (lang.choose(" ", "")) (lang.hand_in(sheet.number())) }
        }
        (buttons(problem, lang))
    }
}

/// The questions of `--also`.
fn other_algorithms(sheet: &Sheet, lang: Lang) -> Markup {
    let also = &sheet.questions.options.also;
    let mut task = vec![lang.sheet_other_algorithms(sheet.timeline.problem().kind())];
    if also.iter().any(|algorithm| !algorithm.picks_by_f()) {
        task.push(lang.explain_rule(sheet.timeline.problem().rules(), Rule::Order));
    }
    for &algorithm in Algorithm::FOR_ANY_KIND.iter().filter(|algorithm| also.contains(algorithm)) {
        for instruction in lang.algorithm_words(algorithm, ProblemKind::Graph).exam_instructions {
            if !task.contains(&instruction) {
                task.push(instruction);
            }
        }
    }
    html! {
        @if !also.is_empty() { p { (lang.join_sentences(&task)) } }
        @for &algorithm in also {
            @let key = algorithm_key(algorithm);
            @let name = lang.other_algorithm(algorithm);
            p class="result other" {
                (text_field(&format!("{key} order"), &lang.sheet_order_of(&name), Some("order")))
                (text_field(&format!("{key} path"), &lang.sheet_path_of(&name), Some("path")))
            }
        }
    }
}

/// A line to write on, or to type into. `name` is its key in the saved answer, and `format` tells
/// `page/formats.js` what it should hold.
fn text_field(name: &str, label: &str, format: Option<&str>) -> Markup {
    let bare_label = label.trim_end_matches([':', '：']);
    html! {
        label class="blank" { (label) input name=(name) aria-label=(bare_label) data-format=[format]; }
    }
}

fn yes_or_no(name: &str, question: &str, lang: Lang) -> Markup {
    html! {
        span {
            (question) " "
            label { input type="radio" name=(name) value="yes"; (lang.yes()) }
            label { input type="radio" name=(name) value="no"; (lang.no()) }
        }
    }
}
