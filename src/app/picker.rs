//! The list of lessons, and of ways to get another map.

use super::App;
use super::action::{Panel, Reply, Way};
use super::dialog::Dialog;
use super::files::Leave;
use super::prompt::Purpose;
use crate::grid::Direction;
use crate::mapfile::disk::{Opened, Origin};
use crate::mapfile::generated::{EXERCISE_SIZE, Kind};
use crate::mapfile::lessons::{LESSONS, Lesson};

#[derive(Clone, Copy)]
pub enum Choice {
    Lesson(Lesson),
    File,
    New(Kind),
}

pub fn choices() -> Vec<Choice> {
    let kinds = [Kind::Empty, Kind::Random, Kind::Maze, Kind::Terrain, Kind::Exercise];
    LESSONS
        .iter()
        .copied()
        .map(Choice::Lesson)
        .chain([Choice::File])
        .chain(kinds.map(Choice::New))
        .collect()
}

pub(super) fn row_of(origin: &Origin) -> usize {
    LESSONS
        .iter()
        .position(|lesson| *origin == Origin::Unsaved(lesson.name.to_owned()))
        .unwrap_or(0)
}

impl App {
    pub(super) fn reply_to_picker(&mut self, row: usize, reply: Reply) {
        let choices = choices();
        let row = match reply {
            Reply::Accept => return self.choose(choices[row]),
            Reply::Row(row) if row < choices.len() => return self.choose(choices[row]),
            Reply::Arrow(Direction::Up) => Way::Back.cycle(row, choices.len()),
            Reply::Arrow(Direction::Down) => Way::Forward.cycle(row, choices.len()),
            _ => row,
        };
        self.dialog = Some(Dialog::Picker { row });
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Lesson(lesson) => {
                self.leave(Leave::For(Box::new(Opened::unsaved(lesson.name, lesson.file()))))
            }
            Choice::File => self.open_panel(Panel::File),
            Choice::New(Kind::Exercise) => {
                self.ask(Purpose::Seed(Kind::Exercise, EXERCISE_SIZE), String::new())
            }
            Choice::New(kind) => self.ask(
                Purpose::NewSize(kind),
                if kind == Kind::Empty { "7x5" } else { "21x13" }.to_owned(),
            ),
        }
    }
}
