//! Pinned and kept seats, and what can be wrong with them before any search.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::venue::Venue;
use crate::model::{Exam, Need, Pin, SeatId};
use crate::refusal::{Cause, Fixed, Refusal, RefusalKind, Remedy, SeatProblem};
use crate::search::{NO_COURSE, may_share_a_paper};

/// Why these students, who have fixed seats, may not move.
pub(super) fn how_fixed(exam: &Exam, students: &[usize]) -> Fixed {
    let is_pinned = |student: &&usize| matches!(exam.students[**student].pin, Some(Pin::Seat(_)));
    match students.iter().filter(is_pinned).count() {
        0 => Fixed::Kept,
        pinned if pinned == students.len() => Fixed::Pinned,
        _ => Fixed::Both,
    }
}

pub(super) fn fix_pins(draft: &mut Draft) -> Result<(), Refusal> {
    for (index, student) in draft.venue.exam.students.iter().enumerate() {
        if let Some(Pin::Seat(seat)) = student.pin {
            draft.fix(index, usable_slot(draft.venue, index, seat)?);
        }
    }
    Ok(())
}

/// The slot that a student keeps, or why they cannot. A newcomer keeps none.
pub(super) fn kept_slot(venue: &Venue, student: usize) -> Result<Option<usize>, Refusal> {
    let who = &venue.exam.students[student];
    let Some(kept) = who.kept else { return Ok(None) };
    let problem = match kept.seat {
        None => SeatProblem::Gone,
        Some(seat)
            if who.pin.is_some_and(|pin| pin != Pin::Seat(seat) && pin != Pin::Room(seat.room)) =>
        {
            SeatProblem::PinnedElsewhere
        }
        Some(seat) => return usable_slot(venue, student, seat).map(Some),
    };
    Err(unusable(venue.exam, student, kept.seat, Fixed::Kept, problem))
}

/// The first of these refusals of kept seats, extended to everybody whom they name.
pub(super) fn summarized(refusals: Vec<Refusal>) -> Option<Refusal> {
    let mut refusals = refusals.into_iter();
    let mut first = refusals.next()?;
    if let Cause::SeatUnusable { more, .. } = &mut *first.cause {
        *more = refusals.len();
    }
    for refusal in refusals {
        first.students.extend(refusal.students);
        first.seats.extend(refusal.seats);
        first.needs.extend(refusal.needs);
    }
    Some(first)
}

/// Refuses fixed seats that cannot be had together. Two students for whom `may_copy` holds may
/// break the rule.
pub(super) fn check_fixed(draft: &Draft, may_copy: impl Fn(usize) -> bool) -> Result<(), Refusal> {
    let holders = draft.holders();
    check_same_seat(draft.venue, &holders)?;
    check_too_close(draft, &holders, may_copy)?;
    check_limits(draft, &holders)
}

/// The slot of a seat that `student` is pinned to or keeps, if they can have it.
fn usable_slot(venue: &Venue, student: usize, seat: SeatId) -> Result<usize, Refusal> {
    let fixed = how_fixed(venue.exam, &[student]);
    let refusal = |problem| unusable(venue.exam, student, Some(seat), fixed, problem);
    let slot = venue.slot(seat, Some(student)).ok_or_else(|| refusal(SeatProblem::Broken))?;
    let (request, profile) = (venue.request(Some(student)), venue.profile(slot));
    let unmet: Vec<&Need> =
        request.needs.iter().filter(|need| !need.is_met_by(&profile.tags)).collect();
    if let Some(&first) = unmet.first() {
        let needs = unmet.into_iter().map(|need| (student, need.clone())).collect();
        return Err(Refusal { needs, ..refusal(SeatProblem::Unmet(first.clone())) });
    }
    if !request.allows(seat.room) {
        let remedies = vec![Remedy::AllowMoreRooms];
        return Err(Refusal { remedies, ..refusal(SeatProblem::OtherRoom) });
    }
    match request.barred_by(profile) {
        Some(tags) if fixed == Fixed::Kept => Err(refusal(SeatProblem::Reserved(tags.into()))),
        _ => Ok(slot),
    }
}

