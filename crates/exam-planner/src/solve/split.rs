//! Splits the sorted class among the rooms, one run to a room.
//!
//! Students who can sit anywhere are cut into runs as large as the seats that such students have in
//! each room. Everybody else belongs with their neighbours in the order, and as many as possible
//! are moved there. That shifts the cuts a little, so it is repeated.
//!
//! If some keep their seats, the runs are theirs. The others go anywhere between the rooms of the
//! kept students before and after them, and are then put in order. That lets a new room take the run
//! of a cancelled one.

use grid_core::Random;
use solve_control::Watch;

use super::draft::{Draft, Home, Objective};
use super::spread::spread_together;

const MOST_ROUNDS: usize = 3;
/// Whoever has no reason to be elsewhere gains this much by their room; the others gain 1.
pub(super) const GAIN_WITHOUT_REASON: u16 = 4;

/// One for each member.
type Homes = Vec<Option<Home>>;

/// Gives everybody their room for good.
pub(super) fn split(draft: &mut Draft, random: &mut Random, watch: &Watch) {
    let homes = match homes_among_kept(draft) {
        Some(between_kept) => {
            draft.maximize(Objective::Home(&between_kept), random, watch);
            // That may have packed one room and left the next half empty.
            spread_together(draft, Objective::Home(&between_kept), random, watch);
            homes_in_order(draft, &between_kept)
        }
        None => cut(draft, random, watch),
    };
    draft.maximize(Objective::Home(&homes), random, watch);
    draft.hold_rooms();
}

fn cut(draft: &mut Draft, random: &mut Random, watch: &Watch) -> Homes {
    let loads = draft.loads(|_| true);
    let limits = std::mem::replace(&mut draft.limits, loads);
    let mut homes = homes_by_cutting(draft);
    for _ in 0..MOST_ROUNDS {
        let excused: Homes = homes.iter().map(|home| home.filter(|own| own.gain == 1)).collect();
        draft.maximize(Objective::Home(&excused), random, watch);
        let before = std::mem::replace(&mut homes, homes_by_cutting(draft));
        if before == homes || watch.look().is_err() {
            break;
        }
    }
    draft.limits = limits;
    homes
}

pub(super) fn sorted_class(draft: &Draft) -> Vec<usize> {
    let students = &draft.venue.exam.students;
    let mut order: Vec<usize> = (0..students.len()).collect();
    order.sort_by_key(|&student| students[student].split_key.as_deref().unwrap_or_default());
    order
}

pub(super) fn has_reason(draft: &Draft, student: usize) -> bool {
    let request = draft.venue.request(Some(student));
    draft.venue.exam.students[student].pin.is_some()
        || request.needs.len() + request.claims.len() > 0
}

fn homes_by_cutting(draft: &Draft) -> Homes {
    let loads = draft.loads(|member| member.student.is_some_and(|own| !has_reason(draft, own)));
    let mut rooms = loads.iter().enumerate().flat_map(|(room, &load)| vec![room; load]);
    let homes =
        homes_from(draft, |student| if has_reason(draft, student) { None } else { rooms.next() });
    homes.unwrap_or_else(|| {
        // Everybody has a reason, so the whole class is cut.
        let loads = draft.loads(|member| member.student.is_some());
        let mut rooms = loads.iter().enumerate().flat_map(|(room, &load)| vec![room; load]);
        homes_from(draft, |_| rooms.next()).unwrap_or_else(|| vec![None; draft.members.len()])
    })
}

/// Those who share a home in `between_kept` get the rooms that they are in, in rising order.
fn homes_in_order(draft: &Draft, between_kept: &Homes) -> Homes {
    let (mut rooms, mut free) = (kept_rooms(draft), sorted_class(draft));
    free.retain(|&student| !draft.members[student].is_fixed && !has_reason(draft, student));
    for run in free.chunk_by(|&a, &b| between_kept[a] == between_kept[b]) {
        let mut held: Vec<_> = run.iter().map(|&own| draft.room_of(&draft.members[own])).collect();
        held.sort_unstable();
        for (&student, room) in run.iter().zip(held) {
            rooms[student] = room;
        }
    }
    homes_from(draft, |student| rooms[student]).unwrap_or_else(|| between_kept.clone())
}

/// The room of each student who keeps a seat in their run and could sit anywhere.
fn kept_rooms(draft: &Draft) -> Vec<Option<usize>> {
    let room = |student: usize| {
        let member = &draft.members[student];
        draft.room_of(member).filter(|_| member.is_fixed && !has_reason(draft, student))
    };
    let (kept, their_rooms): (Vec<usize>, Vec<usize>) =
        sorted_class(draft).into_iter().filter_map(|own| Some((own, room(own)?))).unzip();
    let mut rooms = vec![None; draft.members.len()];
    for index in longest_rise(&their_rooms) {
        rooms[kept[index]] = Some(their_rooms[index]);
    }
    rooms
}

/// Asks `anchor` for each student's room in the sorted order. Those for whom it has none go with
/// the student before them. `None` if it has none for anybody.
fn homes_from(draft: &Draft, mut anchor: impl FnMut(usize) -> Option<usize>) -> Option<Homes> {
    let order = sorted_class(draft);
    let anchors: Vec<Option<usize>> = order.iter().map(|&student| anchor(student)).collect();
    let mut room = *anchors.iter().flatten().next()?;
    let mut homes = vec![None; draft.members.len()];
    for (student, anchor) in order.into_iter().zip(anchors) {
        room = anchor.unwrap_or(room);
        let gain = if has_reason(draft, student) { 1 } else { GAIN_WITHOUT_REASON };
        homes[student] = Some(Home { first: room, last: room, gain });
    }
    Some(homes)
}

/// If the class is split and some keep their seats, the rooms in which each other would be in order.
pub(super) fn homes_among_kept(draft: &Draft) -> Option<Homes> {
    let kept = draft.is_split().then(|| kept_rooms(draft))?;
    let (order, mut homes) = (sorted_class(draft), homes_from(draft, |student| kept[student])?);
    for &student in order.iter().take_while(|&&student| kept[student].is_none()) {
        homes[student].as_mut()?.first = 0;
    }
    let mut last = draft.limits.len() - 1;
    for &student in order.iter().rev() {
        last = kept[student].unwrap_or(last);
        homes[student].as_mut()?.last = last;
    }
    Some(homes)
}

/// The indices of a longest subsequence of `rooms` that never falls, by patience sorting.
pub(super) fn longest_rise(rooms: &[usize]) -> Vec<usize> {
    // For each length, where the subsequence of that length with the lowest last room ends.
    let mut ends: Vec<usize> = Vec::new();
    let mut before = Vec::new();
    for (index, &room) in rooms.iter().enumerate() {
        let length = ends.partition_point(|&end| rooms[end] <= room);
        before.push(ends[..length].last().copied());
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    std::iter::successors(ends.last().copied(), |&index| before[index]).collect()
}
