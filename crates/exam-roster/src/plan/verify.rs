//! The last look at a result. It trusts nothing that the search worked out: copying is judged by
//! `exam_seating`'s checker, and everything else straight from the halls and the roster.

use exam_seating::{BitGrid, Room, Size, audit};

use super::wishes::Wishes;
use crate::Assignment;
use crate::hall::BROKEN;

pub(super) fn check(
    assignment: &Assignment,
    wishes: &Wishes,
    may_copy: bool,
) -> Result<(), String> {
    let Assignment { halls, roster, spots, spares, .. } = assignment;
    let mut taken = vec![Vec::new(); halls.len()];
    for ((student, wish), spot) in roster.students().iter().zip(&wishes.0).zip(spots) {
        let is_right = spot.map_or(assignment.is_out_of_time && wish.fixed.is_none(), |spot| {
            let seat = halls[spot.hall].seat_at(spot.at);
            taken[spot.hall].push(spot.at);
            wish.fixed.map_or(seat.is_open(), |fixed| fixed.spot == spot)
                && wish.hall.is_none_or(|hall| hall == spot.hall)
                && student.needs().iter().all(|need| seat.tags().contains(need))
        });
        if !is_right {
            return Err(format!("{} has no fitting seat", student.describe()));
        }
    }
    for spot in spares {
        taken[spot.hall].push(spot.at);
        if !halls[spot.hall].seat_at(spot.at).is_open() {
            return Err("a spare seat is not free to hand out".into());
        }
    }
    let mut pairs = 0;
    for (hall, taken) in halls.iter().zip(taken) {
        let positions = || hall.seats().iter().map(|seat| seat.position());
        let size = positions()
            .fold(Size::default(), |size, at| Size::new(at.row + 1, size.width.max(at.col + 1)));
        let (mut seats, mut plan) = (BitGrid::new(size), BitGrid::new(size));
        hall.seats().iter().for_each(|seat| seats.set(seat.position(), !seat.has(BROKEN)));
        taken.iter().for_each(|&at| plan.set(at, true));
        let findings = audit(&Room::new(seats), &assignment.rule, &plan);
        if plan.count() != taken.len() || !findings.misplaced.is_empty() {
            return Err(format!("a seat in {} is broken or given twice", hall.name()));
        }
        pairs += findings.copying.len();
    }
    let listed = if may_copy { assignment.copying_pairs().len() } else { 0 };
    if pairs == listed { Ok(()) } else { Err(format!("{pairs} pairs can copy, not {listed}")) }
}
