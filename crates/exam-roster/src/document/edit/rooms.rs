//! Changes to the rooms. Seats and pins name rooms and labels, so they follow a new name.

use std::collections::BTreeSet;

use exam_planner::{Pin, Room, SeatId};
use rustc_hash::FxHashMap;

use super::{Draft, students};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::resolve::Places;
use crate::document::tags::{Tags, folded};
use crate::document::{Answer, ColumnRole, Document, Place};
use crate::vocabulary::closing_tag;
use crate::wording::{counted, listed, quoted};

/// If the only room gives way to one with the same labels, it counts as renamed.
pub(super) fn set_all(draft: &mut Draft, mut rooms: Vec<Room>) {
    let exam = &mut draft.document;
    if let ([old], [new]) = (&exam.rooms[..], &rooms[..])
        && Places::new(&rooms).room(&old.name).is_none()
        && labels(old) == labels(new)
    {
        draft.said.push(Diagnostic::new(Kind::LooseMatch, taken_for(&old.name, &new.name)));
        rewrite_places(exam, 0, |room| room.name = new.name.clone());
    }
    let old_rooms = std::mem::take(&mut exam.rooms);
    let (places, gives_tags) = (Places::new(&old_rooms), has_tags(&rooms));
    for room in &mut rooms {
        if let Some(old) = places.room(&room.name) {
            inherit(draft, room, &old_rooms[old], gives_tags);
        }
    }
    draft.document.rooms = rooms;
}

pub(super) fn take(draft: &mut Draft, rooms: Vec<Room>) {
    let old_rooms = draft.document.rooms.clone();
    let (places, mut replaced) = (Places::new(&old_rooms), BTreeSet::new());
    let gives_tags = has_tags(&rooms);
    for mut room in rooms {
        match places.room(&room.name).filter(|&old| replaced.insert(old)) {
            Some(old) => {
                room.name = old_rooms[old].name.clone();
                inherit(draft, &mut room, &old_rooms[old], gives_tags);
                draft.document.rooms[old] = room;
            }
            None => add(&mut draft.document, room),
        }
    }
    // A whole table of rooms may have been given again, less one that is lost.
    if replaced.len() > 1 && replaced.len() < old_rooms.len() {
        let others = (0..old_rooms.len()).filter(|old| !replaced.contains(old));
        let names = listed(others.map(|old| quoted(&old_rooms[old].name)), "and");
        let text = format!("the exam still uses {names}; a room that is lost has to be removed");
        draft.said.push(Diagnostic::new(Kind::Carried, text));
    }
}

pub(super) fn taken_for(old: &str, new: &str) -> String {
    format!("took the room {} to be {}", quoted(old), quoted(new))
}

fn labels(room: &Room) -> BTreeSet<&str> {
    room.seats.iter().map(|seat| seat.label.as_str()).collect()
}

fn has_tags(rooms: &[Room]) -> bool {
    rooms.iter().any(|room| !room.tags.is_empty())
}

/// Gives `room` what it leaves unsaid from the `old` one that it replaces. If the new files give
/// tags to some rooms, a room that lacks its own may have lost them on purpose.
fn inherit(draft: &mut Draft, room: &mut Room, old: &Room, gives_tags: bool) {
    let mut rules = old.rules.clone();
    if !room.seats.iter().map(|seat| seat.cell).eq(old.seats.iter().map(|seat| seat.cell)) {
        // That the old layout had no benches says nothing about the new one.
        rules.one_per_bench.take_if(|is_on| !*is_on);
    }
    room.rules = room.rules.clone().or(rules);
    // Another number of places is a new capacity.
    let has_new_capacity = room.spaced && !(old.spaced && old.seats.len() == room.seats.len());
    room.limit = room.limit.or(old.limit.filter(|_| !has_new_capacity));
    room.private = room.private.or(old.private);
    let lacking: Vec<String> = folded(&old.tags).iter().map(|tag| quoted(tag)).collect();
    if room.tags.is_empty() && (!gives_tags || keeps_tags(draft, room, lacking)) {
        room.tags = old.tags.clone();
    }
    if !has_new_tags(room, old) {
        room.shared = room.shared.or(old.shared);
    }
    inherit_seat_tags(draft, room, old);
}

