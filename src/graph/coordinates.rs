//! Where a file puts a node.

use std::fmt;

use crate::grid::to_halfwidth;

/// In millionths of any unit, with y downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Coordinates(pub [i64; 2]);
const PER_UNIT: f64 = 1e6;

impl Coordinates {
    pub fn new(x: f64, y: f64) -> Option<Self> {
        (x.abs() <= 1e12 && y.abs() <= 1e12)
            .then(|| Self([x, y].map(|units| (units * PER_UNIT).round() as i64)))
    }

    /// Reads `40,10`, `(40, 10)` or `40 10`.
    pub fn parse(text: &str) -> Option<Self> {
        let text: String = text.chars().map(to_halfwidth).collect();
        let text = text.trim().trim_start_matches('(').trim_end_matches(')').trim();
        let (x, y) = text.split_once(',').or(text.split_once(' '))?;
        Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = self.0.map(|millionths| millionths as f64 / PER_UNIT);
        write!(f, "{x},{y}")
    }
}

/// The top left and the bottom right corner of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoundingBox(pub [Coordinates; 2]);

impl BoundingBox {
    /// The least that holds these places. Along an axis where they do not differ, they are in its middle.
    pub fn around(places: impl Iterator<Item = Coordinates> + Clone) -> Self {
        let span = |axis: usize| {
            let along = places.clone().map(|place| place.0[axis]);
            let half = (50.0 * PER_UNIT) as i64;
            match (along.clone().min().unwrap_or(half), along.max().unwrap_or(half)) {
                (low, high) if low == high => [low - half, high + half],
                (low, high) => [low, high],
            }
        };
        let (x, y) = (span(0), span(1));
        Self([0, 1].map(|corner| Coordinates([x[corner], y[corner]])))
    }

    /// How far across and down a place is, from 0 to 1.
    pub fn share(self, place: Coordinates) -> [f64; 2] {
        let [Coordinates(low), Coordinates(high)] = self.0;
        [0, 1].map(|axis| {
            ((place.0[axis] - low[axis]) as f64 / (high[axis] - low[axis]).max(1) as f64)
                .clamp(0.0, 1.0)
        })
    }

    /// The inverse of `share`, in numbers that are short to write.
    pub fn place(self, share: [f64; 2]) -> Coordinates {
        let [Coordinates(low), Coordinates(high)] = self.0;
        Coordinates([0, 1].map(|axis| {
            let span = high[axis] - low[axis];
            let grain = 10i64.pow((span / 1000).max(1).ilog10());
            low[axis] + (share[axis] * span as f64 / grain as f64).round() as i64 * grain
        }))
    }
}
