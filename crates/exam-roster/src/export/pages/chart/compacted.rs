//! Places the cards of a grid in straight rows and columns, as close together as they go. This is
//! one-dimensional compaction, so one long name widens only its own column.

use exam_planner::Position;

use super::aisles::{self, Aisle};
use super::card::{Card, LEAST_STEP};
use crate::export::pages::floor::Floor;

/// The middle of each card.
pub(super) fn place(floor: &Floor, cards: &[Card], aisles: &[Aisle]) -> Vec<Position> {
    let columns = lines(floor, |point| point.x);
    let rows = lines(floor, |point| point.y);
    let mut middles = vec![Position::default(); cards.len()];
    let mut row_of = vec![0; cards.len()];

    let mut top = 0.0;
    for (row, (seats, follows_aisle)) in rows.iter().enumerate() {
        let space = |&seat: &usize| cards[seat].clearance(&cards[seat]).y;
        let height = seats.iter().map(space).fold(0.0, f64::max);
        top += if *follows_aisle { aisles::WIDTH } else { 0.0 };
        for &seat in seats {
            (middles[seat].y, row_of[seat]) = (top + height / 2.0, row);
        }
        top += height;
    }

    // An aisle is straight, so a card on its right keeps clear of all cards on its left.
    let mut opposite: Vec<&[usize]> = vec![&[]; cards.len()];
    for Aisle { sides: [left, right], .. } in aisles.iter().filter(|aisle| !aisle.is_across) {
        for &seat in right {
            opposite[seat] = left;
        }
    }

    // Cards in different rows cannot touch, so a name may overhang the columns beside it.
    let mut last_in_row: Vec<Option<usize>> = vec![None; rows.len()];
    let mut x = 0.0;
    for (seats, follows_aisle) in &columns {
        let clear_of_left = |&seat: &usize| {
            let left = last_in_row[row_of[seat]]?;
            Some(middles[left].x + cards[seat].clearance(&cards[left]).x)
        };
        x += LEAST_STEP + if *follows_aisle { aisles::WIDTH } else { 0.0 };
        x = seats.iter().filter_map(clear_of_left).fold(x, f64::max);
        for &seat in seats {
            for &left in opposite[seat] {
                x = x.max(middles[left].x + cards[seat].clearance(&cards[left]).x + aisles::WIDTH);
            }
        }
        for &seat in seats {
            (middles[seat].x, last_in_row[row_of[seat]]) = (x, Some(seat));
        }
    }
    middles
}

/// The seats of each row or column in turn, and whether an empty one comes before it.
fn lines(floor: &Floor, coordinate: fn(Position) -> f64) -> Vec<(Vec<usize>, bool)> {
    let at = |seat: usize| coordinate(floor.points[seat]);
    let mut order: Vec<usize> = (0..floor.points.len()).collect();
    order.sort_by(|&a, &b| at(a).total_cmp(&at(b)));
    let mut previous = f64::INFINITY;
    let line = |seats: &[usize]| {
        let step = at(seats[0]) - std::mem::replace(&mut previous, at(seats[0]));
        (seats.to_vec(), step > 1.0)
    };
    order.chunk_by(|&a, &b| at(a) == at(b)).map(line).collect()
}
