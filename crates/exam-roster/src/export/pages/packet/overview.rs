//! The first sheet of the packet, for whoever runs the whole exam.

use exam_planner::Violation;
use grid_core::text::wording::{counted, listed};

use super::lists::Papers;
use super::ranges::NameRange;
use crate::export::pages::PageOptions;
use crate::export::pages::options::Lookup;
use crate::export::pages::seating::{Entry, Seating};
use crate::export::pages::table::{Cell, Column, Style, Table};
use crate::export::pages::text::tidy;

/// `entries` and `ranges` have an element for each room of the exam.
pub(super) fn tables(
    seating: &Seating,
    options: &PageOptions,
    versions: &[String],
    entries: &[Vec<&Entry>],
    ranges: &[Option<NameRange>],
) -> Vec<Table> {
    vec![
        rooms(seating, versions, entries, ranges),
        summary(seating),
        findings(seating),
        to_tell(seating, options),
    ]
}

fn rooms(
    seating: &Seating,
    versions: &[String],
    entries: &[Vec<&Entry>],
    ranges: &[Option<NameRange>],
) -> Table {
    let row = |name: Cell, range: String, entries: &[&Entry]| {
        let all = Papers::count("", entries.iter().copied());
        let by_version = Papers::by_version(versions, entries).into_iter();
        let by_version = by_version.filter(|papers| papers.total() > 0);
        let by_version = by_version.map(|own| format!("{} of {}", own.total(), own.version));
        let [students, spares, total] = [all.students, all.spares, all.total()].map(Cell::new);
        [
            name,
            Cell::new(range),
            students,
            spares,
            total,
            Cell::new(tidy(&listed(by_version, "and"))),
        ]
    };
    let exam = seating.exam;
    let mut rows = Vec::new();
    for (index, entries) in entries.iter().enumerate().filter(|(_, own)| !own.is_empty()) {
        let room = &exam.rooms[index];
        let rule = format!("{}, rule {}", counted(room.seats.len(), "seat"), exam.rule_in(room));
        let range = match &ranges[index] {
            Some(range) => range.text(),
            None if seating.is_private[index] => "private: on no public list".into(),
            None if entries.iter().all(|entry| entry.is_spare()) => "spare seats only".into(),
            None => "exceptions only".into(),
        };
        rows.push(row(Cell::new(tidy(&room.name)).with_detail(tidy(&rule)), range, entries));
    }
    if rows.len() > 1 {
        rows.push(row(Cell::new("All rooms"), String::new(), &entries.concat()));
    }
    let columns = [
        Column::new("Room", Style::Strong, 26),
        Column::main("Names"),
        Column::new("Students", Style::Plain, 8),
        Column::new("Spare", Style::Plain, 8),
        Column::new("Papers", Style::Strong, 8),
        Column::new("Versions", Style::Plain, 26),
    ];
    Table::new(columns, rows).captioned("Rooms")
}

fn summary(seating: &Seating) -> Table {
    let audit = &seating.audit;
    let count = |is_kind: fn(&Violation) -> bool| {
        audit.violations.iter().filter(|violation| is_kind(violation)).count()
    };
    let seated = seating.students().filter(|student| student.seat.is_some()).count();
    let wishes = (audit.wishes > 0).then(|| format!("{} of {}", audit.wishes_met, audit.wishes));
    let row = [
        Cell::new(format!("{seated} of {}", seating.exam.students.len())),
        Cell::new(count(|violation| matches!(violation, Violation::CanCopy { .. }))),
        Cell::new(count(|violation| matches!(violation, Violation::NotApart { .. }))),
        Cell::new(wishes.unwrap_or_default()),
        Cell::new(seating.exam.settings.seed),
    ];
    let [seated, copying, not_apart, wishes] =
        ["Students seated", "Pairs who can copy", "Pairs not apart", "Wishes met"]
            .map(|heading| Column::new(heading, Style::Strong, 18));
    Table::new([seated, copying, not_apart, wishes, Column::main("Seed")], [row])
        .captioned("The seating")
}

/// What the audit found and no chart shows well: broken rules, and students outside their run.
fn findings(seating: &Seating) -> Table {
    let row = |violation: &Violation| {
        let topic = match violation {
            Violation::CanCopy { .. } => return None,
            Violation::OutOfRun { .. } => "Exception",
            _ if violation.is_hard() => "Problem",
            _ => return None,
        };
        Some([Cell::new(topic), Cell::new(violation.describe(seating.exam))])
    };
    let columns = [Column::new("What", Style::Strong, 30), Column::main("Who")];
    Table::new(columns, seating.audit.violations.iter().filter_map(row)).captioned("To look into")
}

/// Those who cannot look their seat up.
fn to_tell(seating: &Seating, options: &PageOptions) -> Table {
    let left_out = options.left_out_of(seating.exam);
    let lack = if options.lookup_in(seating.exam) == Lookup::Name { "no name" } else { "no ID" };
    let row = |student: &Entry| {
        let reason = if student.is_in(&seating.is_private) {
            "private room"
        } else if left_out.binary_search(&student.student?).is_ok() {
            lack
        } else {
            return None;
        };
        let (id, seat) = (student.id_beside_name(), student.seat_text());
        Some([student.who(), id, &student.room, seat, reason].map(Cell::new))
    };
    let columns = [
        Column::new("Who", Style::Plain, 30),
        Column::new("ID", Style::Plain, 20),
        Column::new("Room", Style::Plain, 24),
        Column::new("Seat", Style::Strong, 14),
        Column::main("Why"),
    ];
    Table::new(columns, seating.students().filter_map(row))
        .captioned("Tell these students their seat yourself: the students’ page does not have it")
}
