//! Listing folders, and handling the paths that a user types.
//!
//! This provides the list of nearby maps, the files of a folder of submissions, tab completion,
//! and default names for new files. A folder that cannot be read is treated as empty.

use std::fs::{self, DirEntry, File};
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use super::disk;
use crate::mapfile::{DraftInstance, Hints};
use crate::text::strip_control_chars;

/// Only this many entries of a folder are read, so that a huge one does not freeze the screen.
const MAX_ENTRIES: usize = 2000;
const MAX_MAPS_LISTED: usize = 99;
/// A text file below this size is parsed to find out whether it is a map.
const SMALL_FILE_BYTES: u64 = 32 * 1024;
/// Operating systems and archive programs leave these in any folder.
const JUNK_NAMES: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

/// The entries of a folder that can be read, in no particular order.
fn readable_entries(folder: &Path) -> impl Iterator<Item = DirEntry> {
    fs::read_dir(folder).into_iter().flatten().filter_map(Result::ok)
}

/// The sorted names in a folder, without any that are not valid Unicode. An empty path means the
/// current folder.
fn sorted_names(folder: &Path) -> Vec<String> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let mut names: Vec<String> = readable_entries(folder)
        .take(MAX_ENTRIES)
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}

/// The files in a folder that appear to be maps, sorted by name.
pub fn maps_in(folder: &Path) -> Vec<PathBuf> {
    let paths = sorted_names(folder).into_iter().map(|name| folder.join(name));
    paths.filter(|path| is_map_file(path)).take(MAX_MAPS_LISTED).collect()
}

/// Whether a file appears to be a map. If its extension leaves that open, a small file is parsed,
/// and a large one must begin with the header of the native format.
fn is_map_file(path: &Path) -> bool {
    let is_small = match path.metadata() {
        Ok(metadata) if metadata.is_file() => metadata.len() < SMALL_FILE_BYTES,
        _ => return false,
    };

    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("map" | "lay" | "maze") => true,
        Some("txt" | "csv" | "tsv") if is_small => parses_as_map(path),
        Some("txt") => begins_with(path, b"astar-lab"),
        _ => false,
    }
}

/// Whether a file holds a complete problem, or an unfinished one that is clearly meant as a map.
fn parses_as_map(path: &Path) -> bool {
    let Ok(opened) = disk::open_map(path, &Hints { can_ask: true, ..Hints::default() }) else {
        return false;
    };
    if opened.file.to_instance().is_ok() {
        return true;
    }
    if opened.ambiguity.is_some() {
        return false;
    }
    match &opened.file.instance {
        // A line or two of ordinary text can parse as a grid by accident.
        DraftInstance::Grid(draft) => draft.grid.height() > 2,
        DraftInstance::Graph(_) | DraftInstance::Puzzle(_) => true,
    }
}

fn begins_with(path: &Path, prefix: &[u8]) -> bool {
    let Ok(mut file) = File::open(path) else {
        return false;
    };
    let mut first_bytes = vec![0; prefix.len()];
    file.read_exact(&mut first_bytes).is_ok() && first_bytes == prefix
}

/// Every file in a folder and its subfolders, sorted by name. Hidden files and junk are left out,
/// and links to folders are not followed.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let is_junk = |name: &str| name.starts_with('.') || JUNK_NAMES.contains(&name);
    let mut entries: Vec<DirEntry> = readable_entries(folder)
        .filter(|entry| !is_junk(&entry.file_name().to_string_lossy()))
        .collect();
    entries.sort_by_key(DirEntry::file_name);

    let mut files = Vec::new();
    for entry in entries {
        let path = entry.path();
        if entry.file_type().is_ok_and(|file_type| file_type.is_dir()) {
            files.extend(files_under(&path));
        } else if path.is_file() {
            files.push(path);
        }
    }
    files
}

/// Completes a partly typed path, as the Tab key does in a shell.
///
/// Returns the path extended by the longest prefix that all matching names share, and those names.
/// A folder's name ends in a separator.
pub fn complete(path: &str) -> (String, Vec<String>) {
    let name_start = path.rfind(is_separator).map_or(0, |separator| separator + 1);
    let (folder, prefix) = path.split_at(name_start);

    let mut candidates = Vec::new();
    for mut name in sorted_names(Path::new(folder)) {
        // A hidden file is offered only after its dot has been typed.
        let is_hidden = name.starts_with('.') && prefix.is_empty();
        if name.starts_with(prefix) && !is_hidden {
            if Path::new(folder).join(&name).is_dir() {
                name.push(MAIN_SEPARATOR);
            }
            candidates.push(name);
        }
    }

    let completion = candidates.iter().cloned().reduce(common_prefix).unwrap_or(prefix.to_owned());
    (format!("{folder}{completion}"), candidates)
}

fn common_prefix(first: String, second: String) -> String {
    let char_pairs = first.chars().zip(second.chars());
    char_pairs.take_while(|(left, right)| left == right).map(|(character, _)| character).collect()
}

/// Converts a path that was typed or dragged into a terminal. It may be quoted, have backslash
/// escapes, or begin with `~/` for the home folder.
pub fn parse_typed_path(text: &str) -> PathBuf {
    let path = unquote(&strip_control_chars(text));
    if let Some(relative) = path.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(relative);
    }
    PathBuf::from(path)
}

/// Removes a shell's quotes and backslash escapes from a path.
fn unquote(text: &str) -> String {
    let unquoted = text.trim().trim_matches(['\'', '"']);
    // A backslash is not an escape on Windows, where it separates folders, or if a file really
    // has one in its name.
    let has_escapes = cfg!(unix) && text.contains('\\') && !Path::new(unquoted).exists();
    if has_escapes && let Some(words) = shlex::split(text) {
        return words.join(" ");
    }
    unquoted.to_owned()
}

/// The first of `stem.extension`, `stem-2.extension` and so on that no file is named yet.
pub fn unused_file_name(stem: &str, extension: &str) -> String {
    let mut name = format!("{stem}.{extension}");
    let mut number = 1;
    while Path::new(&name).exists() {
        number += 1;
        name = format!("{stem}-{number}.{extension}");
    }
    name
}

/// An unused name for a copy of a file or a folder, beside it, that has the local date on which it
/// was last changed: `sheets-2026-03-09.html`, then `sheets-2026-03-09-2.html`, and so on.
pub fn dated_name(path: &Path) -> io::Result<PathBuf> {
    let modified =
        jiff::ZonedDateTime::try_from(path.metadata()?.modified()?).map_err(io::Error::other)?;
    // A path such as `.` has no name to add the date to.
    let path = if path.file_name().is_some() { path.to_owned() } else { path.canonicalize()? };
    let (stem, extension) =
        if path.is_dir() { (path.file_name(), None) } else { (path.file_stem(), path.extension()) };

    let mut suffix = format!("-{}", modified.date());
    let mut number = 1;
    loop {
        let mut name = stem.unwrap_or_default().to_owned();
        name.push(&suffix);
        if let Some(extension) = extension {
            name.push(".");
            name.push(extension);
        }
        let candidate = path.with_file_name(name);
        // Unlike `exists`, this also finds a link that leads nowhere.
        if candidate.symlink_metadata().is_err() {
            return Ok(candidate);
        }
        number += 1;
        suffix = format!("-{}-{number}", modified.date());
    }
}
