//! Gathers the seats of a hall, refuses repeats, and works out `front`, `back` and `aisle`.

use grid_core::Point;
use rustc_hash::FxHashMap;

use super::{BROKEN, Front, Hall, MAX_SEATS, MAX_SPAN, Seat};
use crate::error::{InputError, InputErrorKind as Kind, Origin};
use crate::table::{Row, Table, too_large};
use crate::wording::quoted;

const MAX_TAGS: usize = 32;

#[derive(Default)]
pub(super) struct Builder {
    seats: Vec<Seat>,
    /// The line and the column at which each label was written.
    written_at: FxHashMap<String, (usize, usize)>,
    seat_at: FxHashMap<Point, usize>,
}

impl Builder {
    /// Adds a seat whose label is in `column` of `row`.
    pub(super) fn add(
        &mut self,
        seat: Seat,
        table: &Table,
        row: &Row,
        column: usize,
    ) -> Result<(), InputError> {
        let fail = |kind, message: String| Err(table.error(kind, row, column, message));
        let place = |(line, column): (usize, usize)| {
            format!("{}, column {}", table.origin.line(line), column + 1)
        };
        let label = || quoted(&seat.label);
        if seat.position.row.max(seat.position.col) >= MAX_SPAN {
            let limit = format!("the limit of {MAX_SPAN} rows and {MAX_SPAN} columns");
            return fail(Kind::TooLarge, format!("the seat {} lies past {limit}", label()));
        }
        if seat.tags.len() > MAX_TAGS {
            return fail(
                Kind::TooLarge,
                format!("the seat {} is past the limit of {MAX_TAGS} tags", label()),
            );
        }
        if let Some(first) = self.written_at.insert(seat.label.clone(), (row.line, column)) {
            let (first, second) = (place(first), place((row.line, column)));
            return fail(
                Kind::Repeated,
                format!("the label {} is both at {first} and at {second}", label()),
            );
        }
        if let Some(other) = self.seat_at.insert(seat.position, self.seats.len()) {
            let other = &self.seats[other].label;
            let (first, position) = (table.origin.line(self.written_at[other].0), seat.position);
            return fail(
                Kind::Repeated,
                format!("{} and {} ({first}) are both at {position}", label(), quoted(other)),
            );
        }
        self.push(seat, &table.origin)
    }

    /// Adds a seat that is known to be new.
    pub(super) fn push(&mut self, seat: Seat, origin: &Origin) -> Result<(), InputError> {
        self.seats.push(seat);
        check_seat_count(self.seats.len(), origin)
    }

    pub(super) fn finish(
        self,
        name: String,
        origin: &Origin,
        front: Front,
    ) -> Result<Hall, InputError> {
        let mut seats = self.seats;
        if seats.is_empty() {
            return Err(InputError::new(Kind::Empty, origin, "the room has no seats"));
        }
        seats.sort_by_key(|seat| seat.position);
        // Titles and margins must not change which seats a seed gives.
        let (top, left) =
            (seats[0].position.row, seats.iter().map(|seat| seat.position.col).min().unwrap_or(0));
        for Seat { position, .. } in &mut seats {
            *position = Point::new(position.row - top, position.col - left);
        }
        let positions: Vec<Point> = seats.iter().map(|seat| seat.position).collect();
        let rows = || seats.iter().filter(|seat| !seat.has(BROKEN)).map(|seat| seat.position.row);
        let (first, last) = match front {
            Front::Top => (rows().min(), rows().max()),
            Front::Bottom => (rows().max(), rows().min()),
        };
        let is_seat = |row, col| positions.binary_search(&Point::new(row, col)).is_ok();
        work_out(&mut seats, "front", |at| Some(at.row) == first);
        work_out(&mut seats, "back", |at| Some(at.row) == last);
        work_out(&mut seats, "aisle", |at| {
            !is_seat(at.row, at.col.wrapping_sub(1)) || !is_seat(at.row, at.col + 1)
        });
        Ok(Hall { name, seats, front, origin: origin.clone() })
    }
}

pub(super) fn check_seat_count(seats: usize, origin: &Origin) -> Result<(), InputError> {
    if seats > MAX_SEATS { Err(too_large(origin, format!("{MAX_SEATS} seats"))) } else { Ok(()) }
}

/// A room that writes a tag on any seat knows better than its layout does.
fn work_out(seats: &mut [Seat], tag: &str, applies: impl Fn(Point) -> bool) {
    if !seats.iter().any(|seat| seat.has(tag)) {
        for seat in seats.iter_mut().filter(|seat| applies(seat.position)) {
            seat.tags.push(tag.into());
            seat.tags.sort_unstable();
        }
    }
}
