//! Simulated students, who work through a worksheet and save it in the Save button's format.
//!
//! A student is a plain search that shares no code with the program. They may make one slip and go
//! on from it, or have a misconception. Row 1 is printed on the sheet, so it is always right.

mod exercise;

use std::collections::BTreeMap;

pub use exercise::Exercise;

use super::random::SeededRng;

/// A student gives up after this many rounds.
const MAX_ROUNDS: usize = 120;
/// Sums of √2 that differ by less than this are equal.
const EPSILON: f64 = 1e-6;

/// The columns of a row, under their names in the JSON of `check`.
pub const COLUMNS: [&str; 5] = ["pick", "f", "g", "h", "open"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    Careful,
    /// Each of these happens once, at the first chance in this round or a later one.
    WrongSum(usize),
    MissedNeighbor(usize),
    MiscountedH(usize),
    WrongPick(usize),
    /// A misconception, under its name in the JSON of `check`.
    Always(&'static str),
}

/// A filled-in sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Paper {
    pub sheet: String,
    pub rows: Vec<[String; 5]>,
    /// The fields below the table, such as `path`.
    pub results: BTreeMap<&'static str, String>,
    /// The round of the slip, if there was a chance to make it.
    pub slip_round: Option<usize>,
    pub is_finished: bool,
}

impl Paper {
    /// The text that the Save button writes.
    pub fn text(&self) -> String {
        let mut text = format!("sheet: {}\n\nround | pick | F | G | H | open list\n", self.sheet);
        for (round, row) in (1..).zip(&self.rows) {
            if row.iter().any(|field| !field.is_empty()) {
                text += &format!("{round} | {}\n", row.join(" | "));
            }
        }
        text.push('\n');
        for (key, value) in self.results.iter().filter(|(_, value)| !value.is_empty()) {
            text += &format!("{key}: {value}\n");
        }
        text
    }
}

#[derive(Clone)]
struct Entry {
    /// The route from the start, which ends at the entry's own node.
    route: Vec<String>,
    g: f64,
    h: f64,
}

impl Entry {
    fn node(&self) -> &str {
        self.route.last().unwrap()
    }
}

struct Student<'a> {
    exercise: &'a Exercise,
    habit: Habit,
    rng: &'a mut SeededRng,
    round: usize,
    slip_round: Option<usize>,
    miscounted_node: Option<String>,
    open: Vec<Entry>,
    closed: BTreeMap<String, f64>,
}

/// Works through a sheet, and breaks every tie at random.
pub fn solve(exercise: &Exercise, habit: Habit, rng: &mut SeededRng) -> Paper {
    let start =
        Entry { route: vec![exercise.start.clone()], g: 0.0, h: exercise.h(&exercise.start) };
    let student = Student {
        exercise,
        habit,
        rng,
        round: 0,
        slip_round: None,
        miscounted_node: None,
        open: vec![start],
        closed: BTreeMap::new(),
    };
    student.run()
}

