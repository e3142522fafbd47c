//! Differential tests on graphs: the program runs on seeded random graphs, and its JSON output must
//! agree with the reference A* and with the definitions of admissible and consistent.

use std::collections::BTreeSet;

use astar_lab::grid::Pos;
use astar_lab::search::Rule;
use serde_json::{Value, json};

use super::random_graph::{Graph, HUB_DEGREE, SCALE, node_name, to_decimal};
use crate::support::reference::{RoundRecord, Scores, Setup};
use crate::support::{SeededRng, map_file_text, run_json, run_with_input};

/// Reads a JSON number. JSON has no infinity, so the program writes it as `"inf"`.
fn parse_number(value: &Value) -> f64 {
    if value == "inf" { f64::INFINITY } else { value.as_f64().unwrap() }
}

/// Converts a name such as `"N7"` to the position by which the reference knows that node.
fn parse_node(name: &Value) -> Pos {
    let digits = &name.as_str().unwrap()[1..];
    Pos::new(digits.parse().unwrap(), 0)
}

/// Reads a node's G, H and F from a trace, if it lists them.
fn parse_scores(entry: &Value) -> Option<Scores> {
    Some(Scores {
        pos: parse_node(&entry["node"]),
        g: parse_number(entry.get("g")?),
        h: parse_number(entry.get("h")?),
        f: parse_number(entry.get("f")?),
    })
}

/// Compares the pick and the neighbors of one round of a trace with the reference's.
fn assert_same_round(actual: &Value, expected: &RoundRecord, context: &str) {
    assert_eq!(parse_scores(&actual["pick"]), Some(expected.pick), "{context}");

    let neighbors = actual["neighbors"].as_array().unwrap();
    assert_eq!(neighbors.len(), expected.neighbors.len(), "{context}");
    for (neighbor, (pos, outcome, scores)) in neighbors.iter().zip(&expected.neighbors) {
        // A trace leaves out the scores of a route that was rejected.
        let is_rejected = outcome == "kept" || outcome == "closed";
        let expected_scores = if is_rejected { None } else { *scores };
        assert_eq!(parse_node(&neighbor["node"]), *pos, "{context}");
        assert_eq!(neighbor["outcome"].as_str().unwrap(), outcome, "{context}");
        assert_eq!(parse_scores(neighbor), expected_scores, "{context}");
    }
}

/// Reads the path and its cost from the output of `solve`, if it found one.
fn parse_path(solved: &Value) -> Option<(Vec<Pos>, f64)> {
    let cost = solved["cost"].as_f64()?;
    let nodes = solved["path"].as_array().unwrap().iter().map(parse_node).collect();
    Some((nodes, cost))
}

#[test]
fn graph_searches_match_the_reference_under_every_rule() {
    let mut rng = SeededRng::new(11);
    let mut outcomes = BTreeSet::new();
    let mut max_degree = 0;
    for case in 0..900 {
        let graph = Graph::random(&mut rng);
        let mut setup = Setup::random(&mut rng)
            .with(Rule::Ties, rng.choose(&["name", "low-h", "oldest", "newest"]))
            .with(Rule::Order, rng.choose(&["name", "file"]))
            .with(Rule::Heuristic, rng.choose(&["table", "table", "table", "zero"]));
        if case % 3 == 0 {
            setup = setup.with_random_ties(&graph, &mut rng);
        }
        let expected = setup.search(&graph);

        let picks: Vec<String> = setup.picks.iter().map(|pos| node_name(pos.x)).collect();
        let mut flags = setup.non_grid_flags();
        flags.push(format!("--picks={}", picks.join(",")));
        let text = graph.text();
        let context = format!("{flags:?}\n{text}");

        let trace = run_json("trace", &flags, &text);
        let rounds = trace["rounds"].as_array().unwrap();
        assert_eq!(rounds.len(), expected.rounds.len(), "{context}");
        for (index, round) in expected.rounds.iter().enumerate() {
            assert_same_round(&rounds[index], round, &context);
            assert_eq!(rounds[index]["ties"], json!(expected.ties[index].len()), "{context}");
            outcomes.extend(round.neighbors.iter().map(|(_, outcome, _)| outcome.clone()));
            max_degree = max_degree.max(round.neighbors.len());
        }

        let solved = run_json("solve", &flags, &text);
        assert_eq!(parse_path(&solved), expected.path, "{context}");
        assert_eq!(solved["shortest"].as_f64(), setup.shortest_cost(&graph), "{context}");
    }

    // The random cases must cover every outcome, and a node with many edges.
    assert_eq!(outcomes.len(), 7, "{outcomes:?}");
    assert!(max_degree >= usize::from(HUB_DEGREE), "{max_degree} edges");
}

