//! The safe cells of a field, laid out for scanning, and the steps that may be taken between them.

use std::sync::OnceLock;

use grid_core::{Point, Size};

use super::corners;
use super::padded_bits::PaddedBits;
use super::rows_and_columns::RowsAndColumns;
use crate::dilation::ones;
use crate::field::Area;
use crate::route::moves::{Moves, Xy};

#[derive(Clone, Debug)]
pub(crate) struct SafeGrid {
    pub(crate) size: Size,
    pub(crate) moves: Moves,
    pub(crate) safe: RowsAndColumns,
    corner_count: OnceLock<usize>,
}

impl SafeGrid {
    pub(crate) fn new(rows: PaddedBits, moves: Moves) -> Self {
        let (size, columns) = (rows.size(), rows.transposed());
        Self { size, moves, safe: RowsAndColumns { rows, columns }, corner_count: OnceLock::new() }
    }

    /// No search queues more cells than this, apart from its ends. The first call counts them.
    pub(crate) fn corner_count(&self) -> usize {
        *self.corner_count.get_or_init(|| corners::count(&self.safe.rows, self.moves))
    }

    /// Sets the cells of `area`. `safe` gives the 64 cells from one on, along its row.
    pub(crate) fn update(&mut self, area: Area, safe: impl Fn(Point) -> u64) {
        self.corner_count.take();
        for row in area.rows() {
            for col in area.cols().step_by(64) {
                let (first, rows) = (Point::new(row, col), &self.safe.rows);
                let changed = safe(first) ^ rows.word(rows.index(Xy::of(first)));
                for bit in ones(changed).take_while(|bit| col + bit < area.cols().end) {
                    self.safe.flip(Xy::of(Point::new(row, col + bit)));
                }
            }
        }
    }

    /// `point`, if it is a safe cell.
    pub(crate) fn safe_cell(&self, point: Point) -> Option<Xy> {
        self.size.contains(point).then(|| Xy::of(point)).filter(|&cell| self.safe.get(cell))
    }

    /// Whether `step` may be taken from the safe `cell`.
    #[inline(always)]
    pub(crate) fn allows(&self, cell: Xy, step: Xy) -> bool {
        let [across, down] = step.parts();
        self.safe.get(cell + step)
            && (self.moves != Moves::Eight
                || self.safe.get(cell + across) & self.safe.get(cell + down))
    }

    /// Whether the leg between two safe cells that takes its straight run first is open.
    pub(crate) fn is_open_leg(&self, from: Xy, to: Xy) -> bool {
        let [slanting, straight] = self.moves.runs(to - from);
        let (turn, step) = (from + straight, slanting.signum());
        (turn == from || self.safe.run(from, straight.signum()) > straight.steps() as usize)
            && (0..slanting.steps()).all(|steps| self.allows(turn + step * steps, step))
    }
}
