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

use super::App;
use super::dialog::Dialog;
use super::document::State;
use super::files::Leave;
use crate::mapfile::disk::{self, Opened};
use crate::mapfile::{Bilingual, Hints};
use crate::search::Moment;
use crate::text::{Lang, Tone, both};

pub struct Recovery {
    own: PathBuf,
    lock: Option<File>,
    /// The files that were left behind. The newest is the last, and is on offer.
    left: Vec<PathBuf>,
    /// Why the one on offer could not be opened.
    fault: Option<Bilingual>,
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
        Self {
            own,
            lock: None,
            left,
            fault: None,
            has_reported_failure: false,
            revision: None,
            writer: None,
        }
    }

    /// Starts writing in the background, since the largest maps take longer than a frame.
    fn keep(&mut self, state: State) {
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
}

/// An exam's map is nobody else's business, on a computer that a class shares.
fn make_private(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}

/// A file that will not go is only offered again, so failure is no error.
fn remove(path: &Path) {
    let _ = fs::remove_file(path);
    let _ = fs::remove_file(path.with_extension("lock"));
}

impl App {
    /// Brings the copy up to date, unless that would hold up the teacher.
    /// Returns whether there is a failure to show.
    pub fn keep_edits(&mut self) -> bool {
        let (revision, dragging) = (Some(self.document.revision), self.is_dragging());
        let Some(recovery) = &mut self.recovery else { return false };
        if let Some(error) = recovery.failure_to_report() {
            let folder = recovery.own.with_file_name("");
            self.say(Tone::Warning, |lang| lang.cannot_keep(&lang.write_error(&folder, &error)));
            return true;
        }
        if recovery.revision == revision
            || dragging
            || recovery.writer.as_ref().is_some_and(|writer| !writer.is_finished())
        {
            return false;
        }
        recovery.revision = revision;
        if self.document.is_dirty() {
            recovery.keep(self.document.now.clone())
        } else {
            recovery.clear()
        }
        false
    }

    /// Writes the copy before the program ends. Returns whether there were edits, and they are safe.
    pub fn rescue_edits(&mut self) -> bool {
        let Some(recovery) = &mut self.recovery else { return false };
        if self.document.is_dirty() {
            recovery.keep(self.document.now.clone())
        } else {
            recovery.clear()
        }
        matches!(recovery.finish_writing(), Some(Ok(())))
    }

    /// The offer stands only before round 1, where it is in nobody's way.
    pub fn offers_recovery(&self) -> bool {
        let has_offer = self.recovery.as_ref().is_some_and(|recovery| !recovery.left.is_empty());
        has_offer && self.wanted == Moment::Start && matches!(self.mode, super::Mode::Watch)
    }

    pub(super) fn recovery_offer(&self) -> String {
        let (lang, Some(recovery)) = (self.lang, &self.recovery) else { return String::new() };
        let offer = recovery
            .fault
            .as_ref()
            .map_or(lang.recovery_offer(), |why| lang.kept_is_corrupt(&lang.of(why)));
        let older = recovery.left.len().saturating_sub(1);
        lang.join(&[offer, if older > 0 { lang.more_kept(older) } else { String::new() }])
    }

    pub(super) fn answer_recovery(&mut self, wanted: bool) {
        if self.offers_recovery() && wanted {
            self.leave(Leave::ForRecovered);
        } else if self.offers_recovery() {
            self.dialog = Some(Dialog::Delete);
        }
    }

    fn take_offer(&mut self) -> Option<PathBuf> {
        let recovery = self.recovery.as_mut()?;
        recovery.fault = None;
        recovery.left.pop()
    }

    pub(super) fn delete_kept_edits(&mut self) {
        self.take_offer().inspect(|path| remove(path));
    }

    pub(super) fn recover(&mut self) {
        let Some(recovery) = &mut self.recovery else { return };
        match recovery.left.last().map(|path| disk::open_map(path, &Hints::default())) {
            Some(Ok(opened)) => {
                let path = self.take_offer();
                self.load(Opened::unsaved("recovered", opened.file));
                self.document.mark_unsaved();
                self.say(Tone::Note, Lang::recovered);
                // The old copy goes only once the new one is there.
                path.filter(|_| self.rescue_edits()).inspect(|path| remove(path));
            }
            Some(Err(error)) => recovery.fault = Some(both(|lang| lang.file_error(&error))),
            None => {}
        }
    }
}
