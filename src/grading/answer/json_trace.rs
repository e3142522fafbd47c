//! Reads the JSON that `trace --format json` prints. Its keys say what each number is, so it needs
//! none of the stages that a hand trace goes through.

use serde_json::Value;

use super::model::{
    Answer, Claim, Detail, DetailKind, Fact, ListRole, Mention, NodeList, UnclearLine,
};
use crate::graph::NodeId;
use crate::grid::Pos;
use crate::search::{NodeValue, Problem, ProblemData};

/// Returns `None` if the text is not such JSON.
pub fn parse(text: &str, problem: &Problem) -> Option<Result<Answer, UnclearLine>> {
    if !text.trim_start().starts_with('{') {
        return None;
    }
    let json: Value = serde_json::from_str(text).ok()?;
    let rounds = json["rounds"].as_array()?;
    json["found"].is_boolean().then(|| read_trace(&json, rounds, problem))
}

fn read_trace(json: &Value, rounds: &[Value], problem: &Problem) -> Result<Answer, UnclearLine> {
    let mut answer = Answer::default();
    // `trace` prints one line before the rounds, one for each round, and one for the result.
    for (round, line) in rounds.iter().zip(2..) {
        let pick = read_node(&round["pick"], line, problem).ok_or(UnclearLine { line })?;
        answer.picks.push(pick);

        // The other neighbors have no numbers, and may be outside the map.
        let neighbors = round["neighbors"].as_array().into_iter().flatten();
        let updated = neighbors.filter(|neighbor| neighbor.get("f").is_some());
        add_list(&mut answer, ListRole::Neighbors, updated, line, problem)?;
    }

    let line = rounds.len() + 2;
    let path = json["path"].as_array().into_iter().flatten();
    add_list(&mut answer, ListRole::Path, path, line, problem)?;
    let claim = number(&json["cost"]).map_or(Claim::NoPath, |cost| Claim::Cost(cost.into()));
    answer.facts.push(Fact { claim, line, is_guess: false });
    Ok(answer)
}

fn add_list<'a>(
    answer: &mut Answer,
    role: ListRole,
    values: impl Iterator<Item = &'a Value>,
    line: usize,
    problem: &Problem,
) -> Result<(), UnclearLine> {
    let nodes: Option<Vec<Mention>> = values.map(|value| read_node(value, line, problem)).collect();
    let nodes = nodes.ok_or(UnclearLine { line })?;
    if !nodes.is_empty() {
        let round = answer.picks.len();
        answer.lists.push(NodeList {
            role,
            round,
            nodes,
            line,
            is_partial: false,
            is_guess: false,
        });
    }
    Ok(())
}

/// Reads a node of a round, which is an object, or of the path, which is a name or `[x,y]`.
fn read_node(json: &Value, line: usize, problem: &Problem) -> Option<Mention> {
    let id = match problem.data() {
        ProblemData::Graph(graph) => {
            graph.find_exactly(json.get("node").unwrap_or(json).as_str()?)?
        }
        ProblemData::Grid(_) | ProblemData::Puzzle(_) => {
            let coordinate = |key: &str, index: usize| {
                u16::try_from(json.get(key).or(json.get(index))?.as_u64()?).ok()
            };
            NodeId::from(Pos::new(coordinate("x", 0)?, coordinate("y", 1)?))
        }
    };

    let mut mention = Mention::without_details(id, line);
    mention.occurrence = json["entry"].as_u64().map(|entry| entry as usize);
    for (key, which) in [("f", NodeValue::F), ("g", NodeValue::G), ("h", NodeValue::H)] {
        if let Some(value) = json.get(key) {
            let kind = DetailKind::Labeled(which, number(value)?.into());
            mention.details.push(Detail { kind, line, is_guess: false });
        }
    }
    Some(mention)
}

fn number(json: &Value) -> Option<f64> {
    if json == "inf" { Some(f64::INFINITY) } else { json.as_f64() }
}
