//! The packet's lists of students and papers.

use crate::export::pages::seating::{Entry, element_id};
use crate::export::pages::table::{Cell, Column, Style, Table};

const SEAT: Column = Column::new("Seat", Style::Strong, 22);
const VERSION: Column = Column::new("Version", Style::Plain, 16);

/// The heading of the column of [`Entry::who`].
fn who(entries: &[&Entry]) -> Column {
    Column::main(if entries.iter().all(|entry| entry.name.is_empty()) { "ID" } else { "Name" })
}

/// The lists that hang in a corridor give no ID beside a name.
fn public_name(student: &Entry) -> Cell {
    Cell::new(student.public_name()).with_detail(&student.namesake_note)
}

/// The students of all public rooms, to send those at the wrong door to the right one.
pub(super) fn class_list(students: &[&Entry]) -> Table {
    let row = |own: &&Entry| [public_name(own), Cell::new(&own.room), Cell::new(own.seat_text())];
    let columns = [who(students), Column::new("Room", Style::Plain, 36), SEAT];
    Table::new(columns, students.iter().map(row))
}

pub(super) fn door_list(students: &[&Entry]) -> Table {
    let row = |own: &&Entry| [public_name(own), Cell::new(&own.label)];
    Table::new([who(students), SEAT], students.iter().map(row))
}

/// Students sign this list and so read it, which is why it has no needs and no whole IDs.
pub(super) fn sign_in_list(entries: &[&Entry], are_starts_posted: bool) -> Table {
    let row = |own: &&Entry| {
        let key = own.seat.map(element_id).unwrap_or_default();
        [
            Cell::new(format!("{}, {}", own.label, own.public_name())).with_detail(key),
            Cell::new(&own.label),
            Cell::new(own.public_name()).with_detail(own.id_note(are_starts_posted)),
            Cell::new(&own.version),
            Cell::default(),
        ]
    };
    let (here, signature) =
        (Column::new("Here", Style::Tick, 8), Column::new("Signature", Style::Blank, 30));
    Table::new([here, SEAT, who(entries), VERSION, signature], entries.iter().map(row))
}

/// How many students and spare seats have one version of the paper.
pub(super) struct Papers<'a> {
    pub version: &'a str,
    pub students: usize,
    pub spares: usize,
}

impl<'a> Papers<'a> {
    pub(super) fn count(version: &'a str, entries: impl Iterator<Item = &'a Entry>) -> Self {
        let (spares, students): (Vec<_>, Vec<_>) = entries.partition(|entry| entry.is_spare());
        Self { version, students: students.len(), spares: spares.len() }
    }

    /// One count for each of `versions`, and one for any entries that have none.
    pub(super) fn by_version(versions: &'a [String], entries: &[&'a Entry]) -> Vec<Self> {
        let having = |version| entries.iter().copied().filter(move |own| own.version == version);
        let named = versions.iter().map(|version| Self::count(version, having(version.as_str())));
        let unnamed = Self::count("none", having(""));
        let is_needed = !versions.is_empty() && unnamed.total() > 0;
        named.chain(is_needed.then_some(unnamed)).collect()
    }

    pub(super) fn total(&self) -> usize {
        self.students + self.spares
    }
}

/// What a room's proctor packs, and what they should know before the students come.
pub(super) fn papers(versions: &[String], entries: &[&Entry]) -> Vec<Table> {
    let mut counts = Papers::by_version(versions, entries);
    counts.push(Papers::count("All", entries.iter().copied()));
    let count_row = |papers: &Papers| {
        let [students, spares, total] =
            [papers.students, papers.spares, papers.total()].map(Cell::new);
        [Cell::new(papers.version), students, spares, total, Cell::default()]
    };
    let count_columns = [
        Column::main("Version"),
        Column::new("Students", Style::Plain, 18),
        Column::new("Spare", Style::Plain, 18),
        Column::new("Bring", Style::Strong, 18),
        Column::new("Collected", Style::Blank, 22),
    ];

    let spares = entries.iter().filter(|entry| entry.is_spare());
    let spare_row =
        |own: &&Entry| [Cell::new(&own.label), Cell::new(&own.version), Cell::default()];
    let spare_columns = [Column::main("Seat"), VERSION, Column::new("Given to", Style::Blank, 60)];

    let in_need = entries.iter().filter(|entry| !entry.needs.is_empty());
    let need_row = |own: &&Entry| [own.label.as_str(), own.who(), &own.needs].map(Cell::new);
    let need_columns = [SEAT, who(entries), Column::new("Needs", Style::Plain, 40)];
    vec![
        Table::new(count_columns, counts.iter().map(count_row)).captioned("Papers"),
        Table::new(spare_columns, spares.map(spare_row)).captioned("Spare seats, for latecomers"),
        Table::new(need_columns, in_need.map(need_row)).captioned("Needs, for the staff only"),
    ]
}
