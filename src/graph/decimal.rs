//! A cost or an H as a file gives it: exact to four decimals.

use std::fmt;

use crate::grid::to_halfwidth;

/// In ten-thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decimal(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecimalError {
    NotANumber,
    Negative,
    TooLarge,
}

impl Decimal {
    pub const PER_UNIT: u32 = 10_000;
    pub const ONE: Self = Self::whole(1);
    pub const MAX: Self = Self::whole(1_000_000_000);
    /// An H that says that the goal cannot be reached.
    pub const INFINITY: Self = Self(u64::MAX);
    pub const fn whole(units: u64) -> Self {
        Self(units * Self::PER_UNIT as u64)
    }

    /// Also returns whether it had to be rounded.
    pub fn parse(text: &str) -> Result<(Self, bool), DecimalError> {
        let text = text
            .chars()
            .map(to_halfwidth)
            .collect::<String>()
            .trim()
            .to_lowercase()
            .replace('−', "-");
        let number: f64 = if text == "∞" {
            f64::INFINITY
        } else {
            text.parse().map_err(|_| DecimalError::NotANumber)?
        };
        // The largest amount has 14 digits, all of which a float holds.
        let ticks = (number * f64::from(Self::PER_UNIT) + 0.502).floor();
        match number {
            _ if number.is_nan() => Err(DecimalError::NotANumber),
            ..0.0 => Err(DecimalError::Negative),
            f64::INFINITY if !text.contains(|c: char| c.is_ascii_digit()) => {
                Ok((Self::INFINITY, false))
            }
            _ if ticks > Self::MAX.0 as f64 => Err(DecimalError::TooLarge),
            _ => Ok((Self(ticks as u64), ticks / f64::from(Self::PER_UNIT) != number)),
        }
    }

    /// How many decimals it prints with.
    pub fn decimals(self) -> usize {
        let needs = |&decimals: &usize| self.0.is_multiple_of(10u64.pow(4 - decimals as u32));
        if self == Self::INFINITY { 0 } else { (0..4).find(needs).unwrap_or(4) }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (whole, fraction) = (self.0 / Self::ONE.0, self.0 % Self::ONE.0);
        f.pad(&match self.decimals() {
            _ if *self == Self::INFINITY => "inf".to_owned(),
            0 => whole.to_string(),
            decimals => format!("{whole}.{}", &format!("{fraction:04}")[..decimals]),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_exact_to_four_decimals() {
        let read = |text| {
            Decimal::parse(text).map(|(amount, is_rounded)| (amount.to_string(), is_rounded))
        };
        for exact in ["0", "0.1", "99.5", "1.0625", "999999999.9999", "1000000000", "inf"] {
            assert_eq!(read(exact), Ok((exact.to_owned(), false)));
        }
        for (text, value, is_rounded) in [
            ("２．５０", "2.5", false),
            ("1e3", "1000", false),
            ("0.00015", "0.0002", true),
            ("1.41421356", "1.4142", true),
        ] {
            assert_eq!(read(text), Ok((value.to_owned(), is_rounded)));
        }
        use DecimalError::*;
        assert_eq!(
            ["-1", "-inf", "nan", "1,5", "", "1000000000.1", "1e999"]
                .map(|text| read(text).unwrap_err()),
            [Negative, Negative, NotANumber, NotANumber, NotANumber, TooLarge, TooLarge]
        );
    }
}
