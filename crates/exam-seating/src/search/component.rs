//! One connected set of seats, and the stages that are tried on it in each round.

use fixedbitset::FixedBitSet;
use independent_set::Graph;
use independent_set::implicit::{self, Adjacency, Budget, GraphSearch, Halt};
use solve_control::{Stopped, Watch};

use super::grid_order::{Axis, GridOrder};
use super::region::Region;
use super::strips::Strips;
use crate::conflicts::Conflicts;
use crate::grace::GraceWatch;
use crate::seat_graph::SeatGraph;
use crate::seating::Seat;

/// The steps allowed in round 0. Each round allows three times as many as the last.
const FIRST_STEPS: u64 = 1 << 19;
/// Strips are of no use with fewer steps than this round has, and large components start here.
const FIRST_ROUND_OF_STRIPS: u32 = 3;
/// An exact search gets this many times the steps of one strip. A hopeless one gives up early,
/// whereas a round has many strips that run to their end.
const EXACT_STEPS_PER_STRIP_STEP: u64 = 32;
/// The frontier DP is not tried with fewer steps than this for each seat.
const MIN_STEPS_PER_SEAT: u64 = 64;
/// The most seats, and the most seats times offsets, for which the edges are listed.
const MAX_LISTED_SEATS: usize = 1 << 12;
const MAX_LISTED_EDGES: usize = 1 << 20;

/// A connected set of seats whose best plan is not yet proved.
pub(super) struct Component {
    /// In reading order.
    seats: Vec<Seat>,
    students: Vec<Seat>,
    upper_bound: usize,
    round: u32,
    /// The thickest strips solved so far, for each axis.
    thickness: [usize; 2],
    /// The search on the listed edges, with the seat of each of its vertices.
    listed: Option<Box<(GraphSearch, Vec<Seat>)>>,
}

impl implicit::Component for Component {
    type Graph = SeatGraph;

    fn open(
        graph: &SeatGraph,
        members: Vec<u32>,
        plan: &mut FixedBitSet,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Halt> {
        budget.spend(members.len())?;
        let (mut seats, mut students) = (Vec::with_capacity(members.len()), Vec::new());
        for vertex in members.into_iter().map(|vertex| vertex as usize) {
            let seat = Seat::from(graph.seat(vertex));
            seats.push(seat);
            if plan[vertex] {
                plan.remove(vertex);
                students.push(seat);
            }
        }
        Ok(Some(Self::new(seats, students)))
    }

    fn size(&self) -> usize {
        self.students.len()
    }

    fn upper_bound(&self) -> usize {
        self.upper_bound
    }

    fn vertices(&self, graph: &SeatGraph) -> impl Iterator<Item = usize> {
        self.students.iter().map(|&seat| graph.vertex(seat.into()))
    }
}

impl Component {
    fn new(seats: Vec<Seat>, students: Vec<Seat>) -> Self {
        let round = if seats.len() > MAX_LISTED_SEATS { FIRST_ROUND_OF_STRIPS } else { 0 };
        Self { upper_bound: seats.len(), seats, students, round, thickness: [0; 2], listed: None }
    }

    pub(super) fn seat_count(&self) -> usize {
        self.seats.len()
    }

    fn is_proved(&self) -> bool {
        self.students.len() == self.upper_bound
    }

    /// Runs one round. The plan and the bound never get worse, even if it is stopped.
    pub(super) fn improve(
        &mut self,
        conflicts: &Conflicts,
        grace: &GraceWatch,
    ) -> Result<(), Stopped> {
        grace.admit()?;
        let (round, watch) = (self.round, &grace.watch);
        let steps = FIRST_STEPS.saturating_mul(3_u64.saturating_pow(round));
        self.round += 1;
        let is_small = self.seats.len() <= MAX_LISTED_SEATS
            && self.seats.len() * conflicts.all.len() <= MAX_LISTED_EDGES;
        if !is_small || round == 0 && conflicts.is_compact() {
            self.solve_by_lines(conflicts, steps, watch)?;
        }
        if !self.is_proved() && is_small {
            self.search_by_graph(conflicts, steps, watch)?;
        }
        if !self.is_proved() && round >= FIRST_ROUND_OF_STRIPS {
            self.approximate(conflicts, steps / EXACT_STEPS_PER_STRIP_STEP, watch)?;
        }
        Ok(())
    }

