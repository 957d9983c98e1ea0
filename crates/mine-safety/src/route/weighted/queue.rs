//! The cells that a search has reached and not yet expanded.
//!
//! The fast queue is known as Dial's buckets, with Dinitz's rule for real costs: if a bucket is
//! no wider than the cheapest step, no cell in it can improve another, so it needs no sorting.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::potential::Potential;

/// With more buckets than this, passing the empty ones can take longer than a heap would.
const MOST_BUCKETS: usize = 1 << 11;

#[derive(Debug)]
pub(super) enum Queue {
    Buckets(Buckets),
    /// Costs are not negative, so their bits are in the same order as they are.
    Heap(BinaryHeap<Reverse<(u64, u32)>>),
}

/// A ring of buckets that spans the dearest step.
#[derive(Debug)]
pub(super) struct Buckets {
    ring: Vec<Vec<u32>>,
    buckets_per_cost: f64,
    potential: Option<Potential>,
    /// How many buckets have been emptied.
    passed: u64,
    queued: usize,
}

impl Default for Queue {
    fn default() -> Self {
        Self::Heap(BinaryHeap::new())
    }
}

impl Queue {
    /// `None` if the costs of the cheapest and the dearest of the `steps` are too far apart.
    pub(super) fn of_buckets(steps: (f64, f64), potential: Option<Potential>) -> Option<Self> {
        let (cheapest, dearest) = potential.map_or(steps, |potential| potential.step_range(steps));
        // The slack keeps a rounded sum from landing in the bucket that it started from.
        let buckets_per_cost = 1.001 / cheapest;
        let count = (dearest * buckets_per_cost + 3.0) as usize;
        (count <= MOST_BUCKETS).then(|| {
            let ring = vec![Vec::new(); count.next_power_of_two()];
            Self::Buckets(Buckets { ring, buckets_per_cost, potential, passed: 0, queued: 0 })
        })
    }

    /// Queues cells that have just been reached at a lower cost than before.
    #[inline]
    pub(super) fn extend(&mut self, reached: &[(u32, f64)]) {
        match self {
            Self::Heap(heap) => {
                heap.extend(reached.iter().map(|&(cell, cost)| Reverse((cost.to_bits(), cell))));
            }
            Self::Buckets(Buckets { ring, buckets_per_cost, potential, queued, .. }) => {
                let mask = ring.len() - 1;
                for &(cell, cost) in reached {
                    let reduced =
                        potential.as_ref().map_or(cost, |own| cost - own.at(cell as usize));
                    ring[(reduced * *buckets_per_cost) as i64 as usize & mask].push(cell);
                }
                *queued += reached.len();
            }
        }
    }

    /// Replaces `batch` with cells whose costs cannot fall, and says whether any were queued.
    #[inline]
    pub(super) fn pop_batch(&mut self, batch: &mut Vec<u32>) -> bool {
        batch.clear();
        match self {
            Self::Heap(heap) => batch.extend(heap.pop().map(|Reverse((_, cell))| cell)),
            Self::Buckets(Buckets { ring, passed, queued, .. }) => {
                let mask = ring.len() - 1;
                while *queued > 0 && batch.is_empty() {
                    std::mem::swap(batch, &mut ring[*passed as usize & mask]);
                    *passed += 1;
                }
                *queued -= batch.len();
            }
        }
        !batch.is_empty()
    }

    /// Every queued cell, and perhaps some that have been expanded.
    pub(super) fn queued(&self) -> impl Iterator<Item = usize> {
        let (ring, heap) = match self {
            Self::Buckets(buckets) => (&buckets.ring[..], &[][..]),
            Self::Heap(heap) => (&[][..], heap.as_slice()),
        };
        let cells = ring.iter().flatten().chain(heap.iter().map(|Reverse((_, cell))| cell));
        cells.map(|&cell| cell as usize)
    }

    /// How far this search has come. A route that neither search has seen costs at least the sum of
    /// their floors. It is infinite if no cell is queued.
    pub(super) fn floor(&self) -> f64 {
        match self {
            Self::Heap(heap) => {
                heap.peek().map_or(f64::INFINITY, |&Reverse((cost, _))| f64::from_bits(cost))
            }
            Self::Buckets(Buckets { queued: 0, .. }) => f64::INFINITY,
            Self::Buckets(Buckets { passed, buckets_per_cost, potential, .. }) => {
                *passed as f64 / buckets_per_cost + potential.as_ref().map_or(0.0, Potential::mean)
            }
        }
    }
}
