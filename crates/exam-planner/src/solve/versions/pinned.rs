//! A pinned version cannot be changed to suit its seat, so the student changes seats instead.
//!
//! The seats are first given the versions that they would have without the pins. Each pinned
//! student then swaps onto a seat of their version, and whoever finds none looks for the seat where
//! theirs does least harm. Only interchangeable students swap, so the earlier stages lose nothing.

use std::collections::{BTreeMap, BTreeSet};

use grid_core::Random;
use solve_control::Watch;

use super::dealer::Neighbours;
use super::hand_out::{hand_out, neighbours};
use super::{courses_of, given_versions, papers, seated};
use crate::solve::deal::{apart_distances, count_close, partners_of_members};
use crate::solve::draft::{Draft, Objective};

/// How many other seats are tried for one student.
const TRIES: usize = 200;

/// Swaps students so that neighbours have different pinned versions.
pub(in crate::solve) fn separate_pinned(draft: &mut Draft, random: &mut Random, watch: &Watch) {
    let exam = draft.venue.exam;
    let count = exam.settings.versions.len();
    let has_pins = exam.students.iter().any(|student| student.version.is_some());
    if count < 2 || !has_pins || watch.look().is_err() {
        return;
    }
    let (slots, members) = seated(draft);
    let (groups, courses) = (draft.grouped(Objective::Wishes).members, courses_of(draft, &members));
    let (partners, reach) = (&partners_of_members(draft), &apart_distances(draft));
    for paper in papers(&draft.venue.floor, &slots, &courses) {
        // The paper of a course has some who have none, and they swap in their own turn.
        let course = paper.iter().map(|&index| courses[index]).max();
        let is_swapping = |member: usize| {
            let student = draft.members[member].student;
            student.is_some() && Some(draft.venue.course(student)) == course
        };
        let mut swapping = groups.clone();
        for group in &mut swapping {
            group.retain(|&member| is_swapping(member));
        }
        if swapping.iter().flatten().any(|&student| exam.students[student].version.is_some()) {
            let own: Vec<usize> = paper.iter().map(|&index| slots[index]).collect();
            separate(draft, &own, &swapping, partners, reach, random, watch);
        }
    }
}

/// Swaps students within each of the `groups`, who are on the `slots` of one paper.
fn separate(
    draft: &mut Draft,
    slots: &[usize],
    groups: &[Vec<usize>],
    partners: &[Vec<usize>],
    reach: &[f64],
    random: &mut Random,
    watch: &Watch,
) {
    let count = draft.venue.exam.settings.versions.len();
    let seat_of = |own: usize| slots.binary_search(&draft.members[own].slot?).ok();
    let mut members = vec![0; slots.len()];
    for (member, seat) in (0..draft.members.len()).filter_map(|own| Some((own, seat_of(own)?))) {
        members[seat] = member;
    }
    let earlier = given_versions(draft);
    let staying = |&member: &usize| {
        earlier[member].filter(|&own| own < count && draft.members[member].is_fixed)
    };
    let given: Vec<Option<usize>> = members.iter().map(staying).collect();
    let ideal = hand_out(&draft.venue.floor, slots, &given, count, random, watch);

    let seats_of = |group: &Vec<usize>| group.iter().filter_map(|&own| seat_of(own)).collect();
    let groups: Vec<Vec<usize>> = groups.iter().map(seats_of).collect();
    let mut swapper = Swapper::new(draft, slots, members, ideal, partners, reach);
    for seats in &groups {
        swapper.follow_ideal(seats);
    }
    for seats in &groups {
        swapper.lessen_harm(seats, random, watch);
    }
}

/// Here a *seat* is an index into the slots in use.
struct Swapper<'a, 'd> {
    draft: &'a mut Draft<'d>,
    /// For each seat: who is on it, the version that it would best have, and its neighbours.
    members: Vec<usize>,
    ideal: Vec<usize>,
    neighbours: Neighbours,
    /// For each member, those from whom they should be apart.
    partners: &'a [Vec<usize>],
    /// For each room, the distance that counts as apart.
    reach: &'a [f64],
}

