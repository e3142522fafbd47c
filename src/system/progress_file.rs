//! The file that holds a student's progress in practice.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{disk, state_folder};
use crate::practice::storage::{ProgressStore, ProgressUpdate, Synchronized, synchronize};
use crate::text::strip_control_chars;

pub struct ProgressFile {
    folder: PathBuf,
}

impl ProgressFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    fn path(&self) -> PathBuf {
        self.folder.join("practice.json")
    }

    /// Adds a window's new answers to the file, while other windows wait for their turn.
    pub fn update(&mut self, update: &ProgressUpdate) -> Synchronized {
        // A folder that cannot be locked may still be read, and writing reports its own errors.
        let _lock = self.lock();
        synchronize(self, update)
    }

    /// The lock lasts until the returned file is dropped. It is a file of its own, because saving
    /// replaces the progress file with a new one.
    fn lock(&self) -> io::Result<File> {
        state_folder::create(&self.folder)?;
        let lock = File::create(self.folder.join("practice.lock"))?;
        lock.lock()?;
        Ok(lock)
    }
}

impl ProgressStore for ProgressFile {
    fn read(&mut self) -> io::Result<Option<String>> {
        match fs::read(self.path()) {
            Ok(bytes) => Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        disk::save(&self.path(), text)
    }

    fn set_aside(&mut self) -> io::Result<String> {
        let mut number = 1;
        let path_of = |number| self.folder.join(format!("practice-damaged-{number}.json"));
        while path_of(number).exists() {
            number += 1;
        }
        fs::rename(self.path(), path_of(number))?;
        Ok(strip_control_chars(&path_of(number).display().to_string()))
    }
}
