//! The checks that concern more than one seat of a room.

use std::collections::BTreeMap;

use grid_core::Point;
use rustc_hash::{FxHashMap, FxHashSet};

use super::ROUNDING;
use super::neighbours::Neighbours;
use super::violation::{Occupant, Violation};
use crate::model::{CopyingRule, Exam, Position, Room, Seat};

/// A version is free for a student if nobody has it within this multiple of the distance to their
/// nearest neighbour.
const ABOUT_AS_NEAR: f64 = 1.1;

pub(super) struct RoomInUse<'a> {
    pub exam: &'a Exam,
    pub room: &'a Room,
    index: usize,
    /// In the order of their seats.
    pub occupants: Vec<Occupant>,
    /// One for each occupant.
    pub versions: Vec<Option<usize>>,
}

impl<'a> RoomInUse<'a> {
    pub(super) fn new(exam: &'a Exam, index: usize) -> Self {
        Self { exam, room: &exam.rooms[index], index, occupants: Vec::new(), versions: Vec::new() }
    }

    pub(super) fn check(&self, violations: &mut Vec<Violation>) {
        let count = self.occupants.len();
        if self.room.limit.is_some_and(|limit| count > limit) {
            violations.push(Violation::OverLimit { room: self.index, count });
        }
        let students = self.occupants.iter().filter_map(|occupant| occupant.student);
        let courses = students.filter_map(|student| self.exam.students[student].course.as_ref());
        let count = courses.collect::<FxHashSet<_>>().len();
        if self.exam.settings.courses_per_room.is_some_and(|limit| count > limit) {
            violations.push(Violation::TooManyCourses { room: self.index, count });
        }
        let shared = self.occupants.windows(2).filter(|pair| pair[0].seat == pair[1].seat);
        violations.extend(shared.map(|pair| Violation::SharedSeat { pair: [pair[0], pair[1]] }));
        let copying = self.copying_pairs();
        violations.extend(copying.iter().map(|&pair| Violation::CanCopy { pair: self.pair(pair) }));
        self.check_empty_rows(violations);
        self.check_apart(violations);
        self.check_versions(copying, violations);
    }

    /// The smallest distance between two students who may share a paper, and how many pairs have it.
    pub(super) fn closest_pairs(&self) -> Option<(f64, usize)> {
        if self.room.spaced {
            return None;
        }
        let mut students: Vec<usize> = (0..self.occupants.len()).collect();
        students.retain(|&index| self.occupants[index].student.is_some());
        let neighbours = self.neighbours(students.iter().map(|&own| self.occupants[own].seat.seat));
        let counts = |pair: [usize; 2]| self.may_share_a_paper(pair.map(|own| students[own]));
        let smallest = (0..students.len()).fold(f64::INFINITY, |least, index| {
            neighbours.nearest(index, least, |other| counts([index, other]))
        });
        let closest = || neighbours.pairs(smallest * (1.0 + ROUNDING)).filter(|&pair| counts(pair));
        smallest.is_finite().then(|| (smallest, closest().count()))
    }

    pub(super) fn pairs_not_apart(&self) -> Vec<[Occupant; 2]> {
        let neighbours = self.occupied();
        neighbours.pairs(self.not_apart_reach()).map(|pair| self.pair(pair)).collect()
    }

    fn not_apart_reach(&self) -> f64 {
        let by_default = || 3.0 * self.neighbours(0..self.room.seats.len()).smallest_distance();
        let given = self.exam.settings.apart_distance.filter(|_| !self.room.spaced);
        given.unwrap_or_else(by_default) * (1.0 - ROUNDING)
    }

