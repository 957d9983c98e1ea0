//! A* from one end, steered by the bounds of landmarks.
//!
//! Along a good route these bounds leave a step nothing to add to the estimate. So a bucket of
//! estimates is taken in any order, and again until it stays empty, and a cell whose cost falls
//! after it was expanded is queued once more. That also makes up for the rounding of the bounds.

use fearless_simd::{Level, Simd, dispatch};
use solve_control::{Meter, Stopped};

use super::bounds::{Bearings, Bounds};
use super::wave::{WORK_PER_CELL, Wave};
use super::{CostGrid, CostScratch};
use crate::Route;

/// Wider buckets expand more cells twice, and narrower ones make batches too short.
const UNITS_PER_BUCKET: usize = 8;
/// They span the range of the bounds, so a cell beyond the last is on no cheapest route.
const BUCKETS: usize = (1 << u16::BITS) / UNITS_PER_BUCKET;
/// An estimate is less than one unit too high. The rest is for the rounding of sums.
const UNITS_OF_DOUBT: f64 = 1.01;

/// The memory of a search, beside that of its wave.
#[derive(Debug, Default)]
pub(super) struct GuidedSearch {
    /// The cells to expand, by how far their estimates exceed that of the source.
    buckets: Vec<Vec<u32>>,
    bearings: Vec<Bearings>,
}

impl CostGrid {
    /// The cheapest route between the places of `ends`, unless the `bounds` are of no use for it.
    pub(super) fn guided_route(
        &self,
        bounds: &Bounds,
        scratch: &mut CostScratch,
        [start, goal]: [usize; 2],
        meter: &mut Meter,
    ) -> Result<Option<Route>, Stopped> {
        if !bounds.covers(start) || !bounds.covers(goal) {
            return Ok(None);
        }
        let CostScratch { forward: wave, guided, .. } = scratch;
        let (from, to) = (bounds.of(start), bounds.of(goal));
        // A landmark beyond the target keeps the search to a narrow lane, while one behind the
        // source lets it fan out.
        let is_forward = from.units_towards(&to) > to.units_towards(&from);
        let ends = if is_forward { [start, goal] } else { [goal, start] };
        let cost =
            dispatch!(Level::new(), simd => guided.run(simd, self, bounds, wave, ends, meter))?;
        let route = cost.map(|cost| self.route_over(wave.trail(self, ends[1], 0), cost));
        Ok(if is_forward { route.map(Route::reversed) } else { route })
    }
}

impl GuidedSearch {
    /// The cost of `target`. It gives up once a plain search would have been quicker.
    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        grid: &CostGrid,
        bounds: &Bounds,
        wave: &mut Wave,
        [source, target]: [usize; 2],
        meter: &mut Meter,
    ) -> Result<Option<f64>, Stopped> {
        let Self { buckets, bearings } = self;
        let Wave { labels, batch, improvements, .. } = wave;
        labels.restart(grid.layout);
        labels.add_source(source);
        buckets.resize(BUCKETS, Vec::new());
        buckets.iter_mut().for_each(Vec::clear);
        buckets[0].push(source as u32);

        let (aim, units_per_cost) = (bounds.of(target), bounds.units_per_cost);
        let least = usize::from(bounds.of(source).units_to(simd, &aim));
        let mut expanded = 0;
        for current in 0..BUCKETS {
            let cost = labels.get(target);
            if cost * units_per_cost + UNITS_OF_DOUBT <= (least + current * UNITS_PER_BUCKET) as f64
            {
                return Ok(Some(cost));
            }
            while !buckets[current].is_empty() {
                batch.clear();
                std::mem::swap(batch, &mut buckets[current]);
                let labels = labels.settle(grid.layout, batch);
                let improved = improvements.find::<true>(grid, labels, batch);
                // In a loop this short, the processor waits for many scattered places at once.
                bearings.clear();
                bearings.extend(improved.iter().map(|&(at, _)| bounds.of(at as usize)));
                for (&(at, cost), bearings) in improved.iter().zip(&*bearings) {
                    let behind = usize::from((cost * units_per_cost) as u16);
                    let estimate = behind + usize::from(bearings.units_to(simd, &aim));
                    let bucket = estimate.saturating_sub(least) / UNITS_PER_BUCKET;
                    if let Some(bucket) = buckets.get_mut(bucket.max(current)) {
                        bucket.push(at);
                    }
                }
                meter.add(WORK_PER_CELL * batch.len())?;
                expanded += batch.len();
                if expanded > grid.layout.len() / 2 {
                    return Ok(None);
                }
            }
        }
        Ok(None)
    }
}
