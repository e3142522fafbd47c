//! A shape for a graph whose file gives no places. It is the same every time, in any window.

use super::anneal::{Annealer, LinkedPair};
use super::area::{Area, Point, Size};
use super::edge_routes;
use crate::graph::{BoundingBox, Coordinates, Graph, NodeId};
use crate::grid::generate::SeededRng;

const TILE: Size = (6, 2);
/// What the picture has of a window of 80x24, which is enough for ten nodes.
const ROOM: Size = (57, 15);
const EFFORT: usize = 3_000_000;
/// How far across and down each node goes, from 0 to 1.
pub fn arrange(graph: &Graph) -> Vec<Point> {
    let count = graph.nodes().len();
    let scale = (count as f64 / 10.0).sqrt().max(1.0);
    let room = ((f64::from(ROOM.0) * scale) as u16, (f64::from(ROOM.1) * scale) as u16);
    let pairs = edge_routes::pairs(graph, |_| 2);
    let pull = |id: NodeId| {
        let (x, pull) = if graph.start == Some(id) {
            (0, 0.02)
        } else if graph.goals.contains(&id) {
            (room.0, 0.02)
        } else {
            (0, 0.0)
        };
        ([x.into(), f64::from(room.1) / 2.0], [pull / scale, pull / 2.0])
    };
    let blank = Annealer {
        room,
        tiles: Vec::new(),
        pulls: graph.ids().map(pull).collect(),
        pairs,
        beauty: 1.0,
    };
    let (all, mut dice, tries) =
        (Vec::from_iter(0..count), SeededRng::new(0), if count > 12 { 2 } else { 6 });
    let attempt = |attempt: usize| {
        let places = spread(graph, &blank.pairs, &mut dice);
        let mut sketch = Annealer {
            tiles: places.into_iter().map(|share| Area::at_share(room, share, TILE)).collect(),
            ..blank.clone()
        };
        sketch.anneal(&all, EFFORT / tries, if attempt < 2 { 4.0 } else { 25.0 }, &mut dice);
        (sketch.total_energy(), sketch.tiles)
    };
    let best = (0..tries).map(attempt).min_by(|a, b| a.0.total_cmp(&b.0));
    best.into_iter().flat_map(|(_, tiles)| tiles).map(|tile| tile.share(room)).collect()
}

/// Places whose distances are like the numbers of roads between their nodes, from start to goal.
fn spread(graph: &Graph, pairs: &[LinkedPair], dice: &mut SeededRng) -> Vec<Point> {
    let (count, hops) = (graph.nodes().len(), hops(graph.nodes().len(), pairs));
    let mut places: Vec<Point> =
        (0..count).map(|_| [0; 2].map(|_| dice.below(1000) as f64 / 200.0)).collect();
    let mut couples: Vec<(usize, usize)> =
        (0..count).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    // At first even the farthest two are put right at once, and in the end only neighbors, a little.
    let mut force = (count * count) as f64;
    while force > 0.05 {
        (1..couples.len()).for_each(|last| couples.swap(last, dice.below(last + 1)));
        for &(a, b) in &couples {
            let (apart, wanted) =
                ([0, 1].map(|axis| places[a][axis] - places[b][axis]), hops[a][b]);
            let distance = (apart[0] * apart[0] + apart[1] * apart[1]).sqrt().max(0.01);
            let share = (force / (wanted * wanted)).min(1.0) * (distance - wanted) / distance / 2.0;
            for axis in [0, 1] {
                places[a][axis] -= share * apart[axis];
                places[b][axis] += share * apart[axis];
            }
        }
        force *= 0.7;
    }
    let ends = graph.start.zip(graph.goals.first().copied()).map(|(start, goal)| {
        [0, 1].map(|axis| places[goal.index()][axis] - places[start.index()][axis])
    });
    let [x, y] = ends.filter(|&way| way != [0.0; 2]).unwrap_or([1.0, 0.0]);
    let turned: Vec<Coordinates> = places
        .iter()
        .filter_map(|place| {
            Coordinates::new(place[0] * x + place[1] * y, place[1] * x - place[0] * y)
        })
        .collect();
    let frame = BoundingBox::around(turned.iter().copied());
    (0..count).map(|node| turned.get(node).map_or([0.5; 2], |&place| frame.share(place))).collect()
}

/// The fewest roads between each two nodes. Parts that nothing joins lie a little farther apart.
fn hops(count: usize, pairs: &[LinkedPair]) -> Vec<Vec<f64>> {
    let mut hops = vec![vec![f64::INFINITY; count]; count];
    pairs.iter().for_each(|&LinkedPair { ends: [a, b], .. }| (hops[a][b], hops[b][a]) = (1.0, 1.0));
    for by in 0..count {
        let onward = hops[by].clone();
        for row in &mut hops {
            let first = row[by];
            row.iter_mut().zip(&onward).for_each(|(hop, onward)| *hop = hop.min(first + onward));
        }
    }
    let farthest = hops.iter().flatten().copied().filter(|hop| hop.is_finite()).fold(1.0, f64::max);
    hops.iter_mut().flatten().for_each(|hop| *hop = hop.min(farthest + 1.0));
    hops
}
