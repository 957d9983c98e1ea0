//! The tables that a document gives.

use std::borrow::Cow;

use exam_planner::Capacity;

use super::sheet::Sheet;
use crate::document::roster::enrolment::{date_column, personal_cells};
use crate::document::roster::headers::first_with_header;
use crate::document::{Change, Changes, Document, Place, Roster};
use crate::vocabulary::{Role, header_key};

/// What a column of the seat table shows.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Roster(usize),
    Date,
    Time,
    Room,
    Seat,
    Version,
}

/// Every column of the roster, then `room`, `seat` and, if there are versions, `version`. Those of
/// the three that the roster has are filled in where they stand. A period has `date` and `time`
/// before `room`.
pub fn seat_table(document: &Document) -> Sheet<'_> {
    let (header, columns): (Vec<&str>, Vec<Shown>) =
        seat_table_columns(document).into_iter().unzip();
    let rows = document.roster().rows.iter().zip(document.places()).zip(document.scheduled());
    let rows = rows.map(|((written, place), exam)| {
        let cell = |shown: &Shown| match *shown {
            Shown::Roster(column) => written.get(column),
            Shown::Date => exam.map(|exam| &exam.date),
            Shown::Time => exam.map(|exam| &exam.time),
            Shown::Room => place.map(|place| &place.room),
            Shown::Seat => place.map(|place| &place.seat),
            Shown::Version => place.and_then(|place| place.version.as_ref()),
        };
        columns.iter().map(|shown| cell(shown).map_or("", String::as_str)).collect()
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

/// The table `id,name,change,old room,old seat,room,seat`. That of a period is
/// `id,name,course,change,old when,old room,old seat,when,room,seat`.
pub fn changes_table(changes: &Changes) -> Sheet<'_> {
    const ONLY_IN_PERIOD: [&str; 3] = ["course", "old when", "when"];
    let header = [
        "id", "name", "course", "change", "old when", "old room", "old seat", "when", "room",
        "seat",
    ];
    let rows = changes.iter().map(
        |Change { id, name, course, change, old, new, old_when, when, .. }| {
            let [old_room, old_seat] = room_and_seat(old.as_ref());
            let [room, seat] = room_and_seat(new.as_ref());
            let [id, name, course, old_when, when] =
                [id, name, course, old_when, when].map(|text| text.as_deref().unwrap_or_default());
            [id, name, course, change.into(), old_when, old_room, old_seat, when, room, seat]
        },
    );
    let is_shown = |title: &str| changes.is_of_period || !ONLY_IN_PERIOD.contains(&title);
    let rows = std::iter::once(header).chain(rows).map(|row| {
        row.into_iter().zip(header).filter(|(_, title)| is_shown(title)).map(|(cell, _)| cell)
    });
    Sheet::new("Changes", rows)
}

/// The roster of the make-up exam: the rows of those who were absent, without what concerns only
/// the exam that they missed. All their needs stand under `needs`.
pub fn absent_table(document: &Document) -> Sheet<'_> {
    let roster = document.roster();
    let is_merged = |column: usize| {
        let mut headers = document.answers().needs_columns.iter().flatten();
        roster.columns.needs != Some(column) && headers.any(|own| own == roster.header(column))
    };
    let mut columns = Vec::new();
    for (header, shown) in seat_table_columns(document) {
        match shown {
            Shown::Roster(column) if roster.columns.needs == Some(column) => {
                columns.push(("needs", column));
            }
            Shown::Roster(column)
                if !is_merged(column) && Role::of(header) != Some(Role::Version) =>
            {
                columns.push((header, column));
            }
            _ => {}
        }
    }
    let (header, columns): (Vec<&str>, Vec<usize>) = columns.into_iter().unzip();
    // In a period, a name or an address may stand only beside an exam that was not missed.
    let is_personal = |at: usize| Role::of(roster.header(at)).is_some_and(Role::identifies);
    let cells_in = |at: usize| {
        if is_personal(at) {
            personal_cells(roster, at)
        } else {
            (0..roster.rows.len()).map(|row| roster.cell(row, Some(at))).collect()
        }
    };
    let columns: Vec<Vec<&str>> = columns.into_iter().map(cells_in).collect();
    let presence = document.presence();
    let absent = (0..presence.len()).filter(|&row| presence[row] == Some(false));
    let rows = absent.map(|row| columns.iter().map(|cells| cells[row]).collect());
    Sheet::new("Make-up", std::iter::once(header).chain(rows))
}

/// The first column of an `earlier` table that the [`seat_table`] lacks, and that writing over it
/// would therefore lose.
pub fn dropped_column<'a>(document: &Document, earlier: &'a Roster) -> Option<&'a str> {
    let kept: Vec<String> =
        seat_table_columns(document).into_iter().map(|(header, _)| header_key(header)).collect();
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

fn seat_table_columns(document: &Document) -> Vec<(&str, Shown)> {
    let roster = document.roster();
    let mut columns: Vec<(&str, Shown)> =
        roster.headers.iter().map(String::as_str).zip((0..).map(Shown::Roster)).collect();
    let mut show = |existing: Option<usize>, header, shown| match existing {
        Some(column) => columns[column].1 = shown,
        None => columns.push((header, shown)),
    };
    show(roster.columns.room, "room", Shown::Room);
    show(roster.columns.seat, "seat", Shown::Seat);
    if document.settings().versions.is_some() {
        // In an exam of version 1, the column of versions has no role.
        let existing =
            roster.columns.version.or_else(|| first_with_header(&roster.headers, "version"));
        show(existing, "version", Shown::Version);
    }
    if document.timetable().is_some() {
        let room = roster.columns.room.unwrap_or(roster.headers.len());
        let place = date_column(roster).map_or(room..room, |date| date..date + 2);
        columns.splice(place, [("date", Shown::Date), ("time", Shown::Time)]);
    }
    columns
}
