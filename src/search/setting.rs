//! Rules as text. Flags, map headers and the rules panel all come through here.

use std::fmt::Display;

use super::rules::named;
use super::{
    Algorithm, Corners, Costs, Heuristic, Moves, RuleSet, Rules, Stop, Ties, Update, Weight,
};
use crate::grid::{Direction, Pos, cut, narrow};

named! {
    /// The name of one setting in [`Rules`].
    Rule {
        /// The named set.
        Base = "rules",
        /// See [`Algorithm`].
        Algorithm = "algorithm",
        /// See [`Moves`].
        Moves = "moves",
        /// See [`Corners`].
        Corners = "corners",
        /// See [`Costs`].
        Costs = "costs",
        /// See [`Heuristic`].
        Heuristic = "heuristic",
        /// See [`Weight`].
        Weight = "weight",
        /// See [`Ties`].
        Ties = "ties",
        /// The order of the neighbors.
        Order = "order",
        /// See [`Stop`].
        Stop = "stop",
        /// See [`Update`].
        Update = "update",
        /// The teacher's own choices among ties.
        Picks = "picks",
    }
}

impl Rule {
    /// The values to choose from: all of them, or common ones where there are too many.
    pub(crate) fn choices(self) -> Vec<String> {
        fn names(values: &[impl Display]) -> Vec<String> {
            values.iter().map(ToString::to_string).collect()
        }
        match self {
            Self::Base => names(RuleSet::ALL),
            Self::Algorithm => names(Algorithm::ALL),
            Self::Moves => names(Moves::ALL),
            Self::Corners => names(Corners::ALL),
            Self::Costs => names(&["1", "10,14", "2,3", "exact"]),
            Self::Heuristic => names(Heuristic::ALL),
            Self::Weight => names(&["0", "0.5", "1", "1.5", "2", "5"]),
            Self::Ties => names(Ties::ALL),
            Self::Order => {
                names(&["right", "up,right,down,left", "up,down,left,right", "left,right,up,down"])
            }
            Self::Stop => names(Stop::ALL),
            Self::Update => names(Update::ALL),
            Self::Picks => names(&[""]),
        }
    }

    /// What a value may be, in English.
    pub(crate) fn possible(self) -> String {
        match self {
            Self::Costs => {
                "exact, S or S,D (whole numbers, S from 1 to 10000, D from S to 2S)".into()
            }
            Self::Weight => "a number from 0 to 100 with at most two decimals".into(),
            Self::Order => {
                format!("each at most once: {}", Direction::ALL.map(Direction::name).join(","))
            }
            Self::Picks => "cells, such as '1,2 2,2 2,3'".into(),
            _ => self.choices().join(", "),
        }
    }
}

