//! Rules as text. Flags, map headers and the rules panel all come through here.

use std::fmt::{self, Display};

use super::values::{SearchMode, named};
use crate::grid::{Direction, Pos, to_halfwidth, truncate_for_message};
use crate::search::{
    Algorithm, Corners, Costs, Heuristic, Moves, NodeOrder, ProblemKind, RuleSet, Rules, Stop,
    Ties, Update, Weight,
};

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
    beyond_grids {
        /// Whether a closed list is kept.
        Search = "search",
    }
}

/// All that there is to know about one rule's text.
struct RuleSyntax {
    /// The values to choose from: all of them, or common ones where there are too many.
    choices: fn() -> Vec<String>,
    /// What a value may be, in English, where the choices do not say it.
    possible: Option<&'static str>,
    parse: fn(&mut Rules, &str) -> Option<()>,
    is_set: fn(&Rules) -> bool,
    in_force: fn(&Rules) -> String,
    is_same: fn(&Rules, &Rules) -> bool,
}

/// The row of a rule whose field is an `Option`, and whose method of the same name is its value.
macro_rules! row {
    ($field:ident, $named:ty) => {
        row!($field, |text| find(<$named>::ALL, text), <$named>::ALL, None)
    };
    ($field:ident in $choices:expr) => {
        row!($field, |text| find($choices, text), $choices, None)
    };
    ($field:ident, $parse:expr, $choices:expr, $possible:expr) => {
        RuleSyntax {
            choices: || names($choices),
            possible: $possible,
            parse: |rules, text| $parse(text).map(|value| rules.$field = Some(value)),
            is_set: |rules| rules.$field.is_some(),
            in_force: |rules| rules.$field().to_string(),
            is_same: |a, b| a.$field() == b.$field(),
        }
    };
}

