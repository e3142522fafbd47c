//! The map picker: a menu of the built-in lessons, the maps in the current folder, and the ways to
//! open or generate another map.

use std::path::PathBuf;

use super::prompt_purpose::{Leave, PromptPurpose};
use crate::graph::generate;
use crate::grid::Direction;
use crate::lessons::built_in::{LESSONS, Lesson};
use crate::lessons::generated::{
    DEFAULT_NODE_COUNT, DEFAULT_PUZZLE_MOVES, EXERCISE_SIZE, GeneratorKind,
};
use crate::tui::app::action::{DialogInput, Panel, StepDirection};
use crate::tui::app::effect::Effect;
use crate::tui::app::request::{FileName, Request};

const SUGGESTED_EMPTY_GRID_SIZE: &str = "7x5";
const SUGGESTED_GENERATED_GRID_SIZE: &str = "21x13";

/// One row of the menu.
#[derive(Clone)]
pub enum MapChoice {
    Lesson(Lesson),
    /// A map file in the current folder.
    Nearby(PathBuf),
    /// Asks for the path of a file to open.
    File,
    /// Generates a new map.
    New(GeneratorKind),
    BlankGraph,
}

impl MapChoice {
    /// What choosing this row does.
    fn effect(self) -> Effect {
        match self {
            Self::Lesson(lesson) => Effect::Leave(Leave::open_unsaved(lesson.name, lesson.file())),
            Self::Nearby(path) => Effect::Request(Request::Open(FileName::Path(path))),
            Self::File => Effect::Open(Panel::File),
            Self::New(kind) => first_prompt_for(kind),
            Self::BlankGraph => Effect::Leave(Leave::open_unsaved("map", generate::blank().into())),
        }
    }
}

/// Asks for the size of a new map. An exercise has a fixed size, so it asks for the seed at once.
fn first_prompt_for(kind: GeneratorKind) -> Effect {
    let suggested_size = match kind {
        GeneratorKind::Exercise => {
            return Effect::PromptWithSuggestion(
                PromptPurpose::Seed(kind, EXERCISE_SIZE),
                String::new(),
            );
        }
        GeneratorKind::Graph => DEFAULT_NODE_COUNT.to_string(),
        GeneratorKind::Puzzle => {
            let (_, max_moves) = DEFAULT_PUZZLE_MOVES;
            max_moves.to_string()
        }
        GeneratorKind::Empty => SUGGESTED_EMPTY_GRID_SIZE.to_owned(),
        GeneratorKind::Random
        | GeneratorKind::Maze
        | GeneratorKind::Terrain
        | GeneratorKind::Exam => SUGGESTED_GENERATED_GRID_SIZE.to_owned(),
    };
    Effect::PromptWithSuggestion(PromptPurpose::NewSize(kind), suggested_size)
}

/// The open map picker.
pub struct MapPicker {
    /// The lessons, which fill the left column, followed by the rows of the right column.
    pub choices: Vec<MapChoice>,
    /// The index of the selected choice.
    pub row: usize,
    /// The part of a lesson's number that has been typed so far, or 0.
    typed_number: usize,
}

impl MapPicker {
    /// Begins with the open lesson selected, or with the next lesson if that one has ended.
    pub fn new(open_lesson: Option<Lesson>, has_ended: bool, nearby_files: Vec<PathBuf>) -> Self {
        let mut choices: Vec<MapChoice> = LESSONS.iter().copied().map(MapChoice::Lesson).collect();
        choices.extend(nearby_files.into_iter().map(MapChoice::Nearby));
        choices.extend([
            MapChoice::File,
            MapChoice::BlankGraph,
            MapChoice::New(GeneratorKind::Graph),
            MapChoice::New(GeneratorKind::Puzzle),
            MapChoice::New(GeneratorKind::Empty),
            MapChoice::New(GeneratorKind::Random),
            MapChoice::New(GeneratorKind::Maze),
            MapChoice::New(GeneratorKind::Terrain),
            MapChoice::New(GeneratorKind::Exercise),
        ]);

        let row = match LESSONS.iter().position(|&lesson| Some(lesson) == open_lesson) {
            Some(row) if has_ended => (row + 1).min(LESSONS.len() - 1),
            Some(row) => row,
            None => 0,
        };
        Self { choices, row, typed_number: 0 }
    }

    pub(super) fn handle_input(&mut self, input: DialogInput) -> Vec<Effect> {
        match self.move_or_choose(input) {
            Some(choice) => vec![Effect::CloseDialog, choice.effect()],
            None => Vec::new(),
        }
    }

    /// Moves the selection, or returns the choice if this input makes one.
    fn move_or_choose(&mut self, input: DialogInput) -> Option<MapChoice> {
        // Only a digit that follows directly can continue the number.
        let typed_number = std::mem::take(&mut self.typed_number);
        let is_in_lessons = self.row < LESSONS.len();

        match input {
            DialogInput::Accept => return self.choices.get(self.row).cloned(),
            DialogInput::Row(row) => return self.choices.get(row).cloned(),
            DialogInput::Type(digit) => return self.type_digit(typed_number, digit),
            DialogInput::Arrow(Direction::Up) => {
                self.row = StepDirection::Back.cycle(self.row, self.choices.len());
            }
            DialogInput::Arrow(Direction::Down) => {
                self.row = StepDirection::Forward.cycle(self.row, self.choices.len());
            }
            DialogInput::Arrow(Direction::Right) if is_in_lessons => self.row = LESSONS.len(),
            DialogInput::Arrow(Direction::Left) if !is_in_lessons => self.row = 0,
            _ => {}
        }
        None
    }

    /// Selects a lesson by its number, and chooses it as soon as no further digit could follow.
    fn type_digit(&mut self, typed_number: usize, digit: char) -> Option<MapChoice> {
        let digit = digit.to_digit(10)? as usize;
        let is_lesson_number = |number| (1..=LESSONS.len()).contains(&number);

        let continued = 10 * typed_number + digit;
        let number = if is_lesson_number(continued) { continued } else { digit };
        if !is_lesson_number(number) {
            return None;
        }
        self.row = number - 1;
        self.typed_number = number;

        // For example, a 1 may still become 10 or 11.
        let can_continue = is_lesson_number(10 * number);
        if can_continue { None } else { Some(self.choices[self.row].clone()) }
    }
}
