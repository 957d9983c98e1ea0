//! The plan when time has run out before everybody has a seat.

use grid_core::Random;

use super::deal::shuffle;
use super::draft::{Draft, Objective};
use crate::search::without_pairs;

/// Seats as many students as can be seated at once, and then leaves up to `spares` spare seats.
pub(super) fn seat_most(draft: &mut Draft, attempt: &[usize], spares: usize, random: &mut Random) {
    draft.members.truncate(draft.venue.exam.students.len());
    // The search of a mix leaves as many seated as is safe, in a fair draw.
    if !draft.venue.is_mixed() {
        let grouped = draft.grouped(Objective::Nothing);
        draft.apply(&grouped, &without_pairs(&grouped.problem, attempt, random));
    }
    for (member, student) in draft.members.iter_mut().zip(&draft.venue.exam.students) {
        let seat = member.slot.map(|slot| draft.venue.seat(slot));
        member.is_fixed |= seat.is_some() && student.kept.is_some_and(|kept| kept.seat == seat);
    }
    if draft.members.iter().all(|member| member.slot.is_some()) {
        draft.add_spares_on(0..draft.floor.slots.len(), spares);
    }
    if !draft.venue.is_mixed() {
        shuffle(draft, random);
    }
}
