//! The table of rounds, which an exercise leaves blank and an answer key fills in.

use maud::{Markup, html};

use crate::export::markup::printable;
use crate::graph::NodeId;
use crate::search::{Moment, Phase, Problem, ProblemData, Round, Timeline};
use crate::text::{Lang, name_separator};

/// The columns of a table are the round, the pick, F, G and H, then the open list, then the ties.
pub const COLUMNS_BEFORE_LISTS: usize = 5;
pub const COLUMNS_WITH_OPEN_LIST: usize = 6;
pub const ALL_COLUMNS: usize = 7;

/// The head and the body of a table that has the first `column_count` columns.
pub fn table_contents(
    problem: &Problem,
    lang: Lang,
    column_count: usize,
    rows: &[Markup],
) -> Markup {
    let headings = lang.round_headings(problem, lang.column_ties());
    html! {
        thead {
            tr {
                @for heading in headings.iter().take(column_count) { th { (heading) } }
            }
        }
        tbody {
            @for row in rows { (row) }
        }
    }
}

/// A table row with these cells, padded with empty ones.
pub fn filled_row(cells: &[String], column_count: usize) -> Markup {
    html! {
        tr {
            @for column in 0..column_count {
                td { (printable(cells.get(column).map_or("", String::as_str))) }
            }
        }
    }
}

/// The correct text for every column of a round: the round, its pick, F, G, H, the open list after
/// it, and the other nodes that tied with the pick.
pub fn answer_cells(timeline: &Timeline, round: Round) -> Vec<String> {
    let problem = timeline.problem();
    let shown_values = problem.shown_values();
    let at_pick = timeline.view(Moment::In(round, Phase::Pick));
    let after_round = timeline.view(Moment::end_of(round));
    let Some(pick) = at_pick.current() else { return Vec::new() };

    let open_list: Vec<String> = after_round
        .open_list(usize::MAX)
        .into_iter()
        .filter_map(|id| after_round.scored_node(id))
        .map(|node| shown_values.list_entry(short_label(problem, node.id), node))
        .collect();
    let other_ties: Vec<String> = at_pick
        .ties()
        .into_iter()
        .filter(|&id| id != pick.id)
        .map(|id| short_label(problem, id))
        .collect();

    let [f, g, h] = shown_values.column_texts(pick);
    vec![
        round.to_string(),
        short_label(problem, pick.id),
        f,
        g,
        h,
        open_list.join(name_separator(problem)),
        other_ties.join(name_separator(problem)),
    ]
}

/// A node's name as it is quickest to write by hand. A small square board needs only its digits.
fn short_label(problem: &Problem, id: NodeId) -> String {
    let label = problem.label(id);
    match problem.data() {
        ProblemData::Puzzle(puzzle)
            if puzzle.shape.is_small() && puzzle.shape.width == puzzle.shape.height =>
        {
            label.replace([' ', '/'], "")
        }
        ProblemData::Grid(_) | ProblemData::Graph(_) | ProblemData::Puzzle(_) => label,
    }
}