#[test]
fn a_grid_and_its_graph_give_the_same_picks() {
    let mut rng = SeededRng::new(12);
    for _ in 0..300 {
        let map = rng.map(7);
        let setup = Setup::random(&mut rng)
            .with(Rule::Ties, "oldest")
            .with(Rule::Algorithm, rng.choose(&["astar", "astar", "dijkstra", "greedy", "bfs"]));

        let flags = setup.flags();
        let mut arguments = vec!["convert", "-", "--format", "graph"];
        arguments.extend(flags.iter().map(String::as_str));
        let graph_text = run_with_input(&arguments, map_file_text(&map)).stdout;

        let trace = run_json("trace", &["--ties", "oldest", "--order", "file"], &graph_text);
        let rounds = trace["rounds"].as_array().unwrap();
        let picks: Vec<&str> =
            rounds.iter().map(|round| round["pick"]["node"].as_str().unwrap()).collect();
        let expected: Vec<String> =
            setup.search(&map).rounds.iter().map(|round| round.pick.pos.to_string()).collect();
        assert_eq!(picks, expected, "{flags:?}\n{}", map_file_text(&map));
    }
}

/// The true distance from each node to its nearest goal.
fn true_distances(graph: &Graph, setup: &Setup) -> Vec<f64> {
    let mut distances = Vec::new();
    for start in 0..graph.h.len() as u16 {
        let from_here = Graph { start, ..graph.clone() };
        distances.push(setup.shortest_cost(&from_here).unwrap_or(f64::INFINITY));
    }
    distances
}

/// How a test case changes a random table of H, which almost always overestimates somewhere.
#[derive(Clone, Copy)]
enum Adjustment {
    Keep,
    CapAtTrueDistance,
    UseTrueDistance,
}

fn adjust_heuristic(graph: &mut Graph, distances: &[f64], adjustment: Adjustment) {
    for (h, distance) in graph.h.iter_mut().zip(distances) {
        let scaled_distance = (distance * SCALE as f64).round() as u64;
        match adjustment {
            Adjustment::Keep => {}
            Adjustment::CapAtTrueDistance => *h = scaled_distance.min(*h),
            Adjustment::UseTrueDistance => *h = scaled_distance,
        }
    }
}

/// The nodes whose H is above their true distance, each as JSON text such as `"N1"`.
fn overestimated_nodes(graph: &Graph, distances: &[f64]) -> BTreeSet<String> {
    (0..graph.h.len())
        .filter(|&node| to_decimal(graph.h[node]) > distances[node])
        .map(|node| json!(node_name(node as u16)).to_string())
        .collect()
}

/// The edges along which H falls by more than the cost, each as JSON text such as `["N1","N2"]`.
fn inconsistent_edges(graph: &Graph) -> BTreeSet<String> {
    let h = |node: u16| graph.h[usize::from(node)];
    graph
        .edges
        .iter()
        .filter(|edge| !edge.is_blocked && h(edge.from) > edge.cost.saturating_add(h(edge.to)))
        .map(|edge| json!([node_name(edge.from), node_name(edge.to)]).to_string())
        .collect()
}

/// The items of a JSON array, each as JSON text.
fn item_set(array: &Value) -> BTreeSet<String> {
    array.as_array().unwrap().iter().map(Value::to_string).collect()
}

#[test]
fn heuristic_finds_every_overestimate_and_every_inconsistent_edge() {
    let adjustments =
        [Adjustment::Keep, Adjustment::CapAtTrueDistance, Adjustment::UseTrueDistance];
    let mut rng = SeededRng::new(13);
    let mut verdicts = BTreeSet::new();
    let setup = Setup::random(&mut rng).with(Rule::Order, "file");
    for _ in 0..200 {
        let mut graph = Graph::random(&mut rng);
        let distances = true_distances(&graph, &setup);
        adjust_heuristic(&mut graph, &distances, rng.choose(&adjustments));
        let overestimates = overestimated_nodes(&graph, &distances);
        let inconsistent = inconsistent_edges(&graph);
        verdicts.insert((overestimates.is_empty(), inconsistent.is_empty()));

        let text = graph.text();
        let report = run_with_input(&["heuristic", "-", "--json"], &text).json();
        assert_eq!(report["admissible"], overestimates.is_empty());
        assert_eq!(report["consistent"], inconsistent.is_empty());
        assert_eq!(item_set(&report["overestimates"]), overestimates, "{text}");
        assert_eq!(item_set(&report["inconsistent"]), inconsistent, "{text}");

        // A node's H is in its allowed range exactly when no violation names that node.
        for row in report["nodes"].as_array().unwrap() {
            let node = usize::from(parse_node(&row["node"]).x);
            assert_eq!(parse_number(&row["distance"]), distances[node], "{row}\n{text}");

            let allowed = parse_number(&row["range"][0])..=parse_number(&row["range"][1]);
            let is_allowed = allowed.contains(&to_decimal(graph.h[node]));
            let quoted_name = row["node"].to_string();
            let mut violations = overestimates.iter().chain(&inconsistent);
            let is_in_violation = violations.any(|violation| violation.contains(&quoted_name));
            assert_eq!(is_allowed, !is_in_violation, "{row}\n{text}");
        }
    }
    assert!(verdicts.len() >= 3, "{verdicts:?}");
}
