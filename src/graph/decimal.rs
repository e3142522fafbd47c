//! Fixed-point numbers with four decimals, for the edge costs and heuristic values of a graph.
//!
//! They are stored as integers, so that sums and comparisons are exact: 0.1 + 0.2 ties with 0.3.

use std::fmt;

use crate::grid::to_halfwidth;

const MAX_DECIMALS: usize = 4;

/// A non-negative number, stored as a count of ten-thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decimal(pub u64);

/// Why a text is not a valid `Decimal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecimalError {
    NotANumber,
    Negative,
    TooLarge,
}

impl Decimal {
    /// The stored value of the number 1.
    pub const PER_UNIT: u32 = 10_000;
    pub const ONE: Self = Self::whole(1);
    /// The largest finite value that can be parsed.
    pub const MAX: Self = Self::whole(1_000_000_000);
    /// The H of a node from which the goal cannot be reached.
    pub const INFINITY: Self = Self(u64::MAX);

    /// Converts a whole number.
    pub const fn whole(units: u64) -> Self {
        Self(units * Self::PER_UNIT as u64)
    }

    /// Parses a number such as `2.5`, `1e3`, `inf` or `∞`. Returns the number, and whether it had
    /// to be rounded to four decimals.
    pub fn parse(text: &str) -> Result<(Self, bool), DecimalError> {
        /// This is slightly more than a half, so that a tie such as 0.00015 is rounded up even if
        /// the nearest float is just below it.
        const ROUNDING_OFFSET: f64 = 0.502;

        let text: String = text.chars().map(to_halfwidth).collect();
        let text = text.trim().to_lowercase().replace('−', "-");
        let number: f64 = if text == "∞" {
            f64::INFINITY
        } else {
            text.parse().map_err(|_| DecimalError::NotANumber)?
        };

        if number.is_nan() {
            return Err(DecimalError::NotANumber);
        }
        if number < 0.0 {
            return Err(DecimalError::Negative);
        }
        // A number such as `1e999` also parses as infinity, but it is reported as too large.
        let has_digits = text.contains(|character: char| character.is_ascii_digit());
        if number == f64::INFINITY && !has_digits {
            return Ok((Self::INFINITY, false));
        }

        // The largest stored value has 14 digits, all of which an `f64` holds exactly.
        let scaled = (number * f64::from(Self::PER_UNIT) + ROUNDING_OFFSET).floor();
        if scaled > Self::MAX.0 as f64 {
            return Err(DecimalError::TooLarge);
        }
        let is_rounded = scaled / f64::from(Self::PER_UNIT) != number;
        Ok((Self(scaled as u64), is_rounded))
    }

    /// The number of digits after the decimal point, not counting trailing zeros.
    pub fn decimals(self) -> usize {
        if self == Self::INFINITY {
            return 0;
        }
        let is_enough = |&decimals: &usize| {
            let dropped_digits = (MAX_DECIMALS - decimals) as u32;
            self.0.is_multiple_of(10u64.pow(dropped_digits))
        };
        (0..MAX_DECIMALS).find(is_enough).unwrap_or(MAX_DECIMALS)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::INFINITY {
            return f.pad("inf");
        }

        let whole = self.0 / Self::ONE.0;
        let decimals = self.decimals();
        if decimals == 0 {
            return f.pad(&whole.to_string());
        }

        let fraction_digits = format!("{:04}", self.0 % Self::ONE.0);
        f.pad(&format!("{whole}.{}", &fraction_digits[..decimals]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_exact_to_four_decimals() {
        let parse = |text| {
            Decimal::parse(text).map(|(number, is_rounded)| (number.to_string(), is_rounded))
        };
        for exact in ["0", "0.1", "99.5", "1.0625", "999999999.9999", "1000000000", "inf"] {
            assert_eq!(parse(exact), Ok((exact.to_owned(), false)));
        }
        for (text, value, is_rounded) in [
            ("２．５０", "2.5", false),
            ("1e3", "1000", false),
            ("0.00015", "0.0002", true),
            ("1.41421356", "1.4142", true),
        ] {
            assert_eq!(parse(text), Ok((value.to_owned(), is_rounded)));
        }

        use DecimalError::*;
        assert_eq!(
            ["-1", "-inf", "nan", "1,5", "", "1000000000.1", "1e999"]
                .map(|text| parse(text).unwrap_err()),
            [Negative, Negative, NotANumber, NotANumber, NotANumber, TooLarge, TooLarge]
        );
    }
}
