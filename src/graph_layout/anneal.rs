//! Moving tiles at random, and keeping the moves that make the picture better or not much worse.

use super::area::{Area, Point, Size};
use crate::grid::generate::SeededRng;

/// What makes a picture wrong, and not only plain.
const FAULT: f64 = 60.0;
/// Two nodes with a road between them.
#[derive(Clone, Copy)]
pub struct LinkedPair {
    pub ends: [usize; 2],
    /// The columns, or else the rows, that its cost and its arrows need between the tiles.
    pub needs: Size,
}

#[derive(Clone)]
pub struct Annealer {
    pub room: Size,
    pub tiles: Vec<Area>,
    pub pairs: Vec<LinkedPair>,
    /// Where each tile is drawn to, and how hard across and down.
    pub pulls: Vec<(Point, [f64; 2])>,
    /// How much evenness counts, beside the faults and the pulls.
    pub beauty: f64,
}

/// A row is about as tall as two columns are wide.
#[inline]
fn seen([x, y]: Point) -> Point {
    [x, 2.0 * y]
}

#[inline]
fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

#[inline]
fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

#[inline]
fn cross(a: Point, b: Point) -> f64 {
    a[0] * b[1] - a[1] * b[0]
}

impl Annealer {
    /// Works about this hard, on these tiles. `heat` is how much worse the first moves may make it.
    pub fn anneal(&mut self, movable: &[usize], effort: usize, heat: f64, dice: &mut SeededRng) {
        let (nodes, pairs) = (self.tiles.len(), self.pairs.len());
        let moves =
            (effort / ((nodes + pairs) * (1 + 2 * pairs / nodes))).min(1500 * movable.len());
        for done in 0..moves {
            let left = 1.0 - done as f64 / moves as f64;
            let (node, other) = (dice.choose(movable), dice.below(nodes));
            let (old, before) = (self.tiles[node], self.energy(node));
            let reach = 1 + (left * heat.min(12.0)) as usize;
            let mut shift = |at: u16, reach: usize| {
                i32::from(at) + dice.below(2 * reach + 1) as i32 - reach as i32
            };
            let near = Area::within(
                self.room,
                (shift(old.x, 2 * reach), shift(old.y, reach.div_ceil(2))),
                old.size(),
            );
            let ([x, y], [other_x, other_y]) = (old.center(), self.tiles[other].center());
            self.tiles[node] = match dice.below(10) {
                0 => Area::around(self.room, [x, other_y], old.size()),
                1 => Area::around(self.room, [other_x, y], old.size()),
                2 => Area::within(
                    self.room,
                    (dice.below(self.room.0.into()) as i32, dice.below(self.room.1.into()) as i32),
                    old.size(),
                ),
                _ => near,
            };
            if self.energy(node) > before + heat * left * left * dice.below(100) as f64 / 50.0 {
                self.tiles[node] = old;
            }
        }
    }

    pub fn total_energy(&self) -> f64 {
        (0..self.tiles.len()).map(|node| self.energy(node)).sum()
    }

    /// All that is amiss with one tile and its roads.
    fn energy(&self, node: usize) -> f64 {
        let (tile, (home, pull)) = (self.tiles[node], self.pulls[node]);
        // The square of the distance at which the tiles would fill the room evenly.
        let spacing =
            2.0 * f64::from(self.room.0) * f64::from(self.room.1) / self.tiles.len() as f64;
        let off = seen(minus(tile.center(), home));
        let mut trouble = pull[0] * off[0] * off[0] + pull[1] * off[1] * off[1];
        for (_, &other) in self.tiles.iter().enumerate().filter(|&(other, _)| other != node) {
            let ((across, down), apart) =
                (tile.gaps(other), seen(minus(tile.center(), other.center())));
            if across < 2 && down < 1 {
                trouble += FAULT * (2.0 + 0.2 * f64::from((2 - across).min(2 - 2 * down)));
            }
            trouble += self.beauty * 1.2 * spacing / (dot(apart, apart) + 4.0);
        }
        for (index, &pair) in self.pairs.iter().enumerate() {
            trouble += if pair.ends.contains(&node) {
                self.edge_energy(index, spacing)
            } else {
                self.brush(pair, node)
            };
        }
        trouble
    }

    #[inline]
    fn line(&self, pair: LinkedPair) -> [Point; 2] {
        [seen(self.tiles[pair.ends[0]].center()), seen(self.tiles[pair.ends[1]].center())]
    }

    fn edge_energy(&self, index: usize, spacing: f64) -> f64 {
        let pair = self.pairs[index];
        let ([a, b], (across, down)) =
            (self.line(pair), self.tiles[pair.ends[0]].gaps(self.tiles[pair.ends[1]]));
        let (run, length) = (
            minus(b, a),
            (f64::from(across) / f64::from(pair.needs.0))
                .max(f64::from(down) / f64::from(pair.needs.1)),
        );
        let is_straight = run[0].abs() < 0.6 || run[1] == 0.0;
        let mut trouble =
            self.beauty * (1.5 * dot(run, run) / spacing + if is_straight { 0.0 } else { 0.8 });
        if length < 1.0 {
            trouble += FAULT * (0.8 - 0.5 * length);
        }
        trouble += (0..self.tiles.len())
            .filter(|node| !pair.ends.contains(node))
            .map(|node| self.brush(pair, node))
            .sum::<f64>();
        for (_, &other) in self.pairs.iter().enumerate().filter(|&(other, _)| other != index) {
            let [c, d] = self.line(other);
            let other_run = minus(d, c);
            let shared = [(0, 0), (1, 1), (0, 1), (1, 0)]
                .into_iter()
                .find(|&(own, its)| pair.ends[own] == other.ends[its]);
            if let Some((own, its)) = shared {
                // Two roads that leave a tile at a narrow angle run together.
                let along = if own == its { dot(run, other_run) } else { -dot(run, other_run) };
                let squared_cosine =
                    along.max(0.0).powi(2) / (dot(run, run) * dot(other_run, other_run)).max(1.0);
                trouble += 90.0 * (squared_cosine - 0.8).max(0.0);
            } else if cross(run, minus(c, a)) * cross(run, minus(d, a)) < 0.0
                && cross(other_run, minus(a, c)) * cross(other_run, minus(b, c)) < 0.0
            {
                trouble += 14.0;
            }
        }
        trouble
    }

    /// How badly a road brushes a tile that is not its own.
    #[inline]
    fn brush(&self, pair: LinkedPair, node: usize) -> f64 {
        const CLEAR: f64 = 3.0;
        let ([a, b], tile) = (self.line(pair), self.tiles[node]);
        let (center, half) =
            (seen(tile.center()), [f64::from(tile.width) / 2.0, f64::from(tile.height)]);
        let beside = |axis: usize| {
            (a[axis].min(b[axis]) - center[axis]).max(center[axis] - a[axis].max(b[axis]))
                - half[axis]
        };
        let (gap, run) = (beside(0).max(beside(1)), minus(b, a));
        if gap >= CLEAR {
            return 0.0;
        }
        let abreast =
            cross(run, minus(center, a)).abs() - run[1].abs() * half[0] - run[0].abs() * half[1];
        match gap.max(abreast / dot(run, run).sqrt().max(1.0)) {
            gap @ ..0.5 => FAULT * (0.7 - 0.05 * gap),
            gap => 2.0 * (CLEAR - gap).max(0.0),
        }
    }
}
