//! The maps on the students' page, with all seats drawn alike.

use std::collections::BTreeMap;

use exam_planner::{Exam, Front, Position, Room};

use crate::export::pages::drawing::{Drawing, Rect, Shape};
use crate::export::pages::floor::{Floor, row_or_table};
use crate::export::pages::text::{Font, tidy};
use crate::words::Words;

/// The distance between two seats on a map, and the side of a seat, in the map's own units.
const STEP: f64 = 20.0;
const SEAT: f64 = 17.0;
/// The name of a row stands in the place of one more seat, so a long one is left off.
const LONGEST_ROW_NAME: usize = 3;

pub(super) struct HallMap {
    pub front: Front,
    pub drawing: Drawing,
}

impl HallMap {
    pub(super) fn new(words: &Words, exam: &Exam, room: &Room) -> Self {
        let floor = Floor::new(exam, room);
        // Rows are further apart than seats. Drawn so, they can be counted on a phone.
        let (row_step, side) = if floor.is_grid { (1.4 * STEP, SEAT) } else { (STEP, 0.85 * SEAT) };
        let middle = |point: &Position| Position { x: point.x * STEP, y: point.y * row_step };
        let mut middles: Vec<Position> = floor.points.iter().map(middle).collect();
        let bounds =
            Rect::enclosing(middles.iter().map(|&at| Rect::around(at, 4.0 * STEP, 2.0 * STEP)));
        for at in &mut middles {
            *at = Position { x: at.x - bounds.x, y: at.y - bounds.y };
        }

        let labels: Vec<String> = room.seats.iter().map(|seat| tidy(&seat.label)).collect();
        let widest = labels.iter().map(|label| Font::regular(1.0).width(label)).fold(2.0, f64::max);
        let font = Font::regular(0.95 * side / widest);
        let seat = |(&at, label): (&Position, String)| {
            Shape::new("seat", Rect::around(at, side, side), vec![(font, label)])
        };
        let drawing = Drawing {
            width: bounds.width,
            height: bounds.height,
            description: words.fill("map-of-room").with("room", tidy(&room.name)).into(),
            shapes: middles.iter().zip(labels).map(seat).chain(row_names(room, &middles)).collect(),
            ..Drawing::default()
        };
        Self { front: floor.front, drawing }
    }
}

/// What the labels of a row or a table start with: left of the row, or in the table's middle. They
/// come from the top down.
fn row_names(room: &Room, middles: &[Position]) -> Vec<Shape> {
    let mut rows: BTreeMap<&str, Vec<Position>> = BTreeMap::new();
    for (seat, &middle) in room.seats.iter().zip(middles) {
        rows.entry(row_or_table(&seat.label)).or_default().push(middle);
    }
    let shape = |(stem, seats): (&str, Vec<Position>)| {
        let name = tidy(stem.trim_end_matches(|c: char| !c.is_alphanumeric()));
        if name.is_empty() || name.chars().count() > LONGEST_ROW_NAME {
            return None;
        }
        let extent = Rect::enclosing(seats.iter().map(|&at| Rect::around(at, 0.0, 0.0)));
        let first = seats.into_iter().min_by(|a, b| a.x.total_cmp(&b.x))?;
        let is_row = extent.width >= 2.0 * extent.height;
        let place =
            if is_row { Position { x: first.x - 1.25 * STEP, ..first } } else { extent.middle() };
        let is_free = middles.iter().all(|at| (at.x - place.x).hypot(at.y - place.y) >= 0.9 * STEP);
        let lines = vec![(Font::bold(0.5 * STEP), name)];
        is_free.then(|| Shape::new("row-name", Rect::around(place, STEP, STEP), lines))
    };
    let mut names: Vec<Shape> = rows.into_iter().filter_map(shape).collect();
    names.sort_by(|a, b| a.frame.y.total_cmp(&b.frame.y));
    names
}
