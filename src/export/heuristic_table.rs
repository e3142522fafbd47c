//! H beside the true distances, as `heuristic` prints it.

use serde_json::{Value, json};

use super::{columns, cost_json, node_json};
use crate::graph::NodeId;
use crate::search::{Cost, Distances, HeuristicCheck, Problem, ProblemKind};
use crate::text::{Lang, Symbols, strip_name_marks};

/// A map with more nodes than this lists only its worst faults.
const SMALL: usize = 150;
const WORST: usize = 20;
/// The most faults of each kind in JSON.
const MAX_ROWS: usize = 1000;

pub fn text(problem: &Problem, lang: Lang) -> String {
    let (distances, domain) = (Distances::finished(problem), problem.kind());
    let truth =
        |problem, id| distances.get(problem, id).map_or(lang.no_path(), |truth| truth.to_string());
    let (h, start) = (problem.h(problem.start()).to_string(), truth(problem, problem.start()));
    let problem = distances.audited(problem);
    let free = || problem.nodes().filter(|&id| !problem.is_wall(id));
    let is_small = free().nth(SMALL).is_none();
    let audit =
        HeuristicCheck::finished(problem, &distances, if is_small { MAX_ROWS } else { WORST });
    let mut listed: Vec<NodeId> = if is_small {
        free().collect()
    } else {
        audit.overestimates.iter().map(|fault| fault.node).collect()
    };
    problem.graph().filter(|_| is_small).inspect(|graph| graph.sort_by_name(&mut listed));
    let row = |&id: &NodeId| {
        vec![
            problem.label(id),
            problem.h(id).to_string(),
            truth(problem, id),
            lang.safe_range(problem.safe_range(id, &distances)),
            problem.overestimate(id, &distances).map(|_| lang.too_high()).unwrap_or_default(),
        ]
    };
    let mut parts = Vec::new();
    if !listed.is_empty() {
        let headings = vec![
            lang.column_cell(domain),
            Symbols::of(domain).H.to_owned(),
            lang.column_truth(),
            lang.column_range(),
        ];
        parts.push(
            columns(&[headings].into_iter().chain(listed.iter().map(row)).collect::<Vec<_>>())
                + &lang.range_is(domain),
        );
    }
    if !is_small && !audit.is_admissible() {
        parts.push(lang.worst_only(domain, free().count(), audit.overestimates.count));
    }
    if !audit.is_consistent() {
        let falls = audit.inconsistent_edges.iter().take(if domain == ProblemKind::Graph {
            MAX_ROWS
        } else {
            WORST
        });
        let mut lines: Vec<String> = falls.map(|fall| lang.fall(problem, fall)).collect();
        lines.extend(
            (audit.inconsistent_edges.count > lines.len())
                .then(|| lang.more(audit.inconsistent_edges.count - lines.len())),
        );
        parts.push(format!(
            "{}\n  {}",
            lang.inconsistent_edges(audit.inconsistent_edges.count),
            lines.join("\n  ")
        ));
    }
    parts.extend(problem.puzzle().map(|_| {
        lang.join(&[
            lang.boards_checked(problem.count()),
            lang.start_against_truth(domain, &h, &start),
        ])
    }));
    parts.push(lang.audit_verdict(domain, &audit));
    strip_name_marks(&parts.join("\n\n")) + "\n"
}

pub fn json(problem: &Problem) -> Value {
    let distances = Distances::finished(problem);
    let problem = distances.audited(problem);
    let (audit, node) =
        (HeuristicCheck::finished(problem, &distances, MAX_ROWS), |id| node_json(problem, id));
    let row = |id| {
        let (low, high) = problem.safe_range(id, &distances);
        let or_endless = |cost: Option<Cost>| cost.map_or(json!("inf"), cost_json);
        json!({"node": node(id), "h": cost_json(problem.h(id)), "distance": or_endless(distances.get(problem, id)), "range": [cost_json(low), or_endless(high)]})
    };
    let free = || problem.nodes().filter(|&id| !problem.is_wall(id));
    json!({
        "admissible": audit.is_admissible(),
        "consistent": audit.is_consistent(),
        "overestimates": audit.overestimates.iter().map(|fault| node(fault.node)).collect::<Value>(),
        "inconsistent": audit.inconsistent_edges.iter().map(|fall| json!([node(fall.from), node(fall.to)])).collect::<Value>(),
        "counts": {"overestimates": audit.overestimates.count, "inconsistent": audit.inconsistent_edges.count},
        "nodes": free().nth(MAX_ROWS).is_none().then(|| free().map(row).collect::<Value>()),
    })
}
