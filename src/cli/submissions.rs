//! A class's homework: the files of answers, and the sheets that they answer.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use crate::grading::answer::form::SavedForm;
use crate::grading::marking::{Marked, Marker, MarkingTask};
use crate::grading::worksheet::embedded_problem::EmbeddedProblem;
use crate::grid::truncate_for_message;
use crate::mapfile::Bilingual;
use crate::system::{disk, folder};
use crate::text::{Lang, in_both_languages, strip_control_chars};

/// Each sheet's marker, by its number.
pub struct Sheets(BTreeMap<u64, Marker>);

fn is_page(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.to_string_lossy().to_lowercase().starts_with("htm"))
}

impl Sheets {
    /// From one file, or from all the pages in a folder.
    pub fn read(path: &Path, strict_ties: bool, lang: Lang) -> Result<Self> {
        let mut files =
            if path.is_dir() { folder::files_under(path) } else { vec![path.to_owned()] };
        files.retain(|file| file == path || is_page(file));
        let mut problems = BTreeMap::new();
        for file in files {
            let (page, name) = (
                disk::read(&file).map_err(|error| anyhow!(lang.file_error(&error)))?,
                lang.file_name(&file),
            );
            for (place, problem) in (1..).zip(EmbeddedProblem::all_in(&page.text)) {
                let Some(problem) = problem else { bail!(lang.damaged_sheet(&name, place)) };
                ensure!(
                    *problems.entry(problem.number).or_insert(problem.clone()) == problem,
                    lang.two_sheets(&name, problem.number)
                );
            }
        }
        let marker = |(number, problem): (u64, EmbeddedProblem)| {
            let file = problem.file()?;
            Some((
                number,
                Marker::new(MarkingTask::new(file.to_instance().ok()?, file.rules, strict_ties)),
            ))
        };
        let markers: BTreeMap<_, _> = problems.into_iter().filter_map(marker).collect();
        ensure!(!markers.is_empty(), lang.no_sheets_in(&lang.file_name(path)));
        Ok(Self(markers))
    }

    /// Where there is only one sheet, an answer need not name it.
    pub fn find(&self, path: &Path, form: &SavedForm) -> Result<(u64, &Marker), Bilingual> {
        let found =
            match &form.sheet {
                Some((line, number)) => {
                    number.parse().ok().and_then(|number| self.0.get_key_value(&number)).ok_or_else(
                        || {
                            in_both_languages(|lang| {
                                lang.no_such_sheet(
                                    &lang.file_name(path),
                                    *line,
                                    &strip_control_chars(&truncate_for_message(number)),
                                )
                            })
                        },
                    )
                }
                None => self.0.first_key_value().filter(|_| self.0.len() == 1).ok_or_else(|| {
                    in_both_languages(|lang| lang.no_sheet_line(&lang.file_name(path)))
                }),
            };
        found.map(|(&number, marker)| (number, marker))
    }

    /// The sheets with no answer or with two, unless so many answers show that sheets were shared.
    pub fn roll_call(&self, marks: &[Marked], lang: Lang) -> Vec<String> {
        if self.0.len() == 1 || marks.len() >= 2 * self.0.len() {
            return Vec::new();
        }
        let files = |number| {
            let answers = marks.iter().filter(|marked| marked.sheet == Some(number));
            answers.map(|marked| lang.file_name(&marked.path)).collect::<Vec<_>>()
        };
        let (numbers, comma) = (|| self.0.keys().copied(), lang.choose(", ", "、"));
        let missing: Vec<String> = numbers()
            .filter(|&number| files(number).is_empty())
            .map(|number| number.to_string())
            .collect();
        let doubled = numbers()
            .filter(|&number| files(number).len() > 1)
            .map(|number| lang.sheet_answered_twice(number, &files(number).join(comma)));
        (!missing.is_empty())
            .then(|| lang.sheets_unanswered(&missing.join(comma)))
            .into_iter()
            .chain(doubled)
            .collect()
    }
}

/// The files that a name stands for. In a folder, pages are sheets, and `others` are no answers.
pub fn answers(name: &Path, others: &[&Path], lang: Lang) -> Result<Vec<PathBuf>> {
    // The shells of Windows leave `answers/*.txt` to the program.
    let pattern = name.to_str().filter(|text| text.contains(['*', '?']) && !name.exists());
    let found = pattern.and_then(|text| glob::glob(&text.replace('[', "[[]")).ok());
    let mut paths: Vec<PathBuf> = found.into_iter().flatten().flatten().collect();
    if paths.is_empty() {
        paths.push(name.to_owned());
    }
    let is_answer = |file: &PathBuf| {
        !is_page(file) && !others.iter().any(|other| disk::is_same_file(file, other))
    };
    let files = |path: PathBuf| {
        if path.is_dir() {
            folder::files_under(&path).into_iter().filter(is_answer).collect()
        } else {
            vec![path]
        }
    };
    let files: Vec<PathBuf> = paths.into_iter().flat_map(files).collect();
    ensure!(!files.is_empty(), lang.no_answers_in(&lang.file_name(name)));
    Ok(files)
}
