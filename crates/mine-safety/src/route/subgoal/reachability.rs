//! Known as direct reachability. A cell sees the corners that a leg from it grazes, with no such
//! corner in between.
//!
//! The shortest routes between two cells on open ground fill a parallelogram. Some shortest route
//! across the field is made of legs whose parallelograms are empty and which, like a taut string,
//! graze the corners at their ends. Those are the only legs that a graph needs. Walking the
//! diagonal, each scan has to end sooner than all before it.
//!
//! ```text
//!         / - a
//!       / - - - - #          S sees a and b, but not c:
//!     / - - - - - - - c      b lies between S and c
//!   S - - - - - - b
//! ```

use super::DirectionSet;
use super::stops::Stops;
use crate::route::grid::{SafeGrid, by_kind, grazed_kind};
use crate::route::moves::{Moves, Xy};

/// A look round from one cell.
pub(super) struct View<'a, S, F> {
    grid: &'a SafeGrid,
    stops: &'a S,
    /// The kinds of corner to look for, and the steps that no leg may have.
    kinds: [bool; 2],
    banned: DirectionSet,
    see: F,
}

/// The cells that a sweep covers with its scans in one direction.
struct Sector {
    branch: Xy,
    kind: usize,
    /// The index at which the last scan began, and the distance to that of the next.
    at: usize,
    stride: usize,
    /// A corner is seen if it is fewer steps than this along the branch.
    limit: usize,
}

impl<'a, S: Stops, F: FnMut(Xy, usize) -> bool> View<'a, S, F> {
    /// `see` is shown each corner once, with the number of steps that it lies aside from the
    /// sweep that found it. It returns whether that sweep should go on.
    #[inline(always)]
    pub(super) fn new(grid: &'a SafeGrid, stops: &'a S, see: F) -> Self {
        Self { grid, stops, kinds: [true; 2], banned: DirectionSet::default(), see }
    }

    /// Keeps only the legs that graze `corner`, from which the look will be taken.
    #[inline(always)]
    pub(super) fn grazing(self, corner: Xy) -> Self {
        let rows = &self.grid.safe.rows;
        let [first, second] = by_kind(rows, rows.index(corner), self.grid.moves);
        Self { kinds: [first & 1 == 1, second & 1 == 1], ..self }
    }

    /// Keeps only the legs that have none of the `banned` steps.
    #[inline(always)]
    pub(super) fn without(self, banned: DirectionSet) -> Self {
        Self { banned, ..self }
    }

    /// Looks in every direction, and returns the number of steps walked.
    #[inline(always)]
    pub(super) fn all_round(mut self, from: Xy) -> u64 {
        self.half::<1>(from) + self.half::<-1>(from)
    }

    /// Looks only at the cells after `from` in reading order, which finds each edge once.
    #[inline(always)]
    pub(super) fn onwards(mut self, from: Xy) -> u64 {
        self.half::<1>(from)
    }

    /// Looks over one half of the field: the lower if `SIGN` is 1, the upper if it is −1.
    #[inline(always)]
    fn half<const SIGN: i32>(&mut self, from: Xy) -> u64 {
        let (ahead, behind, down) = (Xy::new(SIGN, 0), Xy::new(-SIGN, 0), Xy::new(0, SIGN));
        if self.grid.moves == Moves::Four {
            self.ray(from, ahead, [down, down * -1]);
            return self.sweep(from, down, [ahead, behind]);
        }
        self.ray(from, ahead, [ahead + down, ahead - down]);
        self.ray(from, down, [down + ahead, down + behind]);
        self.sweep(from, ahead + down, [ahead, down])
            + self.sweep(from, behind + down, [behind, down])
    }

    /// Looks along `branch`, which is the border between the sectors of two `steps`.
    #[inline(always)]
    fn ray(&mut self, from: Xy, branch: Xy, steps: [Xy; 2]) {
        let kind = |step| grazed_kind(self.grid.moves, step, branch);
        let (a, b) = (kind(steps[0]), kind(steps[1]));
        if (self.kinds[a] || self.kinds[b]) && !self.banned.has(branch) {
            let run = self.run(b, from, branch, self.run(a, from, branch, usize::MAX));
            self.see_if_safe(from + branch * run as i32, run);
        }
    }

    /// Walks along `step`, scanning along both `branches` after each. The first corner on the
    /// way itself is seen too, whichever of the two sectors it belongs to.
    #[inline(always)]
    fn sweep(&mut self, from: Xy, step: Xy, branches: [Xy; 2]) -> u64 {
        if self.banned.has(step) {
            return 0;
        }
        let mut a = self.sector(from, step, branches[0]);
        let mut b = self.sector(from, step, branches[1]);
        let (mut cell, mut walked) = (from, 0);
        let mut seeks_first_corner = self.kinds[a.kind] || self.kinds[b.kind];
        // The cells beside a diagonal step are safe if both scans got past them, so it ends on the
        // field. They say nothing about a straight step, which could leave it.
        let is_wide = |a: &Sector, b: &Sector| step.is_diagonal() && a.limit > 1 && b.limit > 1;
        while is_wide(&a, &b)
            || (seeks_first_corner || a.limit > 1 || b.limit > 1) && self.grid.allows(cell, step)
        {
            (cell, walked) = (cell + step, walked + 1);
            if !(self.scan(cell, &mut a) && self.scan(cell, &mut b)) {
                break;
            }
            if seeks_first_corner && (a.limit == 0 || b.limit == 0) {
                self.see_if_safe(cell, 0);
                seeks_first_corner = false;
            }
        }
        walked
    }

    #[inline(always)]
    fn sector(&self, from: Xy, step: Xy, branch: Xy) -> Sector {
        let kind = grazed_kind(self.grid.moves, step, branch);
        let at = self.grid.safe.along(branch, from).1;
        let stride = self.grid.safe.along(branch, from + step).1.wrapping_sub(at);
        let is_wanted = self.kinds[kind] && !self.banned.has(branch);
        let limit = if is_wanted { self.run(kind, from, branch, usize::MAX) } else { 1 };
        Sector { branch, kind, at, stride, limit }
    }

    /// How many of the straight `step` lead from `from` to the next stop, but at `most` so many.
    #[inline(always)]
    fn run(&self, kind: usize, from: Xy, step: Xy, most: usize) -> usize {
        let at = self.grid.safe.along(step, from + step).1;
        self.stops.stop_within(kind, at, step, most - 1).map_or(most, |steps| steps + 1)
    }

    /// Scans the next line of `sector`, which begins on `cell`. False if the sweep is to end.
    #[inline(always)]
    fn scan(&mut self, cell: Xy, sector: &mut Sector) -> bool {
        sector.at = sector.at.wrapping_add(sector.stride);
        let Some(steps) =
            self.stops.stop_within(sector.kind, sector.at, sector.branch, sector.limit)
        else {
            return true;
        };
        sector.limit = steps;
        steps == 0 || self.see_if_safe(cell + sector.branch * steps as i32, steps)
    }

    #[inline(always)]
    fn see_if_safe(&mut self, stop: Xy, aside: usize) -> bool {
        !self.grid.safe.get(stop) || (self.see)(stop, aside)
    }
}
