//! The safe cells of a field, laid out for scanning, and the steps that may be taken between them.

use grid_core::{Point, Size};

use super::corners;
use super::lines::{Lines, Plane};
use super::moves::{Moves, Xy};

/// Fields with fewer cells are laid out sooner than another thread wakes up.
const CELLS_FOR_TWO_THREADS: usize = 1 << 22;

#[derive(Debug)]
pub(super) struct Terrain {
    pub(super) size: Size,
    pub(super) moves: Moves,
    pub(super) safe: Plane,
    /// No search queues more cells than this, apart from its ends.
    pub(super) corner_count: usize,
}

impl Terrain {
    pub(super) fn new(rows: Lines, moves: Moves) -> Self {
        let size = rows.size();
        let (transpose, count) = (|| rows.transposed(), || corners::count(&rows, moves));
        let (columns, corner_count) = if size.cells() < CELLS_FOR_TWO_THREADS {
            (transpose(), count())
        } else {
            rayon::join(transpose, count)
        };
        Self { size, moves, safe: Plane { rows, columns }, corner_count }
    }

    /// `point`, if it is a safe cell.
    pub(super) fn safe_cell(&self, point: Point) -> Option<Xy> {
        self.size.contains(point).then(|| Xy::of(point)).filter(|&cell| self.safe.get(cell))
    }

    /// Whether `step` may be taken from the safe `cell`.
    #[inline(always)]
    pub(super) fn allows(&self, cell: Xy, step: Xy) -> bool {
        let [across, down] = step.parts();
        self.safe.get(cell + step)
            && (self.moves != Moves::Eight
                || self.safe.get(cell + across) & self.safe.get(cell + down))
    }

    /// Whether one leg between two safe cells is free of obstacles.
    pub(super) fn is_open_leg(&self, mut from: Xy, to: Xy) -> bool {
        while from != to {
            let step = self.moves.last_step(to - from);
            if !self.allows(from, step) {
                return false;
            }
            from = from + step;
        }
        true
    }
}
