//! How costs, nodes and paths are written in every JSON output.

use serde_json::{Value, json};

use crate::graph::NodeId;
use crate::search::{Cost, Problem, ProblemKind, SearchEnding};

/// A whole cost as an integer, an infinite one as `"inf"`, and any other to eight decimal places.
pub fn cost_json(cost: Cost) -> Value {
    match cost.whole() {
        Some(whole) => json!(whole),
        None if cost.is_infinite() => json!("inf"),
        None => json!(format!("{:.8}", cost.to_f64()).parse::<f64>().ok()),
    }
}

/// A grid's cell as `[x,y]`, and any other node by its name.
pub fn node_json(problem: &Problem, id: NodeId) -> Value {
    match problem.kind() {
        ProblemKind::Grid => json!([id.pos().x, id.pos().y]),
        ProblemKind::Graph | ProblemKind::Puzzle => json!(problem.state_name(id)),
    }
}

/// The nodes of the path as an array, which is empty if no path was found.
pub fn path_json(problem: &Problem, ending: Option<&SearchEnding>) -> Value {
    match ending.and_then(SearchEnding::path) {
        Some(path) => path.nodes.iter().map(|&id| node_json(problem, id)).collect(),
        None => json!([]),
    }
}
