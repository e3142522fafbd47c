//! Finds the students' files and reads their text, and reads the class list.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use html2text::render::TrivialDecorator;

use super::input::{read_file, read_file_at_most};
use super::output::print_notice;
use crate::grading::answer::limits;
use crate::grading::feedback::is_feedback_page;
use crate::grading::feedback::roster::Roster;
use crate::grading::marking::MarkedAnswer;
use crate::grading::worksheet::embedded_problem::EmbeddedProblem;
use crate::grading::worksheet::is_answer_key;
use crate::mapfile::{Bilingual, Fault};
use crate::system::{disk, folder};
use crate::text::{Lang, in_both_languages};

/// The text of a web page is laid out this wide, so that no line of an answer is wrapped.
const PAGE_TEXT_WIDTH: usize = 100_000;

/// The files that the command itself reads or writes. They may lie among the answers, but are none.
pub struct OwnFiles<'a> {
    pub files: &'a [&'a Path],
    pub sheets_folder: Option<&'a Path>,
    pub feedback_folder: Option<&'a Path>,
}

impl OwnFiles<'_> {
    /// Whether a file that was found in a folder of answers is one of them.
    fn contains(&self, file: &Path, answers_folder: &Path) -> bool {
        // A folder that holds all of the answers, such as `.`, excludes none.
        let is_under = |own_folder: &Path| {
            let mut folders =
                file.ancestors().take_while(|folder| folder.starts_with(answers_folder));
            folders.any(|folder| disk::is_same_file(folder, own_folder))
        };
        self.files.iter().any(|own| disk::is_same_file(file, own))
            || self.feedback_folder.is_some_and(is_under)
            || (is_html(file) && self.sheets_folder.is_some_and(is_under))
    }
}

/// The answer files that one argument stands for: a file, a folder, or a pattern with `*` or `?`.
pub fn answer_files(name: &Path, own_files: &OwnFiles, lang: Lang) -> Result<Vec<PathBuf>> {
    let mut answers = Vec::new();
    for path in expand_wildcards(name) {
        if !path.is_dir() {
            answers.push(path);
            continue;
        }
        let is_feedback =
            own_files.feedback_folder.is_some_and(|own| disk::is_same_file(&path, own));
        ensure!(!is_feedback, lang.feedback_needs_own_folder());
        for file in folder::files_under(&path) {
            if !own_files.contains(&file, &path) {
                answers.push(file);
            }
        }
    }
    ensure!(!answers.is_empty(), lang.no_answers_in(&lang.file_name(name)));
    Ok(answers)
}

/// The text of an answer, or the reason why the file is none.
///
/// An answer that was pasted into Moodle's text box arrives as a web page, `onlinetext.html`.
pub fn read_answer(path: &Path, lang: Lang) -> Result<String, Bilingual> {
    let text = read_file_at_most(path, limits::MAX_BYTES, lang)
        .map_err(|error| in_both_languages(|lang| lang.answer_error(&error)))?;
    let refuse = |reason: fn(Lang, &str) -> String| {
        in_both_languages(|lang| reason(lang, &lang.file_name(path)))
    };

    if EmbeddedProblem::all_in(&text).next().is_some() {
        Err(refuse(Lang::is_the_sheet_itself))
    } else if is_answer_key(&text) || is_feedback_page(&text) {
        Err(refuse(Lang::is_teachers_page))
    } else if is_html(path) {
        html2text::config::with_decorator(TrivialDecorator::new())
            .allow_width_overflow()
            .string_from_read(text.as_bytes(), PAGE_TEXT_WIDTH)
            .map_err(|_| refuse(Lang::page_has_no_text))
    } else if limits::has_too_much_text(&text) {
        Err(refuse(Lang::answer_too_long))
    } else {
        Ok(text)
    }
}

/// The paths that match a pattern such as `answers/*.txt`, which the shells of Windows pass on as
/// it is. A name that is no pattern, or that matches nothing, is returned unchanged.
fn expand_wildcards(name: &Path) -> Vec<PathBuf> {
    let mut matches = Vec::new();
    if let Some(pattern) = name.to_str()
        && pattern.contains(['*', '?'])
        && !name.exists()
        // A bracket is an ordinary character in a file's name, so it is escaped.
        && let Ok(paths) = glob::glob(&pattern.replace('[', "[[]"))
    {
        matches = paths.flatten().collect();
    }
    if matches.is_empty() { vec![name.to_owned()] } else { matches }
}

/// Whether a file's name ends in `.html` or `.htm`, in either case.
pub fn is_html(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase().starts_with("htm")
}

/// Reads a class list, and finds its column of student numbers.
pub fn read_roster(path: &Path, marks: &[MarkedAnswer], lang: Lang) -> Result<Roster> {
    let name = lang.file_name(path);
    let text = read_file(path, lang).map_err(|failure| match failure.error.fault {
        Fault::Binary => anyhow!(lang.roster_needs_csv(&name)),
        _ => anyhow!(lang.file_error(&failure)),
    })?;
    let numbers: Vec<&str> =
        marks.iter().filter_map(|marked| marked.student.number.as_deref()).collect();
    let roster =
        Roster::read(&text, &numbers).map_err(|error| anyhow!(lang.roster_error(&name, &error)))?;
    print_notice(&lang.roster_column_is(&name, &roster.number_column_name()));
    Ok(roster)
}
