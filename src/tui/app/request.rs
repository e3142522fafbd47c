//! The interface between `App` and the operating system.
//!
//! `App` does no input or output. It queues a `Request`, the host (`terminal/host.rs` or
//! `web/host.rs`) carries it out, and any result comes back to `App::receive` as a `Response`.

use std::io;
use std::path::PathBuf;

use super::dialogs::prompt_purpose::{Leave, PromptPurpose};
use crate::lessons::generated::GeneratorKind;
use crate::mapfile::opened::{Fingerprint, Opened};
use crate::mapfile::{Bilingual, NoteTime};
use crate::practice::PracticeOptions;
use crate::practice::storage::{ProgressUpdate, Synchronized};

/// Something that the app needs the host to do.
pub enum Request {
    Quit,
    Suspend,
    Redraw,
    /// Shows the browser's dialog for choosing a file.
    ChooseFile,
    CopyLink,
    SaveAsPage,
    /// Lists the map files nearby, for the menu.
    ListMaps,
    Open(FileName),
    /// Checks whether pasted text is a file's path, which is what a terminal sends when a file is
    /// dropped on its window.
    Dropped(String),
    /// Completes a path that is being typed.
    Complete(String),
    /// Finds a name that no file has yet, to suggest in a prompt.
    UnusedName {
        purpose: PromptPurpose,
        stem: String,
        extension: &'static str,
    },
    Write(FileName, FileContents, OverwritePolicy),
    /// Chooses a random seed for a new map of this kind and size.
    Seed(GeneratorKind, (usize, usize)),
    /// Chooses a random seed for the next problem of the quiz.
    QuizSeed,
    /// Reads the student's progress, and chooses a random seed.
    BeginPractice(PracticeOptions),
    SaveProgress(Box<ProgressUpdate>),
    /// Opens the unsaved edits that an earlier run left behind.
    OpenRecovery,
    /// Deletes those edits.
    DeleteRecovery,
    /// Drops a value on another thread, because freeing the memory of a very large search takes
    /// longer than a frame.
    Discard(Box<dyn Send>),
}

/// The host's answer to a `Request`, or news that it has for the app.
pub enum Response {
    /// The map files nearby.
    Maps(Vec<PathBuf>),
    Opened(Result<Box<Opened>, Bilingual>),
    /// The user has followed a link to this place.
    Link(Leave),
    /// The pasted text was the path of this file.
    Dropped(PathBuf),
    /// The path, completed as far as it is certain, and the file names that match it.
    Completed(String, Vec<String>),
    UnusedName(PromptPurpose, String),
    Written(PathBuf, FileContents, Result<(), WriteError>),
    Seed(GeneratorKind, (usize, usize), u64),
    QuizSeed(u64),
    /// The options of the request, the stored progress, and a random seed.
    PracticeBegun(PracticeOptions, Synchronized, u64),
    ProgressSaved(Synchronized),
    /// How many recovery files earlier runs left behind.
    RecoveryCount(usize),
    /// A recovery file that was opened.
    Recovered(Result<Box<Opened>, Bilingual>),
    /// Recovery files cannot be written in this folder.
    CannotWriteRecovery(PathBuf, io::Error),
}

/// The name of a file to open or write.
pub enum FileName {
    /// As the user typed it. It may be quoted or escaped as in a shell, and may begin with `~`.
    Typed(String),
    Path(PathBuf),
}

/// The contents of a file that is about to be saved or exported.
#[derive(Clone)]
pub struct FileContents {
    pub text: String,
    /// Whether this is a save or an export.
    pub purpose: PromptPurpose,
    /// The notes that this save marks as out of date, so that the user can be told.
    pub stale_notes: Vec<NoteTime>,
}

/// Which existing file a write may replace.
#[derive(Clone, Copy)]
pub enum OverwritePolicy {
    None,
    /// Only a file that is still as it was when we read it.
    Unchanged(Fingerprint),
    Any,
}

/// Why a file was not written.
pub enum WriteError {
    /// There is already a file with that name.
    Exists,
    /// Another program has changed the file since we read it.
    Changed,
    /// The name belongs to a folder or a device.
    NotAFile,
    Failed(io::Error),
}
