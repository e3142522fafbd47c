//! Keeps a student's progress between runs, as a small JSON text.
//!
//! A window never writes its own idea of the progress over what is stored. It reads the stored
//! progress, adds its new answers, and writes the sum. So two windows both count.

use std::io;

use serde_json::{Map, Value, json};

use super::progress::{Attempt, Progress, SkillRecord};
use super::skill::Skill;
use crate::grading::Misconception;
use crate::mapfile::Bilingual;
use crate::text::in_both_languages;

const FORMAT_VERSION: u64 = 1;

/// A place that holds the text. Its owner keeps other windows out during `synchronize`.
pub trait ProgressStore {
    /// The stored text, or `None` if nothing has been stored yet.
    fn read(&mut self) -> io::Result<Option<String>>;
    /// Replaces the text completely or not at all.
    fn write(&mut self, text: &str) -> io::Result<()>;
    /// Moves the text out of the way without deleting it, and returns where it is now.
    fn set_aside(&mut self) -> io::Result<String>;
}

/// What a window has to tell the store.
#[derive(Clone, Debug, Default)]
pub struct ProgressUpdate {
    /// The progress as this window knows it. It replaces a stored text that is damaged.
    pub known: Progress,
    /// The answers that are part of `known`, but have not been stored yet.
    pub unsaved: Vec<Attempt>,
    /// Whether to forget the stored progress.
    pub resets: bool,
}

pub struct Synchronized {
    /// The progress that is now stored. It is `None` if nothing could be stored.
    pub progress: Option<Progress>,
    /// What the student should be told.
    pub notice: Option<Bilingual>,
}

impl Synchronized {
    pub fn failed(error: &io::Error) -> Self {
        let notice = in_both_languages(|lang| lang.progress_not_kept(&error.to_string()));
        Self { progress: None, notice: Some(notice) }
    }
}

enum FormatError {
    Damaged,
    NewerVersion,
}

/// Adds a window's new answers to the stored progress.
pub fn synchronize(store: &mut impl ProgressStore, update: &ProgressUpdate) -> Synchronized {
    try_to_synchronize(store, update).unwrap_or_else(|error| Synchronized::failed(&error))
}

fn try_to_synchronize(
    store: &mut impl ProgressStore,
    update: &ProgressUpdate,
) -> io::Result<Synchronized> {
    let stored_text = if update.resets { None } else { store.read()? };
    let stored = stored_text.as_deref().map_or(Ok(Progress::default()), parse);

    let mut notice = None;
    let progress = match stored {
        Ok(mut progress) => {
            for attempt in &update.unsaved {
                progress.add(attempt);
            }
            progress
        }
        Err(FormatError::Damaged) => {
            let place = store.set_aside()?;
            notice = Some(in_both_languages(|lang| lang.progress_set_aside(&place)));
            update.known.clone()
        }
        Err(FormatError::NewerVersion) => {
            let notice = in_both_languages(|lang| lang.progress_from_newer_version());
            return Ok(Synchronized { progress: None, notice: Some(notice) });
        }
    };

    // Writing when nothing has changed would show early on if the store is full or read-only, but
    // must not keep the student from seeing the progress that was read.
    if let Err(error) = store.write(&to_text(&progress)) {
        let progress = update.unsaved.is_empty().then_some(progress);
        return Ok(Synchronized { progress, ..Synchronized::failed(&error) });
    }
    Ok(Synchronized { progress: Some(progress), notice })
}

fn to_text(progress: &Progress) -> String {
    let mut skills = Map::new();
    for skill in Skill::ALL {
        let record = progress.record_of(skill);
        let ruled_out: Vec<&str> = record.ruled_out.iter().map(|item| item.name()).collect();
        let fields = json!({
            "answered": record.answered,
            "right": record.right,
            "streak": record.streak,
            "ruled_out": ruled_out,
            "last_misconception": record.last_misconception.map(Misconception::name),
        });
        skills.insert(skill.name().to_owned(), fields);
    }
    format!("{:#}\n", json!({ "version": FORMAT_VERSION, "skills": skills }))
}

fn parse(text: &str) -> Result<Progress, FormatError> {
    let document: Value = serde_json::from_str(text).map_err(|_| FormatError::Damaged)?;
    match document["version"].as_u64() {
        Some(FORMAT_VERSION) => {}
        Some(version) if version > FORMAT_VERSION => return Err(FormatError::NewerVersion),
        _ => return Err(FormatError::Damaged),
    }

    let mut progress = Progress::default();
    for skill in Skill::ALL {
        let record = parse_record(skill, &document["skills"][skill.name()]);
        progress.set_record(skill, record.ok_or(FormatError::Damaged)?);
    }
    Ok(progress)
}

fn parse_record(skill: Skill, fields: &Value) -> Option<SkillRecord> {
    let count = |key: &str| u32::try_from(fields[key].as_u64()?).ok();
    let misconception = |name: &Value| {
        skill.misconceptions().iter().copied().find(|misconception| name == misconception.name())
    };
    let record = SkillRecord {
        answered: count("answered")?,
        right: count("right")?,
        streak: count("streak")?,
        ruled_out: fields["ruled_out"].as_array()?.iter().filter_map(misconception).collect(),
        last_misconception: misconception(&fields["last_misconception"]),
    };
    (record.streak <= record.right && record.right <= record.answered).then_some(record)
}

messages! {
    progress_not_kept(reason: &str) =>
        "Your progress cannot be saved, so it lasts only until you leave ({reason}).",
        "无法保存进度，退出后不会保留（{reason}）。";
    progress_set_aside(place: &str) =>
        "Your saved progress was damaged, and has been set aside as {place}.",
        "保存的进度已损坏，已另存为 {place}。";
    progress_from_newer_version() =>
        "Your saved progress is from a newer astar-lab. It is left as it is, and these answers are not saved.",
        "保存的进度来自更新版本的 astar-lab。它保持不变，这次的作答不会保存。";
}
