//! What a worksheet asks. The page and the marking both get it from here, so that they agree.

use super::form::model::Column;
use super::rubric::{Part, Weights};
use crate::search::{
    Algorithm, AnySearch, Instance, Problem, ProblemKind, Round, Rules, ShownValues, Stop, Timeline,
};
use crate::text::Lang;

/// The largest grid that a student can be asked to search by hand.
pub const MAX_GRID_SIDE: u16 = 16;
/// The longest search that a student can be asked to do by hand.
pub const MAX_ROUNDS: Round = Round(100);
/// The most rows that a student can have, with those that they add. A mistake can make a search
/// longer than it should be.
pub const MAX_ROWS: Round = Round(200);
/// A search this long has no open-list column, so that its tables can stand side by side.
const MIN_ROUNDS_WITHOUT_OPEN_LIST: Round = Round(20);

/// What a teacher chooses for a set of sheets, besides their maps and rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetOptions {
    pub weights: Weights,
    /// The other algorithms whose expansion order and path are asked for.
    pub also: Vec<Algorithm>,
}

#[derive(Clone, Debug)]
pub struct Questions {
    pub shown_values: ShownValues,
    pub has_open_list: bool,
    /// Whether it asks if H is admissible and consistent.
    pub asks_about_h: bool,
    /// How many rounds the search takes under its tie rule.
    pub rounds: Round,
    pub options: SheetOptions,
}

impl Questions {
    /// The questions of a sheet, or `None` if the search is too long for one.
    pub fn new(instance: &Instance, rules: &Rules, options: SheetOptions) -> Option<Self> {
        let search = search_by_hand(instance, rules)?;
        Some(Self {
            shown_values: search.problem().shown_values(),
            has_open_list: search.rounds() < MIN_ROUNDS_WITHOUT_OPEN_LIST,
            asks_about_h: has_h_table(search.problem()),
            rounds: search.rounds(),
            options,
        })
    }

    /// The columns of the table, after the round's number.
    pub fn columns(&self) -> Vec<Column> {
        Column::shown(self.shown_values, self.has_open_list)
    }

    /// The parts that have a field to fill in. Row 1 is printed, and the last list is not scored.
    pub fn parts(&self) -> Vec<Part> {
        let is_asked = |part: &Part| match part {
            Part::Picks | Part::Figures => self.rounds >= Round(2),
            Part::Lists => self.has_open_list && self.rounds >= Round(3),
            Part::Path => true,
            Part::Heuristic => self.asks_about_h,
            Part::Others => !self.options.also.is_empty(),
        };
        Part::ALL.into_iter().filter(is_asked).collect()
    }
}

/// Why a search under these rules cannot be set on a worksheet, marked or judged, if it cannot.
pub fn reason_not_to_grade(rules: &Rules, lang: Lang) -> Option<String> {
    rules.bound_kind().map(|_| lang.cannot_mark_bounds())
}

/// The finished search under its tie rule, unless it is too long to be done by hand.
pub fn search_by_hand(instance: &Instance, rules: &Rules) -> Option<Timeline> {
    let search =
        Timeline::partial(AnySearch::new(instance, rules.without_picks()), MAX_ROUNDS.next().0);
    (search.rounds() <= MAX_ROUNDS).then_some(search)
}

/// Only a graph's H is an arbitrary table of numbers, which makes it worth asking about.
fn has_h_table(problem: &Problem) -> bool {
    match problem.kind() {
        ProblemKind::Graph => problem.nodes().any(|node| problem.h(node) > problem.zero()),
        ProblemKind::Grid | ProblemKind::Puzzle => false,
    }
}

/// The rules for an algorithm of `--also`: graph search, unless it has a bound, which stops when
/// the goal is picked.
pub fn rules_for_other(sheet_rules: &Rules, algorithm: Algorithm) -> Rules {
    let mut rules = sheet_rules.without_picks().with_plain_algorithm(algorithm);
    rules.stop = Some(Stop::Closed);
    rules.search_mode = None;
    // A sheet states its tie and update rules only where its own search uses them.
    if !sheet_rules.algorithm().picks_by_f() {
        rules.ties = None;
    }
    if !sheet_rules.algorithm().picks_by_f() || sheet_rules.is_tree() {
        rules.base = None;
        rules.update = None;
    }
    rules
}

/// Whether the picks of each algorithm of `--also` fit on its line of a sheet. Only an algorithm
/// that picks nodes again can have too many.
pub fn orders_fit_on_a_line(instance: &Instance, sheet_rules: &Rules, also: &[Algorithm]) -> bool {
    const MAX_PICKS: u32 = 20;
    // `--also` is refused on any other kind of problem, once the sheets have been found.
    sheet_rules.kind != ProblemKind::Graph
        || also.iter().all(|&algorithm| {
            let mut search = AnySearch::new(instance, rules_for_other(sheet_rules, algorithm));
            search.run_for(MAX_PICKS);
            search.ending().is_some()
        })
}

/// An algorithm's name in `--also` and in a saved answer. Exams call Dijkstra's algorithm
/// uniform-cost search.
pub fn algorithm_key(algorithm: Algorithm) -> &'static str {
    if algorithm == Algorithm::Dijkstra { "ucs" } else { algorithm.word() }
}

pub fn parse_algorithm(text: &str) -> Option<Algorithm> {
    Algorithm::from_name(&text.trim().to_lowercase())
}
