//! Changing the rules while the search is on show.

use super::prompt_purpose::{Purpose, Selection};
use crate::grid::Direction;
use crate::mapfile::native::{graph_reader, puzzle_file};
use crate::mapfile::{Bilingual, DraftInstance, Fault};
use crate::search::{ProblemKind, Rule, Rules};
use crate::text::both;
use crate::tui::app::action::{Reply, Way};
use crate::tui::app::document::State;
use crate::tui::app::effect::Effect;

impl Selection {
    pub fn rules(self, state: &State) -> Rules {
        state.rival.clone().filter(|_| self.rival).unwrap_or_else(|| state.rules())
    }

    pub fn row(self, domain: ProblemKind) -> usize {
        Rule::all_for(domain).iter().position(|&rule| rule == self.rule).unwrap_or(0)
    }

    pub fn reply(&mut self, reply: Reply, state: &State) -> Vec<Effect> {
        let (all, at) = (Rule::all_for(state.file.rules.kind), self.row(state.file.rules.kind));
        match reply {
            Reply::Accept => {
                return vec![Effect::Ask(
                    Purpose::Rule(*self),
                    self.rules(state).in_force(self.rule),
                )];
            }
            Reply::Arrow(Direction::Up) => self.rule = all[Way::Back.cycle(at, all.len())],
            Reply::Arrow(Direction::Down) => self.rule = all[Way::Forward.cycle(at, all.len())],
            Reply::Arrow(Direction::Left) => return self.cycle(state, Way::Back),
            Reply::Arrow(_) => return self.cycle(state, Way::Forward),
            Reply::Row(row) if row == at => return self.cycle(state, Way::Forward),
            Reply::Row(row) if row < all.len() => self.rule = all[row],
            Reply::OtherSide => self.rival = !self.rival && state.rival.is_some(),
            _ => {}
        }
        Vec::new()
    }

    fn cycle(self, state: &State, way: Way) -> Vec<Effect> {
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

    pub fn set(self, state: &State, value: &str) -> Result<Effect, Bilingual> {
        let (rule, old) =
            (self.rule, state.rival.as_ref().filter(|_| self.rival).unwrap_or(&state.file.rules));
        // As with --rules, a named set replaces every setting.
        let mut rules = if rule == Rule::Base { Rules::for_kind(old.kind) } else { old.clone() };
        rules.set(rule, value).map_err(|error| both(|lang| lang.rule_error(&error)))?;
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
            Err(Fault::Graph(flaw)) => return Err(both(|lang| lang.flaw(&flaw))),
            Err(Fault::Puzzle(why)) => return Err(both(|lang| lang.bad_board(&why))),
            _ => {}
        }
        let breaks_ties_anew =
            matches!(rule, Rule::Ties | Rule::Order | Rule::Search) && !rules.agrees(old, rule);
        if breaks_ties_anew {
            rules = rules.without_picks();
        }
        Ok(Effect::Edit(state.with(|state| match &mut state.rival {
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
