//! The staff's packet: the sheets for the whole exam, and then each room's sheets together.

mod lists;
mod neighbours;
mod overview;
mod ranges;
mod signs;
mod walking;

use std::collections::BTreeSet;
use std::io;

use askama::Template;
use serde::Serialize;
use serde_json::json;

use self::neighbours::Direction;
use self::ranges::NameRange;
use super::floor::Floor;
use super::frame::{Assets, assets};
use super::seating::{Entry, Seating, element_id};
use super::sheet::{Body, Kind, Letterhead, Sheet};
use super::table::flow;
use super::text::tidy;
use super::{PageOptions, chart};

const ASSETS: Assets = Assets {
    styles: assets!["styles/chart.css", "styles/packet.css"],
    scripts: assets![
        "scripts/match.js",
        "scripts/search.js",
        "scripts/packet/attendance.js",
        "scripts/packet/chosen.js",
        "scripts/packet/picker.js",
        "scripts/packet/main.js",
    ],
};

#[derive(Template)]
#[template(path = "packet.html")]
struct Packet {
    head: Letterhead,
    sections: Vec<Section>,
    kinds: BTreeSet<Kind>,
}

/// The sheets of one room, or those of the whole exam.
struct Section {
    name: String,
    sheets: Vec<Sheet>,
}

/// A student or a spare seat, for the script. Its fields are those of `Sitter` in
/// `scripts/packet/chosen.js`.
#[derive(Serialize)]
struct Sitter<'a> {
    who: &'a str,
    id: &'a str,
    needs: &'a str,
    room: &'a str,
    seat: &'a str,
    version: &'a str,
    element: Option<String>,
    /// Each neighbour, as an index among the sitters.
    around: Vec<(Direction, usize)>,
}

pub(super) fn render(seating: &Seating, options: &PageOptions) -> io::Result<String> {
    let exam = seating.exam;
    let head = Letterhead::new(options, &seating.fingerprint);
    let versions: Vec<String> = exam.settings.versions.iter().map(|name| tidy(name)).collect();
    let ranges = ranges::of_rooms(seating);
    // For each room: the index of each of its entries, and that of the seat.
    let mut members = vec![(Vec::new(), Vec::new()); exam.rooms.len()];
    for (index, entry) in seating.entries.iter().enumerate() {
        if let Some(seat) = entry.seat {
            members[seat.room].extend([(index, seat.seat)]);
        }
    }
    let entries_of = |indices: &[usize]| indices.iter().map(|&at| &seating.entries[at]).collect();
    let entries: Vec<Vec<&Entry>> =
        members.iter().map(|(indices, _)| entries_of(indices)).collect();

    let overview = overview::tables(seating, options, &versions, &entries, &ranges);
    let mut whole = vec![(Kind::Overview, flow(overview, 1, head.body_height()))];
    let is_on_class_list = |&room: &usize| !entries[room].is_empty() && !seating.is_private[room];
    if (0..exam.rooms.len()).filter(is_on_class_list).count() > 1 {
        let list = lists::class_list(&Vec::from_iter(seating.public_students()));
        whole.push((Kind::ClassList, flow(vec![list], 2, head.body_height())));
    }
    let mut sections = vec![Section::new(&head, "Whole exam", whole)];

    let are_starts_posted = ranges.iter().flatten().any(|range| range.is_of_ids);
    let mut sitters: Vec<Sitter> = seating.entries.iter().map(Sitter::new).collect();
    for (room, (indices, seats)) in members.iter().enumerate().filter(|(_, own)| !own.0.is_empty())
    {
        let floor = Floor::new(exam, &exam.rooms[room]);
        for (&index, around) in indices.iter().zip(neighbours::around(&floor, seats)) {
            sitters[index].around =
                around.into_iter().map(|(way, at)| (way, indices[at])).collect();
        }
        let head = head.in_room(&exam.rooms[room].name);
        let range = ranges[room].as_ref();
        let paperwork = RoomPaperwork {
            seating,
            room,
            floor,
            entries: &entries[room],
            range,
            are_starts_posted,
        };
        sections.push(Section::new(&head, &head.room, paperwork.bodies(&head, &versions)));
    }

    let kinds = sections.iter().flat_map(|section| &section.sheets).map(|own| own.kind).collect();
    let packet = Packet { head, sections, kinds };
    let Letterhead { title, when, fingerprint, .. } = &packet.head;
    let data = json!({ "sitters": sitters, "exam": format!("{title} {when} {fingerprint}") });
    ASSETS.wrap(title, &packet, &data)
}

/// What the sheets of one room are made from.
struct RoomPaperwork<'a> {
    seating: &'a Seating<'a>,
    room: usize,
    floor: Floor,
    /// Its students in the order of their names, and then its spare seats.
    entries: &'a [&'a Entry],
    range: Option<&'a NameRange>,
    /// Whether any door sign gives the start of IDs.
    are_starts_posted: bool,
}

impl RoomPaperwork<'_> {
    fn bodies(&self, head: &Letterhead, versions: &[String]) -> Vec<(Kind, Vec<Body>)> {
        let Self { seating, room, ref floor, entries, range, are_starts_posted } = *self;
        let height = head.body_height();
        let students = &entries[..entries.partition_point(|entry| !entry.is_spare())];
        let walked = walking::in_walking_order(seating.exam, &seating.exam.rooms[room], entries);
        let mut bodies = Vec::new();
        if !seating.is_private[room] {
            bodies.push((Kind::DoorSign, vec![signs::door_sign(head, range)]));
            bodies.push((Kind::DoorList, flow(vec![lists::door_list(students)], 3, height)));
        }
        bodies.extend([
            (Kind::Chart, chart::sheets(seating, room, floor, entries, height)),
            (Kind::SignIn, flow(vec![lists::sign_in_list(&walked, are_starts_posted)], 2, height)),
            (Kind::Papers, flow(lists::papers(versions, &walked), 2, height)),
            (Kind::DeskCards, signs::desk_cards(head, &walked, are_starts_posted)),
        ]);
        bodies
    }
}

impl Section {
    fn new(head: &Letterhead, name: &str, bodies: Vec<(Kind, Vec<Body>)>) -> Self {
        let sheets = bodies.into_iter().flat_map(|(kind, bodies)| head.sheets(kind, bodies));
        Self { name: name.into(), sheets: sheets.collect() }
    }
}

impl<'a> Sitter<'a> {
    fn new(entry: &'a Entry) -> Self {
        Self {
            who: entry.who(),
            id: entry.id_beside_name(),
            needs: &entry.needs,
            room: &entry.room,
            seat: entry.seat_text(),
            version: &entry.version,
            element: entry.seat.map(element_id),
            around: Vec::new(),
        }
    }
}
