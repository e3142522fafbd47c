//! Doing what the app asks of the system.

use std::path::{Path, PathBuf};
use std::thread;

use super::recovery;
use super::recovery::Recovery;
use crate::mapfile::opened::Opened;
use crate::mapfile::{Bilingual, Hints};
use crate::system::{disk, folder, user};
use crate::text::in_both_languages;
use crate::tui::app::App;
use crate::tui::app::request::{Named, Refusal, Replace, Request, Response};

/// What only the terminal itself can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalCommand {
    Quit,
    Suspend,
    Redraw,
}

#[derive(Default)]
pub struct Host {
    pub recovery: Option<Recovery>,
}

impl Host {
    pub fn new(recovery: Option<Recovery>, app: &mut App) -> Self {
        let host = Self { recovery };
        app.receive(host.kept_count());
        host
    }

    /// Answers every request, and returns any that is the terminal's.
    pub fn serve(&mut self, app: &mut App) -> Option<TerminalCommand> {
        while let Some(request) = app.next_request() {
            match request {
                Request::Quit => return Some(TerminalCommand::Quit),
                Request::Suspend => return Some(TerminalCommand::Suspend),
                Request::Redraw => return Some(TerminalCommand::Redraw),
                Request::ListMaps => app.receive(Response::Maps(folder::maps_in(Path::new("")))),
                Request::Open(name) => app.receive(Response::Opened(open(&path_of(name)))),
                Request::Dropped(text) => {
                    let path = Some(folder::typed_path(&text)).filter(|path| path.is_file());
                    path.into_iter().for_each(|path| app.receive(Response::Dropped(path)));
                }
                Request::Complete(text) => {
                    let (text, names) =
                        folder::complete(&folder::typed_path(&text).to_string_lossy());
                    app.receive(Response::Completed(text, names));
                }
                Request::FreshName { purpose, stem, extension } => {
                    app.receive(Response::FreshName(purpose, folder::fresh_name(&stem, extension)))
                }
                Request::Write(name, writing, replace) => {
                    let path = path_of(name);
                    let result = write(&path, &writing.text, replace);
                    app.receive(Response::Written(path, writing, result));
                }
                Request::Seed(kind, size) => {
                    app.receive(Response::Seed(kind, size, user::fresh_seed()))
                }
                Request::OpenKept => self.open_kept(app),
                Request::DeleteKept => {
                    self.recovery
                        .as_mut()
                        .and_then(Recovery::take_newest)
                        .inspect(|path| recovery::remove(path));
                    app.receive(self.kept_count());
                }
                // If no thread can be had, the garbage is dropped here instead.
                Request::Discard(garbage) => {
                    drop(thread::Builder::new().spawn(move || drop(garbage)))
                }
            }
        }
        None
    }

    fn kept_count(&self) -> Response {
        Response::KeptCount(self.recovery.as_ref().map_or(0, |recovery| recovery.left().len()))
    }

    fn open_kept(&mut self, app: &mut App) {
        let Some(recovery) = &mut self.recovery else { return };
        match recovery.left().last().map(|path| disk::open_map(path, &Hints::default())) {
            Some(Ok(opened)) => {
                app.receive(Response::Kept(Ok(Box::new(opened))));
                // The old copy goes only once the new one is there.
                recovery
                    .take_newest()
                    .filter(|_| recovery.rescue(&app.document))
                    .inspect(|path| recovery::remove(path));
                app.receive(self.kept_count());
            }
            Some(Err(error)) => {
                app.receive(Response::Kept(Err(in_both_languages(|lang| lang.file_error(&error)))))
            }
            None => {}
        }
    }

    /// Keeps a copy of unsaved edits. Returns whether there is a failure to show.
    pub fn keep_edits(&mut self, app: &mut App) -> bool {
        let recovery = self.recovery.as_mut().filter(|_| !app.is_dragging());
        recovery
            .and_then(|recovery| recovery.keep(&app.document))
            .map(|failure| app.receive(failure))
            .is_some()
    }

    /// Returns whether there were edits, and they are safe.
    pub fn rescue_edits(&mut self, app: &App) -> bool {
        self.recovery.as_mut().is_some_and(|recovery| recovery.rescue(&app.document))
    }
}

fn path_of(name: Named) -> PathBuf {
    match name {
        Named::Typed(text) => folder::typed_path(&text),
        Named::Path(path) => path,
    }
}

fn open(path: &Path) -> Result<Box<Opened>, Bilingual> {
    // Reading a pipe or the keyboard would never end.
    if path == Path::new("-") || path.metadata().is_ok_and(|kind| !kind.is_file() && !kind.is_dir())
    {
        return Err(in_both_languages(|lang| lang.not_a_file(&lang.file_name(path))));
    }
    let opened = disk::open(path, &Hints { can_ask: true, ..Hints::default() }, None);
    opened
        .map(|opened| Box::new(opened.clone().with_typos(&opened.file)))
        .map_err(|failure| in_both_languages(|lang| lang.file_error(&failure)))
}

fn write(path: &Path, text: &str, replace: Replace) -> Result<(), Refusal> {
    // There is no point in asking about a file that cannot be written.
    disk::check_writable(path).map_err(Refusal::Failed)?;
    match replace {
        Replace::None if path.is_file() => Err(Refusal::Exists),
        Replace::None if path.exists() => Err(Refusal::NotAFile),
        Replace::Unchanged(seen) if disk::has_changed(path, seen) => Err(Refusal::Changed),
        _ => disk::save(path, text).map_err(Refusal::Failed),
    }
}
