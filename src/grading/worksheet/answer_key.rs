//! The teacher's side of a worksheet: the finished drawing, the result, and the filled-in table.

use maud::{Markup, html};

use super::sheet::Sheet;
use super::table::{SolvedRow, heading_cells};
use crate::export::markup::{document, printable};
use crate::export::path_text;
use crate::grading::form::model::Column;
use crate::search::{Distances, HeuristicCheck, SearchEnding, Timeline};
use crate::text::{Lang, expand_board_numbers};

// These lengths follow from `page/worksheet.css`.
const MM_PER_POINT: f64 = 0.353;
/// The widths of the last two columns: the open list and the ties.
const LIST_WIDTHS_MM: [f64; 2] = [92.0, 38.0];
const MAX_TABLE_HEIGHT_MM: f64 = 160.0;
const ROW_PADDING_MM: f64 = 0.7;
/// The height of a line, as a multiple of the font size.
const LINE_HEIGHT: f64 = 1.15;
/// The average width of a character, as a multiple of the font size. It is small because a list
/// is mostly brackets and commas.
const CHARACTER_WIDTH: f64 = 0.52;

/// The HTML file with the answer keys, one to a printed page.
pub fn answer_keys_html(sheets: &[Sheet], lang: Lang) -> String {
    let body = html! {
        body {
            @for sheet in sheets {
                section { (answer_key(sheet, lang)) }
                "\n"
            }
        }
    };
    document(lang, &lang.sheet_answers_title(), include_str!("page/worksheet.css"), body)
}

/// Whether `answer_keys_html` wrote this text.
pub fn is_answer_key(text: &str) -> bool {
    text.contains("<table class=\"key\"")
}

fn answer_key(sheet: &Sheet, lang: Lang) -> Markup {
    let problem = sheet.timeline.problem();
    let rows: Vec<SolvedRow> = SolvedRow::all(&sheet.timeline).collect();
    // The key shows the open lists even if the sheet does not ask for them.
    let columns = Column::shown(problem.shown_values(), true);
    let has_ties = rows.iter().any(|row| !row.ties.is_empty());
    let font_size = largest_fitting_font_size(&rows).to_string();

    let body = html! {
        (sheet.drawings.key)
        @for paragraph in conclusions(sheet, lang) { p { (printable(&paragraph)) } }
        @if has_ties { p { (printable(&lang.sheet_ties_hint())) } }
        table class="key" style={ "font-size: " (font_size) "pt" } {
            thead {
                tr { (heading_cells(problem, &columns, lang)) th class="ties" { (lang.column_ties()) } }
            }
            tbody {
                @for row in &rows {
                    tr { (row.cells(&columns)) td { (printable(&row.ties)) } }
                }
            }
        }
    };
    sheet.with_header(lang, html! { strong { (lang.sheet_answers_title()) } }, body)
}

/// The path, the result, and the answers to any further questions.
fn conclusions(sheet: &Sheet, lang: Lang) -> Vec<String> {
    let problem = sheet.timeline.problem();
    let mut paragraphs = Vec::new();

    if let Some(path) = sheet.timeline.ending().and_then(SearchEnding::path) {
        paragraphs.push(lang.path_line(&path_text(problem, path)));
    }

    let result: Vec<String> =
        lang.narrate_result(&sheet.timeline).into_iter().map(|sentence| sentence.text).collect();
    paragraphs.push(expand_board_numbers(problem, &lang.join_sentences(&result)));

    if sheet.questions.asks_about_h {
        // One example of each kind of error is enough.
        let check = HeuristicCheck::finished(problem, &Distances::finished(problem), 1);
        let sentences: Vec<String> = lang
            .heuristic_report(problem, &check)
            .into_iter()
            .map(|sentence| sentence.text)
            .collect();
        paragraphs.push(sentences.join(lang.choose(" · ", "；")));
    }
    paragraphs.extend(sheet.other_searches.iter().map(|search| other_search_answer(search, lang)));
    paragraphs
}

/// The expansion order and the path of an algorithm of `--also`.
pub fn other_search_answer(search: &Timeline, lang: Lang) -> String {
    let problem = search.problem();
    let name = lang.other_algorithm(problem.algorithm());
    let mut order = String::new();
    for pick in search.rounds().rounds_through().map(|round| search.pick(round)) {
        // A semicolon comes before each new iteration.
        if !order.is_empty() {
            let is_root =
                problem.bound(0).is_some() && pick == problem.root(problem.iteration_of(pick));
            order += if is_root { "; " } else { ", " };
        }
        order += &problem.state_name(pick);
    }
    let path = match search.ending().and_then(SearchEnding::path) {
        Some(path) => path_text(problem, path),
        None => "none".to_owned(),
    };
    format!("{} {order} · {} {path}", lang.sheet_order_of(&name), lang.sheet_path())
}

/// The largest font size, in points, at which the table fits on the page under the drawing.
fn largest_fitting_font_size(rows: &[SolvedRow]) -> f64 {
    const SIZES: [f64; 8] = [9.0, 8.0, 7.0, 6.5, 6.0, 5.5, 5.0, 4.5];
    // A table that needs a second page anyway might as well be easy to read.
    const SIZE_IF_NONE_FITS: f64 = 8.0;

    let table_height = |size| rows.iter().map(|row| row_height_mm(row, size)).sum::<f64>();
    SIZES
        .into_iter()
        .find(|&size| table_height(size) <= MAX_TABLE_HEIGHT_MM)
        .unwrap_or(SIZE_IF_NONE_FITS)
}

/// An estimate of a row's height, which depends on how many lines its lists wrap to.
fn row_height_mm(row: &SolvedRow, font_size: f64) -> f64 {
    let mut lines: f64 = 1.0;
    for (list, width_mm) in [&row.open_list, &row.ties].into_iter().zip(LIST_WIDTHS_MM) {
        lines = lines.max(line_count(list, width_mm, font_size));
    }
    lines * LINE_HEIGHT * font_size * MM_PER_POINT + ROW_PADDING_MM
}

/// An estimate of how many lines a list takes, if it wraps only at its spaces.
fn line_count(list: &str, width_mm: f64, font_size: f64) -> f64 {
    let entry_count = list.split(' ').count();
    let characters_per_entry = (list.len() + 1).div_ceil(entry_count);
    let entry_width_mm = characters_per_entry as f64 * CHARACTER_WIDTH * font_size * MM_PER_POINT;
    let entries_per_line = (width_mm / entry_width_mm).floor().max(1.0);
    (entry_count as f64 / entries_per_line).ceil()
}
