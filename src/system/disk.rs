//! Opening what a user names, and saving so that nothing is lost.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::grid::Map;
use crate::lessons::built_in::Lesson;
use crate::mapfile::decode::{DecodedText, MAX_BYTES, read_text};
use crate::mapfile::load::{Loaded, load};
use crate::mapfile::opened::{FileError, Fingerprint, Opened, Origin};
use crate::mapfile::scenario::{self, ScenarioProblem};
use crate::mapfile::{Bilingual, Fault, Hints, MapFile, Notice, ReadError};
use crate::search::{ProblemKind, RuleSet, Rules};

/// The text of a file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<DecodedText, FileError> {
    read_at_most(path, MAX_BYTES)
}

pub fn read_at_most(path: &Path, bytes: u64) -> Result<DecodedText, FileError> {
    let text = if path == Path::new("-") {
        read_text(io::stdin().lock(), bytes)
    } else if path.is_dir() {
        Err(Fault::Folder)
    } else {
        File::open(path).map_err(Fault::from).and_then(|file| read_text(file, bytes))
    };
    text.map_err(|fault| FileError::new(path, fault))
}

pub(super) fn begins_with(path: &Path, mark: &[u8]) -> bool {
    let mut first = vec![0; mark.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut first)).is_ok() && first == mark
}

/// Opens a file, a built-in lesson, standard input, or one problem of a scenario.
pub fn open(name: &Path, hints: &Hints, problem: Option<usize>) -> Result<Opened, FileError> {
    let lesson = name.to_str().and_then(Lesson::named).filter(|_| !name.is_file());
    if let (Some(lesson), None) = (lesson, problem) {
        return Ok(Opened::unsaved(lesson.name, lesson.file()));
    }
    if lesson.is_some() {
        return Err(FileError::new(name, Fault::NotScenario));
    }
    let text = read(name)?;
    if scenario::is_scenario(&text.text) {
        return open_problem(name, &text.text, hints, problem);
    }
    if problem.is_some() {
        return Err(FileError::new(name, Fault::NotScenario));
    }
    parse(name, &text, hints)
}

/// Opens a map file, and nothing else that a name could mean.
pub fn open_map(path: &Path, hints: &Hints) -> Result<Opened, FileError> {
    parse(path, &read(path)?, hints)
}

/// Opens a file that can only be a grid.
pub fn open_grid(path: &Path, hints: &Hints) -> Result<MapFile, FileError> {
    let file = open_map(path, &Hints { kind: Some(ProblemKind::Grid), ..hints.clone() })?.file;
    file.to_map_file().ok_or_else(|| FileError::new(path, Fault::NoGrid))
}

fn parse(path: &Path, text: &DecodedText, hints: &Hints) -> Result<Opened, FileError> {
    let Loaded { file, notices, ambiguity: doubt } =
        load(text, hints).map_err(|error| FileError::new(path, error))?;
    let origin = if path == Path::new("-") || !path.is_file() {
        Origin::Unsaved("stdin".to_owned())
    } else if notices.iter().all(Notice::leaves_it_ours) {
        Origin::Ours(path.to_owned(), Fingerprint::of(&text.text))
    } else {
        Origin::Foreign(path.to_owned())
    };
    Ok(Opened { file, origin, notices, ambiguity: doubt })
}

fn open_problem(
    path: &Path,
    text: &str,
    hints: &Hints,
    number: Option<usize>,
) -> Result<Opened, FileError> {
    let tasks = scenario::parse(text).map_err(|error| FileError::new(path, error))?;
    let chosen = number.and_then(|number| Some((number, tasks.get(number.checked_sub(1)?)?)));
    let (number, task) =
        chosen.ok_or_else(|| FileError::new(path, Fault::WhichProblem(tasks.len())))?;
    let mut file = open_grid(&task.map_path(path), hints)?;
    check_size(path, task, &file)?;
    Map::new(file.grid.clone(), task.start, task.goal).map_err(|error| {
        FileError::new(path, ReadError::of_end(error, &file.grid).at(task.line))
    })?;
    (file.start, file.goal) = (Some(task.start), Some(task.goal));
    file.rules = Rules::named(RuleSet::Benchmark);
    let name = format!("{}-{number}", task.map.trim_end_matches(".map"));
    file.about.title = Bilingual { en: format!("{} #{number}", task.map), zh: String::new() };
    Ok(Opened::unsaved(name, file))
}

/// A scenario's lengths mean nothing on a map of another size.
pub fn check_size(
    scenario: &Path,
    task: &ScenarioProblem,
    file: &MapFile,
) -> Result<(), FileError> {
    let (width, height) = (file.grid.width(), file.grid.height());
    if task.size == (width, height) {
        return Ok(());
    }
    let claimed = format!("{}x{}", task.size.0, task.size.1);
    let fault = Fault::WrongSize { claimed, width: width.into(), height: height.into() };
    Err(FileError::new(scenario, fault.at(task.line)))
}

/// Saving replaces a file by a rename, which the system allows even where it forbids writing to it.
pub fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(target) if target.permissions().readonly() => {
            Err(io::ErrorKind::PermissionDenied.into())
        }
        Ok(target) if target.is_file() => File::options().write(true).open(path).map(drop),
        _ => Ok(()),
    }
}

/// Writes a file whole or not at all.
pub fn save(path: &Path, text: &str) -> io::Result<()> {
    // A rename would put a file in the place of a device or a pipe.
    if fs::metadata(path).is_ok_and(|target| !target.is_file()) {
        return fs::write(path, text);
    }
    check_writable(path)?;
    let mut file = AtomicWriteFile::open(through_links(path))?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// The file that a symbolic link stands for, even if it does not exist yet.
fn through_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| {
        fs::read_link(link).ok().map(|target| link.with_file_name("").join(target))
    };
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

/// Whether writing to one would write to the other. Neither need exist yet.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let whole = |path: &Path| {
        let path = std::path::absolute(through_links(path)).unwrap_or_else(|_| path.to_owned());
        let by_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
        fs::canonicalize(&path)
            .ok()
            .or_else(by_folder)
            .unwrap_or_else(|| path.clone())
            .into_os_string()
    };
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    if ignores_case { whole(a).eq_ignore_ascii_case(whole(b)) } else { whole(a) == whole(b) }
}

/// Whether saving would replace something else. A file that is gone has nothing to lose.
pub fn has_changed(path: &Path, seen: Fingerprint) -> bool {
    path.is_file() && !read(path).is_ok_and(|now| Fingerprint::of(&now.text) == seen)
}
