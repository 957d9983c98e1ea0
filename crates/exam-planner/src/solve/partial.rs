//! The plan when time has run out before everybody has a seat.

use grid_core::Random;

use super::draft::{Draft, Objective};
use crate::search::without_pairs;

impl Draft<'_> {
    /// Seats as many students as can be seated at once, and then leaves up to `spares` spare seats.
    pub(super) fn seat_most(&mut self, attempt: &[usize], spares: usize, random: &mut Random) {
        self.members.truncate(self.venue.exam.students.len());
        let grouped = self.grouped(Objective::Nothing);
        self.apply(&grouped, &without_pairs(&grouped.problem, attempt, random));
        for (member, student) in self.members.iter_mut().zip(&self.venue.exam.students) {
            let seat = member.slot.map(|slot| self.venue.seat(slot));
            member.is_fixed |= seat.is_some() && student.kept.is_some_and(|kept| kept.seat == seat);
        }
        if self.members.iter().all(|member| member.slot.is_some()) {
            self.add_spares_on(0..self.floor.slots.len(), spares);
        }
    }
}