/// A new tag may be a reason to keep a room that was shared.
fn has_new_tags(room: &Room, old: &Room) -> bool {
    let before = folded(&old.tags);
    folded(&room.tags).iter().any(|tag| !before.contains(tag))
}

/// A tag that the file lacks was either painted on in the app or taken out of the file on purpose,
/// and only the user knows which.
fn inherit_seat_tags(draft: &mut Draft, room: &mut Room, old: &Room) {
    let answer = draft.document.answers.keep_tags;
    let tagged = old.seats.iter().filter(|seat| !seat.tags.is_empty());
    let old_tags: FxHashMap<&str, &[String]> =
        tagged.map(|seat| (seat.label.as_str(), &seat.tags[..])).collect();
    let mut missing = Vec::new();
    for seat in &mut room.seats {
        let Some(&tags) = old_tags.get(seat.label.as_str()) else { continue };
        let own = folded(&[&seat.tags[..], &room.tags].concat());
        for tag in folded(tags).into_iter().filter(|tag| !own.contains(tag)) {
            missing.push(format!("{} on {}", quoted(&tag), quoted(&seat.label)));
            if answer != Some(false) {
                seat.tags.push(tag);
            }
        }
    }
    keeps_tags(draft, room, missing);
}

/// Whether the `missing` tags stay. It tells the user, or asks.
fn keeps_tags(draft: &mut Draft, room: &Room, missing: Vec<String>) -> bool {
    let answer = draft.document.answers.keep_tags;
    if missing.is_empty() {
        return false;
    }
    let (name, missing) = (quoted(&room.name), listed(missing, "and"));
    let lack = format!("the new file of the room {name} lacks {missing}");
    draft.said.push(match answer {
        Some(true) => Diagnostic::new(Kind::Carried, format!("{lack}, which the exam keeps")),
        Some(false) => Diagnostic::new(Kind::Lost, format!("{lack}, which the exam drops")),
        None => {
            let answers = [Answer::KeepTags(true), Answer::KeepTags(false)];
            Diagnostic::question(format!("{lack}; do the seats keep those tags?"), answers)
        }
    });
    answer != Some(false)
}

pub(super) fn add(exam: &mut Document, mut room: Room) {
    room.name = free_name(exam, None, &room.name);
    exam.rooms.push(room);
}

/// `name`, or the first of "name 2", "name 3", … that no room but `own` has in any letter case.
fn free_name(exam: &Document, own: Option<usize>, name: &str) -> String {
    let others = exam.rooms.iter().enumerate().filter(|&(index, _)| Some(index) != own);
    let taken: BTreeSet<String> = others.map(|(_, room)| room.name.to_lowercase()).collect();
    let (mut free, mut number) = (name.to_owned(), 1);
    while taken.contains(&free.to_lowercase()) {
        number += 1;
        free = format!("{name} {number}");
    }
    free
}

pub(super) fn set(exam: &mut Document, index: usize, mut room: Room) {
    let old = &exam.rooms[index];
    room.name = old.name.clone();
    if room.tags.is_empty() || (has_new_tags(&room, old) && room.shared == old.shared) {
        room.shared = None;
    }
    exam.rooms[index] = room;
}

pub(super) fn set_tags(
    exam: &mut Document,
    index: usize,
    seats: Option<&[usize]>,
    text: &str,
    is_on: bool,
) {
    let mut typed = Tags::of(exam).typed(ColumnRole::Needs, text);
    if is_on {
        for tag in &mut typed {
            *tag = closing_tag(tag).unwrap_or(tag).into();
        }
    }
    let change = |tags: &mut Vec<String>| {
        *tags = folded(tags);
        tags.retain(|tag| !typed.contains(tag));
        if is_on {
            tags.extend(typed.iter().cloned());
        }
    };
    let mut room = exam.rooms[index].clone();
    match seats {
        None => change(&mut room.tags),
        Some(seats) => {
            for &seat in seats {
                change(&mut room.seats[seat].tags);
            }
        }
    }
    set(exam, index, room);
}