impl<'a, 'd> Swapper<'a, 'd> {
    fn new(
        draft: &'a mut Draft<'d>,
        slots: &[usize],
        members: Vec<usize>,
        ideal: Vec<usize>,
        partners: &'a [Vec<usize>],
        reach: &'a [f64],
    ) -> Self {
        let (floor, count) = (&draft.venue.floor, draft.venue.exam.settings.versions.len());
        let mut all = Neighbours::new();
        for room in slots.chunk_by(|&a, &b| floor.room(a) == floor.room(b)) {
            let first = all.len();
            for list in neighbours(floor, room, count) {
                all.push(list.into_iter().map(|(other, cost)| (first + other, cost)).collect());
            }
        }
        Self { draft, members, ideal, neighbours: all, partners, reach }
    }

    /// Every swap puts one more student on a seat of their version, and takes nobody off one.
    fn follow_ideal(&mut self, seats: &[usize]) {
        let mut offers = BTreeMap::<usize, BTreeSet<usize>>::new();
        for &seat in seats {
            if self.pin(seat) != Some(self.ideal[seat]) {
                offers.entry(self.ideal[seat]).or_default().insert(seat);
            }
        }
        for &seat in seats {
            while let Some(version) = self.pin(seat).filter(|&own| own != self.ideal[seat]) {
                let offered = offers.entry(version).or_default();
                let mut candidates = offered.iter().copied().take(TRIES);
                let taken = candidates.find(|&other| self.swap_if(seat, other, |_| true));
                let Some(taken) = taken else { break };
                offered.remove(&taken);
                if self.pin(seat) == Some(self.ideal[seat]) {
                    offers.entry(self.ideal[seat]).or_default().remove(&seat);
                }
            }
        }
    }

    fn lessen_harm(&mut self, seats: &[usize], random: &mut Random, watch: &Watch) {
        for &seat in seats {
            if self.version(seat) == self.ideal[seat] || watch.look().is_err() {
                continue;
            }
            for _ in 0..TRIES {
                let other = seats[random.below(seats.len())];
                let before = self.harm(seat) + self.harm(other);
                self.swap_if(seat, other, |after| after.harm(seat) + after.harm(other) < before);
            }
        }
    }

    /// Swaps the students on two seats, if that brings no more partners close and `is_better` then.
    fn swap_if(&mut self, a: usize, b: usize, is_better: impl Fn(&Self) -> bool) -> bool {
        let before = self.close_partners(a) + self.close_partners(b);
        self.swap(a, b);
        let is_kept = self.close_partners(a) + self.close_partners(b) <= before && is_better(self);
        if !is_kept {
            self.swap(a, b);
        }
        is_kept
    }

    fn swap(&mut self, a: usize, b: usize) {
        let (first, second, all) = (self.members[a], self.members[b], &mut self.draft.members);
        (all[first].slot, all[second].slot) = (all[second].slot, all[first].slot);
        self.members.swap(a, b);
    }

    fn pin(&self, seat: usize) -> Option<usize> {
        self.draft.venue.exam.students[self.draft.members[self.members[seat]].student?].version
    }

    fn version(&self, seat: usize) -> usize {
        self.pin(seat).unwrap_or(self.ideal[seat])
    }

    fn harm(&self, seat: usize) -> f64 {
        let near = self.neighbours[seat].iter();
        near.filter(|(other, _)| self.version(*other) == self.version(seat)).map(|own| own.1).sum()
    }

    fn close_partners(&self, seat: usize) -> usize {
        let member = self.members[seat];
        let Some(slot) = self.draft.members[member].slot else { return 0 };
        count_close(self.draft, &self.partners[member], slot, self.reach)
    }
}
