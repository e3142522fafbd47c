//! The energy function for simulated annealing: a number that says how bad a picture looks.
//!
//! It is a sum of three kinds of term:
//!
//! - *Readability* penalties are large. They are for tiles that are too close, a line that is too
//!   short for its label or passes through a tile, and lines that cross or run together.
//! - *Aesthetic* penalties are small. They favor evenly spread tiles and short, unslanted lines.
//! - Each tile's *anchor* pulls it toward a preferred position, like a spring.
//!
//! Every edge is treated as a straight line between the centers of two tiles. Distances are in
//! square units (see `to_square_units`). The weights are tuning values. Changing one, or the order
//! of the floating-point operations, changes the pictures.

use super::area::{Area, Gaps, Size};
use super::vector::{Point, cross, displacement, dot, length, squared_length, to_square_units};

/// The unit of penalty for something that makes a picture wrong, and not merely ugly.
const DEFECT_PENALTY: f64 = 60.0;
const CROSSING_PENALTY: f64 = 14.0;
/// The penalty for a line that is neither horizontal nor vertical.
const SLANT_PENALTY: f64 = 0.8;
const REPULSION_WEIGHT: f64 = 1.2;
const LINE_LENGTH_WEIGHT: f64 = 1.5;
const NARROW_ANGLE_WEIGHT: f64 = 90.0;
const NEAR_MISS_WEIGHT: f64 = 2.0;

/// Two tiles should be apart by at least this many columns, or else by at least this many rows.
const MIN_TILE_GAPS: Gaps = Gaps { columns: 2, rows: 1 };
/// Added to the squared distance between two tiles, so that their repulsion is never infinite.
const REPULSION_SOFTENING: f64 = 4.0;
/// A line counts as vertical if its ends differ by less than this many columns. The centers of an
/// odd-width and an even-width tile always differ by at least 0.5.
const VERTICAL_TOLERANCE: f64 = 0.6;
/// An angle is narrow if its squared cosine is above this, which means less than about 27 degrees.
const NARROW_ANGLE_SQUARED_COSINE: f64 = 0.8;
/// A line that passes nearer to a tile than this appears to run through it.
const MIN_CLEARANCE: f64 = 0.5;
/// A line that passes at least this far from a tile has no penalty.
const FULL_CLEARANCE: f64 = 3.0;

/// Two different nodes that are joined by a line, in one direction or in both.
#[derive(Clone, Copy)]
pub struct LinkedPair {
    /// The index of the first node.
    pub from: usize,
    /// The index of the second node.
    pub to: usize,
    /// The line has room for its labels and arrowheads if the tiles are this many columns apart.
    pub min_columns: u16,
    /// It also has room if they are this many rows apart.
    pub min_rows: u16,
}

/// A spring that pulls a tile's center toward a point.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub target: Point,
    pub x_strength: f64,
    pub y_strength: f64,
}

impl Anchor {
    #[inline]
    fn energy(self, tile: Area) -> f64 {
        let [x, y] = to_square_units(displacement(self.target, tile.center()));
        self.x_strength * x * x + self.y_strength * y * y
    }
}

/// The positions of the tiles, with everything else that their energy depends on.
pub struct Placement {
    pub canvas_size: Size,
    /// One tile for each node.
    tiles: Vec<Area>,
    /// The center of each tile in square units, which nearly every term needs.
    centers: Vec<Point>,
    pub pairs: Vec<LinkedPair>,
    /// One anchor for each node.
    pub anchors: Vec<Anchor>,
    /// The factor that multiplies the aesthetic penalties.
    pub aesthetic_weight: f64,
}

impl Placement {
    pub fn new(
        canvas_size: Size,
        tiles: Vec<Area>,
        pairs: Vec<LinkedPair>,
        anchors: Vec<Anchor>,
    ) -> Self {
        let centers = tiles.iter().map(|tile| to_square_units(tile.center())).collect();
        Self { canvas_size, tiles, centers, pairs, anchors, aesthetic_weight: 1.0 }
    }

    pub fn tiles(&self) -> &[Area] {
        &self.tiles
    }

