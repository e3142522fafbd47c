//! A copy of unsaved edits that outlives a closed window, a signal or a crash.
//!
//! Each running program has a file of its own and holds a lock beside it, so that a file with no
//! lock is one that was left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;

use crate::system::disk;
use crate::tui::app::document::{Document, DocumentState};
use crate::tui::app::request::Response;

pub struct Recovery {
    own: PathBuf,
    lock: Option<File>,
    /// The files that were left behind. The newest is the last, and is on offer.
    left: Vec<PathBuf>,

    has_reported_failure: bool,
    /// The document's revision that `own` holds, or is about to.
    revision: Option<u64>,
    writer: Option<JoinHandle<io::Result<()>>>,
}

impl Recovery {
    /// In the user's state folder, if the system has one.
    pub fn for_user() -> Option<Self> {
        let base = etcetera::choose_base_strategy().ok()?;
        Some(Self::in_folder(
            &base.state_dir().unwrap_or_else(|| base.data_dir()).join("astar-lab"),
        ))
    }

    pub fn in_folder(folder: &Path) -> Self {
        let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_ours = |path: &PathBuf| {
            path.extension().is_some_and(|end| end == "txt")
                && path
                    .file_name()
                    .is_some_and(|name| name.to_string_lossy().starts_with("unsaved-"))
        };
        let is_left = |path: &PathBuf| {
            File::open(path.with_extension("lock")).map_or(true, |lock| lock.try_lock().is_ok())
        };
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let own = folder.join(format!("unsaved-{now}-{}.txt", std::process::id()));
        let mut left: Vec<PathBuf> = files.filter(is_ours).filter(is_left).collect();
        left.sort();
        Self { own, lock: None, left, has_reported_failure: false, revision: None, writer: None }
    }

    /// Starts writing in the background, since the largest maps take longer than a frame.
    fn start_writing(&mut self, state: DocumentState) {
        self.finish_writing();
        if self.lock.is_none() {
            let _ = self.own.parent().map(make_private);
            self.lock = File::create(self.own.with_extension("lock"))
                .ok()
                .filter(|lock| lock.try_lock().is_ok());
        }
        let path = self.own.clone();
        self.writer = thread::Builder::new()
            .spawn(move || disk::save(&path, &state.to_save().0.to_string()))
            .ok();
    }

    /// How the last writing went, if there was one.
    fn finish_writing(&mut self) -> Option<io::Result<()>> {
        self.writer.take()?.join().ok()
    }

    /// The first failure of a writing that has ended. Later ones would only be in the way.
    fn failure_to_report(&mut self) -> Option<io::Error> {
        self.writer.as_ref().filter(|writer| writer.is_finished())?;
        let error = self.finish_writing()?.err()?;
        (!std::mem::replace(&mut self.has_reported_failure, true)).then_some(error)
    }

    pub fn clear(&mut self) {
        self.finish_writing();
        self.lock = None;
        remove(&self.own);
    }

    /// Brings the copy up to date, unless that would hold up the teacher. Returns any failure to show.
    pub fn keep(&mut self, document: &Document) -> Option<Response> {
        if let Some(error) = self.failure_to_report() {
            return Some(Response::CannotKeep(self.own.with_file_name(""), error));
        }
        if !self.is_writing() && self.revision.replace(document.revision) != Some(document.revision)
        {
            self.copy(document);
        }
        None
    }

    /// Whether the background thread is still writing the copy.
    pub fn is_writing(&self) -> bool {
        self.writer.as_ref().is_some_and(|writer| !writer.is_finished())
    }

    fn copy(&mut self, document: &Document) {
        if document.is_dirty() {
            self.start_writing(document.current.clone())
        } else {
            self.clear()
        }
    }

    /// Writes the copy before the program ends. Returns whether there were edits, and they are safe.
    pub fn rescue(&mut self, document: &Document) -> bool {
        self.copy(document);
        matches!(self.finish_writing(), Some(Ok(())))
    }

    pub fn left(&self) -> &[PathBuf] {
        &self.left
    }

    /// Takes the newest of the files that were left behind off offer.
    pub fn take_newest(&mut self) -> Option<PathBuf> {
        self.left.pop()
    }
}

/// An exam's map is nobody else's business, on a computer that a class shares.
fn make_private(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}

/// A file that will not go is only offered again, so failure is no error.
pub fn remove(path: &Path) {
    let _ = fs::remove_file(path);
    let _ = fs::remove_file(path.with_extension("lock"));
}
