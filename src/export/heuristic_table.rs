//! The output of the `heuristic` command, as text or JSON: each node's H beside its true distance
//! to the goal, and whether H is admissible and consistent.

use serde_json::{Value, json};

use super::json::{cost_json, node_json};
use super::plain_text::align_columns;
use crate::graph::NodeId;
use crate::search::{Cost, Distances, HeuristicCheck, Problem, ProblemData, ProblemKind};
use crate::text::{Lang, Symbols, strip_name_marks};

/// The text for a map with more nodes than this lists only the worst errors.
const MAX_NODES_LISTED: usize = 150;
const WORST_ERRORS_LISTED: usize = 20;
/// The most errors of each kind that are ever listed, and the most nodes in JSON.
const MAX_ROWS: usize = 1000;

pub fn text(problem: &Problem, lang: Lang) -> String {
    let kind = problem.kind();
    let distances = Distances::finished(problem);
    // A puzzle is checked on the boards of the backward search, which have ids of their own.
    let checked = distances.problem_to_check(problem);
    let is_small = free_nodes(checked).nth(MAX_NODES_LISTED).is_none();
    let max_errors = if is_small { MAX_ROWS } else { WORST_ERRORS_LISTED };
    let check = HeuristicCheck::finished(checked, &distances, max_errors);

    let mut paragraphs = Vec::new();
    let listed = if is_small {
        free_nodes_in_table_order(checked)
    } else {
        check.overestimates.iter().map(|overestimate| overestimate.node).collect()
    };
    if !listed.is_empty() {
        paragraphs.push(
            node_table(checked, &distances, &listed, lang) + &lang.safe_range_definition(kind),
        );
    }
    if !is_small && !check.is_admissible() {
        let node_count = free_nodes(checked).count();
        paragraphs.push(lang.only_worst_listed(kind, node_count, check.overestimates.count));
    }
    if !check.is_consistent() {
        paragraphs.push(inconsistent_edge_list(checked, &check, lang));
    }
    match kind {
        ProblemKind::Grid | ProblemKind::Graph => {}
        ProblemKind::Puzzle => {
            let start_h = problem.h(problem.start()).to_string();
            let start_distance = distance_text(problem, &distances, problem.start(), lang);
            paragraphs.push(lang.join_sentences(&[
                lang.boards_checked(checked.node_count()),
                lang.start_h_and_true_distance(kind, &start_h, &start_distance),
            ]));
        }
    }
    paragraphs.push(lang.heuristic_verdict(kind, &check));
    strip_name_marks(&paragraphs.join("\n\n")) + "\n"
}

/// Every node that is not a wall.
fn free_nodes(problem: &Problem) -> impl Iterator<Item = NodeId> {
    problem.nodes().filter(|&id| !problem.is_wall(id))
}

fn free_nodes_in_table_order(problem: &Problem) -> Vec<NodeId> {
    let mut nodes: Vec<NodeId> = free_nodes(problem).collect();
    match problem.data() {
        ProblemData::Graph(graph) => graph.sort_by_name(&mut nodes),
        ProblemData::Grid(_) | ProblemData::Puzzle(_) => {}
    }
    nodes
}

fn distance_text(problem: &Problem, distances: &Distances, id: NodeId, lang: Lang) -> String {
    distances.get(problem, id).map_or(lang.no_path(), |distance| distance.to_string())
}

/// One row for each node: its H, its true distance, and the range in which its H may safely lie.
fn node_table(problem: &Problem, distances: &Distances, nodes: &[NodeId], lang: Lang) -> String {
    let mut rows = vec![vec![
        lang.column_node(problem.kind()),
        Symbols::of(problem.kind()).H.to_owned(),
        lang.column_true_distance(),
        lang.column_safe_range(),
    ]];
    for &id in nodes {
        let is_too_high = problem.overestimate(id, distances).is_some();
        rows.push(vec![
            problem.label(id),
            problem.h(id).to_string(),
            distance_text(problem, distances, id, lang),
            lang.describe_safe_range(problem.safe_range(id, distances)),
            if is_too_high { lang.too_high_label() } else { String::new() },
        ]);
    }
    align_columns(&rows)
}

/// The edges along which H drops by more than the edge's cost, under a heading.
fn inconsistent_edge_list(problem: &Problem, check: &HeuristicCheck, lang: Lang) -> String {
    let max_listed = match problem.kind() {
        ProblemKind::Graph => MAX_ROWS,
        ProblemKind::Grid | ProblemKind::Puzzle => WORST_ERRORS_LISTED,
    };
    let edges = &check.inconsistent_edges;
    let mut lines: Vec<String> = edges
        .iter()
        .take(max_listed)
        .map(|edge| lang.describe_inconsistent_edge(problem, edge))
        .collect();
    if edges.count > lines.len() {
        lines.push(lang.more_items(edges.count - lines.len()));
    }
    format!("{}\n  {}", lang.inconsistent_edges_heading(edges.count), lines.join("\n  "))
}

pub fn json(problem: &Problem) -> Value {
    let distances = Distances::finished(problem);
    let problem = distances.problem_to_check(problem);
    let check = HeuristicCheck::finished(problem, &distances, MAX_ROWS);

    let node = |id| node_json(problem, id);
    let overestimates: Value =
        check.overestimates.iter().map(|overestimate| node(overestimate.node)).collect();
    let inconsistent: Value = check
        .inconsistent_edges
        .iter()
        .map(|edge| json!([node(edge.from), node(edge.to)]))
        .collect();
    let has_too_many_nodes = free_nodes(problem).nth(MAX_ROWS).is_some();
    let nodes = if has_too_many_nodes {
        Value::Null
    } else {
        free_nodes(problem).map(|id| row_json(problem, &distances, id)).collect()
    };

    json!({
        "admissible": check.is_admissible(),
        "consistent": check.is_consistent(),
        "overestimates": overestimates,
        "inconsistent": inconsistent,
        "counts": {
            "overestimates": check.overestimates.count,
            "inconsistent": check.inconsistent_edges.count,
        },
        "nodes": nodes,
    })
}

fn row_json(problem: &Problem, distances: &Distances, id: NodeId) -> Value {
    let cost_or_infinity = |cost: Option<Cost>| cost.map_or(json!("inf"), cost_json);
    let (min_h, max_h) = problem.safe_range(id, distances);
    json!({
        "node": node_json(problem, id),
        "h": cost_json(problem.h(id)),
        "distance": cost_or_infinity(distances.get(problem, id)),
        "range": [cost_json(min_h), cost_or_infinity(max_h)],
    })
}
