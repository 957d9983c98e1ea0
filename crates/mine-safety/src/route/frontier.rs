//! The memory of a best-first search, reused from one search to the next without being cleared.
//!
//! Every offer gets a serial number. A record from before the search's first number is void, a
//! queue entry whose number is not its record's is out of date, and among equally promising
//! entries the newest goes first, which carries a search straight across open ground.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::length::{Cost, UNREACHED};

/// The cheapest known way to each node, with a note of type `T`, and the nodes still to expand.
#[derive(Debug)]
pub(super) struct Frontier<T> {
    /// Cost, serial number and note. Zeroed tuples take no memory until they are written to.
    records: Vec<(Cost, u32, T)>,
    /// Estimate, inverted serial number and node, packed so that one comparison orders them.
    queue: BinaryHeap<Reverse<u128>>,
    /// Nodes whose estimate equals `floor`. Nothing can come before them, so they skip the queue.
    ties: Vec<u32>,
    floor: Cost,
    first_serial: u32,
    next_serial: u32,
}

impl<T: Copy + Default> Frontier<T> {
    /// Takes all the memory that searches over `nodes` nodes will ever need.
    pub(super) fn new(nodes: usize) -> Self {
        Self {
            records: vec![(0, 0, T::default()); nodes],
            queue: BinaryHeap::with_capacity(nodes + nodes / 4 + 1),
            ties: Vec::with_capacity(nodes),
            floor: UNREACHED,
            first_serial: 1,
            next_serial: 1,
        }
    }

    /// Forgets the last search.
    pub(super) fn restart(&mut self) {
        if self.next_serial > u32::MAX / 4 {
            self.records.fill((0, 0, T::default()));
            self.next_serial = 1;
        }
        self.first_serial = self.next_serial;
        self.floor = UNREACHED;
        self.queue.clear();
        self.ties.clear();
    }

    #[inline]
    pub(super) fn cost(&self, node: u32) -> Cost {
        let (cost, serial, _) = self.records[node as usize];
        std::hint::select_unpredictable(serial >= self.first_serial, cost, UNREACHED)
    }

    /// The note of a node that has been reached.
    #[inline]
    pub(super) fn note(&self, node: u32) -> T {
        self.records[node as usize].2
    }

    /// Records a cheaper way to `node`, without queueing it.
    #[inline]
    pub(super) fn record(&mut self, node: u32, cost: Cost, note: T) {
        self.records[node as usize] = (cost, self.next_serial, note);
        self.next_serial += 1;
    }

    /// Records a cheaper way to `node` and queues it. Estimates must never fall along a route.
    #[inline]
    pub(super) fn offer(&mut self, node: u32, cost: Cost, estimate: Cost, note: T) {
        let order = u128::from(!self.next_serial) << 32;
        self.record(node, cost, note);
        if estimate == self.floor {
            return self.ties.push(node);
        }
        if self.queue.len() == self.queue.capacity() {
            self.drop_outdated();
        }
        self.queue.push(Reverse(u128::from(estimate) << 64 | order | u128::from(node)));
    }

    /// Takes the most promising node, if its estimate is below `bound`.
    #[inline]
    pub(super) fn take_below(&mut self, bound: Cost) -> Option<u32> {
        if let Some(node) = self.ties.pop() {
            return (self.floor < bound).then_some(node);
        }
        loop {
            let Reverse(entry) = self.queue.pop()?;
            self.floor = (entry >> 64) as Cost;
            if self.floor >= bound {
                return None;
            }
            if is_current(&self.records, entry) {
                return Some(entry as u32);
            }
        }
    }

    /// Leaves one entry a node at most, so the queue never has to grow.
    #[cold]
    fn drop_outdated(&mut self) {
        self.queue.retain(|&Reverse(entry)| is_current(&self.records, entry));
    }
}

#[inline]
fn is_current<T>(records: &[(Cost, u32, T)], entry: u128) -> bool {
    records[entry as u32 as usize].1 == !(entry >> 32) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_queue_drops_outdated_entries_instead_of_growing() {
        let mut frontier = Frontier::new(3);
        let capacity = frontier.queue.capacity();
        for cost in (1..=99).rev() {
            frontier.offer(cost as u32 % 3, cost, cost, ());
        }
        assert_eq!(frontier.queue.capacity(), capacity);
        assert!(std::iter::from_fn(|| frontier.take_below(UNREACHED)).eq([1, 2, 0]));
    }

    #[test]
    fn old_records_stay_void_when_serial_numbers_start_again() {
        let mut frontier = Frontier::new(1);
        frontier.next_serial = u32::MAX / 2;
        frontier.record(0, 5, ());
        frontier.restart();
        assert_eq!((frontier.cost(0), frontier.next_serial), (UNREACHED, 1));
    }
}
