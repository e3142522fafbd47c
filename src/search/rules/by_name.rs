//! Setting, printing and comparing rules by name. Flags, map headers and the rules panel all use
//! this, so they accept the same text.

use std::fmt;

use super::rule::Rule;
use super::syntax::{order_text, syntax};
use crate::grid::{to_halfwidth, truncate_for_message};
use crate::search::{ProblemKind, Rules};

/// A value that a rule cannot take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct RuleError {
    /// The rule that was being set.
    pub rule: Rule,
    /// The value that was refused, cut short if it is long.
    pub value: String,
    pub(crate) kind: ProblemKind,
}

impl RuleError {
    /// Whether a grid was asked for something that both graphs and puzzles have.
    pub(crate) fn needs_graph_or_puzzle(&self) -> bool {
        let is_valid_on = |kind| Rules::for_kind(kind).set(self.rule, &self.value).is_ok();
        // Any text is valid as `picks` there, because the names are looked up later.
        self.kind == ProblemKind::Grid
            && self.rule != Rule::Picks
            && is_valid_on(ProblemKind::Graph)
            && is_valid_on(ProblemKind::Puzzle)
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rule, value, kind } = self;
        if rule.applies_to(*kind) {
            let possible = rule.valid_values(*kind);
            return write!(f, "{rule} cannot be \"{value}\"; possible values: {possible}");
        }
        let problem = match kind {
            ProblemKind::Grid => "a grid",
            ProblemKind::Graph => "a graph, whose edges say where a step leads and what it costs",
            ProblemKind::Puzzle => "a puzzle, where a move slides one tile and costs 1",
        };
        write!(f, "{rule} does not apply to {problem}")
    }
}

impl Rule {
    /// The values that the rules panel offers: all of them, or the common ones if there are many.
    pub(crate) fn choices(self, kind: ProblemKind) -> Vec<String> {
        (syntax(self, kind).choices)()
    }

    /// A description of the valid values, in English.
    pub(crate) fn valid_values(self, kind: ProblemKind) -> String {
        match syntax(self, kind).description {
            Some(description) => description.to_owned(),
            None => self.choices(kind).join(", "),
        }
    }
}

impl Rules {
    /// Sets one rule from its text, as a flag or a map header gives it.
    ///
    /// ```
    /// use astar_lab::search::{Rule, Rules};
    ///
    /// let mut rules = Rules::default();
    /// assert!(rules.set(Rule::Weight, "1.5").is_ok());
    /// assert!(rules.set(Rule::Moves, "6").is_err());
    /// ```
    pub fn set(&mut self, rule: Rule, value: &str) -> Result<(), RuleError> {
        let holds_names = match self.kind {
            ProblemKind::Grid => false,
            ProblemKind::Graph | ProblemKind::Puzzle => rule == Rule::Picks,
        };
        // Names are kept as typed. Anything else may be in any case, or in full-width characters.
        let text = if holds_names {
            value.trim().to_owned()
        } else {
            value.chars().map(to_halfwidth).collect::<String>().trim().to_lowercase()
        };

        // The value is parsed into a copy, so that an error leaves the rules as they were.
        let mut changed = self.clone();
        let is_valid = (syntax(rule, self.kind).parse)(&mut changed, &text).is_some();
        if !is_valid || !rule.applies_to(self.kind) {
            return Err(RuleError { rule, value: truncate_for_message(value), kind: self.kind });
        }
        *self = changed;
        Ok(())
    }

    fn is_set(&self, rule: Rule) -> bool {
        (syntax(rule, self.kind).is_set)(self)
    }

    /// The text of one rule, if it is set. This is what a file saves.
    pub(crate) fn explicit_value_text(&self, rule: Rule) -> Option<String> {
        if !self.is_set(rule) {
            return None;
        }
        let is_list_of_directions = match self.kind {
            ProblemKind::Grid | ProblemKind::Puzzle => rule == Rule::Order,
            ProblemKind::Graph => false,
        };
        // A file keeps an order as it was given, without the directions that follow by default.
        Some(if is_list_of_directions { order_text(&self.order) } else { self.value_text(rule) })
    }

    /// The text of the value in effect for one rule, whether it is set or is the default.
    pub(crate) fn value_text(&self, rule: Rule) -> String {
        (syntax(rule, self.kind).print)(self)
    }

    /// Whether one rule has the same value in effect here and in `other`.
    pub(crate) fn has_same_value(&self, other: &Self, rule: Rule) -> bool {
        (syntax(rule, self.kind).is_same)(self, other)
    }

    /// The rules whose values in effect differ from those in `other`, apart from the named set and
    /// the picks.
    pub(crate) fn differences(&self, other: &Self) -> Vec<Rule> {
        Rule::all_for(self.kind)
            .iter()
            .copied()
            .filter(|&rule| {
                !matches!(rule, Rule::Base | Rule::Picks) && !self.has_same_value(other, rule)
            })
            .collect()
    }

    /// The rules that are set to something other than the named set's value, apart from the picks.
    pub(crate) fn changes(&self) -> Vec<Rule> {
        let unchanged = Self { base: self.base, ..Self::for_kind(self.kind) };
        let mut changes = self.differences(&unchanged);
        changes.retain(|&rule| self.is_set(rule));
        changes
    }
}
