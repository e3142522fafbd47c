//! Carries out the `Effect`s that the components return. Every change to the document passes
//! through here, so that the search is always restarted after it.

use crate::mapfile::Bilingual;
use crate::practice::PracticeOptions;
use crate::search::Rule;
use crate::text::{Lang, Tone};
use crate::tui::app::action::{Action, ModeKind, Panel, StepDirection};
use crate::tui::app::dialogs::confirm::Confirm;
use crate::tui::app::dialogs::prompt::Prompt;
use crate::tui::app::dialogs::prompt_purpose::{Leave, NoteEntry, PromptPurpose, RuleSelection};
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
    pub(super) fn apply_all(&mut self, effects: impl IntoIterator<Item = Effect>) {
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
            Effect::SetStatus(tone, message) => self.status = Some((tone, message)),
            Effect::DescribeEdit(description) if description.en.is_empty() => {}
            Effect::DescribeEdit(description) => {
                self.edit_description = description.clone();
                self.status = Some((Tone::Note, description));
            }

            // The search.
            Effect::Jump(moment) => self.go_to(moment),
            Effect::ChooseTie(round, id) => {
                if let Some(picks) = self.navigator().picks_choosing(round, id) {
                    self.document.current.set_class_picks(&picks);
                    self.searches.restart();
                }
            }

            // The document. An edit that changes nothing leaves nothing to undo.
            Effect::BeginEditing => self.mode = Mode::Edit,
            Effect::Edit(state) | Effect::EditNotes(state) if state == self.document.current => {}
            Effect::Edit(state) | Effect::BeginDrag(state) => {
                self.change_document(ChangeKind::New, |document| document.change(state));
            }
            Effect::ContinueDrag(state) => {
                self.change_document(ChangeKind::ContinuesDrag, |document| {
                    document.current = state
                });
            }
            Effect::EditNotes(state) => {
                self.apply(Effect::Edit(state));
                self.searches.restart_without_report();
            }
            Effect::Reread(file) => {
                self.editor = Editor::new(&file, None);
                self.document.reread(*file);
                self.searches.restart();
            }

            // Practice.
            Effect::ShowPractice => self.show_practice(),
            Effect::Drill(skill) => self.drill(skill),
            Effect::LeaveMode => self.mode = Mode::Watch,

            // The dialogs.
            Effect::Open(panel) => self.open_panel(panel),
            Effect::CloseDialog => {
                self.dialogs.pop();
            }
            Effect::PromptWithSuggestion(purpose, text) => {
                self.dialogs.push(Dialog::Prompt(Prompt { purpose, text, is_suggested: true }));
            }
            Effect::PromptWithPrefix(purpose, text) => {
                self.dialogs.push(Dialog::Prompt(Prompt { purpose, text, is_suggested: false }));
            }
            Effect::ConfirmOverwrite(path, contents) => {
                self.dialogs.push(Dialog::Confirm(Confirm::Overwrite(path, contents)));
            }

            // Files.
            Effect::Leave(destination) if self.document.is_dirty() => {
                self.dialogs = vec![Dialog::Confirm(Confirm::Unsaved(destination))];
            }
            Effect::Leave(destination) | Effect::LeaveWithoutAsking(destination) => {
                self.leave(destination)
            }
            Effect::Load(opened) => self.load(*opened),
            Effect::Save(then) => self.apply_all(files::save(&self.document, then)),
            Effect::WriteAs(name, purpose) => self.apply_all(self.write_as(name, purpose)),
            Effect::Saved(origin) => self.document.mark_saved(origin),
            Effect::Request(request) => self.requests.push_back(request),
        }
    }

    fn leave(&mut self, destination: Leave) {
        match destination {
            Leave::Quit => self.requests.push_back(Request::Quit),
            Leave::ToOpen(opened) => self.load(*opened),
            Leave::ToQuiz(opened) => {
                self.load(*opened);
                self.update(Action::ToggleMode(ModeKind::Quiz));
            }
            Leave::ToPractice if self.practice.is_some() => self.show_practice(),
            Leave::ToPractice => self.begin_practice(PracticeOptions::default()),
            Leave::ToNewPractice(options) => self.begin_practice(options),
            Leave::ToMoment(opened, moment) => {
                self.load(*opened);
                self.jump_to(moment);
            }
            Leave::ToRecover => self.requests.push_back(Request::OpenRecovery),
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

        self.editor.keep_cursor_valid(&self.document.current.file);
        self.edit_description = Bilingual::default();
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
            self.searches.restart_without_report();
        }
        Vec::new()
    }

    fn open_panel(&mut self, panel: Panel) {
        match panel {
            Panel::Help => self.dialogs.push(Dialog::Help(Help::default())),
            Panel::Rules => {
                self.dialogs.push(Dialog::Rules(RuleSelection {
                    rule: Rule::Base,
                    is_comparison_side: false,
                }));
            }
            Panel::Notes => {
                self.dialogs.push(Dialog::Notes(NoteEntry::initial_selection(self.input_context())))
            }
            // The menu opens when the host has listed the files.
            Panel::Maps => self.requests.push_back(Request::ListMaps),
            Panel::Round(first_digit) => {
                let text = first_digit.map(String::from).unwrap_or_default();
                self.apply(Effect::PromptWithPrefix(PromptPurpose::Round, text));
            }
            Panel::Resize => {
                let (width, height) = self.map_size();
                self.apply(Effect::PromptWithSuggestion(
                    PromptPurpose::Resize,
                    format!("{width}x{height}"),
                ));
            }
            Panel::File if self.platform.is_browser() => {
                self.requests.push_back(Request::ChooseFile)
            }
            Panel::File => {
                self.apply(Effect::PromptWithSuggestion(PromptPurpose::Open, String::new()))
            }
            Panel::Skills => self.open_skills_panel(),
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
        Effect::SetStatus(..)
            | Effect::DescribeEdit(_)
            | Effect::BeginDrag(_)
            | Effect::Edit(_)
            | Effect::ContinueDrag(_)
            | Effect::Request(_)
    )
}
