//! Saving and exporting from inside the lesson, without ever losing an edit.

use std::path::PathBuf;

use super::dialogs::prompt_purpose::{Leave, PromptPurpose};
use super::document::{Document, DocumentState};
use super::effect::Effect;
use super::request::{Named, Refusal, Replace, Request, Writing};
use crate::lessons::generated;
use crate::lessons::generated::GeneratorKind;
use crate::mapfile::Bilingual;
use crate::mapfile::opened::{Fingerprint, Origin};
use crate::text::Lang;

/// Saves in place where the file is ours, and otherwise asks for a name.
pub fn save(document: &Document, then: Option<Leave>) -> Vec<Effect> {
    match &document.origin {
        Origin::Ours(path, seen) => {
            let writing = saving(&document.current, then);
            vec![Effect::Request(Request::Write(
                Named::Path(path.clone()),
                writing,
                Replace::Unchanged(*seen),
            ))]
        }
        origin @ Origin::Unsaved(_) => vec![ask_for_name(origin, PromptPurpose::Save(then), "txt")],
        origin @ Origin::Foreign(_) => vec![
            ask_for_name(origin, PromptPurpose::Save(then), "txt"),
            Effect::note(|lang| lang.foreign_format(&origin.name())),
        ],
    }
}

pub fn saving(state: &DocumentState, then: Option<Leave>) -> Writing {
    let (file, hidden) = state.to_save();
    Writing { text: file.to_string(), purpose: PromptPurpose::Save(then), hidden }
}

/// Suggests a name beside the map's own file, if it has one.
pub fn ask_for_name(origin: &Origin, purpose: PromptPurpose, extension: &'static str) -> Effect {
    let stem = match origin {
        Origin::Ours(path, _) | Origin::Foreign(path) => {
            path.with_extension("").display().to_string()
        }
        Origin::Unsaved(name) => name.clone(),
    };
    Effect::Request(Request::FreshName { purpose, stem, extension })
}

/// What follows from a writing. On failure the prompt comes back, so that another name can be tried.
pub fn written(path: PathBuf, writing: Writing, result: Result<(), Refusal>) -> Vec<Effect> {
    let ask_again = Effect::Ask(writing.purpose.clone(), path.display().to_string());
    match (result, writing.purpose.clone()) {
        (Ok(()), PromptPurpose::Save(then)) => {
            let told = Effect::note(|lang| {
                lang.join(&[lang.saved(&lang.file_name(&path)), lang.notes_hidden(&writing.hidden)])
            });
            let saved = Effect::Saved(Origin::Ours(path, Fingerprint::of(&writing.text)));
            [saved, told].into_iter().chain(then.map(Effect::LeaveNow)).collect()
        }
        (Ok(()), _) => vec![Effect::note(|lang| lang.wrote(&lang.file_name(&path)))],
        (Err(Refusal::Exists), _) => vec![Effect::AskOverwrite(path, writing)],
        (Err(Refusal::Changed), _) => {
            vec![Effect::warning(Lang::changed_on_disk), Effect::AskOverwrite(path, writing)]
        }
        (Err(Refusal::NotAFile), _) => {
            vec![Effect::warning(|lang| lang.not_a_file(&lang.file_name(&path))), ask_again]
        }
        (Err(Refusal::Failed(error)), purpose) => {
            let comfort = |lang: Lang| {
                if matches!(purpose, PromptPurpose::Save(_)) {
                    lang.edits_still_here()
                } else {
                    String::new()
                }
            };
            vec![
                Effect::warning(|lang| {
                    lang.join(&[lang.write_error(&path, &error), comfort(lang)])
                }),
                ask_again,
            ]
        }
    }
}

/// Leaves for a map that is made from a seed.
pub fn generated(kind: GeneratorKind, size: (usize, usize), seed: u64) -> Effect {
    match generated::generate(kind, size, seed) {
        Ok(file) => Effect::Leave(Leave::for_unsaved(format!("{kind}-{seed}"), file)),
        Err(error) => Effect::warning(|lang| lang.size_error(&error)),
    }
}

/// The edits that earlier runs left unsaved.
#[derive(Default)]
pub struct RecoveryState {
    pub count: usize,
    /// Why the newest could not be opened.
    pub fault: Option<Bilingual>,
}

impl RecoveryState {
    pub fn offer(&self, lang: Lang) -> String {
        let offer = self
            .fault
            .as_ref()
            .map_or(lang.recovery_offer(), |why| lang.kept_is_corrupt(&lang.of(why)));
        lang.join(&[
            offer,
            if self.count > 1 { lang.more_kept(self.count - 1) } else { String::new() },
        ])
    }
}
