//! The cheapest routes from one cell to many others, by one search.

use grid_core::{Point, Size};
use solve_control::{Meter, Stopped};

use super::{CostGrid, CostScratch};
use crate::Route;

/// A finished search. It can be asked about the targets that it was grown to.
pub(crate) struct CostTree<'a> {
    grid: &'a CostGrid,
    scratch: &'a mut CostScratch,
    has_turns: bool,
}

impl CostGrid {
    /// Searches from the safe cell `root` to all the safe `targets`, or else everywhere. Each 45°
    /// of turning costs `turn`.
    pub(crate) fn tree<'a>(
        &'a self,
        scratch: &'a mut CostScratch,
        root: Point,
        targets: Option<&[Point]>,
        turn: f64,
        meter: &mut Meter,
    ) -> Result<CostTree<'a>, Stopped> {
        let has_turns = turn > 0.0;
        if has_turns {
            scratch.turns.spread(self, root, targets, turn, meter)?;
        } else {
            scratch.forward.spread(self, &[root], targets, meter)?;
        }
        Ok(CostTree { grid: self, scratch, has_turns })
    }
}

impl CostTree<'_> {
    /// The cost of the route to `cell`, or infinity.
    pub(crate) fn cost(&self, cell: Point) -> f64 {
        let at = self.grid.layout.place(cell);
        if self.has_turns {
            self.scratch.turns.best_arrival(at).map_or(f64::INFINITY, |(_, cost)| cost)
        } else {
            self.scratch.forward.labels.get(at)
        }
    }

    /// The route from the root to `cell`, if there is one.
    pub(crate) fn route(&self, cell: Point) -> Option<Route> {
        let (grid, at) = (self.grid, self.grid.layout.place(cell));
        if self.has_turns {
            let (heading, _) = self.scratch.turns.best_arrival(at)?;
            return Some(self.scratch.turns.way_to(grid, at, heading).1);
        }
        let cost = Some(self.cost(cell)).filter(|cost| cost.is_finite())?;
        Some(grid.route_over(self.scratch.forward.trail(grid, at, 0), cost).reversed())
    }

    /// The cost of every cell of a map of `size`, in reading order.
    pub(crate) fn into_costs(self, size: Size) -> Vec<f64> {
        if self.has_turns {
            let costs = size.points().map(|cell| self.cost(cell)).collect();
            // The states of every cell are too many to keep for a search that needs few.
            self.scratch.turns = Default::default();
            costs
        } else {
            self.scratch.forward.labels.take(self.grid.layout, size)
        }
    }
}
