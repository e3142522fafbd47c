//! Saving a file atomically, and the checks that keep a save from overwriting the wrong thing.
//!
//! The text is written to a temporary file, which is then renamed over the target. A crash or a
//! full disk therefore leaves either the old contents or the new, and never a part of them.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::opening::read;
use crate::mapfile::decode::EncodingHint;
use crate::mapfile::opened::Fingerprint;

/// Symbolic links can form a cycle, so only this many are followed.
const MAX_LINKS_FOLLOWED: usize = 39;

/// Fails if `path` exists and the user may not write to it.
///
/// Saving needs this check because it replaces the file by a rename, which the operating system
/// allows even for a file that is write-protected.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let Ok(metadata) = fs::metadata(path) else {
        return Ok(());
    };
    if metadata.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    if metadata.is_file() {
        File::options().write(true).open(path)?;
    }
    Ok(())
}

/// Writes a file completely or not at all.
pub fn save(path: &Path, text: &str) -> io::Result<()> {
    // A device or a pipe is written directly, because a rename would replace it with a file.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, text);
    }

    check_writable(path)?;
    let mut file = AtomicWriteFile::open(follow_symlinks(path))?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// The path at the end of a chain of symbolic links, even if no file exists there yet.
fn follow_symlinks(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS_FOLLOWED {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        // A relative target starts from the folder that holds the link.
        path = path.with_file_name("").join(target);
    }
    path
}

/// Whether writing to one path would write to the other. Neither file has to exist yet.
pub fn is_same_file(path: &Path, other_path: &Path) -> bool {
    let canonical = canonical_path(path);
    let other_canonical = canonical_path(other_path);

    let ignores_case = cfg!(any(windows, target_os = "macos"));
    if ignores_case {
        canonical.eq_ignore_ascii_case(other_canonical)
    } else {
        canonical == other_canonical
    }
}

/// The absolute form of a path, with links and `..` resolved as far as possible.
fn canonical_path(path: &Path) -> OsString {
    let absolute = std::path::absolute(follow_symlinks(path)).unwrap_or_else(|_| path.to_owned());
    if let Ok(canonical) = fs::canonicalize(&absolute) {
        return canonical.into_os_string();
    }

    // The file does not exist yet, but its folder may.
    if let (Some(folder), Some(name)) = (absolute.parent(), absolute.file_name())
        && let Ok(canonical_folder) = fs::canonicalize(folder)
    {
        return canonical_folder.join(name).into_os_string();
    }
    absolute.into_os_string()
}

/// Whether the file's contents differ from those last seen, so that saving would overwrite
/// someone else's changes. A deleted file does not count, because it has nothing to lose.
pub fn has_changed(path: &Path, last_seen: Fingerprint) -> bool {
    if !path.is_file() {
        return false;
    }
    match read(path, EncodingHint::None) {
        Ok(current) => Fingerprint::of(&current.text) != last_seen,
        Err(_) => true,
    }
}
