//! Scores how much a table looks like a maze under one interpretation of its symbols.
//!
//! The score is a weighted sum of features, such as an outer wall and a path from the start to the
//! goal. Connectivity is found by flood fill. Cells are addressed by their index in row-major order.

use crate::grid::{Cell, Endpoint, Pos};
use crate::mapfile::import::grid::cell_table::CellTable;
use crate::mapfile::legend::Meaning;

// The weights of the features. They are on the same scale as the scores in `priors`.
const OUTER_WALL: f64 = 3.0;
const PATH_EXISTS: f64 = 4.0;
/// Some symbol is a wall or terrain.
const HAS_OBSTACLES: f64 = 3.0;
const HAS_FLOOR: f64 = 2.0;
/// Less than a third of the cells are free.
const MOSTLY_WALLS: f64 = -2.0;
/// For each endpoint that is given or marked.
const ENDPOINT_KNOWN: f64 = 3.0;
/// For each endpoint that a symbol marks.
const ENDPOINT_MARKED: f64 = 1.0;
/// For each endpoint that is marked in one cell but given as another.
const ENDPOINT_CONFLICT: f64 = -2.0;
const ENDPOINT_ON_WALL: f64 = -20.0;
/// Multiplied by the fraction of the free cells that the start can reach.
const REACHABLE_FRACTION: f64 = 0.4;
/// Multiplied by the fraction of the free cells that are outside the largest connected region.
const DISCONNECTED_FRACTION: f64 = -6.0;

/// The start and the goal that the command line or the header gives.
#[derive(Clone, Copy)]
pub struct GivenEndpoints {
    pub start: Option<Pos>,
    pub goal: Option<Pos>,
}

/// What is true of the map that one interpretation gives.
#[derive(Clone, Copy)]
pub struct Evidence {
    /// Whether nearly all of the border is wall.
    pub has_outer_wall: bool,
    /// Whether a path joins the start and the goal. It is `None` unless both are known.
    pub has_path: Option<bool>,
    /// The weighted sum of all features. Higher is more like a maze.
    pub score: f64,
}

/// Evaluates an interpretation. The table must be a rectangle with at least one cell.
pub fn evaluate(table: &CellTable, meanings: &[Meaning], given: GivenEndpoints) -> Evidence {
    let mut cells = FreeCells::new(table, meanings);
    let free_count = cells.is_free.iter().filter(|&&is_free| is_free).count();
    let has_outer_wall = cells.has_outer_wall();

    let locate = |endpoint, given: Option<Pos>| EndpointCell {
        given: given.and_then(|pos| cells.index_of(pos)),
        marked: find_mark(table, meanings, endpoint),
    };
    let start = locate(Endpoint::Start, given.start);
    let goal = locate(Endpoint::Goal, given.goal);
    let mut score = start.score(&cells) + goal.score(&cells);

    let mut has_path = None;
    let connectivity = if let (Some(start), Some(goal)) = (start.index(), goal.index()) {
        let was_goal_free = cells.is_free[goal];
        let reached_count = cells.flood_fill(start);
        has_path = Some(was_goal_free && !cells.is_free[goal]);
        REACHABLE_FRACTION * reached_count as f64
    } else {
        // With no path to look for, floor that falls into separate regions counts against it.
        let largest_region = (0..cells.is_free.len()).map(|index| cells.flood_fill(index)).max();
        DISCONNECTED_FRACTION * (free_count - largest_region.unwrap_or(0)) as f64
    };

    let is_obstacle =
        |&meaning: &Meaning| matches!(meaning, Meaning::Cell(cell) if cell != Cell::FLOOR);
    let features = [
        (has_outer_wall, OUTER_WALL),
        (has_path == Some(true), PATH_EXISTS),
        (meanings.iter().any(is_obstacle), HAS_OBSTACLES),
        (meanings.contains(&Meaning::FLOOR), HAS_FLOOR),
        (3 * free_count < cells.width * cells.height, MOSTLY_WALLS),
    ];
    for (is_present, weight) in features {
        if is_present {
            score += weight;
        }
    }
    score += connectivity / free_count.max(1) as f64;
    Evidence { has_outer_wall, has_path, score }
}

