//! Tree search: the second A* on the tree of routes, giving up, and hand traces with repeated nodes.

use std::cell::RefCell;

use astar_lab::grid::Pos;
use astar_lab::search::Rule;
use serde_json::{Value, json};

use super::graphs::{Graph, name};
use crate::support::reference::{ReferenceProblem, Setup};
use crate::support::{Folder, SeededRng, run, run_with};

/// Each route is numbered when it is made. Its number is a cell's column and its last node the row,
/// so that reading order is the tie rule `name`.
struct Routes<'a> {
    graph: &'a Graph,
    is_acyclic: bool,
    routes: RefCell<Vec<Vec<u16>>>,
}

impl ReferenceProblem for Routes<'_> {
    fn start(&self) -> Pos {
        Pos::new(0, self.graph.start().x)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.graph.is_goal(Pos::new(pos.y, 0))
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        self.graph.h(setup, Pos::new(pos.y, 0))
    }

    fn steps(&self, setup: &Setup, from: Pos) -> Vec<(Pos, Result<u64, &'static str>)> {
        let mut routes = self.routes.borrow_mut();
        let route = routes[usize::from(from.x)].clone();
        let step = |(to, cost): (Pos, Result<u64, _>)| {
            let longer = [&route[..], &[to.x]].concat();
            let known = routes.iter().position(|other| *other == longer).unwrap_or_else(|| {
                routes.push(longer);
                routes.len() - 1
            });
            (
                Pos::new(known as u16, to.x),
                cost.and_then(|cost| {
                    if self.is_acyclic && route.contains(&to.x) { Err("cycle") } else { Ok(cost) }
                }),
            )
        };
        self.graph.steps(setup, Pos::new(from.y, 0)).into_iter().map(step).collect()
    }

    fn unit(&self, setup: &Setup) -> u64 {
        self.graph.unit(setup)
    }

    fn is_graph(&self) -> bool {
        true
    }
}

#[test]
fn the_second_a_star_agrees_on_the_tree_of_routes() {
    let (mut dice, mut compared, mut repeats) = (SeededRng::new(31), 0, 0);
    while compared < 150 {
        let (graph, search) = (Graph::random(&mut dice), dice.choose(&["tree", "acyclic"]));
        let setup = Setup::random(&mut dice)
            .with(Rule::Ties, dice.choose(&["name", "low-h", "oldest", "newest"]))
            .with(Rule::Order, dice.choose(&["name", "file"]))
            .with(Rule::Heuristic, "table");
        let mut flags = setup.flags();
        flags.retain(|flag| {
            !["--moves", "--corners", "--costs"].iter().any(|name| flag.starts_with(name))
        });
        let text = graph.text();
        let ask = |command| {
            run_with(
                &[command, "-", "--json", "--search", search]
                    .into_iter()
                    .chain(flags.iter().map(String::as_str))
                    .collect::<Vec<_>>(),
                &text,
            )
            .json()
        };
        let solved = ask("solve");
        if !(3..80).contains(&solved["rounds"].as_u64().unwrap()) || solved["verdict"] == "gave-up"
        {
            continue;
        }
        let expected = setup.search(&Routes {
            graph: &graph,
            is_acyclic: search == "acyclic",
            routes: RefCell::new(vec![vec![graph.start().x]]),
        });
        let wanted = expected.rounds.iter().zip(&expected.ties).map(|(round, ties)| {
            let neighbors =
                round.neighbors.iter().map(|(pos, outcome, _)| json!([name(pos.y), outcome]));
            json!([name(round.pick.pos.y), round.pick.g, ties.len(), neighbors.collect::<Value>()])
        });
        let trace = ask("trace");
        let told = trace["rounds"].as_array().unwrap().iter().map(|round| {
            repeats += usize::from(round["pick"]["entry"] != 1);
            let neighbors = round["neighbors"]
                .as_array()
                .unwrap()
                .iter()
                .map(|next| json!([next["node"], next["outcome"]]));
            json!([
                round["pick"]["node"],
                round["pick"]["g"].as_f64(),
                round["ties"],
                neighbors.collect::<Value>()
            ])
        });
        assert_eq!(
            told.collect::<Value>(),
            wanted.collect::<Value>(),
            "{search} {flags:?}\n{text}"
        );
        assert_eq!(
            (solved["cost"].as_f64(), solved["shortest"].as_f64()),
            (expected.path.map(|(_, cost)| cost), setup.shortest(&graph))
        );
        compared += 1;
    }
    assert!(repeats > 300, "{repeats}");
}

