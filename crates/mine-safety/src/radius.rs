//! A radius in cells that may have decimals.

use std::fmt;
use std::str::FromStr;

/// A distance in cells that may have decimals.
///
/// ```
/// assert_eq!("1.5".parse::<mine_safety::Radius>()?.to_f64(), 1.5);
/// # Ok::<(), mine_safety::RadiusError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Radius {
    /// The number as it was given. Its bits sort as it does, because it is not negative.
    bits: u64,
}

impl Radius {
    /// The radius that holds only the cell at its centre.
    pub const ZERO: Self = Self { bits: 0 };

    /// A radius of so many cells. One above `u32::MAX`, which covers any field, is cut to that.
    ///
    /// # Errors
    /// If `cells` is negative, infinite or not a number.
    pub fn new(cells: f64) -> Result<Self, RadiusError> {
        if !(0.0..=f64::MAX).contains(&cells) {
            return Err(RadiusError);
        }
        // `abs` turns −0 into 0.
        Ok(Self { bits: cells.abs().min(u32::MAX.into()).to_bits() })
    }

    /// The radius as a floating-point number.
    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.bits)
    }
}

impl From<u32> for Radius {
    #[inline]
    fn from(cells: u32) -> Self {
        Self { bits: f64::from(cells).to_bits() }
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
    fn a_radius_is_finite_and_not_negative() {
        assert_eq!(Radius::new(1e300), Ok(Radius::from(u32::MAX)));
        assert_eq!(Radius::new(-0.0), Ok(Radius::ZERO));
        for text in ["-1", "NaN", "inf", "", "1,5"] {
            assert_eq!(text.parse::<Radius>(), Err(RadiusError), "{text}");
        }
    }
}
