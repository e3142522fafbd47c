//! The search written slowly and obviously from `docs/rules.md`, sharing no code with the engine.

use astar_lab::grid::{Map, Pos};
use astar_lab::search::{Rule, Rules};

use super::SeededRng;

const WAYS: [(&str, (i32, i32)); 8] = [
    ("right", (1, 0)),
    ("down-right", (1, 1)),
    ("down", (0, 1)),
    ("down-left", (-1, 1)),
    ("left", (-1, 0)),
    ("up-left", (-1, -1)),
    ("up", (0, -1)),
    ("up-right", (1, -1)),
];

/// The values to try for each rule.
pub const CHOICES: [(Rule, &[&str]); 10] = [
    (Rule::Algorithm, &["astar", "dijkstra", "greedy", "bfs", "dfs"]),
    (Rule::Moves, &["4", "8"]),
    (Rule::Corners, &["never", "one", "always"]),
    (Rule::Heuristic, &["manhattan", "octile", "chebyshev", "euclidean", "zero"]),
    (Rule::Ties, &["low-h", "oldest", "newest", "reading"]),
    (Rule::Stop, &["open", "closed"]),
    (Rule::Update, &["never", "open", "reopen"]),
    (Rule::Costs, &["1,1", "10,14", "2,3", "1,2", "exact", "10000,20000"]),
    (Rule::Weight, &["1", "1", "1", "0", "0.5", "1.01", "1.5", "4", "100"]),
    (Rule::Order, &["right", "up,down,right,left", "up-left,down"]),
];

/// A value for every rule in `CHOICES`, and the teacher's picks.
#[derive(Clone, Debug)]
pub struct Setup {
    pub values: Vec<&'static str>,
    pub picks: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    pub pos: Pos,
    pub g: f64,
    pub h: f64,
    pub f: f64,
}

#[derive(Debug, PartialEq)]
pub struct RoundRecord {
    pub pick: Numbers,
    pub neighbors: Vec<(Pos, String, Option<Numbers>)>,
}

pub struct Outcome {
    pub rounds: Vec<RoundRecord>,
    /// For each round, the cells that tied.
    pub ties: Vec<Vec<Pos>>,
    pub path: Option<(Vec<Pos>, f64)>,
}

#[derive(Clone, Copy)]
struct Known {
    pos: Pos,
    g: u64,
    parent: Option<Pos>,
    depth: usize,
}

/// What is searched. A graph's nodes are the cells of one row, in the order of their names.
pub trait ReferenceProblem {
    fn start(&self) -> Pos;
    fn is_goal(&self, pos: Pos) -> bool;
    /// With its weight.
    fn h(&self, setup: &Setup, pos: Pos) -> u64;
    /// Each neighbor, with the step's cost or what blocks it.
    fn steps(&self, setup: &Setup, from: Pos) -> Vec<(Pos, Result<u64, &'static str>)>;
    /// What a cost of 1 is counted as.
    fn unit(&self, setup: &Setup) -> u64;
    fn is_graph(&self) -> bool;
}

impl ReferenceProblem for Map {
    fn start(&self) -> Pos {
        Map::start(self)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        pos == self.goal()
    }

    fn h(&self, setup: &Setup, pos: Pos) -> u64 {
        setup.h(pos, self.goal())
    }

    fn steps(&self, setup: &Setup, from: Pos) -> Vec<(Pos, Result<u64, &'static str>)> {
        setup.steps(self, from)
    }

    fn unit(&self, setup: &Setup) -> u64 {
        setup.units().0
    }

    fn is_graph(&self) -> bool {
        false
    }
}

impl Setup {
    pub fn random(dice: &mut SeededRng) -> Self {
        Self {
            values: CHOICES.iter().map(|(_, values)| dice.choose(values)).collect(),
            picks: Vec::new(),
        }
    }

