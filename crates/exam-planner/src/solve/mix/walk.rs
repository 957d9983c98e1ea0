//! Simulated annealing over people. A move exchanges what is on two seats, and every goal is counted
//! as it goes, so one search serves every stage. Its memory is a few words for each seat.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use grid_core::Random;
use solve_control::Watch;

use super::sitting::Sitting;
use crate::search::{NO_COURSE, may_share_a_paper};
use crate::solve::draft::{Draft, Home};

/// With so few slots, a walk that is free to break anything soon sees every seating worth having.
const FEW_SLOTS: usize = 40;
/// Moves that cost this much or more are never taken.
const STEEPEST: i64 = 16;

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

/// Where people may go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Room,
    /// Anywhere, but only a gain may change how many of a course a room has.
    SameNumbers,
    Anywhere,
}

/// What one run is after.
pub(super) struct Stage {
    scope: Scope,
    weights: Score,
    /// So many of the first goals never get worse.
    held: usize,
    /// Whether it moves anybody, and goes on when nobody is in trouble.
    is_aimless: bool,
}

impl Stage {
    pub(super) fn new(scope: Scope, weighted: &[(Goal, i64)]) -> Self {
        let mut weights = Score::default();
        for &(goal, weight) in weighted {
            weights[goal] = weight;
        }
        Self { scope, weights, held: 0, is_aimless: false }
    }

    pub(super) fn holding(self, last: Goal) -> Self {
        Self { held: last as usize + 1, ..self }
    }

    fn rise(&self, before: &Score, after: &Score) -> i64 {
        match after.0[..self.held].cmp(&before.0[..self.held]) {
            std::cmp::Ordering::Less => -1,
            std::cmp::Ordering::Greater => STEEPEST,
            std::cmp::Ordering::Equal => {
                let mut change = Score(std::array::from_fn(|goal| after.0[goal] - before.0[goal]));
                change[Goal::Rooms] = change[Goal::Rooms].signum();
                self.weigh(&change)
            }
        }
    }

