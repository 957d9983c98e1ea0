//! The last choice of seats: which student gets which. It is a fair draw, after which those who
//! should be apart are swapped until they are.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use grid_core::Random;
use solve_control::Watch;

use super::draft::{Draft, Objective};
use crate::search::{self, GroupSeat, Partners, TOLERANCE, every_seat, smallest_distance};

const MOST_SWAPS: usize = 4_000_000;

/// Shuffles the students within each group, and then swaps between groups at random wherever
/// nothing is lost. A seat that several groups accept thus does not go to the one that the
/// search happened to try first.
pub(super) fn shuffle(draft: &mut Draft, random: &mut Random) {
    let grouped = draft.grouped(Objective::Wishes);
    let (mut drawn, mut seats) = (Vec::new(), Vec::new());
    let largest = (0..grouped.members.len()).max_by_key(|&group| grouped.members[group].len());
    for (group, members) in grouped.members.iter().enumerate() {
        let mut students = members.clone();
        students.retain(|&member| draft.members[member].student.is_some());
        let slots = students.iter().filter_map(|&student| draft.members[student].slot);
        seats.extend(slots.map(|slot| GroupSeat { group, slot }));
        random.shuffle(&mut students);
        for &student in &students {
            draft.members[student].slot = None;
        }
        drawn.extend(students.into_iter().take(seats.len() - drawn.len()));
    }
    let others: Vec<usize> =
        (0..seats.len()).filter(|&who| Some(seats[who].group) != largest).collect();
    for _ in 0..(20 * others.len()).saturating_mul(seats.len()).min(MOST_SWAPS) {
        let (a, b) = (others[random.below(others.len())], random.below(seats.len()));
        let gain =
            |who: usize, seat: usize| grouped.problem.gain(seats[who].group, seats[seat].slot);
        let total = |first, second| Some(gain(a, first)? + gain(b, second)?);
        if total(b, a) >= total(a, b) {
            (seats[a].slot, seats[b].slot) = (seats[b].slot, seats[a].slot);
        }
    }
    for (&student, seat) in drawn.iter().zip(seats) {
        draft.members[student].slot = Some(seat.slot);
    }
}

/// If it takes other seats than the chosen ones, those who have partners are fixed there and
/// the answer is `true`.
pub(super) fn keep_apart(draft: &mut Draft, random: &mut Random, watch: &Watch) -> bool {
    let pairs = pairs_to_keep_apart(draft);
    if pairs.is_empty() {
        return false;
    }
    let grouped = draft.grouped(Objective::Wishes);
    let (mut seats, moving) = (draft.seats(&grouped), grouped.members.concat());
    let fixed: Vec<usize> =
        (0..draft.members.len()).filter(|&own| draft.members[own].is_fixed).collect();
    let mut numbers = vec![0; draft.members.len()];
    for (&member, number) in moving.iter().chain(&fixed).zip(0..) {
        numbers[member] = number;
    }
    let mut of = vec![Vec::new(); draft.members.len()];
    for &[a, b] in &pairs {
        of[numbers[a] as usize].push(numbers[b]);
        of[numbers[b] as usize].push(numbers[a]);
    }
    let fixed = fixed.iter().filter_map(|&member| draft.members[member].slot).collect();
    let partners = Partners { of, fixed, reach: apart_distances(draft) };
    let has_moved = search::keep_apart(&grouped.problem, &mut seats, &partners, random, watch);
    for (&member, seat) in moving.iter().zip(seats) {
        draft.members[member].slot = Some(seat.slot);
    }
    for &student in pairs.iter().flatten() {
        draft.members[student].is_fixed |= has_moved;
    }
    has_moved
}

/// Each of the `newcomers`, who are on spare seats, trades theirs for one of the `free` spare
/// slots if fewer of their partners are close to that.
pub(super) fn trade_spares_to_be_apart(draft: &mut Draft, newcomers: &[usize], free: &mut [usize]) {
    let partners = partners_of_members(draft);
    let mut partnered = newcomers.to_vec();
    partnered.retain(|&student| !partners[student].is_empty());
    if partnered.is_empty() {
        return;
    }
    partnered.sort_unstable();
    let (floor, reach) = (draft.floor, apart_distances(draft));
    let is_room_held = draft.is_split() || draft.venue.has_courses();
    for student in partnered {
        let Some(own) = draft.members[student].slot else { continue };
        let request = draft.request(&draft.members[student]);
        let rank = |slot: usize| {
            let gain = request.gain(draft.venue.profile(slot))?;
            (!is_room_held || floor.room(slot) == floor.room(own))
                .then(|| (count_close(draft, &partners[student], slot, &reach), Reverse(gain)))
        };
        let ranked = free.iter().zip(0..).filter_map(|(&spare, index)| Some((rank(spare)?, index)));
        if let Some((_, index)) = ranked.min().filter(|&(best, _)| Some(best) < rank(own)) {
            draft.fix(student, std::mem::replace(&mut free[index], own));
        }
    }
}

/// For each member, those from whom they should be apart.
pub(super) fn partners_of_members(draft: &Draft) -> Vec<Vec<usize>> {
    let mut partners = vec![Vec::new(); draft.members.len()];
    for [a, b] in pairs_to_keep_apart(draft) {
        partners[a].push(b);
        partners[b].push(a);
    }
    partners
}

/// How many of `members` are not apart from `slot`, given the [`apart_distances`].
pub(super) fn count_close(draft: &Draft, members: &[usize], slot: usize, reach: &[f64]) -> usize {
    let (floor, room) = (draft.floor, draft.floor.room(slot));
    let is_close =
        |&other: &usize| floor.room(other) == room && floor.distance(slot, other) < reach[room];
    members.iter().filter_map(|&member| draft.members[member].slot).filter(is_close).count()
}

/// Each pair once, the smaller index first.
fn pairs_to_keep_apart(draft: &Draft) -> Vec<[usize; 2]> {
    let exam = draft.venue.exam;
    let mut pairs: Vec<_> = exam.apart_pairs.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    let mut groups = BTreeMap::<&str, Vec<usize>>::new();
    for (index, student) in exam.students.iter().enumerate() {
        for group in &student.apart {
            let earlier = groups.entry(group).or_default();
            pairs.extend(earlier.iter().map(|&other| [other, index]));
            earlier.push(index);
        }
    }
    pairs.retain(|[a, b]| a != b);
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

pub(super) fn apart_distances(draft: &Draft) -> Vec<f64> {
    let exam = draft.venue.exam;
    let by_default = |room: usize| {
        let seats = every_seat(exam, room);
        3.0 * smallest_distance(seats.iter().map(|seat| (seat, false)))
    };
    let given = |room: usize| exam.settings.apart_distance.filter(|_| !exam.rooms[room].spaced);
    let distance = |room| given(room).unwrap_or_else(|| by_default(room));
    (0..exam.rooms.len()).map(|room| distance(room) * (1.0 - TOLERANCE)).collect()
}
