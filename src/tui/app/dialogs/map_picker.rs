//! The map picker: a menu of the built-in lessons, the maps in the current folder, and the ways to
//! open or generate another map.
//!
//! Each kind of problem has its lessons and one entry for a new problem, which leads to a second
//! menu with that kind's generators.

use std::path::PathBuf;

use super::prompt_purpose::{Leave, PromptPurpose};
use crate::graph::generate;
use crate::grid::Direction;
use crate::lessons::built_in::{LESSONS, Lesson};
use crate::lessons::generated::{
    DEFAULT_NODE_COUNT, DEFAULT_PUZZLE_MOVES, EXERCISE_SIZE, GeneratorKind,
};
use crate::search::ProblemKind;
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
    /// Leads to the ways to make a problem of this kind.
    NewOfKind(ProblemKind),
    /// Generates a new map.
    New(GeneratorKind),
    BlankGraph,
    Practice,
}

/// The lessons of one kind, and the entry for a new problem.
fn choices_of_kind(kind: ProblemKind) -> Vec<MapChoice> {
    let lessons = LESSONS.iter().copied().filter(|lesson| lesson.kind == kind);
    lessons.map(MapChoice::Lesson).chain([MapChoice::NewOfKind(kind)]).collect()
}

fn ways_to_make(kind: ProblemKind) -> Vec<MapChoice> {
    use GeneratorKind::{Empty, Exercise, Graph, Maze, Puzzle, Random, Terrain};
    match kind {
        ProblemKind::Grid => [Empty, Random, Maze, Terrain, Exercise].map(MapChoice::New).to_vec(),
        ProblemKind::Graph => vec![MapChoice::BlankGraph, MapChoice::New(Graph)],
        ProblemKind::Puzzle => vec![MapChoice::New(Puzzle)],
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
    /// The choices of the left column, followed by those of the right column.
    pub choices: Vec<MapChoice>,
    pub left_column_length: usize,
    /// The index of the selected choice.
    pub row: usize,
    /// The part of a lesson's number that has been typed so far, or 0.
    typed_number: usize,
}

impl MapPicker {
    /// Begins with the open lesson selected, or with the next lesson if that one has ended.
    pub fn new(open_lesson: Option<Lesson>, has_ended: bool, nearby_files: Vec<PathBuf>) -> Self {
        let mut choices = choices_of_kind(ProblemKind::Grid);
        choices.push(MapChoice::Practice);
        let left_column_length = choices.len();
        choices.extend(choices_of_kind(ProblemKind::Graph));
        choices.extend(choices_of_kind(ProblemKind::Puzzle));
        choices.extend(nearby_files.into_iter().map(MapChoice::Nearby));
        choices.push(MapChoice::File);

        let number = match open_lesson {
            Some(lesson) if has_ended => (lesson.number() + 1).min(LESSONS.len()),
            Some(lesson) => lesson.number(),
            None => 1,
        };
        let mut picker = Self { choices, left_column_length, row: 0, typed_number: 0 };
        picker.row = picker.row_of_lesson(number).unwrap_or(0);
        picker
    }

    fn row_of_lesson(&self, number: usize) -> Option<usize> {
        let has_number = |choice: &MapChoice| matches!(choice, MapChoice::Lesson(lesson) if lesson.number() == number);
        self.choices.iter().position(has_number)
    }

    pub(super) fn handle_input(&mut self, input: DialogInput) -> Vec<Effect> {
        match self.move_or_choose(input) {
            Some(choice) => self.choose(choice),
            None => Vec::new(),
        }
    }

    fn choose(&mut self, choice: MapChoice) -> Vec<Effect> {
        let effect = match choice {
            MapChoice::NewOfKind(kind) => return self.offer(ways_to_make(kind)),
            MapChoice::Lesson(lesson) => {
                Effect::Leave(Leave::open_unsaved(lesson.name, lesson.file()))
            }
            MapChoice::Nearby(path) => Effect::Request(Request::Open(FileName::Path(path))),
            MapChoice::Practice => Effect::Leave(Leave::ToPractice),
            MapChoice::File => Effect::Open(Panel::File),
            MapChoice::New(kind) => first_prompt_for(kind),
            MapChoice::BlankGraph => {
                Effect::Leave(Leave::open_unsaved("map", generate::blank().into()))
            }
        };
        vec![Effect::CloseDialog, effect]
    }

    /// Replaces the menu with these choices. A single one is taken at once.
    fn offer(&mut self, choices: Vec<MapChoice>) -> Vec<Effect> {
        if let [only_choice] = &choices[..] {
            return self.choose(only_choice.clone());
        }
        *self = Self { left_column_length: choices.len(), choices, row: 0, typed_number: 0 };
        Vec::new()
    }

    /// Moves the selection, or returns the choice if this input makes one.
    fn move_or_choose(&mut self, input: DialogInput) -> Option<MapChoice> {
        // Only a digit that follows directly can continue the number.
        let typed_number = std::mem::take(&mut self.typed_number);
        let is_at_left = self.row < self.left_column_length;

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
            DialogInput::Arrow(Direction::Right) if is_at_left => {
                self.row = self.left_column_length % self.choices.len();
            }
            DialogInput::Arrow(Direction::Left) if !is_at_left => self.row = 0,
            _ => {}
        }
        None
    }

    /// Selects a lesson by its number, and chooses it as soon as no further digit could follow.
    fn type_digit(&mut self, typed_number: usize, digit: char) -> Option<MapChoice> {
        let digit = digit.to_digit(10)? as usize;
        let continued = 10 * typed_number + digit;
        let number = if self.row_of_lesson(continued).is_some() { continued } else { digit };
        self.row = self.row_of_lesson(number)?;
        self.typed_number = number;

        // For example, a 1 may still become 10 or 11.
        let can_continue = self.row_of_lesson(10 * number).is_some();
        if can_continue { None } else { Some(self.choices[self.row].clone()) }
    }
}
