//! When a plan may be said to have the best distance.
//!
//! The claim is that no sound plan in the same rooms, with as many wishes met, has a larger smallest
//! distance. The search proves less: that no plan is wider *within what the earlier stages have
//! decided*. So the proof counts only if they have decided nothing but which rooms are open and how
//! many wishes are met, and only for a plan that still meets those wishes.

use super::draft::{Draft, Member};
use crate::audit::Audit;
use crate::model::Pin;
use crate::search::TOLERANCE;

/// No plan in the open rooms that meets `wishes_met` wishes or more is wider than `distance`.
pub(super) struct DistanceProof {
    pub distance: f64,
    pub wishes_met: usize,
}

impl DistanceProof {
    pub(super) fn covers(&self, audit: &Audit) -> bool {
        let is_reached = |found: f64| found >= self.distance * (1.0 - TOLERANCE);
        audit.wishes_met >= self.wishes_met && audit.smallest_distance.is_some_and(is_reached)
    }
}

/// Whether every sound plan in the open rooms can be reached from `draft`, and is measured as the
/// audit would measure it.
pub(super) fn allows_every_plan(draft: &Draft) -> bool {
    let exam = draft.venue.exam;
    let is_unbound = |member: &Member| {
        // The search keeps spare seats at a distance too, but the audit measures only students.
        let Some(student) = member.student.map(|own| &exam.students[own]) else { return false };
        let has_kept_seat = student.kept.is_some_and(|kept| kept.seat.is_some());
        matches!(student.pin, Some(Pin::Seat(_)))
            || !(member.is_fixed || member.room.is_some() || has_kept_seat)
    };
    let mut rooms = exam.rooms.iter().zip(&draft.limits);
    draft.members.iter().all(is_unbound)
        && rooms.all(|(room, &limit)| {
            limit == 0 || limit >= room.limit.unwrap_or(usize::MAX).min(draft.members.len())
        })
}

pub(super) fn wishes_met(draft: &Draft) -> usize {
    let met = |member: &Member| {
        Some(draft.request(member).wishes_met_by(draft.venue.profile(member.slot?)))
    };
    draft.members.iter().filter_map(met).sum()
}
