//! The line between two tiles, which bends around any other.

use std::collections::HashSet;

use super::anneal::LinkedPair;
use super::area::{Area, Point, Size};
use crate::graph::{Edge, Graph};
use crate::grid::{Direction, Pos};

/// Braille has 2 by 4 dots to a character.
const DOTS: [f64; 2] = [2.0, 4.0];
/// One character of a road.
#[derive(Clone, Copy, Debug)]
pub struct RouteSegment {
    pub pos: Pos,
    /// The dots that it passes, as braille numbers them.
    pub dots: u8,
    pub heading: Direction,
}

#[derive(Clone, Debug)]
pub struct EdgeRoute {
    pub edge: Edge,
    /// The edge that runs the other way.
    pub back: Option<Edge>,
    /// From the middle of one tile to the middle of the other.
    pub points: Vec<Point>,
    /// The part that is outside the tiles.
    pub stretches: Vec<RouteSegment>,
    /// Each with the edge whose head it points to.
    pub arrows: Vec<(Pos, Direction, Edge)>,
    /// Whether it could not be kept out of another tile.
    pub is_hidden: bool,
}

/// Each edge, with the one that runs the other way, once.
fn both_ways(graph: &Graph) -> impl Iterator<Item = (Edge, Option<Edge>)> {
    let with_back =
        |&edge: &Edge| (edge, graph.edge(edge.to, edge.from).filter(|_| edge.from != edge.to));
    graph.edges().iter().map(with_back).filter(|(edge, back)| back.is_none() || edge.from < edge.to)
}

/// `width` gives the columns of an edge's cost.
pub fn pairs(graph: &Graph, width: impl Fn(Edge) -> u16) -> Vec<LinkedPair> {
    let pair = |(edge, back): (Edge, Option<Edge>)| {
        let needs = match back {
            None => (width(edge) + 4, 3),
            Some(back) if back == edge.reversed() => (width(edge) + 3, 2),
            Some(back) => (width(edge) + width(back) + 7, 4),
        };
        LinkedPair { ends: [edge.from.index(), edge.to.index()], needs }
    };
    both_ways(graph).filter(|(edge, _)| edge.from != edge.to).map(pair).collect()
}

pub fn lay(graph: &Graph, tiles: &[Area], room: Size) -> Vec<EdgeRoute> {
    let mut owners = vec![None; usize::from(room.0) * usize::from(room.1)];
    let index = |pos: Pos| usize::from(pos.y) * usize::from(room.0) + usize::from(pos.x);
    for (id, tile) in graph.ids().zip(tiles) {
        tile.cells().for_each(|pos| {
            owners.get_mut(index(pos)).into_iter().for_each(|owner| *owner = Some(id))
        });
    }
    let owner = |pos: Pos| owners.get(index(pos)).copied().flatten();
    let mut heads = HashSet::new();
    let road = |(edge, back): (Edge, Option<Edge>)| {
        let ends = [edge.from, edge.to].map(|id| tiles[id.index()].center());
        let is_clear = |(_, stretches): &(Vec<Point>, Vec<RouteSegment>)| {
            let is_own = |id| id == edge.from || id == edge.to;
            stretches.iter().all(|&RouteSegment { pos, .. }| {
                pos.x < room.0 && pos.y < room.1 && owner(pos).is_none_or(is_own)
            })
        };
        let line = |bend: f64| {
            let points = curve(ends, bend);
            let stretches = trace(&points);
            (points, stretches)
        };
        let bends = [0.0, 4.0, -4.0, 6.0, -6.0, 8.0, -8.0, 11.0, -11.0, 15.0, -15.0];
        let clear = bends.into_iter().map(line).find(is_clear);
        let (is_hidden, (points, mut stretches)) =
            (clear.is_none(), clear.unwrap_or_else(|| line(0.0)));
        stretches.retain(|stretch| owner(stretch.pos).is_none());
        let mut road = EdgeRoute { edge, back, points, stretches, arrows: Vec::new(), is_hidden };
        road.add_arrows(&mut heads);
        road
    };
    both_ways(graph).map(road).collect()
}

impl EdgeRoute {
    pub fn is_two_way(&self) -> bool {
        self.back == Some(self.edge.reversed())
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        [self.edge].into_iter().chain(self.back)
    }

    /// An arrow stands back from a place that another has taken.
    fn add_arrows(&mut self, taken: &mut HashSet<Pos>) {
        if self.is_two_way() {
            return;
        }
        let forward = self.stretches.iter().rev().find(|stretch| taken.insert(stretch.pos));
        self.arrows.extend(forward.map(|stretch| (stretch.pos, stretch.heading, self.edge)));
        let backward = self.back.and_then(|back| {
            Some((self.stretches.iter().find(|stretch| taken.insert(stretch.pos))?, back))
        });
        self.arrows.extend(
            backward.map(|(stretch, back)| (stretch.pos, stretch.heading.opposite(), back)),
        );
    }
}

/// A line whose middle stands this many columns to one side.
fn curve([a, b]: [Point; 2], bend: f64) -> Vec<Point> {
    const PIECES: u8 = 12;
    if bend == 0.0 {
        return vec![a, b];
    }
    let run = [b[0] - a[0], 2.0 * (b[1] - a[1])];
    let length = (run[0] * run[0] + run[1] * run[1]).sqrt().max(1.0);
    let aside = [-run[1] / length * bend, run[0] / length * bend / 2.0];
    let point = |t: f64| {
        [0, 1].map(|axis| a[axis] + t * (b[axis] - a[axis]) + 4.0 * t * (1.0 - t) * aside[axis])
    };
    (0..=PIECES).map(|piece| point(f64::from(piece) / f64::from(PIECES))).collect()
}

/// The characters along a line, in order.
fn trace(points: &[Point]) -> Vec<RouteSegment> {
    const BITS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
    let mut stretches: Vec<RouteSegment> = Vec::new();
    for piece in points.windows(2) {
        let run = [0, 1].map(|axis| (piece[1][axis] - piece[0][axis]) * DOTS[axis]);
        let steps = run[0].abs().max(run[1].abs()).ceil().max(1.0);
        for step in 0..=steps as u32 {
            // A line between two rows goes in the upper. One above the first lands off every sheet.
            let [x, y] = [0, 1].map(|axis| {
                (piece[0][axis] * DOTS[axis] + run[axis] * f64::from(step) / steps - 0.01).floor()
                    as i32 as u32
            });
            let (pos, dots) =
                (Pos::new((x / 2) as u16, (y / 4) as u16), BITS[x as usize % 2][y as usize % 4]);
            match stretches.last_mut() {
                Some(last) if last.pos == pos => last.dots |= dots,
                _ => stretches.push(RouteSegment { pos, dots, heading: heading(run) }),
            }
        }
    }
    stretches
}

/// The nearest of the eight directions.
fn heading([x, y]: Point) -> Direction {
    let sign =
        |own: f64, other: f64| if own.abs() * 2.4 < other.abs() { 0 } else { own.signum() as i16 };
    Direction::ALL
        .into_iter()
        .find(|way| way.offset() == (sign(x, y), sign(y, x)))
        .unwrap_or(Direction::Right)
}
