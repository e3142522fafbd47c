//! Carries out the app's requests to the operating system.
//!
//! The app does no I/O itself. It queues a [`Request`], such as "open this file", and the [`Host`]
//! does the work and hands back a [`Response`]. This keeps the app deterministic and easy to test.

use std::path::{Path, PathBuf};
use std::{io, thread};

use super::recovery::{Recovery, delete_recovery_file};
use crate::mapfile::opened::Opened;
use crate::mapfile::{Bilingual, Hints};
use crate::practice::storage::{ProgressUpdate, Synchronized};
use crate::system::progress_file::ProgressFile;
use crate::system::{disk, folder, user};
use crate::text::{Lang, in_both_languages};
use crate::tui::app::App;
use crate::tui::app::request::{FileName, OverwritePolicy, Request, Response, WriteError};

/// A request that the host passes on to the event loop, which controls the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalCommand {
    Quit,
    Suspend,
    Redraw,
}

/// The app's access to files, threads and random seeds.
#[derive(Default)]
pub struct Host {
    /// It is `None` if there is no folder for recovery files. Unsaved edits then have no backup.
    pub recovery: Option<Recovery>,
    /// It is `None` if there is no folder for it. Progress then lasts until the program ends.
    progress_file: Option<ProgressFile>,
}

impl Host {
    /// Creates a host that keeps its state in this folder, and tells the app how many recovery
    /// files earlier runs have left there.
    pub fn in_folder(folder: &Path, app: &mut App) -> Self {
        let host = Self {
            recovery: Some(Recovery::in_folder(folder)),
            progress_file: Some(ProgressFile::in_folder(folder)),
        };
        host.report_recovery_count(app);
        host
    }

    /// Answers the app's queued requests in order.
    ///
    /// At a request that needs the terminal, it stops and returns that as a command.
    pub fn serve_requests(&mut self, app: &mut App) -> Option<TerminalCommand> {
        while let Some(request) = app.next_request() {
            match request {
                Request::Quit => return Some(TerminalCommand::Quit),
                Request::Suspend => return Some(TerminalCommand::Suspend),
                Request::Redraw => return Some(TerminalCommand::Redraw),
                // Only a browser offers these.
                Request::ChooseFile | Request::CopyLink | Request::SaveAsPage => {}
                Request::ListMaps => {
                    let working_folder = Path::new("");
                    app.receive(Response::Maps(folder::maps_in(working_folder)));
                }
                Request::Open(name) => {
                    let path = resolve_path(name);
                    app.receive(Response::Opened(open_file(&path, app.lang)));
                }
                Request::Dropped(text) => {
                    let path = folder::parse_typed_path(&text);
                    if path.is_file() {
                        app.receive(Response::Dropped(path));
                    }
                }
                Request::Complete(text) => {
                    let partial_path = folder::parse_typed_path(&text);
                    let (completed, candidates) = folder::complete(&partial_path.to_string_lossy());
                    app.receive(Response::Completed(completed, candidates));
                }
                Request::UnusedName { purpose, stem, extension } => {
                    let unused_name = folder::unused_file_name(&stem, extension);
                    app.receive(Response::UnusedName(purpose, unused_name));
                }
                Request::Write(name, contents, replace) => {
                    let path = resolve_path(name);
                    let result = write_file(&path, &contents.text, replace);
                    app.receive(Response::Written(path, contents, result));
                }
                Request::QuizSeed => app.receive(Response::QuizSeed(user::random_seed())),
                Request::Seed(kind, size) => {
                    app.receive(Response::Seed(kind, size, user::random_seed()));
                }
                Request::BeginPractice(options) => {
                    let stored = self.update_progress(&options.first_update());
                    app.receive(Response::PracticeBegun(options, stored, user::random_seed()));
                }
                Request::SaveProgress(update) => {
                    app.receive(Response::ProgressSaved(self.update_progress(&update)));
                }
                Request::OpenRecovery => self.open_newest_recovery_file(app),
                Request::DeleteRecovery => self.delete_newest_recovery_file(app),
                Request::Discard(garbage) => drop_in_background(garbage),
            }
        }
        None
    }

