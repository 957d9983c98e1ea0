//! Shorthand for the tests. Every person in them is made up.
#![allow(dead_code, reason = "each test file uses some of these")]

use exam_roster::{
    Control, Diagnostic, Document, Edit, Keeping, Reader, Rejected, Room, Roster, Seated,
    SeatingError, Settings, export,
};

pub(crate) fn room(name: &str, text: &str) -> Room {
    Reader::new().halls(name, text.as_bytes()).unwrap().remove(0)
}

pub(crate) fn hall(text: &str) -> Vec<Room> {
    Reader::new().halls("hall.csv", text.as_bytes()).unwrap()
}

/// A full rectangle of seats as a classic grid.
pub(crate) fn grid(rows: usize, columns: usize) -> String {
    format!("{}\n", ".".repeat(columns)).repeat(rows)
}

pub(crate) fn roster(text: &str) -> Roster {
    Reader::new().roster("class.csv", text.as_bytes()).unwrap()
}

pub(crate) fn notes_of(reader: &mut Reader) -> Vec<String> {
    reader.take_notes().iter().map(ToString::to_string).collect()
}

/// A class that has no seats yet.
pub(crate) fn exam_in(rooms: Vec<Room>, class: &str) -> Document {
    let mut document = Document::default();
    document.apply(Edit::SetRooms(rooms)).unwrap();
    document.apply(Edit::TakeRoster(vec![roster(class)])).unwrap();
    document
}

/// The same in one room, which is called `hall`.
pub(crate) fn exam(seats: &str, class: &str) -> Document {
    exam_in(hall(seats), class)
}

pub(crate) fn set(document: &mut Document, change: impl FnOnce(&mut Settings)) {
    let mut settings = document.settings().clone();
    change(&mut settings);
    document.apply(Edit::SetSettings(Box::new(settings))).unwrap();
}

/// Gives the students the seats of an earlier table.
pub(crate) fn keep(
    document: &mut Document,
    table: impl AsRef<[u8]>,
) -> Result<Vec<Diagnostic>, Rejected> {
    let table = Reader::new().seat_table("old.csv", table.as_ref(), document.roster())?;
    document.apply(Edit::KeepSeats { table, repair: false })
}

pub(crate) fn solve(document: &mut Document) -> Seated {
    document.solve(Keeping::default(), &Control::new()).unwrap()
}

/// The cause of a proved "no".
pub(crate) fn refusal(mut document: Document) -> String {
    match document.solve(Keeping::default(), &Control::new()) {
        Err(SeatingError::Refused(refusal)) => refusal.describe(&document.resolve().exam),
        other => panic!("expected a refusal, got {:?}", other.map(|_| csv(&document))),
    }
}

/// Each student's seat, or `-`.
pub(crate) fn seats(document: &Document) -> String {
    let places = document.places().into_iter();
    places.map(|place| place.map_or("-", |place| &place.seat)).collect::<Vec<_>>().join(" ")
}

pub(crate) fn csv(document: &Document) -> String {
    let mut bytes = Vec::new();
    export::seat_table(document).write_csv(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// `label@row,col` for each seat.
pub(crate) fn layout(rooms: &[Room]) -> String {
    let seats = rooms[0].seats.iter().map(|seat| {
        let cell = seat.cell.unwrap();
        format!("{}@{},{}", seat.label, cell.row, cell.col)
    });
    seats.collect::<Vec<_>>().join(" ")
}

/// `id=name` for each student.
pub(crate) fn people(roster: &Roster) -> String {
    let people = (0..roster.rows.len()).map(|row| {
        format!("{}={}", roster.id(row).unwrap_or("?"), roster.name(row).as_deref().unwrap_or("?"))
    });
    people.collect::<Vec<_>>().join("|")
}

/// A file in `tests/inputs`.
pub(crate) fn input(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each case is an input, what came of it and what should have. Reports every case that
/// goes wrong, and not only the first.
pub(crate) fn check<'a>(
    cases: impl IntoIterator<Item = (&'a str, String, &'a str)>,
    fits: fn(&str, &str) -> bool,
) {
    let wrong = cases.into_iter().filter(|(_, found, expected)| !fits(found, expected));
    let wrong: Vec<String> = wrong.map(|case| format!("{case:?}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
