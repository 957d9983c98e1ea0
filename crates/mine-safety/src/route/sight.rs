//! Which corners a cell sees: those that a leg from it grazes, with no such corner in between.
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

use fearless_simd::{Level, dispatch};

use super::corners::{by_kind, grazed_kind};
use super::lines::{Lines, Plane};
use super::moves::{Moves, Xy};
use super::terrain::Terrain;

#[derive(Debug)]
pub(super) struct Sight {
    /// For each kind of corner, the safe cells that are not of that kind.
    plain: [Plane; 2],
}

impl Sight {
    pub(super) fn new(terrain: &Terrain) -> Self {
        let safe = &terrain.safe.rows;
        let plain = |kind: usize| {
            let rows = safe.map(|at| safe.word(at) & !by_kind(safe, at, terrain.moves)[kind]);
            Plane { columns: rows.transposed(), rows }
        };
        Self { plain: [0, 1].map(plain) }
    }

    /// Shows `see` the corners that `corner` sees by a leg that grazes it too, but only those after
    /// it in reading order. Returns the number of steps walked.
    pub(super) fn look_down(&self, terrain: &Terrain, corner: Xy, see: impl FnMut(Xy)) -> u64 {
        let kinds = [0, 1].map(|kind| !self.plain[kind].get(corner));
        View { terrain, sight: self, kinds, see }.half::<1>(corner)
    }

    /// Shows `see` each corner at which a route from `cell` may first bend, once.
    pub(super) fn look_around(&self, terrain: &Terrain, cell: Xy, see: impl FnMut(Xy)) {
        let mut view = View { terrain, sight: self, kinds: [true; 2], see };
        // No vectors are used, but the processors that have them also shift and count bits faster.
        dispatch!(Level::new(), _ => view.half::<1>(cell) + view.half::<-1>(cell));
    }
}

struct View<'a, F> {
    terrain: &'a Terrain,
    sight: &'a Sight,
    /// The kinds of corner to look for.
    kinds: [bool; 2],
    see: F,
}

/// The cells that a sweep covers with its scans in one direction.
struct Sector<'a> {
    branch: Xy,
    /// The lines of the cells that stop no scan, the index of the next scan, and its increment.
    lines: &'a Lines,
    at: usize,
    stride: usize,
    /// A corner is seen if it is fewer steps than this along the branch.
    limit: usize,
}

impl<'a, F: FnMut(Xy)> View<'a, F> {
    /// Looks over one half of the field: the lower if `SIGN` is 1, the upper if it is −1.
    #[inline(always)]
    fn half<const SIGN: i32>(&mut self, from: Xy) -> u64 {
        let (ahead, behind, down) = (Xy::new(SIGN, 0), Xy::new(-SIGN, 0), Xy::new(0, SIGN));
        if self.terrain.moves == Moves::Four {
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
        let kind = |step| grazed_kind(self.terrain.moves, step, branch);
        let (a, b) = (kind(steps[0]), kind(steps[1]));
        if self.kinds[a] || self.kinds[b] {
            let run =
                self.sight.plain[a].run(from, branch).min(self.sight.plain[b].run(from, branch));
            self.see_if_safe(from + branch * run as i32);
        }
    }

    /// Walks along `step`, scanning along both `branches` after each. The first corner on the
    /// way itself is seen too, whichever of the two sectors it belongs to.
    #[inline(always)]
    fn sweep(&mut self, from: Xy, step: Xy, branches: [Xy; 2]) -> u64 {
        let mut a = self.sector(from, step, branches[0]);
        let mut b = self.sector(from, step, branches[1]);
        let wanted = branches
            .iter()
            .any(|&branch| self.kinds[grazed_kind(self.terrain.moves, step, branch)]);
        let (mut cell, mut walked, mut seeking) = (from, 0, wanted);
        // The cells beside a step are safe if both scans got past them.
        let is_wide = |a: &Sector<'_>, b: &Sector<'_>| a.limit > 1 && b.limit > 1;
        while is_wide(&a, &b)
            || (seeking || a.limit > 1 || b.limit > 1) && self.terrain.allows(cell, step)
        {
            (cell, walked) = (cell + step, walked + 1);
            if !(self.scan(cell, &mut a) & self.scan(cell, &mut b)) && seeking {
                self.see_if_safe(cell);
                seeking = false;
            }
        }
        walked
    }

    #[inline(always)]
    fn sector(&self, from: Xy, step: Xy, branch: Xy) -> Sector<'a> {
        let kind = grazed_kind(self.terrain.moves, step, branch);
        let plain = &self.sight.plain[kind];
        let (lines, at) = plain.along(branch, from);
        let stride = plain.along(branch, from + step).1.wrapping_sub(at);
        let limit = if self.kinds[kind] { plain.run(from, branch) } else { 1 };
        Sector { branch, lines, at, stride, limit }
    }

    /// Scans the next line of `sector`. False if `cell` is itself one of the sector's corners.
    #[inline(always)]
    fn scan(&mut self, cell: Xy, sector: &mut Sector<'_>) -> bool {
        sector.at = sector.at.wrapping_add(sector.stride);
        let Some(steps) = sector.lines.gap_within(sector.at, sector.branch, sector.limit) else {
            return true;
        };
        sector.limit = steps;
        if steps > 0 {
            self.see_if_safe(cell + sector.branch * steps as i32);
        }
        steps > 0
    }

    #[inline(always)]
    fn see_if_safe(&mut self, stop: Xy) {
        if self.terrain.safe.get(stop) {
            (self.see)(stop);
        }
    }
}
