//! `WebHost`: passes the page's events to the app, and carries out the app's requests.
//!
//! JavaScript calls its public methods. What only the page can do, such as a download, is queued as
//! a *task*, and handed over with the next frame.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::{Position, Rect};
use serde_json::{Value, json};

use super::address::{Address, address_of};
use super::controls::Controls;
use super::keyboard::translate_key;
use super::storage::Storage;
use super::{frame, opening};
use crate::grid::generate::SeededRng;
use crate::lessons::built_in::LESSONS;
use crate::mapfile::Bilingual;
use crate::mapfile::opened::Opened;
use crate::practice::storage::synchronize;
use crate::text::{Lang, in_both_languages};
use crate::tui::app::App;
use crate::tui::app::action::StepDirection;
use crate::tui::app::keys::key::Key;
use crate::tui::app::platform::Platform;
use crate::tui::app::request::{FileName, Request, Response};
use crate::tui::input::mouse::{MouseInput, MouseState};
use crate::tui::input::window::fit_to_window;

/// Chat apps and mail programs cut longer links.
const MAX_LINK_LENGTH: usize = 8000;
/// A map with more cells or nodes than this is too slow to put into the address after every key.
const MAX_SIZE_IN_ADDRESS: usize = 10_000;
/// As in the terminal, a random seed has at most six digits.
const SEED_LIMIT: usize = 1_000_000;

#[cfg_attr(feature = "web", wasm_bindgen::prelude::wasm_bindgen)]
pub struct WebHost {
    app: App,
    window: Rect,
    mouse: MouseState,
    browser_lang: Lang,
    storage: Storage,
    rng: SeededRng,
    /// The buttons of the last frame, which the page refers to by their indexes.
    controls: Controls,
    tasks: Vec<Value>,
    /// The text of the unsaved edits, as of the revision `kept_revision` of the document.
    edits: Option<String>,
    kept_revision: u64,
    has_failed_to_keep_edits: bool,
}

impl WebHost {
    pub(super) fn new(storage: Storage, browser_lang: Lang, seed: u64) -> Self {
        let mut app = App::new(Opened::unsaved(LESSONS[0].name, LESSONS[0].file()), browser_lang);
        app.platform = Platform::Browser;
        Self {
            window: Rect::default(),
            mouse: MouseState::default(),
            browser_lang,
            storage,
            rng: SeededRng::new(seed),
            controls: Controls::of(&app),
            tasks: Vec::new(),
            edits: None,
            kept_revision: app.document.revision,
            has_failed_to_keep_edits: false,
            app,
        }
    }
}

#[cfg_attr(feature = "web", wasm_bindgen::prelude::wasm_bindgen)]
impl WebHost {
    /// Opens the page's first address. After a reload, `earlier_page` is the id that the page had.
    pub fn open_first_address(&mut self, address: &str, earlier_page: Option<String>) {
        self.open_address(address);
        if let Some(page_id) = earlier_page {
            self.recover_edits_of(&page_id);
            self.app.jump_to(Address::parse(address).unwrap_or_default().moment());
        }
        self.count_other_edits();
        if !self.storage.is_available() && self.app.practice.is_none() {
            self.app.add_notice(Lang::nothing_is_kept);
        }
    }

    /// `text` is the part of the address after the `#`.
    pub fn open_address(&mut self, text: &str) {
        match Address::parse(text) {
            Ok(address) => {
                self.app.lang = address.lang.unwrap_or(self.app.lang);
                self.app.display.theme = address.theme.unwrap_or(self.app.display.theme);
                if let Some(destination) = address.destination() {
                    self.app.receive(Response::Link(destination));
                }
            }
            Err(message) => self.warn(message),
        }
        self.serve_requests();
    }

    /// The address of what is on screen. It is empty if the map is too large for one.
    pub fn address(&self) -> String {
        if self.app.file().size() > MAX_SIZE_IN_ADDRESS {
            return String::new();
        }
        address_of(&self.app, self.browser_lang)
    }

