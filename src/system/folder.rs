//! Looking around in folders: for maps, and for the rest of a name.

use std::fs::{self, DirEntry};
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use super::disk;
use crate::mapfile::{AnyFile, Hints};
use crate::text::strip_control_chars;

/// A huge folder must not hold up a class.
const MAX_ENTRIES: usize = 2000;

fn entries(folder: &Path) -> Vec<(String, DirEntry)> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let all = fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_ENTRIES);
    let mut named: Vec<_> =
        all.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry))).collect();
    named.sort_by(|a, b| a.0.cmp(&b.0));
    named
}

/// The files here that are maps. A small one is read to be sure, and a large one goes by its name.
pub fn maps_in(folder: &Path) -> Vec<PathBuf> {
    const SMALL: u64 = 1 << 15;
    let is_map = |path: &PathBuf| {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let size = path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        match (ending.to_str(), size) {
            (Some("map" | "lay" | "maze"), Some(_)) => true,
            (Some("txt" | "csv" | "tsv"), Some(..SMALL)) => disk::open_map(
                path,
                &Hints { can_ask: true, ..Hints::default() },
            )
            .is_ok_and(|opened| {
                let is_large =
                    |file: &AnyFile| file.draft().is_none_or(|draft| draft.grid.height() > 2);
                opened.file.to_instance().is_ok()
                    || (opened.ambiguity.is_none() && is_large(&opened.file))
            }),
            (Some("txt"), Some(_)) => disk::begins_with(path, b"astar-lab"),
            _ => false,
        }
    };
    entries(folder).into_iter().map(|(name, _)| folder.join(name)).filter(is_map).take(99).collect()
}

/// Every file in a folder and in those inside it, by name. Links to folders are not followed.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    // Systems and archives leave these in any folder.
    let is_litter = |name: &str| {
        name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
    };
    let mut entries: Vec<DirEntry> = fs::read_dir(folder).into_iter().flatten().flatten().collect();
    entries.retain(|entry| !is_litter(&entry.file_name().to_string_lossy()));
    entries.sort_by_key(DirEntry::file_name);
    let files = |entry: DirEntry| match entry.file_type() {
        Ok(kind) if kind.is_dir() => files_under(&entry.path()),
        _ => Vec::from_iter(Some(entry.path()).filter(|path| path.is_file())),
    };
    entries.into_iter().flat_map(files).collect()
}

/// The path with as much added as all the names that could follow share, and those names.
pub fn complete(path: &str) -> (String, Vec<String>) {
    let (folder, begun) = path.split_at(path.rfind(is_separator).map_or(0, |at| at + 1));
    let fits = |(name, _): &(String, DirEntry)| {
        name.starts_with(begun) && (!name.starts_with('.') || !begun.is_empty())
    };
    let spelled = |(name, entry): (String, DirEntry)| {
        if entry.path().is_dir() { format!("{name}{MAIN_SEPARATOR}") } else { name }
    };
    let names: Vec<String> =
        entries(Path::new(folder)).into_iter().filter(fits).map(spelled).collect();
    let shared = |a: String, b: String| {
        a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c).collect()
    };
    (folder.to_owned() + &names.iter().cloned().reduce(shared).unwrap_or(begun.to_owned()), names)
}

/// A path as it is typed or dropped into a terminal: perhaps quoted or escaped, perhaps from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = strip_control_chars(text);
    let plain = text.trim().trim_matches(['\'', '"']);
    // On Windows a backslash parts folders.
    let is_escaped = cfg!(unix) && text.contains('\\') && !Path::new(plain).exists();
    let words = shlex::split(&text).filter(|_| is_escaped).map(|words| words.join(" "));
    let text = words.as_deref().unwrap_or(plain);
    let from_home = text.strip_prefix("~/").zip(std::env::home_dir());
    from_home.map_or_else(|| text.into(), |(rest, home)| home.join(rest))
}

/// A name that no file has yet.
pub fn fresh_name(stem: &str, extension: &str) -> String {
    let mut names = (1..).map(|n| {
        if n == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{n}.{extension}") }
    });
    names.find(|name| !Path::new(name).exists()).unwrap_or_default()
}