#[test]
fn a_search_that_never_ends_gives_up_and_says_what_it_repeated() {
    let told = run(&["solve", "endless"]);
    assert!(
        told.status == 1
            && told.out.contains("after 100000 rounds")
            && told.out.contains("Home 50000 times, Pier 50000 times"),
        "{}",
        told.out
    );
    let hub: String = (0..100).map(|node| format!("S -> N{node}: 9\n")).collect();
    let wide = run_with(
        &["solve", "-", "--json"],
        format!("search: tree\nstart: S\ngoal: N1\nS -> S: 0\n{hub}"),
    )
    .json();
    assert_eq!(
        [&wide["verdict"], &wide["rounds"]],
        [&json!("gave-up"), &json!(2_000_000_u32.div_ceil(101))]
    );
    run(&["solve", "wall", "--search", "tree"]).assert_refused(&["possible values: graph"]);
}

fn mark(answer: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    folder.write("answer.txt", answer);
    folder
        .run(
            &[
                &[
                    "check",
                    "romania",
                    "answer.txt",
                    "--json",
                    "--search",
                    "tree",
                    "--start",
                    "Lugoj",
                ],
                flags,
            ]
            .concat(),
        )
        .json()[0]
        .clone()
}

#[test]
fn check_tells_entries_apart_by_their_numbers_or_by_their_figures() {
    let rest = "4. Drobeta\n5. Craiova\n6. Timisoara\n7. Mehadia\n8. Mehadia\n9. Lugoj\n10. Pitesti\n11. Bucharest\npath: Lugoj, Mehadia, Drobeta, Craiova, Pitesti, Bucharest\ncost: 504";
    let start = "1. Lugoj open: Mehadia:311, Timisoara:440\n2. Mehadia open: Lugoj:384, Drobeta:387, Timisoara:440\n";
    for (third, wrong) in [
        ("3. Lugoj G=140 open: Drobeta:387, Timisoara:580, Timisoara:440, Mehadia:451", None),
        ("3. Lugoj#2 from Mehadia open: Drobeta, Timisoara, Mehadia#2, Timisoara#2", None),
        (
            "3. Lugoj G=0 open: Drobeta:387, Timisoara:580, Timisoara:440, Mehadia:451",
            Some("Lugoj#2 has G 140, not 0"),
        ),
        ("3. Lugoj open: Drobeta:387, Timisoara:440, Mehadia:451", Some("lacks Timisoara#2")),
        (
            "3. Lugoj#1 open: Drobeta:387, Timisoara:580, Timisoara:440, Mehadia:451",
            Some("Lugoj has already been picked"),
        ),
    ] {
        let mark = mark(&format!("{start}{third}\n{rest}"), &[]);
        match wrong {
            None => assert_eq!(mark["correct"], true, "{third}: {mark}"),
            Some(reason) => assert!(
                mark["first_wrong_round"] == 3 && mark["reason"].as_str().unwrap().contains(reason),
                "{third}: {mark}"
            ),
        }
    }
    assert!(
        mark("Lugoj, Mehadia, Drobeta", &[])["reason"]
            .as_str()
            .unwrap()
            .contains("Lugoj#2 has 384")
    );
    for format in ["table", "csv", "markdown"] {
        for flags in
            [["--lang", "zh"], ["--ties", "newest"], ["--search", "acyclic"], ["--stop", "open"]]
        {
            let trace = run(&[
                &["trace", "romania", "--search", "tree", "--start", "Lugoj", "--format", format],
                &flags[..],
            ]
            .concat())
            .out;
            assert_eq!(mark(&trace, &flags)["correct"], true, "{trace}{}", mark(&trace, &flags));
        }
    }
}
