//! The search for rules whose conflicts cannot be two-coloured, where the problem is NP-hard.
//!
//! A greedy plan and a clique cover give an answer and a bound at once. Safe reductions then
//! remove seats, and what is left falls into parts. Each round spends more on every open part:
//! first an exact sweep, and if that is out of reach, local search for the plan and thicker strips
//! for the bound. A part is closed when its plan meets its bound.

mod cover;
mod parts;
mod reduce;
mod strips;
mod swaps;
mod sweep;
mod trail;

use grid_core::BitGrid;
use rayon::prelude::*;

use crate::conflicts::Conflicts;
use crate::seating::{Detail, Proof, Seat};
use crate::watch::{Expired, Watch};
use crate::{Progress, Room, Seating};
use parts::Part;

/// Lists of more seats than this would not fit in 2 GB, so such a room keeps its greedy plan.
const MAX_SEARCHED_SEATS: usize = 1 << 25;

pub(crate) struct Search {
    conflicts: Conflicts,
    plan: BitGrid,
    cover_bound: usize,
    cover: Option<Proof>,
    stage: Stage,
}

enum Stage {
    /// Nothing has been tried on these seats.
    Fresh(BitGrid),
    /// `closed` students sit in parts that are finished.
    Split { closed: usize, open: Vec<Part> },
}

impl Search {
    pub(crate) fn new(room: &Room, conflicts: Conflicts, detail: Detail) -> Self {
        let mut cover = (detail == Detail::Proof).then(Proof::default);
        let cover_bound = cover::cover(room.seats(), &conflicts, cover.as_mut());
        let plan = greedy_plan(room.seats(), &conflicts);
        Self { conflicts, plan, cover_bound, cover, stage: Stage::Fresh(room.seats().clone()) }
    }

    /// Runs one round, and says whether another would be of use.
    pub(crate) fn advance(&mut self, watch: &Watch) -> bool {
        let is_hopeless =
            matches!(&self.stage, Stage::Fresh(seats) if seats.count() > MAX_SEARCHED_SEATS);
        if is_hopeless || self.is_proved() {
            return false;
        }
        watch.report(Progress::Bounds(self.plan.count(), self.upper_bound()));
        watch.admit().and_then(|()| self.run_round(watch)).is_ok() && !self.is_proved()
    }

    pub(crate) fn finish(self) -> Seating {
        let upper_bound = self.upper_bound();
        let proof = self.cover.filter(|_| self.cover_bound == upper_bound);
        Seating { students: self.plan.count(), upper_bound, plan: self.plan, proof }
    }

    fn is_proved(&self) -> bool {
        self.plan.count() == self.upper_bound()
    }

    fn upper_bound(&self) -> usize {
        match &self.stage {
            Stage::Fresh(_) => self.cover_bound,
            Stage::Split { closed, open } => self
                .cover_bound
                .min(closed + open.iter().map(|part| part.upper_bound).sum::<usize>()),
        }
    }

    fn run_round(&mut self, watch: &Watch) -> Result<(), Expired> {
        let conflicts = &self.conflicts;
        if let Stage::Fresh(seats) = &self.stage {
            let mut meter = watch.meter();
            let kept = reduce::reduce(seats, &mut self.plan, conflicts, &mut meter)?;
            let (closed, open) = parts::split(kept, &mut self.plan, conflicts, &mut meter)?;
            self.stage = Stage::Split { closed, open };
        }
        let Stage::Split { closed, open } = &mut self.stage else { return Ok(()) };

        let plan = &self.plan;
        let improve = |part: &mut Part| part.improve(plan, conflicts, watch);
        let seats: usize = open.iter().map(|part| part.seats.len()).sum();
        let results: Vec<_> = match seats {
            ..200 => open.iter_mut().map(improve).collect(),
            _ => open.par_iter_mut().map(improve).collect(),
        };
        let mut outcome = Ok(());
        for (part, (taken, in_time)) in open.iter().zip(results) {
            for (&seat, is_taken) in part.seats.iter().zip(taken) {
                self.plan.set(Seat::into(seat), is_taken);
            }
            outcome = outcome.and(in_time);
        }
        open.retain(|part| {
            let students = part.seats.iter().filter(|&&seat| self.plan.get(seat.into())).count();
            *closed += if students == part.upper_bound { students } else { 0 };
            students < part.upper_bound
        });
        outcome
    }
}

/// Takes each seat in reading order unless an earlier student rules it out.
fn greedy_plan(seats: &BitGrid, conflicts: &Conflicts) -> BitGrid {
    let mut plan = seats.clone();
    for seat in seats.points() {
        if plan.get(seat) {
            let later = conflicts
                .forward
                .iter()
                .filter_map(|&(down, right)| conflicts.size.step(seat, down, right));
            later.for_each(|other| plan.set(other, false));
        }
    }
    plan
}
