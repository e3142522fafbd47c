//! Autosaves unsaved edits to a recovery file, which survives a closed window, a signal or a crash.
//!
//! Each run of the program writes its own `unsaved-<time>-<process id>.txt`, and holds a lock on a
//! `.lock` file of the same name. The operating system releases the lock when the process ends. So
//! a recovery file that nobody has locked is an *orphan*: its run is over, and its edits can be
//! offered to the user.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::system::{disk, state_folder};
use crate::tui::app::document::{Document, DocumentState};
use crate::tui::app::request::Response;

const FILE_PREFIX: &str = "unsaved-";

/// Manages this run's recovery file and the orphans of earlier runs.
pub struct Recovery {
    /// This run's recovery file. It exists only while there are unsaved edits.
    own_file: PathBuf,
    /// The open lock file. Dropping it releases the lock.
    lock: Option<File>,
    /// The orphans found at startup, oldest first. The last one is offered to the user.
    orphaned_files: Vec<PathBuf>,
    has_reported_failure: bool,
    /// The revision of the document that `own_file` holds, or that is being written to it.
    saved_revision: Option<u64>,
    /// The thread of the latest write, until its result is collected.
    writer: Option<JoinHandle<io::Result<()>>>,
}

impl Recovery {
    /// Looks for orphans in `folder`. Nothing is created there until there are edits to save.
    pub fn in_folder(folder: &Path) -> Self {
        let timestamp =
            SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let process_id = std::process::id();
        Self {
            own_file: folder.join(format!("{FILE_PREFIX}{timestamp}-{process_id}.txt")),
            lock: None,
            orphaned_files: find_orphans(folder),
            has_reported_failure: false,
            saved_revision: None,
            writer: None,
        }
    }

    /// Starts updating the recovery file if the document has changed. It never waits for an
    /// earlier write: a later call catches up instead.
    ///
    /// Returns the error to show if an earlier write has failed.
    pub fn autosave(&mut self, document: &Document) -> Option<Response> {
        if let Some(error) = self.take_failure_to_report() {
            let folder = self.own_file.with_file_name("");
            return Some(Response::CannotWriteRecovery(folder, error));
        }
        if !self.is_writing() && self.saved_revision != Some(document.revision) {
            self.saved_revision = Some(document.revision);
            self.update_own_file(document);
        }
        None
    }

    /// Updates the recovery file and waits for the write, as is needed before the program ends.
    ///
    /// Returns whether there were unsaved edits and they were written successfully.
    pub fn save_now(&mut self, document: &Document) -> bool {
        self.update_own_file(document);
        matches!(self.wait_for_writer(), Some(Ok(())))
    }

    /// Deletes this run's recovery file and releases its lock.
    pub fn delete_own_file(&mut self) {
        self.wait_for_writer();
        self.lock = None;
        delete_recovery_file(&self.own_file);
    }

    /// Whether the background thread is still writing the recovery file.
    pub fn is_writing(&self) -> bool {
        self.writer.as_ref().is_some_and(|writer| !writer.is_finished())
    }

    /// The recovery files of earlier runs, oldest first.
    pub fn orphaned_files(&self) -> &[PathBuf] {
        &self.orphaned_files
    }

    /// Removes the newest orphan from the list and returns it. The file itself stays on disk.
    pub fn take_newest_orphan(&mut self) -> Option<PathBuf> {
        self.orphaned_files.pop()
    }

    fn update_own_file(&mut self, document: &Document) {
        if document.is_dirty() {
            self.start_writing(document.current.clone());
        } else {
            self.delete_own_file();
        }
    }

    /// Writes on a background thread, because the largest maps take longer than a frame.
    fn start_writing(&mut self, state: DocumentState) {
        self.wait_for_writer();

        if self.lock.is_none() {
            // If the folder cannot be created, the write fails too, and that error is reported.
            if let Some(folder) = self.own_file.parent() {
                let _ = state_folder::create(folder);
            }
            self.lock = acquire_lock(&self.own_file);
        }

        let path = self.own_file.clone();
        let write = move || {
            let (file, _hidden_notes) = state.to_save();
            disk::save(&path, &file.to_string())
        };
        self.writer = thread::Builder::new().spawn(write).ok();
    }

    /// Waits for the latest write to end, and returns its result if there is one to collect.
    fn wait_for_writer(&mut self) -> Option<io::Result<()>> {
        self.writer.take()?.join().ok()
    }

    /// Returns the error of a finished write, but only once. Repeating it would be a nuisance.
    fn take_failure_to_report(&mut self) -> Option<io::Error> {
        if self.is_writing() {
            return None;
        }
        let error = self.wait_for_writer()?.err()?;
        if self.has_reported_failure {
            return None;
        }
        self.has_reported_failure = true;
        Some(error)
    }
}

/// Deletes a recovery file and its lock file.
///
/// Errors are ignored, because a file that cannot be deleted is merely offered again next time.
pub fn delete_recovery_file(path: &Path) {
    let _ = fs::remove_file(path);
    let _ = fs::remove_file(lock_path(path));
}

/// Lists the recovery files in `folder` that no running program has locked, oldest first.
fn find_orphans(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut orphans: Vec<PathBuf> = entries
        .filter_map(Result::ok)
        .map(|entry| entry.path())
        .filter(|path| is_recovery_file(path) && !is_locked(path))
        .collect();
    // The timestamp comes first in each name, so this sorts by age.
    orphans.sort();
    orphans
}

fn is_recovery_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "txt")
        && path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(FILE_PREFIX))
}

fn lock_path(recovery_file: &Path) -> PathBuf {
    recovery_file.with_extension("lock")
}

/// Whether a running program holds the lock of this recovery file.
fn is_locked(recovery_file: &Path) -> bool {
    File::open(lock_path(recovery_file)).is_ok_and(|lock| lock.try_lock().is_err())
}

/// Creates and locks the lock file. The lock lasts until the returned file is dropped.
fn acquire_lock(recovery_file: &Path) -> Option<File> {
    let lock = File::create(lock_path(recovery_file)).ok()?;
    lock.try_lock().ok()?;
    Some(lock)
}
