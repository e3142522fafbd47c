//! What is on show, and how each action changes it. Nothing here knows about the terminal.

pub mod action;
pub mod camera;
pub mod dialog;
mod document;
mod editing;
mod fields;
mod files;
pub mod key;
pub mod keymap;
pub mod legend_panel;
pub mod notes_panel;
pub mod picker;
pub mod prompt;
pub mod quiz;
pub mod recovery;
pub mod rules_panel;
mod score;
mod searches;
pub mod showing;
mod stepping;
mod story;
#[cfg(test)]
mod tests;

use action::{Action, Go, Look, Pointer, Tool};
use camera::Camera;
use dialog::Dialog;
use document::Document;
use editing::Drag;
use notes_panel::Entry;
use quiz::Quiz;
use recovery::Recovery;
use searches::Searches;
use showing::Showing;
use stepping::Player;

use crate::grid::{Cell, Endpoint, Grid, Pos};
use crate::mapfile::disk::Opened;
use crate::mapfile::notes::Notes;
use crate::mapfile::{Bilingual, NoteTime};
use crate::search::{Moment, Timeline};
use crate::text::{Lang, Tone, both};

pub enum Mode {
    Watch,
    Edit,
    Inspect,
    Quiz(Quiz),
}

/// Something that only the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Redraw,
}

pub struct App {
    pub lang: Lang,
    pub document: Document,
    pub searches: Searches,
    /// Where the teacher is. A search that ends sooner shows its end, and leaves this alone.
    pub wanted: Moment,
    pub mode: Mode,
    pub dialog: Option<Dialog>,
    pub showing: Showing,
    pub camera: Camera,
    pub player: Player,
    pub cursor: Pos,
    pub hover: Option<Pos>,
    pub brush: Cell,
    pub recovery: Option<Recovery>,
    pub request: Option<Request>,
    drag: Option<Drag>,
    /// One line about the last action.
    status: Option<(Tone, Bilingual)>,
}

impl App {
    pub fn new(opened: Opened, lang: Lang) -> Self {
        let mut app = Self {
            lang,
            document: Document::new(opened.file.clone(), opened.origin.clone()),
            searches: Searches::default(),
            wanted: Moment::Start,
            mode: Mode::Watch,
            dialog: None,
            showing: Showing::default(),
            camera: Camera::default(),
            player: Player::default(),
            cursor: Pos::default(),
            hover: None,
            brush: Cell::WALL,
            recovery: None,
            request: None,
            drag: None,
            status: None,
        };
        app.load(opened);
        app
    }

    pub fn update(&mut self, action: Action) {
        if !matches!(action, Action::Pointer(Pointer::DragTo(_) | Pointer::Hover(_))) {
            self.drag = None;
            // A key that follows an edit in the same burst must see the edit's search.
            self.work();
        }
        self.tidy_before(action);
        match action {
            Action::Go(go) => self.go(go),
            Action::Edit(edit) => self.apply(edit),
            Action::Look(look) => self.look(look),
            Action::Pointer(pointer) => self.point(pointer),
            Action::Quiz(answer) => self.answer(answer),
            Action::Dialog(reply) => self.reply(reply),
            Action::Open(panel) => self.open_panel(panel),
            Action::Toggle(tool) => self.toggle(tool),
            Action::Cursor(direction) => self.move_cursor(direction),
            Action::Save => self.save(None),
            Action::Recover(wanted) => self.answer_recovery(wanted),
            Action::Quit => self.quit(),
            Action::Suspend => self.request = Some(Request::Suspend),
            Action::Redraw => self.request = Some(Request::Redraw),
        }
    }

    /// The status line and the hovered cell last until the teacher moves on.
    fn tidy_before(&mut self, action: Action) {
        let only_looks = matches!(
            action,
            Action::Look(
                Look::Language | Look::Theme | Look::More | Look::Scroll(..) | Look::PanBy(..)
            ) | Action::Pointer(Pointer::Hover(_) | Pointer::DragTo(_) | Pointer::Release)
                | Action::Cursor(_)
                | Action::Redraw
        );
        if !only_looks {
            self.status = None;
            self.showing.story_page = 0;
            self.hover = self.hover.filter(|_| action == Action::Go(Go::ToPick));
        }
    }

    /// Enters a mode, or goes back to watching if it is the present one.
    pub fn toggle(&mut self, tool: Tool) {
        self.player.pause();
        self.brush = Cell::WALL;
        let current = self.main().and_then(|timeline| timeline.view(self.wanted).current());
        let start = self.document.now.file.start.unwrap_or_default();
        match (tool, std::mem::replace(&mut self.mode, Mode::Watch)) {
            (Tool::Edit, Mode::Edit) | (Tool::Inspect, Mode::Inspect) => {}
            (Tool::Quiz, Mode::Quiz(quiz)) => self.leave_quiz(quiz),
            (Tool::Edit, _) => (self.mode, self.cursor) = (Mode::Edit, start),
            (Tool::Inspect, _) => {
                (self.mode, self.cursor) =
                    (Mode::Inspect, current.map_or(start, |cell| cell.id.pos()))
            }
            (Tool::Quiz, _) => self.begin_quiz(),
        }
        self.camera.follows = true;
    }

    /// Whether `work` has anything to do.
    pub fn is_busy(&self) -> bool {
        self.searches.is_busy(self.needs_distances())
    }

    /// Does a millisecond or so of whatever is left to work out.
    pub fn work(&mut self) {
        let (needs_distances, dragging) = (self.needs_distances(), self.drag.is_some());
        if let Some(report) = self.searches.work(&self.document.now, needs_distances, dragging) {
            self.status = Some((Tone::Note, report));
        }
        self.settle_quiz();
    }

    fn say(&mut self, tone: Tone, message: impl Fn(Lang) -> String) {
        self.status = Some((tone, both(message)));
    }

    /// Adds to the status line, unless there is nothing to say.
    pub fn add_notice(&mut self, notice: impl Fn(Lang) -> String) {
        let (tone, earlier) = self.status.take().unwrap_or((Tone::Note, Bilingual::default()));
        let text = both(|lang| lang.join(&[lang.of(&earlier), notice(lang)]));
        self.status = (!text.en.is_empty()).then_some((tone, text));
    }

    pub fn grid(&self) -> &Grid {
        &self.document.now.file.grid
    }

    /// The search under the map's own rules. There is none until the map has both its ends.
    pub fn main(&self) -> Option<&Timeline> {
        self.searches.sides().first()
    }

    pub fn notes(&self) -> Notes<'_> {
        Notes { file: &self.document.now.file, agreement: &self.searches.agreement }
    }

    /// The rows of the panel of notes.
    pub fn entries(&self) -> Vec<Entry> {
        notes_panel::entries(&self.document.now.file, self.moment())
    }

    /// The time of an entry that is a note, and is hidden.
    pub fn hidden_note(&self, entry: Entry) -> Option<NoteTime> {
        let (file, Entry::Note(time)) = (&self.document.now.file, entry) else { return None };
        (file.notes.contains_key(&time) && self.searches.agreement.hides(file, time))
            .then_some(time)
    }

    pub fn missing_end(&self) -> Option<Endpoint> {
        self.document.now.file.ends().into_iter().find(|(_, pos)| pos.is_none()).map(|(end, _)| end)
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        if let Mode::Quiz(quiz) = &self.mode { Some(quiz) } else { None }
    }
}
