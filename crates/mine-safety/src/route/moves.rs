//! The steps that a route may take, and what they cost on open ground.

use std::ops::{Add, Mul, Sub};

use grid_core::Point;

use super::length::{Cost, DIAGONAL, STRAIGHT};

/// The steps that a route may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Straight and diagonal steps. A diagonal step needs both cells beside it to be safe.
    #[default]
    Eight,
    /// Straight and diagonal steps. A diagonal step needs neither cell beside it to be safe.
    EightCuttingCorners,
    /// Straight steps only.
    Four,
}

impl Moves {
    /// The cost of covering `offset` with nothing in the way.
    #[inline]
    pub(super) fn open_cost(self, offset: Xy) -> Cost {
        let (x, y) = (Cost::from(offset.x.unsigned_abs()), Cost::from(offset.y.unsigned_abs()));
        let slant = if self == Self::Four { STRAIGHT } else { DIAGONAL - STRAIGHT };
        x.max(y) * STRAIGHT + x.min(y) * slant
    }

    /// The last step of the leg that covers `offset`. A leg takes its diagonal steps first, or
    /// with four moves its vertical ones.
    #[inline]
    pub(super) fn last_step(self, offset: Xy) -> Xy {
        let (x, y) = (offset.x.abs(), offset.y.abs());
        let (across, down) = if self == Self::Four { (x > 0, x == 0) } else { (x >= y, y >= x) };
        Xy::new(offset.x.signum() * i32::from(across), offset.y.signum() * i32::from(down))
    }
}

/// A cell or a step. Unlike a [`Point`] it is signed, so it can also lie just off the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Xy {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Xy {
    pub(super) const STRAIGHTS: [Self; 4] =
        [Self::new(1, 0), Self::new(0, 1), Self::new(-1, 0), Self::new(0, -1)];
    pub(super) const DIAGONALS: [Self; 4] =
        [Self::new(1, 1), Self::new(-1, 1), Self::new(-1, -1), Self::new(1, -1)];

    pub(super) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// `point` must lie on the field.
    pub(super) fn of(point: Point) -> Self {
        Self::new(point.col as i32, point.row as i32)
    }

    /// The cell must lie on the field.
    pub(super) fn point(self) -> Point {
        Point::new(self.y as usize, self.x as usize)
    }

    /// This step after a quarter turn clockwise.
    pub(super) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The horizontal and the vertical part of this step.
    pub(super) fn parts(self) -> [Self; 2] {
        [Self::new(self.x, 0), Self::new(0, self.y)]
    }

    pub(super) fn is_diagonal(self) -> bool {
        self.x != 0 && self.y != 0
    }
}

impl Add for Xy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Xy {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}
