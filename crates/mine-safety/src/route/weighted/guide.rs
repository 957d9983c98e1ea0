//! What a batch of queries learns about the map beforehand, and where it puts its landmarks.
//!
//! A landmark helps most if it lies behind one end of a route. So each is the end of a query whose
//! costs to the earlier ones have the largest product. Known as Leja points, these spread evenly
//! along the rim of open ground, and go into the far branches of a maze. Every component has its
//! own landmarks, and one search serves them all.

use std::collections::BTreeMap;

use fearless_simd::{Level, dispatch};
use grid_core::{BitGrid, Point};
use solve_control::{Stopped, Watch};

use super::bounds::{Bounds, LANDMARKS};
use super::components::Components;
use super::layout::Layout;
use super::wave::Wave;
use super::{CostGrid, CostScratch};

/// The range of the bounds, in costs from the first landmark to a far end. Half of it is covered.
const RANGE: f64 = 4.0;

#[derive(Debug)]
pub(super) struct Guide {
    pub(super) components: Components,
    pub(super) bounds: Bounds,
}

impl Guide {
    /// Places the landmarks on the safe `ends` of queries.
    pub(super) fn new(
        grid: &CostGrid,
        safe: &BitGrid,
        ends: &[Point],
        scratch: &mut CostScratch,
        watch: &Watch,
    ) -> Result<Self, Stopped> {
        let components = Components::new(grid, safe, ends, &mut watch.meter())?;
        let mut sites = Sites::new(grid.layout, &components, ends);
        let CostScratch { forward, backward, .. } = scratch;
        spread_from([forward, backward], grid, sites.first_pair(), watch)?;

        // A few ends on very dear ground must not make the units coarse for all the others.
        let costs = ends.iter().map(|&end| forward.labels.get(grid.layout.place(end)));
        let mut costs: Vec<_> = costs.filter(|cost| cost.is_finite()).collect();
        costs.sort_unstable_by(f64::total_cmp);
        let far = costs.get(costs.len() * 9 / 10).map_or(0.0, |&cost| cost).max(grid.step_range.0);
        let mut bounds = Bounds::new(grid.layout.len(), RANGE * far);
        bounds.record(0, [&forward.labels, &backward.labels]);
        sites.retain(|at| bounds.covers(at));
        for pair in 1..LANDMARKS / 2 {
            let landmarks = [sites.next(&bounds), sites.next(&bounds)];
            spread_from([forward, backward], grid, landmarks, watch)?;
            bounds.record(pair, [&forward.labels, &backward.labels]);
        }
        Ok(Self { components, bounds })
    }
}

/// Runs two searches to every cell, side by side.
fn spread_from(
    [first, second]: [&mut Wave; 2],
    grid: &CostGrid,
    sources: [Vec<Point>; 2],
    watch: &Watch,
) -> Result<(), Stopped> {
    let (first, second) = rayon::join(
        || first.spread(grid, &sources[0], None, &mut watch.meter()),
        || second.spread(grid, &sources[1], None, &mut watch.meter()),
    );
    first.and(second)
}

/// The places that may get a landmark, and those that have one, in each component.
struct Sites {
    layout: Layout,
    components: BTreeMap<u8, Component>,
}

#[derive(Default)]
struct Component {
    sites: Vec<usize>,
    taken: Vec<usize>,
}

impl Sites {
    fn new(layout: Layout, numbers: &Components, ends: &[Point]) -> Self {
        let mut components = BTreeMap::<_, Component>::new();
        for at in ends.iter().map(|&end| layout.place(end)) {
            if let Some(number) = numbers.number(at) {
                components.entry(number).or_default().sites.push(at);
            }
        }
        Self { layout, components }
    }

    fn retain(&mut self, is_kept: impl Fn(usize) -> bool) {
        for Component { sites, .. } in self.components.values_mut() {
            sites.retain(|&at| is_kept(at));
        }
    }

    /// The landmarks nearest to two opposite corners, for want of any costs.
    fn first_pair(&mut self) -> [Vec<Point>; 2] {
        let layout = self.layout;
        let along_diagonal = |at: usize| (layout.cell(at).row + layout.cell(at).col) as f64;
        [-1.0, 1.0].map(|sign| self.take_best(|at, _| sign * along_diagonal(at)))
    }

    fn next(&mut self, bounds: &Bounds) -> Vec<Point> {
        dispatch!(Level::new(), simd => self.take_best(|at, taken| {
            taken.iter().map(|&other| f64::from(bounds.of(at).units_to(simd, &bounds.of(other)))).product()
        }))
    }

    /// Puts a landmark on the site of each component that has the best `score` beside those taken.
    fn take_best(&mut self, score: impl Fn(usize, &[usize]) -> f64) -> Vec<Point> {
        let best = self.components.values_mut().filter_map(|Component { sites, taken }| {
            let scores = sites.iter().map(|&at| (score(at, taken), at));
            let (_, best) = scores.max_by(|a, b| a.0.total_cmp(&b.0))?;
            taken.push(best);
            Some(self.layout.cell(best))
        });
        best.collect()
    }
}
