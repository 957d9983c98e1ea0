//! A component and its plan on a small graph of their own, for the stages that move students.

use fixedbitset::FixedBitSet;
use independent_set::implicit::{Budget, Halt, local_search};

use super::grid_order::bounding_box;
use crate::conflicts::Conflicts;
use crate::seat_graph::SeatGraph;
use crate::seating::Seat;

pub(super) struct Region<'a> {
    /// In reading order.
    pub(super) seats: &'a [Seat],
    pub(super) corner: Seat,
    pub(super) graph: SeatGraph,
    pub(super) plan: FixedBitSet,
}

impl<'a> Region<'a> {
    pub(super) fn new(seats: &'a [Seat], students: &[Seat], conflicts: &Conflicts) -> Self {
        let (corner, size) = bounding_box(seats);
        let points = seats.iter().map(|&seat| seat.into());
        let graph = SeatGraph::within(corner.into(), size, points, conflicts);
        let mut region = Self { seats, corner, plan: graph.empty_set(), graph };
        students.iter().for_each(|&seat| region.set(seat, true));
        region
    }

    #[inline]
    pub(super) fn vertex(&self, seat: Seat) -> usize {
        self.graph.vertex(seat.into())
    }

    pub(super) fn set(&mut self, seat: Seat, is_taken: bool) {
        self.plan.set(self.vertex(seat), is_taken);
    }

    pub(super) fn students(&self) -> Vec<Seat> {
        self.plan.ones().map(|vertex| self.graph.seat(vertex).into()).collect()
    }

    /// Moves students about until there are `enough` or the budget ends.
    pub(super) fn search_locally(
        &mut self,
        enough: usize,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let vertices: Vec<u32> = self.graph.seats.ones().map(|vertex| vertex as u32).collect();
        local_search(&self.graph, &vertices, &mut self.plan, enough, seed, budget)
    }
}
