//! A map that has been opened, and where it came from.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use super::{AmbiguousMap, AnyFile, Notice, ReadError, graph_builder};

/// Where a map came from, which decides what saving it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// A file in our format, with what it held when it was last read or written.
    Ours(PathBuf, Fingerprint),
    /// A file in somebody else's format.
    Foreign(PathBuf),
    /// Built in, generated or piped in. This is only something to call it.
    Unsaved(String),
}

/// Enough of a file's text to tell whether it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(text))
    }
}

impl Origin {
    pub fn name(&self) -> String {
        match self {
            Self::Ours(path, _) | Self::Foreign(path) => {
                path.file_name().unwrap_or_default().to_string_lossy().into()
            }
            Self::Unsaved(name) => name.clone(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub file: AnyFile,
    pub origin: Origin,
    pub notices: Vec<Notice>,
    pub ambiguity: Option<AmbiguousMap>,
}

impl Opened {
    pub fn unsaved(name: impl Into<String>, file: impl Into<AnyFile>) -> Self {
        Self {
            file: file.into(),
            origin: Origin::Unsaved(name.into()),
            notices: Vec::new(),
            ambiguity: None,
        }
    }

    /// Adds what is usually a typo in a graph, once it has all its H and its ends.
    pub fn with_typos(mut self, file: &AnyFile) -> Self {
        self.notices
            .extend(file.graph().into_iter().flat_map(graph_builder::typos).map(Notice::Graph));
        self
    }
}

/// A fault, with the file that it is in.
#[derive(Debug)]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub error: Box<ReadError>,
}

impl FileError {
    pub fn new(path: &Path, error: impl Into<ReadError>) -> Self {
        Self { path: path.to_owned(), error: Box::new(error.into()) }
    }
}
