//! The points at which a route begins, turns and ends.

use std::fmt;

use grid_core::Point;
use serde::{Serialize, Serializer};

use super::moves::Xy;

/// The centre of a cell or, on an any-angle route, a corner between cells.
///
/// As text and in JSON it counts from 1 as a [`Point`] does, so that a corner has halves.
///
/// ```
/// # use mine_safety::{Point, Waypoint};
/// let centre = Waypoint::from(Point::new(0, 4));
/// assert_eq!((centre.row(), centre.col()), (0.0, 4.0));
/// assert_eq!(centre.to_string(), "1,5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Waypoint {
    /// Half cells from the top and from the left edge of the map.
    halves: [u32; 2],
}

impl Waypoint {
    pub(crate) fn from_halves(down: u32, right: u32) -> Self {
        Self { halves: [down, right] }
    }

    pub(crate) fn halves(self) -> [u32; 2] {
        self.halves
    }

    /// The row, counted from 0. The corners of row 0 are at −0.5 and 0.5.
    pub fn row(self) -> f64 {
        f64::from(self.halves[0]) / 2.0 - 0.5
    }

    /// The column, counted in the same way.
    pub fn col(self) -> f64 {
        f64::from(self.halves[1]) / 2.0 - 0.5
    }

    /// The cell whose centre this is, or `None` for a corner.
    pub fn cell(self) -> Option<Point> {
        let [down, right] = self.halves.map(|halves| halves as usize);
        (down % 2 == 1).then_some(Point::new(down / 2, right / 2))
    }

    /// The cell whose centre this must be.
    #[inline]
    pub(super) fn xy(self) -> Xy {
        Xy::new((self.halves[1] / 2) as i32, (self.halves[0] / 2) as i32)
    }

    /// The straight distance to `other`, in cells.
    pub(crate) fn distance(self, other: Self) -> f64 {
        ((self.row() - other.row()).powi(2) + (self.col() - other.col()).powi(2)).sqrt()
    }
}

impl From<Point> for Waypoint {
    #[inline]
    fn from(cell: Point) -> Self {
        Self { halves: [cell.row, cell.col].map(|cells| (cells as u32) << 1 | 1) }
    }
}

impl fmt::Display for Waypoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row() + 1.0, self.col() + 1.0)
    }
}

impl Serialize for Waypoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.cell() {
            Some(cell) => [cell.row + 1, cell.col + 1].serialize(serializer),
            None => [self.row() + 1.0, self.col() + 1.0].serialize(serializer),
        }
    }
}
