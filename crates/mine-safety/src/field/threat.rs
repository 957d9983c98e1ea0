//! What makes a cell unsafe: a mine, a hazard or an obstacle, with the clearance round it.

use std::ops::Range;

use grid_core::{Point, Size};

use super::area::Area;
use super::clearance::Clearance;
use super::hazards::hull;
use super::{Field, Hazard};
use crate::Zone;
use crate::mines::around;

/// All that lies on one cell, and the cells that it makes unsafe.
///
/// Those are one run of columns in each of some neighbouring rows. On the field, each run holds
/// the column of the threat's own cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Threat<'a> {
    pub(crate) cell: Point,
    /// No cell that it covers is more rows or columns than this from its own.
    pub(crate) reach: usize,
    zone: Zone,
    /// The radius of the mine or the obstacle, if there is one.
    mine: Option<u32>,
    hazards: &'a [Hazard],
    clearance: Clearance,
}

impl Threat<'_> {
    /// Each row of a field of `size` that it reaches, with the columns that it covers there.
    pub(crate) fn runs(self, size: Size) -> impl Iterator<Item = (usize, Range<usize>)> {
        let rows = around(self.cell.row, self.reach, size.height);
        let runs = rows.map(move |row| (row, self.cols(row, 0..size.width)));
        runs.filter(|(_, cols)| !cols.is_empty())
    }

    pub(crate) fn covers(&self, cell: Point) -> bool {
        !self.cols(cell.row, cell.col..cell.col + 1).is_empty()
    }

    /// Those of the columns `within` that it covers in `row`.
    #[inline]
    pub(crate) fn cols(&self, row: usize, within: Range<usize>) -> Range<usize> {
        let half_width = self.half_width(row.abs_diff(self.cell.row));
        let mut cols = half_width.map_or(0..0, |half| around(self.cell.col, half, usize::MAX));
        for hazard in self.hazards {
            cols = hull(cols, hazard.cols(row, self.clearance));
        }
        cols.start.max(within.start)..cols.end.min(within.end)
    }

    /// How many columns to each side the mine covers, `rows` above or below it.
    #[inline]
    fn half_width(&self, rows: usize) -> Option<usize> {
        let radius = self.mine?;
        if self.clearance.is_zero() {
            return self.zone.half_width(radius, rows);
        }
        // Each row of the bare zone is widened by a row of the clearance.
        let widened = |from: usize| {
            let clearance = self.clearance.half_width(rows - from)?;
            Some(self.zone.half_width(radius, from)?.saturating_add(clearance))
        };
        let nearest = rows.saturating_sub(self.clearance.reach());
        (nearest..=rows.min(radius as usize)).filter_map(widened).max()
    }
}

impl Field {
    /// The threat on `cell`, which must be on the field.
    pub(crate) fn threat_at(&self, cell: Point) -> Option<Threat<'_>> {
        self.mine_at(cell).map(|symbol| self.threat_of(cell, symbol))
    }

    /// The nearest mine, hazard or obstacle that covers `cell`, which must be on the field.
    pub(crate) fn nearest_threat(&self, cell: Point) -> Option<Point> {
        let squared = |a: usize, b: usize| (a.abs_diff(b) as u64).pow(2);
        let distance = |from: Point| squared(from.row, cell.row) + squared(from.col, cell.col);
        let reach = self.kinds.largest_radius().max(self.hazards.reach());
        let area = Area::of(cell).grown(reach.saturating_add(self.clearance.reach()), self.size());
        let mut nearest = None;
        for (mine, symbol) in self.mines_in(area) {
            if nearest.is_none_or(|nearest| distance(mine) < distance(nearest))
                && self.threat_of(mine, symbol.into()).covers(cell)
            {
                nearest = Some(mine);
            }
        }
        nearest
    }

    /// A threat that covers the cell `behind` its `safe` neighbour. Smaller mines come first.
    pub(crate) fn threat_behind(&self, safe: Point, behind: Point) -> Option<Threat<'_>> {
        let mut next = self.kinds.kinds().map(|(_, radius)| radius).min();
        while let Some(radius) = next {
            if let Some(cell) = self.mine_behind(radius, safe, behind) {
                return self.threat_at(cell);
            }
            next = self.kinds.kinds().map(|kind| kind.1).filter(|&other| other > radius).min();
        }
        let hazards = self.hazards.near(behind.row..behind.row + 1, self.clearance.reach());
        let covers = |hazard: &&Hazard| {
            let reach = hazard.reach().saturating_add(self.clearance.reach());
            hazard.cell.col.abs_diff(behind.col) <= reach
                && hazard.cols(behind.row, self.clearance).contains(&behind.col)
        };
        self.threat_at(hazards.iter().find(covers)?.cell)
    }

    /// No mine of this radius covers `safe`, which leaves only the rim of a zone to look through.
    fn mine_behind(&self, radius: u32, safe: Point, behind: Point) -> Option<Point> {
        // A zone is symmetric, so the mines that cover a cell lie in such a zone round that cell.
        let [near_behind, near_safe] =
            [behind, safe].map(|cell| self.threat(cell, Some(radius), &[]));
        let size = self.size();
        around(behind.row, near_behind.reach, size.height).find_map(|row| {
            let (cols, clear) =
                (near_behind.cols(row, 0..size.width), near_safe.cols(row, 0..size.width));
            let rim =
                (cols.start..cols.end.min(clear.start)).chain(cols.start.max(clear.end)..cols.end);
            rim.map(|col| Point::new(row, col)).find(|&cell| {
                self.mine_at(cell).and_then(|symbol| self.kinds.radius(symbol)) == Some(radius)
            })
        })
    }

    fn threat_of(&self, cell: Point, symbol: char) -> Threat<'_> {
        self.threat(cell, self.kinds.radius(symbol), self.hazards.on(cell))
    }

    fn threat<'a>(&self, cell: Point, mine: Option<u32>, hazards: &'a [Hazard]) -> Threat<'a> {
        let of_hazards = hazards.iter().map(|hazard| hazard.reach()).max().unwrap_or(0);
        let reach =
            of_hazards.max(mine.unwrap_or(0) as usize).saturating_add(self.clearance.reach());
        Threat { cell, reach, zone: self.kinds.zone(), mine, hazards, clearance: self.clearance }
    }
}
