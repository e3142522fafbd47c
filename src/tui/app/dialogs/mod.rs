//! The panels and questions that take over the keyboard for a while.

pub mod confirm;
pub mod legend_panel;
pub mod map_picker;
pub mod notes_panel;
pub mod prompt;
pub mod prompt_purpose;
pub mod rules_panel;

use super::action::{DialogInput, StepDirection};
use super::effect::{DialogContext, Effect};
use crate::grid::Direction;
use crate::search::Timeline;
use crate::text::{Sentence, Tone};
use confirm::Confirm;
use legend_panel::LegendPanel;
use map_picker::MapPicker;
use prompt::Prompt;
use prompt_purpose::{NoteEntry, Selection};

pub enum Dialog {
    Help(Help),
    Picker(MapPicker),
    Rules(Selection),
    Legend(LegendPanel),
    Notes(NoteEntry),
    Prompt(Prompt),
    Confirm(Confirm),
}

impl Dialog {
    pub fn reply(&mut self, reply: DialogInput, facts: DialogContext) -> Vec<Effect> {
        match self {
            Self::Legend(panel) => panel.reply(reply),
            Self::Confirm(confirm) => confirm.reply(reply),
            _ if reply == DialogInput::Cancel => vec![Effect::Close],
            Self::Help(help) => help.reply(reply, facts),
            Self::Picker(picker) => picker.reply(reply),
            Self::Rules(selection) => selection.reply(reply, facts.state),
            Self::Notes(entry) => entry.reply(reply, facts),
            Self::Prompt(prompt) => prompt.reply(reply, facts),
        }
    }

    /// What is said under it. `main` is the search on show.
    pub fn story(
        &self,
        facts: DialogContext,
        name: &str,
        main: Option<&Timeline>,
    ) -> Vec<Sentence> {
        let lang = facts.lang;
        match self {
            Self::Help(_) | Self::Picker(_) => Vec::new(),
            Self::Rules(selection) => vec![
                Tone::Current.says(lang.explain(&selection.rules(facts.state), selection.rule)),
            ],
            Self::Legend(panel) => panel.story(lang, name, main),
            Self::Notes(entry) => entry.story(facts),
            Self::Prompt(prompt) => vec![Tone::Current.says(prompt.line(facts))],
            Self::Confirm(confirm) => vec![Tone::Warning.says(confirm.question(lang))],
        }
    }
}

#[derive(Default)]
pub struct Help {
    pub scroll: usize,
}

impl Help {
    fn reply(&mut self, reply: DialogInput, facts: DialogContext) -> Vec<Effect> {
        let (way, lines) = match reply {
            DialogInput::Arrow(Direction::Up) => (StepDirection::Back, 1),
            DialogInput::Arrow(Direction::Down) => (StepDirection::Forward, 1),
            DialogInput::Page(way) => (way, 12),
            _ => (StepDirection::Forward, 0),
        };
        self.scroll = way.shift(self.scroll, lines, facts.viewport.help_overflow);
        Vec::new()
    }
}
