//! The checks that concern one seat and whoever is on it.

use super::room::RoomInUse;
use super::violation::Violation;
use crate::model::{Pin, Reservation, Seat, Student, reservations};

/// Checks every seat in use, and returns how many wishes are met.
pub(super) fn check_each(in_use: &RoomInUse, violations: &mut Vec<Violation>) -> usize {
    let RoomInUse { exam, room, .. } = in_use;
    let all_tags = exam.tags_in(room);
    let reservations = reservations(exam, room, &all_tags);
    let latecomer = Student::default();
    let mut wishes_met = 0;
    for (&occupant, &paper) in in_use.occupants.iter().zip(&in_use.versions) {
        let (seat, tags) = (occupant.seat, &all_tags[occupant.seat.seat]);
        let has = |tag: &str| tags.iter().any(|own| own == tag);
        let student = occupant.student.map_or(&latecomer, |student| &exam.students[student]);
        let is_pinned_here = student.pin == Some(Pin::Seat(seat));
        let is_pinned_to_room = student.pin == Some(Pin::Room(seat.room));
        let is_kept_here = student.kept.is_some_and(|kept| kept.seat == Some(seat));

        if has(Seat::BROKEN) {
            violations.push(Violation::BrokenSeat { occupant });
        }
        if has(Seat::RESERVED) && !is_pinned_here && !is_kept_here {
            violations.push(Violation::ReservedSeat { occupant, tag: Seat::RESERVED.into() });
        }
        for &Reservation { tags, is_whole_room } in &reservations[seat.seat] {
            let mut asked = student.needs.iter().chain(&student.prefers);
            let asks = asked.any(|need| tags.iter().any(|tag| need.asks_for(tag)));
            if !(asks || is_pinned_here || (is_pinned_to_room && is_whole_room)) {
                let tag = if tags.is_empty() { Seat::RESERVED.into() } else { tags.join("|") };
                violations.push(Violation::ReservedSeat { occupant, tag });
            }
        }
        let unmet = student.needs.iter().filter(|need| !need.is_met_by(tags));
        violations.extend(unmet.map(|need| Violation::NeedNotMet { occupant, need: need.clone() }));
        if student.pin.is_some() && !is_pinned_here && !is_pinned_to_room {
            violations.push(Violation::PinNotKept { occupant });
        }
        if student.pin.is_none() && !student.rooms.is_empty() && !student.rooms.contains(&seat.room)
        {
            violations.push(Violation::WrongRoom { occupant });
        }
        if let Some(version) = student.version.filter(|&pinned| paper != Some(pinned)) {
            violations.push(Violation::WrongVersion { occupant, version });
        }
        if student.kept.is_some() && !is_kept_here {
            violations.push(Violation::Moved { occupant });
        }
        for (wishes, avoided) in [(&student.prefers, false), (&student.avoids, true)] {
            for wish in wishes {
                if wish.is_met_by(tags) == avoided {
                    violations.push(Violation::WishNotMet {
                        occupant,
                        wish: wish.clone(),
                        avoided,
                    });
                } else {
                    wishes_met += 1;
                }
            }
        }
    }
    wishes_met
}
