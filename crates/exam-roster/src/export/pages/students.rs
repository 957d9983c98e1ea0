//! The students' page. Its template and its data are built from [`Listing`] and [`HallMap`] alone,
//! so nothing else about a student or a seat can reach its source.

use std::collections::BTreeSet;
use std::io;

use askama::Template;
use exam_planner::{Exam, Front, Position, SeatId};
use grid_core::text::wording::counted;
use serde::Serialize;
use serde_json::json;

use super::PageOptions;
use super::drawing::{Drawing, Rect, Shape};
use super::floor::Floor;
use super::frame::{Assets, assets};
use super::options::ending;
use super::seating::{Entry, Seating, element_id};
use super::sheet::{Kind, Letterhead, Sheet};
use super::table::{Cell, Column, Style, Table, flow};
use super::text::{Font, tidy};
use crate::document::StudentsBy;
use crate::names::sort_key;

const ASSETS: Assets = Assets {
    styles: assets!["styles/students.css"],
    scripts: assets!["scripts/students/map.js", "scripts/students/main.js"],
};

/// The distance between two seats on a map, and the side of a seat, in the map's own units.
const STEP: f64 = 20.0;
const SEAT: f64 = 16.0;

#[derive(Template)]
#[template(path = "students.html")]
struct StudentsPage {
    head: Letterhead,
    /// What to type into the search box.
    prompt: String,
    maps: Vec<HallMap>,
    sheets: Vec<Sheet>,
}

/// A room with all its seats drawn alike.
struct HallMap {
    name: String,
    front: Front,
    drawing: Drawing,
}

/// One student. Its fields are those of `Listing` in `scripts/students/main.js`.
#[derive(Serialize)]
struct Listing<'a> {
    key: &'a str,
    note: String,
    room: &'a str,
    seat: &'a str,
    element: Option<String>,
}

pub(super) fn render(seating: &Seating, options: &PageOptions) -> io::Result<String> {
    let by = options.students_by_in(seating.exam);
    let digits = options.id_digits.filter(|_| by == StudentsBy::Id);
    let listings = seating.students().map(|student| Listing::new(student, by, digits));
    let mut listings: Vec<Listing> = listings.filter(|listing| !listing.key.is_empty()).collect();
    // Any order that fell back on the names or the roster would give something of them away.
    listings.sort_by_cached_key(|own| (sort_key(own.key), own.key, own.element.clone()));

    let rooms: BTreeSet<usize> =
        seating.students().filter_map(|own| Some(own.seat?.room)).collect();
    let mut head = Letterhead::new(options, &seating.fingerprint);
    if let (1, Some(&only)) = (rooms.len(), rooms.first()) {
        head = head.in_room(&seating.exam.rooms[only].name);
    }
    let (heading, prompt) = match (by, digits) {
        (StudentsBy::Name, _) => ("Name", "Your name".into()),
        (StudentsBy::Id, None) => ("ID", "Your ID".into()),
        (StudentsBy::Id, Some(digits)) => {
            ("ID ends in", format!("Your ID, or its last {}", counted(digits, "digit")))
        }
    };
    let list = list(&listings, heading, rooms.len() > 1);
    let page = StudentsPage {
        sheets: head.sheets(Kind::ClassList, flow(vec![list], 3, head.body_height())),
        maps: rooms.into_iter().map(|room| HallMap::new(seating.exam, room)).collect(),
        prompt,
        head,
    };
    let data = json!({ "listings": listings, "by": by, "digits": digits });
    ASSETS.wrap(&format!("{}: find your seat", page.head.title), &page, &data)
}

fn list(listings: &[Listing], heading: &'static str, shows_rooms: bool) -> Table {
    let columns = [
        Column::main(heading),
        Column::new("Room", Style::Plain, 38),
        Column::new("Seat", Style::Strong, 24),
    ];
    let row = |listing: &Listing| {
        let room = if shows_rooms { listing.room } else { "" };
        [
            Cell::new(listing.key).with_detail(&listing.note),
            Cell::new(room),
            Cell::new(listing.seat),
        ]
    };
    Table::new(columns, listings.iter().map(row))
}

impl<'a> Listing<'a> {
    fn new(student: &'a Entry, by: StudentsBy, digits: Option<usize>) -> Self {
        let (key, note) = match by {
            StudentsBy::Id => (ending(&student.id, digits.unwrap_or(usize::MAX)), String::new()),
            StudentsBy::Name => (student.name.as_str(), student.namesake_note()),
        };
        let element = student.seat.map(element_id);
        Self { key, note, room: &student.room, seat: student.seat_text(), element }
    }
}

impl HallMap {
    fn new(exam: &Exam, index: usize) -> Self {
        let room = &exam.rooms[index];
        let floor = Floor::new(exam, room);
        // Rows are further apart than seats. Drawn so, they can be counted on a phone.
        let (row_step, side) = if floor.is_grid { (1.4 * STEP, SEAT) } else { (STEP, 0.85 * SEAT) };
        let middle = |point: &Position| Position { x: point.x * STEP, y: point.y * row_step };
        let middles: Vec<Position> = floor.points.iter().map(middle).collect();
        let bounds =
            Rect::enclosing(middles.iter().map(|&at| Rect::around(at, 2.0 * STEP, 2.0 * STEP)));

        let labels: Vec<String> = room.seats.iter().map(|seat| tidy(&seat.label)).collect();
        let widest = labels.iter().map(|label| Font::regular(1.0).width(label)).fold(2.0, f64::max);
        let font = Font::regular(0.95 * side / widest);
        let shape = |(seat, (at, label)): (usize, (Position, String))| {
            let frame =
                Rect::around(Position { x: at.x - bounds.x, y: at.y - bounds.y }, side, side);
            let id = Some(element_id(SeatId::new(index, seat)));
            Shape { id, ..Shape::new("seat", frame, vec![(font, label)]) }
        };
        let drawing = Drawing {
            width: bounds.width,
            height: bounds.height,
            description: format!("Map of {}", tidy(&room.name)),
            shapes: middles.into_iter().zip(labels).enumerate().map(shape).collect(),
            ..Drawing::default()
        };
        Self { name: tidy(&room.name), front: floor.front, drawing }
    }
}
