//! The priority queue of an A* search.
//!
//! The estimates of one search lie close together, and most entries are never taken. So an entry
//! waits unsorted in a narrow bucket, and goes into a heap only when its bucket's turn comes. Entries
//! that lie beyond the ring of buckets go there at once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const BUCKETS: usize = 1 << 12;
const NONE: u32 = u32::MAX;

/// What a queue holds. The least comes first.
pub(crate) trait Entry: Copy + Ord {
    /// A number that never falls as entries grow, and that counts about 64 for each cell.
    fn bucket(self) -> u64;
}

#[derive(Debug)]
pub(crate) struct Queue<E> {
    heap: BinaryHeap<Reverse<E>>,
    /// All entries up to this bucket are in the heap.
    now: u64,
    /// The first link of each bucket, and a bit for each bucket that has one. The list grows as
    /// needed, since on a tiny field filling it would take longer than the search.
    heads: Vec<u32>,
    filled: [u64; BUCKETS / 64],
    waiting: usize,
    /// Each is an entry and the next link of its bucket, or of those that are free.
    links: Vec<(E, u32)>,
    first_free: u32,
}

impl<E: Entry> Default for Queue<E> {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl<E: Entry> Queue<E> {
    pub(crate) fn with_capacity(entries: usize) -> Self {
        Self {
            heap: BinaryHeap::with_capacity(entries),
            now: 0,
            heads: Vec::with_capacity(if entries > 0 { BUCKETS } else { 0 }),
            filled: [0; BUCKETS / 64],
            waiting: 0,
            links: Vec::with_capacity(entries),
            first_free: NONE,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.heap.clear();
        self.links.clear();
        self.filled.fill(0);
        (self.now, self.waiting, self.first_free) = (0, 0, NONE);
    }

    #[inline]
    pub(crate) fn push(&mut self, entry: E) {
        let bucket = entry.bucket();
        if !(self.now + 1..self.now + BUCKETS as u64).contains(&bucket) {
            self.heap.push(Reverse(entry));
            return;
        }
        let slot = bucket as usize % BUCKETS;
        if slot >= self.heads.len() {
            self.heads.resize(slot + 1, NONE);
        }
        let is_filled = self.filled[slot / 64] >> (slot % 64) & 1 == 1;
        let link = (entry, std::hint::select_unpredictable(is_filled, self.heads[slot], NONE));
        if let Some(free) = self.links.get_mut(self.first_free as usize) {
            self.heads[slot] = self.first_free;
            (_, self.first_free) = std::mem::replace(free, link);
        } else {
            self.heads[slot] = self.links.len() as u32;
            self.links.push(link);
        }
        self.filled[slot / 64] |= 1 << (slot % 64);
        self.waiting += 1;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<E> {
        let first = self.heap.peek().map_or(u64::MAX, |entry| entry.0.bucket());
        if first > self.now {
            self.advance(first);
        }
        self.heap.pop().map(|entry| entry.0)
    }

    /// Moves on to the next filled bucket, but no further than the heap's `first`.
    fn advance(&mut self, first: u64) {
        if self.waiting == 0 {
            self.now = first.min(u64::MAX / 2);
            return;
        }
        let mut bucket = self.now;
        let ahead = |bucket: u64| self.filled[bucket as usize % BUCKETS / 64] >> (bucket % 64);
        while ahead(bucket) == 0 {
            bucket += 64 - bucket % 64;
        }
        bucket += u64::from(ahead(bucket).trailing_zeros());
        self.now = bucket.min(first);
        if bucket > first {
            return;
        }
        let slot = bucket as usize % BUCKETS;
        self.filled[slot / 64] ^= 1 << (slot % 64);
        let mut at = self.heads[slot];
        while let Some((entry, next)) = self.links.get_mut(at as usize) {
            self.heap.push(Reverse(*entry));
            self.waiting -= 1;
            at = std::mem::replace(next, std::mem::replace(&mut self.first_free, at));
        }
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Random;

    use super::*;

    impl Entry for u64 {
        fn bucket(self) -> u64 {
            self / 4
        }
    }

    #[test]
    fn entries_come_out_as_from_a_heap_however_far_apart_they_are() {
        let (mut random, mut queue) = (Random::new(1), Queue::default());
        for spread in [3, 300, 4 * BUCKETS, 9 * BUCKETS, 1 << 30] {
            queue.clear();
            let (mut heap, mut last) = (BinaryHeap::new(), 5);
            for step in 0..20_000 {
                if random.chance(if step % 1000 < 500 { 0.7 } else { 0.3 }) {
                    // Rounding can put an estimate a little below the last one.
                    let entry = (last + random.below(spread) as u64).saturating_sub(1);
                    queue.push(entry);
                    heap.push(Reverse(entry));
                } else {
                    let least = heap.pop().map(|Reverse(entry)| entry);
                    assert_eq!(queue.pop(), least, "spread {spread}, step {step}");
                    last = least.unwrap_or(last);
                }
            }
        }
    }
}
