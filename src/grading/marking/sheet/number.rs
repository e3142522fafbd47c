//! An F, a G or an H in a student's search, which may descend from a number that they got wrong.

use std::fmt;

use crate::grading::answer::model::WrittenValue;
use crate::grading::marking::messages::format_number;
use crate::search::Cost;

/// Students write two decimals, so two of their numbers that are this close may be a tie.
const ROUNDING: f64 = 0.0101;
/// Taking √2 as 1.41 loses this share of a cost.
const SQRT_2_SHORTFALL: f64 = 0.003;
/// An error of a tenth is a slip, however large the number is.
const MAX_TOLERANCE: f64 = 0.09;

#[derive(Clone, Copy, Debug)]
pub enum Number {
    /// It was computed from the problem alone.
    Exact(Cost),
    /// It was computed from a number that the student wrote.
    Carried(f64),
}

impl Number {
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Exact(cost) => cost.to_f64(),
            Self::Carried(value) => value,
        }
    }

    pub fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Self::Exact(left), Self::Exact(right)) => Self::Exact(left.saturating_add(right)),
            _ => Self::Carried(self.to_f64() + other.to_f64()),
        }
    }

    /// The difference, unless one of the two is infinite.
    pub fn minus(self, other: Self) -> Option<Self> {
        let difference = self.to_f64() - other.to_f64();
        difference.is_finite().then_some(Self::Carried(difference))
    }

    /// Whether this is lower by more than rounding can explain.
    pub fn is_below(self, other: Self) -> bool {
        match (self, other) {
            (Self::Exact(left), Self::Exact(right)) => left < right,
            _ => self.to_f64() + ROUNDING < other.to_f64(),
        }
    }

    /// Whether a written number stands for this one. In `6+14=20`, both sides must.
    pub fn matches(self, written: WrittenValue) -> bool {
        self.wrong_side(written).is_none()
    }

    /// The side of a written equation that does not stand for this number, if there is one.
    pub fn wrong_side(self, written: WrittenValue) -> Option<f64> {
        written.extremes.into_iter().find(|&side| !self.agrees_with(side))
    }

    fn agrees_with(self, written: f64) -> bool {
        match self {
            Self::Exact(cost) => cost.agrees_with(written),
            Self::Carried(value) if value.fract() == 0.0 || value.is_infinite() => value == written,
            Self::Carried(value) => {
                let tolerance = (ROUNDING + SQRT_2_SHORTFALL * value.abs()).min(MAX_TOLERANCE);
                (value - written).abs() < tolerance
            }
        }
    }

    /// The value in ten-thousandths, which can be sorted and hashed.
    pub fn key(self) -> i64 {
        (self.to_f64() * 10_000.0).round() as i64
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(cost) => cost.fmt(f),
            Self::Carried(value) => f.write_str(&format_number((value * 100.0).round() / 100.0)),
        }
    }
}
