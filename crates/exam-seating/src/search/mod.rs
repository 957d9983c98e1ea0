//! The search for rules whose conflicts cannot be two-coloured. This is the maximum independent
//! set problem, which is NP-hard.
//!
//! The `independent-set` crate drives it. This module adds what is known of a grid: a first plan
//! and bound that need no list of edges, and the stages that follow rows and columns.

mod clique_cover;
mod component;
mod greedy;
mod grid_order;
mod region;
mod strips;

use independent_set::implicit::{Budget, Search};
use rayon::prelude::*;
use solve_control::{Progress, Stopped, Watch};

use crate::conflicts::Conflicts;
use crate::grace::GraceWatch;
use crate::memory;
use crate::method::SolveError;
use crate::room::Room;
use crate::seat_graph::SeatGraph;
use crate::seating::{Cutoff, Detail, Proof, Seating};
use component::Component;

/// Lists of more seats than this would not fit in 2 GB, so such a room keeps its greedy plan.
const MAX_SEARCHED_SEATS: usize = 1 << 25;
/// Components with fewer seats than this in all are not worth handing to other threads.
const MIN_SHARED_SEATS: usize = 200;
/// The sets of seats that are held at one time.
const SETS_IN_MEMORY: u64 = 7;

/// The steps for each cell that the first plan and bound may take even if time has run out, which
/// is about as long as reading the room takes.
const LATE_STEPS_PER_CELL: u64 = 8;
/// Under a far-reaching rule, the cover and the reduction could each take all the time there is.
const BASE_STEPS: u64 = 1 << 24;
const COVER_STEPS_PER_SEAT: u64 = 32;
const REDUCTION_STEPS_PER_SEAT: u64 = 128;

pub(crate) struct RoomSearch {
    conflicts: Conflicts,
    detail: Detail,
    search: Search<Component>,
    cover_bound: usize,
    cover: Option<Proof>,
    /// Why some of the work was cut short, if it was.
    stopped: Option<Stopped>,
}

impl RoomSearch {
    /// Makes a first plan and bound.
    pub(crate) fn new(
        room: &Room,
        conflicts: Conflicts,
        detail: Detail,
        watch: &Watch,
    ) -> Result<Self, SolveError> {
        let sets = SETS_IN_MEMORY * SeatGraph::set_bytes(&conflicts);
        memory::ensure(sets + memory::of_result(room, detail))?;
        let graph = SeatGraph::of_room(room.seats(), &conflicts);
        let late_steps = LATE_STEPS_PER_CELL * room.size().cells() as u64;
        let budget = |steps| Budget::new(steps, watch).unwatched_for(late_steps);

        let mut for_plan = budget(u64::MAX);
        let plan = greedy::plan(&graph, &conflicts, &mut for_plan);
        let steps = BASE_STEPS + COVER_STEPS_PER_SEAT * room.seats().count() as u64;
        let mut for_cover = budget(steps);
        let best = clique_cover::Cover::smallest(room, &graph, &conflicts, &mut for_cover);
        // More time would not help a room that is too large to search.
        let is_searched = room.seats().count() <= MAX_SEARCHED_SEATS;
        let stopped = for_plan.stopped().or(for_cover.stopped()).filter(|_| is_searched);
        let cover = (detail == Detail::Proof).then(|| best.proof(room, &graph));
        let search = Search::new(graph, plan, best.groups);
        Ok(Self { conflicts, detail, search, cover_bound: best.groups, cover, stopped })
    }

    /// Records that another method, which would have solved the room, was stopped.
    pub(crate) fn stopped_by(self, reason: Stopped) -> Self {
        Self { stopped: Some(reason), ..self }
    }

    /// Runs one round, and says whether another would be of use.
    pub(crate) fn advance(&mut self, grace: &GraceWatch) -> bool {
        if self.search.is_proved() || self.seats() > MAX_SEARCHED_SEATS {
            return false;
        }
        let (lower, upper) = (self.search.size(), self.search.upper_bound());
        grace.watch.report(Progress::Bounds { lower, upper });
        self.stopped = self.run_round(grace).err();
        self.stopped.is_none() && !self.search.is_proved()
    }

    pub(crate) fn finish(self) -> Seating {
        let (students, upper_bound) = (self.search.size(), self.search.upper_bound());
        let plan = match self.detail {
            Detail::Count => Default::default(),
            _ => self.search.graph().to_grid(&self.search.set(), self.conflicts.size),
        };
        let proof = self.cover.filter(|_| self.cover_bound == upper_bound);
        // Unless it is stopped, a search goes on until it has a proof or never begins.
        let cutoff = self.stopped.map_or(Cutoff::TooManySeats, Cutoff::from);
        let cutoff = (students < upper_bound).then_some(cutoff);
        Seating { students, upper_bound, plan, proof, cutoff }
    }

    fn seats(&self) -> usize {
        self.search.graph().seats.count_ones(..)
    }

    fn run_round(&mut self, grace: &GraceWatch) -> Result<(), Stopped> {
        grace.admit()?;
        let steps = BASE_STEPS + REDUCTION_STEPS_PER_SEAT * self.seats() as u64;
        Budget::unlimited(&grace.watch, |budget| self.search.split(steps, budget))?;
        let improve = |component: &mut Component| component.improve(&self.conflicts, grace);
        self.search.improve(|open| {
            if open.iter().map(Component::seat_count).sum::<usize>() < MIN_SHARED_SEATS {
                open.iter_mut().try_for_each(improve)
            } else {
                open.par_iter_mut().try_for_each(improve)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::small_cases;

    #[test]
    fn the_first_plan_and_bound_bracket_the_maximum_and_rounds_reach_it() {
        let grace = GraceWatch::start(&solve_control::Control::new());
        for case in small_cases() {
            let (conflicts, most) = (Conflicts::new(&case.rule, case.room.size()), case.maximum());
            let mut search =
                RoomSearch::new(&case.room, conflicts, Detail::Plan, &grace.watch).unwrap();
            assert!((search.search.size()..=search.search.upper_bound()).contains(&most));
            while search.advance(&grace) {}
            let seating = search.finish();
            case.assert_valid(seating.plan().points());
            assert_eq!((seating.plan().count(), seating.upper_bound()), (most, most));
        }
    }
}
