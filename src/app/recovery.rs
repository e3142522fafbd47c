//! A copy of unsaved edits that outlives a closed window, a signal or a crash.
//!
//! Each running program has a file of its own and holds a lock beside it, so that a file with no
//! lock is one that was left behind.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;

use super::App;
use super::files::Leave;
use crate::mapfile::disk::{self, Opened};
use crate::mapfile::{Hints, MapFile};
use crate::search::Moment;
use crate::text::{Lang, Tone};

pub struct Recovery {
    own: PathBuf,
    lock: Option<File>,
    /// The newest file that was left behind.
    offered: Option<PathBuf>,
    /// The document's revision that `own` holds, or is about to.
    revision: Option<u64>,
    writer: Option<JoinHandle<bool>>,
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
        Self {
            own,
            lock: None,
            offered: files.filter(is_ours).filter(is_left).max(),
            revision: None,
            writer: None,
        }
    }

    /// Starts writing in the background, since the largest maps take longer than a frame.
    fn keep(&mut self, file: MapFile) {
        self.finish_writing();
        if self.lock.is_none() {
            let _ = self.own.parent().map(fs::create_dir_all);
            self.lock = File::create(self.own.with_extension("lock"))
                .ok()
                .filter(|lock| lock.try_lock().is_ok());
        }
        let path = self.own.clone();
        self.writer =
            thread::Builder::new().spawn(move || disk::save(&path, &file.to_string()).is_ok()).ok();
    }

    fn finish_writing(&mut self) -> bool {
        self.writer.take().is_some_and(|writer| writer.join().unwrap_or(false))
    }

    pub fn clear(&mut self) {
        self.finish_writing();
        self.lock = None;
        remove(&self.own);
    }
}

/// A file that will not go is only offered again, so failure is no error.
fn remove(path: &Path) {
    let _ = fs::remove_file(path);
    let _ = fs::remove_file(path.with_extension("lock"));
}

impl App {
    /// Brings the copy up to date, unless that would hold up the teacher.
    pub fn keep_edits(&mut self) {
        let (revision, dragging) = (Some(self.document.revision), self.is_dragging());
        let Some(recovery) = &mut self.recovery else { return };
        if recovery.revision == revision
            || dragging
            || recovery.writer.as_ref().is_some_and(|writer| !writer.is_finished())
        {
            return;
        }
        recovery.revision = revision;
        if self.document.is_dirty() {
            recovery.keep(self.document.to_save())
        } else {
            recovery.clear()
        }
    }

    /// Writes the copy before the program ends. Returns whether there were edits, and they are safe.
    pub fn rescue_edits(&mut self) -> bool {
        let Some(recovery) = &mut self.recovery else { return false };
        if self.document.is_dirty() {
            recovery.keep(self.document.to_save())
        } else {
            recovery.clear()
        }
        recovery.finish_writing()
    }

    /// The offer stands only before round 1, where it is in nobody's way.
    pub fn offers_recovery(&self) -> bool {
        let has_offer = self.recovery.as_ref().is_some_and(|recovery| recovery.offered.is_some());
        has_offer && self.wanted == Moment::Start && matches!(self.mode, super::Mode::Watch)
    }

    pub(super) fn answer_recovery(&mut self, wanted: bool) {
        if self.offers_recovery() && wanted {
            self.leave(Leave::ForRecovered);
        } else if self.offers_recovery() {
            self.take_offer().inspect(|path| remove(path));
        }
    }

    fn take_offer(&mut self) -> Option<PathBuf> {
        self.recovery.as_mut()?.offered.take()
    }

    pub(super) fn recover(&mut self) {
        let Some(path) = self.take_offer() else { return };
        match disk::open_map(&path, &Hints::default()) {
            Ok(opened) => {
                self.load(Opened::unsaved("recovered", opened.file));
                self.document.mark_unsaved();
                self.say(Tone::Note, Lang::recovered);
                // The old copy goes only once the new one is there.
                if self.rescue_edits() {
                    remove(&path);
                }
            }
            Err(error) => self.say(Tone::Warning, |lang| lang.file_error(&error)),
        }
    }
}
