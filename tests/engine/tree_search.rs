//! Tests tree search, in which every route to a node is a separate entry of the open list.
//!
//! It must agree with the reference A*, give up on a search that never ends, and mark a student's
//! trace in which a node appears several times.

use std::cell::RefCell;

use astar_lab::grid::Pos;
use astar_lab::search::Rule;
use serde_json::{Value, json};

use super::random_graph::{Graph, node_name};
use crate::support::reference::{ReferenceProblem, SearchTrace, Setup, Successor};
use crate::support::{Folder, SeededRng, run, run_json, run_with_input};

/// The tree of all routes from a graph's start. Graph search on it is tree search on the graph.
///
/// The reference sees a route as a position whose x is the route's number and whose y is its last
/// node. Reading order on these positions is then the tie rule `name`.
struct RouteTree<'a> {
    graph: &'a Graph,
    /// Whether a route may not visit a node twice.
    is_acyclic: bool,
    /// The nodes of each route, in the order in which the search generated the routes.
    routes: RefCell<Vec<Vec<u16>>>,
}

impl<'a> RouteTree<'a> {
    fn new(graph: &'a Graph, is_acyclic: bool) -> Self {
        Self { graph, is_acyclic, routes: RefCell::new(vec![vec![graph.start]]) }
    }

    /// The position that stands for a route. A new route gets the next number.
    fn pos_of(&self, route: Vec<u16>) -> Pos {
        let last_node = *route.last().unwrap();
        let mut routes = self.routes.borrow_mut();
        let number = routes.iter().position(|other| *other == route).unwrap_or_else(|| {
            routes.push(route);
            routes.len() - 1
        });
        Pos::new(number as u16, last_node)
    }
}

/// Converts the position of a route in the tree to the position of its last node in the graph.
fn graph_pos(route_pos: Pos) -> Pos {
    Pos::new(route_pos.y, 0)
}

impl ReferenceProblem for RouteTree<'_> {
    fn start(&self) -> Pos {
        Pos::new(0, self.graph.start)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.graph.is_goal(graph_pos(pos))
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        self.graph.h(setup, graph_pos(pos))
    }

    fn successors(&self, setup: &Setup, from: Pos) -> Vec<Successor> {
        let route = self.routes.borrow()[usize::from(from.x)].clone();
        let mut successors = Vec::new();
        for (to, mut cost) in self.graph.successors(setup, graph_pos(from)) {
            let next_node = to.x;
            if cost.is_ok() && self.is_acyclic && route.contains(&next_node) {
                cost = Err("cycle");
            }
            let mut longer_route = route.clone();
            longer_route.push(next_node);
            successors.push((self.pos_of(longer_route), cost));
        }
        successors
    }

    fn scale(&self, setup: &Setup) -> u64 {
        self.graph.scale(setup)
    }

    fn is_graph(&self) -> bool {
        true
    }
}

/// Summarizes the reference's rounds, in the same form as `actual_rounds`.
fn expected_rounds(trace: &SearchTrace) -> Vec<Value> {
    let mut summaries = Vec::new();
    for (round, ties) in trace.rounds.iter().zip(&trace.ties) {
        let neighbors: Vec<Value> = round
            .neighbors
            .iter()
            .map(|(pos, outcome, _)| json!([node_name(pos.y), outcome]))
            .collect();
        summaries.push(json!({
            "pick": node_name(round.pick.pos.y),
            "g": round.pick.g,
            "ties": ties.len(),
            "neighbors": neighbors,
        }));
    }
    summaries
}

/// Summarizes the rounds in the output of `trace --json`.
fn actual_rounds(rounds: &[Value]) -> Vec<Value> {
    let mut summaries = Vec::new();
    for round in rounds {
        let neighbors = round["neighbors"].as_array().unwrap();
        let neighbors: Vec<Value> = neighbors
            .iter()
            .map(|neighbor| json!([neighbor["node"], neighbor["outcome"]]))
            .collect();
        summaries.push(json!({
            "pick": round["pick"]["node"],
            "g": round["pick"]["g"].as_f64(),
            "ties": round["ties"],
            "neighbors": neighbors,
        }));
    }
    summaries
}

#[test]
fn tree_search_matches_the_reference_on_the_tree_of_routes() {
    let mut rng = SeededRng::new(31);
    let mut compared_count = 0;
    let mut repeated_picks = 0;
    while compared_count < 150 {
        let graph = Graph::random(&mut rng);
        let search_mode = rng.choose(&["tree", "acyclic"]);
        let setup = Setup::random(&mut rng)
            .with(Rule::Ties, rng.choose(&["name", "low-h", "oldest", "newest"]))
            .with(Rule::Order, rng.choose(&["name", "file"]))
            .with(Rule::Heuristic, "table");
        let mut flags = vec!["--search".to_owned(), search_mode.to_owned()];
        flags.extend(setup.non_grid_flags());
        let text = graph.text();

        // Skip trivial searches, and those that are too long for the slow reference.
        let solved = run_json("solve", &flags, &text);
        let round_count = solved["rounds"].as_u64().unwrap();
        if !(3..80).contains(&round_count) || solved["verdict"] == "gave-up" {
            continue;
        }

        let expected = setup.search(&RouteTree::new(&graph, search_mode == "acyclic"));
        let trace = run_json("trace", &flags, &text);
        let rounds = trace["rounds"].as_array().unwrap();
        assert_eq!(actual_rounds(rounds), expected_rounds(&expected), "{flags:?}\n{text}");
        assert_eq!(solved["cost"].as_f64(), expected.path.map(|(_, cost)| cost));
        assert_eq!(solved["shortest"].as_f64(), setup.shortest_cost(&graph));

        compared_count += 1;
        repeated_picks += rounds.iter().filter(|round| round["pick"]["entry"] != 1).count();
    }
    // The random cases must often pick a second or later entry of a node.
    assert!(repeated_picks > 300, "{repeated_picks}");
}

