//! Arithmetic on two-dimensional points and vectors.

/// A point or a vector as `[x, y]`. On the canvas, x is in columns and y is in rows.
pub type Point = [f64; 2];

/// A terminal's character is about twice as tall as it is wide.
pub const COLUMNS_PER_ROW: f64 = 2.0;

/// Converts y from rows to column widths, so that lengths and angles are as they look on screen.
#[inline]
pub fn to_square_units([x, y]: Point) -> Point {
    [x, COLUMNS_PER_ROW * y]
}

/// The vector that leads from one point to another.
#[inline]
pub fn displacement([from_x, from_y]: Point, [to_x, to_y]: Point) -> Point {
    [to_x - from_x, to_y - from_y]
}

#[inline]
pub fn dot([x1, y1]: Point, [x2, y2]: Point) -> f64 {
    x1 * x2 + y1 * y2
}

/// The two-dimensional cross product. Its sign tells on which side of the first vector the second
/// one lies.
#[inline]
pub fn cross([x1, y1]: Point, [x2, y2]: Point) -> f64 {
    x1 * y2 - y1 * x2
}

#[inline]
pub fn squared_length(vector: Point) -> f64 {
    dot(vector, vector)
}

#[inline]
pub fn length(vector: Point) -> f64 {
    squared_length(vector).sqrt()
}
