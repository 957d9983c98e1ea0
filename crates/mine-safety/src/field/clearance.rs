//! The room that a traveller needs.
//!
//! A route by any moves stays within the squares of safe cells. So a cell is safe only if all of
//! its square keeps the clearance, and no search has to know of it. That gives away up to a cell's
//! diagonal on each side of a gap.

use crate::Radius;

/// A clearance that was divided by a map's resolution may be too large by this share of itself.
const ROUNDING: f64 = 1e-12;

/// How near the square of a safe cell may come to danger, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clearance {
    radius: Radius,
    /// The largest squared gap between the squares of two cells that is too small.
    squared_gap: u64,
    reach: usize,
}

impl Clearance {
    pub(crate) fn new(radius: Radius) -> Self {
        if radius == Radius::ZERO {
            return Self::default();
        }
        let squared = radius.to_f64().powi(2) * (1.0 - ROUNDING);
        let squared_gap = (squared.ceil() as u64).saturating_sub(1);
        Self { radius, squared_gap, reach: (squared_gap.isqrt() as usize).saturating_add(1) }
    }

    pub(crate) fn radius(self) -> Radius {
        self.radius
    }

    pub(crate) fn is_zero(self) -> bool {
        self.reach == 0
    }

    /// How many cells it makes unsafe along a row or a column, beside an unsafe one.
    pub(crate) fn reach(self) -> usize {
        self.reach
    }

    /// How many columns to each side it makes unsafe, `rows` above or below an unsafe cell.
    pub(crate) fn half_width(self, rows: usize) -> Option<usize> {
        if self.is_zero() {
            return (rows == 0).then_some(0);
        }
        let gap = rows.saturating_sub(1) as u64;
        let spare = self.squared_gap.checked_sub(gap.checked_pow(2)?)?;
        Some((spare.isqrt() as usize).saturating_add(1))
    }
}
