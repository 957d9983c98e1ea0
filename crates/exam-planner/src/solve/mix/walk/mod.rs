//! A seating of a mix that keeps its score. Every goal is counted as people are put down and lifted,
//! so one search (`anneal`) serves every stage. Its memory is a few words for each seat.

mod anneal;

use std::ops::{Index, IndexMut};

pub(super) use anneal::{Scope, Stage};

use super::sitting::Sitting;
use crate::search::{NO_COURSE, may_share_a_paper};
use crate::solve::draft::{Draft, Home};

/// What is counted against a seating, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Breaches of what always holds, other than the rule.
    Faults,
    Copying,
    Moved,
    /// The price of the rooms in use.
    Rooms,
    /// The pairs of a course and a room.
    Pairs,
    /// Those who are outside the rooms of their run.
    Runs,
    Apart,
    Wishes,
}

const GOALS: usize = Goal::Wishes as usize + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score([i64; GOALS]);

impl Score {
    /// The goals up to and including `last`.
    pub(super) fn through(&self, last: Goal) -> &[i64] {
        &self.0[..=last as usize]
    }
}

impl Index<Goal> for Score {
    type Output = i64;

    #[inline]
    fn index(&self, goal: Goal) -> &i64 {
        &self.0[goal as usize]
    }
}

impl IndexMut<Goal> for Score {
    #[inline]
    fn index_mut(&mut self, goal: Goal) -> &mut i64 {
        &mut self.0[goal as usize]
    }
}

/// Who is on a slot.
#[derive(Clone, Copy)]
pub(super) struct Sitter {
    pub who: u32,
    pub course: u32,
}

#[derive(Clone)]
pub(super) struct Walk<'a> {
    pub sitting: &'a Sitting<'a>,
    pub slot_of: Vec<Option<usize>>,
    pub on: Vec<Option<Sitter>>,
    /// Without what the fixed people cost among themselves.
    pub score: Score,
    pub loads: Vec<usize>,
    /// For each room, a row with its number of each course.
    numbers: Vec<u32>,
    courses_in: Vec<usize>,
    has_empty_rows: bool,
    /// For each person, or empty.
    homes: Vec<Option<Home>>,
    partners: Vec<Vec<usize>>,
    /// For each room, the distance that counts as apart.
    reach: Vec<f64>,
}

impl<'a> Walk<'a> {
    /// With only the fixed people seated.
    pub(super) fn new(sitting: &'a Sitting<'a>) -> Self {
        let (exam, rooms) = (sitting.venue.exam, sitting.rooms.len());
        let mut walk = Self {
            sitting,
            slot_of: vec![None; sitting.people.len()],
            on: vec![None; sitting.floor.slots.len()],
            score: Score::default(),
            loads: vec![0; rooms],
            numbers: vec![0; rooms * sitting.venue.courses.len()],
            courses_in: vec![0; rooms],
            has_empty_rows: exam.has_empty_rows(),
            homes: Vec::new(),
            partners: Vec::new(),
            reach: Vec::new(),
        };
        for (who, person) in sitting.people.iter().enumerate() {
            if let Some(slot) = person.fixed {
                walk.put(who, slot);
            }
        }
        walk.score = Score::default();
        walk
    }

    pub(super) fn of(sitting: &'a Sitting<'a>, draft: &Draft) -> Self {
        let mut walk = Self::new(sitting);
        walk.read(draft);
        walk
    }

    pub(super) fn read(&mut self, draft: &Draft) {
        self.reseat(|_| {}, |who, _| draft.members[who].slot);
    }

    pub(super) fn write(&self, draft: &mut Draft) {
        for (member, &slot) in draft.members.iter_mut().zip(&self.slot_of) {
            member.slot = slot;
        }
    }

    pub(super) fn set_homes(&mut self, homes: Vec<Option<Home>>) {
        self.reseat(|walk| walk.homes = homes, |_, slot| slot);
    }

    pub(super) fn set_partners(&mut self, partners: Vec<Vec<usize>>, reach: Vec<f64>) {
        self.reseat(|walk| (walk.partners, walk.reach) = (partners, reach), |_, slot| slot);
    }

    /// Makes a `change` while the movers are up, and asks for each one's slot given their old one.
    fn reseat(
        &mut self,
        change: impl FnOnce(&mut Self),
        slot: impl Fn(usize, Option<usize>) -> Option<usize>,
    ) {
        let (movers, before) = (&self.sitting.movers, self.slot_of.clone());
        for slot in movers.iter().filter_map(|&who| before[who]) {
            self.lift(slot);
        }
        change(self);
        for &who in movers {
            if let Some(slot) = slot(who, before[who]) {
                self.put(who, slot);
            }
        }
    }

