//! Who is outside their run when the class is split among the rooms.
//!
//! Down each sorted course, the rooms should never go backwards. The runs are therefore the heaviest
//! non-decreasing subsequence of rooms, and everybody else is an exception. A student who has no
//! reason to be elsewhere weighs more than any number who have one.

use std::collections::BTreeMap;

use super::violation::{Occupant, Violation};
use crate::model::{Exam, Plan};

pub(super) fn exceptions(exam: &Exam, plan: &Plan) -> Vec<Violation> {
    if exam.students.iter().all(|student| student.split_key.is_none()) {
        return Vec::new();
    }
    let mut by_course = BTreeMap::<Option<&str>, Vec<(&str, Occupant, u64)>>::new();
    for (index, (student, placement)) in exam.students.iter().zip(&plan.seats).enumerate() {
        let Some(placement) = placement else { continue };
        let has_reason = student.pin.is_some() || !student.needs.is_empty();
        let weight = if has_reason { 1 } else { exam.students.len() as u64 };
        let occupant = Occupant { seat: placement.seat, student: Some(index) };
        let key = student.split_key.as_deref().unwrap_or_default();
        by_course.entry(student.course.as_deref()).or_default().push((key, occupant, weight));
    }
    let mut violations = Vec::new();
    for mut seated in by_course.into_values() {
        seated.sort_unstable();
        let rooms: Vec<_> =
            seated.iter().map(|(_, own, weight)| (own.seat.room, *weight)).collect();
        let outside = seated.iter().zip(are_in_runs(&rooms)).filter(|(_, is_in_run)| !is_in_run);
        violations.extend(outside.map(|(&(_, occupant, _), _)| Violation::OutOfRun { occupant }));
    }
    violations
}

/// `seated` is the room and the weight of each student, in the sorted order.
fn are_in_runs(seated: &[(usize, u64)]) -> Vec<bool> {
    // By room: the weight and the last student of the best subsequence that ends there. Entries
    // that an earlier room beats are removed, so the weights rise with the room.
    let mut best = BTreeMap::<usize, (u64, usize)>::new();
    let mut before = vec![None; seated.len()];
    for (index, &(room, weight)) in seated.iter().enumerate() {
        let earlier = best.range(..=room).next_back().map(|(_, &entry)| entry);
        before[index] = earlier.map(|(_, last)| last);
        let total = earlier.map_or(0, |(total, _)| total) + weight;
        while let Some((&beaten, _)) = best.range(room..).next().filter(|(_, old)| old.0 <= total) {
            best.remove(&beaten);
        }
        best.insert(room, (total, index));
    }
    let mut is_in_run = vec![false; seated.len()];
    let last = best.values().next_back().map(|&(_, last)| last);
    for index in std::iter::successors(last, |&index| before[index]) {
        is_in_run[index] = true;
    }
    is_in_run
}
