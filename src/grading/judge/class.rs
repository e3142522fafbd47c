//! Turns the trials of a class's programs into the marks and the pages that `feedback` writes.

use std::path::Path;

use maud::html;

use super::output;
use super::trial::Trial;
use crate::export::markup::printable;
use crate::grading::answer::form::{AnswerFile, Student};
use crate::grading::feedback::feedback_document;
use crate::grading::marking::output::score_text;
use crate::grading::marking::{Mark, MarkedAnswer};
use crate::search::{Round, Rules};
use crate::text::Lang;

/// Only this many lines at the top of a program are searched for its author.
const HEADER_LINES: usize = 20;

/// The author that a program's first comments name, as in `# number: 20260107`.
pub fn author_of(source: &str) -> Student {
    let is_comment_mark = |character: char| "#/*".contains(character);
    let lines = source.lines().take(HEADER_LINES).map(str::trim_start);
    let comments = lines.filter(|line| line.starts_with(is_comment_mark));
    let texts: Vec<&str> =
        comments.map(|line| line.trim_start_matches(is_comment_mark).trim()).collect();
    AnswerFile::read(&texts.join("\n")).student
}

pub fn mark(path: &Path, student: Student, trial: &Trial) -> MarkedAnswer {
    let mark = match &trial.failure {
        None => Mark::Right([].into()),
        Some(failure) => Mark::Wrong {
            round: failure.fault.round.unwrap_or(Round(0)),
            is_in_result: failure.fault.round.is_none(),
            reason: failure.fault.reason.clone(),
            checked: [].into(),
        },
    };
    MarkedAnswer {
        kind: trial.kind,
        score: trial.score.as_ref().map(|score| score.total()),
        misconceptions: trial
            .failure
            .iter()
            .flat_map(|failure| failure.diagnosis.likely.clone())
            .collect(),
        ..MarkedAnswer::new(path, student, mark)
    }
}

/// The page that goes back to a program's author. There is no trial if it could not be started.
pub fn program_page(
    marked: &MarkedAnswer,
    trial: Option<&Trial>,
    rules: &Rules,
    lang: Lang,
) -> String {
    let student = &marked.student;
    let mut details: Vec<String> =
        [&student.name, &student.class, &student.number].into_iter().flatten().cloned().collect();
    details.push(lang.file_name(Path::new(marked.path.file_name().unwrap_or_default())));

    let content = html! {
        p { (details.join(" · ")) }
        @match (marked.score, trial) {
            (Some(score), Some(trial)) => {
                p class="score" { (lang.score_label()) " " strong { (score_text(score)) } " / 1" }
                p { (lang.judged_by(rules)) }
                pre { (output::text(trial, rules, lang)) }
                @for notice in output::notices(trial, lang) { p { (printable(&notice)) } }
            }
            _ => {
                p class="score" { (lang.not_marked()) }
                p { (printable(&marked.reason(lang).unwrap_or_default())) }
            }
        }
    };
    feedback_document(lang, &lang.feedback_title(), content)
}
