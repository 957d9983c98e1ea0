//! Every place that can be taken, and which places exclude each other.
//!
//! A *slot* is a seat, and slots in rows that are too close exclude each other. Everything that
//! always holds between two people is thereby an edge, and the searches need no special cases.
//!
//! For the complete search of a mix, a seat has a slot for each of a few courses. The slots of one
//! seat then exclude each other, and the rule joins only those that may share a paper.

use std::ops::Range;

use grid_core::Point;
use independent_set::Graph;

use super::geometry::{Nearby, Slot, TOLERANCE, smallest_distance};
use crate::model::{CopyingRule, Exam, Position, Seat, SeatId};

/// The course of spare seats and of students who have none. It can copy from every course.
pub(crate) const NO_COURSE: usize = 0;
/// Stands for all courses that have no slots of their own. It can copy only from [`NO_COURSE`].
pub(crate) const OTHER_COURSES: usize = usize::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Floor {
    /// Sorted by room, and then in reading order. Broken seats have none.
    pub slots: Vec<Slot>,
    pub conflicts: Graph,
    empty_rows: Vec<usize>,
    is_spaced: Vec<bool>,
}

impl Floor {
    /// The floor of an exam that has passed its check, with a slot for each of the `courses`.
    pub(crate) fn new(exam: &Exam, courses: &[usize]) -> Self {
        let mut slots = Vec::new();
        for room in 0..exam.rooms.len() {
            let seats = working_seats(exam, room).into_iter();
            slots.extend(
                seats.flat_map(|seat| courses.iter().map(move |&course| Slot { course, ..seat })),
            );
        }
        let empty_rows = exam.rooms.iter().map(|room| exam.empty_rows_in(room)).collect();
        let is_spaced = exam.rooms.iter().map(|room| room.spaced).collect();
        let conflicts = Graph::from_neighbours(0, |_, _| {});
        let mut floor = Self { slots, conflicts, empty_rows, is_spaced };
        floor.conflicts = floor.find_conflicts(exam);
        floor
    }

    /// The same floor on which anybody may copy.
    pub(crate) fn without_rule(&self) -> Self {
        let conflicts = Graph::from_neighbours(self.slots.len(), |slot, list| {
            let neighbours = self.conflicts.neighbours(slot).iter();
            list.extend(neighbours.filter(|&&other| !self.is_only_copying(slot, other as usize)));
        });
        let (empty_rows, is_spaced) = (self.empty_rows.clone(), self.is_spaced.clone());
        Self { conflicts, slots: self.slots.clone(), empty_rows, is_spaced }
    }

    pub(crate) fn room_count(&self) -> usize {
        self.empty_rows.len()
    }

    #[inline]
    pub(crate) fn room(&self, slot: usize) -> usize {
        self.slots[slot].seat.room
    }

    /// Whether the slot is a numbered place, which is far enough from every other.
    #[inline]
    pub(crate) fn is_spaced(&self, slot: usize) -> bool {
        self.is_spaced[self.room(slot)]
    }

    #[inline]
    pub(crate) fn distance(&self, a: usize, b: usize) -> f64 {
        self.slots[a].distance(&self.slots[b])
    }

    pub(crate) fn conflicts_of(&self, slot: usize) -> impl Iterator<Item = usize> + Clone {
        self.conflicts.neighbours(slot).iter().map(|&other| other as usize)
    }

    /// Whether two slots that conflict do so only by the rule, which an overfull hall gives up.
    pub(crate) fn is_only_copying(&self, a: usize, b: usize) -> bool {
        let (first, second) = (&self.slots[a], &self.slots[b]);
        let rows = first.cell.row.abs_diff(second.cell.row);
        first.seat != second.seat && !(1..=self.empty_rows[first.seat.room]).contains(&rows)
    }

    pub(crate) fn has_empty_rows(&self, slot: usize) -> bool {
        self.empty_rows[self.room(slot)] > 0
    }

    /// The slots of `room` from the cell `first` to the cell `last`, in reading order.
    pub(crate) fn between(&self, room: usize, first: Point, last: Point) -> Range<usize> {
        let start = self.slots.partition_point(|slot| (slot.seat.room, slot.cell) < (room, first));
        let rest = self.slots[start..].iter();
        start..start + rest.take_while(|slot| (slot.seat.room, slot.cell) <= (room, last)).count()
    }

