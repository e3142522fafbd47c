//! The panels and questions that take over the keyboard for a while.

pub mod confirm;
pub mod legend_panel;
pub mod map_picker;
pub mod notes_panel;
pub mod prompt;
pub mod prompt_purpose;
pub mod rules_panel;

use super::action::{Reply, Way};
use super::effect::{Effect, Facts};
use crate::grid::Direction;
use crate::search::Timeline;
use crate::text::{Sentence, Tone};
use confirm::Confirm;
use legend_panel::LegendPanel;
use map_picker::Picker;
use prompt::Prompt;
use prompt_purpose::{Entry, Selection};

pub enum Dialog {
    Help(Help),
    Picker(Picker),
    Rules(Selection),
    Legend(LegendPanel),
    Notes(Entry),
    Prompt(Prompt),
    Confirm(Confirm),
}

impl Dialog {
    pub fn reply(&mut self, reply: Reply, facts: Facts) -> Vec<Effect> {
        match self {
            Self::Legend(panel) => panel.reply(reply),
            Self::Confirm(confirm) => confirm.reply(reply),
            _ if reply == Reply::Cancel => vec![Effect::Close],
            Self::Help(help) => help.reply(reply, facts),
            Self::Picker(picker) => picker.reply(reply),
            Self::Rules(selection) => selection.reply(reply, facts.state),
            Self::Notes(entry) => entry.reply(reply, facts),
            Self::Prompt(prompt) => prompt.reply(reply, facts),
        }
    }

    /// What is said under it. `main` is the search on show.
    pub fn story(&self, facts: Facts, name: &str, main: Option<&Timeline>) -> Vec<Sentence> {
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
    fn reply(&mut self, reply: Reply, facts: Facts) -> Vec<Effect> {
        let (way, lines) = match reply {
            Reply::Arrow(Direction::Up) => (Way::Back, 1),
            Reply::Arrow(Direction::Down) => (Way::Forward, 1),
            Reply::Page(way) => (way, 12),
            _ => (Way::Forward, 0),
        };
        self.scroll = way.shift(self.scroll, lines, facts.viewport.help_overflow);
        Vec::new()
    }
}
