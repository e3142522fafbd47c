//! A rectangular grid of walls, floor and terrain.
//!
//! The grid stores one byte for each cell. Its rows are copy-on-write, so that a clone is cheap
//! and an edit copies only the row that it changes.

use std::ops::Range;
use std::sync::Arc;

use super::{Direction, Pos};

/// The contents of one square: a wall, or ground with a cost factor of 1 to 9.
///
/// The cost of a step is multiplied by the factor of the cell that it enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    /// A cell that cannot be entered.
    pub const WALL: Self = Self(0);
    /// Plain ground, with a cost factor of 1.
    pub const FLOOR: Self = Self(1);

    /// Ground that costs `factor` times as much as floor, or `None` unless `factor` is 1 to 9.
    pub fn terrain(factor: u8) -> Option<Self> {
        if (1..=9).contains(&factor) { Some(Self(factor)) } else { None }
    }

    /// The factor that multiplies the cost of a step into this cell, or `None` for a wall.
    pub fn factor(self) -> Option<u8> {
        if self == Self::WALL { None } else { Some(self.0) }
    }

    /// The character for this cell in the native map format.
    pub(crate) fn symbol(self) -> char {
        char::from(b"#.23456789"[usize::from(self.0)])
    }

    /// The cost factor of terrain, or `None` for a wall or plain floor.
    pub(crate) fn terrain_factor(self) -> Option<u8> {
        self.factor().filter(|&factor| factor > 1)
    }
}

/// The error for a width or a height that is 0 or more than [`Grid::MAX_SIDE`].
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
    /// Each cell's cost factor, or 0 for a wall. These are plain bytes because bytes are many times
    /// faster to compare and count than `Cell`s.
    rows: Arc<[Arc<[u8]>]>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        // A row that the two grids share is equal without a look at its cells.
        let mut row_pairs = self.rows.iter().zip(other.rows.iter());
        self.height == other.height
            && row_pairs.all(|(row, other_row)| Arc::ptr_eq(row, other_row) || row == other_row)
    }
}

impl Grid {
    /// The maximum width and height, in cells.
    pub const MAX_SIDE: u16 = 4096;

    /// Creates a grid of plain floor. Each side must be 1 to [`Grid::MAX_SIDE`] cells.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let valid_sides = 1..=usize::from(Self::MAX_SIDE);
        if !valid_sides.contains(&width) || !valid_sides.contains(&height) {
            return Err(SizeError { width, height });
        }

        let floor_row = Arc::from(vec![Cell::FLOOR.0; width]);
        let rows = vec![floor_row; height].into();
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
        if self.contains(pos) { Some(Cell(self.factor(pos))) } else { None }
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

    /// Whether `pos` is inside the grid and is not a wall.
    pub(crate) fn is_free(&self, pos: Pos) -> bool {
        self.get(pos).is_some_and(|cell| cell != Cell::WALL)
    }

    /// A bit mask of the neighbors of `pos` that are free. Bit 0 stands for the first direction in
    /// `Direction::ALL`, bit 1 for the second, and so on.
    #[inline(always)]
    pub(crate) fn free_neighbors(&self, pos: Pos) -> u8 {
        let is_on_border =
            pos.x == 0 || pos.y == 0 || pos.x + 1 >= self.width || pos.y + 1 >= self.height;
        if is_on_border {
            let mut mask = 0;
            for direction in Direction::ALL {
                if self.is_free(pos.step(direction)) {
                    mask |= 1 << direction as u8;
                }
            }
            return mask;
        }

        // All eight neighbors exist, so they can be read straight from the rows and tested at once.
        let x = usize::from(pos.x);
        let y = usize::from(pos.y);
        let above = &self.rows[y - 1][x - 1..x + 2];
        let middle = &self.rows[y][x - 1..x + 2];
        let below = &self.rows[y + 1][x - 1..x + 2];
        let clockwise_from_right =
            [middle[2], below[2], below[1], below[0], middle[0], above[0], above[1], above[2]];
        nonzero_mask(clockwise_from_right)
    }

