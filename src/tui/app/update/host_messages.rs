//! The app's side of its exchange with the host: requests go out, and responses and pasted text
//! come in. `request.rs` defines the messages.

use crate::lessons::built_in::Lesson;
use crate::mapfile::opened::Opened;
use crate::search::Moment;
use crate::text::{Lang, Tone, strip_control_chars};
use crate::tui::app::action::{Action, DialogInput};
use crate::tui::app::dialogs::Dialog;
use crate::tui::app::dialogs::map_picker::MapPicker;
use crate::tui::app::dialogs::prompt_purpose::{Leave, PromptPurpose};
use crate::tui::app::effect::Effect;
use crate::tui::app::files::RecoveryState;
use crate::tui::app::practice::Practice;
use crate::tui::app::request::{Request, Response};
use crate::tui::app::{App, files};

impl App {
    /// Takes the next thing that the host should do, if there is one.
    pub fn next_request(&mut self) -> Option<Request> {
        if let Some(request) = self.requests.pop_front() {
            return Some(request);
        }
        self.searches.take_garbage().map(Request::Discard)
    }

    /// Acts on a response from the host.
    pub fn receive(&mut self, response: Response) {
        match response {
            Response::Maps(nearby_files) => {
                let lesson = Lesson::from_origin(&self.document.origin);
                let is_at_result = self.moment() == Moment::End;
                let picker = MapPicker::new(lesson, is_at_result, nearby_files);
                self.dialogs.push(Dialog::Picker(picker));
            }
            Response::Opened(Ok(opened)) => self.apply(Effect::Leave(Leave::ToOpen(opened))),
            Response::Opened(Err(message)) => {
                // Without a prompt for the file's name, the message would be hidden behind a panel.
                if !matches!(self.dialog(), Some(Dialog::Prompt(_) | Dialog::Legend(_))) {
                    self.dialogs.clear();
                }
                self.apply(Effect::SetStatus(Tone::Warning, message));
            }
            Response::Link(destination) => self.apply(Effect::Leave(destination)),
            Response::Dropped(path) => {
                self.apply(Effect::CloseDialog);
                self.apply(Effect::PromptWithSuggestion(
                    PromptPurpose::Open,
                    path.display().to_string(),
                ));
            }
            Response::Completed(path, names) => self.complete_path(path, &names),
            Response::UnusedName(purpose, name) => {
                self.apply(Effect::PromptWithSuggestion(purpose, name))
            }
            Response::Written(path, contents, result) => {
                self.apply_all(files::handle_write_result(path, contents, result));
            }
            Response::Seed(kind, size, seed) => self.apply(files::open_generated(kind, size, seed)),
            Response::QuizSeed(seed) => self.apply(files::open_quiz_problem(self.kind(), seed)),
            Response::PracticeBegun(options, stored, random_seed) => {
                self.practice = Some(Practice::new(options, stored, random_seed));
                self.show_practice();
            }
            Response::ProgressSaved(stored) => {
                if let Some(practice) = &mut self.practice {
                    practice.accept_stored(stored);
                }
            }
            Response::RecoveryCount(count) => self.recovery = RecoveryState { count, error: None },
            Response::Recovered(Ok(opened)) => self.load_recovered(*opened),
            Response::Recovered(Err(message)) => self.recovery.error = Some(message),
            Response::CannotWriteRecovery(folder, error) => self.apply(Effect::warning(|lang| {
                lang.cannot_write_recovery(&lang.write_error(&folder, &error))
            })),
        }
    }

    /// Puts a completed path into the prompt, and lists the matching names unless there is one.
    fn complete_path(&mut self, path: String, names: &[String]) {
        if let Some(Dialog::Prompt(prompt)) = self.dialogs.last_mut() {
            prompt.text = path;
            prompt.is_suggested = false;
        }
        if names.len() != 1 {
            self.apply(Effect::note(|lang| lang.path_completions(names)));
        }
    }

    /// Opens edits that an earlier run left behind. They stay unsaved until the user names a file.
    fn load_recovered(&mut self, opened: Opened) {
        self.apply(Effect::Load(Box::new(Opened::unsaved("recovered", opened.file))));
        self.document.mark_unsaved();
        self.apply(Effect::note(Lang::edits_recovered));
    }

    /// Replaces the text of the open prompt, for a host that edits it in a text field of its own.
    pub fn set_prompt_text(&mut self, text: &str) {
        self.update(Action::Dialog(DialogInput::EraseAll));
        if let Some(Dialog::Prompt(prompt)) = self.dialogs.last_mut() {
            prompt.paste(&strip_control_chars(text));
        }
    }

    /// Handles pasted text, which is never taken as key presses. Its first line goes into an open
    /// prompt. Otherwise a single line may be the path of a file that was dropped on the window.
    pub fn paste(&mut self, text: &str) {
        let first_line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let is_single_line = first_line.len() >= text.trim().len();

        match self.dialogs.last_mut() {
            Some(Dialog::Prompt(prompt)) => prompt.paste(&strip_control_chars(first_line)),
            None | Some(Dialog::Picker(_)) if is_single_line => {
                self.requests.push_back(Request::Dropped(first_line.to_owned()));
            }
            _ => {}
        }
    }
}