    /// Gives the slots of `people` to them again, the earliest to the first.
    pub(super) fn deal(&mut self, people: &[usize]) {
        let mut slots: Vec<usize> = people.iter().filter_map(|&who| self.slot_of[who]).collect();
        slots.sort_unstable();
        for &slot in &slots {
            self.lift(slot);
        }
        for (&who, slot) in people.iter().zip(slots) {
            self.put(who, slot);
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.score.through(Goal::Copying) == [0, 0]
    }

    #[inline]
    pub(super) fn put(&mut self, who: usize, slot: usize) {
        self.count(who, slot, true);
        let course = self.sitting.people[who].course as u32;
        (self.on[slot], self.slot_of[who]) = (Some(Sitter { who: who as u32, course }), Some(slot));
    }

    #[inline]
    pub(super) fn lift(&mut self, slot: usize) -> Option<usize> {
        let who = self.on[slot].take()?.who as usize;
        self.slot_of[who] = None;
        self.count(who, slot, false);
        Some(who)
    }

    pub(super) fn exchange(&mut self, a: usize, b: usize) {
        for (who, slot) in [(self.lift(a), b), (self.lift(b), a)] {
            if let Some(who) = who {
                self.put(who, slot);
            }
        }
    }

    /// Whether a mover is on `slot`, or nobody.
    #[inline]
    pub(super) fn is_movable(&self, slot: usize) -> bool {
        self.on[slot].is_none_or(|own| self.sitting.people[own.who as usize].fixed.is_none())
    }

    /// Whether `who` can take the free `slot` with no breach of what always holds.
    pub(super) fn is_safe(&self, who: usize, slot: usize) -> bool {
        let (sitting, room) = (self.sitting, self.sitting.floor.room(slot));
        self.loads[room] < sitting.limits[room]
            && (self.is_at_home(who, room) || self.courses_in[room] < sitting.courses_per_room)
            && self.own_cost(who, slot).through(Goal::Copying) == [0, 0]
    }

    /// Whether `who` would bring no new course to `room`.
    pub(super) fn is_at_home(&self, who: usize, room: usize) -> bool {
        let course = self.sitting.people[who].course;
        course == NO_COURSE || self.numbers[room * self.sitting.venue.courses.len() + course] > 0
    }

    /// Counts somebody who is not on `slot` just now in or out.
    #[inline]
    fn count(&mut self, who: usize, slot: usize, is_in: bool) {
        let (sitting, mut cost) = (self.sitting, self.own_cost(who, slot));
        let (room, course) = (sitting.floor.room(slot), sitting.people[who].course);
        // Each counter is judged as it stands without them.
        let step = |counter: &mut usize| {
            *counter = if is_in { *counter + 1 } else { *counter - 1 };
            *counter - usize::from(is_in)
        };
        let load = step(&mut self.loads[room]);
        cost[Goal::Faults] += i64::from(load >= sitting.limits[room]);
        cost[Goal::Rooms] = sitting.price(room, load);
        let number = &mut self.numbers[room * sitting.venue.courses.len() + course];
        *number = if is_in { *number + 1 } else { *number - 1 };
        if *number == u32::from(is_in) && course != NO_COURSE {
            let courses = step(&mut self.courses_in[room]);
            cost[Goal::Faults] += i64::from(courses >= sitting.courses_per_room);
            cost[Goal::Pairs] = 1;
        }
        for (total, part) in self.score.0.iter_mut().zip(cost.0) {
            *total += if is_in { part } else { -part };
        }
    }

    /// What `who` costs on `slot`, apart from what their room does.
    #[inline]
    pub(super) fn own_cost(&self, who: usize, slot: usize) -> Score {
        let (floor, person) = (self.sitting.floor, &self.sitting.people[who]);
        let (mut cost, room) = (Score::default(), floor.room(slot));
        if person.fixed.is_some() {
            return cost;
        }
        for near in floor.conflicts_of(slot) {
            let Some(other) = self.on[near] else { continue };
            if self.has_empty_rows && !floor.is_only_copying(slot, near) {
                cost[Goal::Faults] += 1;
            } else if may_share_a_paper(person.course, other.course as usize) {
                cost[Goal::Copying] += 1;
            }
        }
        match self.sitting.wishes_missed(who, slot) {
            Some(missed) => cost[Goal::Wishes] = i64::from(missed),
            None => cost[Goal::Faults] += 1,
        }
        cost[Goal::Moved] = i64::from(person.kept.is_some_and(|kept| kept != slot));
        if let Some(Some(home)) = self.homes.get(who)
            && !(home.first..=home.last).contains(&room)
        {
            cost[Goal::Runs] = i64::from(home.gain);
        }
        for &partner in self.partners.get(who).into_iter().flatten() {
            let is_close =
                |other| floor.room(other) == room && floor.distance(slot, other) < self.reach[room];
            cost[Goal::Apart] += i64::from(self.slot_of[partner].is_some_and(is_close));
        }
        cost
    }
}
