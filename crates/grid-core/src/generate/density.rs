//! A density is a range, so that one input can hold both sparse and dense cases.

use std::str::FromStr;

use super::GenerateError;
use crate::Random;

/// The share of cells that are not plain. As text: `0.25`, `25%`, or a range such as `0..0.5`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Density {
    low: f64,
    high: f64,
}

impl Density {
    /// The same share, from 0 to 1, in every case.
    pub fn new(share: f64) -> Result<Self, GenerateError> {
        Self::between(share, share)
    }

    /// Each case draws its own share, evenly from `low` to `high`.
    pub fn between(low: f64, high: f64) -> Result<Self, GenerateError> {
        let valid = 0.0 <= low && low <= high && high <= 1.0;
        valid.then_some(Self { low, high }).ok_or(GenerateError::Density)
    }

    pub(super) fn pick(self, random: &mut Random) -> f64 {
        self.low + (self.high - self.low) * random.fraction()
    }
}

impl FromStr for Density {
    type Err = GenerateError;

    fn from_str(text: &str) -> Result<Self, GenerateError> {
        let (low, high) = text.split_once("..").unwrap_or((text, text));
        let whole = if text.contains('%') { 100.0 } else { 1.0 };
        let share = |part: &str| {
            let number = part.trim().trim_end_matches('%').trim_end().parse::<f64>();
            number.map(|number| number / whole).map_err(|_| GenerateError::Density)
        };
        Self::between(share(low)?, share(high)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_percentages_and_ranges_are_read() {
        assert_eq!("25%".parse(), Density::new(0.25));
        assert_eq!("0..0.5".parse(), Density::between(0.0, 0.5));
        assert_eq!("25..50%".parse(), Density::between(0.25, 0.5));
        for text in ["", "25", "-0.1", "nan", "0.5..0.1", "0,5"] {
            assert_eq!(text.parse::<Density>(), Err(GenerateError::Density), "{text}");
        }
    }
}
