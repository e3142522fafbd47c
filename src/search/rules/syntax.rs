//! The syntax of each rule: a table that says how its value is parsed and printed, for each kind of
//! problem. A new rule needs one arm in `syntax`.

use std::fmt::Display;

use super::rule::Rule;
use crate::grid::{Direction, Pos};
use crate::search::{
    Algorithm, Corners, Costs, Heuristic, Moves, NodeOrder, ProblemKind, RuleSet, Rules,
    SearchMode, Stop, Ties, Update, Weight,
};

/// How one rule is read from text and written as text.
pub(super) struct RuleSyntax {
    /// The values to offer: all of them, or the common ones if there are many.
    pub choices: fn() -> Vec<String>,
    /// An English description of the valid values, if `choices` does not list them all.
    pub description: Option<&'static str>,
    /// Sets the rule from text. It returns `None` if the text is not a valid value.
    pub parse: fn(&mut Rules, &str) -> Option<()>,
    pub is_set: fn(&Rules) -> bool,
    /// Prints the value in effect.
    pub print: fn(&Rules) -> String,
    /// Whether two sets of rules have the same value in effect.
    pub is_same: fn(&Rules, &Rules) -> bool,
}

/// The syntax of a rule that is an `Option` field of `Rules`, with a method of the same name that
/// returns the value in effect.
macro_rules! optional_field {
    ($field:ident, parse: $parse:expr, choices: $choices:expr, description: $description:expr) => {
        RuleSyntax {
            choices: || to_strings($choices),
            description: $description,
            parse: |rules, text| {
                rules.$field = Some($parse(text)?);
                Some(())
            },
            is_set: |rules| rules.$field.is_some(),
            print: |rules| rules.$field().to_string(),
            is_same: |rules, other| rules.$field() == other.$field(),
        }
    };
}

/// The syntax of such a field whose value is one of a list.
macro_rules! one_of {
    ($field:ident, $values:expr) => {
        optional_field!(
            $field,
            parse: |text| find_by_name($values, text),
            choices: $values,
            description: None
        )
    };
}

pub(super) fn syntax(rule: Rule, kind: ProblemKind) -> RuleSyntax {
    use ProblemKind::{Graph, Grid, Puzzle};
    match (rule, kind) {
        (Rule::Base, Grid) => one_of!(base, RuleSet::ALL),
        (Rule::Base, Graph | Puzzle) => one_of!(base, &[RuleSet::Simple, RuleSet::Textbook]),

        (Rule::Algorithm, Grid) => optional_field!(
            algorithm,
            parse: |text| parse_algorithm(Algorithm::ALL, text),
            choices: Algorithm::ALL,
            description: None
        ),
        (Rule::Algorithm, Graph | Puzzle) => optional_field!(
            algorithm,
            parse: |text| parse_algorithm(Algorithm::FOR_ANY_KIND, text),
            choices: Algorithm::FOR_ANY_KIND,
            description: None
        ),
        (Rule::Limit, _) => depth_limit(),
        (Rule::Moves, _) => one_of!(moves, Moves::ALL),
        (Rule::Corners, _) => one_of!(corners, Corners::ALL),
        (Rule::Stop, _) => one_of!(stop, Stop::ALL),
        (Rule::Update, _) => one_of!(update, Update::ALL),

        (Rule::Search, Grid) => one_of!(search_mode, &[SearchMode::Graph]),
        (Rule::Search, Graph | Puzzle) => one_of!(search_mode, SearchMode::ALL),

        (Rule::Heuristic, Grid) => one_of!(heuristic, Heuristic::ALL),
        (Rule::Heuristic, Graph) => one_of!(heuristic, &[Heuristic::Table, Heuristic::Zero]),
        (Rule::Heuristic, Puzzle) => {
            one_of!(heuristic, &[Heuristic::Manhattan, Heuristic::Misplaced, Heuristic::Zero])
        }

        (Rule::Ties, Grid) => one_of!(ties, Ties::ALL),
        (Rule::Ties, Graph) => one_of!(ties, &[Ties::Name, Ties::LowH, Ties::Oldest, Ties::Newest]),
        (Rule::Ties, Puzzle) => one_of!(ties, &[Ties::LowH, Ties::Oldest, Ties::Newest]),

        (Rule::Order, Grid) => direction_order(),
        (Rule::Order, Graph) => one_of!(node_order, NodeOrder::ALL),
        (Rule::Order, Puzzle) => straight_direction_order(),

        (Rule::Picks, Grid) => picks_by_position(),
        (Rule::Picks, Graph) => picks_by_name("names, such as 'S, A, C'"),
        (Rule::Picks, Puzzle) => picks_by_name("boards, such as '283164705, 283104765'"),

        (Rule::Costs, _) => optional_field!(
            costs,
            parse: parse_costs,
            choices: &["1", "10,14", "2,3", "exact"],
            description: Some("exact, S or S,D (whole numbers, S from 1 to 10000, D from S to 2S)")
        ),
        (Rule::Weight, _) => optional_field!(
            weight,
            parse: parse_weight,
            choices: &["0", "0.5", "1", "1.5", "2", "5"],
            description: Some("a number from 0 to 100 with at most two decimals")
        ),
    }
}

