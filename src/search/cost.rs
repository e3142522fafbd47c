//! Exact costs, in fixed-point arithmetic.
//!
//! With floats, two routes of the same cost can differ in the last bit, which would break a tie
//! that a student sees on paper. So the engine counts in integers, and each space says how many of
//! them make a cost of 1: for example 100 on a puzzle, and 10,000 on a graph.

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;
use std::fmt;

use crate::graph::Decimal;

/// A cost as the engine counts it, without its scale. `Space::to_cost` turns it into a `Cost`.
pub(super) type RawCost = u64;

/// The G of an unreached node, an H of `inf`, and the F of a node with such an H.
pub(super) const INFINITY: RawCost = Decimal::INFINITY.0;

/// The raw costs of 1 and of √2 under `costs: exact`. Their ratio is √2 to 15 digits, and no path
/// is long enough for the error to change a comparison.
pub(super) const EXACT_ONE: u32 = 38_613_965;
pub(super) const EXACT_SQRT_2: u32 = 54_608_393;

/// An exact cost: a G, an H, an F or the length of a path.
///
/// A whole value prints as a whole number, and any other with two decimals.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    raw: RawCost,
    /// The raw cost that stands for 1.
    per_unit: u32,
}

impl Cost {
    pub(super) fn new(raw: RawCost, per_unit: u32) -> Self {
        Self { raw, per_unit }
    }

    /// The value as a decimal, if it is a graph's cost. Those are exact to four decimal places.
    fn as_decimal(self) -> Option<Decimal> {
        (self.per_unit == Decimal::PER_UNIT).then_some(Decimal(self.raw))
    }

    pub(crate) fn is_infinite(self) -> bool {
        self.raw == INFINITY
    }

    /// The value as a float. Compare costs themselves, not their floats.
    pub fn to_f64(self) -> f64 {
        if self.is_infinite() { f64::INFINITY } else { self.raw as f64 / f64::from(self.per_unit) }
    }

    /// The value, if it is a whole number.
    pub fn whole(self) -> Option<u64> {
        let per_unit = u64::from(self.per_unit);
        self.raw.is_multiple_of(per_unit).then_some(self.raw / per_unit)
    }

    /// The value as it is printed, in hundredths.
    pub(crate) fn hundredths(self) -> u64 {
        let per_unit = u128::from(self.per_unit);
        ((u128::from(self.raw) * 100 + per_unit / 2) / per_unit) as u64
    }

    /// Whether two decimals are too few to print it exactly.
    pub(crate) fn is_rounded(self) -> bool {
        self.as_decimal().is_none() && u128::from(self.raw) * 100 % u128::from(self.per_unit) != 0
    }

    /// Whether a number that a student worked out by hand, to two decimals, stands for this cost.
    pub(crate) fn agrees_with(self, written: f64) -> bool {
        let difference = self.to_f64() - written;
        if let Some(decimal) = self.as_decimal() {
            // A cost with more than two decimals may have been rounded to two.
            let tolerance = if decimal.decimals() > 2 { 0.00501 } else { 0.00005 };
            // The first test is for infinite values, whose difference is not a number.
            return self.to_f64() == written || difference.abs() < tolerance;
        }
        // Sums of rounded numbers drift, so a fraction may be off by a hundredth.
        let tolerance = if self.whole().is_some() { 0.001 } else { 0.0101 };
        // A student who takes √2 as 1.41 loses a little on every diagonal step.
        let shortfall = self.diagonal_steps() * (SQRT_2 - 1.41);
        -tolerance <= difference && difference < tolerance + shortfall
    }

    /// The `b` in `a + b√2`, for an exact cost. If the cost has no such form, as can happen with a
    /// weight, this is the largest that `b` could be.
    fn diagonal_steps(self) -> f64 {
        /// The modular inverse of `EXACT_SQRT_2`, modulo `EXACT_ONE`.
        const INVERSE: u64 = 22_619_537;
        if self.per_unit != EXACT_ONE {
            return 0.0;
        }
        // Taking `raw = a * one + b * sqrt_2` modulo `one` removes `a`, and the inverse then gives `b`.
        let one = u64::from(EXACT_ONE);
        let steps = self.raw % one * INVERSE % one;
        if steps * u64::from(EXACT_SQRT_2) <= self.raw {
            steps as f64
        } else {
            self.to_f64() / SQRT_2
        }
    }

    /// The difference from another cost of the same problem, or 0 if the other is larger.
    pub(crate) fn saturating_sub(self, other: Self) -> Self {
        if self.is_infinite() && !other.is_infinite() {
            self
        } else {
            Self::new(self.raw.saturating_sub(other.raw), self.per_unit)
        }
    }

    pub(crate) fn saturating_add(self, other: Self) -> Self {
        Self::new(self.raw.saturating_add(other.raw), self.per_unit)
    }
}

impl Ord for Cost {
    fn cmp(&self, other: &Self) -> Ordering {
        // The two may have different scales, so they are compared as fractions, by cross-multiplying.
        let left = u128::from(self.raw) * u128::from(other.per_unit);
        let right = u128::from(other.raw) * u128::from(self.per_unit);
        left.cmp(&right)
    }
}

impl PartialOrd for Cost {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Cost {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other) == Ordering::Equal
    }
}

impl Eq for Cost {}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(decimal) = self.as_decimal() {
            return decimal.fmt(f);
        }
        let hundredths = self.hundredths();
        let text = match self.whole() {
            Some(whole) => whole.to_string(),
            None => format!("{}.{:02}", hundredths / 100, hundredths % 100),
        };
        f.pad(&text)
    }
}
