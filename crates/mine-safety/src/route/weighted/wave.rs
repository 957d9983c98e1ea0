//! Dijkstra's search from one end. It keeps only a cost for each cell, and finds the route
//! afterwards by walking downhill.

use grid_core::Point;
use solve_control::{Meter, Stopped};

use super::CostGrid;
use super::labels::Labels;
use super::queue::Queue;
use super::relax::Improvements;

/// Costs this close, as a ratio, differ only by the order in which they were added up.
pub(super) const SAME_COST: f64 = 1.0 + 1e-13;

/// The work of expanding a cell, as a meter counts it.
pub(super) const WORK_PER_CELL: usize = 8;
/// So many cells are expanded between two looks at the meter and the targets.
const ROUND: usize = 64;

/// A search, in memory that the next one uses again.
#[derive(Debug, Default)]
pub(super) struct Wave {
    pub(super) labels: Labels,
    pub(super) queue: Queue,
    pub(super) batch: Vec<u32>,
    pub(super) improvements: Improvements,
}

impl Wave {
    /// Begins a search from all of `sources` at once, with an empty `queue`.
    pub(super) fn start(&mut self, grid: &CostGrid, sources: &[Point], queue: Queue) {
        self.labels.restart(grid.layout);
        self.queue = queue;
        for &source in sources {
            let at = grid.layout.place(source);
            self.labels.add_source(at);
            self.queue.extend(&[(at as u32, 0.0)]);
        }
    }

    /// Searches from `sources` until the costs of all `targets` are final, or else everywhere.
    pub(super) fn spread(
        &mut self,
        grid: &CostGrid,
        sources: &[Point],
        mut targets: Option<&[Point]>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        self.start(grid, sources, grid.queue());
        while targets != Some(&[]) && self.queue.floor().is_finite() {
            meter.add(WORK_PER_CELL * self.expand(grid, ROUND))?;
            while let Some([next, rest @ ..]) = targets
                && self.labels.is_final(grid.layout.place(*next))
            {
                targets = Some(rest);
            }
        }
        Ok(())
    }

    /// Expands at least `count` cells, if so many can be reached, and says how many it did.
    pub(super) fn expand(&mut self, grid: &CostGrid, count: usize) -> usize {
        let mut expanded = 0;
        while expanded < count && self.queue.pop_batch(&mut self.batch) {
            let labels = self.labels.settle(grid.layout, &mut self.batch);
            self.queue.extend(self.improvements.find::<false>(grid, labels, &self.batch));
            expanded += self.batch.len();
        }
        expanded
    }

    /// The places of a cheapest route from `from` back to a source. Where it has the choice it
    /// keeps its `heading`, which makes for few turns.
    pub(super) fn trail(
        &self,
        grid: &CostGrid,
        from: usize,
        mut heading: usize,
    ) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), move |&at| {
            let (around, cost) = (grid.layout.around(at), self.labels.get(at));
            let leads_back = |&step: &usize| {
                let known = self.labels.get(around[step]);
                known < cost && known + grid.step_cost(at, &around, step) <= cost * SAME_COST
            };
            heading = std::iter::once(heading).chain(0..8).find(leads_back)?;
            Some(around[heading])
        })
    }
}
