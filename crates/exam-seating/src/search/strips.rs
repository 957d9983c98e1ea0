//! A hall too wide for the frontier DP can still be solved in strips.
//!
//! Strips solved on their own ignore the conflicts between them, so their sum is an upper bound.
//! Strips solved around the students who sit outside them can only improve a plan, which is known
//! as large neighbourhood search.

use independent_set::implicit::{Adjacency, Budget, Halt};
use rayon::prelude::*;
use solve_control::Watch;

use super::grid_order::{Axis, GridOrder};
use super::region::Region;
use crate::conflicts::Conflicts;
use crate::seating::Seat;

/// However long a strip is, it may keep this many states for each seat.
const MIN_STEPS_PER_SEAT: u64 = 64;

pub(super) struct Strips<'a> {
    /// The order within a strip. Under `Rows` the strips run from the front to the back.
    pub(super) axis: Axis,
    pub(super) thickness: usize,
    pub(super) conflicts: &'a Conflicts,
    /// The steps allowed to one strip.
    pub(super) steps: u64,
    pub(super) watch: &'a Watch,
}

impl Strips<'_> {
    /// The lower sum of two ways to cut the region.
    pub(super) fn upper_bound(&self, region: &Region) -> Result<usize, Halt> {
        let sum = |shift| -> Result<usize, Halt> {
            let strips = self.cut(region, shift, 0)?;
            strips.par_iter().map(|strip| self.solve(strip).map(|students| students.len())).sum()
        };
        Ok(sum(0)?.min(sum(self.thickness / 2)?))
    }

    /// Solves strips again, with gaps between them so that they cannot affect each other.
    pub(super) fn improve(&self, region: &mut Region, round: usize) -> Result<(), Halt> {
        let gap = self.axis.reach(self.conflicts).width;
        let period = self.thickness + gap;
        for shift in [round, round + period / 3, round + 2 * period / 3] {
            let strips = self.cut(region, shift % period, gap)?;
            let mut outside = region.plan.clone();
            strips.iter().flatten().for_each(|&seat| outside.remove(region.vertex(seat)));
            let solve = |strip: &Vec<Seat>| {
                self.watch.look()?;
                let (mut meter, mut open) = (self.watch.meter(), Vec::new());
                for &seat in strip {
                    meter.add(self.conflicts.all.len())?;
                    if !region.graph.adjacent(region.vertex(seat)).any(|other| outside[other]) {
                        open.push(seat);
                    }
                }
                self.solve(&open)
            };
            let results: Vec<_> = strips.par_iter().map(solve).collect();
            for (strip, students) in strips.iter().zip(results) {
                let Ok(students) = students else { continue };
                strip.iter().for_each(|&seat| region.set(seat, false));
                students.iter().for_each(|&seat| region.set(seat, true));
            }
        }
        Ok(())
    }

    /// The seats of each strip. The first strip is thinner than the others by `shift`.
    fn cut(&self, region: &Region, shift: usize, gap: usize) -> Result<Vec<Vec<Seat>>, Halt> {
        self.watch.look()?;
        let (period, edge) = ((self.thickness + gap) as u32, self.axis.orient(region.corner).col);
        let mut strips: Vec<Vec<Seat>> = Vec::new();
        for &seat in region.seats {
            let across = self.axis.orient(seat).col - edge + shift as u32;
            let index = (across / period) as usize;
            if across % period < self.thickness as u32 {
                strips.resize_with(strips.len().max(index + 1), Vec::new);
                strips[index].push(seat);
            }
        }
        Ok(strips)
    }

    fn solve(&self, strip: &[Seat]) -> Result<Vec<Seat>, Halt> {
        self.watch.look()?;
        let steps = self.steps.max(MIN_STEPS_PER_SEAT * strip.len() as u64);
        GridOrder::new(strip, self.axis, self.conflicts)
            .best_plan(&mut Budget::new(steps, self.watch))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::small_cases;

    #[test]
    fn strips_bracket_the_maximum_and_one_whole_strip_reaches_it() {
        let watch = &Watch::default();
        for case in small_cases() {
            let (seats, conflicts, most) = (case.seats(), &case.conflicts, case.maximum());
            for axis in [Axis::Rows, Axis::Columns] {
                let mut region = Region::new(&seats, &[], conflicts);
                for thickness in [1, 2, 3, 100] {
                    let strips = Strips { axis, thickness, conflicts, steps: u64::MAX, watch };
                    let (bound, before) = (strips.upper_bound(&region), region.students().len());
                    strips.improve(&mut region, 0).unwrap();
                    let students = region.students();
                    case.assert_valid(students.iter().map(|&seat| seat.into()));
                    assert!(before <= students.len() && most <= bound.unwrap());
                    assert!(thickness < 100 || (students.len(), bound) == (most, Ok(most)));
                }
            }
        }
    }
}