    fn find_conflicts(&self, exam: &Exam) -> Graph {
        enum Reach<'a> {
            /// Runs of offsets in one row: down, and the first and the last to the right.
            Offsets(Vec<(isize, isize, isize)>),
            Closer(Nearby<'a>),
        }
        let whole = |room| self.between(room, Point::default(), Point::new(usize::MAX, 0));
        let reaches = exam.rooms.iter().enumerate().map(|(index, room)| match exam.rule_in(room) {
            _ if room.spaced => Reach::Offsets(Vec::new()),
            CopyingRule::Distance(distance) if room.has_positions() => {
                let slots: Vec<usize> = whole(index).collect();
                Reach::Closer(Nearby::new(&self.slots, &slots, distance * (1.0 - TOLERANCE)))
            }
            rule => {
                let rule = rule.on_grid(exam.pitch_in(room)).expect("the exam is checked");
                let both_ways = |&(down, right): &(isize, isize)| [(down, right), (-down, -right)];
                let mut offsets: Vec<_> = rule.offsets().iter().flat_map(both_ways).collect();
                offsets.sort_unstable();
                let runs = offsets.chunk_by(|a, b| (a.0, a.1 + 1) == *b);
                Reach::Offsets(runs.map(|run| (run[0].0, run[0].1, run[run.len() - 1].1)).collect())
            }
        });
        let reaches: Vec<Reach> = reaches.collect();
        let benches =
            |room| if exam.is_one_per_bench_in(room) { room.bench_ends() } else { vec![] };
        let benches: Vec<Vec<[Point; 2]>> = exam.rooms.iter().map(benches).collect();
        Graph::from_neighbours(self.slots.len(), |slot, list| {
            let Slot { seat, cell, .. } = self.slots[slot];
            let mut add_if_copying = |other: usize| {
                if may_share_a_paper(self.slots[slot].course, self.slots[other].course) {
                    list.push(other as u32);
                }
            };
            match &reaches[seat.room] {
                Reach::Closer(nearby) => nearby.visit(slot, |other, _| add_if_copying(other)),
                Reach::Offsets(offsets) => {
                    let runs = offsets.iter().filter_map(|&(down, first, last)| {
                        let row = cell.row.checked_add_signed(down)?;
                        let first = Point::new(row, cell.col.saturating_add_signed(first));
                        Some(self.between(
                            seat.room,
                            first,
                            Point::new(row, cell.col.checked_add_signed(last)?),
                        ))
                    });
                    for other in runs.flatten() {
                        add_if_copying(other);
                    }
                }
            }
            if let Some(&[first, last]) = benches[seat.room].get(seat.seat) {
                for other in self.between(seat.room, first, last) {
                    add_if_copying(other);
                }
            }
            let rows = self.empty_rows[seat.room];
            let near = match rows {
                0 => self.between(seat.room, cell, cell),
                _ => self.between(
                    seat.room,
                    Point::new(cell.row.saturating_sub(rows), 0),
                    Point::new(cell.row.saturating_add(rows), usize::MAX),
                ),
            };
            list.extend(near.filter(|&other| !self.is_only_copying(slot, other)).map(|o| o as u32));
        })
    }
}

/// Whether the rule holds between two courses.
#[inline]
pub(crate) fn may_share_a_paper(first: usize, second: usize) -> bool {
    (first == second && first != OTHER_COURSES) || first == NO_COURSE || second == NO_COURSE
}

/// A slot for each seat of a room, broken or not, in the room's own order. Numbered places stand in
/// one line, since only their order is known.
pub(crate) fn every_seat(exam: &Exam, room: usize) -> Vec<Slot> {
    let pitch = exam.pitch_in(&exam.rooms[room]);
    let from_corner = |row, col| pitch.distance(Point::default(), Point::new(row, col));
    let slots = exam.rooms[room].seats.iter().enumerate().map(|(index, seat)| {
        let (cell, at) = if exam.rooms[room].spaced {
            (Point::new(index, 0), Position { x: 0.0, y: index as f64 })
        } else {
            let cell = seat.cell.unwrap_or_default();
            let on_grid = Position { x: from_corner(0, cell.col), y: from_corner(cell.row, 0) };
            (cell, seat.position.unwrap_or(on_grid))
        };
        Slot { seat: SeatId::new(room, index), course: NO_COURSE, at, cell }
    });
    slots.collect()
}

/// A slot for each seat of a room that is not broken, in reading order.
fn working_seats(exam: &Exam, index: usize) -> Vec<Slot> {
    let (room, mut slots) = (&exam.rooms[index], every_seat(exam, index));
    let is_broken = |seat: &Seat| seat.tags.iter().chain(&room.tags).any(|tag| tag == Seat::BROKEN);
    slots.retain(|slot| !is_broken(&room.seats[slot.seat.seat]));
    if !room.has_cells() && !room.spaced {
        give_rough_cells(&mut slots);
    }
    slots.sort_by_key(|slot| slot.cell);
    slots
}

/// Lays a grid over the seats, whose squares are as large as the closest two are far apart.
fn give_rough_cells(slots: &mut [Slot]) {
    const MOST_LINES: f64 = 1000.0;
    let range = |axis: fn(&Slot) -> f64| {
        let values = || slots.iter().map(axis);
        (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max))
    };
    let ((left, right), (top, bottom)) = (range(|slot| slot.at.x), range(|slot| slot.at.y));
    let closest = smallest_distance(slots.iter().map(|slot| (slot, false)));
    let side = closest.max((right - left).max(bottom - top) / MOST_LINES);
    for slot in slots {
        let line = |offset: f64| (offset / side).round() as usize;
        slot.cell = Point::new(line(slot.at.y - top), line(slot.at.x - left));
    }
}