#[test]
fn a_search_that_never_ends_gives_up_and_says_what_it_repeated() {
    let output = run(&["solve", "endless"]);
    assert_eq!(output.status, 1, "{}", output.stdout);
    assert!(output.stdout.contains("after 100000 rounds"), "{}", output.stdout);
    assert!(output.stdout.contains("Home 50000 times, Pier 50000 times"), "{}", output.stdout);

    // Each round here adds 101 entries, so the limit of 2,000,000 entries is reached first.
    let hub: String = (0..100).map(|node| format!("S -> N{node}: 9\n")).collect();
    let text = format!("search: tree\nstart: S\ngoal: N1\nS -> S: 0\n{hub}");
    let solved = run_with_input(&["solve", "-", "--json"], text).json();
    assert_eq!(solved["verdict"], "gave-up");
    assert_eq!(solved["rounds"], json!(2_000_000_u32.div_ceil(101)));

    run(&["solve", "wall", "--search", "tree"])
        .assert_refused(&["--search tree is for graphs and puzzles", "--format graph"]);
}

/// Marks a student's tree search of Romania from Lugoj, and returns the JSON report.
fn mark(answer: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    folder.write("answer.txt", answer);
    let command =
        ["check", "romania", "answer.txt", "--json", "--search", "tree", "--start", "Lugoj"];
    folder.run(&[&command, flags].concat()).json()[0].clone()
}

#[test]
fn check_tells_entries_apart_by_their_entry_numbers_or_by_their_scores() {
    let later_rounds = "4. Drobeta\n5. Craiova\n6. Timisoara\n7. Mehadia\n8. Mehadia\n9. Lugoj\n10. Pitesti\n11. Bucharest\npath: Lugoj, Mehadia, Drobeta, Craiova, Pitesti, Bucharest\ncost: 504";
    let first_rounds = "1. Lugoj open: Mehadia:311, Timisoara:440\n2. Mehadia open: Lugoj:384, Drobeta:387, Timisoara:440\n";
    for (third_round, expected_error) in [
        ("3. Lugoj G=140 open: Drobeta:387, Timisoara:580, Timisoara:440, Mehadia:451", None),
        ("3. Lugoj#2 from Mehadia open: Drobeta, Timisoara, Mehadia#2, Timisoara#2", None),
        (
            "3. Lugoj G=0 open: Drobeta:387, Timisoara:580, Timisoara:440, Mehadia:451",
            Some("Lugoj#2 has g 140, not 0"),
        ),
        ("3. Lugoj open: Drobeta:387, Timisoara:440, Mehadia:451", Some("lacks Timisoara#2")),
        (
            "3. Lugoj#1 open: Drobeta:387, Timisoara:580, Timisoara:440, Mehadia:451",
            Some("Lugoj has already been picked"),
        ),
    ] {
        let report = mark(&format!("{first_rounds}{third_round}\n{later_rounds}"), &[]);
        match expected_error {
            None => assert_eq!(report["correct"], true, "{third_round}: {report}"),
            Some(error) => {
                assert_eq!(report["first_wrong_round"], 3, "{third_round}: {report}");
                let reason = report["reason"].as_str().unwrap();
                assert!(reason.contains(error), "{third_round}: {report}");
            }
        }
    }

    let report = mark("Lugoj, Mehadia, Drobeta", &[]);
    assert!(report["reason"].as_str().unwrap().contains("Lugoj#2 has 384"));
}

#[test]
fn the_programs_own_trace_is_marked_correct() {
    for format in ["table", "csv", "markdown"] {
        for flags in
            [["--lang", "zh"], ["--ties", "newest"], ["--search", "acyclic"], ["--stop", "open"]]
        {
            let command =
                ["trace", "romania", "--search", "tree", "--start", "Lugoj", "--format", format];
            let trace = run(&[&command[..], &flags].concat()).stdout;
            let report = mark(&trace, &flags);
            assert_eq!(report["correct"], true, "{trace}{report}");
        }
    }
}

#[test]
fn a_repeated_board_is_set_apart_from_its_count() {
    let output = run(&["solve", "race", "--search", "tree", "--algorithm", "dfs"]).stdout;
    assert!(output.contains("[7 2 4/5 6 1/8 3 0] 49999 times"), "{output}");
}
