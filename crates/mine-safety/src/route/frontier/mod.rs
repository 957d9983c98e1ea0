//! The memory of a best-first search, reused from one search to the next without being cleared.
//!
//! Every offer gets a serial number. A record from before the search's first number is void, a
//! queue entry whose number is not its record's is out of date, and among equally promising
//! entries the newest goes first, which carries a search straight across open ground.

mod cells;
mod node_ids;
mod queue;

use super::length::{Cost, STRAIGHT, UNREACHED};
pub(crate) use cells::{CellFrontier, Reached};
pub(crate) use queue::{Entry, Queue};

/// The cheapest known way to each node, with a note of type `T`, and the nodes still to expand.
#[derive(Debug)]
pub(crate) struct Frontier<T> {
    /// Cost, serial number and note. Zeroed tuples take no memory until they are written to.
    records: Vec<(Cost, u32, T)>,
    /// Estimate, inverted serial number and node, packed so that one comparison orders them.
    queue: Queue<u128>,
    /// Nodes whose estimate equals `floor`. Nothing can come before them, so they skip the queue.
    ties: Vec<u32>,
    floor: Cost,
    first_serial: u32,
    next_serial: u32,
}

/// The queue starts with room for no more nodes than this, since it holds only the rim of a search.
const MOST_RESERVED: usize = 1 << 20;

impl<T: Copy + Default> Default for Frontier<T> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<T: Copy + Default> Frontier<T> {
    /// Reserves the memory for searches over `nodes` nodes.
    pub(crate) fn new(nodes: usize) -> Self {
        let queued = nodes.min(MOST_RESERVED);
        Self {
            records: vec![(0, 0, T::default()); nodes],
            queue: Queue::with_capacity(queued + queued / 3),
            ties: Vec::with_capacity(queued),
            floor: UNREACHED,
            first_serial: 1,
            next_serial: 1,
        }
    }

    /// Forgets the last search, and makes room for one over `nodes` nodes.
    pub(crate) fn restart_with(&mut self, nodes: usize) {
        if self.records.len() < nodes {
            *self = Self::new(nodes);
        }
        self.restart();
    }

    /// Makes room for `node` in the middle of a search that numbers its nodes as it meets them.
    #[inline]
    pub(crate) fn make_room_for(&mut self, node: u32) {
        if node as usize >= self.records.len() {
            self.records.resize(2 * node as usize + 2, (0, 0, T::default()));
        }
    }

    /// Forgets the last search.
    pub(crate) fn restart(&mut self) {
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
    pub(crate) fn cost(&self, node: u32) -> Cost {
        let (cost, serial, _) = self.records[node as usize];
        std::hint::select_unpredictable(serial >= self.first_serial, cost, UNREACHED)
    }

    /// The note of a node that has been reached.
    #[inline]
    pub(crate) fn note(&self, node: u32) -> T {
        self.records[node as usize].2
    }

    /// Records a cheaper way to `node`, without queueing it.
    #[inline]
    pub(crate) fn record(&mut self, node: u32, cost: Cost, note: T) {
        self.records[node as usize] = (cost, self.next_serial, note);
        self.next_serial += 1;
    }

    /// Records a cheaper way to `node` and queues it. Estimates must never fall along a route.
    #[inline]
    pub(crate) fn offer(&mut self, node: u32, cost: Cost, estimate: Cost, note: T) {
        let order = u128::from(!self.next_serial) << 32;
        self.record(node, cost, note);
        if estimate == self.floor {
            self.ties.push(node);
            return;
        }
        self.queue.push(u128::from(estimate) << 64 | order | u128::from(node));
    }

    /// Takes the most promising node, if its estimate is below `bound`.
    #[inline]
    pub(crate) fn take_below(&mut self, bound: Cost) -> Option<u32> {
        if let Some(node) = self.ties.pop() {
            return (self.floor < bound).then_some(node);
        }
        loop {
            let entry = self.queue.pop()?;
            self.floor = (entry >> 64) as Cost;
            if self.floor >= bound {
                return None;
            }
            if is_current(&self.records, entry) {
                return Some(entry as u32);
            }
        }
    }
}

impl Entry for u128 {
    #[inline]
    fn bucket(self) -> u64 {
        (self >> 64) as Cost >> (STRAIGHT.ilog2() - 6)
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
    fn old_records_stay_void_when_serial_numbers_start_again() {
        let mut frontier = Frontier::new(1);
        frontier.next_serial = u32::MAX / 2;
        frontier.record(0, 5, ());
        frontier.restart();
        assert_eq!((frontier.cost(0), frontier.next_serial), (UNREACHED, 1));
    }
}
