//! The teacher's overview of a class: what needs a decision, the spread of the scores, the commonest
//! mistakes, and a link to each student's page.

use std::path::{Path, PathBuf};

use maud::{Markup, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::page::{bar, feedback_document};
use crate::export::markup::printable;
use crate::grading::marking::output::{
    count_misconceptions, or_blank, rounded, score_text, totals,
};
use crate::grading::marking::{FieldMark, MarkedAnswer};
use crate::grading::rubric::Part;
use crate::grid::truncate_for_message;
use crate::text::Lang;

/// The scores are counted in tenths.
const BIN_COUNT: usize = 10;
/// The most unreadable fields that are quoted from one answer.
const MAX_QUOTED: usize = 3;
/// The characters of a file's name that are escaped in a link.
const ESCAPED_IN_LINK: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// `pages` has the path of each answer's page, from this page's folder. `roll_call` has the notices
/// about missing and doubled answers.
pub fn class_page(
    marks: &[MarkedAnswer],
    pages: &[PathBuf],
    roll_call: &[String],
    lang: Lang,
) -> String {
    let mut decisions: Vec<Markup> =
        roll_call.iter().map(|notice| html! { (printable(notice)) }).collect();
    for (marked, page) in marks.iter().zip(pages) {
        for doubt in doubts(marked, lang) {
            decisions.push(html! { a href=(link(page)) { (printable(&doubt)) } });
        }
    }

    let content = html! {
        p { (totals(marks, lang)) }
        h2 { (lang.needs_decision()) }
        @if decisions.is_empty() { p { (lang.nothing_to_decide()) } }
        ul { @for decision in decisions { li { (decision) } } }
        (spread(marks, lang))
        (mistakes(marks, lang))
        h2 { (lang.all_answers()) }
        (answers_table(marks, pages, lang))
    };
    feedback_document(lang, &lang.class_title(), content)
}

/// What a teacher should look at in one answer.
fn doubts(marked: &MarkedAnswer, lang: Lang) -> Vec<String> {
    let mut doubts = Vec::new();
    if marked.score.is_none() {
        doubts.extend(marked.reason(lang));
    }
    doubts.extend(marked.unused_lines_notice(lang));

    let mut unreadable = Vec::new();
    for field in marked.fields.iter().flat_map(|sheet| &sheet.fields) {
        if field.is_scored && matches!(field.mark, FieldMark::Unreadable(_) | FieldMark::Unfinished)
        {
            unreadable.push(format!("“{}”", truncate_for_message(&field.text)));
        }
    }
    if !unreadable.is_empty() {
        let quoted = unreadable[..unreadable.len().min(MAX_QUOTED)].join(", ");
        doubts.push(lang.has_unreadable_fields(
            &lang.file_name(&marked.path),
            unreadable.len(),
            &quoted,
        ));
    }
    doubts
}

/// A histogram of the scores, and the class's mean in each part.
fn spread(marks: &[MarkedAnswer], lang: Lang) -> Markup {
    let mut scores: Vec<f64> = marks.iter().filter_map(|marked| marked.score).collect();
    if scores.is_empty() {
        return html! {};
    }
    scores.sort_by(f64::total_cmp);
    let median = f64::midpoint(scores[(scores.len() - 1) / 2], scores[scores.len() / 2]);

    let mut counts = [0_usize; BIN_COUNT];
    for &score in &scores {
        let thousandths = (rounded(score) * 1000.0).round() as usize;
        counts[(thousandths * BIN_COUNT / 1000).min(BIN_COUNT - 1)] += 1;
    }
    let highest_count = counts.into_iter().max().unwrap_or(1);
    let bound = |bin: usize| format!("{:.1}", bin as f64 / BIN_COUNT as f64);

    html! {
        h2 { (lang.spread_of_scores()) }
        p { (lang.mean_and_median(&score_text(mean(&scores)), &score_text(median))) }
        table {
            tr { th { (lang.column_score()) } th colspan="2" { (lang.column_answers()) } }
            @for (bin, &count) in counts.iter().enumerate().rev() {
                tr {
                    td { (bound(bin)) " – " (bound(bin + 1)) }
                    td { (count) }
                    (bar(count as f64 / highest_count as f64))
                }
            }
        }
        (part_means(marks, lang))
    }
}

fn part_means(marks: &[MarkedAnswer], lang: Lang) -> Markup {
    let mut rows = Vec::new();
    for part in Part::ALL {
        let shares: Vec<f64> = marks.iter().filter_map(|marked| marked.share(part)).collect();
        if let Some(example) = marks.iter().find(|marked| marked.share(part).is_some()) {
            let share = mean(&shares);
            rows.push(html! {
                tr { td { (lang.part_name(example.kind, part)) } td { (score_text(share)) } (bar(share)) }
            });
        }
    }
    html! {
        @if !rows.is_empty() {
            p {}
            table {
                tr { th { (lang.column_part()) } th colspan="2" { (lang.column_mean()) } }
                @for row in rows { (row) }
            }
        }
    }
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

fn mistakes(marks: &[MarkedAnswer], lang: Lang) -> Markup {
    let counts = count_misconceptions(marks);
    html! {
        h2 { (lang.commonest_mistakes().trim_end_matches([':', '：'])) }
        @if counts.is_empty() {
            p { (lang.no_known_mistakes()) }
        } @else {
            table {
                tr {
                    th { (lang.column_answers()) }
                    th { (lang.column_mistake()) }
                    th { (lang.column_lesson()) }
                }
                @for count in counts {
                    tr {
                        td { (count.students) }
                        td {
                            b { (count.misconception.name()) } br;
                            (lang.misconception(count.misconception, count.kind))
                        }
                        td { code { "astar-lab " (count.misconception.lesson(count.kind)) } }
                    }
                }
            }
        }
    }
}

fn answers_table(marks: &[MarkedAnswer], pages: &[PathBuf], lang: Lang) -> Markup {
    html! {
        div class="scroll" {
            table {
                tr {
                    th { (lang.student_number()) }
                    th { (lang.student_name()) }
                    th { (lang.column_score()) }
                    th { (lang.column_mistake()) }
                    th { (lang.column_page()) }
                }
                @for (marked, page) in marks.iter().zip(pages) {
                    tr {
                        td { (or_blank(marked.student.number.as_ref())) }
                        td { (or_blank(marked.student.name.as_ref())) }
                        td { (marked.score.map_or_else(|| lang.trace_unreadable(), score_text)) }
                        td { (marked.misconception_names().join(", ")) }
                        td class="written" { a href=(link(page)) { (lang.file_name(page)) } }
                    }
                }
            }
        }
    }
}

/// A relative URL. A student chose the file's name, so it may have any character in it.
fn link(page: &Path) -> String {
    let escape = |name: &std::ffi::OsStr| {
        utf8_percent_encode(&name.to_string_lossy(), ESCAPED_IN_LINK).to_string()
    };
    page.iter().map(escape).collect::<Vec<_>>().join("/")
}
