//! Changing the rules while the search is on show.

use super::App;
use super::action::{Reply, Way};
use super::dialog::Dialog;
use super::prompt::Purpose;
use crate::grid::Direction;
use crate::search::{Rule, RuleError, Rules};

/// The rule that is being changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub row: usize,
    /// Whether it is the other side's, while two are compared.
    pub rival: bool,
}

impl Selection {
    pub fn rule(self) -> Rule {
        Rule::ALL[self.row]
    }
}

impl App {
    pub fn rules_of(&self, selection: Selection) -> Rules {
        let state = &self.document.now;
        state.rival.clone().filter(|_| selection.rival).unwrap_or_else(|| state.rules())
    }

    pub(super) fn reply_to_rules(&mut self, mut selection: Selection, reply: Reply) {
        match reply {
            Reply::Accept => {
                return self.ask(
                    Purpose::Rule(selection),
                    self.rules_of(selection).in_force(selection.rule()),
                );
            }
            Reply::Arrow(Direction::Up) => {
                selection.row = Way::Back.cycle(selection.row, Rule::ALL.len())
            }
            Reply::Arrow(Direction::Down) => {
                selection.row = Way::Forward.cycle(selection.row, Rule::ALL.len())
            }
            Reply::Arrow(Direction::Left) => self.cycle_rule(selection, Way::Back),
            Reply::Arrow(_) => self.cycle_rule(selection, Way::Forward),
            Reply::Row(row) if row == selection.row => self.cycle_rule(selection, Way::Forward),
            Reply::Row(row) if row < Rule::ALL.len() => selection.row = row,
            Reply::OtherSide => {
                selection.rival = !selection.rival && self.document.now.rival.is_some()
            }
            _ => {}
        }
        self.dialog = Some(Dialog::Rules(selection));
    }

    fn cycle_rule(&mut self, selection: Selection, way: Way) {
        let (rule, rules) = (selection.rule(), self.rules_of(selection));
        let choices = rule.choices();
        // A choice may be a short form of the value, as `right` is of the usual order.
        let is_present = |choice: &String| {
            let mut tried = rules.clone();
            tried.set(rule, choice).is_ok() && tried.agrees(&rules, rule)
        };
        let next =
            choices.iter().position(is_present).map_or(0, |index| way.cycle(index, choices.len()));
        self.set_rule(selection, &choices[next]).expect("a rule takes its own choices");
    }

    pub(super) fn set_rule(&mut self, selection: Selection, value: &str) -> Result<(), RuleError> {
        let (rule, state) = (selection.rule(), &self.document.now);
        let old = state.rival.as_ref().filter(|_| selection.rival).unwrap_or(&state.file.rules);
        // As with --rules, a named set replaces every setting.
        let mut rules = if rule == Rule::Base { Rules::default() } else { old.clone() };
        rules.set(rule, value)?;
        let breaks_ties_anew = matches!(rule, Rule::Ties | Rule::Order) && !rules.agrees(old, rule);
        if breaks_ties_anew {
            rules.picks.clear();
        }
        self.edit(|state| match &mut state.rival {
            Some(rival) if selection.rival => *rival = rules,
            _ => {
                state.file.rules = rules;
                state
                    .class_picks
                    .take_if(|_| breaks_ties_anew || matches!(rule, Rule::Base | Rule::Picks));
            }
        });
        Ok(())
    }
}
