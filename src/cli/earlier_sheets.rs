//! Keeps the sheets that `worksheet` is about to replace.
//!
//! An answer can be marked only against the page that holds its sheet. A teacher who writes this
//! week's sheets over last week's would otherwise be unable to mark last week's answers.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::output::print_notice;
use crate::grading::worksheet::Sheet;
use crate::grading::worksheet::embedded_problem::EmbeddedProblem;
use crate::mapfile::decode::EncodingHint;
use crate::system::{disk, folder};
use crate::text::Lang;

/// Whether writing these sheets to `path` would lose a sheet that the file there holds now.
pub fn would_lose_a_sheet(path: &Path, new_sheets: &[Sheet]) -> bool {
    embedded_problems(path).iter().any(|old| {
        // A damaged sheet is `None`. It equals no new one, so it is kept for the teacher to repair.
        new_sheets.iter().all(|sheet| Some(sheet.embedded_problem()) != old.as_ref())
    })
}

/// Copies a file to a name such as `sheets-2026-03-09.html`, and says so.
pub fn keep_file(path: &Path, lang: Lang) -> Result<()> {
    let copy = folder::dated_name(path).map_err(|error| anyhow!(lang.write_error(path, &error)))?;
    fs::copy(path, &copy).map_err(|error| anyhow!(lang.write_error(&copy, &error)))?;
    print_notice(&lang.kept_earlier_copy(&lang.file_name(path), &lang.file_name(&copy)));
    Ok(())
}

/// Copies every page of sheets in a folder to a new, dated folder beside it, and says so.
///
/// The copies cannot go inside the folder, because `check --sheets` would then find two sheets with
/// one number there.
pub fn keep_folder(path: &Path, lang: Lang) -> Result<()> {
    let copy = copy_pages(path).map_err(|error| anyhow!(lang.write_error(path, &error)))?;
    print_notice(&lang.kept_earlier_copy(&lang.file_name(path), &lang.file_name(&copy)));
    Ok(())
}

fn copy_pages(from: &Path) -> std::io::Result<PathBuf> {
    let to = folder::dated_name(from)?;
    fs::create_dir(&to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if !embedded_problems(&entry.path()).is_empty() {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(to)
}

/// The sheets that a file holds. There are none if it is missing, or is not a page of sheets.
fn embedded_problems(path: &Path) -> Vec<Option<EmbeddedProblem>> {
    // Reading a pipe or a device, such as `/dev/stdout`, could wait forever.
    if !path.is_file() {
        return Vec::new();
    }
    match disk::read(path, EncodingHint::None) {
        Ok(page) => EmbeddedProblem::all_in(&page.text).collect(),
        Err(_) => Vec::new(),
    }
}
