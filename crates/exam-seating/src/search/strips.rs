//! A hall too large to sweep whole can still be swept in strips.
//!
//! Strips solved on their own ignore the conflicts between them, so their sum is an upper bound.
//! Strips solved around the students who sit outside them can only improve a plan.

use rayon::prelude::*;

use super::parts::Local;
use super::sweep::{self, Axis, Failure};
use crate::conflicts::Conflicts;
use crate::seating::Seat;
use crate::watch::{Expired, Watch};

/// Even the first round may keep this many states per seat, however many seats there are.
const MIN_STEPS_PER_SEAT: usize = 64;

pub(super) struct Strips<'a> {
    /// The direction of the sweep, along the strips.
    pub(super) axis: Axis,
    pub(super) thickness: usize,
    pub(super) conflicts: &'a Conflicts,
    /// The steps allowed to one strip.
    pub(super) budget: usize,
    pub(super) watch: &'a Watch<'a>,
}

impl Strips<'_> {
    /// The lower sum of two ways to cut, or `None` if strips this thick are too hard.
    pub(super) fn upper_bound(&self, seats: &[Seat]) -> Result<Option<usize>, Expired> {
        let sum = |phase| -> Result<usize, Failure> {
            let strips = self.cut(seats, phase, 0)?;
            strips.par_iter().map(|strip| self.sweep(strip).map(|students| students.len())).sum()
        };
        match sum(0).and_then(|first| Ok(first.min(sum(self.thickness / 2)?))) {
            Ok(bound) => Ok(Some(bound)),
            Err(Failure::TooHard) => Ok(None),
            Err(Failure::Expired) => Err(Expired),
        }
    }

    /// Solves strips again, with gaps between them so that they cannot affect each other.
    pub(super) fn improve(&self, local: &mut Local, round: usize) -> Result<(), Expired> {
        let gap = self.axis.reach(self.conflicts).width;
        let period = self.thickness + gap;
        for phase in [round, round + period / 3, round + 2 * period / 3] {
            let strips = self.cut(&local.seats, phase % period, gap)?;
            let mut outside = local.plan.clone();
            strips.iter().flatten().for_each(|&seat| outside.set(seat.into(), false));
            let solve = |strip: &Vec<Seat>| {
                let mut meter = self.watch.meter();
                let mut open = Vec::new();
                for &seat in strip {
                    meter.add(self.conflicts.all.len())?;
                    if !self.conflicts.around(seat.into()).any(|other| outside.get(other)) {
                        open.push(seat);
                    }
                }
                self.sweep(&open)
            };
            let results: Vec<_> = strips.par_iter().map(solve).collect();
            for (strip, students) in strips.iter().zip(results) {
                let Ok(students) = students else { continue };
                strip.iter().for_each(|&seat| local.plan.set(seat.into(), false));
                students.iter().for_each(|&seat| local.plan.set(seat.into(), true));
            }
        }
        Ok(())
    }

    fn cut(&self, seats: &[Seat], phase: usize, gap: usize) -> Result<Vec<Vec<Seat>>, Expired> {
        self.watch.look()?;
        let period = (self.thickness + gap) as u32;
        let mut strips: Vec<Vec<Seat>> = Vec::new();
        for &seat in seats {
            let across = self.axis.orient(seat).col + phase as u32;
            let index = (across / period) as usize;
            if across % period < self.thickness as u32 {
                strips.resize_with(strips.len().max(index + 1), Vec::new);
                strips[index].push(seat);
            }
        }
        Ok(strips)
    }

    fn sweep(&self, strip: &[Seat]) -> Result<Vec<Seat>, Failure> {
        self.watch.look()?;
        let budget = self.budget.max(MIN_STEPS_PER_SEAT * strip.len());
        sweep::best_plan(strip, self.axis, self.conflicts, budget, self.watch)
    }
}