fn depth_limit() -> RuleSyntax {
    const NO_LIMIT: &str = "none";
    RuleSyntax {
        choices: || to_strings(&[NO_LIMIT, "0", "1", "2", "3", "4", "5"]),
        description: Some("a whole number from 0, or none"),
        parse: |rules, text| {
            rules.depth_limit = if text == NO_LIMIT { None } else { Some(text.parse().ok()?) };
            Some(())
        },
        is_set: |rules| rules.depth_limit.is_some(),
        print: |rules| rules.depth_limit.map_or(NO_LIMIT.to_owned(), |limit| limit.to_string()),
        is_same: |rules, other| rules.depth_limit == other.depth_limit,
    }
}

fn direction_order() -> RuleSyntax {
    RuleSyntax {
        choices: || {
            to_strings(&["right", "up,right,down,left", "up,down,left,right", "left,right,up,down"])
        },
        description: Some(
            "each at most once: right,down-right,down,down-left,left,up-left,up,up-right",
        ),
        parse: |rules, text| {
            rules.order = parse_order(text)?;
            Some(())
        },
        is_set: |rules| !rules.order.is_empty(),
        print: |rules| order_text(&rules.order()),
        is_same: |rules, other| rules.order() == other.order(),
    }
}

fn straight_direction_order() -> RuleSyntax {
    RuleSyntax {
        description: Some("each at most once: right,down,left,up"),
        parse: |rules, text| {
            let order = parse_order(text)?;
            if order.iter().any(|direction| direction.is_diagonal()) {
                return None;
            }
            rules.order = order;
            Some(())
        },
        ..direction_order()
    }
}

fn picks_by_position() -> RuleSyntax {
    RuleSyntax {
        // The only value to offer is the empty one, which clears the picks.
        choices: || vec![String::new()],
        description: Some("cells, such as '1,2 2,2 2,3'"),
        parse: |rules, text| {
            rules.picks = Pos::parse_list(text)?;
            Some(())
        },
        is_set: |rules| !rules.picks.is_empty(),
        print: |rules| {
            let cells: Vec<String> =
                rules.picks.iter().map(|Pos { x, y }| format!("{x},{y}")).collect();
            cells.join(" ")
        },
        is_same: |rules, other| rules.picks == other.picks,
    }
}

/// The names are only stored here. `Instance::picks` looks them up.
fn picks_by_name(description: &'static str) -> RuleSyntax {
    RuleSyntax {
        choices: || vec![String::new()],
        description: Some(description),
        parse: |rules, text| {
            if text.contains(char::is_control) {
                return None;
            }
            rules.named_picks = text.to_owned();
            Some(())
        },
        is_set: Rules::has_picks,
        print: |rules| rules.named_picks.clone(),
        is_same: |rules, other| rules.named_picks == other.named_picks,
    }
}

fn to_strings(values: &[impl Display]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}

fn find_by_name<T: Copy + Display>(values: &[T], name: &str) -> Option<T> {
    values.iter().copied().find(|value| value.to_string() == name)
}

fn parse_algorithm(choices: &[Algorithm], text: &str) -> Option<Algorithm> {
    Algorithm::from_name(text).filter(|algorithm| choices.contains(algorithm))
}

/// Parses `exact`, `10,14`, or one number for both kinds of step.
fn parse_costs(text: &str) -> Option<Costs> {
    if text == "exact" {
        return Some(Costs::EXACT);
    }
    let (straight, diagonal) = text.split_once(',').unwrap_or((text, text));
    Costs::whole(straight.trim().parse().ok()?, diagonal.trim().parse().ok()?)
}

/// Parses a number with at most two decimals, such as `2`, `1.5` or `.25`.
fn parse_weight(text: &str) -> Option<Weight> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    if decimals.len() > 2 || !text.contains(|character: char| character.is_ascii_digit()) {
        return None;
    }
    // Padding to two decimals and dropping the point gives hundredths, with no float to round.
    // The leading zero makes a sign an error.
    let hundredths = format!("0{whole}{decimals:0<2}").parse().ok()?;
    Weight::from_hundredths(hundredths)
}

/// Parses a list of directions in which none is repeated, such as `up,left`.
fn parse_order(text: &str) -> Option<Vec<Direction>> {
    let mut order = Vec::new();
    for name in text.split([',', ' ']).filter(|name| !name.is_empty()) {
        let direction = Direction::ALL.into_iter().find(|direction| direction.name() == name)?;
        if order.contains(&direction) {
            return None;
        }
        order.push(direction);
    }
    Some(order)
}

pub(super) fn order_text(order: &[Direction]) -> String {
    let names: Vec<&str> = order.iter().map(|direction| direction.name()).collect();
    names.join(",")
}
