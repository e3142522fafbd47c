//! The result of opening a map: its contents and where they came from, or an error with a path.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use super::decode::DecodedText;
use super::graph_typos::likely_typos;
use super::{AmbiguousMap, AnyFile, DraftInstance, Notice, ReadError};

/// Where a map came from. This decides whether saving may overwrite the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// A file in the native format, with a hash of its text when it was last read or written.
    Native(PathBuf, Fingerprint),
    /// A file in any other format.
    Imported(PathBuf),
    /// A map that is built in, generated or piped in. The string is only a display name.
    Unsaved(String),
}

impl Origin {
    /// Returns the name to show for the map. For a file, that is its name without the folders.
    pub fn name(&self) -> String {
        match self {
            Self::Native(path, _) | Self::Imported(path) => {
                path.file_name().unwrap_or_default().to_string_lossy().into()
            }
            Self::Unsaved(name) => name.clone(),
        }
    }
}

/// A hash of a file's text, used to detect that the file has changed on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(text))
    }
}

/// A map that has been opened.
#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub file: AnyFile,
    pub origin: Origin,
    /// The guesses that the reader made, to be shown to the user.
    pub notices: Vec<Notice>,
    /// The possible interpretations of a grid, if the user has to choose one.
    pub ambiguity: Option<AmbiguousMap>,
}

impl Opened {
    /// Wraps a map that has no file on disk.
    pub fn unsaved(name: impl Into<String>, file: impl Into<AnyFile>) -> Self {
        Self {
            file: file.into(),
            origin: Origin::Unsaved(name.into()),
            notices: Vec::new(),
            ambiguity: None,
        }
    }

    /// Adds a notice for each likely typo in a graph.
    ///
    /// `file` must already have all of its H values, its start and its goals, including those
    /// that flags supply.
    pub fn with_typo_notices(mut self, file: &AnyFile) -> Self {
        match &file.instance {
            DraftInstance::Graph(graph) => {
                self.notices.extend(likely_typos(graph).into_iter().map(Notice::Graph));
            }
            DraftInstance::Grid(_) | DraftInstance::Puzzle(_) => {}
        }
        self
    }
}

/// A read error, with the path of the file that caused it.
#[derive(Debug)]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub error: Box<ReadError>,
    /// The file's encoding, if that was a guess. A wrong guess may be the cause of the error.
    pub guessed_encoding: Option<&'static str>,
}

impl FileError {
    pub fn new(path: &Path, error: impl Into<ReadError>) -> Self {
        Self { path: path.to_owned(), error: Box::new(error.into()), guessed_encoding: None }
    }

    /// An error in the text that was read from `path`.
    pub fn in_text(path: &Path, decoded: &DecodedText, error: ReadError) -> Self {
        Self { guessed_encoding: decoded.guessed_encoding, ..Self::new(path, error) }
    }
}
