//! Graphs made from a seed. Each has a path, and an H that is consistent.
//!
//! A seed must give the same graph in every release, so nothing here may draw its random numbers
//! in another order. `tests/generating.rs` holds the results.

use super::{Coordinates, Decimal, Edge, Graph, Node, NodeId, letters};
use crate::grid::generate::SeededRng;

/// The side of the square that each node lies somewhere in.
const PLOT: usize = 12;
/// Towns on a rough lattice, with roads that are a little longer than the straight line.
pub(crate) fn roads(count: usize, dice: &mut SeededRng) -> Graph {
    let rows = (count * 2 / 3).isqrt().max(count.min(2));
    let places: Vec<[usize; 2]> = (0..count)
        .map(|index| [index / rows, index % rows].map(|plot| plot * PLOT + dice.below(PLOT / 2)))
        .collect();
    let straight = |a: usize, b: usize| {
        ((0..2).map(|axis| places[a][axis].abs_diff(places[b][axis]).pow(2)).sum::<usize>() / 4)
            .isqrt()
    };
    let (mut edges, goal) = (Vec::new(), count - 1);
    for to in 1..count {
        let (left, above) = (to.checked_sub(rows), (to % rows > 0).then(|| to - 1));
        // At most one diagonal crosses a square, and one way back to the start is always there.
        let across =
            left.zip(above).map(|(left, above)| dice.choose(&[(left - 1, to), (left, above)]));
        let sure = dice.choose(&[left.or(above), above.or(left)]);
        let pairs = [left.map(|from| (from, to)), above.map(|from| (from, to)), across];
        for (from, head) in pairs.into_iter().flatten() {
            if (Some(from), head) == (sure, to) || dice.below(3) > 0 {
                let cost = straight(from, head) + 1 + dice.below(6);
                let edge = Edge::new(
                    NodeId(from as u32),
                    NodeId(head as u32),
                    Decimal::whole(cost as u64),
                );
                edges.extend([edge, edge.reversed()]);
            }
        }
    }
    let mut names = letters().filter(|name| !["S", "F", "G", "H"].contains(&name.as_str()));
    let node = |(index, &[x, y]): (usize, &[usize; 2])| {
        let name = match index {
            0 => "S".to_owned(),
            _ if index == goal => "G".to_owned(),
            _ => names.next().unwrap_or_default(),
        };
        Node {
            h: Some(Decimal::whole(straight(index, goal) as u64)),
            at: Coordinates::new(x as f64, y as f64),
            ..Node::named(&name)
        }
    };
    let mut graph = Graph::new(places.iter().enumerate().map(node).collect(), edges);
    (graph.start, graph.goals) = (Some(NodeId(0)), vec![NodeId(goal as u32)]);
    graph
}

/// Only a start and a goal, to draw the rest around.
pub(crate) fn blank() -> Graph {
    let node =
        |name, x| Node { h: Some(Decimal(0)), at: Coordinates::new(x, 50.0), ..Node::named(name) };
    let mut graph = Graph::new(vec![node("S", 0.0), node("G", 100.0)], Vec::new());
    (graph.start, graph.goals) = (Some(NodeId(0)), vec![NodeId(1)]);
    graph
}
