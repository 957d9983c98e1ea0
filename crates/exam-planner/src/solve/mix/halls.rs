//! What each room can still take beside the fixed people, as a few numbers. They are estimates from
//! seatings that were found, so they guide the packing and prove nothing.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use solve_control::Watch;

use super::room_capacity::{layers, usable};
use super::walk::Walk;
use crate::search::{NO_COURSE, may_share_a_paper};

/// Beyond so many courses, only the number of seats is taken to limit a room.
const MOST_LAYERS: usize = 32;

#[derive(Clone)]
pub(super) struct Hall {
    /// The free slots, one layer after another.
    pub order: Vec<usize>,
    /// How many the largest course may have, the two largest together, and so on.
    pub tops: Vec<usize>,
    /// The sets of seats to which some needs confine people.
    pub zones: Vec<Zone>,
    /// For each kind of person, the zones that they cannot leave, unless no seat here suits them.
    pub zones_of: Vec<Option<Vec<usize>>>,
    /// The courses of the fixed students, each with how many more of it fit.
    pub beside_fixed: BTreeMap<usize, usize>,
    pub fixed: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub seats: usize,
    pub of_one_course: usize,
}

/// The halls around the fixed people of `walk`. Of rows that exclude each other, they have those
/// in which it has seated anybody.
pub(super) fn halls(walk: &Walk, steps_per_seat: u64, watch: &Watch) -> Vec<Hall> {
    let sitting = walk.sitting;
    let moving = sitting.movers.iter().map(|&who| sitting.people[who].course).collect();
    let survey = Survey { walk, moving, steps_per_seat, watch };
    (0..sitting.rooms.len()).into_par_iter().map(|room| survey.hall(room)).collect()
}

struct Survey<'a> {
    walk: &'a Walk<'a>,
    /// The courses of the movers.
    moving: BTreeSet<usize>,
    steps_per_seat: u64,
    watch: &'a Watch,
}

impl Survey<'_> {
    fn hall(&self, room: usize) -> Hall {
        let (sitting, floor) = (self.walk.sitting, self.walk.sitting.floor);
        let is_free = |&slot: &usize| {
            let bars = |near| {
                let course = self.fixed_course(near);
                course == Some(NO_COURSE)
                    || (course.is_some() && !floor.is_only_copying(slot, near))
            };
            self.walk.is_movable(slot)
                && (0..sitting.accepted.len()).any(|kind| sitting.is_accepted(kind, slot))
                && !floor.conflicts_of(slot).any(bars)
        };
        let free: Vec<usize> = sitting.rooms[room].clone().filter(is_free).collect();
        let (free, _) = usable(floor, &free, |slot| self.walk.on[slot].is_some(), self.watch);

        let count = self.moving.len().min(MOST_LAYERS);
        let (mut order, mut tops) = (Vec::new(), Vec::new());
        for layer in layers(floor, &free, count, self.steps_per_seat, self.watch) {
            order.extend(layer);
            tops.push(order.len());
        }
        let in_layers: BTreeSet<usize> = order.iter().copied().collect();
        order.extend(free.iter().filter(|slot| !in_layers.contains(slot)));

        let fixed: Vec<usize> =
            sitting.rooms[room].clone().filter_map(|slot| self.fixed_course(slot)).collect();
        let mut beside_fixed = BTreeMap::new();
        for &course in fixed.iter().filter(|&&course| course != NO_COURSE) {
            beside_fixed.entry(course).or_insert_with(|| self.beside_fixed(course, &free));
        }
        let (zones, zones_of) = self.zones(&free);
        Hall { order, tops, zones, zones_of, beside_fixed, fixed: fixed.len() }
    }

    fn fixed_course(&self, slot: usize) -> Option<usize> {
        Some(self.walk.on[slot].filter(|_| !self.walk.is_movable(slot))?.course as usize)
    }

    fn of_one_course(&self, slots: &[usize]) -> usize {
        let found = layers(self.walk.sitting.floor, slots, 1, self.steps_per_seat, self.watch);
        found.first().map_or(0, Vec::len)
    }

    fn beside_fixed(&self, course: usize, free: &[usize]) -> usize {
        if !self.moving.contains(&course) {
            return 0;
        }
        let can_copy =
            |near| self.fixed_course(near).is_some_and(|other| may_share_a_paper(course, other));
        let mut safe = free.to_vec();
        safe.retain(|&slot| !self.walk.sitting.floor.conflicts_of(slot).any(can_copy));
        self.of_one_course(&safe)
    }

    fn zones(&self, free: &[usize]) -> (Vec<Zone>, Vec<Option<Vec<usize>>>) {
        let sitting = self.walk.sitting;
        let profile = |slot: &usize| sitting.venue.profile_of_slot[*slot] as usize;
        let here: BTreeSet<usize> = free.iter().map(profile).collect();
        let of_kind =
            |accepts: &Vec<bool>| here.iter().copied().filter(|&own| accepts[own]).collect();
        let of_kind: Vec<BTreeSet<usize>> = sitting.accepted.iter().map(of_kind).collect();
        let parts: BTreeSet<&BTreeSet<usize>> =
            of_kind.iter().filter(|own| (1..here.len()).contains(&own.len())).collect();
        let zones = parts.iter().map(|part| {
            let mut slots = free.to_vec();
            slots.retain(|slot| part.contains(&profile(slot)));
            Zone { seats: slots.len(), of_one_course: self.of_one_course(&slots) }
        });
        let zones_of = of_kind.iter().map(|own| {
            let around = parts.iter().zip(0..).filter(|(part, _)| own.is_subset(part));
            (!own.is_empty()).then(|| around.map(|(_, zone)| zone).collect())
        });
        (zones.collect(), zones_of.collect())
    }
}
