//! The results of finished searches as text or JSON: one search for `solve`, and one row for each
//! algorithm for `compare`.

use serde_json::{Value, json};

use super::json::{cost_json, node_json, path_json};
use super::plain_text::{align_columns, path_text};
use crate::search::{
    Algorithm, Cost, Moment, Problem, ProblemKind, Round, SearchEnding, StopReason,
    SuboptimalCause, Timeline, Verdict,
};
use crate::text::{Lang, expand_board_numbers};

/// The path, the result in words, and a shorter path if there is one.
pub fn solution_text(timeline: &Timeline, lang: Lang) -> String {
    let problem = timeline.problem();
    let mut lines = Vec::new();
    if let Some(path) = timeline.ending().and_then(SearchEnding::path) {
        lines.push(lang.path_line(&path_text(problem, path)));
    }
    lines.extend(lang.narrate_result(timeline).into_iter().map(|sentence| sentence.text));
    if let Some(Verdict::Longer { better, .. }) = timeline.verdict() {
        lines.push(lang.shortest_path_line(&path_text(problem, better)));
    }
    expand_board_numbers(problem, &lines.join("\n")) + "\n"
}

pub fn solution_json(timeline: &Timeline) -> Value {
    let cost = timeline.ending().and_then(SearchEnding::cost);
    let (verdict, cause) = match timeline.verdict() {
        Some(Verdict::Shortest) => ("shortest", None),
        Some(Verdict::Lucky(_)) => ("lucky", None),
        Some(Verdict::Unchecked) => ("unchecked", None),
        Some(Verdict::Longer { cause, .. }) => {
            ("longer", Some(cause_json(timeline.problem(), *cause)))
        }
        _ => {
            let stop_reason = timeline.ending().and_then(SearchEnding::stop_reason);
            (stop_reason.map_or("no-path", StopReason::name), None)
        }
    };
    json!({
        "found": cost.is_some(),
        "cost": cost.map(cost_json),
        "shortest": timeline.shortest_cost().map(cost_json),
        "rounds": timeline.rounds().0,
        "verdict": verdict,
        "cause": cause,
        "path": path_json(timeline.problem(), timeline.ending()),
    })
}

/// Why the path is not a shortest one, and the node and round at which that happened.
fn cause_json(problem: &Problem, cause: SuboptimalCause) -> Value {
    let kind = match cause {
        SuboptimalCause::IgnoresCost => "unweighed",
        SuboptimalCause::Overestimated { .. } | SuboptimalCause::RaisedBound { .. } => {
            "overestimated"
        }
        SuboptimalCause::StoppedEarly { .. } => "stopped-early",
        SuboptimalCause::Inconsistent { .. } => "inconsistent",
        SuboptimalCause::Ignored { .. } => "ignored",
    };
    let node_key = match problem.kind() {
        ProblemKind::Grid => "cell",
        ProblemKind::Graph | ProblemKind::Puzzle => "node",
    };
    match cause.node_and_round() {
        Some((node, round)) => {
            json!({"kind": kind, node_key: node_json(problem, node), "round": round.0})
        }
        None => json!({"kind": kind, node_key: null, "round": null}),
    }
}

/// One algorithm's row in a comparison.
pub struct ComparisonRow {
    algorithm: Algorithm,
    /// The cost of the path that it found.
    pub cost: Option<Cost>,
    /// The cost of a shortest path, if that is known.
    shortest: Option<Cost>,
    rounds: Round,
    /// How many nodes it reached.
    opened: usize,
    /// The most nodes that a textbook implementation holds at once, if that is asked for.
    memory: Option<usize>,
    stop_reason: Option<StopReason>,
}

impl ComparisonRow {
    pub fn of(timeline: &Timeline, with_memory: bool) -> Self {
        let view = timeline.view(Moment::End);
        Self {
            algorithm: timeline.problem().algorithm(),
            cost: timeline.ending().and_then(SearchEnding::cost),
            shortest: timeline.shortest_cost(),
            rounds: timeline.rounds(),
            opened: view.reached_count(),
            memory: with_memory.then(|| view.peak_memory()),
            stop_reason: timeline.ending().and_then(SearchEnding::stop_reason),
        }
    }

    fn cells(&self, lang: Lang) -> Vec<String> {
        let mut cells = vec![
            lang.choose(self.algorithm.to_string(), lang.algorithm_name(self.algorithm)),
            self.cost.map_or("-".to_owned(), |cost| cost.to_string()),
            self.rounds.to_string(),
            self.opened.to_string(),
        ];
        cells.extend(self.memory.map(|memory| memory.to_string()));
        cells.push(self.verdict(lang));
        cells
    }

    fn verdict(&self, lang: Lang) -> String {
        if let Some(reason) = self.stop_reason {
            return lang.stop_label(reason);
        }
        match (self.cost, self.shortest) {
            (Some(cost), Some(shortest)) if cost > shortest => {
                lang.longer_by(cost.saturating_sub(shortest))
            }
            (Some(_), Some(_)) => lang.is_shortest_label(),
            (Some(_), None) => lang.unchecked_label(),
            (None, _) => lang.no_path(),
        }
    }

    fn json(&self) -> Value {
        let mut object = json!({
            "algorithm": self.algorithm.to_string(),
            "found": self.cost.is_some(),
            "cost": self.cost.map(cost_json),
            "rounds": self.rounds.0,
            "opened": self.opened,
        });
        if let Some(memory) = self.memory {
            object["memory"] = memory.into();
        }
        if self.stop_reason == Some(StopReason::GaveUp) {
            object["gave_up"] = true.into();
        }
        object
    }
}

pub fn comparison_text(rows: &[ComparisonRow], kind: ProblemKind, lang: Lang) -> String {
    let mut headings = vec![
        lang.column_algorithm(),
        lang.column_cost(),
        lang.column_rounds(),
        lang.column_opened(kind),
    ];
    let mut footnote = String::new();
    if rows.iter().any(|row| row.memory.is_some()) {
        headings.push(lang.column_memory());
        footnote = format!("\n{}\n", lang.what_memory_counts());
    }
    let mut table = vec![headings];
    table.extend(rows.iter().map(|row| row.cells(lang)));
    align_columns(&table) + &footnote
}

pub fn comparison_json(rows: &[ComparisonRow]) -> Value {
    rows.iter().map(ComparisonRow::json).collect()
}