    fn seat(&self, occupant: &Occupant) -> &'a Seat {
        &self.room.seats[occupant.seat.seat]
    }

    fn pair(&self, pair: [usize; 2]) -> [Occupant; 2] {
        pair.map(|index| self.occupants[index])
    }

    /// Of numbered places only the order is known.
    fn position(&self, index: usize) -> Position {
        if self.room.spaced {
            return Position { x: index as f64, y: 0.0 };
        }
        let seat = &self.room.seats[index];
        seat.position.unwrap_or_else(|| {
            let (cell, pitch) = (seat.cell.unwrap_or_default(), self.exam.pitch_in(self.room));
            let from_corner = |row, col| pitch.distance(Point::default(), Point::new(row, col));
            Position { x: from_corner(0, cell.col), y: from_corner(cell.row, 0) }
        })
    }

    fn neighbours(&self, seats: impl Iterator<Item = usize>) -> Neighbours {
        Neighbours::new(&seats.map(|seat| self.position(seat)).collect::<Vec<_>>())
    }

    fn occupied(&self) -> Neighbours {
        self.neighbours(self.occupants.iter().map(|occupant| occupant.seat.seat))
    }

    fn may_share_a_paper(&self, pair: [usize; 2]) -> bool {
        let course = |occupant: Occupant| self.exam.students[occupant.student?].course.as_ref();
        let [first, second] = self.pair(pair).map(course);
        first.zip(second).is_none_or(|(first, second)| first == second)
    }

    fn copying_pairs(&self) -> Vec<[usize; 2]> {
        let mut pairs: Vec<[usize; 2]> = match self.exam.rule_in(self.room) {
            _ if self.room.spaced => Vec::new(),
            CopyingRule::Distance(distance) if self.room.has_positions() => {
                self.occupied().pairs(distance * (1.0 - ROUNDING)).collect()
            }
            rule => {
                let rule = rule.on_grid(self.exam.pitch_in(self.room));
                self.pairs_at_offsets(rule.as_ref().map_or(&[], |rule| rule.offsets()))
            }
        };
        if self.exam.is_one_per_bench_in(self.room) {
            let by_rule: FxHashSet<[usize; 2]> = pairs.iter().copied().collect();
            let is_new =
                |&[a, b]: &[usize; 2]| !by_rule.contains(&[a, b]) && !by_rule.contains(&[b, a]);
            pairs.extend(self.pairs_on_benches().into_iter().filter(is_new));
        }
        let is_two_seats =
            |[first, second]: [usize; 2]| self.occupants[first].seat != self.occupants[second].seat;
        pairs.retain(|&pair| is_two_seats(pair) && self.may_share_a_paper(pair));
        pairs
    }

    fn pairs_at_offsets(&self, offsets: &[(isize, isize)]) -> Vec<[usize; 2]> {
        let cell = |index: usize| self.seat(&self.occupants[index]).cell.unwrap_or_default();
        let mut on_cell = FxHashMap::<Point, Vec<usize>>::default();
        for index in 0..self.occupants.len() {
            on_cell.entry(cell(index)).or_default().push(index);
        }
        let mut pairs = Vec::new();
        for first in 0..self.occupants.len() {
            let Point { row, col } = cell(first);
            for &(down, right) in offsets {
                let other =
                    Point::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                pairs.extend(on_cell.get(&other).into_iter().flatten().map(|&two| [first, two]));
            }
        }
        pairs
    }

    fn pairs_on_benches(&self) -> Vec<[usize; 2]> {
        let cells: FxHashSet<Point> = self.room.seats.iter().filter_map(|seat| seat.cell).collect();
        let mut by_left_end = FxHashMap::<Point, Vec<usize>>::default();
        let mut pairs = Vec::new();
        for (index, occupant) in self.occupants.iter().enumerate() {
            let mut end = self.seat(occupant).cell.unwrap_or_default();
            while end.col > 0 && cells.contains(&Point::new(end.row, end.col - 1)) {
                end.col -= 1;
            }
            let bench = by_left_end.entry(end).or_default();
            pairs.extend(bench.iter().map(|&earlier| [earlier, index]));
            bench.push(index);
        }
        pairs
    }

    fn check_empty_rows(&self, violations: &mut Vec<Violation>) {
        let mut rows = BTreeMap::<usize, Vec<Occupant>>::new();
        for occupant in &self.occupants {
            let row = self.seat(occupant).cell.unwrap_or_default().row;
            rows.entry(row).or_default().push(*occupant);
        }
        for ((row, ahead), (next_row, behind)) in rows.iter().zip(rows.iter().skip(1)) {
            if next_row - row - 1 < self.exam.empty_rows_in(self.room) {
                let (fewer, more) =
                    if ahead.len() < behind.len() { (ahead, behind) } else { (behind, ahead) };
                violations
                    .push(Violation::RowsTooClose { occupants: fewer.clone(), other: more[0] });
            }
        }
    }

    fn check_apart(&self, violations: &mut Vec<Violation>) {
        let students = &self.exam.students;
        let has_group = |student: usize| !students[student].apart.is_empty();
        let is_asked = self.occupants.iter().filter_map(|occupant| occupant.student).any(has_group);
        if !is_asked && self.exam.apart_pairs.is_empty() {
            return;
        }
        let listed: FxHashSet<&[usize; 2]> = self.exam.apart_pairs.iter().collect();
        let should_be_apart = |first: usize, second: usize| {
            listed.contains(&[first, second])
                || listed.contains(&[second, first])
                || students[first].apart.iter().any(|group| students[second].apart.contains(group))
        };
        for pair in self.occupied().pairs(self.not_apart_reach()).map(|pair| self.pair(pair)) {
            if pair[0].student.zip(pair[1].student).is_some_and(|(a, b)| should_be_apart(a, b)) {
                violations.push(Violation::NotApart { pair });
            }
        }
    }

    fn check_versions(&self, mut pairs: Vec<[usize; 2]>, violations: &mut Vec<Violation>) {
        let count = self.exam.settings.versions.len();
        if count < 2 {
            return;
        }
        let neighbours = self.occupied();
        for index in 0..self.occupants.len() {
            let counts = |other: usize| self.may_share_a_paper([index, other]);
            let nearest = neighbours.nearest(index, f64::INFINITY, counts);
            let mut near = neighbours.within(index, nearest * ABOUT_AS_NEAR);
            near.retain(|&(other, _)| counts(other));
            let is_free = |version| near.iter().all(|(other, _)| self.versions[*other] != version);
            if (0..count).map(Some).any(is_free) {
                near.retain(|&(_, distance)| distance <= nearest * (1.0 + ROUNDING));
                pairs.extend(near.iter().map(|&(other, _)| [index, other]));
            }
        }
        pairs.retain(|&[a, b]| self.versions[a].is_some() && self.versions[a] == self.versions[b]);
        for pair in &mut pairs {
            pair.sort_unstable();
        }
        pairs.sort_unstable();
        pairs.dedup();
        violations
            .extend(pairs.iter().map(|&pair| Violation::SameVersion { pair: self.pair(pair) }));
    }
}
