//! Tests of the stored progress, in a store that is only a string.

use std::io;

use crate::grading::Misconception;
use crate::practice::storage::{ProgressStore, ProgressUpdate, synchronize};
use crate::practice::{Attempt, Progress, Skill};

const VERSION_1: &str = include_str!("../../../tests/fixtures/practice-1.json");

#[derive(Default)]
struct Memory {
    text: Option<String>,
    set_aside: Vec<String>,
    is_read_only: bool,
}

impl Memory {
    fn holding(text: &str) -> Self {
        Self { text: Some(text.to_owned()), ..Self::default() }
    }
}

impl ProgressStore for Memory {
    fn read(&mut self) -> io::Result<Option<String>> {
        Ok(self.text.clone())
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        if self.is_read_only {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.text = Some(text.to_owned());
        Ok(())
    }

    fn set_aside(&mut self) -> io::Result<String> {
        self.set_aside.extend(self.text.take());
        Ok("a copy".to_owned())
    }
}

fn one_right_answer() -> ProgressUpdate {
    let attempt =
        Attempt { skill: Skill::Stop, is_right: true, tested: [].into(), misconception: None };
    let mut known = Progress::default();
    known.add(&attempt);
    ProgressUpdate { known, unsaved: vec![attempt], resets: false }
}

#[test]
fn version_1_is_read_whole_and_written_back_the_same() {
    let mut store = Memory::holding(VERSION_1);
    let progress = synchronize(&mut store, &ProgressUpdate::default()).progress.unwrap();
    assert!(progress.is_mastered(Skill::Pick));
    assert_eq!(progress.record_of(Skill::Expand).streak, 1);
    assert_eq!(progress.suspected_misconception(Skill::Expand), Some(Misconception::HInG));

    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(as_json(&store.text.unwrap()), as_json(VERSION_1));
}

#[test]
fn damaged_text_is_set_aside_and_the_windows_own_progress_is_kept() {
    let cut_short = &VERSION_1[..VERSION_1.len() / 2];
    let impossible = VERSION_1.replace("\"streak\": 7", "\"streak\": 70");
    for text in ["", "[]", "{\"version\": 1}", cut_short, &impossible] {
        let mut store = Memory::holding(text);
        let stored = synchronize(&mut store, &one_right_answer());
        assert_eq!(store.set_aside, [text]);
        assert_eq!(stored.progress, Some(one_right_answer().known));
        assert!(stored.notice.is_some());
    }
}

#[test]
fn a_newer_version_is_left_alone() {
    let mut store = Memory::holding("{\"version\": 2}");
    let stored = synchronize(&mut store, &one_right_answer());
    assert!(stored.progress.is_none() && stored.notice.is_some());
    assert_eq!(store.text.unwrap(), "{\"version\": 2}");
}

#[test]
fn a_store_that_cannot_be_written_is_still_read() {
    let mut store = Memory { is_read_only: true, ..Memory::holding(VERSION_1) };
    let stored = synchronize(&mut store, &ProgressUpdate::default());
    assert!(stored.progress.unwrap().is_mastered(Skill::Pick) && stored.notice.is_some());
    assert!(synchronize(&mut store, &one_right_answer()).progress.is_none());
}
