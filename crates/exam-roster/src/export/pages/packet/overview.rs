//! The first sheet of a sitting, for whoever runs all its rooms.

use std::slice;

use exam_planner::Violation;
use grid_core::text::wording::counted;

use super::papers::{self, Papers};
use super::ranges::Door;
use crate::export::pages::courses;
use crate::export::pages::options::Lookup;
use crate::export::pages::period::Period;
use crate::export::pages::seating::{Entry, Seating, by_course};
use crate::export::pages::table::{Cell, Column, Style, Table};
use crate::export::pages::text::tidy;
use crate::names::sort_key;

/// `entries` and `doors` have an element for each room of the exam.
pub(super) fn tables(
    period: &Period,
    seating: &Seating,
    versions: &[String],
    entries: &[Vec<&Entry>],
    doors: &[Door],
) -> Vec<Table> {
    vec![
        rooms(seating, versions, entries, doors),
        summary(seating),
        findings(seating),
        to_tell(period, slice::from_ref(seating)),
    ]
}

fn rooms(seating: &Seating, versions: &[String], entries: &[Vec<&Entry>], doors: &[Door]) -> Table {
    let row = |name: Cell, who: Cell, entries: &[&Entry]| {
        let [students, spares, total] = Papers::all(entries).cells();
        [name, who, students, spares, total, Cell::new(papers::in_words(versions, entries))]
    };
    let exam = seating.exam;
    let mut rows = Vec::new();
    for (index, entries) in entries.iter().enumerate().filter(|(_, own)| !own.is_empty()) {
        let room = &exam.rooms[index];
        let rule = if room.spaced {
            counted(room.seats.len(), "numbered place")
        } else {
            format!("{}, rule {}", counted(room.seats.len(), "seat"), exam.rule_in(room))
        };
        let privacy = if seating.is_private[index] { "private: on no public list" } else { "" };
        let who = match &doors[index] {
            _ if privacy.is_empty() && entries.iter().all(|entry| entry.is_spare()) => {
                Cell::new("spare seats only")
            }
            Door::Courses(_) => Cell::new(course_names(entries)).with_detail(privacy),
            Door::Names(Some(range)) => Cell::new(range.text()),
            Door::Names(None) if privacy.is_empty() => Cell::new("exceptions only"),
            Door::Names(None) => Cell::new(privacy),
        };
        rows.push(row(Cell::new(tidy(&room.name)).with_detail(tidy(&rule)), who, entries));
    }
    if rows.len() > 1 {
        rows.push(row(Cell::new("All rooms"), Cell::default(), &entries.concat()));
    }
    let columns = [
        Column::new("Room", Style::Strong, 26),
        Column::main(if seating.has_courses() { "Courses" } else { "Names" }),
        Column::new("Students", Style::Plain, 8),
        Column::new("Spare", Style::Plain, 8),
        Column::new("Papers", Style::Strong, 8),
        Column::new("Versions", Style::Plain, 26),
    ];
    Table::new(columns, rows).captioned("Rooms")
}

/// The courses of a room, or only their number if the names would take many lines.
fn course_names(entries: &[&Entry]) -> String {
    const LONGEST: usize = 200;
    let courses = by_course(entries.iter().copied());
    let names: Vec<&str> = courses.iter().map(|students| students[0].course.heading()).collect();
    let all = names.join(", ");
    if all.chars().count() <= LONGEST { all } else { counted(names.len(), "course") }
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

/// The seats in these `seatings` that their students cannot look up, person by person.
pub(super) fn to_tell(period: &Period, seatings: &[Seating]) -> Table {
    let mut seats = Vec::new();
    for seating in seatings {
        for student in seating.students() {
            if student.is_in(&seating.is_private) {
                seats.push((student, "private room"));
            } else if period.left_out.binary_search(&student.person).is_ok() {
                let is_by_name = period.lookup == Lookup::Name;
                seats.push((student, if is_by_name { "no name" } else { "no ID" }));
            }
        }
    }
    seats.sort_by_cached_key(|(own, _)| (sort_key(own.who()), sort_key(&own.id)));
    let row = |(own, reason): (&Entry, &str)| {
        let [who, id, room, seat, reason] =
            [own.who(), own.id_beside_name(), &own.room, own.seat_text(), reason].map(Cell::new);
        [who, id, Cell::new(&own.course.name).with_detail(&own.course.when), room, seat, reason]
    };
    let has_courses = seatings.iter().any(Seating::has_courses);
    let [who, id, room, seat] = if has_courses { [22, 14, 18, 10] } else { [30, 20, 24, 14] };
    let columns = [
        Column::new("Who", Style::Plain, who),
        Column::new("ID", Style::Plain, id),
        courses::column(24),
        Column::new("Room", Style::Plain, room),
        Column::new("Seat", Style::Strong, seat),
        Column::main("Why"),
    ];
    Table::new(columns, seats.into_iter().map(row))
        .captioned("Tell these students their seat yourself: the students’ page does not have it")
}