    pub fn move_tile(&mut self, node: usize, tile: Area) {
        self.tiles[node] = tile;
        self.centers[node] = to_square_units(tile.center());
    }

    /// The sum of every node's energy, for comparing two placements of one graph.
    pub fn total_energy(&self) -> f64 {
        (0..self.tiles.len()).map(|node| self.node_energy(node, f64::INFINITY)).sum()
    }

    /// The sum of all the terms that can change when this node's tile moves.
    ///
    /// No term is negative, so it stops adding once the sum is above `limit`.
    pub fn node_energy(&self, node: usize, limit: f64) -> f64 {
        let tile = self.tiles[node];
        let squared_spacing = self.squared_even_spacing();
        let mut energy = self.anchors[node].energy(tile);

        for (other_node, &other_tile) in self.tiles.iter().enumerate() {
            if other_node == node {
                continue;
            }
            energy += crowding_penalty(tile, other_tile);

            // Tiles repel each other, which spreads them over the canvas.
            let offset = displacement(self.centers[other_node], self.centers[node]);
            energy += self.aesthetic_weight * REPULSION_WEIGHT * squared_spacing
                / (squared_length(offset) + REPULSION_SOFTENING);
        }

        for (pair_index, &pair) in self.pairs.iter().enumerate() {
            if energy > limit {
                break;
            }
            energy += if pair.includes(node) {
                self.line_energy(pair_index, squared_spacing)
            } else {
                clearance_penalty(self.line(pair), tile, self.centers[node])
            };
        }
        energy
    }

    /// The square of the distance between neighboring tiles if they filled the canvas evenly.
    #[inline]
    fn squared_even_spacing(&self) -> f64 {
        let (columns, rows) = self.canvas_size;
        let [width, height] = to_square_units([f64::from(columns), f64::from(rows)]);
        width * height / self.tiles.len() as f64
    }

    #[inline]
    fn line(&self, pair: LinkedPair) -> LineSegment {
        LineSegment { start: self.centers[pair.from], end: self.centers[pair.to] }
    }

    /// The sum of all the terms that involve one pair's line.
    fn line_energy(&self, pair_index: usize, squared_spacing: f64) -> f64 {
        let pair = self.pairs[pair_index];
        let line = self.line(pair);

        let length_penalty = LINE_LENGTH_WEIGHT * squared_length(line.vector()) / squared_spacing;
        let slant_penalty = if line.is_horizontal_or_vertical() { 0.0 } else { SLANT_PENALTY };
        let mut energy = self.aesthetic_weight * (length_penalty + slant_penalty);

        energy += self.short_line_penalty(pair);

        let other_nodes = (0..self.tiles.len()).filter(|&node| !pair.includes(node));
        energy += other_nodes
            .map(|node| clearance_penalty(line, self.tiles[node], self.centers[node]))
            .sum::<f64>();

        for (other_index, &other) in self.pairs.iter().enumerate() {
            if other_index == pair_index {
                continue;
            }
            // The angle at a shared node is between the two vectors that point away from it.
            let other_line = self.line(other);
            if pair.from == other.from || pair.to == other.to {
                energy += narrow_angle_penalty(line.vector(), other_line.vector());
            } else if pair.from == other.to || pair.to == other.from {
                energy += narrow_angle_penalty(line.vector(), other_line.reversed().vector());
            } else if line.separates_ends_of(other_line) && other_line.separates_ends_of(line) {
                energy += CROSSING_PENALTY;
            }
        }
        energy
    }

    /// Penalizes a line that is too short for its labels and arrowheads. The shorter, the worse.
    #[inline]
    fn short_line_penalty(&self, pair: LinkedPair) -> f64 {
        let gaps = self.tiles[pair.from].gaps(self.tiles[pair.to]);
        let column_ratio = f64::from(gaps.columns) / f64::from(pair.min_columns);
        let row_ratio = f64::from(gaps.rows) / f64::from(pair.min_rows);

        let ratio = column_ratio.max(row_ratio);
        if ratio < 1.0 { DEFECT_PENALTY * (0.8 - 0.5 * ratio) } else { 0.0 }
    }
}

