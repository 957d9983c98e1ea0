//! When conflicts only join seats of two colours, the answer is the seats less a maximum matching.
//!
//! Each matched pair holds one student at most, which is the proof. König's construction gives a
//! plan that leaves exactly one seat of each pair empty.

mod lattice;
mod push_relabel;
mod waves;
mod words;

use grid_core::{BitGrid, Point};

use crate::conflicts::{Conflicts, Offset};
use crate::seating::{Detail, Proof};
use crate::watch::Watch;
use crate::{Room, Seating};
use lattice::Lattice;
use push_relabel::Matcher;
pub(crate) use words::solve_in_words;

/// Solves `room`, or returns `None` if its conflicts cannot be two-coloured.
pub(crate) fn solve(
    room: &Room,
    conflicts: &Conflicts,
    detail: Detail,
    watch: &Watch,
) -> Option<Seating> {
    match conflicts.forward[..] {
        _ if room.size().cells() == 0 => return Some(nobody_conflicts(room)),
        [] => return Some(nobody_conflicts(room)),
        [offset] => return Some(solve_chains(room, offset, detail)),
        _ => {}
    }
    let mut matcher = Matcher::new(Lattice::new(room, conflicts)?);
    let students = room.seats().count() - matcher.maximise(watch);
    if detail == Detail::Count {
        return Some(Seating::counted(students));
    }
    let mut plan = room.seats().clone();
    matcher.seats_to_leave_empty().for_each(|seat| plan.set(seat, false));
    let proof = (detail == Detail::Proof).then(|| Proof::from_pairs(matcher.pairs()));
    Some(Seating::optimal(plan, proof))
}

fn nobody_conflicts(room: &Room) -> Seating {
    Seating::optimal(room.seats().clone(), Some(Proof::default()))
}

/// With one offset the seats form chains, and every other seat from the start of each is best.
fn solve_chains(room: &Room, (down, right): Offset, detail: Detail) -> Seating {
    let (size, seats) = (room.size(), room.seats());
    let mut plan: BitGrid = seats.clone();
    let next_seat = |seat: Point| size.step(seat, down, right).filter(|&next| seats.get(next));
    for seat in seats.points() {
        if plan.get(seat)
            && let Some(next) = size.step(seat, down, right)
        {
            plan.set(next, false);
        }
    }
    let pairs = plan.points().filter_map(|seat| Some((seat, next_seat(seat)?)));
    let proof = (detail == Detail::Proof).then_some(pairs).map(Proof::from_pairs);
    Seating::optimal(plan, proof)
}