fn check_same_seat(venue: &Venue, holders: &[(usize, usize)]) -> Result<(), Refusal> {
    for (&(slot, first), &(next_slot, second)) in holders.iter().zip(holders.iter().skip(1)) {
        let (seat, students) = (venue.seat(slot), [first, second]);
        if seat == venue.seat(next_slot) {
            let fixed = students.map(|student| how_fixed(venue.exam, &[student]));
            let cause = Cause::SameSeat { students, seat, fixed };
            return Err(refuse(venue.exam, cause, students.into(), vec![seat, seat]));
        }
    }
    Ok(())
}

fn check_too_close(
    draft: &Draft,
    holders: &[(usize, usize)],
    may_copy: impl Fn(usize) -> bool,
) -> Result<(), Refusal> {
    let (mut first_pair, mut more) = (None, 0);
    for &(slot, student) in holders {
        for near in draft.floor.conflicts_of(slot).filter(|&near| near > slot) {
            let Ok(index) = holders.binary_search_by_key(&near, |own| own.0) else { continue };
            let (other, can_copy) = (holders[index].1, draft.floor.is_only_copying(slot, near));
            let [course, other_course] = [student, other].map(|own| draft.venue.course(Some(own)));
            let is_harmless = !may_share_a_paper(course, other_course);
            if can_copy && (is_harmless || (may_copy(student) && may_copy(other))) {
                continue;
            }
            match first_pair {
                None => first_pair = Some(([student, other], [slot, near], can_copy)),
                Some((_, _, first_can_copy)) => more += usize::from(can_copy == first_can_copy),
            }
        }
    }
    let Some((students, slots, can_copy)) = first_pair else { return Ok(()) };
    let (exam, seats) = (draft.venue.exam, slots.map(|slot| draft.venue.seat(slot)));
    let fixed = how_fixed(exam, &students);
    let cause = Cause::TooClose { students, seats, fixed, can_copy, more };
    let mut refusal = refuse(exam, cause, students.into(), seats.into());
    refusal.remedies.push(if can_copy { Remedy::Overfull } else { Remedy::FewerEmptyRows });
    Err(refusal)
}

fn check_limits(draft: &Draft, holders: &[(usize, usize)]) -> Result<(), Refusal> {
    let (venue, floor) = (draft.venue, draft.floor);
    for held in holders.chunk_by(|a, b| floor.room(a.0) == floor.room(b.0)) {
        let room = floor.room(held[0].0);
        let (seats, students): (Vec<_>, Vec<_>) =
            held.iter().map(|&(slot, student)| (venue.seat(slot), student)).unzip();
        let courses = students.iter().map(|&student| venue.course(Some(student)));
        let courses = courses.filter(|&course| course != NO_COURSE).collect::<BTreeSet<_>>().len();
        let (limit, fixed) = (draft.limits[room], how_fixed(venue.exam, &students));
        let (cause, remedy) = match venue.exam.settings.courses_per_room {
            _ if held.len() > limit => {
                (Cause::OverLimit { room, students: held.len(), limit, fixed }, Remedy::RaiseLimit)
            }
            Some(limit) if courses > limit => {
                (Cause::OverCourseLimit { room, courses, limit, fixed }, Remedy::MoreCoursesPerRoom)
            }
            _ => continue,
        };
        let mut refusal = refuse(venue.exam, cause, students, seats);
        refusal.remedies.push(remedy);
        return Err(refusal);
    }
    Ok(())
}

fn unusable(
    exam: &Exam,
    student: usize,
    seat: Option<SeatId>,
    fixed: Fixed,
    problem: SeatProblem,
) -> Refusal {
    let cause = Cause::SeatUnusable { student, seat, fixed, problem, more: 0 };
    refuse(exam, cause, vec![student], Vec::from_iter(seat))
}

fn refuse(exam: &Exam, cause: Cause, students: Vec<usize>, seats: Vec<SeatId>) -> Refusal {
    let has_pin = students.iter().any(|&student| exam.students[student].pin.is_some());
    let remedies = Vec::from_iter(has_pin.then_some(Remedy::ChangePins));
    Refusal { students, seats, remedies, ..Refusal::new(RefusalKind::Pins, cause) }
}