impl LinkedPair {
    #[inline]
    fn includes(self, node: usize) -> bool {
        self.from == node || self.to == node
    }
}

/// A straight line segment, in square units.
#[derive(Clone, Copy)]
struct LineSegment {
    start: Point,
    end: Point,
}

impl LineSegment {
    #[inline]
    fn vector(self) -> Point {
        displacement(self.start, self.end)
    }

    #[inline]
    fn reversed(self) -> Self {
        Self { start: self.end, end: self.start }
    }

    #[inline]
    fn is_horizontal_or_vertical(self) -> bool {
        let [x, y] = self.vector();
        x.abs() < VERTICAL_TOLERANCE || y == 0.0
    }

    /// The distance from the infinite line to a point, multiplied by the segment's length. The
    /// sign tells on which side of the line the point is.
    #[inline]
    fn scaled_distance_to(self, point: Point) -> f64 {
        cross(self.vector(), displacement(self.start, point))
    }

    /// Whether the ends of `other` are on opposite sides of this line. Two segments cross if this
    /// is true both ways.
    #[inline]
    fn separates_ends_of(self, other: Self) -> bool {
        self.scaled_distance_to(other.start) * self.scaled_distance_to(other.end) < 0.0
    }
}

/// Penalizes two tiles that are too close. The penalty grows with the overlap, so that a move that
/// only reduces the overlap is still an improvement.
#[inline]
fn crowding_penalty(tile: Area, other_tile: Area) -> f64 {
    let gaps = tile.gaps(other_tile);
    let missing_columns = MIN_TILE_GAPS.columns - gaps.columns;
    let missing_rows = MIN_TILE_GAPS.rows - gaps.rows;
    if missing_columns <= 0 || missing_rows <= 0 {
        return 0.0;
    }

    // A row counts as two columns.
    let overlap = missing_columns.min(2 * missing_rows);
    DEFECT_PENALTY * (2.0 + 0.2 * f64::from(overlap))
}

/// Penalizes two lines that leave a tile at a narrow angle, because they are hard to tell apart.
#[inline]
fn narrow_angle_penalty(vector: Point, other_vector: Point) -> f64 {
    // An obtuse angle has a negative dot product, and counts as a right angle.
    let dot_product = dot(vector, other_vector).max(0.0);
    let squared_cosine =
        dot_product.powi(2) / (squared_length(vector) * squared_length(other_vector)).max(1.0);
    NARROW_ANGLE_WEIGHT * (squared_cosine - NARROW_ANGLE_SQUARED_COSINE).max(0.0)
}

/// Penalizes a line that passes through or near a tile that is not one of its ends.
///
/// The clearance comes from the separating axis test. It is the largest of the gaps between the
/// line and the tile along three axes: x, y, and the perpendicular to the line.
#[inline]
fn clearance_penalty(line: LineSegment, tile: Area, center: Point) -> f64 {
    let half_size = to_square_units([f64::from(tile.width) / 2.0, f64::from(tile.height) / 2.0]);

    let gap_along = |axis: usize| {
        let min = line.start[axis].min(line.end[axis]);
        let max = line.start[axis].max(line.end[axis]);
        (min - center[axis]).max(center[axis] - max) - half_size[axis]
    };
    let bounding_box_gap = gap_along(0).max(gap_along(1));
    // Most tiles are far from the line, and this saves a square root for them.
    if bounding_box_gap >= FULL_CLEARANCE {
        return 0.0;
    }

    let [x, y] = line.vector();
    let [half_width, half_height] = half_size;
    let scaled_gap =
        line.scaled_distance_to(center).abs() - y.abs() * half_width - x.abs() * half_height;
    let perpendicular_gap = scaled_gap / length(line.vector()).max(1.0);

    let clearance = bounding_box_gap.max(perpendicular_gap);
    if clearance < MIN_CLEARANCE {
        DEFECT_PENALTY * (0.7 - 0.05 * clearance)
    } else {
        NEAR_MISS_WEIGHT * (FULL_CLEARANCE - clearance).max(0.0)
    }
}
