//! The pieces that a wall is made of, and on which side of the route's ends they touch.
//!
//! Draw a ray to the left from just below the start, and another from just below the goal. A ring
//! of unsafe cells has one end inside and one outside exactly when it crosses the rays an odd
//! number of times. A zone has no holes, so inside it only the places where a ring enters and
//! leaves matter, and each contact between two zones is simply even or odd.

use std::ops::Range;

use grid_core::Point;

use crate::field::{Area, Threat};
use crate::mines::around;
use crate::route::moves::Moves;

/// The zone of one mine, or everything outside the area in which a route may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blocker<'a> {
    Outside,
    Mine(Threat<'a>),
}

/// Whether two blockers have an even contact, and whether they have an odd one.
pub(crate) type Contacts = [bool; 2];

#[derive(Clone, Copy)]
pub(crate) struct Geometry {
    /// The field without any clearance along its edge. Zones count only within it.
    pub(crate) area: Area,
    pub(crate) moves: Moves,
    /// Two safe cells.
    pub(crate) ends: [Point; 2],
}

impl Geometry {
    pub(crate) fn contacts(&self, a: Blocker, b: Blocker) -> Contacts {
        match (a, b) {
            (Blocker::Mine(a), Blocker::Mine(b)) => self.between(&a, &b),
            (Blocker::Mine(mine), _) | (_, Blocker::Mine(mine)) => self.with_outside(&mine),
            _ => [false; 2],
        }
    }

    fn between(&self, a: &Threat, b: &Threat) -> Contacts {
        // Zones that meet only at a corner stop a route unless it may cut corners.
        let slack = usize::from(self.moves != Moves::EightCuttingCorners);
        let touch = |a: &Range<usize>, b: &Range<usize>, slack| {
            !a.is_empty() && !b.is_empty() && a.start < b.end + slack && b.start < a.end + slack
        };
        let (rows_a, rows_b) = (self.rows(a), self.rows(b));
        let top = rows_a.start.max(rows_b.start).saturating_sub(1).max(self.area.rows().start);
        let end = (rows_a.end.min(rows_b.end) + 1).min(self.area.rows().end);
        let (rays_a, rays_b) = (self.rays(a), self.rays(b));
        let rays = [rays_a[0] ^ rays_b[0], rays_a[1] ^ rays_b[1]];
        let (mut contacts, mut above_a, mut above_b) = ([false; 2], 0..0, 0..0);
        for row in top..end {
            let (run_a, run_b) = (self.run(a, row), self.run(b, row));
            contacts[self.parity(rays, row)] |= touch(&run_a, &run_b, 1)
                || touch(&run_a, &above_b, slack)
                || touch(&above_a, &run_b, slack);
            if contacts[0] && rays == [false; 2] {
                break;
            }
            (above_a, above_b) = (run_a, run_b);
        }
        contacts
    }

    fn with_outside(&self, mine: &Threat) -> Contacts {
        let (rows, cols, rays) = (self.area.rows(), self.area.cols(), self.rays(mine));
        let mut contacts = [!self.run(mine, rows.start).is_empty(), false];
        contacts[self.parity(rays, rows.end)] |= !self.run(mine, rows.end - 1).is_empty();
        // Both rays run through the outside on the left, and neither does on the right.
        for (col, rays) in [(cols.start, rays.map(|ray| !ray)), (cols.end - 1, rays)] {
            if mine.cell.col.abs_diff(col) <= mine.reach {
                for row in self.rows(mine).filter(|&row| mine.covers(Point::new(row, col))) {
                    contacts[self.parity(rays, row)] = true;
                }
            }
        }
        contacts
    }

    /// The rows that `mine` may reach.
    fn rows(&self, mine: &Threat) -> Range<usize> {
        let rows = around(mine.cell.row, mine.reach, self.area.rows().end);
        rows.start.max(self.area.rows().start)..rows.end
    }

    /// The columns that `mine` covers in `row`.
    fn run(&self, mine: &Threat, row: usize) -> Range<usize> {
        mine.cols(row, self.area.cols())
    }

    /// Whether the ray of each end runs through the zone of `mine`.
    fn rays(&self, mine: &Threat) -> [bool; 2] {
        self.ends.map(|end| mine.cell.col < end.col && !self.run(mine, end.row).is_empty())
    }

    /// 1 if an odd number of the chosen rays lie above `row`, and otherwise 0.
    fn parity(&self, rays: [bool; 2], row: usize) -> usize {
        usize::from((rays[0] && row > self.ends[0].row) ^ (rays[1] && row > self.ends[1].row))
    }
}
