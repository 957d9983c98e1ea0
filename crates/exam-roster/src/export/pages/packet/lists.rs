//! The packet's lists of students.

use crate::export::pages::courses;
use crate::export::pages::ids::PostedStarts;
use crate::export::pages::seating::Entry;
use crate::export::pages::table::{Cell, Column, Style, Table};
use crate::names::sort_key;

pub(super) const SEAT: Column = Column::new("Seat", Style::Strong, 22);
pub(super) const VERSION: Column = Column::new("Version", Style::Plain, 16);
const SIGNATURE: Column = Column::new("Signature", Style::Blank, 30);

/// The heading of the column of [`Entry::who`].
pub(super) fn who(entries: &[&Entry]) -> Column {
    Column::main(if entries.iter().all(|entry| entry.name.is_empty()) { "ID" } else { "Name" })
}

/// The lists that hang in a corridor give no ID beside a name.
fn public_name(student: &Entry) -> Cell {
    Cell::new(student.public_name()).with_detail(&student.namesake_note)
}

/// Students read a list as they sign it, which is why it has no needs and no whole IDs.
fn name_to_sign(entry: &Entry, starts: &PostedStarts) -> Cell {
    Cell::new(entry.public_name()).with_detail(entry.id_note(starts))
}

/// The students of all public rooms, to send those at the wrong door to the right one.
pub(super) fn class_list(students: &[&Entry], has_courses: bool) -> Table {
    let row = |own: &&Entry| {
        [public_name(own), own.course.cell(), Cell::new(&own.room), Cell::new(own.seat_text())]
    };
    let room = Column::new("Room", Style::Plain, if has_courses { 24 } else { 36 });
    Table::new([who(students), courses::column(30), room, SEAT], students.iter().map(row))
}

pub(super) fn door_list(students: &[&Entry]) -> Table {
    let row = |own: &&Entry| [public_name(own), own.course.cell(), Cell::new(&own.label)];
    Table::new([who(students), courses::column(38), SEAT], students.iter().map(row))
}

/// With courses, students sign their attendance sheets, so the course takes the signature's place.
pub(super) fn sign_in_list(entries: &[&Entry], has_courses: bool, starts: &PostedStarts) -> Table {
    let row = |own: &&Entry| {
        let key = own.student.map(|student| student.to_string()).unwrap_or_default();
        [
            Cell::new(format!("{}, {}", own.label, own.public_name())).with_detail(key),
            Cell::new(&own.label),
            name_to_sign(own, starts),
            Cell::new(&own.version),
            own.course.cell(),
        ]
    };
    let here = Column::new("Here", Style::Tick, 8);
    let last = if has_courses { courses::column(30) } else { SIGNATURE };
    Table::new([here, SEAT, who(entries), VERSION, last], entries.iter().map(row))
}

/// What goes back with the scripts of these `students`, who are of one course and one room.
pub(super) fn attendance_sheet(mut students: Vec<&Entry>, starts: &PostedStarts) -> Vec<Table> {
    students.sort_by_cached_key(|own| (own.id.is_empty(), sort_key(&own.id)));
    let tally_columns = [
        Column::main("Students"),
        Column::new("Present", Style::Blank, 18),
        Column::new("Scripts", Style::Blank, 18),
        Column::new("Proctor", Style::Blank, 30),
    ];
    let hours = students.first().map_or("", |own| &own.course.hours);
    let count = Cell::new(students.len()).with_detail(hours);
    let tally = [count, Cell::default(), Cell::default(), Cell::default()];
    let row = |own: &&Entry| {
        let name = name_to_sign(own, starts);
        [name, Cell::new(&own.label), Cell::new(&own.version), Cell::default()]
    };
    vec![
        Table::new(tally_columns, [tally]),
        Table::new([who(&students), SEAT, VERSION, SIGNATURE], students.iter().map(row))
            .captioned("In the order of IDs"),
    ]
}
