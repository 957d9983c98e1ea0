//! The packet's lists of students.

use crate::export::pages::courses;
use crate::export::pages::ids::PostedStarts;
use crate::export::pages::seating::Entry;
use crate::export::pages::table::{Cell, Column, Style, Table};
use crate::names::sort_key;
use crate::words::Words;

pub(super) fn seat(words: &Words) -> Column {
    Column::new(words.get("column-seat"), Style::Strong, 22)
}

pub(super) fn version(words: &Words) -> Column {
    Column::new(words.get("column-version"), Style::Plain, 16)
}

fn signature(words: &Words) -> Column {
    Column::new(words.get("column-signature"), Style::Blank, 30)
}

/// The column of [`Entry::who`].
pub(super) fn who(words: &Words, entries: &[&Entry]) -> Column {
    let has_names = entries.iter().any(|entry| !entry.name.is_empty());
    Column::main(words.get(if has_names { "column-name" } else { "column-id" }))
}

/// The lists that hang in a corridor give no ID beside a name.
fn public_name(student: &Entry) -> Cell {
    Cell::new(student.public_name()).with_detail(&student.namesake_note)
}

/// Students read a list as they sign it, which is why it has no needs and no whole IDs.
fn name_to_sign(words: &Words, entry: &Entry, starts: &PostedStarts) -> Cell {
    Cell::new(entry.public_name()).with_detail(entry.id_note(starts, words))
}

/// The students of all public rooms, to send those at the wrong door to the right one.
pub(super) fn class_list(words: &Words, students: &[&Entry], has_courses: bool) -> Table {
    let row = |own: &&Entry| {
        [public_name(own), own.course.cell(), Cell::new(&own.room), Cell::new(&own.seat_text)]
    };
    let room =
        Column::new(words.get("column-room"), Style::Plain, if has_courses { 24 } else { 36 });
    Table::new(
        [who(words, students), courses::column(words, 30), room, seat(words)],
        students.iter().map(row),
    )
}

pub(super) fn door_list(words: &Words, students: &[&Entry]) -> Table {
    let row = |own: &&Entry| [public_name(own), own.course.cell(), Cell::new(&own.label)];
    Table::new(
        [who(words, students), courses::column(words, 38), seat(words)],
        students.iter().map(row),
    )
}

/// With courses, students sign their attendance sheets, so the course takes the signature's place.
pub(super) fn sign_in_list(
    words: &Words,
    entries: &[&Entry],
    has_courses: bool,
    starts: &PostedStarts,
) -> Table {
    let row = |own: &&Entry| {
        let key = own.student.map(|student| student.to_string()).unwrap_or_default();
        [
            Cell::new(format!("{}, {}", own.label, own.public_name())).with_detail(key),
            Cell::new(&own.label),
            name_to_sign(words, own, starts),
            Cell::new(&own.version),
            own.course.cell(),
        ]
    };
    let here = Column::new(words.get("column-here"), Style::Tick, 8);
    let last = if has_courses { courses::column(words, 30) } else { signature(words) };
    Table::new(
        [here, seat(words), who(words, entries), version(words), last],
        entries.iter().map(row),
    )
}

/// What goes back with the scripts of these `students`, who are of one course and one room.
pub(super) fn attendance_sheet(
    words: &Words,
    mut students: Vec<&Entry>,
    starts: &PostedStarts,
) -> Vec<Table> {
    students.sort_by_cached_key(|own| (own.id.is_empty(), sort_key(&own.id)));
    let tally_columns = [
        Column::main(words.get("column-students")),
        Column::new(words.get("column-present"), Style::Blank, 18),
        Column::new(words.get("column-scripts"), Style::Blank, 18),
        Column::new(words.get("column-proctor"), Style::Blank, 30),
    ];
    let hours = students.first().map_or("", |own| &own.course.hours);
    let count = Cell::new(students.len()).with_detail(hours);
    let tally = [count, Cell::default(), Cell::default(), Cell::default()];
    let row = |own: &&Entry| {
        let name = name_to_sign(words, own, starts);
        [name, Cell::new(&own.label), Cell::new(&own.version), Cell::default()]
    };
    vec![
        Table::new(tally_columns, [tally]),
        Table::new(
            [who(words, &students), seat(words), version(words), signature(words)],
            students.iter().map(row),
        )
        .captioned(words.get("caption-by-id")),
    ]
}
