//! Label placement: given the routes and the tiles, finds a position for each edge's cost.
//!
//! A label should lie on its own route and on no other, so that it is clear which edge it belongs
//! to. The algorithm is greedy. It takes the routes from shortest to longest, because a short route
//! has the fewest choices, and gives each label the best position that is still free.

use unicode_width::UnicodeWidthStr;

use super::area::{Area, Gaps, Size};
use super::edge_routes::EdgeRoute;
use super::occupancy::Occupancy;
use crate::graph::Edge;
use crate::grid::Direction;

/// How many characters of routes are tried for all labels together. In a graph with many edges, a
/// label therefore stays near its ideal position.
const MAX_CHARACTERS_TRIED: usize = 2400;

/// An edge's cost, and where it is drawn.
#[derive(Clone, Debug)]
pub struct EdgeLabel {
    pub area: Area,
    pub text: String,
    pub edge: Edge,
    /// Whether the label lies on its own route and on no other.
    pub is_unambiguous: bool,
}

#[derive(Default)]
pub struct PlacedLabels {
    pub labels: Vec<EdgeLabel>,
    /// The number of labels for which no position was free.
    pub omitted_count: usize,
}

/// A possible position for a label.
struct LabelPosition {
    area: Area,
    /// How far the position is from the ideal one.
    distance: usize,
    is_on_route: bool,
}

/// The text for an edge's cost. A self-loop's begins with `↺`, and a closed edge's has a `×`.
pub fn cost_text(edge: Edge) -> String {
    let loop_mark = if edge.from == edge.to { "↺" } else { "" };
    let closed_mark = if edge.is_closed { "×" } else { "" };
    format!("{loop_mark}{closed_mark}{}", edge.cost)
}

/// Places a label for each edge for which `needs_label` returns true.
pub fn place_labels(
    routes: &[EdgeRoute],
    tiles: &[Area],
    occupancy: &mut Occupancy,
    needs_label: impl Fn(Edge) -> bool,
) -> PlacedLabels {
    let canvas_size = occupancy.canvas_size;
    let label_count = routes.iter().filter(|route| route.edges().any(&needs_label)).count();
    let reach = MAX_CHARACTERS_TRIED / 2 / label_count.max(1);
    let mut shortest_first: Vec<(usize, &EdgeRoute)> = routes.iter().enumerate().collect();
    shortest_first.sort_by_key(|(_, route)| route.segments.len());

    let mut placed = PlacedLabels::default();
    for (route_index, route) in shortest_first {
        for (edge, text) in label_texts(route) {
            // The single label of a two-way route stands for both of its edges.
            let is_needed =
                needs_label(edge) || (route.is_two_way() && needs_label(edge.reversed()));
            if !is_needed {
                continue;
            }

            let label_size = (text.width() as u16, 1);
            let candidates = if edge.from == edge.to {
                candidates_around_tile(tiles[edge.from.index()], canvas_size, label_size)
            } else {
                candidates_along_route(route, edge, reach, canvas_size, label_size)
            };
            let Some(best) = best_candidate(occupancy, candidates, route_index) else {
                placed.omitted_count += 1;
                continue;
            };

            occupancy.block(best.area);
            let is_unambiguous =
                best.is_on_route && occupancy.count_routes(best.area, Some(route_index)) == 0;
            placed.labels.push(EdgeLabel { area: best.area, text, edge, is_unambiguous });
        }
    }
    placed
}

/// A route's labels. If its two edges differ, each gets a label with an arrow for its direction.
fn label_texts(route: &EdgeRoute) -> Vec<(Edge, String)> {
    match route.reverse_edge {
        Some(reverse_edge) if !route.is_two_way() => {
            let middle = route.segments.get(route.segments.len() / 2);
            let heading = middle.map_or(Direction::Right, |segment| segment.heading);
            vec![
                (route.edge, cost_with_arrow(route.edge, heading)),
                (reverse_edge, cost_with_arrow(reverse_edge, heading.opposite())),
            ]
        }
        _ => vec![(route.edge, cost_text(route.edge))],
    }
}

/// The cost with an arrow on the side to which the arrow points, as in `←5` or `5→`.
fn cost_with_arrow(edge: Edge, direction: Direction) -> String {
    let cost = cost_text(edge);
    let arrow = direction.arrow();
    let (dx, _) = direction.offset();
    if dx < 0 { format!("{arrow}{cost}") } else { format!("{cost}{arrow}") }
}

/// The positions that adjoin a side of a tile. A self-loop has no line, so its label goes there.
fn candidates_around_tile(tile: Area, canvas_size: Size, label_size: Size) -> Vec<LabelPosition> {
    let (label_width, label_height) = label_size;
    let mut candidates = Vec::new();
    for pos in tile.with_margin(label_width, label_height).cells() {
        let area = Area::at_corner(canvas_size, (pos.x.into(), pos.y.into()), label_size);
        let Gaps { columns, rows } = area.gaps(tile);
        let adjoins_side = (columns == 0 && rows < 0) || (rows == 0 && columns < 0);
        if adjoins_side {
            candidates.push(LabelPosition { area, distance: 0, is_on_route: true });
        }
    }
    candidates
}

/// The positions at which a label would cover a character of its route, or be next to one. Only
/// the characters within `reach` of the ideal one are tried.
fn candidates_along_route(
    route: &EdgeRoute,
    edge: Edge,
    reach: usize,
    canvas_size: Size,
    label_size: Size,
) -> Vec<LabelPosition> {
    let (label_width, _) = label_size;
    let ideal_index = route.representative_index(edge);

    let mut candidates = Vec::new();
    for (index, segment) in route.segments.iter().enumerate() {
        if index.abs_diff(ideal_index) > reach {
            continue;
        }
        let pos = segment.pos;
        for columns_left in -1..=i32::from(label_width) {
            for rows_down in [0, -1, 1] {
                let corner = (i32::from(pos.x) - columns_left, i32::from(pos.y) + rows_down);
                let area = Area::at_corner(canvas_size, corner, label_size);
                let columns_off_center = usize::from(area.center_cell().x.abs_diff(pos.x));
                candidates.push(LabelPosition {
                    area,
                    distance: 2 * index.abs_diff(ideal_index) + columns_off_center,
                    is_on_route: area.contains(pos),
                });
            }
        }
    }
    candidates
}

/// The best of the candidates that are free.
///
/// It matters most that the label covers no other route, and next that it covers its own. The
/// remaining ties go to the one that is near the ideal position and has few other routes nearby.
fn best_candidate(
    occupancy: &Occupancy,
    candidates: Vec<LabelPosition>,
    own_route: usize,
) -> Option<LabelPosition> {
    let other_routes = |area| occupancy.count_routes(area, Some(own_route));
    let free = candidates.into_iter().filter(|candidate| occupancy.is_free(candidate.area));
    free.min_by_key(|&LabelPosition { area, distance, is_on_route }| {
        let clutter =
            other_routes(area.with_margin(1, 1)) + 2 * other_routes(area.with_margin(1, 0));
        (other_routes(area) > 0, !is_on_route, distance + 2 * clutter)
    })
}
