//! The simpler versions of a grid.
//!
//! There are three kinds of change: removing a band of rows or columns, moving the start or the goal
//! one step toward the other, and turning one wall or terrain cell into floor. Each leaves fewer
//! cells, or else nearer endpoints, or else more floor, so shrinking must end.

use std::ops::Range;

use crate::grading::judge::problems::grids::transposed;
use crate::grid::{Cell, Direction, Grid, Map, Pos};

/// The maps that are one change simpler, in the order in which they are tried.
pub fn simpler_maps(map: &Map) -> impl Iterator<Item = Map> + use<> {
    with_band_removed(map)
        .into_iter()
        .chain(with_nearer_endpoints(map))
        .chain(with_cell_cleared(map))
}

/// The map without each band of rows and each band of columns. The size of the bands is a power of
/// two, and is halved until it is 1.
fn with_band_removed(map: &Map) -> Vec<Map> {
    let grid = map.grid();
    // Columns are removed as rows of the transposed map.
    let transpose = transposed(map);
    let longer_side = grid.width().max(grid.height());

    let mut maps = Vec::new();
    for exponent in (0..=longer_side.ilog2()).rev() {
        let band_size = 1 << exponent;
        maps.extend(bands(grid.height(), band_size).filter_map(|band| without_rows(map, band)));
        if let Some(transpose) = &transpose {
            let narrower =
                bands(grid.width(), band_size).filter_map(|band| without_rows(transpose, band));
            maps.extend(narrower.filter_map(|map| transposed(&map)));
        }
    }
    maps
}

/// Cuts `0..length` into ranges of this size. The last may be shorter.
fn bands(length: u16, size: u16) -> impl Iterator<Item = Range<u16>> {
    (0..length).step_by(size.into()).map(move |first| first..length.min(first + size))
}

/// The map without these rows. An endpoint that was in them moves to a row next to the cut.
fn without_rows(map: &Map, band: Range<u16>) -> Option<Map> {
    let original = map.grid();
    let height = usize::from(original.height()) - band.len();
    let mut grid = Grid::new(original.width().into(), height).ok()?;
    let kept_rows = (0..original.height()).filter(|y| !band.contains(y));
    for (y, original_y) in (0..).zip(kept_rows) {
        grid.set_row(y, original.row(original_y));
    }

    let moved = |Pos { x, y }: Pos| {
        let rows_removed_above = y.clamp(band.start, band.end) - band.start;
        grid.clamp(Pos::new(x, y - rows_removed_above))
    };
    let start = moved(map.start());
    let goal = moved(map.goal());
    with_endpoints(grid, start, goal)
}

/// The map with its start or its goal moved by one step toward the other.
fn with_nearer_endpoints(map: &Map) -> Vec<Map> {
    let start = map.start();
    let goal = map.goal();
    let mut maps = Vec::new();
    for direction in Direction::ALL {
        for (new_start, new_goal) in [(start.step(direction), goal), (start, goal.step(direction))]
        {
            if new_start.manhattan_distance(new_goal) < start.manhattan_distance(goal)
                && let Some(nearer) = with_endpoints(map.grid().clone(), new_start, new_goal)
            {
                maps.push(nearer);
            }
        }
    }
    maps
}

/// The map with one wall or terrain cell turned into floor. There can be hundreds of these, so each
/// is built only when it is needed.
fn with_cell_cleared(map: &Map) -> impl Iterator<Item = Map> + use<> {
    let positions = map.grid().positions();
    let map = map.clone();
    positions.filter_map(move |pos| {
        if map.grid().get(pos)? == Cell::FLOOR {
            return None;
        }
        let mut grid = map.grid().clone();
        grid.set(pos, Cell::FLOOR);
        with_endpoints(grid, map.start(), map.goal())
    })
}

/// A map that can be written as a program's input. The input has one character for each cell, so
/// the endpoints must be different cells, and cannot have terrain under them.
fn with_endpoints(mut grid: Grid, start: Pos, goal: Pos) -> Option<Map> {
    if start == goal || !grid.contains(start) || !grid.contains(goal) {
        return None;
    }
    grid.set(start, Cell::FLOOR);
    grid.set(goal, Cell::FLOOR);
    Map::new(grid, start, goal).ok()
}
