//! The steps that a route may take, and what they cost on open ground.

use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use grid_core::Point;
use grid_core::text::{UnknownName, parse_choice};

use super::length::{Cost, DIAGONAL, STRAIGHT};

/// The steps that a route may take. As text they are `8`, `8-cutting-corners` and `4`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr,
)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
#[non_exhaustive]
pub enum Moves {
    /// Straight and diagonal steps. A diagonal step needs both cells beside it to be safe.
    #[default]
    #[strum(serialize = "8")]
    Eight,
    /// Straight and diagonal steps. A diagonal step needs neither cell beside it to be safe.
    #[strum(serialize = "8-cutting-corners")]
    EightCuttingCorners,
    /// Straight steps only.
    #[strum(serialize = "4")]
    Four,
}

impl FromStr for Moves {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        parse_choice(text, "a set of moves", Self::ALL)
    }
}

impl Moves {
    /// Every set of moves.
    pub const ALL: &[Self] = &[Self::Eight, Self::EightCuttingCorners, Self::Four];

    /// The name that it displays as and is parsed from.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The cost of covering `offset` with nothing in the way.
    #[inline]
    pub(crate) fn open_cost(self, offset: Xy) -> Cost {
        let (x, y) = (Cost::from(offset.x.unsigned_abs()), Cost::from(offset.y.unsigned_abs()));
        let slant = if self == Self::Four { STRAIGHT } else { DIAGONAL - STRAIGHT };
        x.max(y) * STRAIGHT + x.min(y) * slant
    }

    /// The two runs of the leg that covers `offset`: the diagonal and the straight one, or with
    /// four moves the vertical and the horizontal one.
    #[inline]
    pub(crate) fn runs(self, offset: Xy) -> [Xy; 2] {
        let slanting = match self {
            Self::Four => Xy::new(0, offset.y),
            _ => offset.signum() * offset.x.abs().min(offset.y.abs()),
        };
        [slanting, offset - slanting]
    }

    /// The last step of the leg that covers `offset`. A leg takes its diagonal steps first, or
    /// with four moves its vertical ones.
    #[inline]
    pub(crate) fn last_step(self, offset: Xy) -> Xy {
        let (x, y) = (offset.x.abs(), offset.y.abs());
        let (across, down) = if self == Self::Four { (x > 0, x == 0) } else { (x >= y, y >= x) };
        Xy::new(offset.x.signum() * i32::from(across), offset.y.signum() * i32::from(down))
    }
}

/// A cell or a step. Unlike a [`Point`] it is signed, so it can also lie just off the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Xy {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Xy {
    pub(crate) const STRAIGHTS: [Self; 4] =
        [Self::new(1, 0), Self::new(0, 1), Self::new(-1, 0), Self::new(0, -1)];
    pub(crate) const DIAGONALS: [Self; 4] =
        [Self::new(1, 1), Self::new(-1, 1), Self::new(-1, -1), Self::new(1, -1)];

    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// `point` must lie on the field.
    pub(crate) fn of(point: Point) -> Self {
        Self::new(point.col as i32, point.row as i32)
    }

    /// The cell must lie on the field.
    pub(crate) fn point(self) -> Point {
        Point::new(self.y as usize, self.x as usize)
    }

    /// The step that goes the same way along each axis.
    #[inline]
    pub(crate) fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// How many steps cover this offset, if they may be diagonal.
    #[inline]
    pub(crate) fn steps(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }

    /// The nearest cell of the rectangle that has `a` and `b` at opposite corners.
    #[inline]
    pub(crate) fn clamped(self, a: Self, b: Self) -> Self {
        let clamp = |value: i32, a: i32, b: i32| value.max(a.min(b)).min(a.max(b));
        Self::new(clamp(self.x, a.x, b.x), clamp(self.y, a.y, b.y))
    }

    /// This step after a quarter turn clockwise.
    pub(crate) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The horizontal and the vertical part of this step.
    pub(crate) fn parts(self) -> [Self; 2] {
        [Self::new(self.x, 0), Self::new(0, self.y)]
    }

    pub(crate) fn is_diagonal(self) -> bool {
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
