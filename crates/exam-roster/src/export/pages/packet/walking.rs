//! The order in which a proctor walks past the seats: from the front, row by row, turning at the
//! end of each row.

use std::collections::BTreeMap;

use exam_planner::{Exam, Position, Room};

use crate::export::pages::floor::{Floor, row_or_table};
use crate::export::pages::seating::{Entry, by_seat};

/// Stops that are less than this much further from the front are passed in one go across the room.
const SAME_ROW: f64 = 0.75;

/// Entries that are visited together: one seat, a curved row or a table.
struct Stop<'a> {
    entries: Vec<&'a Entry>,
    middle: Position,
}

/// The students and spare seats of `room` in walking order. Numbered places keep their own.
pub(super) fn in_walking_order<'a>(
    exam: &Exam,
    room: &Room,
    entries: &[&'a Entry],
) -> Vec<&'a Entry> {
    let entry_at = by_seat(entries, room.seats.len());
    if room.spaced {
        return entry_at.concat();
    }
    let floor = if room.has_cells() { Floor::of_cells(exam, room) } else { Floor::new(exam, room) };
    let stop = |mut seats: Vec<usize>| {
        let points: Vec<Position> = seats.iter().map(|&seat| floor.facing_front(seat)).collect();
        let mean =
            |of: fn(&Position) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
        if points[0].y > points[points.len() - 1].y + 2.0 {
            seats.reverse();
        }
        let entries = seats.iter().flat_map(|&seat| &entry_at[seat]).copied().collect();
        Stop { entries, middle: Position { x: mean(|point| point.x), y: mean(|point| point.y) } }
    };
    let mut stops: Vec<Stop> = groups(room).into_iter().map(stop).collect();
    stops.retain(|stop| !stop.entries.is_empty());
    stops.sort_by(|a, b| a.middle.y.total_cmp(&b.middle.y));

    let (mut order, mut ahead, mut is_returning) = (Vec::new(), &mut stops[..], false);
    while let Some(depth) = ahead.first().map(|stop| stop.middle.y) {
        let length = ahead.partition_point(|stop| stop.middle.y - depth < SAME_ROW).max(1);
        let (row, rest) = ahead.split_at_mut(length);
        row.sort_by(|a, b| a.middle.x.total_cmp(&b.middle.x));
        if is_returning {
            row.reverse();
        }
        order.extend(row.iter().flat_map(|stop| &stop.entries));
        (ahead, is_returning) = (rest, !is_returning);
    }
    order
}

/// The seats of each stop. Where a room has no rows, its labels tell.
fn groups(room: &Room) -> Vec<Vec<usize>> {
    let mut by_label: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, seat) in room.seats.iter().enumerate() {
        by_label.entry(row_or_table(&seat.label)).or_default().push(index);
    }
    if room.has_cells() || by_label.len() == 1 {
        (0..room.seats.len()).map(|seat| vec![seat]).collect()
    } else {
        by_label.into_values().collect()
    }
}
