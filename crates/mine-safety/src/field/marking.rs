//! Marks a part of a field again, from the mines and hazards that can reach it.

use std::ops::Range;

use fearless_simd::Level;
use grid_core::Size;

use super::area::Area;
use super::{BareZones, Change, Field, Hazard};
use crate::dilation::{BitRows, Dilator};
use crate::marks::word_from;
use crate::mines::around;

/// A large area is marked in bands of at least this many words, which bounds the memory.
const BAND_WORDS: usize = 1 << 16;

impl Field {
    pub(super) fn mark_again(&mut self, area: Area) -> Change {
        let reach = self.kinds.largest_radius().saturating_add(self.clearance.reach());
        let band_height = BAND_WORDS.div_ceil(area.size().width / 64 + 1);
        let band_height = band_height.max(reach.saturating_mul(4)).min(Size::MAX_CELLS);
        let mut dilator = Dilator::new(Level::new());
        for top in area.rows().step_by(band_height) {
            let band = Area::new(top..area.rows().end.min(top + band_height), area.cols());
            let window = band.grown(reach, self.size());
            let unsafe_cells = self.unsafe_cells(window, &mut dilator);
            let skipped = band.cols().start - window.cols().start;
            for row in band.rows() {
                let words = unsafe_cells.row(row - window.rows().start);
                let first = row * (self.width + 1) + band.cols().start;
                let safe = |col| !word_from(words, skipped + col);
                self.marks.set_safe(first, band.size().width, safe);
            }
        }
        Change(area)
    }

    pub(crate) fn bare_zones(&self) -> BareZones {
        BareZones::new(self.mine_zones(Area::whole(self.size()), &mut Dilator::new(Level::new())))
    }

    /// The cells of `window` that its own mines, all hazards and the edge make unsafe.
    fn unsafe_cells(&self, window: Area, dilator: &mut Dilator) -> BitRows {
        let (size, rows, cols) = (window.size(), window.rows(), window.cols());
        let mut cells = self.mine_zones(window, dilator);
        if !self.clearance.is_zero() {
            let zones = std::mem::replace(&mut cells, BitRows::new(size));
            let half_width = |rows| self.clearance.half_width(rows);
            dilator.add_shape(&zones, half_width, 0..size.height, &mut cells);
        }
        let mut fill = |row: usize, run: Range<usize>| {
            let [from, to] =
                [run.start, run.end].map(|col| col.clamp(cols.start, cols.end) - cols.start);
            cells.fill(row - rows.start, from..to);
        };
        for hazard in self.hazards.near(window.rows(), self.clearance.reach()) {
            let reach = hazard.reach().saturating_add(self.clearance.reach());
            let reached = around(hazard.cell.row, reach, rows.end);
            for row in reached.start.max(rows.start)..reached.end {
                fill(row, hazard.cols(row, self.clearance));
            }
        }
        if self.is_edge_closed {
            let inner = self.inner_area();
            for row in window.rows() {
                let safe = if inner.rows().contains(&row) { inner.cols() } else { 0..0 };
                fill(row, 0..safe.start);
                fill(row, safe.end..cols.end);
            }
        }
        cells
    }

    /// The cells of `window` that its own mines and obstacles make unsafe, without the clearance.
    fn mine_zones(&self, window: Area, dilator: &mut Dilator) -> BitRows {
        let (size, top, left) = (window.size(), window.rows().start, window.cols().start);
        let mut zones = BitRows::new(size);
        for row in 0..size.height {
            let first = (top + row) * (self.width + 1) + left;
            for (col, word) in (0..size.width).step_by(64).zip(zones.row_mut(row)) {
                *word = self.marks.mines_from(first + col);
            }
            zones.trim(row);
        }
        // A hazard is listed among the mines, but it is a disc and not the square of its cell.
        let symbol = self.hazard_symbol();
        for &Hazard { cell, .. } in self.hazards.near(window.rows(), 0) {
            if window.contains(cell) && self.mine_at(cell) == Some(symbol) {
                let col = cell.col - left;
                zones.row_mut(cell.row - top)[col / 64] &= !(1 << (col % 64));
            }
        }
        let mut mines = BitRows::default();
        for (radius, symbols) in self.kinds.symbols_by_radius() {
            mines.reset(size);
            for (cell, _) in self.mines_in(window).filter(|(_, symbol)| symbols.contains(symbol)) {
                mines.fill(cell.row - top, cell.col - left..cell.col - left + 1);
            }
            dilator.add(&mines, self.kinds.zone(), radius, 0..size.height, &mut zones);
        }
        zones
    }
}
