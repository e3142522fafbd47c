//! A prompt: a question that is answered with one line of text.
//!
//! This file shows the question and edits the line. `prompt_answer.rs` interprets the finished
//! line. After an invalid answer the prompt stays open, and the status line gives the reason.

use super::prompt_answer::accept_answer;
use super::prompt_purpose::PromptPurpose;
use crate::grid::{Direction, Grid};
use crate::lessons::generated::GeneratorKind;
use crate::text::{Tone, strip_control_chars};
use crate::tui::app::action::DialogInput;
use crate::tui::app::effect::{Effect, InputContext};
use crate::tui::app::request::Request;

/// This is longer than any path that an operating system accepts.
const MAX_LENGTH: usize = 4096;
/// Only this many characters at the end of the text are shown.
const MAX_SHOWN_CHARACTERS: usize = 150;

/// An open prompt.
pub struct Prompt {
    pub purpose: PromptPurpose,
    /// The answer so far.
    pub text: String,
    /// Whether the text is only a suggestion, which the first typed character replaces.
    pub is_suggested: bool,
}

impl Prompt {
    /// Whether the answer is a grid size such as `7x5`, which the arrow keys can adjust.
    pub fn asks_for_size(&self) -> bool {
        match self.purpose {
            PromptPurpose::Resize => true,
            PromptPurpose::NewSize(kind) => match kind {
                GeneratorKind::Graph | GeneratorKind::Puzzle => false,
                GeneratorKind::Empty
                | GeneratorKind::Random
                | GeneratorKind::Maze
                | GeneratorKind::Terrain
                | GeneratorKind::Exercise
                | GeneratorKind::Exam => true,
            },
            _ => false,
        }
    }

    /// Whether the answer is a path, which Tab can complete.
    pub fn asks_for_path(&self) -> bool {
        matches!(self.purpose, PromptPurpose::Open | PromptPurpose::Save(_) | PromptPurpose::Export)
    }

    /// The line on screen: the question, the end of the answer, and a caret.
    pub fn line(&self, context: InputContext) -> String {
        let hidden_count = self.text.chars().count().saturating_sub(MAX_SHOWN_CHARACTERS);
        let shown: String = self.text.chars().skip(hidden_count).collect();
        format!("{} {}_", self.question(context), strip_control_chars(&shown))
    }

    pub fn question(&self, context: InputContext) -> String {
        let lang = context.lang;
        match self.purpose {
            PromptPurpose::Field(field) => match context.state.file.graph() {
                Some(graph) => field.question(graph, lang),
                None => String::new(),
            },
            PromptPurpose::NewSize(GeneratorKind::Graph) => lang.ask_node_count(),
            PromptPurpose::NewSize(GeneratorKind::Puzzle) => lang.ask_solution_length(),
            PromptPurpose::Resize | PromptPurpose::NewSize(_) => lang.ask_size(),
            PromptPurpose::Board(endpoint) => lang.ask_board(&lang.board_name(endpoint)),
            PromptPurpose::Shuffle => lang.ask_shuffle(),
            PromptPurpose::Round => lang.ask_round(),
            PromptPurpose::Rule(selection) => {
                lang.rule_name(selection.rule) + lang.choose(":", "：")
            }
            PromptPurpose::Seed(..) => lang.ask_seed(),
            PromptPurpose::Text(entry) => lang.ask_note_text(&entry.name(lang)),
            PromptPurpose::Open => lang.ask_open(),
            PromptPurpose::Save(_) => lang.ask_save(),
            PromptPurpose::Export => lang.ask_export(),
        }
    }

    pub(super) fn handle_input(
        &mut self,
        input: DialogInput,
        context: InputContext,
    ) -> Vec<Effect> {
        match input {
            DialogInput::Complete if self.asks_for_path() => {
                vec![Effect::Request(Request::Complete(self.text.clone()))]
            }
            DialogInput::Accept => match accept_answer(&self.purpose, self.text.trim(), context) {
                Ok(effects) => effects,
                Err(reason) => vec![Effect::SetStatus(Tone::Warning, reason)],
            },
            _ => {
                self.edit_text(input);
                Vec::new()
            }
        }
    }

    /// Adds pasted text as if it had been typed.
    pub fn paste(&mut self, text: &str) {
        for character in text.chars().take(MAX_LENGTH) {
            self.edit_text(DialogInput::Type(character));
        }
    }

    fn edit_text(&mut self, input: DialogInput) {
        match input {
            DialogInput::Type(typed) if self.is_suggested => self.text = typed.to_string(),
            DialogInput::Type(typed) if self.text.len() < MAX_LENGTH => self.text.push(typed),
            DialogInput::Erase => {
                self.text.pop();
            }
            DialogInput::EraseAll => self.text.clear(),
            DialogInput::Arrow(direction) if self.asks_for_size() => self.adjust_size(direction),
            _ => {}
        }
        self.is_suggested = false;
    }

    /// Left and Right change the width by one cell, and Up and Down change the height.
    fn adjust_size(&mut self, direction: Direction) {
        let (width, height) = Grid::parse_size(&self.text).unwrap_or((1, 1));
        let (dx, dy) = direction.offset();
        let adjusted = |side: usize, change: i16| {
            side.saturating_add_signed(change.into()).clamp(1, Grid::MAX_SIDE.into())
        };
        self.text = format!("{}x{}", adjusted(width, dx), adjusted(height, dy));
    }
}