/// The meaning of every cell, in row-major order.
fn cell_meanings(table: &CellTable, meanings: &[Meaning]) -> impl Iterator<Item = Meaning> {
    table.rows.iter().flat_map(|row| &row.cells).map(|&id| meanings[usize::from(id)])
}

/// The index of the first cell whose symbol marks this endpoint.
fn find_mark(table: &CellTable, meanings: &[Meaning], endpoint: Endpoint) -> Option<usize> {
    let mark = Meaning::Endpoint(endpoint);
    // This test saves a pass over all the cells.
    if !meanings.contains(&mark) {
        return None;
    }
    cell_meanings(table, meanings).position(|meaning| meaning == mark)
}

/// Where the start or the goal is, according to each of the two sources.
struct EndpointCell {
    given: Option<usize>,
    marked: Option<usize>,
}

impl EndpointCell {
    fn index(&self) -> Option<usize> {
        self.given.or(self.marked)
    }

    fn score(&self, cells: &FreeCells) -> f64 {
        let Some(index) = self.index() else { return 0.0 };
        let mut score = ENDPOINT_KNOWN;
        if let Some(marked) = self.marked {
            score += ENDPOINT_MARKED;
            if marked != index {
                score += ENDPOINT_CONFLICT;
            }
        }
        if !cells.is_free[index] {
            score += ENDPOINT_ON_WALL;
        }
        score
    }
}

/// Which cells are not walls.
struct FreeCells {
    width: usize,
    height: usize,
    is_free: Vec<bool>,
}

impl FreeCells {
    fn new(table: &CellTable, meanings: &[Meaning]) -> Self {
        Self {
            width: table.rows[0].cells.len(),
            height: table.rows.len(),
            is_free: cell_meanings(table, meanings)
                .map(|meaning| meaning != Meaning::WALL)
                .collect(),
        }
    }

    fn index_of(&self, pos: Pos) -> Option<usize> {
        let x = usize::from(pos.x);
        let y = usize::from(pos.y);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    fn has_outer_wall(&self) -> bool {
        /// Any maze may have an entrance and an exit.
        const USUAL_OPENINGS: usize = 2;
        /// A larger one may have an opening for this many cells of its width plus its height.
        const CELLS_PER_OPENING: usize = 10;

        let Self { width, height, .. } = *self;
        let top_and_bottom = (0..width).flat_map(|x| [x, (height - 1) * width + x]);
        let left_and_right = (0..height).flat_map(|y| [y * width, y * width + width - 1]);
        let openings = top_and_bottom.chain(left_and_right).filter(|&index| self.is_free[index]);

        let has_interior = width > 2 && height > 2;
        has_interior && openings.count() <= USUAL_OPENINGS.max((width + height) / CELLS_PER_OPENING)
    }

    /// Counts the free cells that can be reached from `origin`, and marks them as no longer free.
    fn flood_fill(&mut self, origin: usize) -> usize {
        let mut stack = Vec::new();
        self.visit(origin, &mut stack);

        let mut count = 0;
        while let Some(index) = stack.pop() {
            count += 1;
            let x = index % self.width;
            if x > 0 {
                self.visit(index - 1, &mut stack);
            }
            if x + 1 < self.width {
                self.visit(index + 1, &mut stack);
            }
            if index >= self.width {
                self.visit(index - self.width, &mut stack);
            }
            self.visit(index + self.width, &mut stack);
        }
        count
    }

    /// If the cell exists and is free, fills it and pushes it on the stack.
    #[inline]
    fn visit(&mut self, index: usize, stack: &mut Vec<usize>) {
        if let Some(is_free) = self.is_free.get_mut(index)
            && *is_free
        {
            *is_free = false;
            stack.push(index);
        }
    }
}