    pub fn resize(&mut self, columns: u16, rows: u16, is_touch: bool) {
        self.window = Rect::new(0, 0, columns, rows);
        self.app.platform = if is_touch { Platform::Touch } else { Platform::Browser };
    }

    /// Returns whether the app took the key. If not, it keeps its meaning in the browser.
    pub fn press_key(&mut self, name: &str, has_ctrl: bool, has_shift: bool) -> bool {
        let Some(key) = translate_key(name, has_ctrl, has_shift) else { return false };
        let is_taken = match key {
            Key::Char(_) => true,
            // Ctrl-R reloads the page, unless there is something to redo.
            Key::Ctrl('r') if !self.app.document.can_redo() => false,
            _ => self.app.bound_action(key).is_some(),
        };
        if is_taken {
            fit_to_window(&mut self.app, self.window);
            self.app.press(key);
        }
        is_taken
    }

    /// `name` is a `MouseName` of `page/types.js`. Returns whether the screen may have changed.
    pub fn use_mouse(&mut self, name: &str, column: u16, row: u16) -> bool {
        let input = match name {
            "move" => MouseInput::Move,
            "press" => MouseInput::PressLeft,
            "press-other" => MouseInput::PressOther,
            "swipe" => MouseInput::Swipe,
            "drag" => MouseInput::Drag,
            "release" => MouseInput::Release,
            "wheel-up" => MouseInput::Wheel(StepDirection::Back),
            "wheel-down" => MouseInput::Wheel(StepDirection::Forward),
            _ => return false,
        };
        let Some(layout) = fit_to_window(&mut self.app, self.window) else { return false };
        self.mouse.handle(&mut self.app, &layout, input, Position::new(column, row))
    }

    pub fn press_button(&mut self, index: usize) {
        if let Some(action) = self.controls.buttons().nth(index).and_then(|button| button.action) {
            self.app.update(action);
        }
    }

    pub fn set_prompt_text(&mut self, text: &str) {
        self.app.set_prompt_text(text);
    }

    /// The page need not read more of a file than one byte beyond this.
    pub fn max_file_bytes(&self) -> usize {
        opening::MAX_FILE_BYTES
    }

    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.app.receive(Response::Opened(opening::open_file(name, bytes, self.app.lang)));
    }

    pub fn open_pasted_text(&mut self, text: &str) {
        let opened = opening::open_unsaved("pasted", text.as_bytes(), self.app.lang);
        self.app.receive(Response::Opened(opened));
    }

    /// Lets time pass for whatever is playing.
    pub fn tick(&mut self, milliseconds: u32) {
        self.app.tick(Duration::from_millis(milliseconds.into()));
    }

    /// Computes for about a millisecond. Returns whether there is more to compute.
    pub fn work(&mut self) -> bool {
        if self.app.is_busy() {
            self.app.advance_searches();
        }
        self.app.is_busy()
    }

    /// Stores this page's edits again, in case another tab has taken them over or deleted them.
    pub fn keep_edits(&mut self) {
        let has_failed = self.storage.keep_edits(self.edits.as_deref()).is_err();
        if has_failed && self.edits.is_some() && !self.has_failed_to_keep_edits {
            self.has_failed_to_keep_edits = true;
            self.app.add_notice(Lang::edits_not_kept);
        }
    }

    /// Serves the app's requests, and returns the frame to show as JSON.
    pub fn frame(&mut self) -> String {
        self.serve_requests();
        if self.kept_revision != self.app.document.revision && !self.app.is_dragging() {
            self.note_edits();
        }
        self.work();
        fit_to_window(&mut self.app, self.window);
        self.controls = Controls::of(&self.app);

        let wait =
            if self.app.is_busy() { Some(Duration::ZERO) } else { self.app.time_until_next_tick() };
        let mut frame = frame::describe(&self.app, self.window, &self.controls);
        frame["wait"] = json!(wait.map(|wait| wait.as_secs_f64() * 1000.0));
        frame["tasks"] = std::mem::take(&mut self.tasks).into();
        frame.to_string()
    }
}

impl WebHost {
    fn serve_requests(&mut self) {
        while let Some(request) = self.app.next_request() {
            if let Some(response) = self.serve(request) {
                self.app.receive(response);
            }
        }
    }

