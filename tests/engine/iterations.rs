//! Tests depth-limited search, iterative deepening and IDA* against their recursive versions.

use astar_lab::grid::Pos;
use astar_lab::search::Rule;
use serde_json::{Value, json};

use super::puzzle_reference::Puzzle;
use super::random_graph::{Graph, node_name};
use crate::support::reference::{BoundedSearch, BoundedTrace, ReferenceProblem, Setup};
use crate::support::{Folder, SeededRng, run, run_json};

/// Compares one random search with the reference. Returns its verdict and its last bound, unless
/// it is too long for the reference.
fn compare(
    problem: &dyn ReferenceProblem,
    name: &dyn Fn(Pos) -> String,
    text: &str,
    setup: Setup,
    rng: &mut SeededRng,
) -> Option<(Value, Value)> {
    let algorithm = rng.choose(&["ids", "ida", "ida", "dfs"]);
    let setup = setup.with(Rule::Algorithm, algorithm).with(Rule::Ties, "oldest");
    let limit = (algorithm == "dfs").then(|| rng.below(5) as u64);
    let search_mode = rng.choose(&["graph", "acyclic", "tree"]);
    let skips_cycles = search_mode != "tree";
    let expected = BoundedSearch { problem, setup: &setup, limit, skips_cycles, name }.run();
    if expected.rounds.len() >= BoundedTrace::MAX_ROUNDS {
        return None;
    }

    let mut flags = setup.non_grid_flags();
    flags.push(format!("--search={search_mode}"));
    flags.extend(limit.map(|limit| format!("--limit={limit}")));
    let trace = run_json("trace", &flags, text);
    let mut rounds = Vec::new();
    for round in trace["rounds"].as_array().unwrap() {
        let neighbors = round["neighbors"].as_array().unwrap().iter();
        let neighbors: Value = neighbors.map(|one| json!([one["node"], one["outcome"]])).collect();
        let bound = round["bound"].as_f64().unwrap_or(f64::INFINITY).to_string();
        rounds.push(json!([bound, round["pick"]["node"], round["pick"]["g"].as_f64(), neighbors]));
    }
    assert_eq!(rounds, expected.rounds, "{flags:?}\n{text}");

    let solved = run_json("solve", &flags, text);
    assert_eq!(solved["cost"].as_f64(), expected.cost);
    if expected.cost.is_none() {
        let verdict = if expected.lowest_cut.is_some() { "cut-off" } else { "no-path" };
        assert_eq!(solved["verdict"], verdict, "{flags:?}\n{text}");
    }
    Some((solved["verdict"].clone(), rounds.pop()?[0].clone()))
}

#[test]
fn searches_with_bounds_match_the_reference_on_graphs() {
    let mut rng = SeededRng::new(41);
    let mut results = Vec::new();
    while results.len() < 250 {
        let graph = Graph::random(&mut rng);
        let setup = Setup::random(&mut rng)
            .with(Rule::Order, rng.choose(&["name", "file"]))
            .with(Rule::Heuristic, "table");
        results.extend(compare(&graph, &|pos| node_name(pos.x), &graph.text(), setup, &mut rng));
    }
    for verdict in ["shortest", "lucky", "longer", "no-path", "cut-off"] {
        assert!(results.iter().any(|(found, _)| found == verdict), "{verdict}");
    }
    assert!(results.iter().any(|(_, bound)| bound == "inf"));
}

#[test]
fn searches_with_bounds_match_the_reference_on_puzzles() {
    let mut rng = SeededRng::new(42);
    let mut compared_count = 0;
    while compared_count < 60 {
        let puzzle = Puzzle::random(&mut rng);
        let setup = Setup::random(&mut rng)
            .with(Rule::Heuristic, rng.choose(&["manhattan", "misplaced"]))
            .with(Rule::Order, rng.choose(&["right,down,left,up", "up,down,left,right"]));
        // The program does not search a puzzle that it knows to be unsolvable.
        let is_solvable = setup.shortest_cost(&puzzle).is_some();
        let name = |pos| puzzle.node_name(pos);
        if is_solvable && compare(&puzzle, &name, &puzzle.text(), setup, &mut rng).is_some() {
            compared_count += 1;
        }
    }
}

#[test]
fn the_memory_of_a_search_is_that_of_the_recursion() {
    let mut rng = SeededRng::new(43);
    let mut largest = 0;
    for _ in 0..60 {
        let problem = &Graph::random(&mut rng);
        let setup = Setup::random(&mut rng).with(Rule::Order, "name").with(Rule::Weight, "1");
        let searches = ["ids", "ida"].map(|algorithm| {
            let setup =
                &setup.clone().with(Rule::Heuristic, "table").with(Rule::Algorithm, algorithm);
            BoundedSearch {
                problem,
                setup,
                limit: None,
                skips_cycles: true,
                name: &|_| String::new(),
            }
            .run()
        });
        if searches.iter().all(|search| search.rounds.len() < BoundedTrace::MAX_ROUNDS) {
            let rows = run_json("compare", &["--all"], &problem.text());
            assert_eq!(rows[5]["memory"], searches[0].memory, "{}", problem.text());
            assert_eq!(rows[6]["memory"], searches[1].memory, "{}", problem.text());
            assert_eq!(rows[0]["memory"], rows[0]["opened"]);
            largest = largest.max(searches[0].memory);
        }
    }
    assert!(largest > 10);
}

