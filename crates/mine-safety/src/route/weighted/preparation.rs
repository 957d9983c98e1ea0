//! Whether a batch of queries repays a guide, judged by the work of a few of them.

use grid_core::Point;
use solve_control::{Stopped, Watch};

use super::bounds::LANDMARKS;
use super::guide::Guide;
use super::queue::Queue;
use super::wave::WORK_PER_CELL;
use super::{CostGrid, CostScratch};
use crate::Field;

/// A guide takes 33 bytes a place. This is room for 4096×4096 cells and their border.
const MOST_PLACES: usize = 17 << 20;
/// A shorter batch never repays a guide.
const LEAST_QUERIES: usize = 64;
/// The work on a sample is done again, so a sample is small.
const QUERIES_PER_SAMPLE: usize = 32;
const MOST_SAMPLES: usize = 8;
/// The ends of so many queries are enough to choose landmarks from.
const MOST_SURVEYED: usize = 1024;
/// A plain search that needs a heap takes at least so many times as long as its work suggests.
const HEAP_DRAG: u64 = 2;

type Query = (Point, Point);

impl CostGrid {
    /// Makes a guide if `queries` repay it. `field` must be the one that it was laid out for.
    pub(crate) fn prepare(
        &mut self,
        field: &Field,
        queries: &[Query],
        watch: &Watch,
    ) -> Result<(), Stopped> {
        let is_safe = |&(start, goal): &Query| field.is_safe(start) && field.is_safe(goal);
        let queries: Vec<_> = queries.iter().copied().filter(is_safe).collect();
        if queries.len() < LEAST_QUERIES || self.layout.len() > MOST_PLACES {
            return Ok(());
        }
        let sample = spaced(&queries, MOST_SAMPLES.min(queries.len() / QUERIES_PER_SAMPLE));
        if self.is_guided(&sample) {
            return Ok(());
        }
        let (safe, mut scratch) = (field.safe_cells(), CostScratch::default());
        // Each landmark takes a search to every cell, and a guide may save only two thirds.
        let cells = (LANDMARKS * safe.count() + self.layout.len()) as u64 * 3 / 2;
        let price = cells * (WORK_PER_CELL * sample.len()) as u64 / queries.len() as u64;
        let plain = self.work_until(price, &sample, &mut scratch, watch)?;
        if plain <= price {
            return Ok(());
        }

        self.guide = None;
        let surveyed = spaced(&queries, MOST_SURVEYED.min(queries.len()));
        let ends: Vec<_> = surveyed.into_iter().flat_map(<[Point; 2]>::from).collect();
        self.guide = Some(Guide::new(self, &safe, &ends, &mut scratch, watch)?);

        // Where costs differ by many powers of ten, the bounds can be too coarse to help.
        let guided = self.work_until(u64::MAX, &sample, &mut scratch, watch)?;
        let to_beat =
            if matches!(self.queue(), Queue::Heap(_)) { guided / HEAP_DRAG } else { guided };
        if plain <= to_beat {
            let guide = self.guide.take();
            if self.work_until(to_beat, &sample, &mut scratch, watch)? > to_beat {
                self.guide = guide;
            }
        }
        Ok(())
    }

    /// Whether the guide of an earlier batch serves most of `sample`.
    fn is_guided(&self, sample: &[Query]) -> bool {
        let Some(Guide { bounds, .. }) = &self.guide else { return false };
        let covers = |end| bounds.covers(self.layout.place(end));
        let covered = sample.iter().filter(|&&(start, goal)| covers(start) && covers(goal));
        4 * covered.count() >= 3 * sample.len()
    }

    /// The work of answering `sample`, or as much of it as takes more than `enough`.
    fn work_until(
        &self,
        enough: u64,
        sample: &[Query],
        scratch: &mut CostScratch,
        watch: &Watch,
    ) -> Result<u64, Stopped> {
        let mut meter = watch.meter();
        for &(start, goal) in sample {
            self.route(scratch, start, &[goal], &mut meter)?;
            if meter.steps() > enough {
                break;
            }
        }
        Ok(meter.steps())
    }
}

/// The middle query of each of `count` equal parts.
fn spaced(queries: &[Query], count: usize) -> Vec<Query> {
    let part = queries.len() / count;
    queries[part / 2..].iter().step_by(part).take(count).copied().collect()
}
