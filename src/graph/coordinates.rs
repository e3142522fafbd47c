//! The positions that a graph file gives its nodes, and the rectangle that contains them.
//!
//! A file may use any unit. A bounding box converts between the file's coordinates and fractions
//! from 0 to 1, which the layout then scales to the window.

use std::fmt;

use crate::grid::to_halfwidth;

/// Coordinates are fixed-point numbers with six decimals, so that they compare exactly.
const MILLIONTHS_PER_UNIT: f64 = 1e6;
/// The largest absolute value of a coordinate. In millionths, it still fits in an `i64`.
const MAX_COORDINATE: f64 = 1e12;

/// A node's position as `[x, y]`, in millionths of the file's unit. y increases downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Coordinates(pub [i64; 2]);

impl Coordinates {
    /// Converts from the file's unit. Returns `None` if `x` or `y` is too large or not a number.
    pub fn new(x: f64, y: f64) -> Option<Self> {
        let to_millionths = |units: f64| (units * MILLIONTHS_PER_UNIT).round() as i64;
        if x.abs() <= MAX_COORDINATE && y.abs() <= MAX_COORDINATE {
            Some(Self([to_millionths(x), to_millionths(y)]))
        } else {
            None
        }
    }

    /// Parses `40,10`, `(40, 10)` or `40 10`.
    pub fn parse(text: &str) -> Option<Self> {
        let text: String = text.chars().map(to_halfwidth).collect();
        let text = text.trim().trim_start_matches('(').trim_end_matches(')').trim();
        let (x, y) = text.split_once(',').or(text.split_once(' '))?;
        Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = self.0.map(|millionths| millionths as f64 / MILLIONTHS_PER_UNIT);
        write!(f, "{x},{y}")
    }
}

/// The rectangle that a picture covers, as `[top_left, bottom_right]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoundingBox(pub [Coordinates; 2]);

impl BoundingBox {
    /// The smallest box that contains all the positions. If they all have the same x or the same
    /// y, the box is 100 units long on that axis, with the positions in the middle.
    pub fn around(positions: impl Iterator<Item = Coordinates> + Clone) -> Self {
        let (left, right) = nonempty_range(positions.clone().map(|Coordinates([x, _])| x));
        let (top, bottom) = nonempty_range(positions.map(|Coordinates([_, y])| y));
        Self([Coordinates([left, top]), Coordinates([right, bottom])])
    }

    /// How far across and how far down the box a position is, each as a fraction from 0 to 1.
    pub fn fractions_of(self, position: Coordinates) -> [f64; 2] {
        let Self([Coordinates([left, top]), Coordinates([right, bottom])]) = self;
        let Coordinates([x, y]) = position;

        let fraction = |value: i64, min: i64, max: i64| {
            ((value - min) as f64 / (max - min).max(1) as f64).clamp(0.0, 1.0)
        };
        [fraction(x, left, right), fraction(y, top, bottom)]
    }

    /// The position that is these fractions of the way across and down the box. It is rounded, so
    /// that it is short to write in a file.
    pub fn position_at(self, [x_fraction, y_fraction]: [f64; 2]) -> Coordinates {
        let Self([Coordinates([left, top]), Coordinates([right, bottom])]) = self;

        let coordinate = |fraction: f64, min: i64, max: i64| {
            let length = max - min;
            // This is the largest power of ten that divides the length into 1000 steps or more.
            let step = 10i64.pow((length / 1000).max(1).ilog10());
            min + (fraction * length as f64 / step as f64).round() as i64 * step
        };
        Coordinates([coordinate(x_fraction, left, right), coordinate(y_fraction, top, bottom)])
    }
}

/// The minimum and the maximum of the values, moved apart if they are equal. With no values, the
/// range is 0 to 100 units.
fn nonempty_range(values: impl Iterator<Item = i64> + Clone) -> (i64, i64) {
    const PADDING: i64 = (50.0 * MILLIONTHS_PER_UNIT) as i64;

    let min = values.clone().min().unwrap_or(PADDING);
    let max = values.max().unwrap_or(PADDING);
    if min == max { (min - PADDING, max + PADDING) } else { (min, max) }
}
