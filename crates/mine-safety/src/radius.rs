//! A radius in cells that may have decimals.
//!
//! The squared distance between two cell centres is a whole number, so a radius is compared by
//! the whole part of its square, and no floating-point number reaches the marking.

use std::fmt;
use std::str::FromStr;

/// A radius that was divided by a map's resolution may fall short by this share of itself.
const ROUNDING: f64 = 1e-12;

/// A distance in cells that may have decimals.
///
/// ```
/// # use mine_safety::Radius;
/// let radius = Radius::new(0.15 / 0.05)?; // 2.9999999999999996 as a floating-point number
/// assert_eq!(radius.cells(), 3);
/// assert_eq!("1.5".parse::<Radius>()?.cells(), 1);
/// # Ok::<(), mine_safety::RadiusError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Radius {
    squared: u64,
    cells: u32,
    /// The number as it was given. Its bits sort as it does, because it is not negative.
    bits: u64,
}

impl Radius {
    /// The radius that holds only the cell at its centre.
    pub const ZERO: Self = Self { squared: 0, cells: 0, bits: 0 };

    /// A radius of so many cells. One above `u32::MAX`, which covers any field, is cut to that.
    ///
    /// # Errors
    /// If `cells` is negative, infinite or not a number.
    pub fn new(cells: f64) -> Result<Self, RadiusError> {
        if !(0.0..=f64::MAX).contains(&cells) {
            return Err(RadiusError);
        }
        let cells = cells.min(u32::MAX.into());
        Ok(if cells.fract() == 0.0 {
            Self::from(cells as u32)
        } else {
            let squared = (cells * cells * (1.0 + ROUNDING)) as u64;
            let squared = squared.min(Self::from(u32::MAX).squared);
            Self { squared, cells: squared.isqrt() as u32, bits: cells.to_bits() }
        })
    }

    /// How many whole cells it reaches along a row or a column.
    #[inline]
    pub fn cells(self) -> usize {
        self.cells as usize
    }

    /// The radius as a floating-point number.
    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.bits)
    }

    /// How many columns to each side a disc covers, `rows` above or below its centre.
    pub(crate) fn half_width(self, rows: usize) -> Option<usize> {
        let spare = self.squared.checked_sub((rows as u64).checked_pow(2)?)?;
        Some(spare.isqrt() as usize)
    }
}

impl From<u32> for Radius {
    #[inline]
    fn from(cells: u32) -> Self {
        Self { squared: u64::from(cells).pow(2), cells, bits: f64::from(cells).to_bits() }
    }
}

impl fmt::Display for Radius {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl fmt::Debug for Radius {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Radius({self})")
    }
}

impl FromStr for Radius {
    type Err = RadiusError;

    fn from_str(text: &str) -> Result<Self, RadiusError> {
        Self::new(text.trim().parse().map_err(|_| RadiusError)?)
    }
}

/// A number that cannot be a [`Radius`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a radius must be a number that is 0 or more, such as 2 or 1.5")]
#[non_exhaustive]
pub struct RadiusError;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_radius_holds_what_its_decimals_mean() {
        for (cells, squared) in [(-0.0, 0), (0.99, 0), (1.414, 1), (1.415, 2), (0.35 / 0.05, 49)] {
            assert_eq!(Radius::new(cells).map(|radius| radius.squared), Ok(squared), "{cells}");
        }
        assert_eq!(Radius::new(1e300), Ok(Radius::from(u32::MAX)));
        assert_eq!(Radius::new(-0.0), Ok(Radius::ZERO));
        for text in ["-1", "NaN", "inf", "", "1,5"] {
            assert_eq!(text.parse::<Radius>(), Err(RadiusError), "{text}");
        }
    }
}
