//! The search on seeded random graphs, held against the second A* under every rule.

use std::collections::BTreeSet;

use astar_lab::grid::Pos;
use astar_lab::search::Rule;
use serde_json::{Value, json};

use crate::support::reference::{Numbers, ReferenceProblem, Setup};
use crate::support::{SeededRng, run_with, text_of};

/// In ten-thousandths.
pub struct Graph {
    /// In the file's order: the tail, the head, the cost, and whether it is closed.
    edges: Vec<(u16, u16, u64, bool)>,
    h: Vec<u64>,
    start: u16,
    goals: Vec<u16>,
}

/// They sort as their numbers do, which plain text would not.
pub fn name(node: u16) -> String {
    format!("{}{node}", if node.is_multiple_of(3) { 'n' } else { 'N' })
}

fn number(ticks: u64) -> f64 {
    if ticks == u64::MAX { f64::INFINITY } else { ticks as f64 / 1e4 }
}

impl Graph {
    pub fn random(dice: &mut SeededRng) -> Self {
        let count = dice.choose(&[2, 6, 8, 10, 12, 34]);
        let costs = dice.choose(&[
            &[10_000][..],
            &[10_000, 20_000, 30_000, 70_000],
            &[0, 10_000, 25_000, 50_000_000],
            &[0, 1, 10_625],
        ]);
        let node = |dice: &mut SeededRng| dice.below(count) as u16;
        let (start, mut edges) = (node(dice), Vec::<(u16, u16, u64, bool)>::new());
        // In the largest graphs, the start has 30 edges.
        let hub = (0..30).rev().filter(|_| count > 30).map(|to| (start, to));
        let pairs: Vec<(u16, u16)> =
            hub.chain((0..3 * count).map(|_| (node(dice), node(dice)))).collect();
        for (from, to) in pairs {
            if !edges.iter().any(|&(tail, head, ..)| (tail, head) == (from, to)) {
                edges.push((from, to, dice.choose(costs), dice.below(12) == 0));
            }
        }
        let goals = [node(dice), node(dice)][..1 + dice.below(4) / 3].to_vec();
        let h = (0..count)
            .map(|_| {
                if dice.below(12) == 0 {
                    u64::MAX
                } else {
                    dice.below(4) as u64 * dice.choose(costs)
                }
            })
            .collect();
        Self { edges, h, start, goals }
    }

    pub fn text(&self) -> String {
        let ends = self
            .goals
            .iter()
            .map(|&goal| format!("goal: {}\n", name(goal)))
            .chain([format!("start: {}\n", name(self.start))]);
        let edge = |&(from, to, cost, is_closed): &(u16, u16, u64, bool)| {
            format!(
                "{} -> {}: {}{}\n",
                name(from),
                name(to),
                number(cost),
                if is_closed { " closed" } else { "" }
            )
        };
        let h = (0..).zip(&self.h).map(|(node, &h)| format!("h({}) = {}\n", name(node), number(h)));
        ends.chain(self.edges.iter().map(edge)).chain(h).collect()
    }
}

impl ReferenceProblem for Graph {
    fn start(&self) -> Pos {
        Pos::new(self.start, 0)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.goals.contains(&pos.x)
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        let weight = (setup.get(Rule::Weight).parse::<f64>().unwrap() * 100.0).round() as u64;
        let is_used = ["astar", "greedy"].contains(&setup.get(Rule::Algorithm))
            && setup.get(Rule::Heuristic) == "table";
        match self.h[usize::from(pos.x)] {
            _ if !is_used || weight == 0 => 0,
            u64::MAX => u64::MAX,
            h => h * weight / 100,
        }
    }

    fn steps(&self, setup: &Setup, from: Pos) -> Vec<(Pos, Result<u64, &'static str>)> {
        let out = self.edges.iter().filter(|edge| edge.0 == from.x);
        let mut steps: Vec<_> = out
            .map(|&(_, to, cost, is_closed)| {
                (Pos::new(to, 0), if is_closed { Err("blocked") } else { Ok(cost) })
            })
            .collect();
        if setup.get(Rule::Order) == "name" {
            steps.sort_by_key(|(to, _)| to.x);
        }
        steps
    }