/// A value that a rule cannot take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rule} cannot be \"{value}\"; possible values: {}", rule.possible())]
#[non_exhaustive]
pub struct RuleError {
    /// The rule that was being set.
    pub rule: Rule,
    /// The value that was refused, cut short if it is long.
    pub value: String,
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
        let text = value.chars().map(narrow).collect::<String>().trim().to_lowercase();
        self.parse_into(rule, &text).ok_or_else(|| RuleError { rule, value: cut(value) })
    }

    fn parse_into(&mut self, rule: Rule, text: &str) -> Option<()> {
        match rule {
            Rule::Base => self.base = Some(find(RuleSet::ALL, text)?),
            Rule::Algorithm => self.algorithm = Some(find(Algorithm::ALL, text)?),
            Rule::Moves => self.moves = Some(find(Moves::ALL, text)?),
            Rule::Corners => self.corners = Some(find(Corners::ALL, text)?),
            Rule::Costs => self.costs = Some(parse_costs(text)?),
            Rule::Heuristic => self.heuristic = Some(find(Heuristic::ALL, text)?),
            Rule::Weight => self.weight = Some(parse_weight(text)?),
            Rule::Ties => self.ties = Some(find(Ties::ALL, text)?),
            Rule::Order => self.order = parse_order(text)?,
            Rule::Stop => self.stop = Some(find(Stop::ALL, text)?),
            Rule::Update => self.update = Some(find(Update::ALL, text)?),
            Rule::Picks => self.picks = Pos::parse_list(text)?,
        }
        Some(())
    }

    /// The text of one rule, if it is set. This is what a file saves.
    pub(crate) fn setting(&self, rule: Rule) -> Option<String> {
        let is_set = match rule {
            Rule::Base => self.base.is_some(),
            Rule::Algorithm => self.algorithm.is_some(),
            Rule::Moves => self.moves.is_some(),
            Rule::Corners => self.corners.is_some(),
            Rule::Costs => self.costs.is_some(),
            Rule::Heuristic => self.heuristic.is_some(),
            Rule::Weight => self.weight.is_some(),
            Rule::Ties => self.ties.is_some(),
            Rule::Order => return (!self.order.is_empty()).then(|| order_text(&self.order)),
            Rule::Stop => self.stop.is_some(),
            Rule::Update => self.update.is_some(),
            Rule::Picks => !self.picks.is_empty(),
        };
        is_set.then(|| self.in_force(rule))
    }

    /// The text of one rule as it applies, set or not.
    pub(crate) fn in_force(&self, rule: Rule) -> String {
        match rule {
            Rule::Base => self.base().to_string(),
            Rule::Algorithm => self.algorithm().to_string(),
            Rule::Moves => self.moves().to_string(),
            Rule::Corners => self.corners().to_string(),
            Rule::Costs => self.costs().to_string(),
            Rule::Heuristic => self.heuristic().to_string(),
            Rule::Weight => self.weight().to_string(),
            Rule::Ties => self.ties().to_string(),
            Rule::Order => order_text(&self.order()),
            Rule::Stop => self.stop().to_string(),
            Rule::Update => self.update().to_string(),
            Rule::Picks => {
                let picks: Vec<String> =
                    self.picks.iter().map(|p| format!("{},{}", p.x, p.y)).collect();
                picks.join(" ")
            }
        }
    }

    /// The rules in force here that differ from those in `other`, apart from the picks.
    pub(crate) fn differences(&self, other: &Self) -> Vec<Rule> {
        let compared = Rule::ALL.iter().filter(|rule| !matches!(rule, Rule::Base | Rule::Picks));
        compared.copied().filter(|&rule| self.in_force(rule) != other.in_force(rule)).collect()
    }

    /// The other rule whose value leaves this one with no effect, if one does.
    pub(crate) fn overriding(&self, rule: Rule) -> Option<Rule> {
        let algorithm = self.algorithm();
        let has_h = matches!(algorithm, Algorithm::AStar | Algorithm::Greedy);
        let is_straight = self.moves() == Moves::Four;
        match rule {
            Rule::Corners if is_straight => Some(Rule::Moves),
            Rule::Order if is_straight && self.order.iter().all(|way| way.is_diagonal()) => {
                Some(Rule::Moves)
            }
            Rule::Heuristic | Rule::Weight if !has_h => Some(Rule::Algorithm),
            Rule::Weight if self.heuristic() == Heuristic::Zero => Some(Rule::Heuristic),
            Rule::Heuristic if self.weight().0 == 0 => Some(Rule::Weight),
            Rule::Ties | Rule::Update | Rule::Picks if !algorithm.uses_f() => Some(Rule::Algorithm),
            _ => None,
        }
    }

    /// The settings that change what the named set would do, apart from the picks.
    pub(crate) fn changes(&self) -> Vec<Rule> {
        let mut changes = self.differences(&Self::named(self.base()));
        changes.retain(|&rule| self.setting(rule).is_some());
        changes
    }
}

fn find<T: Copy + Display>(values: &[T], text: &str) -> Option<T> {
    values.iter().copied().find(|value| value.to_string() == text)
}

fn parse_costs(text: &str) -> Option<Costs> {
    if text == "exact" {
        return Some(Costs::EXACT);
    }
    let (straight, diagonal) = text.split_once(',').unwrap_or((text, text));
    Costs::whole(straight.trim().parse().ok()?, diagonal.trim().parse().ok()?)
}

fn parse_weight(text: &str) -> Option<Weight> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    if decimals.len() > 2 || !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    Weight::from_hundredths(format!("0{whole}{decimals:0<2}").parse().ok()?)
}

fn parse_order(text: &str) -> Option<Vec<Direction>> {
    let mut order = Vec::new();
    for name in text.split([',', ' ']).filter(|name| !name.is_empty()) {
        let unused = |direction: &Direction| direction.name() == name && !order.contains(direction);
        order.push(Direction::ALL.into_iter().find(unused)?);
    }
    Some(order)
}

fn order_text(order: &[Direction]) -> String {
    order.iter().map(|direction| direction.name()).collect::<Vec<_>>().join(",")
}
