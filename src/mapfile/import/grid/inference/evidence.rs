//! How much a way of reading a table makes it look like a maze.

use crate::grid::{Cell, Endpoint, Pos};
use crate::mapfile::import::grid::cell_table::Table;
use crate::mapfile::legend::Meaning;

/// What is true of a table under one meaning for each symbol.
#[derive(Clone, Copy)]
pub struct Evidence {
    /// Whether nearly all of the border is wall.
    pub is_walled_in: bool,
    /// Whether a path joins the two ends, if both are known.
    pub is_joined: Option<bool>,
    /// All of it together. Each point is worth about as much as a point of a symbol's `odds`.
    pub weight: f64,
}

/// `given` are the ends that the header or the flags give.
pub fn weigh(table: &Table, meanings: &[Meaning], given: [Option<Pos>; 2]) -> Evidence {
    let (width, height) = (table.rows[0].cells.len(), table.rows.len());
    let cells =
        || table.rows.iter().flat_map(|row| &row.cells).map(|&id| meanings[usize::from(id)]);
    let mut is_free: Vec<bool> = cells().map(|meaning| meaning != Meaning::WALL).collect();

    let rim = (0..width)
        .flat_map(|x| [x, (height - 1) * width + x])
        .chain((0..height).flat_map(|y| [y * width, y * width + width - 1]));
    let gaps = rim.filter(|&index| is_free[index]).count();
    let is_walled_in = width.min(height) > 2 && gaps <= 2.max((width + height) / 10);

    let marked = [Endpoint::Start, Endpoint::Goal].map(|end| {
        meanings
            .contains(&Meaning::End(end))
            .then(|| cells().position(|meaning| meaning == Meaning::End(end)))
            .flatten()
    });
    let index = |pos: Pos| {
        (usize::from(pos.x) < width && usize::from(pos.y) < height)
            .then(|| usize::from(pos.y) * width + usize::from(pos.x))
    };
    let ends = [0, 1].map(|end| given[end].and_then(index).or(marked[end]));
    let on_walls = ends.iter().flatten().filter(|&&end| !is_free[end]).count();

    let free = is_free.iter().filter(|&&is_free| is_free).count();
    let (is_joined, spread) = if let [Some(start), Some(goal)] = ends {
        let reached = flood(&mut is_free, width, start);
        (Some(on_walls == 0 && !is_free[goal]), 0.4 * reached as f64)
    } else {
        let largest = (0..is_free.len()).map(|from| flood(&mut is_free, width, from)).max();
        // With no ends to join, floor that lies in pieces speaks against a reading.
        (None, -6.0 * (free - largest.unwrap_or(0)) as f64)
    };

    let has_obstacles = meanings
        .iter()
        .any(|&meaning| matches!(meaning, Meaning::Cell(cell) if cell != Cell::FLOOR));
    let points = [
        (3.0, usize::from(is_walled_in)),
        (4.0, usize::from(is_joined == Some(true))),
        (3.0, usize::from(has_obstacles)),
        (2.0, usize::from(meanings.contains(&Meaning::FLOOR))),
        (3.0, ends.iter().flatten().count()),
        (1.0, marked.iter().flatten().count()),
        (-2.0, (0..2).filter(|&end| marked[end].is_some() && marked[end] != ends[end]).count()),
        (-2.0, usize::from(3 * free < width * height)),
        (-20.0, on_walls),
    ];
    let weight = points.iter().map(|&(points, count)| points * count as f64).sum::<f64>()
        + spread / free.max(1) as f64;
    Evidence { is_walled_in, is_joined, weight }
}

/// Takes away the free cells that can be reached from one, and counts them.
fn flood(is_free: &mut [bool], width: usize, from: usize) -> usize {
    let (mut waiting, mut count) =
        (Vec::from_iter(std::mem::take(&mut is_free[from]).then_some(from)), 0);
    while let Some(at) = waiting.pop() {
        count += 1;
        let beside = [
            (at % width > 0).then(|| at - 1),
            (at % width + 1 < width).then_some(at + 1),
            at.checked_sub(width),
            Some(at + width),
        ];
        waiting.extend(
            beside
                .into_iter()
                .flatten()
                .filter(|&next| is_free.get_mut(next).is_some_and(std::mem::take)),
        );
    }
    count
}
