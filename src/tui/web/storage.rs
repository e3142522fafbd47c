//! Keeps unsaved edits and the progress of practice in the browser's `localStorage`.
//!
//! Each load of the page keeps its edits under a key of its own, so that two tabs never overwrite
//! each other. The progress has one key, and `practice::storage` adds every tab's answers to it.

use std::io;

use crate::practice::storage::ProgressStore;

const PROGRESS_KEY: &str = "astar-lab.practice";
const EDITS_PREFIX: &str = "astar-lab.unsaved.";

/// The methods of `localStorage`. Any of them fails if the browser is set to keep nothing.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> io::Result<Option<String>>;
    fn set(&self, key: &str, text: &str) -> io::Result<()>;
    fn remove(&self, key: &str) -> io::Result<()>;
    fn keys(&self) -> io::Result<Vec<String>>;
}

pub struct Storage {
    store: Box<dyn KeyValueStore>,
    /// Identifies this load of the page. Later ones sort after earlier ones.
    page_id: String,
}

impl Storage {
    pub fn new(store: Box<dyn KeyValueStore>, page_id: String) -> Self {
        Self { store, page_id }
    }

    pub fn is_available(&self) -> bool {
        self.store.keys().is_ok()
    }

    /// Makes the stored edits equal to these. `None` means that everything is saved.
    pub fn keep_edits(&self, text: Option<&str>) -> io::Result<()> {
        let key = edits_key(&self.page_id);
        match text {
            // Writing tells the other tabs, which would answer by writing theirs, without end.
            _ if self.store.get(&key)?.as_deref() == text => Ok(()),
            Some(text) => self.store.set(&key, text),
            None => self.store.remove(&key),
        }
    }

    /// The other pages that have unsaved edits, oldest first. They may be closed or still open.
    pub fn other_pages(&self) -> Vec<String> {
        let keys = self.store.keys().unwrap_or_default();
        let ids = keys.iter().filter_map(|key| key.strip_prefix(EDITS_PREFIX));
        let mut others: Vec<String> =
            ids.filter(|&id| id != self.page_id).map(str::to_owned).collect();
        others.sort();
        others
    }

    pub fn edits_of(&self, page_id: &str) -> Option<String> {
        self.store.get(&edits_key(page_id)).ok()?
    }

    /// If that page is still open, it notices, and stores its edits again.
    pub fn forget_edits_of(&self, page_id: &str) {
        // Edits that cannot be removed are only offered once more.
        let _ = self.store.remove(&edits_key(page_id));
    }
}

fn edits_key(page_id: &str) -> String {
    format!("{EDITS_PREFIX}{page_id}")
}

impl ProgressStore for Storage {
    fn read(&mut self) -> io::Result<Option<String>> {
        self.store.get(PROGRESS_KEY)
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.store.set(PROGRESS_KEY, text)
    }

    fn set_aside(&mut self) -> io::Result<String> {
        let key = format!("{PROGRESS_KEY}-damaged.{}", self.page_id);
        self.store.set(&key, &self.store.get(PROGRESS_KEY)?.unwrap_or_default())?;
        Ok(key)
    }
}
