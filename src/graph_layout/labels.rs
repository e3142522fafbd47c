//! Each cost on its own road, where no other road passes.

use std::collections::{HashMap, HashSet};

use unicode_width::UnicodeWidthStr;

use super::EdgeRoute;
use super::area::{Area, Size};
use super::edge_routes::RouteSegment;
use crate::graph::Edge;
use crate::grid::{Direction, Pos};

#[derive(Clone, Debug)]
pub struct EdgeLabel {
    pub area: Area,
    pub text: String,
    pub edge: Edge,
    /// Whether it lies on its own road and on no other.
    pub is_plain: bool,
}

/// A closed road's cost has a cross before it.
pub fn cost_text(edge: Edge) -> String {
    format!(
        "{}{}{}",
        if edge.from == edge.to { "↺" } else { "" },
        if edge.is_closed { "×" } else { "" },
        edge.cost
    )
}

/// Labels for the edges that are `wanted`, and how many found no place.
pub fn place(
    roads: &[EdgeRoute],
    tiles: &[Area],
    room: Size,
    wanted: impl Fn(Edge) -> bool,
) -> (Vec<EdgeLabel>, usize) {
    let mut users: HashMap<Pos, Vec<usize>> = HashMap::new();
    for (index, road) in roads.iter().enumerate() {
        road.stretches.iter().for_each(|stretch| users.entry(stretch.pos).or_default().push(index));
    }
    let arrows = roads.iter().flat_map(|road| road.arrows.iter().map(|&(pos, ..)| pos));
    // Two numbers side by side would read as one, whether the other is a tile's or a cost.
    let mut taken: HashSet<Pos> =
        tiles.iter().flat_map(|tile| tile.grown(1, 0).cells()).chain(arrows).collect();

    // A short road has the least choice.
    let mut order: Vec<usize> = (0..roads.len()).collect();
    order.sort_by_key(|&index| roads[index].stretches.len());
    let (mut labels, mut missing) = (Vec::new(), 0);
    for index in order {
        let road = &roads[index];
        let others = |area: Area| {
            area.cells()
                .filter(|pos| {
                    users.get(pos).is_some_and(|users| users.iter().any(|&user| user != index))
                })
                .count()
        };
        for (edge, text, along) in texts(road, &wanted) {
            let size = (text.width() as u16, 1);
            let is_free =
                |area: &Area| area.cells().all(|pos| !taken.contains(&pos) && pos.x < room.0);
            let trouble = |&(area, off, is_on): &(Area, usize, bool)| {
                let crowding = others(area.grown(1, 1)) + 2 * others(area.grown(1, 0));
                (others(area) > 0, !is_on, off + 2 * crowding)
            };
            let places = places(road, tiles, room, size, along)
                .into_iter()
                .filter(|(area, ..)| is_free(area));
            let Some((area, _, is_on)) = places.min_by_key(trouble) else {
                missing += 1;
                continue;
            };
            taken.extend(area.grown(1, 0).cells());
            labels.push(EdgeLabel { area, text, edge, is_plain: is_on && others(area) == 0 });
        }
    }
    (labels, missing)
}

/// A road's labels, each with how far along it should be, in sixths.
fn texts(road: &EdgeRoute, wanted: impl Fn(Edge) -> bool) -> Vec<(Edge, String, usize)> {
    let heading = road
        .stretches
        .get(road.stretches.len() / 2)
        .map_or(Direction::Right, |stretch| stretch.heading);
    let pointed = |edge: Edge, way: Direction| {
        if way.offset().0 < 0 {
            format!("{}{}", way.arrow(), cost_text(edge))
        } else {
            format!("{}{}", cost_text(edge), way.arrow())
        }
    };
    let mut texts = match road.back {
        Some(back) if !road.is_two_way() => vec![
            (road.edge, pointed(road.edge, heading), 4),
            (back, pointed(back, heading.opposite()), 2),
        ],
        _ => vec![(road.edge, cost_text(road.edge), 3)],
    };
    texts.retain(|&(edge, ..)| wanted(edge) || (road.is_two_way() && wanted(edge.reversed())));
    texts
}

/// Where a label could go, each with how far that is from its best place, and whether it is on the road.
fn places(
    road: &EdgeRoute,
    tiles: &[Area],
    room: Size,
    size: Size,
    along: usize,
) -> Vec<(Area, usize, bool)> {
    if road.edge.from == road.edge.to {
        let ring = tiles[road.edge.from.index()]
            .grown(size.0, 1)
            .cells()
            .map(|pos| Area::within(room, (pos.x.into(), pos.y.into()), size));
        let gaps = |area: Area| area.gaps(tiles[road.edge.from.index()]);
        return ring
            .filter(|&area| {
                gaps(area).0.min(gaps(area).1) < 0 && gaps(area).0.max(gaps(area).1) == 0
            })
            .map(|area| (area, 0, true))
            .collect();
    }
    let (best, mut places) = (road.stretches.len() * along / 6, Vec::new());
    for (index, &RouteSegment { pos, .. }) in road.stretches.iter().enumerate() {
        for (column, row) in
            (-1..=i32::from(size.0)).flat_map(|column| [0, -1, 1].map(|row| (column, row)))
        {
            let area =
                Area::within(room, (i32::from(pos.x) - column, i32::from(pos.y) + row), size);
            places.push((
                area,
                2 * index.abs_diff(best) + area.middle().x.abs_diff(pos.x) as usize,
                area.contains(pos),
            ));
        }
    }
    places
}
