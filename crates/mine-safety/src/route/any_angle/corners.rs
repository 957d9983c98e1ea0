//! The convex corners of the obstacles, which are the only points where a shortest line bends.
//!
//! ```text
//!   side 1 | obstacle      A line that wraps round a corner arrives through one of its two
//!   -------+---------      sides and leaves through the other, turning towards the obstacle.
//!          | side 0
//! ```

use super::obstacles::{Obstacles, Vector};
use crate::route::grid::CornerIndex;

#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub(super) at: Vector,
    /// The signs of the direction in which the unsafe cell lies.
    obstacle: (i8, i8),
    /// Whether a second unsafe cell lies opposite, so that a line may turn either way.
    pub(super) is_pinch: bool,
}

impl Corner {
    /// The diagonal of one of the two sides.
    pub(super) fn side(self, side: usize) -> Vector {
        let sign = if side == 0 { 1 } else { -1 };
        Vector { x: sign * i32::from(self.obstacle.0), y: -sign * i32::from(self.obstacle.1) }
    }

    /// The side through which a line leaves if it arrives with this `heading`.
    #[inline]
    pub(super) fn side_ahead(self, heading: Vector) -> usize {
        let first = self.side(0);
        usize::from(heading.x * first.x + heading.y * first.y < 0)
    }
}

/// How two directions in the same `side` of a corner are ordered: the one that keeps closer to the
/// obstacle is less.
#[inline]
pub(super) fn compare_turns(side: usize, a: Vector, b: Vector) -> std::cmp::Ordering {
    let rise = |a: Vector, b: Vector| (i64::from(a.y) * i64::from(b.x)).abs();
    if side == 0 { rise(a, b).cmp(&rise(b, a)) } else { rise(b, a).cmp(&rise(a, b)) }
}

/// The corners, numbered in reading order.
#[derive(Debug)]
pub(super) struct Corners {
    index: CornerIndex<Corner>,
    /// The words that a row of grid points takes in the index.
    stride: usize,
}

impl Corners {
    /// `None` if there are more than `most`.
    pub(super) fn find(obstacles: &Obstacles, cuts_corners: bool, most: usize) -> Option<Self> {
        let (height, stride) = (obstacles.height(), obstacles.stride);
        let mut index = CornerIndex::with_capacity(height * stride, 0);
        for row in 0..height {
            // The first row is all border, so it has no corners whatever lies above it.
            let (above, below) = (obstacles.row(row.saturating_sub(1)), obstacles.row(row));
            for at in 0..stride {
                let left = |row: &[u64]| row[at] << 1 | if at == 0 { 1 } else { row[at - 1] >> 63 };
                let (north_west, north_east) = (left(above), above[at]);
                let (south_west, south_east) = (left(below), below[at]);
                let (falling, rising) = (north_west | south_east, north_east | south_west);
                let pinches = north_west & south_east | north_east & south_west;
                let found = (falling ^ rising) & if cuts_corners { u64::MAX } else { !pinches };
                index.push_word(found, |bit| {
                    let has = |word: u64| word >> bit & 1 == 1;
                    let obstacle = if has(north_west) {
                        (-1, -1)
                    } else if has(north_east) {
                        (1, -1)
                    } else if has(south_west) {
                        (-1, 1)
                    } else {
                        (1, 1)
                    };
                    let at = Vector { x: 2 * (64 * at + bit) as i32, y: 2 * row as i32 };
                    Corner { at, obstacle, is_pinch: has(pinches) }
                });
            }
            if index.all().len() > most {
                return None;
            }
        }
        Some(Self { index, stride })
    }

    /// Every corner, by its number.
    #[inline]
    pub(super) fn all(&self) -> &[Corner] {
        self.index.all()
    }

    /// The number of the corner at a grid point, if there is one.
    #[inline]
    pub(super) fn number(&self, at: Vector) -> Option<u32> {
        let place = 64 * self.stride * (at.y as usize / 2) + at.x as usize / 2;
        self.index.is_corner(place).then(|| self.index.number(place))
    }
}
