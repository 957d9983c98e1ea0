//! Chooses the seats that put the class furthest apart, without losing what has been gained.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use grid_core::Random;
use solve_control::Watch;

use super::draft::{Draft, Objective};
use super::spares::share_spares;
use crate::search;

/// Decides how many each room gets, spares included. Returns the largest smallest distance that
/// the draft allows, if that is proved.
pub(super) fn spread_together(
    draft: &mut Draft,
    objective: Objective,
    random: &mut Random,
    watch: &Watch,
) -> Option<f64> {
    if draft.are_seats_chosen {
        return None;
    }
    let grouped = draft.grouped(objective);
    let spread = search::spread_together(&grouped.problem, draft.seats(&grouped), random, watch);
    draft.apply(&grouped, &spread.seats);
    if share_spares(draft, objective, random, watch) {
        let grouped = draft.grouped(objective);
        let seats =
            search::spread_together(&grouped.problem, draft.seats(&grouped), random, watch).seats;
        draft.apply(&grouped, &seats);
    }
    spread.proved_distance
}

pub(super) fn spread_each_room(draft: &mut Draft, random: &mut Random, watch: &Watch) {
    if !draft.are_seats_chosen {
        let grouped = draft.grouped(Objective::Wishes);
        let seats =
            search::spread_each_room(&grouped.problem, draft.seats(&grouped), random, watch);
        draft.apply(&grouped, &seats);
    }
}

/// Numbered places need no spreading, so they are filled from the first, with the spares last.
/// Everybody moves to a place that nobody tells apart from their own.
pub(super) fn take_lowest_numbers(draft: &mut Draft) {
    let (venue, floor) = (draft.venue, draft.floor);
    let mut alike = BTreeMap::<u32, VecDeque<usize>>::new();
    for slot in (0..floor.slots.len()).filter(|&slot| floor.is_spaced(slot)) {
        alike.entry(venue.profile_of_slot[slot]).or_default().push_back(slot);
    }
    let (mut taken, mut moving) = (BTreeSet::new(), Vec::new());
    for (index, member) in draft.members.iter().enumerate() {
        let Some(slot) = member.slot.filter(|&slot| floor.is_spaced(slot)) else { continue };
        if member.is_fixed {
            taken.insert(venue.seat(slot));
        } else {
            moving.push((member.student.is_none(), slot, index));
        }
    }
    moving.sort_unstable();
    for (_, slot, member) in moving {
        let places = alike.entry(venue.profile_of_slot[slot]).or_default();
        let mut lowest_first = std::iter::from_fn(|| places.pop_front());
        draft.members[member].slot = lowest_first.find(|&place| taken.insert(venue.seat(place)));
    }
}
