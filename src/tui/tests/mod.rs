//! Tests of the whole interactive interface, without a real terminal.
//!
//! A test sends keys and mouse events through the real input handling, draws the app into a
//! buffer, and checks the text on that screen. This file holds the harness that they share.

mod editing;
mod files;
mod graph_drawing;
mod graph_editing;
mod graphs;
mod iterations;
mod lesson_rules;
mod monkey;
mod portrait;
mod practice;
mod practice_screens;
mod puzzles;
mod quiz;
mod screen_checks;
mod screens;
mod stepping;
mod trees;

use std::path::Path;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::input::window::fit_to_window;
use super::terminal::host::{Host, TerminalCommand};
use super::terminal::input::InputHandler;
use super::ui;
use super::ui::pictures::Picture;
use super::ui::pictures::graph_placement::GraphPlacement;
use super::ui::pictures::grid_scale::GridPlacement;
use crate::grid::Pos;
use crate::mapfile::Hints;
use crate::mapfile::decode::DecodedText;
use crate::mapfile::load::load;
use crate::mapfile::opened::Opened;
use crate::practice::PracticeOptions;
use crate::system::disk;
use crate::text::Lang;

const LEFT: MouseButton = MouseButton::Left;

/// The grid lessons that are small enough to show F, G and H in every cell at 80x24.
const SMALL_GRID_LESSONS: [&str; 10] = [
    "wall",
    "no-path",
    "dead-end",
    "dijkstra",
    "greedy",
    "ties",
    "diagonal",
    "terrain",
    "overestimate",
    "early-stop",
];

/// The keys that select English, and those that select Chinese. `l` toggles the language.
const LANGUAGE_KEYS: [&str; 2] = ["l l", "l"];

/// The interface on a simulated terminal. Most methods return `self`, so that a test can chain
/// actions and assertions: `tui.press("End").shows("Result")`.
struct Tui {
    app: App,
    host: Host,
    /// The last thing that the terminal was asked to do.
    command: Option<TerminalCommand>,
    input: InputHandler,
    /// The whole screen.
    area: Rect,
}

impl Tui {
    /// Opens a lesson or a file, on an 80x24 screen.
    fn open(name: impl AsRef<Path>) -> Self {
        let hints = Hints { can_ask: true, ..Hints::default() };
        Self::from_opened(disk::open(name.as_ref(), &hints, None).unwrap())
    }

    /// Opens the text of a map file, as a map that has not been saved.
    fn from_text(text: &str) -> Self {
        let text = DecodedText { text: text.to_owned(), guessed_encoding: None };
        Self::from_opened(Opened::unsaved("map", load(&text, &Hints::default()).unwrap().file))
    }

    fn from_opened(opened: Opened) -> Self {
        let mut tui = Self {
            app: App::new(opened, Lang::En),
            host: Host::default(),
            command: None,
            input: InputHandler::default(),
            area: Rect::new(0, 0, 80, 24),
        };
        tui.run_until_idle();
        tui
    }

    /// Begins practice, with no folder in which to keep the progress.
    fn practicing(options: PracticeOptions) -> Self {
        let mut tui = Self::open("wall");
        tui.app.begin_practice(options);
        tui.run_until_idle();
        tui
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.area = Rect::new(0, 0, width, height);
        self
    }

    /// Answers the app's requests, and finishes its background work.
    fn run_until_idle(&mut self) {
        if let Some(command) = self.host.serve_requests(&mut self.app) {
            self.command = Some(command);
        }
        while self.app.is_busy() {
            self.app.advance_searches();
        }
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.input.handle(&mut self.app, event, self.area);
        self.run_until_idle();
        self
    }

