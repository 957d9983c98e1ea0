//! What the planner knows of needs, rules and violations, in the words of the pages.

use exam_planner::{CopyingRule, Exam, Occupant, Seat, SeatId, Violation};

use crate::wording::printable;
use crate::words::Words;

/// A need or a wish, given as it is typed. Only the manual's own tags are translated.
pub(super) fn need(words: &Words, typed: &str) -> String {
    let tag = |tag| match tag {
        "front" => words.get("tag-front"),
        "back" => words.get("tag-back"),
        "aisle" => words.get("tag-aisle"),
        "left" => words.get("tag-left"),
        "accessible" => words.get("tag-accessible"),
        "wheelchair" => words.get("tag-wheelchair"),
        "extra-time" => words.get("tag-extra-time"),
        "quiet" => words.get("tag-quiet"),
        other => other,
    };
    let choices = typed.split('|').map(|choice| match choice.strip_prefix('!') {
        Some(lacking) => words.fill("tag-not").with("tag", tag(lacking)).into(),
        None => String::from(tag(choice)),
    });
    let either = |first, last| words.fill("tag-or").with("first", first).with("last", last).into();
    choices.reduce(either).unwrap_or_default()
}

pub(super) fn rule(words: &Words, rule: &CopyingRule) -> String {
    let named = [
        ("classic", "rule-classic"),
        ("sides", "rule-sides"),
        ("cross", "rule-cross"),
        ("around", "rule-around"),
    ];
    if let Some((_, key)) = named.iter().find(|(name, _)| name.parse().as_ref() == Ok(rule)) {
        return words.get(key).into();
    }
    let at_least = |distance: f64| words.fill("rule-distance").with("distance", distance).into();
    match rule {
        CopyingRule::Distance(distance) => at_least(*distance),
        CopyingRule::Offsets(own) if own.offsets().is_empty() => at_least(0.0),
        CopyingRule::Offsets(own) => {
            let offsets = own.offsets().iter().map(|(down, right)| format!("{down},{right}"));
            words.fill("rule-offsets").with("offsets", Vec::from_iter(offsets).join("/")).into()
        }
        other => other.to_string(),
    }
}

/// A sentence on a violation that has no mark or remark of its own on a chart. In English it is
/// that of [`Violation::describe`]. The audit has checked that the indices are those of `exam`.
pub(super) fn describe(words: &Words, exam: &Exam, violation: &Violation) -> String {
    let student = |index: usize| match &exam.students[index] {
        own if own.name.is_none() && own.id.is_none() => words.get("unnamed-student").into(),
        own => own.to_string(),
    };
    let room_name = |room: usize| printable(&exam.rooms[room].name);
    let seat = |SeatId { room, seat }| {
        let label = printable(&exam.rooms[room].seats[seat].label);
        match exam.rooms.len() {
            1 => label,
            _ => {
                words.fill("seat-in-room").with("seat", label).with("room", room_name(room)).into()
            }
        }
    };
    let on = |occupant: &Occupant| {
        let message = match occupant.student {
            Some(index) => words.fill("student-on-seat").with("student", student(index)),
            None => words.fill("spare-on-seat"),
        };
        message.with("seat", seat(occupant.seat))
    };
    let about = |key, occupant| words.fill(key).with("who", on(occupant));
    let about_both = |key, a, b| words.fill(key).with("first", on(a)).with("last", on(b));
    let about_room = |key, room, count, limit: Option<usize>| {
        let message = words.fill(key).with("room", room_name(room));
        message.count(count).with("limit", limit.unwrap_or_default())
    };
    let message = match violation {
        Violation::Unseated { student: index } => {
            words.fill("finding-unseated").with("student", student(*index))
        }
        Violation::SharedSeat { pair: [a, b] } => about_both("finding-shared-seat", a, b),
        Violation::BrokenSeat { occupant } => about("finding-broken-seat", occupant),
        Violation::ReservedSeat { occupant, tag } if tag == Seat::RESERVED => {
            about("finding-pins-only", occupant)
        }
        Violation::ReservedSeat { occupant, tag } => {
            about("finding-reserved-seat", occupant).with("need", printable(&need(words, tag)))
        }
        Violation::NeedNotMet { occupant, need: own } => {
            about("finding-need", occupant).with("need", printable(&need(words, &own.to_string())))
        }
        Violation::PinNotKept { occupant } => about("finding-pin", occupant),
        Violation::WrongVersion { occupant, version } => {
            let name = exam.settings.versions.get(*version).map_or("?", String::as_str);
            about("finding-version", occupant).with("version", printable(name))
        }
        &Violation::OverLimit { room, count } => {
            about_room("finding-over-limit", room, count, exam.rooms[room].limit)
        }
        &Violation::TooManyCourses { room, count } => {
            about_room("finding-courses", room, count, exam.settings.courses_per_room)
        }
        Violation::WrongRoom { occupant } => about("finding-room", occupant),
        Violation::RowsTooClose { occupants, other } => {
            about_both("finding-rows", occupants.first().unwrap_or(other), other)
        }
        Violation::OutOfRun { occupant } => about("finding-out-of-run", occupant),
        // A kind that the planner gains later is better shown in English than not at all.
        other => return other.describe(exam),
    };
    message.into()
}