#[test]
fn romania_has_the_textbooks_bounds() {
    let csv = run(&["trace", "romania", "--algorithm", "ida", "--format", "csv"]).stdout;
    let mut bounds: Vec<&str> = csv.lines().map(|row| row.rsplit(',').next().unwrap()).collect();
    assert_eq!(bounds.len(), 1 + 21);
    bounds.dedup();
    assert_eq!(bounds, ["bound", "366", "393", "413", "415", "417", "418"]);

    let ids = run(&["solve", "romania", "--algorithm", "ids", "--json"]).json();
    assert_eq!(json!([ids["rounds"], ids["cost"], ids["path"][2]]), json!([18, 450, "Fagaras"]));

    let limited = run(&["solve", "romania", "--algorithm", "dfs", "--limit", "2", "--json"]);
    assert_eq!(limited.status, 1);
    assert_eq!(
        json!([limited.json()["found"], limited.json()["verdict"]]),
        json!([false, "cut-off"])
    );
    let too_long = run(&["solve", "race", "--algorithm", "ids"]).stdout;
    assert!(too_long.contains("gave up after 100000 rounds. The bound had reached"), "{too_long}");
    assert_eq!(run(&["compare", "romania", "--json"]).json().as_array().unwrap().len(), 5);
}

#[test]
fn a_limit_is_saved_and_an_older_files_own_limit_line_still_opens() {
    let folder = Folder::new();
    let saved = run(&["convert", "romania", "--algorithm", "dfs", "--limit", "2"]).stdout;
    folder.write("new.txt", &saved);
    assert_eq!(folder.run(&["solve", "new.txt", "--json"]).json()["verdict"], "cut-off");

    folder.write("old.txt", saved.replace("limit: 2", "limit: ten minutes"));
    assert!(folder.run(&["convert", "old.txt"]).stdout.contains("limit: ten minutes"));
}

#[test]
fn what_cannot_take_a_bound_refuses_it() {
    let folder = Folder::new();
    folder.write("a.txt", "Arad, Sibiu");
    folder.write("grid.txt", "algorithm: ids\n\nS.G\n");
    for (command, advice) in [
        ("solve grid.txt", "line 1: algorithm ids is for graphs and puzzles"),
        ("solve wall --algorithm ida", "--format graph"),
        ("solve wall --algorithm dfs --limit 2", "--format graph"),
        ("compare wall --all", "--format graph"),
        ("solve romania --limit -1", "whole number"),
        ("check romania a.txt --algorithm ids", "--also"),
        ("worksheet deepening -o a.html", "--also"),
        ("worksheet --kind graph --algorithm ida -o a.html", "--also"),
        ("worksheet --algorithm ida -o a.html", "--also"),
        ("worksheet --search tree -o a.html", "add --kind graph"),
        ("judge --algorithm ida -- nothing", "judged"),
        ("judge --search tree -- nothing", "graph search"),
        ("judge --kind graph --algorithm ida -- nothing", "judged"),
    ] {
        folder.run(&command.split(' ').collect::<Vec<_>>()).assert_refused(&[advice]);
    }
}

#[test]
fn an_algorithm_without_ties_says_only_that_picks_have_no_effect() {
    let notices = |algorithm| {
        run(&["solve", "romania", "--algorithm", algorithm, "--picks", "Arad, Zerind"]).stderr
    };
    for algorithm in ["ida", "ids", "dfs", "bfs"] {
        let text = notices(algorithm);
        assert!(text.contains("has no effect") && !text.contains("tie rule"), "{text}");
    }
    assert!(notices("astar").contains("tie rule"));
}

#[test]
fn a_sheet_that_was_edited_to_have_a_bound_is_not_marked() {
    let folder = Folder::new();
    folder.run(&["worksheet", "graph", "--algorithm", "bfs", "-o", "sheets.html"]);
    let page = folder.read("sheets.html");
    assert!(page.contains("algorithm: bfs"));
    folder.write("sheets.html", page.replace("algorithm: bfs", "algorithm: ids"));
    folder.write("a.txt", "S, A");
    folder.run(&["check", "--sheets", "sheets.html", "a.txt"]).assert_refused(&["damaged"]);
}

#[test]
fn an_algorithm_can_be_named_as_a_textbook_names_it() {
    let solve = |name| run(&["solve", "romania", "--json", "--algorithm", name]).json();
    for (textbook_name, name) in [("A*", "astar"), ("IDA*", "ida"), ("IDDFS", "ids")] {
        assert_eq!(solve(textbook_name), solve(name));
    }
}

#[test]
fn a_trace_tells_cut_off_from_no_path() {
    let trace = |flags: &[&str]| run(&[&["trace", "--format", "json"], flags].concat()).json();
    assert_eq!(trace(&["romania", "--algorithm", "dfs", "--limit", "2"])["verdict"], "cut-off");
    assert_eq!(trace(&["no-path"]).get("verdict"), None);
}

#[test]
fn a_table_has_no_f_and_no_h_if_the_algorithm_has_none() {
    let header = |format| {
        let trace = run(&["trace", "deepening", "--format", format]).stdout;
        trace.lines().next().unwrap().to_owned()
    };
    assert_eq!(header("markdown"), "| round | bound | pick | g | open list | explored |");
    assert_eq!(header("csv"), "round,node,f,g,h,open,closed,bound");
}
