//! Draws each of the two searches towards the other. Known as bidirectional A* with the average
//! potential.
//!
//! A cell is queued by its reduced cost: its cost less its potential, which grows with the progress
//! towards the far end. Progress is valued at a little under the cost of the cheapest cells, so
//! every step still adds something and buckets still need no order.

use grid_core::Point;

use super::layout::Layout;
use crate::route::length::{Cost, DIAGONAL, STRAIGHT};
use crate::route::moves::{Moves, Xy};

/// How much the potential can grow in one step, as a share of the cheapest step's cost.
const SHARE_OF_STEP: f64 = 15.0 / 16.0;
/// Between closer ends, a plain search is over before the many narrow buckets have paid for
/// themselves.
const LEAST_SPAN: Cost = 64 * STRAIGHT;

#[derive(Clone, Copy, Debug)]
pub(super) struct Potential {
    layout: Layout,
    moves: Moves,
    ends: [Xy; 2],
    /// The potential for each unit of a [`Cost`]. It is halved, since both ends have a say.
    rate: f64,
    /// The distance between the ends over open ground.
    span: Cost,
}

impl Potential {
    /// For the search from the first of the `ends`.
    pub(super) fn new(layout: Layout, moves: Moves, ends: [Point; 2], cheapest_step: f64) -> Self {
        let ends = ends.map(Xy::of);
        let rate = SHARE_OF_STEP * cheapest_step / 2.0 / STRAIGHT as f64;
        Self { layout, moves, ends, rate, span: moves.open_cost(ends[1] - ends[0]) }
    }

    pub(super) fn are_ends_far_apart(&self) -> bool {
        self.span >= LEAST_SPAN
    }

    /// For the search from the other end.
    pub(super) fn reversed(self) -> Self {
        Self { ends: [self.ends[1], self.ends[0]], ..self }
    }

    /// What is taken off the cost of the cell at `place`. It is 0 at the search's own end.
    #[inline]
    pub(super) fn at(&self, place: usize) -> f64 {
        let cell = Xy::of(self.layout.cell(place));
        let [behind, ahead] = self.ends.map(|end| self.moves.open_cost(end - cell));
        self.rate * (self.span + behind - ahead) as f64
    }

    /// The mean of the two searches' potentials, which is the same on every cell.
    pub(super) fn mean(&self) -> f64 {
        self.rate * self.span as f64
    }

    /// The least and the most that a step can add to a reduced cost.
    pub(super) fn step_range(&self, (cheapest, dearest): (f64, f64)) -> (f64, f64) {
        let most_growth = |step: Cost| 2.0 * self.rate * step as f64;
        (cheapest - most_growth(STRAIGHT), dearest + most_growth(DIAGONAL))
    }
}
