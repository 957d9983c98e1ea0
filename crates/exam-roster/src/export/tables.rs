//! The tables that a document gives.

use std::borrow::Cow;

use exam_planner::Capacity;

use super::sheet::Sheet;
use crate::document::roster::headers::first_with_header;
use crate::document::{Change, Changes, Document, Place, Roster};
use crate::vocabulary::header_key;

/// Every column of the roster, then `room`, `seat` and, if there are versions, `version`. Those of
/// the three that the roster has are filled in where they stand.
pub fn seat_table(document: &Document) -> Sheet<'_> {
    let (header, columns) = seat_table_header(document);
    let width = header.len();
    let rows = document.roster().rows.iter().zip(document.places()).map(|(written, place)| {
        let mut cells: Vec<&str> = written.iter().map(String::as_str).collect();
        cells.resize(width, "");
        let [room, seat] = room_and_seat(place);
        let version = place.and_then(|place| place.version.as_deref()).unwrap_or_default();
        for (column, value) in columns.into_iter().zip([room, seat, version]) {
            if let Some(column) = column {
                cells[column] = value;
            }
        }
        cells
    });
    Sheet::new("Seats", std::iter::once(header).chain(rows)).headed(heading(document))
}

/// The table `room,seats,students`: each room's open seats, and how many students they hold.
pub fn capacity_table<'a>(document: &'a Document, capacities: &[Capacity]) -> Sheet<'a> {
    let header = ["room", "seats", "students"].map(Cow::from);
    let rows = document.rooms().iter().zip(capacities).map(|(room, capacity)| {
        let [seats, students] = [capacity.seats, capacity.students].map(|count| count.to_string());
        [room.name.as_str().into(), seats.into(), students.into()]
    });
    Sheet::new("Capacity", std::iter::once(header).chain(rows)).headed(heading(document))
}

/// The table `id,name,change,old room,old seat,room,seat`.
pub fn changes_table(changes: &Changes) -> Sheet<'_> {
    let rows = changes.iter().map(|Change { id, name, change, old, new, .. }| {
        let [old_room, old_seat] = room_and_seat(old.as_ref());
        let [room, seat] = room_and_seat(new.as_ref());
        let [id, name] = [id, name].map(|text| text.as_deref().unwrap_or_default());
        [id, name, change.into(), old_room, old_seat, room, seat]
    });
    let header = ["id", "name", "change", "old room", "old seat", "room", "seat"];
    Sheet::new("Changes", std::iter::once(header).chain(rows))
}

/// The first column of an `earlier` table that the [`seat_table`] lacks, and that writing over it
/// would therefore lose.
pub fn dropped_column<'a>(document: &Document, earlier: &'a Roster) -> Option<&'a str> {
    let kept: Vec<String> = seat_table_header(document).0.into_iter().map(header_key).collect();
    earlier.headers.iter().map(String::as_str).find(|header| !kept.contains(&header_key(header)))
}

fn room_and_seat(place: Option<&Place>) -> [&str; 2] {
    place.map_or(["", ""], |place| [&place.room, &place.seat])
}

/// The title and the time, as far as they are given.
fn heading(document: &Document) -> String {
    let parts = [&document.settings().title, &document.settings().when].map(Option::as_deref);
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The header, and the columns of the room, the seat and the version.
fn seat_table_header(document: &Document) -> (Vec<&str>, [Option<usize>; 3]) {
    let roster = document.roster();
    let mut header: Vec<&str> = roster.headers.iter().map(String::as_str).collect();
    let mut column = |existing: Option<usize>, name| {
        existing.unwrap_or_else(|| {
            header.push(name);
            header.len() - 1
        })
    };
    let (room, seat) = (column(roster.columns.room, "room"), column(roster.columns.seat, "seat"));
    // In an exam of version 1, the column of versions has no role.
    let version = roster.columns.version.or_else(|| first_with_header(&roster.headers, "version"));
    let version = document.settings().versions.as_ref().map(|_| column(version, "version"));
    (header, [Some(room), Some(seat), version])
}
