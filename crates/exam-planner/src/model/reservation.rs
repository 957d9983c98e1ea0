//! Which seats are kept for a need, by the exam's `reserve` and each room's `shared`.

use super::{Exam, Room, Seat};

/// Keeps a seat for those who ask for any of `tags`, or who are pinned to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reservation<'a> {
    pub tags: &'a [String],
    /// Whether every seat that is not broken has it, so that a pin to the room will do.
    pub is_whole_room: bool,
}

/// The reservations on each seat of `room`, given its [`Exam::tags_in`].
pub(crate) fn reservations<'a>(
    exam: &'a Exam,
    room: &'a Room,
    all_tags: &[Vec<String>],
) -> Vec<Vec<Reservation<'a>>> {
    let reserve = &exam.settings.reserve;
    let is_named = room.tags.iter().any(|tag| reserve.contains(tag));
    let reserving_tags = if is_named && room.shared == Some(true) {
        &room.tags_of_seats(exam.front_in(room), &[])
    } else {
        all_tags
    };
    let mut of_seat = vec![Vec::new(); room.seats.len()];
    for tag in reserve {
        let is_whole_room = (room.seats.iter().zip(reserving_tags))
            .all(|(seat, tags)| seat.has(Seat::BROKEN) || tags.contains(tag));
        for (own, tags) in of_seat.iter_mut().zip(reserving_tags) {
            if tags.contains(tag) {
                own.push(Reservation { tags: std::slice::from_ref(tag), is_whole_room });
            }
        }
    }
    if !is_named && room.shared == Some(false) {
        let tags = if room.kept_for.is_empty() { &room.tags } else { &room.kept_for };
        for own in &mut of_seat {
            own.push(Reservation { tags, is_whole_room: true });
        }
    }
    of_seat
}
