//! The least known cost of reaching each cell.

/// Costs are stored so that 0 stands for infinity. Zeroed memory takes no time and no room until it
/// is written to, so a search pays only for the part of the map that it reaches.
#[derive(Debug, Default)]
pub(super) struct Labels {
    bits: Vec<u64>,
    /// The first and the last place that may have been written to.
    written: (usize, usize),
}

const INFINITY: u64 = f64::INFINITY.to_bits();

impl Labels {
    /// Makes all of so many `cells` unreached, but for `source`, which costs nothing.
    pub(super) fn restart(&mut self, cells: usize, source: usize) {
        if self.bits.len() == cells {
            self.bits[self.written.0..=self.written.1].fill(0);
        } else {
            self.bits = vec![0; cells];
        }
        self.written = (source, source);
        self.set(source, 0.0);
    }

    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> f64 {
        f64::from_bits(self.bits[at] ^ INFINITY)
    }

    /// `at` must lie in a range that is [marked as written](Self::mark_written).
    #[inline(always)]
    pub(super) fn set(&mut self, at: usize, cost: f64) {
        self.bits[at] = cost.to_bits() ^ INFINITY;
    }

    /// Notes that the places from `first` to `last` must be cleared for the next search.
    #[inline(always)]
    pub(super) fn mark_written(&mut self, first: usize, last: usize) {
        self.written = (self.written.0.min(first), self.written.1.max(last));
    }
}