    /// Updates the recovery file in the background, unless the user is in the middle of a drag.
    ///
    /// Returns whether the app was given an error to show.
    pub fn autosave_edits(&mut self, app: &mut App) -> bool {
        let Some(recovery) = &mut self.recovery else { return false };
        if app.is_dragging() {
            return false;
        }
        let Some(failure) = recovery.autosave(&app.document) else { return false };
        app.receive(failure);
        true
    }

    /// Writes the recovery file and waits for it.
    ///
    /// Returns whether there were unsaved edits and they were written successfully.
    pub fn save_edits_now(&mut self, app: &App) -> bool {
        self.recovery.as_mut().is_some_and(|recovery| recovery.save_now(&app.document))
    }

    fn update_progress(&mut self, update: &ProgressUpdate) -> Synchronized {
        match &mut self.progress_file {
            Some(file) => file.update(update),
            None => Synchronized::failed(&io::ErrorKind::NotFound.into()),
        }
    }

    fn report_recovery_count(&self, app: &mut App) {
        let count = self.recovery.as_ref().map_or(0, |recovery| recovery.orphaned_files().len());
        app.receive(Response::RecoveryCount(count));
    }

    fn open_newest_recovery_file(&mut self, app: &mut App) {
        let Some(recovery) = &mut self.recovery else { return };
        let Some(newest) = recovery.orphaned_files().last() else { return };

        match disk::open_map(newest, &Hints::default()) {
            Ok(opened) => {
                app.receive(Response::Recovered(Ok(Box::new(opened))));
                // The old file is deleted only once the edits are safe in this run's own file.
                if let Some(old_file) = recovery.take_newest_orphan()
                    && recovery.save_now(&app.document)
                {
                    delete_recovery_file(&old_file);
                }
                self.report_recovery_count(app);
            }
            Err(error) => {
                let message = in_both_languages(|lang| lang.file_error(&error));
                app.receive(Response::Recovered(Err(message)));
            }
        }
    }

    fn delete_newest_recovery_file(&mut self, app: &mut App) {
        if let Some(recovery) = &mut self.recovery
            && let Some(newest) = recovery.take_newest_orphan()
        {
            delete_recovery_file(&newest);
        }
        self.report_recovery_count(app);
    }
}

/// Frees a large value on another thread, so that the screen does not freeze meanwhile.
fn drop_in_background(garbage: Box<dyn Send>) {
    // If no thread can be started, the value is dropped here, along with the closure.
    let _ = thread::Builder::new().spawn(move || drop(garbage));
}

fn resolve_path(name: FileName) -> PathBuf {
    match name {
        FileName::Typed(text) => folder::parse_typed_path(&text),
        FileName::Path(path) => path,
    }
}

/// Opens a map file or a built-in lesson. An error is a message for the user.
fn open_file(path: &Path, lang: Lang) -> Result<Box<Opened>, Bilingual> {
    // Reading from the keyboard, a pipe or a device might never finish.
    if path == Path::new("-") || is_special_file(path) {
        return Err(in_both_languages(|lang| lang.not_a_file(&lang.file_name(path))));
    }

    let hints = Hints { can_ask: true, encoding: lang.encoding_hint(), ..Hints::default() };
    match disk::open(path, &hints, None) {
        Ok(opened) => Ok(Box::new(opened.clone().with_typo_notices(&opened.file))),
        Err(error) => Err(in_both_languages(|lang| lang.file_error(&error))),
    }
}

/// Whether the path exists but is neither a regular file nor a folder.
fn is_special_file(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// Writes a file, unless that would overwrite something that `replace` does not allow.
fn write_file(path: &Path, text: &str, replace: OverwritePolicy) -> Result<(), WriteError> {
    // This comes first, so that the user is not asked to overwrite a file that cannot be written.
    disk::check_writable(path).map_err(WriteError::Failed)?;

    match replace {
        OverwritePolicy::None if path.is_file() => Err(WriteError::Exists),
        OverwritePolicy::None if path.exists() => Err(WriteError::NotAFile),
        OverwritePolicy::Unchanged(fingerprint) if disk::has_changed(path, fingerprint) => {
            Err(WriteError::Changed)
        }
        _ => disk::save(path, text).map_err(WriteError::Failed),
    }
}
