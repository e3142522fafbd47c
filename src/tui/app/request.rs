//! What the app asks of the system, and what `term` answers.

use std::io;
use std::path::PathBuf;

use super::dialogs::prompt_purpose::PromptPurpose;
use crate::lessons::generated::GeneratorKind;
use crate::mapfile::opened::{Fingerprint, Opened};
use crate::mapfile::{Bilingual, NoteTime};

pub enum Request {
    Quit,
    Suspend,
    Redraw,
    ListMaps,
    Open(Named),
    /// Whether pasted text is a file that was dropped on the window.
    Dropped(String),
    /// The rest of a path that is being typed.
    Complete(String),
    /// A name that no file has yet, to suggest.
    FreshName {
        purpose: PromptPurpose,
        stem: String,
        extension: &'static str,
    },
    Write(Named, Writing, Replace),
    Seed(GeneratorKind, (usize, usize)),
    OpenKept,
    DeleteKept,
    /// Giving back the memory of a very large search takes longer than a frame may.
    Discard(Box<dyn Send>),
}

pub enum Response {
    Maps(Vec<PathBuf>),
    Opened(Result<Box<Opened>, Bilingual>),
    Dropped(PathBuf),
    /// The longer path, and the names that could follow.
    Completed(String, Vec<String>),
    FreshName(PromptPurpose, String),
    Written(PathBuf, Writing, Result<(), Refusal>),
    Seed(GeneratorKind, (usize, usize), u64),
    /// How many sets of edits are kept from earlier runs.
    KeptCount(usize),
    Kept(Result<Box<Opened>, Bilingual>),
    /// Edits cannot be kept in this folder.
    CannotKeep(PathBuf, io::Error),
}

pub enum Named {
    /// Perhaps quoted or escaped, perhaps from `~`.
    Typed(String),
    Path(PathBuf),
}

#[derive(Clone)]
pub struct Writing {
    pub text: String,
    pub purpose: PromptPurpose,
    /// The notes that a saved map is the first to hide.
    pub hidden: Vec<NoteTime>,
}

/// Which file a writing may take the place of.
#[derive(Clone, Copy)]
pub enum Replace {
    None,
    Unchanged(Fingerprint),
    Any,
}

pub enum Refusal {
    Exists,
    Changed,
    NotAFile,
    Failed(io::Error),
}
