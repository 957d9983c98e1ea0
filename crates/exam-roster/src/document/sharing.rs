//! Whether a room with tags of its own is kept for those who ask for them, or shared.

use exam_planner::{Room, Seat, Student};
use rustc_hash::FxHashSet;

use super::Document;
use super::answers::Answer;
use super::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use super::resolve::Places;
use super::tags::folded;
use crate::vocabulary::{has_closing_tag, is_accommodation};
use crate::wording::{counted, quoted};

/// Whether the room's tags keep it even while nobody needs them.
pub(super) fn is_kept_by_default(room: &Room, reserved: &[String]) -> bool {
    folded(&room.tags).iter().any(|tag| reserved.contains(tag)) || !accommodations(room).is_empty()
}

/// The room's tags that name an accommodation. A wish for its sockets must not open such a room.
pub(super) fn accommodations(room: &Room) -> Vec<String> {
    // `extra time` is read as two tags, so it is also looked up whole.
    let mut tags = [room.tags.clone(), folded(&room.tags)].concat();
    tags.retain(|tag| is_accommodation(tag));
    folded(&tags)
}

/// A room whose file has an accommodation on every open seat gives as much away as one with that tag
/// of its own, if somebody needs one and there are other rooms.
pub(super) fn hide_rooms_of_tagged_seats(rooms: &mut [Room], students: &[Student]) {
    let is_telling = |room: &Room| {
        let names_need = |seat: &Seat| {
            seat.tags.iter().any(|tag| is_accommodation(tag))
                || is_accommodation(&seat.tags.concat())
        };
        let mut open = room.seats.iter().filter(|seat| !has_closing_tag(seat)).peekable();
        open.peek().is_some() && open.all(names_need)
    };
    let needs = || students.iter().flat_map(|student| &student.needs);
    let is_needed = |room: &Room| {
        let tags = room.seats.iter().flat_map(|seat| &seat.tags).collect::<FxHashSet<_>>();
        tags.into_iter().any(|tag| needs().any(|need| need.asks_for(tag)))
    };
    if !rooms.iter().all(is_telling) {
        for room in rooms.iter_mut().filter(|room| is_telling(room) && is_needed(room)) {
            room.private.get_or_insert(true);
        }
    }
}

/// Shares each room that is still undecided, or asks if only some of the class need its tags.
pub(super) fn decide(rooms: &mut [Room], students: &[Student], noun: &str) -> Vec<Diagnostic> {
    let mut questions = Vec::new();
    for (index, room) in rooms.iter_mut().enumerate() {
        if room.shared.is_some() || room.tags.is_empty() {
            continue;
        }
        let needed_by = |tag: &String| {
            let needs = |student: &&Student| student.needs.iter().any(|need| need.asks_for(tag));
            students.iter().filter(needs).count()
        };
        let mut counts = room.tags.iter().map(|tag| (tag, needed_by(tag)));
        let Some((tag, count)) = counts.find(|&(_, count)| 0 < count && count < students.len())
        else {
            room.shared = Some(true);
            continue;
        };
        let message = format!(
            "the room {} has the tag {}, which {} of the {} {}; may the others sit there too?",
            quoted(&room.name),
            quoted(tag),
            count,
            counted(students.len(), noun),
            if count == 1 { "needs" } else { "need" },
        );
        let answers = [true, false].map(|is_shared| Answer::Shared(room.name.clone(), is_shared));
        questions.push(Diagnostic::question(message, answers).on_room(Some(index)));
    }
    questions
}

pub(super) fn answer(exam: &mut Document, room: &str, is_shared: bool) -> Result<(), Diagnostic> {
    let Some(index) = Places::new(&exam.rooms).room(room) else {
        return Err(Diagnostic::new(Kind::Unknown, format!("no room is called {}", quoted(room))));
    };
    exam.rooms[index].shared = Some(is_shared);
    Ok(())
}
