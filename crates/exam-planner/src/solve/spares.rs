//! Spare seats are searched for as if their latecomers were already there. This decides which rooms
//! they are in, and which of the chosen seats they get.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::Random;
use solve_control::Watch;

use super::draft::{Draft, Objective};
use crate::search::{ConflictGraph, Fit, Persistence, Spacing, fit, nearest_neighbours, share};

/// How many neighbours count towards a seat's crowding.
const NEIGHBOURS: usize = 8;

fn free_spares(draft: &Draft) -> Vec<usize> {
    let is_free_spare = |&index: &usize| {
        let member = &draft.members[index];
        member.student.is_none() && !member.is_fixed && member.room.is_none()
    };
    (0..draft.members.len()).filter(is_free_spare).collect()
}

/// Shares the spares among the rooms in use: by size, or failing that one to each. Returns
/// whether other seats had to be chosen for it.
pub(super) fn share_spares(
    draft: &mut Draft,
    objective: Objective,
    random: &mut Random,
    watch: &Watch,
) -> bool {
    let spares = free_spares(draft);
    if spares.is_empty() || draft.limits.len() < 2 {
        return false;
    }
    let rooms = rooms_for_spares(draft, spares.len());
    let before = draft.grouped(objective);
    let seats = draft.seats(&before);
    let slots: Vec<usize> = seats.iter().map(|seat| seat.slot).collect();
    let firsts = rooms.iter().take_while(|(_, is_first)| *is_first).count();
    for count in [rooms.len(), firsts] {
        let mut shared = draft.clone();
        for (&spare, &(room, _)) in spares.iter().zip(&rooms[..count]) {
            shared.members[spare].room = Some(room);
        }
        let mut grouped = shared.grouped(objective);
        grouped.problem.least_gain = before.problem.total_gain(&seats);
        let on_same_seats = share(&grouped.problem, &[&slots]).solution();
        let has_moved = on_same_seats.is_none();
        let found = on_same_seats.or_else(|| {
            watch.look().ok()?;
            match fit(&grouped.problem, Persistence::ONE_TURN, random, watch) {
                Fit::Yes(seats) => Some(seats),
                _ => None,
            }
        });
        if let Some(seats) = found {
            shared.apply(&grouped, &seats);
            *draft = shared;
            return has_moved;
        }
    }
    false
}

/// A room for each of `count` more spares, and whether it is that room's first. Every room in
/// use gets one, and the rest follow the students by the Sainte-Laguë method.
fn rooms_for_spares(draft: &Draft, count: usize) -> Vec<(usize, bool)> {
    let students = draft.loads(|member| member.student.is_some());
    let mut spares = draft.loads(|member| member.student.is_none() && member.is_fixed);
    let problem =
        ConflictGraph::new(&draft.grouped(Objective::Nothing).problem, Spacing::Rule).problem;
    let (mut has_space, request) = (vec![false; students.len()], draft.venue.request(None));
    for &slot in &problem.open {
        has_space[draft.floor.room(slot)] |= request.gain(draft.venue.profile(slot)).is_some();
    }
    let claim = |room: usize, spares: usize| {
        (spares == 0, ((students[room] as u64) << 20) / (2 * spares as u64 + 1), Reverse(room))
    };
    let in_use = (0..students.len()).filter(|&room| has_space[room] && students[room] > 0);
    let mut claims: BinaryHeap<_> = in_use.map(|room| claim(room, spares[room])).collect();
    let next = |_| {
        let (is_first, _, Reverse(room)) = claims.pop()?;
        spares[room] += 1;
        claims.push(claim(room, spares[room]));
        Some((room, is_first))
    };
    (0..count).map_while(next).collect()
}

/// Swaps each spare onto the most crowded seat of its room, which leaves the students who are
/// really there furthest apart.
pub(super) fn put_spares_in_crowds(draft: &mut Draft, random: &mut Random) {
    let mut waiting = vec![Vec::new(); draft.limits.len()];
    let mut seated = Vec::new();
    for (index, member) in draft.members.iter().enumerate() {
        let Some(slot) = member.slot else { continue };
        if member.student.is_none() && !member.is_fixed {
            waiting[draft.floor.room(slot)].push(index);
        }
        if member.student.is_some() || !member.is_fixed {
            seated.push((slot, index));
        }
    }
    seated.sort_unstable();
    for room in seated.chunk_by_mut(|a, b| draft.floor.room(a.0) == draft.floor.room(b.0)) {
        let spares = std::mem::take(&mut waiting[draft.floor.room(room[0].0)]);
        if !spares.is_empty() {
            crowd_room(draft, room, spares, random);
        }
    }
}

/// `seated` is the slots of one room, sorted, each with its member.
fn crowd_room(
    draft: &mut Draft,
    seated: &mut [(usize, usize)],
    mut spares: Vec<usize>,
    random: &mut Random,
) {
    let slots: Vec<usize> = seated.iter().map(|&(slot, _)| slot).collect();
    let near = nearest_neighbours(&draft.floor.slots, &slots, NEIGHBOURS);
    let mut is_spare = vec![false; slots.len()];
    // Closeness is never negative, so its bits sort as it does.
    let crowding = |seat: usize, is_spare: &[bool]| {
        let present = near[seat].iter().filter(|(other, _)| !is_spare[*other]);
        (present.fold(0.0, |sum, (_, closeness)| sum + closeness) as f32).to_bits()
    };
    let mut queue: BinaryHeap<(u32, u64, usize)> =
        (0..slots.len()).map(|seat| (crowding(seat, &is_spare), random.bits(), seat)).collect();
    while let Some((&spare, (known, luck, seat))) = spares.last().zip(queue.pop()) {
        let (slot, holder) = seated[seat];
        if crowding(seat, &is_spare) < known {
            queue.push((crowding(seat, &is_spare), luck, seat));
        } else if draft.members[holder].student.is_none() {
            spares.retain(|&other| other != holder);
            is_spare[seat] = true;
        } else if may_swap(draft, holder, spare) {
            let vacated = draft.members[spare].slot.replace(slot);
            draft.members[holder].slot = vacated;
            if let Some(Ok(other)) = vacated.map(|slot| slots.binary_search(&slot)) {
                seated[other].1 = holder;
            }
            spares.pop();
            is_spare[seat] = true;
        }
    }
}

/// Whether two members can swap seats with no loss to either.
fn may_swap(draft: &Draft, a: usize, b: usize) -> bool {
    [[a, b], [b, a]].into_iter().all(|pair| {
        let [own, other] = pair.map(|index| &draft.members[index]);
        let gain = |slot: Option<usize>| draft.request(own).gain(draft.venue.profile(slot?));
        !own.is_fixed && gain(other.slot) >= gain(own.slot)
    })
}
