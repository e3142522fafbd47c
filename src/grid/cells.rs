//! A rectangle of walls, floor and terrain.

use std::ops::Range;
use std::sync::Arc;

use super::{Direction, Pos};

/// What lies in one square: a wall, or ground that costs 1 to 9 times a step to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    /// A cell that cannot be entered.
    pub const WALL: Self = Self(0);
    /// Plain ground.
    pub const FLOOR: Self = Self(1);

    /// Ground that costs `factor` times as much as floor, for a factor of 1 to 9.
    pub fn terrain(factor: u8) -> Option<Self> {
        (1..=9).contains(&factor).then_some(Self(factor))
    }

    /// How many times a step into this cell counts, or `None` for a wall.
    pub fn factor(self) -> Option<u8> {
        (self != Self::WALL).then_some(self.0)
    }

    /// As our map files have it.
    pub(crate) fn symbol(self) -> char {
        char::from(b"#.23456789"[usize::from(self.0)])
    }

    /// The factor, where it is more than plain floor's.
    pub(crate) fn roughness(self) -> Option<u8> {
        self.factor().filter(|&factor| factor > 1)
    }
}

/// A size that no grid can have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a map of {width}x{height} is not possible: each side must be 1 to 4096 cells")]
#[non_exhaustive]
pub struct SizeError {
    /// The width that was asked for.
    pub width: usize,
    /// The height that was asked for.
    pub height: usize,
}

/// A rectangle of cells. Clones share each row until one of them changes it.
///
/// ```
/// use astar_lab::grid::{Cell, Grid, Pos};
///
/// let mut grid = Grid::new(7, 5)?;
/// grid.set(Pos::new(3, 2), Cell::WALL);
/// assert_eq!(grid.get(Pos::new(3, 2)), Some(Cell::WALL));
/// assert_eq!(grid.get(Pos::new(7, 0)), None);
/// # Ok::<(), astar_lab::grid::SizeError>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Grid {
    width: u16,
    height: u16,
    /// Plain bytes, because they compare and count many times faster than `Cell`s do.
    rows: Arc<[Arc<[u8]>]>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        let same_row = |(a, b): (&Arc<[u8]>, &Arc<[u8]>)| Arc::ptr_eq(a, b) || a == b;
        self.height == other.height && self.rows.iter().zip(other.rows.iter()).all(same_row)
    }
}

impl Grid {
    /// The most cells that a side can have.
    pub const MAX_SIDE: u16 = 4096;

    /// A grid of plain floor.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = 1..=usize::from(Self::MAX_SIDE);
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(SizeError { width, height });
        }
        let rows = vec![Arc::from(vec![Cell::FLOOR.0; width]); height].into();
        Ok(Self { width: width as u16, height: height as u16, rows })
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// The cell at `pos`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        self.contains(pos).then(|| Cell(self.factor(pos)))
    }

    /// Changes the cell at `pos`. Outside the grid it does nothing.
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        if self.get(pos).is_some_and(|old| old != cell) {
            self.row_mut(pos.y)[usize::from(pos.x)] = cell.0;
        }
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    pub(crate) fn is_free(&self, pos: Pos) -> bool {
        self.get(pos).is_some_and(|cell| cell != Cell::WALL)
    }

    /// One bit for each direction in `Direction::ALL`, set where the neighbor that way is free.
    #[inline(always)]
    pub(crate) fn free_neighbors(&self, pos: Pos) -> u8 {
        if pos.x == 0 || pos.y == 0 || pos.x + 1 >= self.width || pos.y + 1 >= self.height {
            let bit = |direction: Direction| {
                u8::from(self.is_free(pos.step(direction))) << direction as u8
            };
            return Direction::ALL.into_iter().map(bit).sum();
        }
        let (x, y) = (usize::from(pos.x), usize::from(pos.y));
        let three = |y: usize| &self.rows[y][x - 1..x + 2];
        let (above, level, below) = (three(y - 1), three(y), three(y + 1));
        let around =
            [level[2], below[2], below[1], below[0], level[0], above[0], above[1], above[2]];
        // Adding 127 sets the top bit of each byte that is not a wall, and the product gathers them.
        let free = (u64::from_le_bytes(around) + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
        (free.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
    }

    /// How many times a step into a cell of the grid counts. It is 0 for a wall.
    #[inline]
    pub(crate) fn factor(&self, pos: Pos) -> u8 {
        self.rows[usize::from(pos.y)][usize::from(pos.x)]
    }

    /// The nearest position inside the grid.
    pub(crate) fn clamp(&self, pos: Pos) -> Pos {
        Pos::new(pos.x.min(self.width - 1), pos.y.min(self.height - 1))
    }

    pub(crate) fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The place of `pos` in a table with one entry for each cell.
    pub(crate) fn index(&self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    pub(crate) fn has_terrain(&self) -> bool {
        self.rows
            .iter()
            .any(|row| row.iter().fold(0, |most, &factor| factor.max(most)) > Cell::FLOOR.0)
    }

    /// Overwrites row `y` from the left, for as long as `cells` lasts.
    pub(crate) fn set_row(&mut self, y: u16, cells: impl IntoIterator<Item = Cell>) {
        self.row_mut(y).iter_mut().zip(cells).for_each(|(old, new)| *old = new.0);
    }

    fn row_mut(&mut self, y: u16) -> &mut [u8] {
        Arc::make_mut(&mut Arc::make_mut(&mut self.rows)[usize::from(y)])
    }

    pub(crate) fn row(&self, y: u16) -> impl Iterator<Item = Cell> {
        self.rows[usize::from(y)].iter().map(|&factor| Cell(factor))
    }

    /// How many walls each of these columns has within these rows.
    pub(crate) fn walls_by_column(&self, columns: Range<u16>, rows: Range<u16>) -> Vec<u16> {
        let mut walls = vec![0; columns.len()];
        for y in rows {
            let row = &self.rows[usize::from(y)][usize::from(columns.start)..];
            walls
                .iter_mut()
                .zip(row)
                .for_each(|(count, &cell)| *count += u16::from(cell == Cell::WALL.0));
        }
        walls
    }

    pub(crate) fn clear_walls(&mut self) {
        for y in 0..self.height {
            if self.rows[usize::from(y)].contains(&Cell::WALL.0) {
                self.row_mut(y).iter_mut().for_each(|cell| *cell = Cell::FLOOR.0.max(*cell));
            }
        }
    }

    /// The same cells, cut off or padded with floor at the right and the bottom.
    pub(crate) fn resized(&self, width: usize, height: usize) -> Result<Self, SizeError> {
        let mut resized = Self::new(width, height)?;
        for y in 0..self.height.min(resized.height) {
            resized.set_row(y, self.row(y));
        }
        Ok(resized)
    }

    /// Reads a size such as `20x15`.
    pub(crate) fn parse_size(text: &str) -> Option<(usize, usize)> {
        let text: String = text.trim().chars().map(super::to_halfwidth).collect();
        let (width, height) = text.split_once(['x', 'X', '×', '*', ',']).or(text.split_once(' '))?;
        Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
    }
}
