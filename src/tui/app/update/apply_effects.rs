//! Carries out the `Effect`s that the components return. Every change to the document passes
//! through here, so that the search is always restarted after it.

use crate::mapfile::Bilingual;
use crate::search::Rule;
use crate::text::{Lang, Tone};
use crate::tui::app::action::{Panel, StepDirection};
use crate::tui::app::dialogs::confirm::Confirm;
use crate::tui::app::dialogs::prompt::Prompt;
use crate::tui::app::dialogs::prompt_purpose::{Leave, NoteEntry, PromptPurpose, Selection};
use crate::tui::app::dialogs::{Dialog, Help};
use crate::tui::app::document::Document;
use crate::tui::app::editors::Editor;
use crate::tui::app::effect::Effect;
use crate::tui::app::request::Request;
use crate::tui::app::{App, Mode, files};

/// Whether a change to the document stands alone, or is more of a drag that has already begun.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ChangeKind {
    New,
    ContinuesDrag,
}

impl App {
    pub(super) fn carry_out(&mut self, effects: impl IntoIterator<Item = Effect>) {
        for effect in effects {
            self.apply(effect);
        }
    }

    pub(super) fn apply(&mut self, effect: Effect) {
        if !keeps_playing(&effect) {
            self.player.pause();
        }

        match effect {
            // The status line.
            Effect::Say(tone, message) => self.status = Some((tone, message)),
            Effect::Tell(description) if description.en.is_empty() => {}
            Effect::Tell(description) => {
                self.told = description.clone();
                self.status = Some((Tone::Note, description));
            }

            // The search.
            Effect::Jump(moment) => self.go_to(moment),
            Effect::Take(round, id) => {
                if let Some(picks) = self.course().picks_taking(round, id) {
                    self.document.current.take_picks(&picks);
                    self.searches.restart();
                }
            }

            // The document. An edit that changes nothing leaves nothing to undo.
            Effect::BeginEditing => self.mode = Mode::Edit,
            Effect::Edit(state) | Effect::Rewrite(state) if state == self.document.current => {}
            Effect::Edit(state) | Effect::Begin(state) => {
                self.change_document(ChangeKind::New, |document| document.change(state));
            }
            Effect::Continue(state) => {
                self.change_document(ChangeKind::ContinuesDrag, |document| {
                    document.current = state
                });
            }
            Effect::Rewrite(state) => {
                self.apply(Effect::Edit(state));
                self.searches.restart_in_silence();
            }
            Effect::Reread(file) => {
                self.editor = Editor::new(&file, None);
                self.document.reread(*file);
                self.searches.restart();
            }

            // The dialogs.
            Effect::Open(panel) => self.open_panel(panel),
            Effect::Close => {
                self.dialogs.pop();
            }
            Effect::Ask(purpose, text) => {
                self.dialogs.push(Dialog::Prompt(Prompt { purpose, text, is_suggested: true }));
            }
            Effect::AskOn(purpose, text) => {
                self.dialogs.push(Dialog::Prompt(Prompt { purpose, text, is_suggested: false }));
            }
            Effect::AskOverwrite(path, contents) => {
                self.dialogs.push(Dialog::Confirm(Confirm::Overwrite(path, contents)));
            }

            // Files.
            Effect::Leave(destination) if self.document.is_dirty() => {
                self.dialogs = vec![Dialog::Confirm(Confirm::Unsaved(destination))];
            }
            Effect::Leave(destination) | Effect::LeaveNow(destination) => self.leave(destination),
            Effect::Load(opened) => self.load(*opened),
            Effect::Save(then) => self.carry_out(files::save(&self.document, then)),
            Effect::WriteAs(name, purpose) => self.carry_out(self.write_as(name, purpose)),
            Effect::Saved(origin) => self.document.mark_saved(origin),
            Effect::Request(request) => self.requests.push_back(request),
        }
    }

    fn leave(&mut self, destination: Leave) {
        match destination {
            Leave::Quit => self.requests.push_back(Request::Quit),
            Leave::For(opened) => self.load(*opened),
            Leave::ForRecovered => self.requests.push_back(Request::OpenKept),
        }
    }

    /// Changes the document, and restarts the searches on the result.
    fn change_document(&mut self, kind: ChangeKind, change: impl FnOnce(&mut Document)) {
        let old_comparison_rules = self.document.current.comparison_rules.clone();
        change(&mut self.document);
        self.document.revision += 1;

        // The status line reports on the second search only if its own rules were changed.
        let second_side_changed = old_comparison_rules != self.document.current.comparison_rules;
        let edited_side = if second_side_changed { 1 } else { 0 };
        self.searches.restart_after_edit(edited_side, kind == ChangeKind::ContinuesDrag);

        self.editor.follow(&self.document.current.file);
        self.told = Bilingual::default();
    }

    pub(super) fn undo_or_redo(&mut self, direction: StepDirection) -> Vec<Effect> {
        let before = self.document.current.file.about.clone();
        match direction {
            StepDirection::Back if !self.document.can_undo() => {
                return vec![Effect::note(Lang::nothing_to_undo)];
            }
            StepDirection::Forward if !self.document.can_redo() => {
                return vec![Effect::note(Lang::nothing_to_redo)];
            }
            StepDirection::Back => self.change_document(ChangeKind::New, Document::undo),
            StepDirection::Forward => self.change_document(ChangeKind::New, Document::redo),
        }

        // A change to the title or the notes has no effect on the search to report.
        let after = &self.document.current.file.about;
        if before.title != after.title || before.notes != after.notes {
            self.searches.restart_in_silence();
        }
        Vec::new()
    }

    fn open_panel(&mut self, panel: Panel) {
        match panel {
            Panel::Help => self.dialogs.push(Dialog::Help(Help::default())),
            Panel::Rules => {
                self.dialogs.push(Dialog::Rules(Selection { rule: Rule::Base, rival: false }));
            }
            Panel::Notes => self.dialogs.push(Dialog::Notes(NoteEntry::first(self.facts()))),
            // The menu opens when the host has listed the files.
            Panel::Maps => self.requests.push_back(Request::ListMaps),
            Panel::Round(first_digit) => {
                let text = first_digit.map(String::from).unwrap_or_default();
                self.apply(Effect::AskOn(PromptPurpose::Round, text));
            }
            Panel::Resize => {
                let (width, height) = self.extent();
                self.apply(Effect::Ask(PromptPurpose::Resize, format!("{width}x{height}")));
            }
            Panel::File => self.apply(Effect::Ask(PromptPurpose::Open, String::new())),
            Panel::Export => {
                let origin = &self.document.origin;
                self.apply(files::ask_for_name(origin, PromptPurpose::Export, "svg"));
            }
        }
    }
}

/// Whether the search goes on playing. A teacher can draw walls while it plays.
fn keeps_playing(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::Say(..)
            | Effect::Tell(_)
            | Effect::Begin(_)
            | Effect::Edit(_)
            | Effect::Continue(_)
            | Effect::Request(_)
    )
}