    fn serve(&mut self, request: Request) -> Option<Response> {
        match request {
            Request::ListMaps => return Some(Response::Maps(Vec::new())),
            Request::Seed(kind, size) => {
                return Some(Response::Seed(kind, size, self.random_seed()));
            }
            Request::QuizSeed => return Some(Response::QuizSeed(self.random_seed())),
            Request::BeginPractice(options) => {
                let stored = synchronize(&mut self.storage, &options.first_update());
                return Some(Response::PracticeBegun(options, stored, self.random_seed()));
            }
            Request::SaveProgress(update) => {
                return Some(Response::ProgressSaved(synchronize(&mut self.storage, &update)));
            }
            // The browser renames a download if its name is taken.
            Request::UnusedName { purpose, stem, extension } => {
                return Some(Response::UnusedName(purpose, format!("{stem}.{extension}")));
            }
            Request::Write(name, contents, _) => {
                let path = match name {
                    FileName::Typed(text) => PathBuf::from(text),
                    FileName::Path(path) => path,
                };
                let name = path.to_string_lossy();
                self.tasks.push(json!({ "kind": "download", "name": name, "text": contents.text }));
                return Some(Response::Written(path, contents, Ok(())));
            }

            Request::ChooseFile => self.tasks.push(json!({ "kind": "choose-file" })),
            Request::CopyLink => self.copy_link(),
            Request::SaveAsPage => {
                let name = PathBuf::from(self.app.document.origin.name()).with_extension("html");
                let address = address_of(&self.app, self.browser_lang);
                self.tasks.push(
                    json!({ "kind": "save-page", "name": name.to_string_lossy(), "text": address }),
                );
            }
            Request::OpenRecovery => {
                let newest = self.storage.other_pages().pop()?;
                self.recover_edits_of(&newest);
            }
            Request::DeleteRecovery => {
                self.storage.forget_edits_of(&self.storage.other_pages().pop()?);
                self.count_other_edits();
            }

            // A page has no other thread, so the garbage is freed here.
            Request::Discard(garbage) => drop(garbage),
            // These need a terminal or a file system, and are not offered.
            Request::Quit
            | Request::Suspend
            | Request::Redraw
            | Request::Open(_)
            | Request::Dropped(_)
            | Request::Complete(_) => {}
        }
        None
    }

    fn random_seed(&mut self) -> u64 {
        self.rng.below(SEED_LIMIT) as u64
    }

    fn warn(&mut self, message: Bilingual) {
        self.app.receive(Response::Opened(Err(message)));
    }

    fn copy_link(&mut self) {
        let address = address_of(&self.app, self.browser_lang);
        if address.len() > MAX_LINK_LENGTH {
            self.warn(in_both_languages(|lang| lang.map_too_large_for_link(MAX_LINK_LENGTH)));
        } else {
            self.tasks.push(json!({ "kind": "copy-link", "text": address }));
        }
    }

    /// Stores the unsaved edits, and gives the page a copy to show if this module should crash.
    fn note_edits(&mut self) {
        let document = &self.app.document;
        self.kept_revision = document.revision;
        self.edits = document.is_dirty().then(|| document.current.to_save().0.to_string());
        self.tasks.push(
            json!({ "kind": "remember-edits", "text": self.edits.as_deref().unwrap_or_default() }),
        );
        self.keep_edits();
    }

    fn recover_edits_of(&mut self, page_id: &str) {
        let Some(text) = self.storage.edits_of(page_id) else { return };
        let opened = opening::open_unsaved("recovered", text.as_bytes(), self.app.lang);
        let was_opened = opened.is_ok();
        self.app.receive(Response::Recovered(opened));
        if was_opened {
            self.note_edits();
            // The old copy is deleted only once the edits are safe under this page's own key.
            if !self.has_failed_to_keep_edits {
                self.storage.forget_edits_of(page_id);
            }
            self.count_other_edits();
        }
    }

    fn count_other_edits(&mut self) {
        self.app.receive(Response::RecoveryCount(self.storage.other_pages().len()));
    }
}
