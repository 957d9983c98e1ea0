//! How many papers of each course and version go to each room.

use super::by_room::{self, Row};
use super::lists;
use crate::export::pages::seating::{Entry, Seating, by_course};
use crate::export::pages::table::{Cell, Column, Style, Table};
use crate::export::pages::text::tidy;
use crate::words::Words;

/// The students and spare seats that get one kind of paper.
pub(super) struct Papers<'a> {
    /// Empty in a sitting without courses.
    course: &'a str,
    version: &'a str,
    entries: Vec<&'a Entry>,
}

impl<'a> Papers<'a> {
    pub(super) fn all(words: &'a Words, entries: &[&'a Entry]) -> Self {
        Self { course: "", version: words.get("papers-all-versions"), entries: entries.to_vec() }
    }

    /// One count for each of `versions`, and one for any entries that have none.
    fn by_version(words: &'a Words, versions: &'a [String], entries: &[&'a Entry]) -> Vec<Self> {
        let having = |version: &'a str, written: &str| {
            let entries = entries.iter().copied().filter(|own| own.version == written).collect();
            Self { course: "", version, entries }
        };
        let unnamed = having(words.get("papers-no-version"), "");
        let is_needed = !versions.is_empty() && unnamed.total() > 0;
        let named = versions.iter().map(|version| having(version, version));
        named.chain(is_needed.then_some(unnamed)).collect()
    }

    /// The versions that each course has, and their sum if there are several. Whoever comes to a
    /// spare seat may be of any course, so those are counted by themselves.
    fn by_course(words: &'a Words, versions: &'a [String], entries: &[&'a Entry]) -> Vec<Self> {
        let mut groups = Vec::new();
        for students in by_course(entries.iter().copied()) {
            groups.push((students[0].course.heading.as_str(), students));
        }
        let spares: Vec<&Entry> = entries.iter().copied().filter(|own| own.is_spare()).collect();
        if !spares.is_empty() {
            groups.push((words.get("papers-spare"), spares));
        }
        let sum = |entries: &[&'a Entry]| Self {
            version: if versions.is_empty() { "" } else { words.get("papers-all-versions") },
            ..Self::all(words, entries)
        };
        let mut counts = Vec::new();
        for (course, entries) in &groups {
            let mut own = Self::by_version(words, versions, entries);
            own.retain(|papers| papers.total() > 0);
            if own.len() != 1 {
                own.push(sum(entries));
            }
            counts.extend(own.into_iter().map(|papers| Self { course, ..papers }));
        }
        if groups.len() > 1 {
            counts.push(Self { course: words.get("papers-all-courses"), ..sum(entries) });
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
pub(super) fn in_words(words: &Words, versions: &[String], entries: &[&Entry]) -> String {
    let counts = Papers::by_version(words, versions, entries).into_iter();
    let counts = counts.filter(|papers| papers.total() > 0);
    let count = |own: Papers| {
        words.fill("papers-of-version").count(own.total()).with("version", own.version).into()
    };
    tidy(&words.list(&counts.map(count).collect::<Vec<_>>()))
}

/// What a room's proctor packs, and what they should know before the students come.
pub(super) fn of_room(seating: &Seating, versions: &[String], entries: &[&Entry]) -> Vec<Table> {
    let words = &seating.words;
    let counts = if seating.has_courses() {
        course_counts(words, versions, entries)
    } else {
        version_counts(words, versions, entries)
    };

    let spares = entries.iter().filter(|entry| entry.is_spare());
    let spare_row =
        |own: &&Entry| [Cell::new(&own.label), Cell::new(&own.version), Cell::default()];
    let spare_columns = [
        Column::main(words.get("column-seat")),
        lists::version(words),
        Column::new(words.get("column-given-to"), Style::Blank, 60),
    ];

    let in_need = entries.iter().filter(|entry| !entry.needs.is_empty());
    let need_row = |own: &&Entry| {
        let who = Cell::new(own.who()).with_detail(&own.course.name);
        [Cell::new(&own.label), who, Cell::new(&own.needs)]
    };
    let need_columns = [
        lists::seat(words),
        lists::who(words, entries),
        Column::new(words.get("column-needs"), Style::Plain, 40),
    ];
    vec![
        counts.captioned(words.get("caption-papers")),
        Table::new(spare_columns, spares.map(spare_row))
            .captioned(words.get("caption-spare-seats")),
        Table::new(need_columns, in_need.map(need_row)).captioned(words.get("caption-needs")),
    ]
}

fn bring(words: &Words) -> Column {
    Column::new(words.get("column-bring"), Style::Strong, 18)
}

fn collected(words: &Words) -> Column {
    Column::new(words.get("column-collected"), Style::Blank, 22)
}

fn version_counts(words: &Words, versions: &[String], entries: &[&Entry]) -> Table {
    let mut counts = Papers::by_version(words, versions, entries);
    counts.push(Papers::all(words, entries));
    let row = |papers: &Papers| {
        let [students, spares, total] = papers.cells();
        [Cell::new(papers.version), students, spares, total, Cell::default()]
    };
    let [students, spares] = ["column-students", "column-spare"]
        .map(|key| Column::new(words.get(key), Style::Plain, 18));
    Table::new(
        [
            Column::main(words.get("column-version")),
            students,
            spares,
            bring(words),
            collected(words),
        ],
        counts.iter().map(row),
    )
}

fn course_counts(words: &Words, versions: &[String], entries: &[&Entry]) -> Table {
    let row = |own: &Papers| {
        [Cell::new(own.course), Cell::new(own.version), Cell::new(own.total()), Cell::default()]
    };
    let counts = Papers::by_course(words, versions, entries);
    Table::new(
        [
            Column::main(words.get("column-course")),
            lists::version(words),
            bring(words),
            collected(words),
        ],
        counts.iter().map(row),
    )
}

/// The papers of each course against the rooms, for whoever packs them.
pub(super) fn of_sitting(seating: &Seating, versions: &[String]) -> Vec<Table> {
    let words = &seating.words;
    let seated: Vec<&Entry> = seating.entries.iter().filter(|own| own.seat.is_some()).collect();
    let row = |own: &Papers| {
        let cells = [Cell::new(own.course), Cell::new(own.version)];
        Row::new(cells, own.entries.iter().copied())
    };
    let rows: Vec<Row> = Papers::by_course(words, versions, &seated).iter().map(row).collect();
    let columns = [
        Column::main(words.get("column-course")),
        Column::new(words.get("column-version"), Style::Plain, 9),
    ];
    by_room::tables(
        words,
        words.get("caption-papers-by-room"),
        &seating.exam.rooms,
        &columns,
        &rows,
    )
}
