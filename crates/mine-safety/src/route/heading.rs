//! Most pairs of legs that meet at a corner are seen to be a detour from their first steps alone.
//!
//! If one leg can leave by a step that is too close to a step of the other, cutting across is
//! shorter, so no shortest route takes both. That spares most shortcuts and half of a search.

use super::moves::{Moves, Xy};
use super::terrain::Terrain;

/// The eight steps in clockwise order, so that the straight ones have even places.
const COMPASS: [Xy; 8] = {
    let ([e, s, w, n], [se, sw, nw, ne]) = (Xy::STRAIGHTS, Xy::DIAGONALS);
    [e, se, s, sw, w, nw, n, ne]
};

/// A set of steps: one bit for each place on the compass.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heading(u8);

impl Heading {
    /// The steps of which the leg that covers `offset` is made.
    #[inline]
    pub(super) fn of(moves: Moves, offset: Xy) -> Self {
        let bit = |step: Xy| {
            [[32, 64, 128], [16, 0, 1], [8, 4, 2]][(step.y + 1) as usize][(step.x + 1) as usize]
        };
        let slant = Xy::new(offset.x.signum(), offset.y.signum());
        let [across, down] = slant.parts();
        Self(if moves == Moves::Four {
            bit(across) | bit(down)
        } else {
            bit(slant) | bit(moves.last_step(offset))
        })
    }

    #[inline]
    pub(super) fn reversed(self) -> Self {
        Self(self.0.rotate_left(4))
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// What the cells round a corner allow: which quarter turns an obstacle keeps from being cut short.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bends {
    /// The steps that an eighth of a turn can be cut across to.
    eighths: u8,
    /// The steps across which the two steps on either side of them can be cut.
    quarters: u8,
}

impl Bends {
    pub(super) fn at(terrain: &Terrain, corner: Xy) -> Self {
        if terrain.moves == Moves::Four {
            return Self::default();
        }
        let safe = COMPASS
            .iter()
            .rev()
            .fold(0, |bits, &step| bits << 1 | u8::from(terrain.safe.get(corner + step)));
        let always = if terrain.moves == Moves::EightCuttingCorners { 0b1010_1010 } else { 0 };
        Self { eighths: u8::MAX, quarters: safe | always }
    }

    /// The steps by which no shortest route leaves, if its other leg leaves by `heading`.
    #[inline]
    pub(super) fn detours(self, Heading(steps): Heading) -> Heading {
        let (right, left) = (steps.rotate_left(1), steps.rotate_right(1));
        let quarters =
            (right & self.quarters).rotate_left(1) | (left & self.quarters).rotate_right(1);
        Heading(steps | (right | left) & self.eighths | quarters)
    }
}
