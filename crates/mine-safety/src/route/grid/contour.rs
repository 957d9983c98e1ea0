//! Whether two cells are connected, found with no memory by following the contours of obstacles.
//! Robots know it as the Bug algorithm.
//!
//! Walk a fixed line from the start to the goal. At an obstacle, follow its contour all the way
//! round, and go on from the last cell of the line that was passed. A contour that never comes back
//! to the line further on is a closed curve with the start on one side and the goal on the other.

use super::padded_bits::stop_within;
use super::safe_grid::SafeGrid;
use crate::route::moves::{Moves, Xy};

/// A piece of contour: the side of a safe cell that faces an unsafe one, or the edge of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contour {
    cell: Xy,
    facing: Xy,
}

impl Contour {
    /// Once round this contour, the cells at which the ring of unsafe cells beside it turns. No
    /// route crosses that ring. Where it runs round the field, its cells lie just outside.
    pub(crate) fn ring(self, grid: &SafeGrid) -> impl Iterator<Item = Xy> {
        self.stretches(grid).flat_map(|(first, Self { cell, facing })| {
            // A route that cuts corners would slip between two cells that only meet at a corner.
            let diagonal = cell + facing + facing.turned();
            [first + facing, if grid.safe.get(diagonal) { cell + facing } else { diagonal }]
        })
    }

    /// Each straight stretch of this contour, once round, as its first cell and its last piece.
    fn stretches(self, grid: &SafeGrid) -> impl Iterator<Item = (Xy, Self)> {
        let (end, mut next) = (self.end_of_stretch(grid), Some(self));
        let mut is_first = true;
        std::iter::from_fn(move || {
            let first = next?;
            let last = first.end_of_stretch(grid);
            // The stretch of `self` comes again at the end, for the part of it before `self`.
            next = (is_first || last != end).then(|| last.next(grid));
            is_first = false;
            Some((first.cell, last))
        })
    }

    #[inline]
    fn end_of_stretch(self, grid: &SafeGrid) -> Self {
        let along = self.facing.turned();
        let is_forward = along.x + along.y > 0;
        let (lines, at) = grid.safe.along(along, self.cell + along);
        let beside = grid.safe.along(along, self.cell + along + self.facing).1.wrapping_sub(at);
        let window = |at: usize| lines.window_towards(at, is_forward);
        let ends = |at: usize| !window(at) | window(at.wrapping_add(beside));
        let steps = stop_within(at, is_forward, usize::MAX, ends).unwrap_or(0);
        Self { cell: self.cell + along * steps as i32, ..self }
    }

    /// The piece that follows the last one of a stretch.
    #[inline]
    fn next(self, grid: &SafeGrid) -> Self {
        let Self { cell, facing } = self;
        let along = facing.turned();
        let ahead = grid.safe.get(cell + along);
        let can_turn = ahead || grid.moves == Moves::EightCuttingCorners;
        if can_turn && grid.safe.get(cell + along + facing) {
            Self { cell: cell + along + facing, facing: along * -1 }
        } else {
            Self { cell, facing: along }
        }
    }
}

pub(crate) enum Passage {
    Open,
    /// This contour runs between the two cells.
    Blocked(Contour),
    /// The contours were too long to follow.
    Undecided,
}

/// Tries to get from one safe cell to another, following at most `budget` stretches of contour.
pub(crate) fn cross(grid: &SafeGrid, start: Xy, goal: Xy, mut budget: usize) -> Passage {
    // The line runs along the start's row, then along the goal's column.
    let bend = Xy::new(goal.x, start.y);
    let left_to_go = |cell: Xy| Moves::Four.open_cost(goal - cell);
    let mut cell = start;
    while cell != goal {
        let facing = Moves::Four.last_step(goal - cell);
        let open = grid.safe.run(cell, facing) - 1;
        if open > 0 {
            cell = (cell + facing * open as i32).clamped(cell, goal);
            continue;
        }
        let contour = Contour { cell, facing };
        for (first, last) in contour.stretches(grid) {
            let Some(rest) = budget.checked_sub(1) else { return Passage::Undecided };
            budget = rest;
            for (from, to) in [(start, bend), (bend, goal)] {
                let met = to.clamped(first, last.cell);
                if met.clamped(from, to) == met && left_to_go(met) < left_to_go(cell) {
                    cell = met;
                }
            }
        }
        if cell == contour.cell {
            return Passage::Blocked(contour);
        }
    }
    Passage::Open
}
