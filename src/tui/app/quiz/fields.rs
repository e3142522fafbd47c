//! The numbers that a student is typing, one field for each figure.

use crate::search::{NodeValue, ProblemKind};
use crate::text::Symbols;
use crate::tui::app::action::{QuizInput, StepDirection};

/// No cost takes more characters.
const MAX_LENGTH: usize = 24;

#[derive(Default)]
pub struct Fields {
    texts: [String; 3],
    focus: usize,
    /// Whether the focus has just come to its field, so that typing replaces what is there.
    is_fresh: bool,
}

impl Fields {
    pub fn edit(&mut self, answer: QuizInput, count: usize) {
        match answer {
            QuizInput::Type(typed) => self.take(typed, count),
            QuizInput::Field(way) => self.shift(way, count),
            QuizInput::Erase => self.erase(),
            _ => {}
        }
    }

    /// A space or a comma ends a number, and goes on to the next of `count` fields.
    fn take(&mut self, typed: char, count: usize) {
        let text = &mut self.texts[self.focus];
        match typed {
            ' ' | ',' if self.is_fresh || text.is_empty() => {}
            ' ' | ',' => self.shift(StepDirection::Forward, count),
            'i' => (*text, self.is_fresh) = ("inf".to_owned(), false),
            _ if std::mem::take(&mut self.is_fresh) => *text = typed.to_string(),
            _ if text.len() < MAX_LENGTH => text.push(typed),
            _ => {}
        }
    }

    fn shift(&mut self, way: StepDirection, count: usize) {
        (self.focus, self.is_fresh) = (way.cycle(self.focus, count), true);
    }

    fn erase(&mut self) {
        self.is_fresh = false;
        if self.texts[self.focus].pop().is_none() {
            self.focus = self.focus.saturating_sub(1);
        }
    }

    /// All the numbers, or else `None` with the focus on the first that is missing.
    pub fn numbers(&mut self, count: usize) -> Option<Vec<f64>> {
        let numbers: Vec<f64> =
            self.texts[..count].iter().map_while(|text| text.parse().ok()).collect();
        if numbers.len() < count {
            (self.focus, self.is_fresh) = (numbers.len(), true);
        }
        (numbers.len() == count).then_some(numbers)
    }

    /// `F [6 ]   G [2_]   H [  ]`
    pub fn describe(&self, kind: ProblemKind, figures: &[NodeValue]) -> String {
        let field = |(index, figure): (usize, &NodeValue)| {
            let text = self.texts[index].clone() + if index == self.focus { "_" } else { "" };
            let symbol = Symbols::of(kind).for_value(*figure);
            format!("{symbol} [{text:4}]")
        };
        figures.iter().enumerate().map(field).collect::<Vec<_>>().join("   ")
    }
}
