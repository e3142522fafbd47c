//! How the tests' student reads a problem. It uses nothing from the rest of the crate.

/// A cell is `x * CELL_BASE + y`, a graph's node is its index, and a board is its nine digits.
pub type Node = u64;

const CELL_BASE: u64 = 1000;

/// The moves and the heuristic that the student was asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Assignment {
    /// Four moves that cost 1, or the terrain's cost.
    FourMoves,
    /// Eight moves, at these costs.
    EightMoves(f64, f64),
    Graph,
    Puzzle,
}

#[derive(Default)]
pub struct World {
    pub start: Node,
    pub goal: Node,
    rows: Vec<Vec<u8>>,
    names: Vec<String>,
    edges: Vec<(Node, Node, f64)>,
    h_table: Vec<f64>,
}

impl World {
    pub fn read(assignment: Assignment, input: &str) -> Self {
        let mut world = Self::default();
        for line in input.lines() {
            let words: Vec<&str> =
                line.split([' ', ':', '(', ')']).filter(|word| !word.is_empty()).collect();
            match (assignment, &words[..]) {
                (Assignment::FourMoves | Assignment::EightMoves(..), _) => world.read_row(line),
                (Assignment::Puzzle, ["start", board]) => world.start = board.parse().unwrap(),
                (Assignment::Puzzle, ["goal", board]) => world.goal = board.parse().unwrap(),
                (_, ["start", name]) => world.start = world.node_named(name),
                (_, ["goal", name]) => world.goal = world.node_named(name),
                (_, [from, "->", to, cost]) => {
                    let edge =
                        (world.node_named(from), world.node_named(to), cost.parse().unwrap());
                    world.edges.push(edge);
                }
                (_, ["h", name, "=", h]) => {
                    let node = world.node_named(name);
                    world.h_table[node as usize] = h.parse().unwrap();
                }
                _ => {}
            }
        }
        world
    }

    fn read_row(&mut self, line: &str) {
        let y = self.rows.len() as u64;
        if let Some(x) = line.find('S') {
            self.start = x as u64 * CELL_BASE + y;
        }
        if let Some(x) = line.find('G') {
            self.goal = x as u64 * CELL_BASE + y;
        }
        self.rows.push(line.bytes().collect());
    }

    fn node_named(&mut self, name: &str) -> Node {
        if !self.names.iter().any(|known| known == name) {
            self.names.push(name.to_owned());
            self.h_table.push(0.0);
        }
        self.names.iter().position(|known| known == name).unwrap() as Node
    }

    pub fn name(&self, assignment: Assignment, node: Node) -> String {
        match assignment {
            Assignment::Graph => self.names[node as usize].clone(),
            Assignment::Puzzle => format!("{node:09}"),
            _ => format!("({},{})", node / CELL_BASE, node % CELL_BASE),
        }
    }

    /// Each neighbor with the cost of the step, in the order with the number `order`.
    pub fn neighbors(
        &self,
        assignment: Assignment,
        node: Node,
        order: usize,
        cuts_corners: bool,
    ) -> Vec<(Node, f64)> {
        let mut steps = vec![(0, -1), (-1, 0), (0, 1), (1, 0)];
        let (straight, diagonal) = match assignment {
            Assignment::Graph => {
                let edges = self.edges.iter().filter(|edge| edge.0 == node);
                return permuted(edges.map(|&(_, to, cost)| (to, cost)).collect(), order);
            }
            Assignment::Puzzle => {
                return permuted(steps, order)
                    .into_iter()
                    .filter_map(|step| slide(node, step))
                    .collect();
            }
            Assignment::FourMoves => (1.0, 1.0),
            Assignment::EightMoves(straight, diagonal) => {
                steps.extend([(1, 1), (-1, 1), (1, -1), (-1, -1)]);
                (straight, diagonal)
            }
        };

        let x = (node / CELL_BASE) as i64;
        let y = (node % CELL_BASE) as i64;
        let mut neighbors = Vec::new();
        for (dx, dy) in permuted(steps, order) {
            let is_clear = self.terrain(x + dx, y).is_some() && self.terrain(x, y + dy).is_some();
            if let Some(terrain) = self.terrain(x + dx, y + dy)
                && (is_clear || cuts_corners)
            {
                let cost = terrain * if dx == 0 || dy == 0 { straight } else { diagonal };
                neighbors.push(((x + dx) as u64 * CELL_BASE + (y + dy) as u64, cost));
            }
        }
        neighbors
    }

    fn terrain(&self, x: i64, y: i64) -> Option<f64> {
        match *self.rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)? {
            b'#' => None,
            digit @ b'2'..=b'9' => Some(f64::from(digit - b'0')),
            _ => Some(1.0),
        }
    }

    /// The Manhattan distance, the octile distance, or the graph's own H.
    pub fn h(&self, assignment: Assignment, node: Node, counts_blank: bool) -> f64 {
        let dx = (node / CELL_BASE).abs_diff(self.goal / CELL_BASE) as f64;
        let dy = (node % CELL_BASE).abs_diff(self.goal % CELL_BASE) as f64;
        match assignment {
            Assignment::FourMoves => dx + dy,
            Assignment::EightMoves(straight, diagonal) => {
                straight * dx.max(dy) + (diagonal - straight) * dx.min(dy)
            }
            Assignment::Graph => self.h_table[node as usize],
            Assignment::Puzzle => {
                let goal = tiles(self.goal);
                let mut sum = 0;
                for (slot, tile) in tiles(node).into_iter().enumerate() {
                    let home = goal.iter().position(|&other| other == tile).unwrap();
                    if tile != 0 || counts_blank {
                        sum += (slot % 3).abs_diff(home % 3) + (slot / 3).abs_diff(home / 3);
                    }
                }
                sum as f64
            }
        }
    }
}

fn tiles(mut board: Node) -> [u64; 9] {
    let mut tiles = [0; 9];
    for tile in tiles.iter_mut().rev() {
        *tile = board % 10;
        board /= 10;
    }
    tiles
}

fn slide(board: Node, (dx, dy): (i64, i64)) -> Option<(Node, f64)> {
    let mut tiles = tiles(board);
    let blank = tiles.iter().position(|&tile| tile == 0)?;
    let x = (blank % 3) as i64 + dx;
    let y = (blank / 3) as i64 + dy;
    if !(0..3).contains(&x) || !(0..3).contains(&y) {
        return None;
    }
    tiles.swap(blank, (3 * y + x) as usize);
    Some((tiles.iter().fold(0, |number, tile| 10 * number + tile), 1.0))
}

/// The permutation with this number. Number 0 leaves the items as they are.
fn permuted<T>(mut items: Vec<T>, mut number: usize) -> Vec<T> {
    for index in 0..items.len() {
        let choices = items.len() - index;
        items[index..=index + number % choices].rotate_right(1);
        number /= choices;
    }
    items
}
