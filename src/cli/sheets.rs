//! Finds the files that `check` works on: the students' answers, and the worksheets that they
//! answer.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use crate::grading::answer::form::AnswerFile;
use crate::grading::marking::{MarkedAnswer, Marker, MarkingTask};
use crate::grading::worksheet::embedded_problem::EmbeddedProblem;
use crate::grid::truncate_for_message;
use crate::mapfile::Bilingual;
use crate::system::{disk, folder};
use crate::text::{Lang, in_both_languages, strip_control_chars};

/// The worksheets that a class was given.
pub struct Sheets {
    /// The marker for each sheet, by the sheet's number.
    markers: BTreeMap<u64, Marker>,
}

impl Sheets {
    /// Reads the sheets from one HTML file, or from all the HTML files in a folder.
    pub fn read(path: &Path, strict_ties: bool, lang: Lang) -> Result<Self> {
        let mut markers = BTreeMap::new();
        for (number, problem) in embedded_problems(path, lang)? {
            if let Some(file) = problem.file()
                && let Ok(instance) = file.to_instance()
            {
                let task = MarkingTask::new(instance, file.rules, strict_ties);
                markers.insert(number, Marker::new(task));
            }
        }
        ensure!(!markers.is_empty(), lang.no_sheets_in(&lang.file_name(path)));
        Ok(Self { markers })
    }

    /// The number and the marker of the sheet that an answer names. If there is only one sheet,
    /// the answer does not have to name it.
    pub fn find(&self, answer_path: &Path, form: &AnswerFile) -> Result<(u64, &Marker), Bilingual> {
        let Some((line, number_text)) = &form.sheet else {
            return match self.markers.first_key_value() {
                Some((&number, marker)) if self.markers.len() == 1 => Ok((number, marker)),
                _ => {
                    Err(in_both_languages(|lang| lang.no_sheet_line(&lang.file_name(answer_path))))
                }
            };
        };

        if let Ok(number) = number_text.parse()
            && let Some(marker) = self.markers.get(&number)
        {
            return Ok((number, marker));
        }
        let quoted = strip_control_chars(&truncate_for_message(number_text));
        Err(in_both_languages(|lang| {
            lang.no_such_sheet(&lang.file_name(answer_path), *line, &quoted)
        }))
    }

    /// Notices about the sheets that nobody answered, and those that were answered more than once.
    pub fn missing_and_duplicate_notices(&self, marks: &[MarkedAnswer], lang: Lang) -> Vec<String> {
        // With one sheet, or twice as many answers as sheets, students were meant to share them.
        if self.markers.len() == 1 || marks.len() >= 2 * self.markers.len() {
            return Vec::new();
        }

        let comma = lang.choose(", ", "、");
        let mut unanswered = Vec::new();
        let mut notices = Vec::new();
        for &number in self.markers.keys() {
            let answers = marks.iter().filter(|marked| marked.sheet == Some(number));
            let files: Vec<String> = answers.map(|marked| lang.file_name(&marked.path)).collect();
            match files.len() {
                0 => unanswered.push(number.to_string()),
                1 => {}
                _ => notices.push(lang.sheet_answered_twice(number, &files.join(comma))),
            }
        }
        if !unanswered.is_empty() {
            notices.insert(0, lang.sheets_unanswered(&unanswered.join(comma)));
        }
        notices
    }
}

/// The problems that `worksheet` embedded in a page or a folder of pages, by sheet number.
fn embedded_problems(path: &Path, lang: Lang) -> Result<BTreeMap<u64, EmbeddedProblem>> {
    let mut files = if path.is_dir() { folder::files_under(path) } else { vec![path.to_owned()] };
    files.retain(|file| file == path || is_html(file));

    let mut problems = BTreeMap::new();
    for file in files {
        let page = disk::read(&file).map_err(|error| anyhow!(lang.file_error(&error)))?;
        let name = lang.file_name(&file);
        for (position, problem) in (1..).zip(EmbeddedProblem::all_in(&page.text)) {
            let Some(problem) = problem else {
                bail!(lang.damaged_sheet(&name, position));
            };
            // A sheet may appear twice, but one number must not stand for two problems.
            let first = problems.entry(problem.number).or_insert(problem.clone());
            ensure!(*first == problem, lang.two_sheets(&name, problem.number));
        }
    }
    Ok(problems)
}

/// The answer files that one argument stands for: a file, a folder, or a pattern with `*` or `?`.
/// In a folder, the HTML pages and the files in `excluded` are not answers.
pub fn answer_files(name: &Path, excluded: &[&Path], lang: Lang) -> Result<Vec<PathBuf>> {
    let mut answers = Vec::new();
    for path in expand_wildcards(name) {
        if !path.is_dir() {
            answers.push(path);
            continue;
        }
        for file in folder::files_under(&path) {
            if !is_html(&file) && !excluded.iter().any(|other| disk::is_same_file(&file, other)) {
                answers.push(file);
            }
        }
    }
    ensure!(!answers.is_empty(), lang.no_answers_in(&lang.file_name(name)));
    Ok(answers)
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
