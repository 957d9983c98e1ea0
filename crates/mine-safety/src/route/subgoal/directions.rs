//! Known as taut pruning: the first steps of two legs often show that the turn between them is a
//! detour.
//!
//! If one leg leaves a corner in nearly the same direction as the other, cutting across is shorter,
//! so no shortest route takes both. That spares most shortcuts and half of a search.

use crate::route::grid::SafeGrid;
use crate::route::moves::{Moves, Xy};

/// The eight steps in clockwise order, so that the straight ones have even places.
const COMPASS: [Xy; 8] = {
    let ([e, s, w, n], [se, sw, nw, ne]) = (Xy::STRAIGHTS, Xy::DIAGONALS);
    [e, se, s, sw, w, nw, n, ne]
};

/// A set of steps: one bit for each place on the compass.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DirectionSet(u8);

impl DirectionSet {
    /// The steps of which the leg that covers `offset` is made.
    #[inline]
    pub(crate) fn of(moves: Moves, offset: Xy) -> Self {
        let slant = offset.signum();
        let [across, down] = slant.parts();
        Self(if moves == Moves::Four {
            bit(across) | bit(down)
        } else {
            bit(slant) | bit(moves.last_step(offset))
        })
    }

    #[inline]
    pub(crate) fn reversed(self) -> Self {
        Self(self.0.rotate_left(4))
    }

    #[inline(always)]
    pub(crate) fn has(self, step: Xy) -> bool {
        self.0 & bit(step) != 0
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[inline(always)]
fn bit(step: Xy) -> u8 {
    [[32, 64, 128], [16, 0, 1], [8, 4, 2]][(step.y + 1) as usize][(step.x + 1) as usize]
}

/// Which turns at a corner can be cut short, given the obstacles round it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TautTurns {
    /// All steps if two legs that leave 45° apart can be cut across, or none with four moves.
    eighths: u8,
    /// The steps in the middle of each right angle that can be cut across.
    quarters: u8,
}

impl TautTurns {
    pub(crate) fn at(grid: &SafeGrid, corner: Xy) -> Self {
        if grid.moves == Moves::Four {
            return Self::default();
        }
        let mut safe = 0;
        for (place, step) in COMPASS.into_iter().enumerate() {
            safe |= u8::from(grid.safe.get(corner + step)) << place;
        }
        let always = if grid.moves == Moves::EightCuttingCorners { 0b1010_1010 } else { 0 };
        Self { eighths: u8::MAX, quarters: safe | always }
    }

    /// The steps by which no shortest route leaves, if its other leg leaves by `heading`.
    #[inline]
    pub(crate) fn detours(self, DirectionSet(steps): DirectionSet) -> DirectionSet {
        let (right, left) = (steps.rotate_left(1), steps.rotate_right(1));
        let quarters =
            (right & self.quarters).rotate_left(1) | (left & self.quarters).rotate_right(1);
        DirectionSet(steps | (right | left) & self.eighths | quarters)
    }
}
