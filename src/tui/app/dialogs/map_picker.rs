//! The list of lessons, of the maps in this folder, and of ways to get another map.

use std::path::PathBuf;

use super::prompt_purpose::{Leave, PromptPurpose};
use crate::graph::generate;
use crate::grid::Direction;
use crate::lessons::built_in::{LESSONS, Lesson};
use crate::lessons::generated::{EXERCISE_SIZE, GRAPH_SIZE, GeneratorKind, PUZZLE_MOVES};
use crate::tui::app::action::{DialogInput, Panel, StepDirection};
use crate::tui::app::effect::Effect;
use crate::tui::app::request::{Named, Request};

#[derive(Clone)]
pub enum MapChoice {
    Lesson(Lesson),
    Nearby(PathBuf),
    File,
    New(GeneratorKind),
    BlankGraph,
}

impl MapChoice {
    fn effect(self) -> Effect {
        match self {
            Self::Lesson(lesson) => Effect::Leave(Leave::for_unsaved(lesson.name, lesson.file())),
            Self::Nearby(path) => Effect::Request(Request::Open(Named::Path(path))),
            Self::File => Effect::Open(Panel::File),
            Self::BlankGraph => Effect::Leave(Leave::for_unsaved("map", generate::blank().into())),
            Self::New(GeneratorKind::Graph) => {
                Effect::Ask(PromptPurpose::NewSize(GeneratorKind::Graph), GRAPH_SIZE.to_string())
            }
            Self::New(GeneratorKind::Puzzle) => Effect::Ask(
                PromptPurpose::NewSize(GeneratorKind::Puzzle),
                PUZZLE_MOVES.1.to_string(),
            ),
            Self::New(GeneratorKind::Exercise) => Effect::Ask(
                PromptPurpose::Seed(GeneratorKind::Exercise, EXERCISE_SIZE),
                String::new(),
            ),
            Self::New(kind) => Effect::Ask(
                PromptPurpose::NewSize(kind),
                if kind == GeneratorKind::Empty { "7x5" } else { "21x13" }.to_owned(),
            ),
        }
    }
}

pub struct MapPicker {
    pub choices: Vec<MapChoice>,
    pub row: usize,
    /// The digits of a lesson's number that have been typed so far.
    typed: usize,
}

impl MapPicker {
    /// It begins at the lesson on show, or at the next one if that has ended.
    pub fn new(lesson: Option<Lesson>, has_ended: bool, nearby: Vec<PathBuf>) -> Self {
        let kinds = [
            GeneratorKind::Empty,
            GeneratorKind::Random,
            GeneratorKind::Maze,
            GeneratorKind::Terrain,
            GeneratorKind::Exercise,
        ];
        let lessons = LESSONS.iter().copied().map(MapChoice::Lesson);
        let choices = lessons
            .chain(nearby.into_iter().map(MapChoice::Nearby))
            .chain([MapChoice::File])
            .chain([
                MapChoice::BlankGraph,
                MapChoice::New(GeneratorKind::Graph),
                MapChoice::New(GeneratorKind::Puzzle),
            ])
            .chain(kinds.map(MapChoice::New));
        let present = LESSONS.iter().position(|&other| Some(other) == lesson);
        let row = present.map_or(0, |row| (row + usize::from(has_ended)).min(LESSONS.len() - 1));
        Self { choices: choices.collect(), row, typed: 0 }
    }

    pub fn reply(&mut self, reply: DialogInput) -> Vec<Effect> {
        self.choose(reply).map_or(Vec::new(), |choice| vec![Effect::Close, choice.effect()])
    }

    /// Returns the choice, once one is made.
    fn choose(&mut self, reply: DialogInput) -> Option<MapChoice> {
        let (count, typed) = (self.choices.len(), std::mem::take(&mut self.typed));
        match reply {
            DialogInput::Accept => return self.choices.get(self.row).cloned(),
            DialogInput::Row(row) => return self.choices.get(row).cloned(),
            DialogInput::Arrow(Direction::Up) => {
                self.row = StepDirection::Back.cycle(self.row, count)
            }
            DialogInput::Arrow(Direction::Down) => {
                self.row = StepDirection::Forward.cycle(self.row, count)
            }
            // The lessons have a column of their own.
            DialogInput::Arrow(Direction::Right) => self.row = self.row.max(LESSONS.len()),
            DialogInput::Arrow(Direction::Left) if self.row >= LESSONS.len() => self.row = 0,
            DialogInput::Type(digit) => {
                let digit = digit.to_digit(10)? as usize;
                let number = [10 * typed + digit, digit]
                    .into_iter()
                    .find(|number| (1..=LESSONS.len()).contains(number))?;
                (self.row, self.typed) = (number - 1, number);
                // A 1 may yet become 10 or 11.
                return (10 * number > LESSONS.len()).then(|| self.choices[self.row].clone());
            }
            _ => {}
        }
        None
    }
}
