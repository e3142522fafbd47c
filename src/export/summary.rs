//! The results of whole searches, as `solve` and `compare` print them.

use serde_json::{Value, json};

use super::{columns, cost_json, node_json, path_json, path_text};
use crate::search::{
    Algorithm, Cost, Moment, NodeEnding, Problem, ProblemKind, Round, SuboptimalCause, Timeline,
    Verdict,
};
use crate::text::{Lang, spelled_out};

pub fn solution_text(timeline: &Timeline, lang: Lang) -> String {
    let problem = timeline.problem();
    let cells = |path| path_text(problem, path);
    let mut lines: Vec<String> = timeline
        .ending()
        .and_then(NodeEnding::path)
        .map(|path| lang.path_is(&cells(path)))
        .into_iter()
        .collect();
    lines.extend(lang.result(timeline).into_iter().map(|sentence| sentence.text));
    if let Some(Verdict::Longer { better, .. }) = timeline.verdict() {
        lines.push(lang.better_path_is(&cells(better)));
    }
    spelled_out(problem, &lines.join("\n")) + "\n"
}

pub fn solution_json(timeline: &Timeline) -> Value {
    let cost = timeline.ending().and_then(NodeEnding::cost);
    let (verdict, cause) = match timeline.verdict() {
        Some(Verdict::Shortest) => ("shortest", None),
        Some(Verdict::Lucky(_)) => ("lucky", None),
        Some(Verdict::Unchecked) => ("unchecked", None),
        Some(Verdict::Longer { cause, .. }) => {
            ("longer", Some(cause_json(timeline.problem(), *cause)))
        }
        _ if timeline.ending() == Some(&NodeEnding::GaveUp) => ("gave-up", None),
        _ => ("no-path", None),
    };
    json!({
        "found": cost.is_some(),
        "cost": cost.map(cost_json),
        "shortest": timeline.shortest().map(cost_json),
        "rounds": timeline.rounds().0,
        "verdict": verdict,
        "cause": cause,
        "path": path_json(timeline.problem(), timeline.ending()),
    })
}

fn cause_json(problem: &Problem, cause: SuboptimalCause) -> Value {
    let kind = match cause {
        SuboptimalCause::IgnoresCost => "unweighed",
        SuboptimalCause::Overestimated { .. } => "overestimated",
        SuboptimalCause::StoppedEarly { .. } => "stopped-early",
        SuboptimalCause::Inconsistent { .. } => "inconsistent",
        SuboptimalCause::Ignored { .. } => "ignored",
    };
    let (node, round) =
        cause.place().map(|(node, round)| (node_json(problem, node), round.0)).unzip();
    let key = if problem.grid().is_some() { "cell" } else { "node" };
    json!({"kind": kind, key: node, "round": round})
}

/// One algorithm's row in a comparison.
pub struct ComparisonRow {
    algorithm: Algorithm,
    pub cost: Option<Cost>,
    shortest: Option<Cost>,
    rounds: Round,
    opened: usize,
    gave_up: bool,
}

impl ComparisonRow {
    pub fn of(timeline: &Timeline) -> Self {
        Self {
            algorithm: timeline.problem().algorithm(),
            cost: timeline.ending().and_then(NodeEnding::cost),
            shortest: timeline.shortest(),
            rounds: timeline.rounds(),
            opened: timeline.view(Moment::End).opened_count(),
            gave_up: timeline.ending() == Some(&NodeEnding::GaveUp),
        }
    }
}

pub fn comparison_text(scores: &[ComparisonRow], domain: ProblemKind, lang: Lang) -> String {
    let mut rows = vec![vec![
        lang.column_algorithm(),
        lang.column_cost(),
        lang.column_rounds(),
        lang.column_opened(domain),
    ]];
    rows.extend(scores.iter().map(|score| {
        let verdict = match score.cost.zip(score.shortest) {
            Some((cost, shortest)) if cost > shortest => {
                lang.longer_by(cost.saturating_sub(shortest))
            }
            Some(_) => lang.shortest(),
            None if score.gave_up => lang.gave_up(),
            None if score.cost.is_some() => lang.unchecked(),
            None => lang.no_path(),
        };
        let cost = score.cost.map_or("-".to_owned(), |cost| cost.to_string());
        vec![
            lang.choose(score.algorithm.to_string(), lang.algorithm(score.algorithm)),
            cost,
            score.rounds.to_string(),
            score.opened.to_string(),
            verdict,
        ]
    }));
    columns(&rows)
}

pub fn comparison_json(scores: &[ComparisonRow]) -> Value {
    let row = |score: &ComparisonRow| {
        let mut row = json!({
            "algorithm": score.algorithm.to_string(),
            "found": score.cost.is_some(),
            "cost": score.cost.map(cost_json),
            "rounds": score.rounds.0,
            "opened": score.opened,

        });
        if score.gave_up {
            row["gave_up"] = true.into();
        }
        row
    };
    scores.iter().map(row).collect()
}
