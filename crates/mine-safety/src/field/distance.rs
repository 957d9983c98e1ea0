//! How near a route comes to danger: to the squares in the zones of mines and obstacles, to the
//! discs of hazards, and to a closed edge.
//!
//! Along one row, the distance from a leg to a square is convex. So only two squares of each row
//! are measured, and only in the rows that are nearer than the least distance so far.

use std::ops::Range;

use super::Field;
use crate::Waypoint;
use crate::dilation::{BitRows, last_one};

/// A row and a column. The middle of the first cell is at 0 and 0.
type Place = [f64; 2];

/// The cells that a field's mines and obstacles make unsafe without any clearance.
#[derive(Debug)]
pub(crate) struct BareZones {
    cells: BitRows,
    /// The rows that have any, in order.
    rows: Vec<usize>,
}

impl Field {
    /// The least distance in cells from the line through `waypoints` to danger, if there is any.
    /// The line must not cross an unsafe cell.
    pub(crate) fn least_distance(&self, zones: &BareZones, waypoints: &[Waypoint]) -> Option<f64> {
        let (size, mut least) = (self.size(), f64::INFINITY);
        let mut from = [waypoints.first()?.row(), waypoints[0].col()];
        for point in waypoints {
            let to @ [row, col] = [point.row(), point.col()];
            if self.is_edge_closed {
                let sides =
                    [row, col, (size.height - 1) as f64 - row, (size.width - 1) as f64 - col];
                least = sides.into_iter().fold(least, |least, side| least.min(side + 0.5));
            }
            let leg = Leg::new(from, to);
            least = zones.distance_below(least, leg);
            let rows = leg.top[0] as usize..leg.bottom[0] as usize + 2;
            for hazard in self.hazards.near(rows, least.ceil() as usize) {
                least = least.min(leg.distance_to(hazard.centre()) - hazard.radius.to_f64());
            }
            from = to;
        }
        least.is_finite().then_some(least)
    }
}

impl BareZones {
    pub(super) fn new(cells: BitRows) -> Self {
        let has_any = |&row: &usize| cells.row(row).iter().any(|&word| word != 0);
        Self { rows: (0..cells.size().height).filter(has_any).collect(), cells }
    }

    /// The distance from `leg` to the nearest square, or `least` if that is less.
    fn distance_below(&self, mut least: f64, leg: Leg) -> f64 {
        let size = self.cells.size();
        let (left, right) = (leg.top[1].min(leg.bottom[1]), leg.top[1].max(leg.bottom[1]));
        let mut measure = |&row: &usize| {
            let [nearest_row, nearest_col] = leg.nearest_to_row(row as f64);
            if (nearest_row - row as f64).abs() - 0.5 >= least {
                return false;
            }
            let cols =
                (left - least - 1.0) as usize..size.width.min((right + least + 2.0) as usize);
            let (words, middle) =
                (self.cells.row(row), (nearest_col.ceil() as usize).min(cols.end));
            let beside = [last_one(words, cols.start..middle), first_one(words, middle..cols.end)];
            for col in beside.into_iter().flatten() {
                least = least.min(leg.distance_to_square([row as f64, col as f64]));
            }
            true
        };
        let (above, below) =
            self.rows.split_at(self.rows.partition_point(|&row| (row as f64) < leg.top[0]));
        below.iter().all(&mut measure);
        above.iter().rev().all(&mut measure);
        least
    }
}

/// The first one in `words` from the start of `cols` on. It may lie a little past their end.
fn first_one(words: &[u64], cols: Range<usize>) -> Option<usize> {
    (cols.start / 64..cols.end.div_ceil(64)).find_map(|at| {
        let word = words[at] & u64::MAX << cols.start.saturating_sub(64 * at);
        (word != 0).then(|| 64 * at + word.trailing_zeros() as usize)
    })
}

#[derive(Clone, Copy)]
struct Leg {
    top: Place,
    bottom: Place,
}

impl Leg {
    fn new(a: Place, b: Place) -> Self {
        if a[0] <= b[0] { Self { top: a, bottom: b } } else { Self { top: b, bottom: a } }
    }

    fn way(self) -> Place {
        [self.bottom[0] - self.top[0], self.bottom[1] - self.top[1]]
    }

    /// The place `part` of `whole` along the leg, but not past an end.
    fn along(self, part: f64, whole: f64) -> Place {
        let share = if whole == 0.0 { 0.0 } else { (part / whole).clamp(0.0, 1.0) };
        [0, 1].map(|axis| self.top[axis] + share * self.way()[axis])
    }

    fn nearest_to_row(self, row: f64) -> Place {
        self.along(row - self.top[0], self.way()[0])
    }

    fn distance_to(self, [row, col]: Place) -> f64 {
        let [down, right] = self.way();
        let projected = (row - self.top[0]) * down + (col - self.top[1]) * right;
        let nearest = self.along(projected, down * down + right * right);
        length([row - nearest[0], col - nearest[1]])
    }

    /// As the leg stays outside the square, the nearest places include an end or a corner.
    fn distance_to_square(self, [row, col]: Place) -> f64 {
        let gap = |a: f64, b: f64| ((a - b).abs() - 0.5).max(0.0);
        let from_ends =
            [self.top, self.bottom].map(|end| length([gap(end[0], row), gap(end[1], col)]));
        let corners = [[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]];
        let from_corners = corners.map(|[down, right]| self.distance_to([row + down, col + right]));
        from_ends.into_iter().chain(from_corners).fold(f64::INFINITY, f64::min)
    }
}

fn length([down, right]: Place) -> f64 {
    (down * down + right * right).sqrt()
}
