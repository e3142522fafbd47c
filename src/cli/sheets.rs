//! Reads the worksheets that `check --sheets` marks against, and finds the one that an answer names.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::input::read_file;
use super::submissions::is_html;
use crate::grading::answer::form::AnswerFile;
use crate::grading::feedback::roll_call::Handout;
use crate::grading::marking::{Marker, MarkingTask};
use crate::grading::worksheet::SIGN_IN_TAG;
use crate::grading::worksheet::embedded_problem::EmbeddedProblem;
use crate::grid::truncate_for_message;
use crate::mapfile::Bilingual;
use crate::system::folder;
use crate::text::{Lang, in_both_languages, strip_control_chars};

/// The worksheets that a class was given.
pub struct Sheets {
    /// The marker for each sheet, by the sheet's number.
    markers: BTreeMap<u64, Marker>,
    pub handout: Handout,
}

impl Sheets {
    /// Reads the sheets from one HTML file, or from all the HTML files in a folder.
    pub fn read(path: &Path, strict_ties: bool, lang: Lang) -> Result<Self> {
        let mut markers = BTreeMap::new();
        let mut handout = Handout::default();
        for (number, problem) in embedded_problems(path, &mut handout, lang)? {
            if let Some(file) = problem.file()
                && let Ok(instance) = file.to_instance()
            {
                let questions = problem.questions(&instance, &file.rules);
                let task = MarkingTask::new(instance, file.rules, strict_ties);
                let marker = match questions {
                    Some(questions) => Marker::for_sheet(task, questions),
                    None => Marker::new(task),
                };
                markers.insert(number, marker);
            }
        }
        ensure!(!markers.is_empty(), lang.no_sheets_in(&lang.file_name(path)));
        handout.sheets = markers.keys().copied().collect();
        Ok(Self { markers, handout })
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
}

/// The problems that `worksheet` embedded in a page or a folder of pages, by sheet number. Any
/// page that asks for a student's number is added to `handout`.
fn embedded_problems(
    path: &Path,
    handout: &mut Handout,
    lang: Lang,
) -> Result<BTreeMap<u64, EmbeddedProblem>> {
    let mut files = if path.is_dir() { folder::files_under(path) } else { vec![path.to_owned()] };
    files.retain(|file| file == path || is_html(file));

    let mut problems = BTreeMap::new();
    for file in files {
        let page = read_file(&file, lang).map_err(|error| anyhow!(lang.file_error(&error)))?;
        let name = lang.file_name(&file);
        let mut numbers = Vec::new();
        for (position, problem) in (1..).zip(EmbeddedProblem::all_in(&page)) {
            let Some(problem) = problem else {
                bail!(lang.damaged_sheet(&name, position));
            };
            // A sheet may appear twice, but one number must not stand for two problems.
            let first = problems.entry(problem.number).or_insert(problem.clone());
            ensure!(*first == problem, lang.two_sheets(&name, problem.number));
            numbers.push(problem.number);
        }
        if page.contains(SIGN_IN_TAG) {
            handout.class_files.push(numbers);
        }
    }
    Ok(problems)
}