    /// Presses keys by name, such as `Right C-s S-Down`, where `C-` is Ctrl and `S-` is Shift. Any
    /// other word is typed a character at a time.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ').flat_map(key_events) {
            self.send(Event::Key(key));
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: at.x,
            row: at.y,
            modifiers: KeyModifiers::NONE,
        }))
    }

    /// The picture in the first pane, or `None` if the screen is too small for one.
    fn picture(&mut self) -> Option<Picture> {
        Some(fit_to_window(&mut self.app, self.area)?.panes.swap_remove(0).picture)
    }

    fn grid_placement(&mut self) -> GridPlacement {
        self.picture().unwrap().grid_placement().unwrap()
    }

    /// Where the graph is drawn, or `None` if the picture is not a graph.
    fn graph_placement(&mut self) -> Option<GraphPlacement> {
        let Picture::Graph(placement) = self.picture()? else { return None };
        Some(placement)
    }

    /// Where the top left corner of a grid cell is on screen.
    fn cell_position(&mut self, (x, y): (u16, u16)) -> Position {
        self.grid_placement().cell_rect(Pos::new(x, y)).unwrap().as_position()
    }

    /// Where the graph's node with this name is on screen.
    fn node_rect(&mut self, name: &str) -> Rect {
        let placement = self.graph_placement().unwrap();
        let node = placement.layout.graph.find(name).unwrap();
        placement.rect(placement.layout.tiles[node.index()]).unwrap()
    }

    /// Drags the mouse from one position on screen to another.
    fn drag_between(&mut self, from: Position, to: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(LEFT), from)
            .mouse(MouseEventKind::Drag(LEFT), to)
            .mouse(MouseEventKind::Up(LEFT), to)
    }

    fn click_at(&mut self, at: Position) -> &mut Self {
        self.drag_between(at, at)
    }

    /// Drags the mouse through these grid cells. With one cell, this is a click.
    fn drag(&mut self, cells: &[(u16, u16)]) -> &mut Self {
        for (index, &cell) in cells.iter().enumerate() {
            let at = self.cell_position(cell);
            let kind =
                if index == 0 { MouseEventKind::Down(LEFT) } else { MouseEventKind::Drag(LEFT) };
            self.mouse(kind, at);
        }
        self.mouse(MouseEventKind::Up(LEFT), Position::ORIGIN)
    }

    /// Clicks on this text, in the lowest line of the screen that has it.
    fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let (y, line) = (0..)
            .zip(screen.lines())
            .filter(|(_, line)| line.contains(text))
            .last()
            .expect(&screen);
        let x = line[..line.find(text).unwrap()].width() as u16;
        let at = Position::new(x, y);
        self.mouse(MouseEventKind::Down(LEFT), at).mouse(MouseEventKind::Up(LEFT), at)
    }

    /// Draws the screen, with its colors and styles.
    fn buffer(&mut self) -> Buffer {
        fit_to_window(&mut self.app, self.area);
        let mut buffer = Buffer::empty(self.area);
        ui::draw(&self.app, &mut buffer);
        buffer
    }

    /// Draws the screen as plain text.
    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let mut screen = String::new();
        for y in 0..self.area.height {
            let mut line = String::new();
            let mut x = 0;
            while x < self.area.width {
                let symbol = buffer[(x, y)].symbol();
                line += symbol;
                // A wide character also covers the next column.
                x += symbol.width().max(1) as u16;
            }
            screen += line.trim_end();
            screen.push('\n');
        }
        screen
    }

    /// The screen as one run of words, so that it does not matter where lines wrap.
    fn words(&mut self) -> String {
        self.screen().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Asserts that this text is on screen.
    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.words().contains(text), "no {text:?} on\n{}", self.screen());
        self
    }

    /// Asserts that this text is not on screen.
    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.words().contains(text), "{text:?} on\n{}", self.screen());
        self
    }

    /// The map as it would be saved, without its header and with `/` between lines.
    fn map_text(&self) -> String {
        let file = self.app.document.current.file.to_string();
        let (_header, body) = file.split_once("\n\n").unwrap();
        body.trim_end().replace('\n', "/")
    }
}

/// The key events for one word of the argument of `press`.
fn key_events(word: &str) -> Vec<KeyEvent> {
    if let Some(letters) = word.strip_prefix("C-") {
        return typed_keys(letters, KeyModifiers::CONTROL);
    }
    if let Some(name) = word.strip_prefix("S-") {
        let code = named_key(name).expect("`S-` is followed by the name of a key");
        return vec![KeyEvent::new(code, KeyModifiers::SHIFT)];
    }
    if word == "Space" {
        return typed_keys(" ", KeyModifiers::NONE);
    }
    match named_key(word) {
        Some(code) => vec![KeyEvent::from(code)],
        None => typed_keys(word, KeyModifiers::NONE),
    }
}

fn typed_keys(text: &str, modifiers: KeyModifiers) -> Vec<KeyEvent> {
    text.chars().map(|character| KeyEvent::new(KeyCode::Char(character), modifiers)).collect()
}

fn named_key(name: &str) -> Option<KeyCode> {
    use KeyCode::*;
    let codes = [Left, Right, Up, Down, Home, End, PageUp, PageDown, Tab, Enter, Esc, Backspace];
    codes.into_iter().find(|code| format!("{code:?}") == name)
}
