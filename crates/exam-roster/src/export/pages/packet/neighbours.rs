//! Who sits around each student, for looking into a suspicion after the exam.

use std::collections::BTreeSet;

use exam_planner::Position;

use crate::export::pages::floor::Floor;
use crate::words::Words;

/// Nobody further than this many seats away counts as a neighbour.
const REACH: f64 = 6.5;
/// Everybody this close counts, even behind somebody nearer in the same direction.
const CLOSE: f64 = 2.3;

/// Where a neighbour sits, as seen by a student who faces the front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Direction {
    FrontLeft,
    Front,
    FrontRight,
    Left,
    Right,
    BehindLeft,
    Behind,
    BehindRight,
}

impl Direction {
    pub(super) fn in_words(self, words: &Words) -> &str {
        words.get(match self {
            Self::FrontLeft => "direction-front-left",
            Self::Front => "direction-front",
            Self::FrontRight => "direction-front-right",
            Self::Left => "direction-left",
            Self::Right => "direction-right",
            Self::BehindLeft => "direction-behind-left",
            Self::Behind => "direction-behind",
            Self::BehindRight => "direction-behind-right",
        })
    }

    fn between(from: Position, to: Position) -> Self {
        // The tangent of 22.5°, where one of eight equal sectors ends.
        const SLOPE: f64 = std::f64::consts::SQRT_2 - 1.0;
        let (right, back) = (to.x - from.x, to.y - from.y);
        let is_level = back.abs() <= SLOPE * right.abs();
        let is_in_line = right.abs() <= SLOPE * back.abs();
        match (back > 0.0, right > 0.0) {
            (_, false) if is_level => Self::Left,
            (_, true) if is_level => Self::Right,
            (false, _) if is_in_line => Self::Front,
            (true, _) if is_in_line => Self::Behind,
            (false, false) => Self::FrontLeft,
            (false, true) => Self::FrontRight,
            (true, false) => Self::BehindLeft,
            (true, true) => Self::BehindRight,
        }
    }
}

/// For each of the seats in use, the nearest other in each direction and all that are close, as
/// indices into `seats`.
pub(super) fn around(floor: &Floor, seats: &[usize]) -> Vec<Vec<(Direction, usize)>> {
    let points = seats.iter().map(|&seat| floor.points[seat]).collect();
    let in_use = Floor { points, ..*floor };
    let mut pairs = in_use.pairs_within(REACH);
    pairs.sort_by(|&[a, b], &[c, d]| in_use.distance(a, b).total_cmp(&in_use.distance(c, d)));

    let mut seen = BTreeSet::new();
    let mut neighbours = vec![Vec::new(); seats.len()];
    for [own, other] in pairs.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]) {
        let direction = Direction::between(in_use.facing_front(own), in_use.facing_front(other));
        if seen.insert((own, direction)) || in_use.distance(own, other) <= CLOSE {
            neighbours[own].push((direction, other));
        }
    }
    for own in &mut neighbours {
        own.sort_by_key(|&(direction, _)| direction);
    }
    neighbours
}
