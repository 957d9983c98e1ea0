//! The least known cost of reaching each cell.
//!
//! Labels are made ready a page at a time, just ahead of the search, so that a search pays only
//! for the part of the map that it reaches. A cost that is final has its sign bit set. No step can
//! improve on it then, and a cell that was queued twice is expanded once. Only a guided search
//! lowers such a cost, which clears the bit.

use grid_core::Size;

use super::layout::Layout;

/// So many labels fill a page of memory.
const PAGE: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Page {
    /// It holds what an earlier search left.
    Stale,
    Ready,
    /// The neighbours of its cells are ready too.
    Surrounded,
}

#[derive(Debug, Default)]
pub(super) struct Labels {
    costs: Vec<f64>,
    pages: Vec<Page>,
    /// The pages that are not stale.
    touched: Vec<u32>,
}

impl Labels {
    /// Makes every cell unreached.
    pub(super) fn restart(&mut self, layout: Layout) {
        let pages = layout.len().div_ceil(PAGE);
        if self.pages.len() == pages {
            for page in self.touched.drain(..) {
                self.pages[page as usize] = Page::Stale;
            }
        } else {
            // Zeroed memory takes no time and no room until it is written to.
            let costs = vec![0.0; pages * PAGE];
            *self = Self { costs, pages: vec![Page::Stale; pages], touched: Vec::new() };
        }
    }

    /// Lets a search begin on `source`.
    pub(super) fn add_source(&mut self, source: usize) {
        self.make_ready(source / PAGE);
        self.costs[source] = 0.0;
    }

    #[inline]
    pub(super) fn get(&self, at: usize) -> f64 {
        if self.pages[at / PAGE] == Page::Stale { f64::INFINITY } else { self.costs[at].abs() }
    }

    pub(super) fn is_final(&self, at: usize) -> bool {
        self.pages[at / PAGE] != Page::Stale && self.costs[at].is_sign_negative()
    }

    /// Makes the labels of the reached cells in `batch` final, and drops those that were already.
    /// It returns all the labels, of which those round the cells that are left may be used.
    #[inline]
    pub(super) fn settle(&mut self, layout: Layout, batch: &mut Vec<u32>) -> &mut [f64] {
        // Without a branch on it, the processor fetches many of these scattered costs at once.
        let mut kept = 0;
        for index in 0..batch.len() {
            let at = batch[index] as usize;
            let cost = self.costs[at];
            self.costs[at] = -cost.abs();
            batch[kept] = at as u32;
            kept += usize::from(cost.is_sign_positive());
            if self.pages[at / PAGE] != Page::Surrounded {
                self.surround(layout, at / PAGE);
            }
        }
        batch.truncate(kept);
        &mut self.costs
    }

    /// All the labels in reading order, in the memory that held them.
    pub(super) fn take(&mut self, layout: Layout, size: Size) -> Vec<f64> {
        for page in 0..self.pages.len() {
            self.make_ready(page);
        }
        layout.restore(std::mem::take(self).costs, size, f64::abs)
    }

    #[cold]
    fn surround(&mut self, layout: Layout, page: usize) {
        for places in layout.near(page * PAGE..(page + 1) * PAGE) {
            for near in places.start / PAGE..places.end.div_ceil(PAGE) {
                self.make_ready(near);
            }
        }
        self.pages[page] = Page::Surrounded;
    }

    fn make_ready(&mut self, page: usize) {
        if self.pages.get(page) == Some(&Page::Stale) {
            self.costs[page * PAGE..][..PAGE].fill(f64::INFINITY);
            self.pages[page] = Page::Ready;
            self.touched.push(page as u32);
        }
    }
}
