//! One generated worksheet, as a simulated student sees it: nodes by name, edges and H.

use std::collections::BTreeMap;

use serde_json::Value;

/// The steps of a grid and of a puzzle's blank, clockwise from the right.
const STEPS: [(i32, i32); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

pub struct Exercise {
    pub number: String,
    /// The flags of `worksheet` that set the rules.
    pub flags: String,
    pub has_open_list: bool,
    pub asks_about_h: bool,
    pub start: String,
    pub goal: String,
    map: Map,
}

enum Map {
    Grid(Vec<Vec<char>>),
    Graph { edges: BTreeMap<String, BTreeMap<String, f64>>, h: BTreeMap<String, f64> },
    Puzzle,
}

impl Exercise {
    /// Every sheet of a page that `worksheet` wrote with these flags.
    pub fn all_in(page: &str, flags: &str) -> Vec<Self> {
        let sheets = page.split("<section>").skip(1);
        sheets.map(|html| Self::new(html.split("</section>").next().unwrap(), flags)).collect()
    }

    fn new(html: &str, flags: &str) -> Self {
        let json = html.split("class=\"problem\">").nth(1).unwrap().split("</script>").next();
        let problem: Value = serde_json::from_str(json.unwrap()).unwrap();
        let text = problem["map"].as_str().unwrap();
        let header = |key: &str| {
            let value = text.lines().find_map(|line| line.strip_prefix(key)).unwrap();
            value.replace([' ', '/'], "")
        };

        let (map, start, goal) = if text.contains("kind: graph") {
            (read_graph(text), header("start:"), header("goal:"))
        } else if text.contains("kind: puzzle") {
            (Map::Puzzle, header("start:"), header("goal:"))
        } else {
            let lines = text.lines().filter(|line| !line.is_empty() && !line.contains(':'));
            let rows: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
            let find = |symbol| {
                let y = rows.iter().position(|row| row.contains(&symbol)).unwrap();
                format!("({},{y})", rows[y].iter().position(|&cell| cell == symbol).unwrap())
            };
            let start = find('S');
            let goal = find('G');
            (Map::Grid(rows), start, goal)
        };
        Self {
            number: problem["sheet"].as_str().unwrap().to_owned(),
            flags: flags.to_owned(),
            has_open_list: html.contains("<textarea name"),
            asks_about_h: html.contains("name=\"admissible\""),
            start,
            goal,
            map,
        }
    }

    pub fn has(&self, flag: &str) -> bool {
        self.flags.contains(flag)
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.map, Map::Grid(_))
    }

    pub fn uses_f(&self) -> bool {
        !self.has("bfs") && !self.has("dfs")
    }

    /// The costs of a straight and of a diagonal step, if there are diagonal ones.
    fn step_costs(&self) -> (f64, Option<f64>) {
        if self.has("benchmark") {
            (1.0, Some(2_f64.sqrt()))
        } else if self.has("diagonal") {
            (10.0, Some(14.0))
        } else {
            (1.0, None)
        }
    }

    pub fn h(&self, node: &str) -> f64 {
        if !self.uses_f() || self.has("dijkstra") {
            return 0.0;
        }
        match &self.map {
            Map::Graph { h, .. } => h[node],
            Map::Grid(_) => {
                let (x, y) = coordinates(node);
                let (goal_x, goal_y) = coordinates(&self.goal);
                let dx = f64::from((x - goal_x).abs());
                let dy = f64::from((y - goal_y).abs());
                match self.step_costs() {
                    (straight, Some(diagonal)) => {
                        straight * (dx - dy).abs() + diagonal * dx.min(dy)
                    }
                    (_, None) => dx + dy,
                }
            }
            Map::Puzzle => {
                let distance = |tile: char| {
                    let slot = node.find(tile).unwrap();
                    let home = self.goal.find(tile).unwrap();
                    (slot % 3).abs_diff(home % 3) + (slot / 3).abs_diff(home / 3)
                };
                ('1'..='8').map(distance).sum::<usize>() as f64
            }
        }
    }

    /// The neighbors in the order in which they are examined, each with the cost of the step.
    pub fn successors(&self, node: &str) -> Vec<(String, f64)> {
        let mut successors = Vec::new();
        match &self.map {
            Map::Graph { edges, .. } => {
                successors.extend(edges.get(node).cloned().unwrap_or_default())
            }
            Map::Grid(rows) => {
                let (x, y) = coordinates(node);
                let is_free = |x: i32, y: i32| {
                    let cell = rows.get(y as usize).and_then(|row| row.get(x as usize));
                    cell.is_some_and(|&cell| cell != '#')
                };
                let (straight, diagonal) = self.step_costs();
                for (dx, dy) in STEPS {
                    let cost = if dx == 0 || dy == 0 { Some(straight) } else { diagonal };
                    if let Some(cost) = cost
                        && is_free(x + dx, y + dy)
                        && is_free(x + dx, y)
                        && is_free(x, y + dy)
                    {
                        successors.push((format!("({},{})", x + dx, y + dy), cost));
                    }
                }
            }
            Map::Puzzle => {
                let blank = node.find('0').unwrap();
                for (dx, dy) in STEPS.into_iter().step_by(2) {
                    let x = (blank % 3) as i32 + dx;
                    let y = (blank / 3) as i32 + dy;
                    if (0..3).contains(&x) && (0..3).contains(&y) {
                        let mut tiles: Vec<char> = node.chars().collect();
                        tiles.swap(blank, (3 * y + x) as usize);
                        successors.push((tiles.into_iter().collect(), 1.0));
                    }
                }
            }
        }
        successors
    }

    /// Whether a graph's H is admissible, and whether it is consistent.
    pub fn h_properties(&self) -> [bool; 2] {
        let Map::Graph { h, .. } = &self.map else { return [true, true] };
        let distance = |node: &String| {
            let successors = |node: &String| {
                self.successors(node).into_iter().map(|(next, cost)| (next, cost as u64))
            };
            let path = pathfinding::prelude::dijkstra(node, successors, |node| *node == self.goal);
            path.map_or(f64::INFINITY, |(_, cost)| cost as f64)
        };
        let is_consistent_at = |node: &String| {
            self.successors(node).iter().all(|(next, cost)| h[node] <= cost + h[next])
        };
        [h.keys().all(|node| h[node] <= distance(node)), h.keys().all(is_consistent_at)]
    }
}

fn coordinates(cell: &str) -> (i32, i32) {
    let (x, y) = cell.trim_matches(['(', ')']).split_once(',').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

fn read_graph(text: &str) -> Map {
    let mut edges: BTreeMap<String, BTreeMap<String, f64>> = BTreeMap::new();
    let mut h = BTreeMap::new();
    for line in text.lines() {
        let words: Vec<&str> =
            line.split([' ', ':', '(', ')']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["h", node, "=", value] => drop(h.insert(node.to_owned(), value.parse().unwrap())),
            [from, arrow @ ("--" | "->"), to, cost] => {
                let cost = cost.parse().unwrap();
                edges.entry(from.to_owned()).or_default().insert(to.to_owned(), cost);
                if arrow == "--" {
                    edges.entry(to.to_owned()).or_default().insert(from.to_owned(), cost);
                }
            }
            _ => {}
        }
    }
    Map::Graph { edges, h }
}