    fn unit(&self, _: &Setup) -> u64 {
        10_000
    }

    fn is_graph(&self) -> bool {
        true
    }
}

fn float(value: &Value) -> f64 {
    if value == "inf" { f64::INFINITY } else { value.as_f64().unwrap() }
}

fn node(name: &Value) -> Pos {
    Pos::new(name.as_str().unwrap()[1..].parse().unwrap(), 0)
}

fn numbers(told: &Value) -> Option<Numbers> {
    let [g, h, f] = ["g", "h", "f"].map(|figure| told.get(figure).map(float));
    Some(Numbers { pos: node(&told["node"]), g: g?, h: h?, f: f? })
}

#[test]
fn the_second_a_star_agrees_on_graphs_under_every_rule() {
    let (mut dice, mut outcomes, mut widest) = (SeededRng::new(11), BTreeSet::new(), 0);
    for case in 0..900 {
        let (graph, mut setup) = (Graph::random(&mut dice), Setup::random(&mut dice));
        setup = setup
            .with(Rule::Ties, dice.choose(&["name", "low-h", "oldest", "newest"]))
            .with(Rule::Order, dice.choose(&["name", "file"]));
        setup = setup.with(Rule::Heuristic, dice.choose(&["table", "table", "table", "zero"]));
        let setup = if case % 3 == 0 { setup.with_random_ties(&graph, &mut dice) } else { setup };
        let mut flags = setup.flags();
        flags.retain(|flag| {
            !["--moves", "--corners", "--costs"].iter().any(|name| flag.starts_with(name))
        });
        flags.push(format!(
            "--picks={}",
            setup.picks.iter().map(|pos| name(pos.x)).collect::<Vec<_>>().join(",")
        ));
        let (text, expected) = (graph.text(), setup.search(&graph));
        let ask = |command| {
            run_with(
                &[command, "-", "--json"]
                    .into_iter()
                    .chain(flags.iter().map(String::as_str))
                    .collect::<Vec<_>>(),
                &text,
            )
            .json()
        };
        let (trace, about) = (ask("trace"), format!("{flags:?}\n{text}"));
        let rounds = trace["rounds"].as_array().unwrap();
        assert_eq!(rounds.len(), expected.rounds.len(), "{about}");
        for ((told, round), ties) in rounds.iter().zip(&expected.rounds).zip(&expected.ties) {
            let neighbors = told["neighbors"].as_array().unwrap().iter().map(|next| {
                (node(&next["node"]), next["outcome"].as_str().unwrap(), numbers(next))
            });
            let marks = |outcome: &str| !["kept", "closed"].contains(&outcome);
            let wanted: Vec<_> = round
                .neighbors
                .iter()
                .map(|(pos, outcome, offer)| {
                    (*pos, outcome.as_str(), offer.filter(|_| marks(outcome)))
                })
                .collect();
            assert_eq!(
                (numbers(&told["pick"]), &told["ties"], &neighbors.collect::<Vec<_>>()),
                (Some(round.pick), &json!(ties.len()), &wanted),
                "{about}"
            );
            outcomes.extend(round.neighbors.iter().map(|next| next.1.clone()));
            widest = widest.max(wanted.len());
        }
        let solved = ask("solve");
        let path = solved["cost"]
            .as_f64()
            .map(|cost| (solved["path"].as_array().unwrap().iter().map(node).collect(), cost));
        assert_eq!(
            (path, solved["shortest"].as_f64()),
            (expected.path, setup.shortest(&graph)),
            "{about}"
        );
    }
    assert!(outcomes.len() == 7 && widest >= 30, "{outcomes:?}, {widest} edges");
}

