//! Writes the folder of `--feedback`: a page for each answer, `grades.csv` and `index.html`.
//!
//! The pages lie as the answers do. Moodle finds a feedback file's student by the name of its
//! folder, so a folder of submissions from Moodle gives a folder that Moodle takes back.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::output::{check_distinct, print_notice, with_byte_order_mark};
use crate::grading::feedback::roster::Roster;
use crate::grading::feedback::{class_page, grades_csv, is_feedback_page};
use crate::grading::marking::MarkedAnswer;
use crate::system::disk;
use crate::text::Lang;

const INDEX_NAME: &str = "index.html";
const GRADES_NAME: &str = "grades.csv";

pub struct FeedbackFolder<'a> {
    pub folder: &'a Path,
    /// The answers' files and folders as they were named on the command line.
    pub answer_names: &'a [PathBuf],
    /// The other files that the command reads or writes, none of which may be replaced.
    pub other_files: &'a [&'a Path],
    pub roster: Option<&'a Roster>,
    pub roll_call: &'a [String],
    pub lang: Lang,
}

impl FeedbackFolder<'_> {
    /// `student_page` gives the page for the mark with this index.
    pub fn write(
        &self,
        marks: &[MarkedAnswer],
        student_page: impl Fn(usize) -> String,
    ) -> Result<()> {
        let lang = self.lang;
        let pages = page_paths(self.answer_names, marks);
        self.check_nothing_is_lost(marks, &pages)?;

        for (index, page) in pages.iter().enumerate() {
            self.save(page, &student_page(index))?;
        }
        let grades = with_byte_order_mark(grades_csv(marks, self.roster, lang)?)?;
        self.save(Path::new(GRADES_NAME), &grades)?;
        self.save(Path::new(INDEX_NAME), &class_page(marks, &pages, self.roll_call, lang))?;
        print_notice(&lang.wrote_feedback(&lang.file_name(&self.folder.join(INDEX_NAME))));
        Ok(())
    }

    /// A page may replace only the page of an earlier run.
    fn check_nothing_is_lost(&self, marks: &[MarkedAnswer], pages: &[PathBuf]) -> Result<()> {
        let lang = self.lang;
        for page in pages.iter().map(PathBuf::as_path).chain([Path::new(INDEX_NAME)]) {
            let path = self.folder.join(page);
            let is_free = !path.exists()
                || disk::read(&path, lang.encoding_hint())
                    .is_ok_and(|old| is_feedback_page(&old.text));
            ensure!(is_free, lang.would_replace(&lang.file_name(&path)));
        }

        let grades = self.folder.join(GRADES_NAME);
        let answers = marks.iter().map(|marked| marked.path.as_path());
        for input in answers.chain(self.other_files.iter().copied()) {
            check_distinct(&[input, &grades], lang)?;
        }
        Ok(())
    }

    fn save(&self, relative_path: &Path, text: &str) -> Result<()> {
        let path = self.folder.join(relative_path);
        std::fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| disk::save(&path, text))
            .map_err(|error| anyhow!(self.lang.write_error(&path, &error)))
    }
}

/// Each answer's path from the folder that holds them all, with the extension `.html`.
fn page_paths(answer_names: &[PathBuf], marks: &[MarkedAnswer]) -> Vec<PathBuf> {
    let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut folders: Vec<PathBuf> =
        answer_names.iter().filter(|name| name.is_dir()).map(|name| absolute(name)).collect();
    folders.extend(marks.iter().map(|marked| absolute(&marked.path).with_file_name("")));
    let top =
        folders[0].ancestors().find(|top| folders.iter().all(|folder| folder.starts_with(top)));

    // Some file systems take names that differ only in case for the same file.
    let key = |page: &Path| page.to_string_lossy().to_lowercase();
    let mut taken = HashSet::from([INDEX_NAME.to_owned()]);
    let mut pages = Vec::new();
    for marked in marks {
        let path = absolute(&marked.path);
        let from_top = top.and_then(|top| path.strip_prefix(top).ok()).unwrap_or(&path);
        // Without any `..` or root, a page cannot land outside the folder.
        let relative: PathBuf =
            from_top.components().filter(|part| matches!(part, Component::Normal(_))).collect();

        let mut page = relative.with_extension("html");
        let mut copy = 1;
        while !taken.insert(key(&page)) {
            copy += 1;
            page = relative.with_extension(format!("{copy}.html"));
        }
        pages.push(page);
    }
    pages
}
