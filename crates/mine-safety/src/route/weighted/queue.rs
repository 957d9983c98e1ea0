//! The cells that a search has reached and not yet expanded.
//!
//! The fast queue is known as Dial's buckets, with Dinitz's rule for real costs: if a bucket is
//! no wider than the cheapest step, no cell in it can improve another, so it needs no sorting.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::labels::Labels;
use super::potential::Potential;

/// With more buckets than this, passing the empty ones can take longer than a heap would.
const MOST_BUCKETS: usize = 1 << 11;

pub(super) trait Queue: Send {
    /// Queues `cell`, which has just been reached at a lower cost than before.
    fn push(&mut self, cell: usize, cost: f64);

    /// Replaces `batch` with cells whose `labels` are final, and says whether any were queued.
    fn pop_batch(&mut self, labels: &Labels, batch: &mut Vec<u32>) -> bool;

    /// Every queued cell, and perhaps some that have been expanded.
    fn queued(&self) -> impl Iterator<Item = usize>;

    /// How far this search has come. A route that neither search has seen costs at least the sum of
    /// their floors. It is infinite if no cell is queued.
    fn floor(&self) -> f64;
}

/// A ring of buckets that spans the dearest step.
pub(super) struct Buckets {
    /// Each cell with its rounded cost, which tells whether it has been reached again since.
    ring: Vec<Vec<(u32, f32)>>,
    buckets_per_cost: f64,
    potential: Option<Potential>,
    /// How many buckets have been emptied.
    passed: u64,
    queued: usize,
}

impl Buckets {
    /// The queues of both searches, drawn together if the forward one has a `potential`. `None` if
    /// the costs of the cheapest and the dearest of the `steps` are too far apart.
    pub(super) fn pair(steps: (f64, f64), potential: Option<Potential>) -> Option<[Self; 2]> {
        let (cheapest, dearest) = potential.map_or(steps, |potential| potential.step_range(steps));
        // The slack keeps a rounded sum from landing in the bucket that it started from.
        let buckets_per_cost = 1.001 / cheapest;
        let count = (dearest * buckets_per_cost + 3.0) as usize;
        let queue = |potential| {
            let ring = vec![Vec::new(); count.next_power_of_two()];
            Self { ring, buckets_per_cost, potential, passed: 0, queued: 0 }
        };
        (count <= MOST_BUCKETS).then(|| [potential, potential.map(Potential::reversed)].map(queue))
    }
}

impl Queue for Buckets {
    #[inline]
    fn push(&mut self, cell: usize, cost: f64) {
        let reduced = self.potential.as_ref().map_or(cost, |potential| cost - potential.at(cell));
        let bucket = (reduced * self.buckets_per_cost) as i64 as usize & (self.ring.len() - 1);
        self.ring[bucket].push((cell as u32, cost as f32));
        self.queued += 1;
    }

    fn pop_batch(&mut self, labels: &Labels, batch: &mut Vec<u32>) -> bool {
        if self.queued == 0 {
            return false;
        }
        let mask = self.ring.len() - 1;
        while self.ring[self.passed as usize & mask].is_empty() {
            self.passed += 1;
        }
        let bucket = &mut self.ring[self.passed as usize & mask];
        self.passed += 1;
        self.queued -= bucket.len();
        batch.resize(bucket.len(), 0);
        // Without a branch, the processor fetches many of these scattered costs at once.
        let mut kept = 0;
        for (cell, cost) in bucket.drain(..) {
            batch[kept] = cell;
            kept += usize::from(labels.get(cell as usize) as f32 == cost);
        }
        batch.truncate(kept);
        true
    }

    fn queued(&self) -> impl Iterator<Item = usize> {
        self.ring.iter().flatten().map(|&(cell, _)| cell as usize)
    }

    fn floor(&self) -> f64 {
        if self.queued == 0 {
            return f64::INFINITY;
        }
        let potential = self.potential.as_ref().map_or(0.0, Potential::mean);
        self.passed as f64 / self.buckets_per_cost + potential
    }
}

/// A binary heap. Costs are not negative, so their bits are in the same order as they are.
#[derive(Default)]
pub(super) struct Heap(BinaryHeap<Reverse<(u64, u32)>>);

impl Queue for Heap {
    fn push(&mut self, cell: usize, cost: f64) {
        self.0.push(Reverse((cost.to_bits(), cell as u32)));
    }

    fn pop_batch(&mut self, labels: &Labels, batch: &mut Vec<u32>) -> bool {
        let Some(Reverse((cost, cell))) = self.0.pop() else { return false };
        batch.clear();
        if labels.get(cell as usize).to_bits() == cost {
            batch.push(cell);
        }
        true
    }

    fn queued(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&Reverse((_, cell))| cell as usize)
    }

    fn floor(&self) -> f64 {
        self.0.peek().map_or(f64::INFINITY, |&Reverse((cost, _))| f64::from_bits(cost))
    }
}