    /// The cost factor of the cell at `pos`, or 0 for a wall. `pos` must be inside the grid.
    #[inline]
    pub(crate) fn factor(&self, pos: Pos) -> u8 {
        self.rows[usize::from(pos.y)][usize::from(pos.x)]
    }

    /// The nearest position inside the grid.
    pub(crate) fn clamp(&self, pos: Pos) -> Pos {
        Pos::new(pos.x.min(self.width - 1), pos.y.min(self.height - 1))
    }

    /// The number of cells.
    pub(crate) fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The index of `pos` in a row-major array with one entry for each cell.
    pub(crate) fn index(&self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    /// Whether any cell costs more than plain floor.
    pub(crate) fn has_terrain(&self) -> bool {
        self.rows.iter().any(|row| {
            let max_factor = row.iter().fold(0, |max, &factor| factor.max(max));
            max_factor > Cell::FLOOR.0
        })
    }

    /// Overwrites row `y` from the left, until the row or `cells` runs out.
    pub(crate) fn set_row(&mut self, y: u16, cells: impl IntoIterator<Item = Cell>) {
        for (factor, cell) in self.row_mut(y).iter_mut().zip(cells) {
            *factor = cell.0;
        }
    }

    /// Row `y` for writing. It is copied first if anything else shares it.
    fn row_mut(&mut self, y: u16) -> &mut [u8] {
        let rows = Arc::make_mut(&mut self.rows);
        Arc::make_mut(&mut rows[usize::from(y)])
    }

    /// The cells of row `y`, from left to right.
    pub(crate) fn row(&self, y: u16) -> impl Iterator<Item = Cell> {
        self.rows[usize::from(y)].iter().map(|&factor| Cell(factor))
    }

    /// The number of walls in each of `columns`, counting only those in `rows`.
    pub(crate) fn walls_by_column(&self, columns: Range<u16>, rows: Range<u16>) -> Vec<u16> {
        let mut wall_counts = vec![0; columns.len()];
        for y in rows {
            let row = &self.rows[usize::from(y)][usize::from(columns.start)..];
            for (count, &factor) in wall_counts.iter_mut().zip(row) {
                // Always adding something lets the compiler process many columns at once.
                *count += if factor == Cell::WALL.0 { 1 } else { 0 };
            }
        }
        wall_counts
    }

    /// Turns every wall into floor, and leaves terrain as it is.
    pub(crate) fn clear_walls(&mut self) {
        for y in 0..self.height {
            // A row without walls is skipped, so that it stays shared.
            if self.rows[usize::from(y)].contains(&Cell::WALL.0) {
                for factor in self.row_mut(y) {
                    *factor = Cell::FLOOR.0.max(*factor);
                }
            }
        }
    }

    /// A copy of another size, cropped or padded with floor at the right and the bottom.
    pub(crate) fn resized(&self, width: usize, height: usize) -> Result<Self, SizeError> {
        let mut resized = Self::new(width, height)?;
        for y in 0..self.height.min(resized.height) {
            resized.set_row(y, self.row(y));
        }
        Ok(resized)
    }

    /// Parses a size such as `20x15` into its width and its height.
    pub(crate) fn parse_size(text: &str) -> Option<(usize, usize)> {
        let text: String = text.trim().chars().map(super::to_halfwidth).collect();
        let (width, height) = text.split_once(['x', 'X', '×', '*', ',']).or(text.split_once(' '))?;
        Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
    }
}

/// A mask in which bit `i` is set if `bytes[i]` is not 0. Every byte must be at most 128.
///
/// A search calls this for each cell that it expands, so all eight bytes are tested in one 64-bit
/// number, a technique known as SWAR (SIMD within a register).
#[inline(always)]
fn nonzero_mask(bytes: [u8; 8]) -> u8 {
    // Adding 127 to a byte sets its top bit, unless the byte is 0.
    let top_bits = (u64::from_le_bytes(bytes) + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
    // The product is a sum of shifted copies, which lines up the eight top bits in the highest byte.
    (top_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
}
