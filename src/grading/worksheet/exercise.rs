//! The students' side of a worksheet: a form with the map, the rules, the task and a blank table.
//!
//! It can be printed, or filled in on screen, where `worksheet.js` saves the answer as a text file.

use maud::{Markup, PreEscaped, html};

use super::sheet::{MAX_ROUNDS, Sheet};
use super::table::{
    COLUMNS_BEFORE_LISTS, COLUMNS_WITH_OPEN_LIST, answer_cells, filled_row, table_contents,
};
use crate::export::markup::{document, printable};
use crate::search::{Problem, ProblemKind, Round, Timeline};
use crate::text::{Lang, name_list, node_name};

/// As many rows as fit under the map, each tall enough to write in.
const MAX_ROWS_PER_TABLE: usize = 20;
const MAX_TABLES_SIDE_BY_SIDE: usize = 3;
/// The number of rows is rounded up to a multiple of this.
const ROW_COUNT_STEP: u32 = 5;
const MAX_GOALS_NAMED: usize = 8;

/// The height that the text leaves for the map and the table, in a font as wide as DejaVu Sans.
const MAP_AND_TABLE_HEIGHT_MM: f64 = 169.0;
const ROW_HEIGHT_MM: f64 = 5.7;
const MIN_GRAPH_HEIGHT_MM: f64 = 70.0;

/// The HTML file with the exercises, one to a printed page.
pub fn exercises_html(sheets: &[Sheet], lang: Lang) -> String {
    let body = html! {
        body {
            @for sheet in sheets {
                section {
                    // Each sheet is its own form, so that its radio buttons are their own groups.
                    form autocomplete="off" autocapitalize="off" spellcheck="false" {
                        (exercise(sheet, lang))
                        (sheet.embedded_problem.html())
                    }
                }
                "\n"
            }
            // Safe: the script is our own file, compiled into the program.
            script { (PreEscaped(include_str!("page/worksheet.js"))) }
        }
    };
    document(lang, &lang.sheet_title(), include_str!("page/worksheet.css"), body)
}

fn exercise(sheet: &Sheet, lang: Lang) -> Markup {
    let problem = sheet.timeline.problem();

    // A long search leaves out the open list, so that its tables can stand side by side.
    let row_count = row_count(&sheet.timeline);
    let has_open_list = row_count <= MAX_ROWS_PER_TABLE;
    let column_count = if has_open_list { COLUMNS_WITH_OPEN_LIST } else { COLUMNS_BEFORE_LISTS };
    let table_count = row_count.div_ceil(MAX_ROWS_PER_TABLE).min(MAX_TABLES_SIDE_BY_SIDE);
    let rows_per_table = row_count.div_ceil(table_count);
    let rows = rows_to_fill_in(sheet, lang, row_count, column_count);

    let student_details = html! {
        @for (name, label) in lang.sheet_student_fields() { (text_field(name, label)) }
    };
    let body = html! {
        div style=[map_height_style(problem, rows_per_table)] { (sheet.drawings.exercise) }
        ul {
            @for rule in lang.hand_search_instructions(problem) { li { (printable(&rule)) } }
        }
        p class="task" { (printable(&task(problem, lang, has_open_list))) }
        div class="rounds" {
            @for table_rows in rows.chunks(rows_per_table) {
                table { (table_contents(problem, lang, column_count, table_rows)) }
            }
        }
        (final_questions(sheet, lang))
    };
    sheet.with_header(lang, student_details, body)
}

/// How many rows a student gets. There are always spare ones, so that the number of rows does not
/// give the number of rounds away.
fn row_count(timeline: &Timeline) -> usize {
    let problem = timeline.problem();
    let min_rows = match problem.kind() {
        ProblemKind::Graph => 10,
        ProblemKind::Grid | ProblemKind::Puzzle => 15,
    };

    // The sheet states the tie rule, so it needs room for that search as well as the file's picks.
    let by_tie_rule = Timeline::finished(&problem.instance(), problem.rules().without_picks());
    let rounds = by_tie_rule.rounds().max(timeline.rounds()).min(MAX_ROUNDS);
    (rounds.0 + 1).next_multiple_of(ROW_COUNT_STEP).max(min_rows) as usize
}

/// The rows of the exercise. The first is filled in, as an example.
fn rows_to_fill_in(
    sheet: &Sheet,
    lang: Lang,
    row_count: usize,
    column_count: usize,
) -> Vec<Markup> {
    let headings = lang.round_headings(sheet.timeline.problem(), String::new());
    let row = |round: usize| {
        if round == 1 && sheet.timeline.rounds() > Round(0) {
            return filled_row(&answer_cells(&sheet.timeline, Round(1)), column_count);
        }
        html! {
            tr {
                td { (round) }
                @for heading in &headings[1..column_count] {
                    td { input aria-label={ (round) " " (heading) }; }
                }
            }
        }
    };
    (1..=row_count).map(row).collect()
}

/// A limit on the height of the map. Nobody writes on a graph, so it may shrink a little to keep
/// the sheet on one page.
fn map_height_style(problem: &Problem, rows_per_table: usize) -> Option<String> {
    let may_shrink = match problem.kind() {
        ProblemKind::Graph => true,
        ProblemKind::Grid | ProblemKind::Puzzle => false,
    };
    let table_height = ROW_HEIGHT_MM * (rows_per_table + 1) as f64;
    let room = MAP_AND_TABLE_HEIGHT_MM - table_height;
    (may_shrink && room >= MIN_GRAPH_HEIGHT_MM).then(|| format!("--room: {room:.0}mm"))
}

/// What the student is asked to do.
fn task(problem: &Problem, lang: Lang, has_open_list: bool) -> String {
    let kind = problem.kind();
    let start = node_name(problem, problem.start());
    let goals = name_list(problem, problem.goals().into_iter(), MAX_GOALS_NAMED);
    let search = match kind {
        ProblemKind::Grid => lang.sheet_task(kind, &start, &goals),
        ProblemKind::Graph if problem.is_tree() => lang.sheet_task_on_tree(kind, &start, &goals),
        ProblemKind::Graph => lang.sheet_task_on_graph(kind, &start, &goals),
        ProblemKind::Puzzle => lang.sheet_task_on_puzzle(),
    };
    let open_list = if has_open_list { lang.sheet_open_list_hint(kind) } else { String::new() };
    lang.join_sentences(&[search, open_list])
}

/// The fields for the path and its cost, any questions about H, and how to hand the sheet in.
fn final_questions(sheet: &Sheet, lang: Lang) -> Markup {
    let kind = sheet.timeline.problem().kind();
    html! {
        p class="result" {
            (text_field("path", &lang.sheet_path()))
            (text_field("cost", &lang.sheet_cost()))
        }
        p class="questions" {
            @if sheet.asks_about_h() {
                (yes_or_no("admissible", &lang.is_admissible(kind), lang))
                (yes_or_no("consistent", &lang.is_consistent(kind), lang))
            }
        }
        p class="hand-in" {
            button type="button" { (lang.sheet_save()) }
            (printable(&lang.hand_in(sheet.number())))
        }
    }
}

/// A line to write on, or to type into. `name` is its key in the saved answer.
fn text_field(name: &str, label: &str) -> Markup {
    html! { label class="blank" { (label) input name=(name); } }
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