impl Rule {
    /// The rules that a kind of world has, in the order in which they are listed.
    pub(crate) fn all_for(domain: ProblemKind) -> &'static [Self] {
        use Rule::*;
        match domain {
            ProblemKind::Grid => Self::ALL,
            ProblemKind::Graph | ProblemKind::Puzzle => {
                &[Base, Algorithm, Search, Heuristic, Weight, Ties, Order, Stop, Update, Picks]
            }
        }
    }

    pub(crate) fn applies_to(self, domain: ProblemKind) -> bool {
        self == Self::Search || Self::all_for(domain).contains(&self)
    }

    fn row(self, domain: ProblemKind) -> RuleSyntax {
        let [is_grid, is_graph, is_puzzle] =
            [ProblemKind::Grid, ProblemKind::Graph, ProblemKind::Puzzle].map(|kind| kind == domain);
        match self {
            Self::Base if !is_grid => row!(base in &[RuleSet::Simple, RuleSet::Textbook]),
            Self::Heuristic if is_graph => row!(heuristic in &[Heuristic::Table, Heuristic::Zero]),
            Self::Ties if is_graph => {
                row!(ties in &[Ties::Name, Ties::LowH, Ties::Oldest, Ties::Newest])
            }
            Self::Order if is_graph => row!(node_order, NodeOrder),
            Self::Heuristic if is_puzzle => {
                row!(heuristic in &[Heuristic::Manhattan, Heuristic::Misplaced, Heuristic::Zero])
            }
            Self::Ties if is_puzzle => row!(ties in &[Ties::LowH, Ties::Oldest, Ties::Newest]),
            Self::Order if is_puzzle => RuleSyntax {
                possible: Some("each at most once: right,down,left,up"),
                parse: |rules, text| {
                    rules.order = parse_order(text)?;
                    (!rules.order.iter().any(|way| way.is_diagonal())).then_some(())
                },
                ..self.row(ProblemKind::Grid)
            },
            Self::Picks if is_puzzle => RuleSyntax {
                possible: Some("boards, such as '283164705, 283104765'"),
                ..self.row(ProblemKind::Graph)
            },
            Self::Picks if is_graph => RuleSyntax {
                choices: || names(&[""]),
                possible: Some("names, such as 'S, A, C'"),
                parse: |rules, text| {
                    text.clone_into(&mut rules.named_picks);
                    (!text.contains(char::is_control)).then_some(())
                },
                is_set: Rules::has_picks,
                in_force: |rules| rules.named_picks.clone(),
                is_same: |a, b| a.named_picks == b.named_picks,
            },
            Self::Search if is_grid => row!(search_mode in &[SearchMode::Graph]),
            Self::Search => row!(search_mode, SearchMode),
            Self::Base => row!(base, RuleSet),
            Self::Algorithm => row!(algorithm, Algorithm),
            Self::Moves => row!(moves, Moves),
            Self::Corners => row!(corners, Corners),
            Self::Costs => row!(
                costs,
                parse_costs,
                &["1", "10,14", "2,3", "exact"],
                Some("exact, S or S,D (whole numbers, S from 1 to 10000, D from S to 2S)")
            ),
            Self::Heuristic => row!(heuristic, Heuristic),
            Self::Weight => row!(
                weight,
                parse_weight,
                &["0", "0.5", "1", "1.5", "2", "5"],
                Some("a number from 0 to 100 with at most two decimals")
            ),
            Self::Ties => row!(ties, Ties),
            Self::Order => RuleSyntax {
                choices: || {
                    names(&[
                        "right",
                        "up,right,down,left",
                        "up,down,left,right",
                        "left,right,up,down",
                    ])
                },
                possible: Some(
                    "each at most once: right,down-right,down,down-left,left,up-left,up,up-right",
                ),
                parse: |rules, text| parse_order(text).map(|order| rules.order = order),
                is_set: |rules| !rules.order.is_empty(),
                in_force: |rules| order_text(&rules.order()),
                is_same: |a, b| a.order() == b.order(),
            },
            Self::Stop => row!(stop, Stop),
            Self::Update => row!(update, Update),
            Self::Picks => RuleSyntax {
                choices: || names(&[""]),
                possible: Some("cells, such as '1,2 2,2 2,3'"),
                parse: |rules, text| Pos::parse_list(text).map(|picks| rules.picks = picks),
                is_set: |rules| !rules.picks.is_empty(),
                in_force: |rules| {
                    rules
                        .picks
                        .iter()
                        .map(|Pos { x, y }| format!("{x},{y}"))
                        .collect::<Vec<_>>()
                        .join(" ")
                },
                is_same: |a, b| a.picks == b.picks,
            },
        }
    }

    pub(crate) fn choices(self, domain: ProblemKind) -> Vec<String> {
        (self.row(domain).choices)()
    }

    /// What a value may be, in English.
    pub(crate) fn possible(self, domain: ProblemKind) -> String {
        self.row(domain).possible.map_or_else(|| self.choices(domain).join(", "), str::to_owned)
    }
}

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
impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rule, value, kind: domain } = self;
        if rule.applies_to(*domain) {
            write!(f, "{rule} cannot be \"{value}\"; possible values: {}", rule.possible(*domain))
        } else {
            write!(
                f,
                "{rule} does not apply to {}",
                match domain {
                    ProblemKind::Puzzle => "a puzzle, where a move slides one tile and costs 1",
                    _ => "a graph, whose edges say where a step leads and what it costs",
                }
            )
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
        let text = match (rule, self.kind) {
            (Rule::Picks, ProblemKind::Graph | ProblemKind::Puzzle) => value.trim().to_owned(),
            _ => value.chars().map(to_halfwidth).collect::<String>().trim().to_lowercase(),
        };
        let (domain, mut changed) = (self.kind, self.clone());
        let parsed =
            (rule.row(domain).parse)(&mut changed, &text).filter(|()| rule.applies_to(domain));
        parsed.map(|()| *self = changed).ok_or_else(|| RuleError {
            rule,
            value: truncate_for_message(value),
            kind: domain,
        })
    }

    /// The text of one rule, if it is set. This is what a file saves.
    pub(crate) fn setting(&self, rule: Rule) -> Option<String> {
        // A file keeps an order as it was given, without the directions that follow by default.
        let text = || {
            if rule == Rule::Order && self.kind != ProblemKind::Graph {
                order_text(&self.order)
            } else {
                self.in_force(rule)
            }
        };
        (rule.row(self.kind).is_set)(self).then(text)
    }

    /// The text of one rule as it applies, set or not.
    pub(crate) fn in_force(&self, rule: Rule) -> String {
        (rule.row(self.kind).in_force)(self)
    }

    /// Whether one rule applies in the same way under both.
    pub(crate) fn agrees(&self, other: &Self, rule: Rule) -> bool {
        (rule.row(self.kind).is_same)(self, other)
    }

    /// The rules in force here that differ from those in `other`, apart from the picks.
    pub(crate) fn differences(&self, other: &Self) -> Vec<Rule> {
        let compared = Rule::all_for(self.kind)
            .iter()
            .filter(|rule| !matches!(rule, Rule::Base | Rule::Picks));
        compared.copied().filter(|&rule| !self.agrees(other, rule)).collect()
    }

    /// The other rule whose value leaves this one with no effect, if one does.
    pub(crate) fn overriding(&self, rule: Rule) -> Option<Rule> {
        let algorithm = self.algorithm();
        let has_h = matches!(algorithm, Algorithm::AStar | Algorithm::Greedy);
        let is_straight = self.kind == ProblemKind::Grid && self.moves() == Moves::Four;
        match rule {
            Rule::Corners if is_straight => Some(Rule::Moves),
            Rule::Order if is_straight && self.order.iter().all(|way| way.is_diagonal()) => {
                Some(Rule::Moves)
            }
            Rule::Heuristic | Rule::Weight if !has_h => Some(Rule::Algorithm),
            Rule::Weight if self.heuristic() == Heuristic::Zero => Some(Rule::Heuristic),
            Rule::Heuristic if self.weight().0 == 0 => Some(Rule::Weight),
            Rule::Update if self.is_tree() => Some(Rule::Search),
            Rule::Ties | Rule::Update | Rule::Picks if !algorithm.uses_f() => Some(Rule::Algorithm),
            _ => None,
        }
    }

    /// The settings that change what the named set would do, apart from the picks.
    pub(crate) fn changes(&self) -> Vec<Rule> {
        let mut changes = self.differences(&Self { base: self.base, ..Self::for_kind(self.kind) });
        changes.retain(|&rule| (rule.row(self.kind).is_set)(self));
        changes
    }
}

fn names(values: &[impl Display]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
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
