//! The seating chart of a room, with every name whole and readable. Rather than shrink the type to
//! the sheet, it sizes each seat's card to its text, arranges the cards, and takes as many sheets as
//! they need.

mod aisles;
mod card;
mod compacted;
mod draw;
mod foot;
mod key_map;
mod layout;
mod remarks;
mod split;
#[cfg(test)]
mod tests;
mod to_scale;

use std::collections::BTreeSet;

use askama::Template;
use exam_planner::Seat;

use self::card::{Content, Usage};
use self::draw::{Painter, space_for_cards};
use self::foot::Foot;
use self::key_map::KeyMap;
use self::layout::{Arrangements, Layout};
use self::remarks::Remark;
use self::split::Part;
use super::drawing::Drawing;
use super::floor::Floor;
use super::seating::{Entry, Seating, by_seat};
use super::sheet::Body;
use super::table::flow;
use super::text::tidy;
use crate::words::Words;

/// The most that the remarks take from a chart. The rest of them follow on a sheet of their own.
const MOST_FOOT_HEIGHT: f64 = 130.0;
/// Where that much would cost another sheet, they get less by such steps.
const FOOT_STEP: f64 = 16.0;

/// One sheet of a chart.
#[derive(Template)]
#[template(path = "parts/chart.html")]
struct ChartSheet<'a> {
    words: &'a Words,
    drawing: Drawing,
    remarks: &'a [&'a Remark],
    has_more_remarks: bool,
    legend: BTreeSet<Usage>,
    has_versions: bool,
    key_map: Option<KeyMap>,
}

/// The sheets of the chart of `room`, whose students and spare seats are `entries`.
pub(super) fn sheets(
    seating: &Seating,
    room: usize,
    floor: &Floor,
    entries: &[&Entry],
    height: f64,
) -> Vec<Body> {
    let words = &seating.words;
    let occupants = by_seat(entries, floor.points.len());
    let remarks = Remark::all_in(seating, room, &occupants);
    let contents = contents(seating, room, &occupants, &remarks);
    let arrangements = Arrangements::new(floor, &contents);
    let (layout, foot) = lay_out(words, &arrangements, &remarks, height);
    let painter = Painter::new(words, &layout, floor, &seating.exam.rooms[room], room);

    let mut is_left_over = vec![false; remarks.len()];
    let mut bodies = Vec::new();
    for (index, part) in layout.parts.iter().enumerate() {
        let (numbers, own) = remarks_on(part, &remarks);
        let drawing = painter.draw(part, &own);
        let shown = foot.count_within(&own, height - drawing.height);
        for &number in &numbers[shown..] {
            is_left_over[number] = true;
        }
        bodies.push(Body::new(&ChartSheet {
            words,
            drawing,
            remarks: &own[..shown],
            has_more_remarks: shown < own.len(),
            legend: part.seats.iter().map(|&seat| contents[seat].usage).collect(),
            has_versions: entries.iter().any(|entry| !entry.version.is_empty()),
            key_map: foot
                .has_key_map
                .then(|| KeyMap::new(words, &layout, index, room, floor.front)),
        }));
    }
    let left_over = remarks.iter().zip(is_left_over).filter_map(|(own, is)| is.then_some(own));
    bodies.extend(flow(vec![remarks::table(words, left_over)], 2, height));
    bodies
}

/// Takes the fewest sheets, and leaves room for their remarks if that takes no more.
fn lay_out<'a>(
    words: &Words,
    all: &'a Arrangements,
    remarks: &[Remark],
    height: f64,
) -> (Layout<'a>, Foot) {
    let above = |foot_height: f64| all.fit(space_for_cards(height - foot_height));
    let mut foot = Foot::new(words, false);
    let mut tight = above(foot.height(&[]));
    if tight.parts.len() > 1 {
        foot = Foot::new(words, true);
        tight = above(foot.height(&[]));
    }
    let wanted = tight.parts.iter().map(|part| foot.height(&remarks_on(part, remarks).1));
    let wanted = wanted.fold(foot.height(&[]), f64::max).min(MOST_FOOT_HEIGHT);
    let feet = (0..).map(|steps| wanted - FOOT_STEP * f64::from(steps));
    let mut roomier = feet.take_while(|&own| own > foot.height(&[])).map(above);
    (roomier.find(|layout| layout.parts.len() <= tight.parts.len()).unwrap_or(tight), foot)
}

/// The remarks that concern a seat of `part`, and their indices.
fn remarks_on<'a>(part: &Part, remarks: &'a [Remark]) -> (Vec<usize>, Vec<&'a Remark>) {
    let seats: BTreeSet<usize> = part.seats.iter().copied().collect();
    let concerns = |remark: &Remark| remark.seats.iter().any(|seat| seats.contains(seat));
    remarks.iter().enumerate().filter(|(_, remark)| concerns(remark)).unzip()
}

fn contents(
    seating: &Seating,
    room: usize,
    occupants: &[Vec<&Entry>],
    remarks: &[Remark],
) -> Vec<Content> {
    let (exam, room) = (seating.exam, &seating.exam.rooms[room]);
    let is_reserving = |tag: &String| tag == Seat::RESERVED || exam.settings.reserve.contains(tag);
    let content = |((seat, tags), occupants): ((&Seat, Vec<String>), &Vec<&Entry>)| {
        let usage = match occupants.first() {
            Some(entry) if entry.is_spare() => Usage::Spare,
            Some(_) => Usage::Taken,
            None if tags.iter().any(|tag| tag == Seat::BROKEN) => Usage::Broken,
            None if tags.iter().any(is_reserving) => Usage::Reserved,
            None => Usage::Empty,
        };
        let heading = match occupants.first().filter(|entry| !entry.version.is_empty()) {
            Some(entry) => format!("{} · {}", entry.label, entry.version),
            None => tidy(&seat.label),
        };
        let names: Vec<&str> = occupants.iter().map(|entry| entry.who()).collect();
        let course = occupants.first().map(|own| own.course.short_name.clone()).unwrap_or_default();
        Content { usage, heading, course, name: tidy(&names.join(" / ")) }
    };
    let seats = room.seats.iter().zip(exam.tags_in(room));
    let mut contents: Vec<Content> = seats.zip(occupants).map(content).collect();
    // Backwards, so that the gravest mark on a seat is the one that stays.
    for remark in remarks.iter().rev() {
        if let Some(mark) = remark.mark {
            for &seat in &remark.seats {
                contents[seat].usage = mark;
            }
        }
    }
    contents
}
