//! The panel that shows how far the student is with each skill. From it they can practice one
//! skill alone, or open the lesson to revisit.

use super::prompt_purpose::Leave;
use crate::grid::Direction;
use crate::lessons::built_in::Lesson;
use crate::practice::{Progress, Skill};
use crate::tui::app::action::{DialogInput, StepDirection};
use crate::tui::app::effect::Effect;

/// Something in the panel that can be chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SkillsItem {
    /// Practices this skill alone, or all of them if none is given.
    Practice(Option<Skill>),
    Lesson(Skill, Lesson),
}

pub struct SkillsPanel {
    /// The left column, which ends with "all skills", followed by each skill's lesson.
    pub items: Vec<SkillsItem>,
    /// The index of the selected item.
    pub selected: usize,
}

const LEFT_COLUMN_LENGTH: usize = Skill::ALL.len() + 1;

impl SkillsPanel {
    pub fn new(progress: &Progress, drilled_skill: Option<Skill>) -> Self {
        let mut items = Skill::ALL.map(|skill| SkillsItem::Practice(Some(skill))).to_vec();
        items.push(SkillsItem::Practice(None));
        items.extend(
            Skill::ALL.map(|skill| SkillsItem::Lesson(skill, progress.lesson_to_revisit(skill))),
        );

        let current = SkillsItem::Practice(drilled_skill);
        let selected = items.iter().position(|&item| item == current).unwrap_or(0);
        Self { items, selected }
    }

    pub(super) fn handle_input(&mut self, input: DialogInput) -> Vec<Effect> {
        let row = self.selected % LEFT_COLUMN_LENGTH;
        let column_start = self.selected - row;
        let column_length = LEFT_COLUMN_LENGTH.min(self.items.len() - column_start);
        match input {
            DialogInput::Accept => return self.choose(self.selected),
            DialogInput::Row(index) => return self.choose(index),
            DialogInput::Arrow(Direction::Up) => {
                self.selected = column_start + StepDirection::Back.cycle(row, column_length);
            }
            DialogInput::Arrow(Direction::Down) => {
                self.selected = column_start + StepDirection::Forward.cycle(row, column_length);
            }
            DialogInput::Arrow(Direction::Left) => self.selected = row,
            DialogInput::Arrow(Direction::Right) => {
                self.selected = (LEFT_COLUMN_LENGTH + row).min(self.items.len() - 1);
            }
            _ => {}
        }
        Vec::new()
    }

    fn choose(&self, index: usize) -> Vec<Effect> {
        match self.items.get(index) {
            Some(&SkillsItem::Practice(skill)) => vec![Effect::Drill(skill)],
            Some(SkillsItem::Lesson(_, lesson)) => {
                vec![Effect::Leave(Leave::open_unsaved(lesson.name, lesson.file()))]
            }
            None => Vec::new(),
        }
    }
}
