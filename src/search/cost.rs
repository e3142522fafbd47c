//! Costs, counted in whole ticks so that rounding can never break a tie.

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;
use std::fmt;

use crate::graph::Decimal;

/// A cost inside the engine. How many make 1 depends on the rules.
pub(super) type RawCost = u64;

/// An H of `inf`, and any F that it is a part of.
pub(super) const INFINITY: RawCost = Decimal::INFINITY.0;

/// 1 and √2 as whole numbers. Their ratio is right to 15 digits, which no path can expose.
pub(super) const EXACT: (u32, u32) = (38_613_965, 54_608_393);

/// An exact cost: a G, an H, an F or the length of a path.
///
/// A whole value prints as a whole number, and any other with two decimals.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    raw: RawCost,
    per_unit: u32,
}

impl Cost {
    pub(super) fn new(ticks: RawCost, per_unit: u32) -> Self {
        Self { raw: ticks, per_unit }
    }

    /// Whether it is a graph's, which is exact to four decimals.
    fn amount(self) -> Option<Decimal> {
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
        self.amount().is_none() && u128::from(self.raw) * 100 % u128::from(self.per_unit) != 0
    }

    /// Whether a number worked out by hand, to two decimals, is this one. √2 may have been 1.41.
    pub(crate) fn agrees_with(self, written: f64) -> bool {
        if let Some(amount) = self.amount() {
            let slack = if amount.decimals() > 2 { 0.00501 } else { 0.00005 };
            return self.to_f64() == written || (self.to_f64() - written).abs() < slack;
        }
        // Sums of rounded numbers drift, so a fraction gets a hundredth of slack.
        let slack = if self.whole().is_some() { 0.001 } else { 0.0101 };
        let shortfall = self.diagonals() * (SQRT_2 - 1.41);
        (-slack..slack + shortfall).contains(&(self.to_f64() - written))
    }

    /// How many times √2 is in it. Where that cannot be told, as under a weight, the most it could be.
    fn diagonals(self) -> f64 {
        /// A diagonal's ticks times this leave 1 over a whole number of units.
        const INVERSE: u64 = 22_619_537;
        if self.per_unit != EXACT.0 {
            return 0.0;
        }
        let (unit, diagonal) = (u64::from(EXACT.0), u64::from(EXACT.1));
        let count = self.raw % unit * INVERSE % unit;
        if count * diagonal <= self.raw { count as f64 } else { self.to_f64() / SQRT_2 }
    }

    /// How much more this is than another cost under the same rules.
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
        let scaled = |a: &Self, b: &Self| u128::from(a.raw) * u128::from(b.per_unit);
        scaled(self, other).cmp(&scaled(other, self))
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
        if let Some(amount) = self.amount() {
            return amount.fmt(f);
        }
        let hundredths = self.hundredths();
        f.pad(&match self.whole() {
            Some(whole) => whole.to_string(),
            None => format!("{}.{:02}", hundredths / 100, hundredths % 100),
        })
    }
}