pub(super) fn rename(exam: &mut Document, index: usize, name: &str) -> Result<(), Diagnostic> {
    if name.trim().is_empty() {
        return Err(Diagnostic::new(Kind::Malformed, "a room's name cannot be empty"));
    }
    let name = free_name(exam, Some(index), name.trim());
    rewrite_places(exam, index, |room| room.name = name);
    Ok(())
}

pub(super) fn relabel(
    exam: &mut Document,
    index: usize,
    labels: Vec<String>,
) -> Result<(), Diagnostic> {
    let labels: Vec<&str> = labels.iter().map(|label| label.trim()).collect();
    let mut seen = BTreeSet::new();
    if labels.len() != exam.rooms[index].seats.len() || labels.contains(&"") {
        return Err(Diagnostic::new(Kind::Malformed, "each seat needs a label"));
    }
    if let Some(label) = labels.iter().find(|&&label| !seen.insert(label)) {
        let message = format!("two seats would have the label {}", quoted(label));
        return Err(Diagnostic::new(Kind::Repeated, message));
    }
    rewrite_places(exam, index, |room| {
        for (seat, label) in room.seats.iter_mut().zip(labels) {
            seat.label = label.into();
        }
    });
    Ok(())
}

/// Has `rename` change a room's name or labels, and leaves seats and pins on their chairs.
fn rewrite_places(exam: &mut Document, index: usize, rename: impl FnOnce(&mut Room)) {
    let mut room = exam.rooms[index].clone();
    rename(&mut room);
    let (places, pins) = (Places::new(&exam.rooms), pins_to(exam, index));
    // A place whose seat is gone is dropped, since its label may now be another seat's.
    let follow = |place: Place| {
        if places.room(&place.room) != Some(index) {
            return Some(place);
        }
        let seat = room.seats[places.seat(&place)?.seat].label.clone();
        Some(Place { room: room.name.clone(), seat, ..place })
    };
    exam.seats = std::mem::take(&mut exam.seats).into_iter().map(|place| follow(place?)).collect();
    exam.spares = std::mem::take(&mut exam.spares).into_iter().filter_map(follow).collect();
    for (row, seat) in pins {
        exam.roster.set(row, ColumnRole::Room, &room.name);
        if let Some(seat) = seat {
            exam.roster.set(row, ColumnRole::Seat, &room.seats[seat].label);
        }
    }
    exam.rooms[index] = room;
}

/// The rows that are pinned to a room, each with its seat there if it names one that exists.
fn pins_to(exam: &Document, index: usize) -> Vec<(usize, Option<usize>)> {
    let places = Places::new(&exam.rooms);
    let pin = |row| match places.in_row(&exam.roster, row, None) {
        Ok(Some(Pin::Seat(SeatId { room, seat }))) => (room == index).then_some((row, Some(seat))),
        _ => {
            let room = places.room(exam.roster.get(row, ColumnRole::Room));
            (room == Some(index)).then_some((row, None))
        }
    };
    (0..exam.roster.rows.len()).filter_map(pin).collect()
}

pub(super) fn remove(draft: &mut Draft, index: usize) {
    let exam = &mut draft.document;
    let name = quoted(&exam.rooms[index].name);
    let pinned: Vec<usize> = pins_to(exam, index).into_iter().map(|(row, _)| row).collect();
    let places = Places::new(&exam.rooms);
    let is_there = |place: &Place| places.room(&place.room) == Some(index);
    let mut unseated = Vec::new();
    for (row, place) in exam.seats.iter_mut().enumerate() {
        unseated.extend(place.take_if(|place| is_there(place)).map(|_| row));
    }
    exam.spares.retain(|spare| !is_there(spare));
    exam.rooms.remove(index);

    if !unseated.is_empty() {
        let text = format!("{} sat in {name}", counted(unseated.len(), "student"));
        draft.said.push(Diagnostic::new(Kind::SeatGone, text).on_rows(unseated));
    }
    if !pinned.is_empty() {
        students::pin(&mut exam.roster, &pinned, "", "");
        let who = listed(pinned.iter().map(|&row| exam.roster.describe(row)), "and");
        let text = format!("took back the pin to {name} of {who}");
        draft.said.push(Diagnostic::new(Kind::Lost, text).on_rows(pinned));
    }
}
