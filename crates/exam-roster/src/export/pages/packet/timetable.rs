//! The sheets for a whole period: which rooms each sitting uses, and where each course sits.

use std::collections::BTreeMap;

use super::by_room::{self, Row};
use super::overview;
use crate::export::pages::period::Period;
use crate::export::pages::seating::{Entry, Seating, by_course};
use crate::export::pages::sheet::{Body, Kind};
use crate::export::pages::table::{Cell, Column, Style, Table, flow};
use crate::names::sort_key;

pub(super) fn bodies(period: &Period, height: f64) -> Vec<(Kind, Vec<Body>)> {
    let mut overview = rooms(period);
    overview.push(overview::to_tell(period, &period.seatings));
    vec![
        (Kind::Overview, flow(overview, 1, height)),
        (Kind::Timetable, flow(vec![courses(period)], 2, height)),
    ]
}

/// The fingerprints show which sittings have to be printed again after a change.
fn rooms(period: &Period) -> Vec<Table> {
    let words = &period.words;
    let row = |own: &Seating| {
        Row::new([Cell::new(&own.when), Cell::new(&own.fingerprint)], own.students())
    };
    let rows: Vec<Row> = period.seatings.iter().map(row).collect();
    let rooms = period.seatings.first().map_or(&[][..], |seating| &seating.exam.rooms);
    let columns = [
        Column::main(words.get("column-sitting")),
        Column::new(words.get("column-fingerprint"), Style::Plain, 10),
    ];
    by_room::tables(words, words.get("caption-students-by-room"), rooms, &columns, &rows)
}

/// A row for each course in each of its rooms, by name.
fn courses(period: &Period) -> Table {
    let words = &period.words;
    let mut courses: Vec<Vec<&Entry>> =
        period.seatings.iter().flat_map(|seating| by_course(seating.students())).collect();
    courses.sort_by_cached_key(|students| sort_key(&students[0].course.name));
    let mut rows = Vec::new();
    for students in &courses {
        let mut counts: BTreeMap<(Option<usize>, &str), usize> = BTreeMap::new();
        for student in students {
            let room = student.seat.map(|seat| seat.room);
            *counts.entry((room, &student.room)).or_default() += 1;
        }
        let course = &students[0].course;
        for ((room, name), count) in counts {
            let room = if room.is_some() { name } else { words.get("no-seat") };
            let exam = Cell::new(&course.heading).with_detail(&course.when);
            rows.push([exam, Cell::new(room), Cell::new(count)]);
        }
    }
    let columns = [
        Column::main(words.get("column-course")),
        Column::new(words.get("column-room"), Style::Plain, 32),
        Column::new(words.get("column-students"), Style::Strong, 14),
    ];
    Table::new(columns, rows)
}
