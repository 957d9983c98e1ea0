//! What the proctors read beside the chart: what the audit found in their room, and what the short
//! names of its courses stand for.

use exam_planner::{SeatId, Violation};

use super::card::Usage;
use crate::export::pages::findings;
use crate::export::pages::seating::{Entry, Seating, by_course};
use crate::export::pages::table::{Cell, Column, Style, Table};
use crate::export::pages::text::tidy;
use crate::words::Words;

pub(super) struct Remark {
    pub topic: String,
    pub text: String,
    /// The seats that it concerns, in this room.
    pub seats: Vec<usize>,
    /// How the two seats are marked, if they are joined.
    pub mark: Option<Usage>,
}

impl Remark {
    /// The remarks on `room`, the gravest first.
    pub(super) fn all_in(seating: &Seating, room: usize, occupants: &[Vec<&Entry>]) -> Vec<Self> {
        let words = &seating.words;
        let remark = |violation: &Violation| {
            let in_room = |seat: SeatId| (seat.room == room).then_some(seat.seat);
            let seats: Vec<usize> = violation.seats().into_iter().filter_map(in_room).collect();
            let entries = || seats.iter().filter_map(|&seat| occupants[seat].first());
            let all =
                |text: fn(&&Entry) -> String| words.list(&Vec::from_iter(entries().map(text)));
            let named = || all(|entry| format!("{} {}", entry.label, entry.who()));
            let (topic, text, mark) = match violation {
                _ if seats.is_empty() => return None,
                Violation::CanCopy { .. } => ("topic-copying", named(), Some(Usage::Copying)),
                Violation::NotApart { .. } => ("topic-not-apart", named(), Some(Usage::NotApart)),
                Violation::WishNotMet { wish, avoided, .. } => {
                    let entry = entries().next()?;
                    let text = words
                        .fill(if *avoided { "remark-avoids" } else { "remark-prefers" })
                        .with("seat", &entry.label)
                        .with("student", entry.who())
                        .with("wish", tidy(&findings::need(words, &wish.to_string())));
                    ("topic-wish", text.into(), None)
                }
                Violation::SameVersion { .. } => {
                    ("topic-same-version", all(|own| own.label.clone()), None)
                }
                _ if violation.is_hard() => {
                    ("topic-problem", findings::describe(words, seating.exam, violation), None)
                }
                _ => return None,
            };
            Some(Self { topic: words.get(topic).into(), text, seats, mark })
        };
        let mut violations: Vec<&Violation> = seating.audit.violations.iter().collect();
        violations.sort_by_key(|violation| match violation {
            Violation::CanCopy { .. } => 0,
            _ if violation.is_hard() => 1,
            Violation::NotApart { .. } => 2,
            Violation::WishNotMet { .. } => 3,
            _ => 4,
        });
        let courses = by_course(occupants.iter().flatten().copied());
        let keys = courses.iter().filter_map(|students| Self::on_course(words, students));
        violations.into_iter().filter_map(remark).chain(keys).collect()
    }

    /// The whole name of the course of these `students`, unless their seats have it.
    fn on_course(words: &Words, students: &[&Entry]) -> Option<Self> {
        let course = &students.first()?.course;
        if course.short_name == course.name {
            return None;
        }
        let text = if course.is_numbered() {
            words
                .fill("remark-course")
                .with("number", &course.short_name)
                .with("course", &course.name)
                .into()
        } else {
            course.name.clone()
        };
        let seats = students.iter().filter_map(|own| Some(own.seat?.seat)).collect();
        Some(Self { topic: words.get("topic-course").into(), text, seats, mark: None })
    }
}

/// The remarks that did not fit under their chart.
pub(super) fn table<'a>(words: &Words, remarks: impl Iterator<Item = &'a Remark>) -> Table {
    let columns = [
        Column::new(words.get("column-remark"), Style::Strong, 30),
        Column::main(words.get("column-seats")),
    ];
    Table::new(columns, remarks.map(|remark| [Cell::new(&remark.topic), Cell::new(&remark.text)]))
}
