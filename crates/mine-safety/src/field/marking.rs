//! Marks a part of a field again, from the mines and hazards that can reach it.

use fearless_simd::Level;
use grid_core::Size;

use super::area::Area;
use super::{Change, Field};
use crate::Zone;
use crate::dilation::{BitRows, Dilator};
use crate::marks::word_from;
use crate::mines::around;

/// A large area is marked in bands of at least this many words, which bounds the memory.
const BAND_WORDS: usize = 1 << 16;

impl Field {
    pub(super) fn mark_again(&mut self, area: Area) -> Change {
        let reach = self.kinds.largest_radius().saturating_add(self.clearance.cells());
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

    /// The cells of `window` that its own mines and all hazards make unsafe.
    fn unsafe_cells(&self, window: Area, dilator: &mut Dilator) -> BitRows {
        let (size, top, left) = (window.size(), window.rows().start, window.cols().start);
        let mut zones = BitRows::new(size);
        for row in 0..size.height {
            let first = (top + row) * (self.width + 1) + left;
            for (col, word) in (0..size.width).step_by(64).zip(zones.row_mut(row)) {
                *word = self.marks.mines_from(first + col);
            }
            zones.trim(row);
        }
        let mut mines = BitRows::default();
        for (radius, symbols) in self.kinds.symbols_by_radius() {
            mines.reset(size);
            for (cell, _) in self.mines_in(window).filter(|(_, symbol)| symbols.contains(symbol)) {
                mines.fill(cell.row - top, cell.col - left..cell.col - left + 1);
            }
            dilator.add(&mines, self.kinds.zone(), radius.into(), 0..size.height, &mut zones);
        }
        self.add_hazard_zones(window, &mut zones);
        if self.clearance.squared() == 0 {
            return zones;
        }
        let mut widened = BitRows::new(size);
        dilator.add(&zones, Zone::Round, self.clearance, 0..size.height, &mut widened);
        widened
    }

    fn add_hazard_zones(&self, window: Area, zones: &mut BitRows) {
        let (rows, cols) = (window.rows(), window.cols());
        for hazard in self.hazards.near(window.rows()) {
            let reached = around(hazard.cell.row, hazard.radius.cells(), rows.end);
            for row in reached.start.max(rows.start)..reached.end {
                let half_width = hazard.radius.half_width(row.abs_diff(hazard.cell.row));
                let span = around(hazard.cell.col, half_width.unwrap_or(0), cols.end);
                let [from, to] = [span.start, span.end].map(|col| col.saturating_sub(cols.start));
                zones.fill(row - rows.start, from..to);
            }
        }
    }
}
