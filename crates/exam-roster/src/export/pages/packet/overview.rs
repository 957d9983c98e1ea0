//! The first sheet of a sitting, for whoever runs all its rooms.

use std::slice;

use exam_planner::Violation;

use super::papers::{self, Papers};
use super::ranges::Door;
use crate::export::pages::options::Lookup;
use crate::export::pages::period::Period;
use crate::export::pages::seating::{Entry, Seating, by_course};
use crate::export::pages::table::{Cell, Column, Style, Table};
use crate::export::pages::text::tidy;
use crate::export::pages::{courses, findings};
use crate::names::sort_key;
use crate::words::Words;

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
        to_look_into(seating),
        to_tell(period, slice::from_ref(seating)),
    ]
}

fn rooms(seating: &Seating, versions: &[String], entries: &[Vec<&Entry>], doors: &[Door]) -> Table {
    let words = &seating.words;
    let row = |name: Cell, who: Cell, entries: &[&Entry]| {
        let [students, spares, total] = Papers::all(words, entries).cells();
        [name, who, students, spares, total, Cell::new(papers::in_words(words, versions, entries))]
    };
    let exam = seating.exam;
    let mut rows = Vec::new();
    for (index, entries) in entries.iter().enumerate().filter(|(_, own)| !own.is_empty()) {
        let room = &exam.rooms[index];
        let rule = if room.spaced {
            words.fill("room-places")
        } else {
            words.fill("room-seats").with("rule", findings::rule(words, exam.rule_in(room)))
        };
        let rule = rule.count(room.seats.len()).to_string();
        let privacy = if seating.is_private[index] { words.get("room-private") } else { "" };
        let who = match &doors[index] {
            _ if privacy.is_empty() && entries.iter().all(|entry| entry.is_spare()) => {
                Cell::new(words.get("room-only-spare"))
            }
            Door::Courses(_) => Cell::new(course_names(words, entries)).with_detail(privacy),
            Door::Names(Some(range)) => Cell::new(range.text(words)),
            Door::Names(None) if privacy.is_empty() => Cell::new(words.get("room-only-exceptions")),
            Door::Names(None) => Cell::new(privacy),
        };
        rows.push(row(Cell::new(tidy(&room.name)).with_detail(tidy(&rule)), who, entries));
    }
    if rows.len() > 1 {
        rows.push(row(Cell::new(words.get("all-rooms")), Cell::default(), &entries.concat()));
    }
    let columns = [
        Column::new(words.get("column-room"), Style::Strong, 26),
        Column::main(words.get(if seating.has_courses() {
            "column-courses"
        } else {
            "column-names"
        })),
        Column::new(words.get("column-students"), Style::Plain, 8),
        Column::new(words.get("column-spare"), Style::Plain, 8),
        Column::new(words.get("column-papers"), Style::Strong, 8),
        Column::new(words.get("column-versions"), Style::Plain, 26),
    ];
    Table::new(columns, rows).captioned(words.get("caption-rooms"))
}

/// The courses of a room, or only their number if the names would take many lines.
fn course_names(words: &Words, entries: &[&Entry]) -> String {
    const LONGEST: usize = 200;
    let courses = by_course(entries.iter().copied());
    let names: Vec<&str> =
        courses.iter().map(|students| students[0].course.heading.as_str()).collect();
    let all = names.join(", ");
    if all.chars().count() <= LONGEST {
        all
    } else {
        words.fill("room-courses").count(names.len()).into()
    }
}

fn summary(seating: &Seating) -> Table {
    let Seating { words, audit, .. } = seating;
    let share = |part: usize, total: usize| {
        words.fill("part-of-total").with("part", part).with("total", total).to_string()
    };
    let count = |is_kind: fn(&Violation) -> bool| {
        audit.violations.iter().filter(|violation| is_kind(violation)).count()
    };
    let seated = seating.students().filter(|student| student.seat.is_some()).count();
    let wishes = (audit.wishes > 0).then(|| share(audit.wishes_met, audit.wishes));
    let row = [
        Cell::new(share(seated, seating.exam.students.len())),
        Cell::new(count(|violation| matches!(violation, Violation::CanCopy { .. }))),
        Cell::new(count(|violation| matches!(violation, Violation::NotApart { .. }))),
        Cell::new(wishes.unwrap_or_default()),
        Cell::new(seating.exam.settings.seed),
    ];
    let [seated, copying, not_apart, wishes] =
        ["column-seated", "column-copying", "column-not-apart", "column-wishes"]
            .map(|key| Column::new(words.get(key), Style::Strong, 18));
    Table::new([seated, copying, not_apart, wishes, Column::main(words.get("column-seed"))], [row])
        .captioned(words.get("caption-seating"))
}

/// What the audit found and no chart shows well: broken rules, and students outside their run.
fn to_look_into(seating: &Seating) -> Table {
    let words = &seating.words;
    let row = |violation: &Violation| {
        let topic = match violation {
            Violation::CanCopy { .. } => return None,
            Violation::OutOfRun { .. } => words.get("topic-exception"),
            _ if violation.is_hard() => words.get("topic-problem"),
            _ => return None,
        };
        Some([Cell::new(topic), Cell::new(findings::describe(words, seating.exam, violation))])
    };
    let columns = [
        Column::new(words.get("column-what"), Style::Strong, 30),
        Column::main(words.get("column-who")),
    ];
    Table::new(columns, seating.audit.violations.iter().filter_map(row))
        .captioned(words.get("caption-findings"))
}

/// The seats in these `seatings` that their students cannot look up, person by person.
pub(super) fn to_tell(period: &Period, seatings: &[Seating]) -> Table {
    let words = &period.words;
    let mut seats = Vec::new();
    for seating in seatings {
        for student in seating.students() {
            if student.is_in(&seating.is_private) {
                seats.push((student, "reason-private"));
            } else if period.left_out.binary_search(&student.person).is_ok() {
                let is_by_name = period.lookup == Lookup::Name;
                seats.push((student, if is_by_name { "reason-no-name" } else { "reason-no-id" }));
            }
        }
    }
    seats.sort_by_cached_key(|(own, _)| (sort_key(own.who()), sort_key(&own.id)));
    let row = |(own, reason): (&Entry, &'static str)| {
        let [who, id, room, seat, reason] =
            [own.who(), own.id_beside_name(), &own.room, &own.seat_text, words.get(reason)]
                .map(Cell::new);
        [who, id, Cell::new(&own.course.name).with_detail(&own.course.when), room, seat, reason]
    };
    let has_courses = seatings.iter().any(Seating::has_courses);
    let [who, id, room, seat] = if has_courses { [22, 14, 18, 10] } else { [30, 20, 24, 14] };
    let columns = [
        Column::new(words.get("column-who"), Style::Plain, who),
        Column::new(words.get("column-id"), Style::Plain, id),
        courses::column(words, 24),
        Column::new(words.get("column-room"), Style::Plain, room),
        Column::new(words.get("column-seat"), Style::Strong, seat),
        Column::main(words.get("column-why")),
    ];
    Table::new(columns, seats.into_iter().map(row)).captioned(words.get("caption-to-tell"))
}
