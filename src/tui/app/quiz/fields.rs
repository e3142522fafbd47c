//! The input fields in which the user types numbers, such as a neighbor's F, G and H.
//!
//! Some searches show fewer than three values, so the methods take the number of fields in use.

use crate::tui::app::action::{QuizInput, StepDirection};

/// No cost needs more characters than this.
const MAX_LENGTH: usize = 24;

/// The text of each field, and which one is being typed in.
#[derive(Default)]
pub struct Fields {
    texts: [String; 3],
    /// The index of the field that is being typed in.
    focus: usize,
    /// Whether the focus has just moved, so that the next character replaces the field's text.
    is_newly_focused: bool,
}

impl Fields {
    /// Applies an input that types, erases or moves the focus.
    pub fn edit(&mut self, input: QuizInput, field_count: usize) {
        match input {
            QuizInput::Type(typed) => self.type_character(typed, field_count),
            QuizInput::Field(direction) => self.move_focus(direction, field_count),
            QuizInput::Erase => self.erase(),
            QuizInput::Submit | QuizInput::Skip(_) | QuizInput::Reveal => {}
        }
    }

    /// A space or a comma ends a number and moves to the next field. An `i` stands for infinity.
    pub fn type_character(&mut self, typed: char, field_count: usize) {
        let text = &mut self.texts[self.focus];
        if typed == ' ' || typed == ',' {
            if !self.is_newly_focused && !text.is_empty() {
                self.move_focus(StepDirection::Forward, field_count);
            }
            return;
        }

        if typed == 'i' {
            *text = "inf".to_owned();
        } else if self.is_newly_focused {
            *text = typed.to_string();
        } else if text.len() < MAX_LENGTH {
            text.push(typed);
        }
        self.is_newly_focused = false;
    }

    pub fn move_focus(&mut self, direction: StepDirection, field_count: usize) {
        self.set_focus(direction.cycle(self.focus, field_count));
    }

    pub fn set_focus(&mut self, index: usize) {
        self.focus = index;
        self.is_newly_focused = true;
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn text(&self, index: usize) -> &str {
        &self.texts[index]
    }

    /// Erases a character, or moves to the previous field if this one is empty.
    pub fn erase(&mut self) {
        self.is_newly_focused = false;
        if self.texts[self.focus].pop().is_none() {
            self.focus = self.focus.saturating_sub(1);
        }
    }

    /// Returns the numbers if every field holds one. Otherwise it moves the focus to the first
    /// field that does not.
    pub fn submit(&mut self, field_count: usize) -> Option<Vec<f64>> {
        let mut numbers = Vec::new();
        for (index, text) in self.texts[..field_count].iter().enumerate() {
            let Ok(number) = text.parse() else {
                self.set_focus(index);
                return None;
            };
            numbers.push(number);
        }
        Some(numbers)
    }

    /// The fields as one line, such as `F [6   ]   G [2_  ]   H [    ]`.
    pub fn describe(&self, labels: &[String]) -> String {
        let mut fields = Vec::new();
        for (index, label) in labels.iter().enumerate() {
            let caret = if index == self.focus { "_" } else { "" };
            let text = format!("{}{caret}", self.texts[index]);
            fields.push(format!("{label} [{text:4}]"));
        }
        fields.join("   ")
    }
}
