//! The table of rounds, which an exercise leaves blank and an answer key fills in.

use maud::{Markup, html};

use crate::export::markup::printable;
use crate::grading::form::model::Column;
use crate::grading::form::nodes::short_name;
use crate::graph::NodeId;
use crate::search::{Instance, Moment, NodeValue, Phase, Problem, Round, Timeline};
use crate::text::{Lang, name_separator};

/// The class of a column's heading, and the end of its fields' names.
/// The page's script and its saved drafts depend on these.
pub fn column_class(column: Column) -> &'static str {
    match column {
        Column::Pick => "pick",
        Column::Value(NodeValue::F) => "f",
        Column::Value(NodeValue::G) => "g",
        Column::Value(NodeValue::H) => "h",
        Column::OpenList => "open",
    }
}

pub fn column_heading(problem: &Problem, column: Column, lang: Lang) -> String {
    let [_round, pick, f, g, h, open_list, _] = lang.round_headings(problem, String::new());
    match column {
        Column::Pick => pick,
        Column::Value(NodeValue::F) => f,
        Column::Value(NodeValue::G) => g,
        Column::Value(NodeValue::H) => h,
        Column::OpenList => open_list,
    }
}

/// The heading cells for the round and for these columns.
pub fn heading_cells(problem: &Problem, columns: &[Column], lang: Lang) -> Markup {
    html! {
        th class="round" { (lang.column_round()) }
        @for &column in columns {
            th class=(column_class(column)) { (column_heading(problem, column, lang)) }
        }
    }
}

/// The correct texts of one round.
pub struct SolvedRow {
    round: Round,
    pick: String,
    values: [String; 3],
    /// The open list after the round.
    pub open_list: String,
    /// The other nodes that tied with the pick.
    pub ties: String,
}

impl SolvedRow {
    /// The row of every round of a search.
    pub fn all(timeline: &Timeline) -> impl Iterator<Item = Self> {
        let instance = timeline.problem().instance();
        let rounds = timeline.rounds().rounds_through();
        rounds.filter_map(move |round| Self::new(timeline, &instance, round))
    }

    fn new(timeline: &Timeline, instance: &Instance, round: Round) -> Option<Self> {
        let problem = timeline.problem();
        let shown_values = problem.shown_values();
        let at_pick = timeline.view(Moment::In(round, Phase::Pick));
        let after_round = timeline.view(Moment::end_of(round));
        let pick = at_pick.current()?;
        let name = |id: NodeId| short_name(instance, problem.node_ref(id));

        let open_list: Vec<String> = after_round
            .open_list(usize::MAX)
            .into_iter()
            .filter_map(|id| after_round.scored_node(id))
            .map(|node| shown_values.list_entry(name(node.id), node))
            .collect();
        let ties: Vec<String> =
            at_pick.ties().into_iter().filter(|&id| id != pick.id).map(name).collect();
        Some(Self {
            round,
            pick: name(pick.id),
            values: shown_values.column_texts(pick),
            open_list: open_list.join(name_separator(problem)),
            ties: ties.join(name_separator(problem)),
        })
    }

    fn text(&self, column: Column) -> &str {
        let [f, g, h] = &self.values;
        match column {
            Column::Pick => &self.pick,
            Column::Value(NodeValue::F) => f,
            Column::Value(NodeValue::G) => g,
            Column::Value(NodeValue::H) => h,
            Column::OpenList => &self.open_list,
        }
    }

    /// The cells for the round and for these columns.
    pub fn cells(&self, columns: &[Column]) -> Markup {
        html! {
            td { (self.round) }
            @for &column in columns {
                td { (printable(self.text(column))) }
            }
        }
    }
}