    /// The frontier DP along rows or columns, which settles most halls under a short rule.
    fn solve_by_lines(
        &mut self,
        conflicts: &Conflicts,
        steps: u64,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        if self.seats.len() as u64 > steps / MIN_STEPS_PER_SEAT {
            return Ok(());
        }
        let mut budget = Budget::new(u64::MAX, watch);
        for axis in Axis::cheaper_first(&self.seats, conflicts) {
            let order = GridOrder::new(&self.seats, axis, conflicts);
            if let Some(students) = budget.attempt(steps, |budget| order.best_plan(budget))? {
                (self.upper_bound, self.students) = (students.len(), students);
                break;
            }
        }
        Ok(())
    }

    /// The search that follows the conflicts themselves, wherever they lead in the room.
    fn search_by_graph(
        &mut self,
        conflicts: &Conflicts,
        steps: u64,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let listed =
            self.listed.get_or_insert_with(|| Box::new(list_edges(&self.seats, conflicts)));
        let (search, seats) = &mut **listed;
        let outcome = search.run_round(steps, &mut Budget::new(u64::MAX, watch));
        let found = search.result();
        self.upper_bound = self.upper_bound.min(found.upper_bound);
        if found.vertices.len() > self.students.len() {
            self.students = found.vertices.iter().map(|&vertex| seats[vertex]).collect();
        }
        outcome
    }

    /// Lowers the bound by strips, and improves the plan by strips and by local search.
    fn approximate(
        &mut self,
        conflicts: &Conflicts,
        steps: u64,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let mut region = Region::new(&self.seats, &self.students, conflicts);
        let mut budget = Budget::new(u64::MAX, watch);
        let mut axes = [Axis::Rows, Axis::Columns].into_iter().zip(&mut self.thickness);
        let by_strips = axes.try_for_each(|(axis, solved)| {
            let reach = axis.reach(conflicts).width;
            // Strips as thick as a whole number of groups lose the least at their edges.
            let thickness = if *solved == 0 { reach + 1 } else { *solved + (reach + 1).min(2) };
            let strips = Strips { axis, thickness, conflicts, steps, watch };
            let use_strips = |_: &mut Budget| {
                self.upper_bound = self.upper_bound.min(strips.upper_bound(&region)?);
                *solved = thickness;
                strips.improve(&mut region, self.round as usize)
            };
            budget.attempt(u64::MAX, use_strips).map(drop)
        });
        let outcome = by_strips.and_then(|()| {
            let (enough, seed) = (self.upper_bound, self.round.into());
            let search = |budget: &mut Budget| region.search_locally(enough, seed, budget);
            budget.attempt(steps.saturating_mul(4), search).map(drop)
        });
        self.students = region.students();
        outcome
    }
}

/// Numbers the seats along the cheaper axis, which is one of the orders that the search weighs.
fn list_edges(seats: &[Seat], conflicts: &Conflicts) -> (GraphSearch, Vec<Seat>) {
    let [axis, _] = Axis::cheaper_first(seats, conflicts);
    let (order, region) =
        (GridOrder::new(seats, axis, conflicts).seats, Region::new(seats, &[], conflicts));
    let number = |vertex| {
        let seat = axis.orient(region.graph.seat(vertex).into());
        order.partition_point(|&other| axis.orient(other) < seat) as u32
    };
    let graph = Graph::from_neighbours(order.len(), |position, list| {
        list.extend(region.graph.adjacent(region.vertex(order[position])).map(number));
    });
    (GraphSearch::new(graph, None), order)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::small_cases;

    type Stage = fn(&mut Component, &Conflicts, u64, &Watch) -> Result<(), Stopped>;

    #[test]
    fn each_stage_brackets_the_maximum_under_any_budget_and_reaches_it_in_the_end() {
        let stages: [Stage; 3] =
            [Component::solve_by_lines, Component::search_by_graph, Component::approximate];
        for case in small_cases() {
            let most = case.maximum();
            for stage in stages {
                let mut component = Component::new(case.seats(), Vec::new());
                for steps in [0, 50, 500, 5000].into_iter().chain([1 << 18; 7]) {
                    stage(&mut component, &case.conflicts, steps, &Watch::default()).unwrap();
                    case.assert_valid(component.students.iter().map(|&seat| seat.into()));
                    assert!((component.students.len()..=component.upper_bound).contains(&most));
                    if component.is_proved() {
                        break;
                    }
                }
                assert!(component.is_proved());
            }
        }
    }
}
