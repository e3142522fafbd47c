//! Records what has been drawn on each character of the canvas, so that labels can avoid it.

use super::area::{Area, Size};
use super::edge_routes::EdgeRoute;
use crate::grid::Pos;

/// Which routes pass through a character.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Routes {
    #[default]
    None,
    /// The index of the only one.
    One(u16),
    Several,
}

#[derive(Clone, Copy, Debug, Default)]
struct Character {
    routes: Routes,
    /// Whether a label must not cover it, because a tile, an arrowhead or another label does.
    is_blocked: bool,
}

#[derive(Clone, Debug)]
pub struct Occupancy {
    pub canvas_size: Size,
    /// In row-major order.
    characters: Vec<Character>,
}

impl Occupancy {
    pub fn new(routes: &[EdgeRoute], tiles: &[Area], canvas_size: Size) -> Self {
        let (width, height) = canvas_size;
        let characters = vec![Character::default(); usize::from(width) * usize::from(height)];
        let mut occupancy = Self { canvas_size, characters };

        for (route_index, route) in (0..).zip(routes) {
            for segment in &route.segments {
                let Some(index) = occupancy.index(segment.pos) else { continue };
                let routes = &mut occupancy.characters[index].routes;
                let is_first = [Routes::None, Routes::One(route_index)].contains(routes);
                *routes = if is_first { Routes::One(route_index) } else { Routes::Several };
            }
            for &(pos, ..) in &route.arrowheads {
                occupancy.block_character(pos);
            }
        }
        for &tile in tiles {
            occupancy.block(tile);
        }
        occupancy
    }

    fn index(&self, Pos { x, y }: Pos) -> Option<usize> {
        let (width, height) = self.canvas_size;
        (x < width && y < height).then(|| usize::from(y) * usize::from(width) + usize::from(x))
    }

    fn block_character(&mut self, pos: Pos) {
        if let Some(index) = self.index(pos) {
            self.characters[index].is_blocked = true;
        }
    }

    /// Blocks a tile or a label, and a column on each side of it. Without that margin, two numbers
    /// side by side would read as one.
    pub fn block(&mut self, area: Area) {
        for pos in area.with_margin(1, 0).cells() {
            self.block_character(pos);
        }
    }

    pub fn is_free(&self, area: Area) -> bool {
        area.cells()
            .all(|pos| self.index(pos).is_some_and(|index| !self.characters[index].is_blocked))
    }

    /// The number of characters in `area` through which any route but `own_route` passes.
    pub fn count_routes(&self, area: Area, own_route: Option<usize>) -> usize {
        let has_other_route = |&index: &usize| match self.characters[index].routes {
            Routes::None => false,
            Routes::One(route) => Some(usize::from(route)) != own_route,
            Routes::Several => true,
        };
        area.cells().filter_map(|pos| self.index(pos)).filter(has_other_route).count()
    }
}