#[test]
fn a_grid_and_its_graph_give_the_same_picks() {
    let mut dice = SeededRng::new(12);
    for _ in 0..300 {
        let (map, mut setup) = (dice.map(7), Setup::random(&mut dice).with(Rule::Ties, "oldest"));
        setup = setup
            .with(Rule::Algorithm, dice.choose(&["astar", "astar", "dijkstra", "greedy", "bfs"]));
        let flags = setup.flags();
        let graph = run_with(
            &["convert", "-", "--format", "graph"]
                .into_iter()
                .chain(flags.iter().map(String::as_str))
                .collect::<Vec<_>>(),
            text_of(&map),
        );
        let trace =
            run_with(&["trace", "-", "--json", "--ties", "oldest", "--order", "file"], &graph.out)
                .json();
        let picks: Vec<&str> = trace["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .map(|round| round["pick"]["node"].as_str().unwrap())
            .collect();
        let expected: Vec<String> =
            setup.search(&map).rounds.iter().map(|round| round.pick.pos.to_string()).collect();
        assert_eq!(picks, expected, "{flags:?}\n{}", text_of(&map));
    }
}

#[test]
fn heuristic_finds_every_overestimate_and_every_inconsistent_edge() {
    let (mut dice, mut verdicts) = (SeededRng::new(13), BTreeSet::new());
    let setup = Setup::random(&mut dice).with(Rule::Order, "file");
    for _ in 0..200 {
        let mut graph = Graph::random(&mut dice);
        let truths: Vec<f64> = (0..graph.h.len() as u16)
            .map(|start| {
                setup
                    .shortest(&Graph {
                        start,
                        edges: graph.edges.clone(),
                        goals: graph.goals.clone(),
                        h: Vec::new(),
                    })
                    .unwrap_or(f64::INFINITY)
            })
            .collect();
        // Most random tables overestimate, so some are cut down to the truth, and some are the truth.
        for (kind, (h, truth)) in
            std::iter::repeat(dice.below(3)).zip(graph.h.iter_mut().zip(&truths))
        {
            *h = [*h, (*h).min((truth * 1e4).round() as u64), (truth * 1e4).round() as u64][kind];
        }
        let (told, h) =
            (run_with(&["heuristic", "-", "--json"], graph.text()).json(), |node: u16| {
                graph.h[usize::from(node)]
            });
        let high: BTreeSet<String> = (0..)
            .zip(&truths)
            .filter(|&(node, &truth)| number(h(node)) > truth)
            .map(|(node, _)| json!(name(node)).to_string())
            .collect();
        let falls = graph.edges.iter().filter(|&&(from, to, cost, is_closed)| {
            !is_closed && h(from) > cost.saturating_add(h(to))
        });
        let falls: BTreeSet<String> =
            falls.map(|&(from, to, ..)| json!([name(from), name(to)]).to_string()).collect();
        let set = |field: &str| {
            told[field].as_array().unwrap().iter().map(Value::to_string).collect::<BTreeSet<_>>()
        };
        assert_eq!(
            (&told["admissible"], &told["consistent"]),
            (&json!(high.is_empty()), &json!(falls.is_empty()))
        );
        verdicts.insert((high.is_empty(), falls.is_empty()));
        for row in told["nodes"].as_array().unwrap() {
            let (node, [low, top]) =
                (node(&row["node"]).x, [0, 1].map(|end| float(&row["range"][end])));
            let is_blamed =
                high.iter().chain(&falls).any(|fault| fault.contains(&row["node"].to_string()));
            assert_eq!(
                (float(&row["distance"]), (low..=top).contains(&number(h(node)))),
                (truths[usize::from(node)], !is_blamed),
                "{row}\n{}",
                graph.text()
            );
        }
        assert_eq!((set("overestimates"), set("inconsistent")), (high, falls), "{}", graph.text());
    }
    assert!(verdicts.len() >= 3, "{verdicts:?}");
}
