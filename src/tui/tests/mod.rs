//! The whole lesson but the terminal itself: events go in, and the screen comes out as text.

mod editing;
mod files;
mod graphs;
mod monkey;
mod puzzles;
mod quiz;
mod screens;
mod stepping;
mod trees;

use std::path::Path;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::terminal::host::{Host, TerminalCommand};
use super::terminal::input::{Input, fit};
use super::ui;
use crate::grid::Pos;
use crate::mapfile::Hints;
use crate::mapfile::decode::DecodedText;
use crate::mapfile::load::load;
use crate::mapfile::opened::Opened;
use crate::system::disk;
use crate::text::Lang;

const LEFT: MouseButton = MouseButton::Left;

struct Class {
    app: App,
    host: Host,
    /// The last thing that the terminal was asked to do.
    command: Option<TerminalCommand>,
    input: Input,
    area: Rect,
}

impl Class {
    /// A lesson or a file, at 80x24.
    fn open(name: impl AsRef<Path>) -> Self {
        Self::from_opened(
            disk::open(name.as_ref(), &Hints { can_ask: true, ..Hints::default() }, None).unwrap(),
        )
    }

    fn from_text(text: &str) -> Self {
        let text = DecodedText { text: text.to_owned(), guessed: None };
        Self::from_opened(Opened::unsaved("map", load(&text, &Hints::default()).unwrap().file))
    }

    fn from_opened(opened: Opened) -> Self {
        let mut class = Self {
            app: App::new(opened, Lang::En),
            host: Host::default(),
            command: None,
            input: Input::default(),
            area: Rect::new(0, 0, 80, 24),
        };
        class.settle();
        class
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.area = Rect::new(0, 0, width, height);
        self
    }

    fn settle(&mut self) {
        self.command = self.host.serve(&mut self.app).or(self.command);
        while self.app.is_busy() {
            self.app.work();
        }
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.input.handle(&mut self.app, event, self.area);
        self.settle();
        self
    }

    /// Keys by name, such as `Right C-s`. Any other word is typed a character at a time.
    fn press(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').flat_map(key_events).for_each(|key| _ = self.send(Event::Key(key)));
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

    fn cell_position(&mut self, (x, y): (u16, u16)) -> Position {
        fit(&mut self.app, self.area).unwrap().panes[0]
            .picture
            .board()
            .unwrap()
            .rect(Pos::new(x, y))
            .unwrap()
            .as_position()
    }

    /// Presses on the first cell, and lets go on the last.
    fn drag(&mut self, cells: &[(u16, u16)]) -> &mut Self {
        for (index, &cell) in cells.iter().enumerate() {
            let at = self.cell_position(cell);
            self.mouse(
                if index == 0 { MouseEventKind::Down(LEFT) } else { MouseEventKind::Drag(LEFT) },
                at,
            );
        }
        self.mouse(MouseEventKind::Up(LEFT), Position::ORIGIN)
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let (y, line) = (0..)
            .zip(screen.lines())
            .filter(|(_, line)| line.contains(text))
            .last()
            .expect(&screen);
        let at = Position::new(line[..line.find(text).unwrap()].width() as u16, y);
        self.mouse(MouseEventKind::Down(LEFT), at).mouse(MouseEventKind::Up(LEFT), at)
    }

    fn buffer(&mut self) -> ratatui::buffer::Buffer {
        fit(&mut self.app, self.area);
        let mut terminal =
            Terminal::new(TestBackend::new(self.area.width, self.area.height)).unwrap();
        terminal.draw(|frame| ui::draw(&self.app, frame)).unwrap().buffer.clone()
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let line = |y| {
            let mut line = String::new();
            let mut x = 0;
            while x < self.area.width {
                line += buffer[(x, y)].symbol();
                x += buffer[(x, y)].symbol().width().max(1) as u16;
            }
            line.trim_end().to_owned() + "\n"
        };
        (0..self.area.height).map(line).collect()
    }

    /// The screen as one run of words, so that it does not matter where lines wrap.
    fn words(&mut self) -> String {
        self.screen().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.words().contains(text), "no {text:?} on\n{}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.words().contains(text), "{text:?} on\n{}", self.screen());
        self
    }

    /// The grid in our format, with `/` between rows.
    fn map_text(&self) -> String {
        self.app
            .document
            .current
            .file
            .to_string()
            .split_once("\n\n")
            .unwrap()
            .1
            .trim_end()
            .replace('\n', "/")
    }
}

fn key_events(word: &str) -> Vec<KeyEvent> {
    use KeyCode::*;
    let named = [Left, Right, Up, Down, Home, End, PageUp, PageDown, Tab, Enter, Esc, Backspace];
    let find = |name: &str| named.into_iter().find(|code| format!("{code:?}") == name);
    match word.split_once('-') {
        Some(("C", letter)) => {
            letter.chars().map(|c| KeyEvent::new(Char(c), KeyModifiers::CONTROL)).collect()
        }
        Some(("S", name)) => {
            find(name).map(|code| KeyEvent::new(code, KeyModifiers::SHIFT)).into_iter().collect()
        }
        _ if word == "Space" => vec![Char(' ').into()],
        _ => find(word).map_or_else(
            || word.chars().map(|c| Char(c).into()).collect(),
            |code| vec![code.into()],
        ),
    }
}
