//! Changing the rules while the search is on show.

use super::prompt_purpose::{PromptPurpose, Selection};
use crate::grid::Direction;
use crate::mapfile::native::{graph_reader, puzzle_file};
use crate::mapfile::{Bilingual, DraftInstance, Fault};
use crate::search::{ProblemKind, Rule, Rules};
use crate::text::in_both_languages;
use crate::tui::app::action::{DialogInput, StepDirection};
use crate::tui::app::document::DocumentState;
use crate::tui::app::effect::Effect;

impl Selection {
    pub fn rules(self, state: &DocumentState) -> Rules {
        state.comparison_rules.clone().filter(|_| self.rival).unwrap_or_else(|| state.rules())
    }

    pub fn row(self, domain: ProblemKind) -> usize {
        Rule::all_for(domain).iter().position(|&rule| rule == self.rule).unwrap_or(0)
    }

    pub fn reply(&mut self, reply: DialogInput, state: &DocumentState) -> Vec<Effect> {
        let (all, at) = (Rule::all_for(state.file.rules.kind), self.row(state.file.rules.kind));
        match reply {
            DialogInput::Accept => {
                return vec![Effect::Ask(
                    PromptPurpose::Rule(*self),
                    self.rules(state).in_force(self.rule),
                )];
            }
            DialogInput::Arrow(Direction::Up) => {
                self.rule = all[StepDirection::Back.cycle(at, all.len())]
            }
            DialogInput::Arrow(Direction::Down) => {
                self.rule = all[StepDirection::Forward.cycle(at, all.len())]
            }
            DialogInput::Arrow(Direction::Left) => return self.cycle(state, StepDirection::Back),
            DialogInput::Arrow(_) => return self.cycle(state, StepDirection::Forward),
            DialogInput::Row(row) if row == at => return self.cycle(state, StepDirection::Forward),
            DialogInput::Row(row) if row < all.len() => self.rule = all[row],
            DialogInput::OtherSide => self.rival = !self.rival && state.comparison_rules.is_some(),
            _ => {}
        }
        Vec::new()
    }

    fn cycle(self, state: &DocumentState, way: StepDirection) -> Vec<Effect> {
        let (rule, rules) = (self.rule, self.rules(state));
        let choices = rule.choices(rules.kind);
        // A choice may be a short form of the value, as `right` is of the usual order.
        let is_present = |choice: &String| {
            let mut tried = rules.clone();
            tried.set(rule, choice).is_ok() && tried.agrees(&rules, rule)
        };
        let next =
            choices.iter().position(is_present).map_or(0, |index| way.cycle(index, choices.len()));
        self.set(state, &choices[next]).into_iter().collect()
    }

    pub fn set(self, state: &DocumentState, value: &str) -> Result<Effect, Bilingual> {
        let (rule, old) = (
            self.rule,
            state.comparison_rules.as_ref().filter(|_| self.rival).unwrap_or(&state.file.rules),
        );
        // As with --rules, a named set replaces every setting.
        let mut rules = if rule == Rule::Base { Rules::for_kind(old.kind) } else { old.clone() };
        rules
            .set(rule, value)
            .map_err(|error| in_both_languages(|lang| lang.rule_error(&error)))?;
        let known = match &state.file.instance {
            DraftInstance::Graph(graph) if rule == Rule::Picks => {
                graph_reader::check_picks(graph, &rules)
            }
            &DraftInstance::Puzzle(puzzle) if rule == Rule::Picks => {
                puzzle_file::check_picks(puzzle, &rules)
            }
            _ => Ok(()),
        };
        match known {
            Err(Fault::Graph(flaw)) => return Err(in_both_languages(|lang| lang.flaw(&flaw))),
            Err(Fault::Puzzle(why)) => return Err(in_both_languages(|lang| lang.bad_board(&why))),
            _ => {}
        }
        let breaks_ties_anew =
            matches!(rule, Rule::Ties | Rule::Order | Rule::Search) && !rules.agrees(old, rule);
        if breaks_ties_anew {
            rules = rules.without_picks();
        }
        Ok(Effect::Edit(state.with(|state| match &mut state.comparison_rules {
            Some(rival) if self.rival => *rival = rules,
            _ => {
                state.file.rules = rules;
                state
                    .class_picks
                    .take_if(|_| breaks_ties_anew || matches!(rule, Rule::Base | Rule::Picks));
            }
        })))
    }
}
