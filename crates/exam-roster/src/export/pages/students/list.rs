//! The students' page as a list that anybody can read, by name or by the end of the ID.

use std::collections::BTreeSet;
use std::io;

use askama::Template;
use grid_core::text::wording::counted;
use serde::Serialize;
use serde_json::json;

use super::maps::HallMaps;
use crate::export::pages::frame::{Assets, assets};
use crate::export::pages::ids::ending;
use crate::export::pages::seating::{Entry, Seating};
use crate::export::pages::sheet::{Kind, Letterhead, Sheet};
use crate::export::pages::table::{Cell, Column, Style, Table, flow};
use crate::names::{fold, sort_key};

const ASSETS: Assets = Assets {
    styles: assets!["styles/students.css"],
    scripts: assets![
        "scripts/match.js",
        "scripts/search.js",
        "scripts/students/map.js",
        "scripts/students/answer.js",
        "scripts/students/list.js",
    ],
};

#[derive(Template)]
#[template(path = "students-list.html")]
struct ListPage {
    head: Letterhead,
    /// What to type into the search box.
    prompt: String,
    maps: HallMaps,
    sheets: Vec<Sheet>,
}

/// One student. Its fields are those of `Listing` in `scripts/students/list.js`.
#[derive(Serialize)]
struct Listing<'a> {
    key: &'a str,
    note: &'a str,
    room: &'a str,
    seat: &'a str,
    spot: Option<[usize; 2]>,
}

/// Lists the last `digits` characters of each ID, or without them the names.
pub(super) fn render<'a>(
    seating: &'a Seating,
    title: &str,
    mut head: Letterhead,
    maps: HallMaps,
    digits: Option<usize>,
) -> io::Result<String> {
    let listing = |student: &'a Entry| {
        let (key, note) = match digits {
            Some(digits) => (ending(&student.id, digits), ""),
            None => (student.name.as_str(), student.namesake_note.as_str()),
        };
        let spot = student.seat.and_then(|seat| maps.spot(seat));
        Listing { key, note, room: &student.room, seat: student.seat_text(), spot }
    };
    let mut listings: Vec<Listing> = seating.public_students().map(listing).collect();
    listings.retain(|listing| !listing.key.is_empty());
    // Any order that fell back on the names or the roster would give something of them away.
    listings.sort_by_cached_key(|own| (sort_key(own.key), own.key, own.spot));

    let rooms = maps.room_names();
    if let [only] = rooms[..] {
        head = head.in_room(only);
    }
    let (heading, prompt) = match digits {
        Some(digits) => {
            ("ID ends in", format!("Your ID, or its last {}", counted(digits, "digit")))
        }
        None => ("Name", "Your name".into()),
    };
    let table = table(&listings, heading, rooms.len() > 1);
    let sheets = head.sheets(Kind::ClassList, flow(vec![table], 3, head.body_height()));
    let lengths = digits.map(|_| id_lengths(seating));
    let data = json!({ "listings": listings, "digits": digits, "idLengths": lengths });
    ASSETS.wrap(title, &ListPage { head, prompt, maps, sheets }, &data)
}

/// By these the page tells a whole ID from one that is cut short.
fn id_lengths(seating: &Seating) -> BTreeSet<usize> {
    seating.public_students().map(|student| fold(&student.id).chars().count()).collect()
}

fn table(listings: &[Listing], heading: &'static str, shows_rooms: bool) -> Table {
    let columns = [
        Column::main(heading),
        Column::new("Room", Style::Plain, 38),
        Column::new("Seat", Style::Strong, 24),
    ];
    let row = |listing: &Listing| {
        let room = if shows_rooms { listing.room } else { "" };
        [Cell::new(listing.key).with_detail(listing.note), Cell::new(room), Cell::new(listing.seat)]
    };
    Table::new(columns, listings.iter().map(row))
}
