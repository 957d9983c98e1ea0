//! The corners that can be seen from a point, found by casting shadows row by row.
//!
//! A beam is all the rays between two slopes. Each run of safe cells in the next row passes a part
//! of it. A ray that touches a corner ends there, because a route can go on from that corner, so
//! the edges of a beam are not part of it. Slopes are fractions, and are never rounded.

use std::ops::Range;

use grid_core::BitGrid;

use super::corners::Corners;
use super::obstacles::{Obstacles, Vector};

/// So many half cells across for so many down, both counted away from the eye.
#[derive(Clone, Copy, Debug)]
struct Slope {
    across: i64,
    down: i64,
}

impl Slope {
    #[inline]
    fn is_below(self, other: Self) -> bool {
        self.across * other.down < other.across * self.down
    }
}

/// The rays strictly between two slopes, which have come `depth` half cells down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    low: Slope,
    high: Slope,
    depth: i64,
}

/// A stretch of a row in which the eye sees every centre, in half cells away from it.
pub(super) struct LitRow {
    pub(super) down: i64,
    pub(super) across: Range<i64>,
}

impl LitRow {
    /// What lies strictly between two slopes and before `end`.
    #[inline(always)]
    fn between(low: Slope, high: Slope, end: i64, down: i64) -> Self {
        let past_high = (high.across * down + high.down - 1) / high.down;
        Self { down, across: low.across * down / low.down + 1..end.min(past_high) }
    }
}

#[derive(Debug)]
pub(super) struct Scene {
    pub(super) obstacles: Obstacles,
    /// Looking left is looking right in the mirror.
    mirrored: Obstacles,
    pub(super) corners: Corners,
}

impl Scene {
    /// `None` if there are more than `most` corners.
    pub(super) fn new(safe: &BitGrid, cuts_corners: bool, most: usize) -> Option<Self> {
        let obstacles = Obstacles::new(safe);
        let corners = Corners::find(&obstacles, cuts_corners, most)?;
        Some(Self { mirrored: obstacles.mirrored(), obstacles, corners })
    }

    /// Shows `found` each corner that a line from the centre of a safe cell can wrap round.
    pub(super) fn look_around(
        &self,
        eye: Vector,
        beams: &mut Vec<Beam>,
        mut found: impl FnMut(u32),
    ) {
        for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            self.look_into(eye, Vector { x, y }, beams, &mut found, |_| ());
        }
    }

    /// Does the same for the lines that leave a corner through one `side`.
    pub(super) fn look_from_corner(
        &self,
        eye: Vector,
        side: Vector,
        beams: &mut Vec<Beam>,
        mut found: impl FnMut(u32),
    ) {
        self.look_into(eye, side, beams, &mut found, |_| ());
        let axes = [Vector { x: side.x, y: 0 }, Vector { x: 0, y: side.y }];
        for step in axes {
            if let Some(corner) = self.look_along(eye, step) {
                found(corner);
            }
        }
    }

    /// Shows `light` the centres that can be seen inside the quadrant with this `diagonal`.
    pub(super) fn light_up(
        &self,
        eye: Vector,
        diagonal: Vector,
        beams: &mut Vec<Beam>,
        light: impl FnMut(LitRow),
    ) {
        self.look_into(eye, diagonal, beams, &mut |_| (), light);
    }

    /// Follows a grid line to where the cells beside it change, which may be a corner.
    fn look_along(&self, mut at: Vector, step: Vector) -> Option<u32> {
        let beside = |at: Vector| {
            let (x, y) = (at.x + step.x, at.y + step.y);
            [
                self.obstacles.holds(x + step.y, y + step.x),
                self.obstacles.holds(x - step.y, y - step.x),
            ]
        };
        let first = beside(at);
        while beside(at) == first {
            at = Vector { x: at.x + 2 * step.x, y: at.y + 2 * step.y };
        }
        self.corners.number(at)
    }

    /// Looks into the inside of the quadrant that has this `diagonal`.
    fn look_into(
        &self,
        eye: Vector,
        diagonal: Vector,
        beams: &mut Vec<Beam>,
        found: &mut impl FnMut(u32),
        mut light: impl FnMut(LitRow),
    ) {
        let (rows, eye_x) = if diagonal.x > 0 {
            (&self.obstacles, i64::from(eye.x))
        } else {
            (&self.mirrored, 128 * self.obstacles.stride as i64 - i64::from(eye.x))
        };
        let row_below =
            |depth: i64| rows.row((eye.y + diagonal.y * (depth as i32 + 1)) as usize / 2);
        let edge = |col: usize, down: i64| Slope { across: 2 * col as i64 - eye_x, down };
        let mut touch = |Slope { across, down }: Slope| {
            let (x, y) = (eye.x + diagonal.x * across as i32, eye.y + diagonal.y * down as i32);
            if let Some(corner) = self.corners.number(Vector { x, y }) {
                found(corner);
            }
        };

        // From a centre, the far side of the first row is only half a cell away.
        let depth = 2 - i64::from(eye.y & 1);
        let high = edge(next_bit(row_below(depth - 2), eye_x as usize / 2, true, |_| false), depth);
        touch(high);
        if depth == 2 {
            light(LitRow { down: 1, across: 1..high.across });
        }
        beams.push(Beam { low: Slope { across: 0, down: 1 }, high, depth });

        while let Some(Beam { mut low, high, mut depth }) = beams.pop() {
            let mut col = (eye_x + low.across * depth / low.down) as usize / 2;
            loop {
                let row = row_below(depth);
                let open = next_bit(row, col, false, |col| !edge(col, depth).is_below(high));
                if open > col {
                    low = edge(open, depth);
                    if !low.is_below(high) {
                        break;
                    }
                    touch(low);
                }
                col = next_bit(row, open, true, |col| !edge(col, depth + 2).is_below(high));
                let end = edge(col, depth + 2);
                light(LitRow::between(low, high, end.across, depth + 1));
                if !end.is_below(high) {
                    // All the rest of the beam passes this row.
                    depth += 2;
                    col = (eye_x + low.across * depth / low.down) as usize / 2;
                } else if low.is_below(end) {
                    touch(end);
                    beams.push(Beam { low, high: end, depth: depth + 2 });
                }
            }
        }
    }
}

/// The first column from `from` on whose bit is `wanted`, or else one that `is_past` the beam or
/// the row.
#[inline(always)]
fn next_bit(row: &[u64], from: usize, wanted: bool, is_past: impl Fn(usize) -> bool) -> usize {
    let flip = if wanted { 0 } else { u64::MAX };
    let (mut at, mut word) = (from / 64, (row[from / 64] ^ flip) & u64::MAX << (from % 64));
    while word == 0 {
        at += 1;
        if at == row.len() || is_past(64 * at) {
            return 64 * at;
        }
        word = row[at] ^ flip;
    }
    64 * at + word.trailing_zeros() as usize
}
