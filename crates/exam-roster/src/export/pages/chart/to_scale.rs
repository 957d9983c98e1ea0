//! Places the cards of a room that has coordinates, so that the room keeps its shape.
//!
//! Scaling alone would let the two longest names that happen to be neighbours decide the size of
//! the whole room. So cards that touch are first pushed apart, each by a fraction of the way to the
//! next seat, and a bisection finds the smallest scale at which that is enough.

use exam_planner::Position;

use super::card::{Card, JOINED_GAP, LEAST_STEP};
use crate::export::pages::floor::Floor;

const ROUNDS_OF_PUSHING: usize = 60;
const BISECTIONS: usize = 6;
/// The largest scale, for seats that could not be told apart by their coordinates.
const MOST_STEP: f64 = 400.0;

/// Two cards, which are apart as soon as their middles are this far apart along either axis.
struct Pair {
    seats: [usize; 2],
    clearance: Position,
}

/// How far a chart may depart from the coordinates.
#[derive(Clone, Copy)]
pub(super) struct Distortion {
    /// How far a card may stray along either axis, as a share of the way to the next seat.
    pub slack: f64,
    /// The scale from front to back, as a share of that across. Cards are wide and low, so a room
    /// drawn true is mostly the space between its rows.
    pub depth: f64,
}

/// The middle of each card.
pub(super) fn place(floor: &Floor, cards: &[Card], distortion: Distortion) -> Vec<Position> {
    let Distortion { slack, depth } = distortion;
    let points = floor.points.iter().map(|at| Position { x: at.x, y: at.y * depth }).collect();
    let floor = &Floor { points, ..*floor };
    let largest = cards.iter().map(|card| card.width.max(card.height)).fold(0.0, f64::max);
    let reach = std::f64::consts::SQRT_2 * ((largest + JOINED_GAP) / LEAST_STEP + 2.0 * slack);
    let pair =
        |seats: [usize; 2]| Pair { seats, clearance: cards[seats[0]].clearance(&cards[seats[1]]) };
    let mut pairs: Vec<Pair> = floor.pairs_within(reach).into_iter().map(pair).collect();

    let unpushed = pairs.iter().map(|pair| pair.scale_to_part(floor, 0.0));
    let mut enough = unpushed.fold(LEAST_STEP, f64::max).min(MOST_STEP);
    let mut too_small = (enough / 2.5).max(LEAST_STEP);
    pairs.retain(|pair| pair.scale_to_part(floor, 2.0 * slack) > too_small);
    let mut middles = scaled(floor, enough);
    for _ in 0..BISECTIONS {
        let scale = (too_small + enough) / 2.0;
        match pushed_apart(floor, &pairs, scale, slack) {
            Some(pushed) => (middles, enough) = (pushed, scale),
            None => too_small = scale,
        }
    }
    middles
}

impl Pair {
    /// The scale from which the two cannot touch, even if they stray towards each other.
    fn scale_to_part(&self, floor: &Floor, straying: f64) -> f64 {
        let [a, b] = self.seats.map(|seat| floor.points[seat]);
        let distance = |a: f64, b: f64| ((a - b).abs() - straying).max(0.0);
        (self.clearance.x / distance(a.x, b.x)).min(self.clearance.y / distance(a.y, b.y))
    }
}

fn scaled(floor: &Floor, scale: f64) -> Vec<Position> {
    floor.points.iter().map(|point| Position { x: point.x * scale, y: point.y * scale }).collect()
}

fn pushed_apart(floor: &Floor, pairs: &[Pair], scale: f64, slack: f64) -> Option<Vec<Position>> {
    let homes = scaled(floor, scale);
    let near = |home: f64, wanted: f64| wanted.clamp(home - slack * scale, home + slack * scale);
    let mut middles = homes.clone();
    for _ in 0..ROUNDS_OF_PUSHING {
        let mut is_clear = true;
        for &Pair { seats: [a, b], clearance } in pairs {
            let (right, down) = (middles[b].x - middles[a].x, middles[b].y - middles[a].y);
            let overlap = Position { x: clearance.x - right.abs(), y: clearance.y - down.abs() };
            if overlap.x <= 0.0 || overlap.y <= 0.0 {
                continue;
            }
            is_clear = false;
            // A little more than half each, or the two would never quite come apart.
            let share = |overlap: f64, direction: f64| (overlap / 2.0 + 0.2).copysign(direction);
            let (x, y) = if overlap.x / clearance.x < overlap.y / clearance.y {
                (share(overlap.x, right), 0.0)
            } else {
                (0.0, share(overlap.y, down))
            };
            for (seat, sign) in [(a, -1.0), (b, 1.0)] {
                middles[seat].x = near(homes[seat].x, middles[seat].x + sign * x);
                middles[seat].y = near(homes[seat].y, middles[seat].y + sign * y);
            }
        }
        if is_clear {
            return Some(middles);
        }
    }
    None
}