    fn weigh(&self, score: &Score) -> i64 {
        score.0.iter().zip(self.weights.0).map(|(count, weight)| count * weight).sum()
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
            has_empty_rows: exam.rooms.iter().any(|room| exam.empty_rows_in(room) > 0),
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

    fn is_troubled(&self, who: usize, stage: &Stage) -> bool {
        let (sitting, Some(slot)) = (self.sitting, self.slot_of[who]) else { return false };
        let room = sitting.floor.room(slot);
        let is_room_over = self.loads[room] > sitting.limits[room]
            || self.courses_in[room] > sitting.courses_per_room;
        sitting.people[who].fixed.is_none()
            && (stage.is_aimless || is_room_over || stage.weigh(&self.own_cost(who, slot)) > 0)
    }

    /// The movers who cost something that `stage` cares about.
    pub(super) fn troubled(&self, stage: &Stage) -> Vec<usize> {
        self.sitting.movers.iter().copied().filter(|&who| self.is_troubled(who, stage)).collect()
    }

    /// In a tiny exam, looks for the best seating of all. Numbers say little there.
    pub(super) fn explore(&mut self, random: &mut Random, watch: &Watch) {
        let slots = self.on.len();
        if slots <= FEW_SLOTS {
            let mut stage = Stage {
                scope: Scope::Anywhere,
                weights: Score([1; GOALS]),
                held: 0,
                is_aimless: true,
            };
            for weight in [1, 2, 4] {
                (stage.weights[Goal::Faults], stage.weights[Goal::Copying]) = (weight, weight);
                self.run(&stage, 10 * slots * slots.max(20), 0.9, random, watch);
            }
        }
    }

    /// Ends on the best seating met, which is the first unless another is strictly better.
    /// `uphill_probability` is the chance, at the start, of taking a move that costs one more.
    pub(super) fn run(
        &mut self,
        stage: &Stage,
        moves: usize,
        uphill_probability: f64,
        random: &mut Random,
        watch: &Watch,
    ) {
        // Those who have moved since the best seating, each with their slot in it.
        let (mut best, mut since_best) = (self.score, BTreeMap::new());
        let (mut suspects, mut meter) = (Suspects::new(self.slot_of.len()), watch.meter());
        for done in 0..moves {
            let Some(who) = suspects.pick(self, stage, random) else { break };
            if meter.add(50).is_err() {
                break;
            }
            let Some((from, to)) = self.propose(who, stage.scope, random) else { continue };
            let left = 1.0 - done as f64 / moves as f64;
            let lucky =
                (1..STEEPEST).take_while(|_| random.chance(uphill_probability * left * left));
            if !self.try_exchange(from, to, stage, lucky.count() as i64) {
                continue;
            }
            for (slot, old) in [(from, to), (to, from)] {
                suspects.add_around(self, slot);
                if let Some(sitter) = self.on[slot] {
                    since_best.entry(sitter.who as usize).or_insert(old);
                }
            }
            if self.score < best {
                best = self.score;
                since_best.clear();
            }
        }
        self.reseat(|_| {}, |who, slot| since_best.get(&who).copied().or(slot));
    }

    /// Makes the exchange unless it costs more than `most`.
    fn try_exchange(&mut self, from: usize, to: usize, stage: &Stage, mut most: i64) -> bool {
        let floor = self.sitting.floor;
        let courses = [from, to].map(|slot| self.on[slot].map(|own| own.course as usize));
        if stage.scope == Scope::SameNumbers
            && floor.room(from) != floor.room(to)
            && courses[0] != courses[1]
        {
            most = -1;
        }
        // Most moves fail by the rule alone, and that is quick to see.
        if self.score[Goal::Faults] == 0 && !self.has_empty_rows && !stage.is_aimless {
            let [own_here, other_here] = self.copiers(from, to, courses);
            let [own_there, other_there] = self.copiers(to, from, courses);
            let more = own_there + other_here - own_here - other_there;
            let is_held = stage.held > Goal::Copying as usize;
            let by_others = stage.weights[Goal::Moved] + stage.weights[Goal::Pairs];
            if more > 0 && (is_held || more * stage.weights[Goal::Copying] - by_others > most) {
                return false;
            }
        }
        let before = self.score;
        self.exchange(from, to);
        let is_taken = stage.rise(&before, &self.score) <= most;
        if !is_taken {
            self.exchange(from, to);
        }
        is_taken
    }

    /// How many could copy from somebody of each of the `courses` on `slot`, leaving out `other`.
    #[inline]
    fn copiers(&self, slot: usize, other: usize, courses: [Option<usize>; 2]) -> [i64; 2] {
        let mut counts = [0; 2];
        for near in self.sitting.floor.conflicts_of(slot) {
            let Some(sitter) = self.on[near].filter(|_| near != other) else { continue };
            let can_copy = |course| may_share_a_paper(course, sitter.course as usize);
            counts[0] += i64::from(courses[0].is_some_and(can_copy));
            counts[1] += i64::from(courses[1].is_some_and(can_copy));
        }
        counts
    }

    /// Two slots to exchange: mostly that of `who` and another, and else that of a bystander.
    fn propose(&self, who: usize, scope: Scope, random: &mut Random) -> Option<(usize, usize)> {
        const DRAWS: usize = 6;
        let (sitting, mut from) = (self.sitting, self.slot_of[who]?);
        let (room, near) =
            (&sitting.rooms[sitting.floor.room(from)], sitting.floor.conflicts.neighbours(from));
        let (kind, mut range) = (random.below(8), room.clone());
        if kind == 0 {
            from = room.start + random.below(room.len());
        } else if kind == 1 && !near.is_empty() {
            from = near[random.below(near.len())] as usize;
        } else if kind >= 5 && scope != Scope::Room {
            range = 0..self.on.len();
        }
        let who = self.on[from].filter(|_| self.is_movable(from))?.who as usize;
        let to = match sitting.people[who].kept {
            Some(kept) if kept != from && kind == 7 && scope != Scope::Room => kept,
            _ if kind == 2 && !near.is_empty() => near[random.below(near.len())] as usize,
            _ => (0..DRAWS)
                .map(|_| range.start + random.below(range.len()))
                .find(|&to| sitting.wishes_missed(who, to).is_some())?,
        };
        (to != from && self.is_movable(to)).then_some((from, to))
    }
}

/// Those who may be in trouble. One who turns out not to be is struck off.
struct Suspects {
    list: Vec<usize>,
    is_listed: Vec<bool>,
}

impl Suspects {
    fn new(people: usize) -> Self {
        Self { list: Vec::new(), is_listed: vec![false; people] }
    }

    fn add(&mut self, who: usize) {
        if !std::mem::replace(&mut self.is_listed[who], true) {
            self.list.push(who);
        }
    }

    /// Whoever is on `slot`, and those near who can copy from them.
    fn add_around(&mut self, walk: &Walk, slot: usize) {
        let Some(own) = walk.on[slot] else { return };
        self.add(own.who as usize);
        for other in walk.sitting.floor.conflicts_of(slot).filter_map(|near| walk.on[near]) {
            if may_share_a_paper(own.course as usize, other.course as usize) {
                self.add(other.who as usize);
            }
        }
    }

    fn pick(&mut self, walk: &Walk, stage: &Stage, random: &mut Random) -> Option<usize> {
        loop {
            if self.list.is_empty() {
                for who in walk.troubled(stage) {
                    self.add(who);
                }
                self.list.first()?;
            }
            let index = random.below(self.list.len());
            if walk.is_troubled(self.list[index], stage) {
                return Some(self.list[index]);
            }
            self.is_listed[self.list.swap_remove(index)] = false;
        }
    }
}
