//! The buttons with which a question is answered, so that practice needs no keyboard.
//!
//! ```text
//!  g = 7     h = 3_    f =      or skip:  c closed   o open, no cheaper
//!  1   2   3   4   5   6   7   8   9   0   erase   OK
//! ```

use super::draft_answer::typed_name;
use super::state::Practice;
use crate::practice::{Answer, Choice, Form};
use crate::text::Lang;
use crate::tui::app::action::PracticeInput;

pub struct Button {
    pub label: String,
    /// The key that selects it, if the label does not make that plain.
    pub key: Option<char>,
    /// It is `None` for text that only stands between the buttons.
    pub input: Option<PracticeInput>,
    pub is_selected: bool,
}

impl Button {
    fn new(label: String, input: PracticeInput) -> Self {
        Self { label, key: None, input: Some(input), is_selected: false }
    }

    fn text(label: String) -> Self {
        Self { label, key: None, input: None, is_selected: false }
    }
}

impl Practice {
    /// The rows of buttons. There are none once the question is answered.
    pub fn button_rows(&self, lang: Lang) -> Vec<Vec<Button>> {
        if self.is_answered() {
            return Vec::new();
        }
        let form = &self.part().form;
        let mut choices: Vec<Button> =
            form.choices().into_iter().map(|choice| self.choice_button(lang, choice)).collect();
        let erase_and_submit = [
            Button::new(lang.erase_button(), PracticeInput::Erase),
            Button::new(lang.submit_button(), PracticeInput::Submit),
        ];

        match form {
            Form::OneOf(_) => vec![choices],
            Form::Sequence(_) => {
                let so_far = Answer::Sequence(self.draft.sequence.clone());
                let names = lang.describe_answer(&self.question, self.part(), &so_far);
                choices.extend(erase_and_submit);
                vec![vec![Button::text(lang.sequence_so_far(&names))], choices]
            }
            Form::Numbers(..) => {
                let mut first_row = self.field_buttons(lang);
                if !choices.is_empty() {
                    first_row.push(Button::text(lang.or_skip()));
                    first_row.extend(choices);
                }
                let digit_button =
                    |digit: char| Button::new(digit.into(), PracticeInput::Type(digit));
                let keypad = "1234567890".chars().map(digit_button).chain(erase_and_submit);
                vec![first_row, keypad.collect()]
            }
        }
    }

    fn choice_button(&self, lang: Lang, choice: Choice) -> Button {
        let key = match choice {
            Choice::Node(_) | Choice::Edge(..) => None,
            Choice::Yes | Choice::No | Choice::Nothing | Choice::Skip(_) => {
                typed_name(&self.question, choice).chars().next()
            }
        };
        let label = lang.choice_label(&self.question, choice);
        let is_selected = self.draft.selected == Some(choice);
        Button { key, is_selected, ..Button::new(label, PracticeInput::Choose(choice)) }
    }

    fn field_buttons(&self, lang: Lang) -> Vec<Button> {
        let mut buttons = Vec::new();
        for (index, &field) in self.part().form.fields().iter().enumerate() {
            let is_selected = self.draft.selected.is_none() && self.draft.fields.focus() == index;
            let name = lang.field_label(self.question.file.rules.kind, field);
            let caret = if is_selected { "_" } else { "" };
            let text = format!("{}{caret}", self.draft.fields.text(index));
            let button = Button::new(format!("{name} = {text:3}"), PracticeInput::Focus(index));
            buttons.push(Button { is_selected, ..button });
        }
        buttons
    }
}

messages! {
    erase_button() => "erase", "删除";
    submit_button() => "OK", "确定";
    or_skip() => "or skip:", "或跳过：";
    sequence_so_far(names: &str) => "Your answer: {names}_", "你的答案：{names}_";
}
