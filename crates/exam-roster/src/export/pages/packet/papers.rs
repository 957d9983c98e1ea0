//! How many papers of each course and version go to each room.

use grid_core::text::wording::listed;

use super::by_room::{self, Row};
use super::lists::{SEAT, VERSION, who};
use crate::export::pages::seating::{Entry, Seating, by_course};
use crate::export::pages::table::{Cell, Column, Style, Table};
use crate::export::pages::text::tidy;

/// The students and spare seats that get one kind of paper.
pub(super) struct Papers<'a> {
    /// Empty in a sitting without courses.
    course: &'a str,
    version: &'a str,
    entries: Vec<&'a Entry>,
}

impl<'a> Papers<'a> {
    pub(super) fn all(entries: &[&'a Entry]) -> Self {
        Self { course: "", version: "All", entries: entries.to_vec() }
    }

    /// One count for each of `versions`, and one for any entries that have none.
    fn by_version(versions: &'a [String], entries: &[&'a Entry]) -> Vec<Self> {
        let having = |version: &'a str, written: &str| {
            let entries = entries.iter().copied().filter(|own| own.version == written).collect();
            Self { course: "", version, entries }
        };
        let unnamed = having("none", "");
        let is_needed = !versions.is_empty() && unnamed.total() > 0;
        let named = versions.iter().map(|version| having(version, version));
        named.chain(is_needed.then_some(unnamed)).collect()
    }

    /// The versions that each course has, and their sum if there are several. Whoever comes to a
    /// spare seat may be of any course, so those are counted by themselves.
    fn by_course(versions: &'a [String], entries: &[&'a Entry]) -> Vec<Self> {
        let mut groups = Vec::new();
        for students in by_course(entries.iter().copied()) {
            groups.push((students[0].course.heading(), students));
        }
        let spares: Vec<&Entry> = entries.iter().copied().filter(|own| own.is_spare()).collect();
        if !spares.is_empty() {
            groups.push(("Spare seats, any course", spares));
        }
        let sum = |entries: &[&'a Entry]| Self {
            version: if versions.is_empty() { "" } else { "All" },
            ..Self::all(entries)
        };
        let mut counts = Vec::new();
        for (course, entries) in &groups {
            let mut own = Self::by_version(versions, entries);
            own.retain(|papers| papers.total() > 0);
            if own.len() != 1 {
                own.push(sum(entries));
            }
            counts.extend(own.into_iter().map(|papers| Self { course, ..papers }));
        }
        if groups.len() > 1 {
            counts.push(Self { course: "All courses", ..sum(entries) });
        }
        counts
    }

    pub(super) fn total(&self) -> usize {
        self.entries.len()
    }

    /// The numbers of students, of spare seats and of both.
    pub(super) fn cells(&self) -> [Cell; 3] {
        let spares = self.entries.iter().filter(|entry| entry.is_spare()).count();
        [self.total() - spares, spares, self.total()].map(Cell::new)
    }
}

/// Such as "12 of A and 11 of B".
pub(super) fn in_words(versions: &[String], entries: &[&Entry]) -> String {
    let counts = Papers::by_version(versions, entries).into_iter();
    let counts = counts.filter(|papers| papers.total() > 0);
    tidy(&listed(counts.map(|own| format!("{} of {}", own.total(), own.version)), "and"))
}

/// What a room's proctor packs, and what they should know before the students come.
pub(super) fn of_room(seating: &Seating, versions: &[String], entries: &[&Entry]) -> Vec<Table> {
    let counts = if seating.has_courses() {
        course_counts(versions, entries)
    } else {
        version_counts(versions, entries)
    };

    let spares = entries.iter().filter(|entry| entry.is_spare());
    let spare_row =
        |own: &&Entry| [Cell::new(&own.label), Cell::new(&own.version), Cell::default()];
    let spare_columns = [Column::main("Seat"), VERSION, Column::new("Given to", Style::Blank, 60)];

    let in_need = entries.iter().filter(|entry| !entry.needs.is_empty());
    let need_row = |own: &&Entry| {
        let who = Cell::new(own.who()).with_detail(&own.course.name);
        [Cell::new(&own.label), who, Cell::new(&own.needs)]
    };
    let need_columns = [SEAT, who(entries), Column::new("Needs", Style::Plain, 40)];
    vec![
        counts.captioned("Papers"),
        Table::new(spare_columns, spares.map(spare_row)).captioned("Spare seats, for latecomers"),
        Table::new(need_columns, in_need.map(need_row)).captioned("Needs, for the staff only"),
    ]
}

const BRING: Column = Column::new("Bring", Style::Strong, 18);
const COLLECTED: Column = Column::new("Collected", Style::Blank, 22);

fn version_counts(versions: &[String], entries: &[&Entry]) -> Table {
    let mut counts = Papers::by_version(versions, entries);
    counts.push(Papers::all(entries));
    let row = |papers: &Papers| {
        let [students, spares, total] = papers.cells();
        [Cell::new(papers.version), students, spares, total, Cell::default()]
    };
    let [students, spares] = ["Students", "Spare"].map(|name| Column::new(name, Style::Plain, 18));
    Table::new(
        [Column::main("Version"), students, spares, BRING, COLLECTED],
        counts.iter().map(row),
    )
}

fn course_counts(versions: &[String], entries: &[&Entry]) -> Table {
    let row = |own: &Papers| {
        [Cell::new(own.course), Cell::new(own.version), Cell::new(own.total()), Cell::default()]
    };
    let counts = Papers::by_course(versions, entries);
    Table::new([Column::main("Course"), VERSION, BRING, COLLECTED], counts.iter().map(row))
}

/// The papers of each course against the rooms, for whoever packs them.
pub(super) fn of_sitting(seating: &Seating, versions: &[String]) -> Vec<Table> {
    let seated: Vec<&Entry> = seating.entries.iter().filter(|own| own.seat.is_some()).collect();
    let row = |own: &Papers| {
        let cells = [Cell::new(own.course), Cell::new(own.version)];
        Row::new(cells, own.entries.iter().copied())
    };
    let rows: Vec<Row> = Papers::by_course(versions, &seated).iter().map(row).collect();
    let columns = [Column::main("Course"), Column::new("Version", Style::Plain, 9)];
    by_room::tables("Papers for each room", &seating.exam.rooms, &columns, &rows)
}