    pub fn get(&self, rule: Rule) -> &'static str {
        self.values[CHOICES.iter().position(|&(other, _)| other == rule).unwrap()]
    }

    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        CHOICES.iter().for_each(|&(rule, _)| rules.set(rule, self.get(rule)).unwrap());
        rules.picks.clone_from(&self.picks);
        rules
    }

    pub fn with(mut self, rule: Rule, value: &'static str) -> Self {
        self.values[CHOICES.iter().position(|&(other, _)| other == rule).unwrap()] = value;
        self
    }

    pub fn flags(&self) -> Vec<String> {
        CHOICES.iter().map(|&(rule, _)| format!("--{rule}={}", self.get(rule))).collect()
    }

    /// One, a straight step and a diagonal step, as whole numbers.
    pub fn units(&self) -> (u64, u64, u64) {
        match self.get(Rule::Costs).split_once(',') {
            Some((straight, diagonal)) => (
                100,
                100 * straight.parse::<u64>().unwrap(),
                100 * diagonal.parse::<u64>().unwrap(),
            ),
            None => (38_613_965, 38_613_965, 54_608_393),
        }
    }

    fn h(&self, pos: Pos, goal: Pos) -> u64 {
        let (_, straight, diagonal) = self.units();
        let (dx, dy) = (u64::from(pos.x.abs_diff(goal.x)), u64::from(pos.y.abs_diff(goal.y)));
        let weight = (self.get(Rule::Weight).parse::<f64>().unwrap() * 100.0).round() as u64;
        let hundredfold = match self.get(Rule::Heuristic) {
            _ if !["astar", "greedy"].contains(&self.get(Rule::Algorithm)) => 0,
            "manhattan" => weight * straight * (dx + dy),
            "octile" => weight * (diagonal * dx.min(dy) + straight * dx.abs_diff(dy)),
            "chebyshev" => weight * straight * dx.max(dy),
            "euclidean" => (u128::from(weight * straight).pow(2) * u128::from(dx * dx + dy * dy))
                .isqrt() as u64,
            _ => 0,
        };
        hundredfold / 100
    }

    /// Each neighbor inside the map, with the step's cost or what blocks it.
    pub fn steps(&self, map: &Map, from: Pos) -> Vec<(Pos, Result<u64, &'static str>)> {
        let (_, straight, diagonal) = self.units();
        let listed: Vec<&str> = self.get(Rule::Order).split(',').collect();
        let mut ways = WAYS.to_vec();
        ways.sort_by_key(|(name, _)| listed.iter().position(|first| first == name).unwrap_or(8));
        let at = |dx: i32, dy: i32| {
            Pos::new((i32::from(from.x) + dx) as u16, (i32::from(from.y) + dy) as u16)
        };
        let factor = |pos| map.grid().get(pos).and_then(|cell| cell.factor());
        let step = |(dx, dy): (i32, i32)| {
            let factor_there = u64::from(factor(at(dx, dy)).ok_or("wall")?);
            if dx == 0 || dy == 0 {
                return Ok(straight * factor_there);
            }
            let free_sides = [at(dx, 0), at(0, dy)].into_iter().filter_map(factor).count();
            let needed = ["always", "one", "never"]
                .iter()
                .position(|&name| name == self.get(Rule::Corners))
                .unwrap();
            if free_sides >= needed { Ok(diagonal * factor_there) } else { Err("corner") }
        };
        let allowed = ways
            .into_iter()
            .map(|(_, way)| way)
            .filter(|&(dx, dy)| self.get(Rule::Moves) == "8" || dx * dy == 0);
        allowed
            .filter(|&(dx, dy)| map.grid().get(at(dx, dy)).is_some())
            .map(|way| (at(way.0, way.1), step(way)))
            .collect()
    }

    /// The true shortest cost, by the `pathfinding` crate.
    pub fn shortest(&self, map: &impl ReferenceProblem) -> Option<f64> {
        let successors = |&pos: &Pos| {
            map.steps(self, pos).into_iter().filter_map(|(to, cost)| Some((to, cost.ok()?)))
        };
        let found =
            pathfinding::prelude::dijkstra(&map.start(), successors, |&pos| map.is_goal(pos));
        found.map(|(_, cost)| cost as f64 / map.unit(self) as f64)
    }

    pub fn search(&self, map: &impl ReferenceProblem) -> Outcome {
        let algorithm = self.get(Rule::Algorithm);
        let is_recursive = algorithm == "dfs" && map.is_graph();
        let update = if algorithm.ends_with("fs") { "never" } else { self.get(Rule::Update) };
        let real = |cost: u64| {
            if cost == u64::MAX { f64::INFINITY } else { cost as f64 / map.unit(self) as f64 }
        };
        let f = |cell: &Known| {
            map.h(self, cell.pos).saturating_add(if algorithm == "greedy" { 0 } else { cell.g })
        };
        let numbers = |cell: &Known| Numbers {
            pos: cell.pos,
            g: real(cell.g),
            h: real(map.h(self, cell.pos)),
            f: real(f(cell)),
        };

        // The open list is kept oldest first.
        let (mut open, mut closed) =
            (vec![Known { pos: map.start(), g: 0, parent: None, depth: 0 }], Vec::<Known>::new());
        let (mut outcome, mut picks) = (
            Outcome { rounds: Vec::new(), ties: Vec::new(), path: None },
            self.picks.iter().fuse(),
        );
        let goal = loop {
            if let Some(goal) =
                open.iter().find(|cell| map.is_goal(cell.pos) && self.get(Rule::Stop) == "open")
            {
                break goal.pos;
            }
            let Some(lowest) = open.iter().map(f).min() else { return outcome };
            let ties: Vec<Pos> = match algorithm {
                "bfs" => vec![open[0].pos],
                "dfs" if is_recursive => {
                    vec![open.iter().rev().max_by_key(|cell| cell.depth).unwrap().pos]
                }
                "dfs" => vec![open[open.len() - 1].pos],
                _ => open.iter().filter(|cell| f(cell) == lowest).map(|cell| cell.pos).collect(),
            };
            let by_rule = match self.get(Rule::Ties) {
                "low-h" => ties.iter().min_by_key(|&&pos| map.h(self, pos)),
                "oldest" => ties.first(),
                "newest" => ties.last(),
                _ => ties.iter().min_by_key(|pos| (pos.y, pos.x)),
            };
            let by_teacher = picks.next().filter(|pos| ties.contains(pos));
            if by_teacher.is_none() {
                picks.by_ref().count();
            }
            let chosen = *by_teacher.or(by_rule).unwrap();
            let current = open.remove(open.iter().position(|cell| cell.pos == chosen).unwrap());
            closed.push(current);
            outcome.ties.push(ties);
            outcome.rounds.push(RoundRecord { pick: numbers(&current), neighbors: Vec::new() });
            if map.is_goal(chosen) {
                break chosen;
            }
            for (pos, step) in map.steps(self, chosen) {
                let offer = Known {
                    pos,
                    g: current.g + step.unwrap_or(0),
                    parent: Some(chosen),
                    depth: current.depth + 1,
                };
                let find = |list: &[Known]| list.iter().position(|cell| cell.pos == pos);
                let name = match (step, find(&open), find(&closed)) {
                    (Err(blocked), ..) => blocked,
                    (_, Some(index), _) if is_recursive => {
                        open.remove(index);
                        open.push(offer);
                        "rerouted"
                    }
                    (_, Some(index), _) if offer.g < open[index].g && update != "never" => {
                        open[index] = offer;
                        "improved"
                    }
                    (_, Some(_), _) => "kept",
                    (_, _, Some(index)) if offer.g < closed[index].g && update == "reopen" => {
                        closed.remove(index);
                        open.push(offer);
                        "reopened"
                    }
                    (_, _, Some(_)) => "closed",
                    _ => {
                        open.push(offer);
                        "added"
                    }
                };
                outcome.rounds.last_mut().unwrap().neighbors.push((
                    pos,
                    name.to_owned(),
                    step.ok().map(|_| numbers(&offer)),
                ));
            }
        };
        let parent =
            |pos: &Pos| open.iter().chain(&closed).find(|cell| cell.pos == *pos).unwrap().parent;
        let mut path: Vec<Pos> = std::iter::successors(Some(goal), parent).collect();
        path.reverse();
        let step = |pair: &[Pos]| {
            map.steps(self, pair[0]).into_iter().find(|(to, _)| *to == pair[1]).unwrap().1.unwrap()
        };
        let cost = real(path.windows(2).map(step).sum());
        Outcome { path: Some((path, cost)), ..outcome }
    }

    /// The same rules, with a random valid choice at every tie.
    pub fn with_random_ties(&self, map: &impl ReferenceProblem, dice: &mut SeededRng) -> Self {
        let mut setup = Self { picks: Vec::new(), ..self.clone() };
        while let Some(ties) = setup.search(map).ties.get(setup.picks.len()) {
            setup.picks.push(dice.choose(ties));
        }
        setup
    }
}
