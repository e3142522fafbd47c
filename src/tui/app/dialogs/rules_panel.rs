//! The rules panel, which changes the algorithm, the heuristic and the other rules of a search.
//!
//! Each change is an ordinary edit, so the search on screen follows at once and it can be undone.

use super::prompt_purpose::{PromptPurpose, RuleSelection};
use crate::grid::Direction;
use crate::mapfile::native::{graph_reader, puzzle_file};
use crate::mapfile::{Bilingual, DraftInstance, Fault};
use crate::search::{Rule, Rules};
use crate::text::in_both_languages;
use crate::tui::app::action::{DialogInput, StepDirection};
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::Effect;

impl RuleSelection {
    /// The rules of the selected search.
    pub fn rules(self, state: &DocumentState) -> Rules {
        match &state.comparison_rules {
            Some(rules) if self.is_comparison_side => rules.clone(),
            _ => state.rules(),
        }
    }

    /// The rules that the panel lists. It leaves out those that another rule makes pointless.
    pub fn listed_rules(self, state: &DocumentState) -> Vec<Rule> {
        let rules = self.rules(state);
        // The order of the neighbors always matters, even if a given value changes nothing.
        // A weight of 0 and an H of 0 override each other, and H must stay within reach.
        let has_effect = |rule| {
            rule == Rule::Order || matches!(rules.overriding(rule), None | Some(Rule::Weight))
        };
        let mut listed = Rule::all_for(rules.kind).to_vec();
        listed.retain(|&rule| rule == self.rule || has_effect(rule));
        listed
    }

    pub(super) fn handle_input(
        &mut self,
        input: DialogInput,
        state: &DocumentState,
    ) -> Vec<Effect> {
        let all_rules = self.listed_rules(state);
        let row = all_rules.iter().position(|&rule| rule == self.rule).unwrap_or(0);

        match input {
            DialogInput::Accept => {
                let value = self.rules(state).value_text(self.rule);
                return vec![Effect::PromptWithSuggestion(PromptPurpose::Rule(*self), value)];
            }
            DialogInput::Arrow(Direction::Up) => {
                self.rule = all_rules[StepDirection::Back.cycle(row, all_rules.len())];
            }
            DialogInput::Arrow(Direction::Down) => {
                self.rule = all_rules[StepDirection::Forward.cycle(row, all_rules.len())];
            }
            DialogInput::Arrow(Direction::Left) => {
                return self.cycle_value(state, StepDirection::Back);
            }
            DialogInput::Arrow(_) => return self.cycle_value(state, StepDirection::Forward),
            DialogInput::Row(clicked) if clicked == row => {
                return self.cycle_value(state, StepDirection::Forward);
            }
            DialogInput::Row(clicked) if clicked < all_rules.len() => {
                self.rule = all_rules[clicked]
            }
            DialogInput::OtherSide => {
                self.is_comparison_side =
                    !self.is_comparison_side && state.comparison_rules.is_some()
            }
            _ => {}
        }
        Vec::new()
    }

    /// Gives the selected rule the previous or the next of its usual values.
    fn cycle_value(self, state: &DocumentState, direction: StepDirection) -> Vec<Effect> {
        let rules = self.rules(state);
        let choices = self.rule.choices(rules.kind);

        // Comparing the text would not work, because a choice may be an abbreviation. For example,
        // `right` stands for the default order of neighbors.
        let is_current = |choice: &String| {
            let mut with_choice = rules.clone();
            with_choice.set(self.rule, choice).is_ok()
                && with_choice.has_same_value(&rules, self.rule)
        };
        let next = match choices.iter().position(is_current) {
            Some(index) => direction.cycle(index, choices.len()),
            None => 0,
        };

        match self.set_value(state, &choices[next]) {
            Ok(edit) => vec![edit],
            Err(_) => Vec::new(),
        }
    }

    /// The edit that gives the selected rule this value, or the reason why the value is invalid.
    pub(super) fn set_value(self, state: &DocumentState, value: &str) -> Result<Effect, Bilingual> {
        let rule = self.rule;
        let old_rules = match &state.comparison_rules {
            Some(rules) if self.is_comparison_side => rules,
            _ => &state.file.rules,
        };

        // As with --rules, naming a set of rules replaces every setting.
        let mut rules =
            if rule == Rule::Base { Rules::for_kind(old_rules.kind) } else { old_rules.clone() };
        rules
            .set(rule, value)
            .map_err(|error| in_both_languages(|lang| lang.rule_error(&error)))?;
        if rule == Rule::Picks {
            check_pick_names(&state.file.instance, &rules)?;
        }

        // Picks are choices among tied nodes, so they do not survive a change in how ties break.
        let changes_tie_breaking = matches!(rule, Rule::Ties | Rule::Order | Rule::Search)
            && !rules.has_same_value(old_rules, rule);
        if changes_tie_breaking {
            rules = rules.without_picks();
        }

        let mut edited = state.clone();
        if self.is_comparison_side && state.comparison_rules.is_some() {
            edited.comparison_rules = Some(rules);
        } else {
            edited.file.rules = rules;
            if changes_tie_breaking || matches!(rule, Rule::Base | Rule::Picks) {
                edited.class_picks = None;
            }
        }
        Ok(Effect::Edit(edited))
    }
}

/// Checks that each pick names a node of the graph, or a board of the puzzle.
fn check_pick_names(instance: &DraftInstance, rules: &Rules) -> Result<(), Bilingual> {
    let result = match instance {
        DraftInstance::Grid(_) => Ok(()),
        DraftInstance::Graph(graph) => graph_reader::check_picks(graph, rules),
        DraftInstance::Puzzle(puzzle) => puzzle_file::check_picks(*puzzle, rules),
    };
    match result {
        Err(Fault::Graph(error)) => Err(in_both_languages(|lang| lang.graph_error(&error))),
        Err(Fault::Puzzle(error)) => Err(in_both_languages(|lang| lang.board_error(&error))),
        _ => Ok(()),
    }
}
