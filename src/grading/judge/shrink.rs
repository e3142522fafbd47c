//! Ways to make a map a little simpler, the boldest first.

use std::ops::Range;

use super::maps::transposed;
use crate::grid::{Cell, Direction, Grid, Map, Pos};

/// Each has fewer cells, or else ends that are nearer, or else plainer ground. So shrinking ends.
pub fn simpler(map: &Map) -> impl Iterator<Item = Map> + use<> {
    let (grid, mirrored) = (map.grid(), transposed(map));
    let mut all = Vec::new();
    let longer = grid.width().max(grid.height());
    for size in (0..=longer.ilog2()).rev().map(|power| 1 << power) {
        let bands = |side: u16| {
            (0..side).step_by(size.into()).map(move |first| first..side.min(first + size))
        };
        all.extend(bands(grid.height()).filter_map(|band| without_rows(map, band)));
        let narrower =
            bands(grid.width()).filter_map(|band| without_rows(mirrored.as_ref()?, band));
        all.extend(narrower.filter_map(|map| transposed(&map)));
    }

    let (start, goal) = (map.start(), map.goal());
    let moves = Direction::ALL
        .into_iter()
        .flat_map(|way| [(start.step(way), goal), (start, goal.step(way))]);
    let nearer = moves.filter(|&(from, to)| from.steps_to(to) < start.steps_to(goal));
    all.extend(nearer.filter_map(|(from, to)| with_ends(grid.clone(), from, to)));

    let map = map.clone();
    let plainer = grid.positions().filter_map(move |pos| {
        let mut grid = map.grid().clone();
        grid.get(pos).filter(|&cell| cell != Cell::FLOOR)?;
        grid.set(pos, Cell::FLOOR);
        with_ends(grid, start, goal)
    });
    all.into_iter().chain(plainer)
}

/// An end in those rows moves to the nearest that is left.
fn without_rows(map: &Map, band: Range<u16>) -> Option<Map> {
    let old = map.grid();
    let mut grid = Grid::new(old.width().into(), usize::from(old.height()) - band.len()).ok()?;
    for (y, from) in (0..).zip((0..old.height()).filter(|y| !band.contains(y))) {
        grid.set_row(y, old.row(from));
    }
    let [start, goal] = [map.start(), map.goal()].map(|Pos { x, y }| {
        grid.clamp(Pos::new(x, y - (y.clamp(band.start, band.end) - band.start)))
    });
    with_ends(grid, start, goal)
}

/// A program cannot be told of terrain under an end, nor of two ends in one cell.
fn with_ends(mut grid: Grid, start: Pos, goal: Pos) -> Option<Map> {
    (start != goal && grid.contains(start) && grid.contains(goal)).then_some(())?;
    grid.set(start, Cell::FLOOR);
    grid.set(goal, Cell::FLOOR);
    Map::new(grid, start, goal).ok()
}
