//! The answer that a student is putting together, by keys or by clicks.
//!
//! A click on a choice gives it at once. A key only selects it, and Enter gives it, so that a slip
//! of the fingers does not end a streak.

use crate::graph::NodeId;
use crate::grid::Direction;
use crate::practice::{Answer, Choice, Form, Question};
use crate::text::Lang;
use crate::tui::app::action::{PracticeInput, StepDirection};
use crate::tui::app::quiz::fields::Fields;

/// No right answer comes near these limits.
const MAX_FIELD_LENGTH: usize = 7;
const MAX_SEQUENCE_LENGTH: usize = 14;

#[derive(Default)]
pub struct DraftAnswer {
    pub fields: Fields,
    pub selected: Option<Choice>,
    pub sequence: Vec<NodeId>,
    /// The beginning of the selected choice's name, as far as it has been typed.
    typed: String,
}

/// What is typed to select a choice: the letters and digits of its English label.
pub fn typed_name(question: &Question, choice: Choice) -> String {
    let label = Lang::En.choice_label(question, choice).to_lowercase();
    label.chars().filter(char::is_ascii_alphanumeric).collect()
}

fn choice_beginning_with(question: &Question, form: &Form, prefix: &str) -> Option<Choice> {
    form.choices().into_iter().find(|&choice| typed_name(question, choice).starts_with(prefix))
}

impl DraftAnswer {
    pub fn continues_word(&self, question: &Question, form: &Form, character: char) -> bool {
        let word = format!("{}{character}", self.typed);
        let is_begun = !self.typed.is_empty() || !self.sequence.is_empty();
        // The arrow in `A->B` must not act as the key that zooms.
        is_begun && (character == '>' || choice_beginning_with(question, form, &word).is_some())
    }

    /// Whether a field holds more than digits.
    pub fn has_arithmetic(&self, form: &Form) -> bool {
        let mut texts = (0..form.fields().len()).map(|index| self.fields.text(index));
        texts.any(|text| !text.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// Applies an input, and returns the answer if that input gives it.
    pub fn edit(
        &mut self,
        question: &Question,
        form: &Form,
        input: PracticeInput,
    ) -> Option<Answer> {
        match input {
            PracticeInput::Type(character) => self.type_character(question, form, character),
            PracticeInput::Erase => self.erase(),
            PracticeInput::Move(direction) => self.move_focus(form, direction),
            PracticeInput::Focus(index) if index < form.fields().len() => {
                self.select(None);
                self.fields.set_focus(index);
            }
            PracticeInput::Choose(choice) if form.choices().contains(&choice) => {
                return self.choose(form, choice);
            }
            PracticeInput::Submit => return self.submit(form),
            _ => {}
        }
        None
    }

    fn select(&mut self, choice: Option<Choice>) {
        self.selected = choice;
        self.typed.clear();
    }

    fn choose(&mut self, form: &Form, choice: Choice) -> Option<Answer> {
        let (Form::Sequence(_), Choice::Node(node)) = (form, choice) else {
            return Some(Answer::Choice(choice));
        };
        if self.sequence.len() < MAX_SEQUENCE_LENGTH {
            self.sequence.push(node);
        }
        None
    }

    fn type_character(&mut self, question: &Question, form: &Form, character: char) {
        let field_count = form.fields().len();
        // If the `+` in `4+4` were dropped, the answer would be 44. It is kept, and later refused.
        let is_separator =
            " ,".contains(character) || ("-~".contains(character) && field_count > 1);
        let is_arithmetic = "+-*.=".contains(character) && !is_separator;
        if field_count > 0 && (character.is_ascii_digit() || is_arithmetic) {
            self.select(None);
            self.fields.type_character(character, field_count);
            if self.fields.text(self.fields.focus()).len() > MAX_FIELD_LENGTH {
                self.fields.erase();
            }
            return;
        }
        if field_count > 0 && is_separator {
            self.fields.type_character(' ', field_count);
            return;
        }

        let word = if self.continues_word(question, form, character) {
            format!("{}{character}", self.typed)
        } else {
            character.to_string()
        };
        let Some(choice) = choice_beginning_with(question, form, &word) else { return };
        if let Form::Sequence(_) = form {
            self.choose(form, choice);
        } else {
            self.selected = Some(choice);
            self.typed = word;
        }
    }

    fn erase(&mut self) {
        if self.selected.is_some() {
            self.select(None);
        } else if self.sequence.pop().is_none() {
            self.fields.erase();
        }
    }

    /// Where there are fields, left and right move among them, and up and down among the choices.
    fn move_focus(&mut self, form: &Form, direction: Direction) {
        let is_horizontal = matches!(direction, Direction::Left | Direction::Right);
        let step = match direction {
            Direction::Left | Direction::Up => StepDirection::Back,
            _ => StepDirection::Forward,
        };
        match form {
            Form::Sequence(_) => {}
            Form::Numbers(fields, choices) if is_horizontal || choices.is_empty() => {
                self.select(None);
                self.fields.move_focus(step, fields.len());
            }
            Form::OneOf(choices) | Form::Numbers(_, choices) => {
                let index = match choices.iter().position(|&choice| Some(choice) == self.selected) {
                    Some(index) => step.cycle(index, choices.len()),
                    None => 0,
                };
                self.select(choices.get(index).copied());
            }
        }
    }

    fn submit(&mut self, form: &Form) -> Option<Answer> {
        if let Some(choice) = self.selected {
            return Some(Answer::Choice(choice));
        }
        match form {
            Form::OneOf(_) => None,
            Form::Numbers(..) if self.has_arithmetic(form) => {
                // What is typed next replaces the field.
                self.fields.set_focus(self.fields.focus());
                None
            }
            Form::Numbers(fields, _) => {
                let numbers = self.fields.submit(fields.len())?;
                Some(Answer::Numbers(numbers.into_iter().map(|number| number as u64).collect()))
            }
            // A single node is a slip, since every sequence that is asked for is longer.
            Form::Sequence(_) if self.sequence.len() < 2 => None,
            Form::Sequence(_) => Some(Answer::Sequence(self.sequence.clone())),
        }
    }
}
