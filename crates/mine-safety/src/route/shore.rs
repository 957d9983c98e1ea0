//! Whether two cells are connected, found with no memory by keeping one hand on the wall.
//!
//! Walk a fixed line from the start to the goal. At an obstacle, follow its shore all the way
//! round, and go on from the last cell of the line that was passed. A shore that never comes back
//! to the line further on is a closed curve with the start on one side and the goal on the other.

use super::moves::{Moves, Xy};
use super::terrain::Terrain;

/// A piece of shore: the side of a safe cell that faces an unsafe one, or the edge of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shore {
    cell: Xy,
    facing: Xy,
}

impl Shore {
    /// Once round this shore: each safe cell with a step onto an unsafe one, or off the field.
    /// Those unsafe cells form a ring that no route crosses.
    pub(super) fn ring(self, terrain: &Terrain) -> impl Iterator<Item = (Xy, Xy)> {
        self.round(terrain).flat_map(|piece @ Self { cell, facing }| {
            // A route that cuts corners would slip between two cells that only meet at a corner.
            let is_nook =
                terrain.moves == Moves::EightCuttingCorners && piece.next(terrain).cell == cell;
            [Some((cell, facing)), is_nook.then_some((cell, facing + facing.turned()))]
                .into_iter()
                .flatten()
        })
    }

    /// Every piece of this shore in order, once round.
    fn round(self, terrain: &Terrain) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |piece| {
            Some(piece.next(terrain)).filter(|&next| next != self)
        })
    }

    #[inline]
    fn next(self, terrain: &Terrain) -> Self {
        let Self { cell, facing } = self;
        let along = facing.turned();
        let ahead = terrain.safe.get(cell + along);
        let can_turn = ahead || terrain.moves == Moves::EightCuttingCorners;
        if can_turn && terrain.safe.get(cell + along + facing) {
            Self { cell: cell + along + facing, facing: along * -1 }
        } else if ahead {
            Self { cell: cell + along, facing }
        } else {
            Self { cell, facing: along }
        }
    }
}

pub(super) enum Passage {
    Open,
    /// This shore runs between the two cells.
    Blocked(Shore),
    /// The shores were too long to follow.
    Undecided,
}

/// Tries to get from one safe cell to another, following at most `budget` pieces of shore.
pub(super) fn cross(terrain: &Terrain, start: Xy, goal: Xy, mut budget: usize) -> Passage {
    // The line runs along the start's row, then along the goal's column.
    let between = |value: i32, a: i32, b: i32| a.min(b) <= value && value <= a.max(b);
    let on_line = |cell: Xy| {
        cell.y == start.y && between(cell.x, start.x, goal.x)
            || cell.x == goal.x && between(cell.y, start.y, goal.y)
    };
    let left_to_go = |cell: Xy| Moves::Four.open_cost(goal - cell);
    let mut cell = start;
    while cell != goal {
        let facing = Moves::Four.last_step(goal - cell);
        if terrain.safe.get(cell + facing) {
            cell = cell + facing;
            continue;
        }
        let shore = Shore { cell, facing };
        for piece in shore.round(terrain) {
            let Some(rest) = budget.checked_sub(1) else { return Passage::Undecided };
            budget = rest;
            if on_line(piece.cell) && left_to_go(piece.cell) < left_to_go(cell) {
                cell = piece.cell;
            }
        }
        if cell == shore.cell {
            return Passage::Blocked(shore);
        }
    }
    Passage::Open
}