impl Student<'_> {
    fn run(mut self) -> Paper {
        let exercise = self.exercise;
        let mut rows = Vec::new();
        let mut goal = None;
        while goal.is_none() && !self.open.is_empty() && rows.len() < MAX_ROUNDS {
            self.round += 1;
            let pick = self.pick();
            self.closed.insert(pick.node().to_owned(), pick.g);
            if pick.node() == exercise.goal {
                goal = Some(pick.clone());
            } else {
                self.expand(&pick);
                if exercise.has("simple") || self.believes("early-stop") {
                    goal = self.open.iter().find(|entry| entry.node() == exercise.goal).cloned();
                }
            }
            rows.push(self.row(&pick));
        }

        let mut results = BTreeMap::new();
        results
            .insert("path", goal.as_ref().map_or("none".to_owned(), |goal| goal.route.join("-")));
        results.insert("cost", goal.as_ref().map_or("none".to_owned(), |goal| number(goal.g)));
        if exercise.asks_about_h {
            for (key, holds) in
                ["admissible", "consistent"].into_iter().zip(exercise.h_properties())
            {
                results.insert(key, if holds { "yes" } else { "no" }.to_owned());
            }
        }
        let is_finished = goal.is_some() || self.open.is_empty();
        Paper {
            sheet: exercise.number.clone(),
            rows,
            results,
            slip_round: self.slip_round,
            is_finished,
        }
    }

    fn believes(&self, misconception: &'static str) -> bool {
        self.round > 1 && self.habit == Habit::Always(misconception)
    }

    /// Whether the student makes their one slip now.
    fn slips(&mut self, slip: fn(usize) -> Habit) -> bool {
        let is_due =
            self.slip_round.is_none() && (2..=self.round).any(|round| slip(round) == self.habit);
        if is_due {
            self.slip_round = Some(self.round);
        }
        is_due
    }

    fn f(&self, entry: &Entry) -> f64 {
        if self.exercise.has("greedy") { entry.h } else { entry.g + entry.h }
    }

    fn pick(&mut self) -> Entry {
        let priority = |index: usize| match &self.open[index] {
            _ if self.exercise.has("bfs") => index as f64,
            _ if self.exercise.has("dfs") => -(index as f64),
            entry if self.believes("ignores-g") => entry.h,
            entry if self.believes("ignores-h") => entry.g,
            entry => self.f(entry),
        };
        let lowest = (0..self.open.len()).map(priority).fold(f64::INFINITY, f64::min);
        let (ties, mut others): (Vec<usize>, Vec<usize>) =
            (0..self.open.len()).partition(|&index| priority(index) < lowest + EPSILON);
        // A pick is wrong only if its name is.
        others.retain(|&other| {
            ties.iter().all(|&tie| self.open[tie].node() != self.open[other].node())
        });

        let choices =
            if !others.is_empty() && self.slips(Habit::WrongPick) { others } else { ties };
        let index = self.rng.choose(&choices);
        self.open.remove(index)
    }

    fn expand(&mut self, pick: &Entry) {
        let exercise = self.exercise;
        let is_recursive = exercise.has("dfs") && !exercise.is_grid();
        let mut successors = exercise.successors(pick.node());
        if is_recursive {
            successors.reverse();
        }

        for (node, step) in successors {
            if exercise.has("acyclic") && pick.route.contains(&node) {
                continue;
            }
            let mut offer =
                Entry { route: pick.route.clone(), g: pick.g + step, h: exercise.h(&node) };
            offer.route.push(node.clone());
            if self.believes("h-in-g") {
                offer.g += pick.h;
            } else if self.believes("last-edge") {
                offer.g = step;
            } else if self.believes("wrong-heuristic") {
                offer.h *= 2.0;
            }

            let is_tree = exercise.has("--search");
            let open_index = self.open.iter().position(|entry| entry.node() == node && !is_tree);
            let closed_g = self.closed.get(&node).copied().filter(|_| !is_tree);
            if open_index.is_none() && closed_g.is_none() {
                if self.slips(Habit::MissedNeighbor) {
                    continue;
                } else if self.slips(Habit::WrongSum) {
                    offer.g += self.rng.choose(&[-1.0, 1.0, 2.0]);
                } else if self.slips(Habit::MiscountedH) {
                    self.miscounted_node = Some(node.clone());
                }
            }
            if self.miscounted_node == Some(node) {
                offer.h += 1.0;
            }

            let updates =
                exercise.uses_f() && !exercise.has("simple") && !self.believes("no-update");
            match (open_index, closed_g) {
                (Some(index), _) if is_recursive => {
                    self.open.remove(index);
                    self.open.push(offer);
                }
                (Some(index), _) if updates && offer.g < self.open[index].g - EPSILON => {
                    self.open[index] = offer
                }
                (None, Some(g)) if exercise.has("reopen") && offer.g < g - EPSILON => {
                    self.open.push(offer)
                }
                (None, None) => self.open.push(offer),
                _ => {}
            }
        }
    }

    fn row(&self, pick: &Entry) -> [String; 5] {
        let uses_f = self.exercise.uses_f();
        let if_shown = |value| if uses_f { number(value) } else { String::new() };
        let item = |entry: &Entry| {
            if uses_f {
                format!("{}:{}", entry.node(), number(self.f(entry)))
            } else {
                entry.node().to_owned()
            }
        };
        let mut list = String::new();
        if self.exercise.has_open_list {
            list = self.open.iter().map(item).collect::<Vec<_>>().join(", ");
            if list.is_empty() {
                list = "none".to_owned();
            }
        }
        [pick.node().to_owned(), if_shown(self.f(pick)), number(pick.g), if_shown(pick.h), list]
    }
}

/// A number with at most two decimals.
pub fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}
