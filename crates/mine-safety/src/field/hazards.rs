//! Hazards: discs of danger that each have their own radius, and may lie anywhere.

use std::ops::Range;

use grid_core::{Point, Size};

use super::clearance::Clearance;
use crate::Radius;

/// A place or a radius that was worked out from metres may be wrong by this many cells.
const ROUNDING: f64 = 1e-9;

/// A mine with a round zone of its own: its cell, and each cell whose centre is within its radius.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hazard {
    /// The cell that holds its centre, or the nearest cell if it lies off the field.
    pub cell: Point,
    /// The radius of its disc.
    pub radius: Radius,
    /// How many cells below and to the right of the middle of `cell` its centre lies.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_centred"))]
    offset: [f64; 2],
}

// An offset is never NaN.
impl Eq for Hazard {}

#[cfg(feature = "serde")]
fn is_centred(offset: &[f64; 2]) -> bool {
    *offset == [0.0; 2]
}

impl Hazard {
    /// A hazard in the middle of `cell`.
    pub fn new(cell: Point, radius: Radius) -> Self {
        Self { cell, radius, offset: [0.0; 2] }
    }

    /// A hazard anywhere on or off a field of `size`, unless `centre` is infinite or not a number.
    ///
    /// The centre is a row and a column that may have decimals, and the middle of the first cell
    /// is at 0 and 0.
    pub fn at(centre: [f64; 2], radius: Radius, size: Size) -> Option<Self> {
        if !centre.iter().all(|cells| cells.is_finite()) {
            return None;
        }
        let [row, col] = cell_holding(centre);
        let row = (row as usize).min(size.height.saturating_sub(1));
        let col = (col as usize).min(size.width.saturating_sub(1));
        let offset = [centre[0] - row as f64, centre[1] - col as f64];
        let offset = offset.map(|cells| if cells.abs() < ROUNDING { 0.0 } else { cells });
        Some(Self { cell: Point::new(row, col), radius, offset })
    }

    /// The row and the column of its centre, as [`at`](Self::at) takes them.
    pub fn centre(self) -> [f64; 2] {
        [self.cell.row as f64 + self.offset[0], self.cell.col as f64 + self.offset[1]]
    }

    /// Whether its disc comes within `distance` cells of the field that it was placed on.
    pub fn comes_within(self, distance: f64) -> bool {
        let [down, right] = self.offset.map(|cells| (cells.abs() - 0.5).max(0.0));
        down.hypot(right) <= self.radius.to_f64() + distance + ROUNDING
    }

    /// No cell of its zone is more rows or columns than this from its own.
    pub(super) fn reach(self) -> usize {
        (self.radius.to_f64() as usize).saturating_add(1)
    }

    /// The columns that it makes unsafe in `row`, which may go on past the right edge.
    pub(super) fn cols(self, row: usize, clearance: Clearance) -> Range<usize> {
        // The zone holds the cells whose middles are in the disc, but a clearance is kept by all
        // of a cell's square.
        let (radius, half_cell) = if clearance.is_zero() {
            (self.radius.to_f64() + ROUNDING, 0.0)
        } else {
            (self.radius.to_f64() + clearance.radius().to_f64() - ROUNDING, 0.5)
        };
        let [centre_row, centre_col] = self.centre();
        let down = ((row as f64 - centre_row).abs() - half_cell).max(0.0);
        let mut cols = 0..0;
        if down <= radius {
            let half_width = (radius * radius - down * down).sqrt() + half_cell;
            let (left, right) = (centre_col - half_width, centre_col + half_width);
            cols = left.ceil() as usize..(right.floor() + 1.0) as usize;
        }
        if row == self.cell.row { hull(cols, self.cell.col..self.cell.col + 1) } else { cols }
    }
}

/// The row and the column of the cell that holds a point, on the field or off it. A point on a
/// line belongs to the cell above it or to its right.
pub(crate) fn cell_holding([row, col]: [f64; 2]) -> [f64; 2] {
    [(row + 0.5 - ROUNDING).floor(), (col + 0.5 + ROUNDING).floor()]
}

/// The smallest range that holds both.
pub(super) fn hull(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    if a.is_empty() {
        b
    } else if b.is_empty() {
        a
    } else {
        a.start.min(b.start)..a.end.max(b.end)
    }
}

/// The hazards of a field, in the reading order of their cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Hazards {
    list: Vec<Hazard>,
    /// The largest reach of any.
    reach: usize,
}

impl Hazards {
    /// Of two hazards with the same centre, the larger is kept.
    pub(super) fn extend(&mut self, mut hazards: Vec<Hazard>) {
        let place = |hazard: &Hazard| (hazard.cell, hazard.offset.map(f64::to_bits));
        let cells = || hazards.iter().map(|hazard| hazard.cell);
        let (Some(first), Some(last)) = (cells().min(), cells().max()) else { return };
        self.reach = hazards.iter().map(|hazard| hazard.reach()).fold(self.reach, usize::max);
        // Only those that lie among the new ones are sorted again.
        let among = self.places(first..after(last));
        hazards.extend(&self.list[among.clone()]);
        hazards.sort_by_key(|hazard| (place(hazard), std::cmp::Reverse(hazard.radius)));
        hazards.dedup_by_key(|hazard| place(hazard));
        self.list.splice(among, hazards);
    }

    /// Removes those on `cell`, and returns how far they reached if there were any.
    pub(super) fn remove(&mut self, cell: Point) -> Option<usize> {
        let places = self.places(cell..after(cell));
        let reach = self.list.drain(places).map(Hazard::reach).max()?;
        if reach == self.reach {
            self.reach = self.list.iter().map(|hazard| hazard.reach()).max().unwrap_or(0);
        }
        Some(reach)
    }

    pub(super) fn on(&self, cell: Point) -> &[Hazard] {
        &self.list[self.places(cell..after(cell))]
    }

    pub(super) fn reach(&self) -> usize {
        self.reach
    }

    /// Those whose discs may come within `distance` cells of `rows`.
    pub(super) fn near(&self, rows: Range<usize>, distance: usize) -> &[Hazard] {
        let reach = self.reach.saturating_add(distance);
        let first = Point::new(rows.start.saturating_sub(reach), 0);
        &self.list[self.places(first..Point::new(rows.end.saturating_add(reach), 0))]
    }

    fn places(&self, cells: Range<Point>) -> Range<usize> {
        let first_from = |cell| self.list.partition_point(|hazard| hazard.cell < cell);
        first_from(cells.start)..first_from(cells.end)
    }
}

/// The next cell in reading order, on a field with no right edge.
fn after(cell: Point) -> Point {
    Point::new(cell.row, cell.col.saturating_add(1))
}
