//! The students' page as a list that anybody can read, by name or by the end of the ID.

use std::collections::BTreeSet;
use std::io;

use askama::Template;
use serde::Serialize;
use serde_json::json;

use super::directory::{Directory, Person, Spot};
use crate::export::pages::courses;
use crate::export::pages::frame::{Assets, assets};
use crate::export::pages::ids::ending;
use crate::export::pages::period::Period;
use crate::export::pages::seating::{Entry, Seating};
use crate::export::pages::sheet::{Kind, Letterhead, Sheet};
use crate::export::pages::table::{Cell, Column, Style, Table, flow};
use crate::names::{fold, sort_key};
use crate::words::Words;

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
struct ListPage<'a> {
    words: &'a Words,
    head: Letterhead,
    /// What to type into the search box.
    prompt: String,
    directory: &'a Directory<'a>,
    sheets: Vec<Sheet>,
}

/// One person. Its fields are those of `Listing` in `scripts/students/list.js`.
#[derive(Serialize)]
struct Listing<'a> {
    key: &'a str,
    note: &'a str,
    spots: &'a [Spot],
}

/// Lists the last `digits` characters of each ID, or without them the names.
pub(super) fn render(
    period: &Period,
    title: &str,
    head: Letterhead,
    mut directory: Directory,
    digits: Option<usize>,
) -> io::Result<String> {
    directory.retain(|student| !key_and_note(student, digits).0.is_empty());
    let directory = &directory;
    let mut listings = Vec::new();
    for Person { entry, spots } in &directory.people {
        let (key, note) = key_and_note(entry, digits);
        listings.push(Listing { key, note, spots });
    }
    // Any order that fell back on the names or the roster would give something of them away.
    listings.sort_by_cached_key(|own| (sort_key(own.key), own.key, own.spots));

    let words = &period.words;
    let prompt = match digits {
        Some(digits) => words.fill("students-id-or-ending").count(digits).into(),
        None => words.get("students-name").into(),
    };
    let mut sheets = Vec::new();
    for seating in &period.seatings {
        let mut head = period.letterhead_of(seating);
        if let [only] = &directory.rooms[..] {
            head = head.in_room(&only.name);
        }
        let table = table(seating, digits, directory.rooms.len() > 1);
        let across = if seating.has_courses() { 2 } else { 3 };
        sheets.extend(head.sheets(Kind::ClassList, flow(vec![table], across, head.body_height())));
    }
    let data = json!({
        "directory": directory,
        "listings": listings,
        "digits": digits,
        "idLengths": digits.map(|_| id_lengths(directory)),
    });
    ASSETS.wrap(words, title, &ListPage { words, head, prompt, directory, sheets }, &data)
}

/// What a student is listed by, and what tells them from a namesake.
fn key_and_note(student: &Entry, digits: Option<usize>) -> (&str, &str) {
    match digits {
        Some(digits) => (ending(&student.id, digits), ""),
        None => (&student.name, &student.namesake_note),
    }
}

/// By these the page tells a whole ID from one that is cut short.
fn id_lengths(directory: &Directory) -> BTreeSet<usize> {
    directory.people.iter().map(|person| fold(&person.entry.id).chars().count()).collect()
}

fn table(seating: &Seating, digits: Option<usize>, shows_rooms: bool) -> Table {
    let words = &seating.words;
    let listed = seating.public_students().map(|own| (key_and_note(own, digits), own));
    let mut listed: Vec<_> = listed.filter(|((key, _), _)| !key.is_empty()).collect();
    listed.sort_by_cached_key(|&((key, _), own)| (sort_key(key), key, own.seat, own.course.index));
    let columns = [
        Column::main(words.get(if digits.is_some() { "column-id-ending" } else { "column-name" })),
        courses::column(words, 30),
        Column::new(
            words.get("column-room"),
            Style::Plain,
            if seating.has_courses() { 22 } else { 38 },
        ),
        Column::new(words.get("column-seat"), Style::Strong, 24),
    ];
    let row = |((key, note), own): ((&str, &str), &Entry)| {
        let room = Cell::new(if shows_rooms { own.room.as_str() } else { "" });
        [Cell::new(key).with_detail(note), own.course.cell(), room, Cell::new(&own.seat_text)]
    };
    Table::new(columns, listed.into_iter().map(row))
}
