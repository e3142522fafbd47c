//! Dialogs: the panels, prompts and confirmations that take over the keyboard while they are open.
//!
//! Each dialog owns its state. It is given a `DialogInput` and a read-only `InputContext`, and
//! returns `Effect`s for the app to carry out. The keys that produce those inputs are bound in
//! `keys/groups/dialogs.rs`, and `ui` does the drawing.

pub mod confirm;
mod help;
pub mod legend_panel;
pub mod map_picker;
pub mod notes_panel;
pub mod prompt;
mod prompt_answer;
pub mod prompt_purpose;
pub mod rules_panel;
pub mod skills_panel;

use super::action::DialogInput;
use super::effect::{Effect, InputContext};
use crate::search::Timeline;
use crate::text::{Sentence, Tone};
use confirm::Confirm;
pub use help::Help;
use legend_panel::LegendPanel;
use map_picker::MapPicker;
use prompt::Prompt;
use prompt_purpose::{NoteEntry, RuleSelection};
use skills_panel::SkillsPanel;

/// An open dialog, with its state.
pub enum Dialog {
    Help(Help),
    Picker(MapPicker),
    /// The rules panel, whose only state is the selected rule.
    Rules(RuleSelection),
    Legend(LegendPanel),
    /// The notes panel, whose only state is the selected entry.
    Notes(NoteEntry),
    Skills(SkillsPanel),
    Prompt(Prompt),
    Confirm(Confirm),
}

impl Dialog {
    /// Handles one input.
    pub fn handle_input(&mut self, input: DialogInput, context: InputContext) -> Vec<Effect> {
        match self {
            // These two have more to do on `Cancel` than to close.
            Self::Legend(panel) => panel.handle_input(input, context.platform),
            Self::Confirm(confirm) => confirm.handle_input(input),
            _ if input == DialogInput::Cancel => vec![Effect::CloseDialog],
            Self::Help(help) => {
                help.handle_input(input, context.viewport.help_overflow);
                Vec::new()
            }
            Self::Picker(picker) => picker.handle_input(input),
            Self::Rules(selection) => selection.handle_input(input, context.state),
            Self::Notes(entry) => entry.handle_input(input, context),
            Self::Skills(panel) => panel.handle_input(input),
            Self::Prompt(prompt) => prompt.handle_input(input, context),
        }
    }

    /// The sentences that replace the narration while this dialog is open.
    pub fn sentences(
        &self,
        context: InputContext,
        map_name: &str,
        main_search: Option<&Timeline>,
    ) -> Vec<Sentence> {
        let lang = context.lang;
        match self {
            Self::Help(_) | Self::Picker(_) | Self::Skills(_) => Vec::new(),
            Self::Rules(selection) => {
                let rules = selection.rules(context.state);
                vec![Tone::Current.sentence(lang.explain_rule(&rules, selection.rule))]
            }
            Self::Legend(panel) => panel.sentences(lang, map_name, main_search),
            Self::Notes(entry) => entry.sentences(context),
            Self::Prompt(prompt) => vec![Tone::Current.sentence(prompt.line(context))],
            Self::Confirm(confirm) => vec![Tone::Warning.sentence(confirm.question(lang))],
        }
    }
}
