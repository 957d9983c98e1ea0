//! How many of each course each room gets. No room ever gets more than its [`Hall`] allows, so
//! those who are left over are simply unplaced.

use std::cmp::Reverse;

use super::halls::Hall;
use super::sitting::Sitting;
use crate::search::NO_COURSE;

/// How much it counts that spare seats follow the students, beside an even density.
const SPARES_WEIGHT: f64 = 200.0;

/// The movers of one course, or those who have none, or the spares.
pub(super) struct Party {
    pub course: usize,
    is_spare: bool,
    /// Those who accept the fewest seats come first.
    pub cohorts: Vec<Cohort>,
    pub size: usize,
}

pub(super) struct Cohort {
    pub kind: usize,
    pub people: Vec<usize>,
}

pub(super) fn parties(sitting: &Sitting) -> Vec<Party> {
    let mut seats = vec![0; sitting.venue.profiles.len()];
    for &profile in &sitting.venue.profile_of_slot {
        seats[profile as usize] += 1;
    }
    let choice = |cohort: &Cohort| -> usize {
        let accepted = seats.iter().zip(&sitting.accepted[cohort.kind]);
        accepted.filter(|(_, is_accepted)| **is_accepted).map(|(count, _)| count).sum()
    };
    let first = |people: &[usize]| sitting.people[people[0]];
    let key = |people: &[usize]| (first(people).course, first(people).is_spare);
    let party = |all: &[Vec<usize>]| {
        let cohort =
            |people: &Vec<usize>| Cohort { kind: first(people).kind, people: people.clone() };
        let mut cohorts: Vec<Cohort> = all.iter().map(cohort).collect();
        cohorts.sort_by_cached_key(choice);
        let (course, is_spare) = key(&all[0]);
        Party { course, is_spare, cohorts, size: all.iter().map(Vec::len).sum() }
    };
    sitting.cohorts().chunk_by(|a, b| key(a) == key(b)).map(party).collect()
}

/// The part of a party that is in one room.
#[derive(Clone)]
pub(super) struct Piece {
    pub room: usize,
    /// For each cohort.
    pub counts: Vec<usize>,
}

impl Piece {
    pub(super) fn size(&self) -> usize {
        self.counts.iter().sum()
    }
}

/// What a room has been given.
#[derive(Clone, Default)]
pub(super) struct Load {
    /// The size and the party of each piece that has a course, the largest first.
    pub courses: Vec<(usize, usize)>,
    pub total: usize,
    /// Students who have no course, and spares. They take a place from every course.
    pub without_course: usize,
    spares: usize,
    /// The courses that no fixed student has here.
    new_courses: usize,
    zones: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Shares<'a> {
    pub parties: &'a [Party],
    pub halls: Vec<Hall>,
    /// How many each room may hold, with the fixed people.
    pub limits: Vec<usize>,
    courses_per_room: usize,
    /// For each party.
    pub pieces: Vec<Vec<Piece>>,
    pub loads: Vec<Load>,
    /// The pairs of a course and a room, beside those of the fixed students.
    pub pairs: usize,
    pub unplaced: usize,
}

impl<'a> Shares<'a> {
    /// With everybody unplaced.
    pub(super) fn new(sitting: &Sitting, parties: &'a [Party], halls: Vec<Hall>) -> Self {
        let empty = |hall: &Hall| Load { zones: vec![0; hall.zones.len()], ..Load::default() };
        Self {
            parties,
            loads: halls.iter().map(empty).collect(),
            halls,
            limits: sitting.limits.clone(),
            courses_per_room: sitting.courses_per_room,
            pieces: vec![Vec::new(); parties.len()],
            pairs: 0,
            unplaced: sitting.movers.len(),
        }
    }

    /// Whether it makes a new pair to put `party` in `room`.
    #[inline]
    pub(super) fn is_new(&self, party: usize, room: usize) -> bool {
        let course = self.parties[party].course;
        course != NO_COURSE && !self.halls[room].beside_fixed.contains_key(&course)
    }

    /// How many movers `room` takes of all courses together.
    #[inline]
    pub(super) fn places(&self, room: usize) -> usize {
        let hall = &self.halls[room];
        hall.order.len().min(self.limits[room].saturating_sub(hall.fixed))
    }

    #[inline]
    pub(super) fn free(&self, room: usize) -> usize {
        self.places(room).saturating_sub(self.loads[room].total)
    }

    pub(super) fn add(&mut self, party: usize, piece: Piece) {
        if piece.size() > 0 {
            self.count(party, &piece, 1);
            self.pieces[party].push(piece);
        }
    }

    /// The piece of `party` in `room`, which may be empty.
    pub(super) fn take(&mut self, party: usize, room: usize) -> Piece {
        let Some(index) = self.pieces[party].iter().position(|piece| piece.room == room) else {
            return Piece { room, counts: vec![0; self.parties[party].cohorts.len()] };
        };
        let piece = self.pieces[party].swap_remove(index);
        self.count(party, &piece, -1);
        piece
    }

    pub(super) fn take_all(&mut self, party: usize) -> Vec<Piece> {
        let pieces = std::mem::take(&mut self.pieces[party]);
        for piece in &pieces {
            self.count(party, piece, -1);
        }
        pieces
    }

    fn count(&mut self, party: usize, piece: &Piece, sign: isize) {
        let step = |counter: &mut usize, by: usize| {
            *counter = counter.wrapping_add_signed(sign * by as isize);
        };
        let (own, size) = (&self.parties[party], piece.size());
        let is_new = usize::from(self.is_new(party, piece.room));
        let (hall, load) = (&self.halls[piece.room], &mut self.loads[piece.room]);
        step(&mut load.total, size);
        step(&mut load.new_courses, is_new);
        step(&mut self.pairs, is_new);
        self.unplaced = self.unplaced.wrapping_add_signed(-sign * size as isize);
        for (cohort, &count) in own.cohorts.iter().zip(&piece.counts) {
            for &zone in hall.zones_of[cohort.kind].iter().flatten() {
                step(&mut load.zones[zone], count);
            }
        }
        if own.course == NO_COURSE {
            step(&mut load.without_course, size);
            step(&mut load.spares, if own.is_spare { size } else { 0 });
            return;
        }
        // A party has one piece in a room, so it is found exactly when it is being taken out.
        match load.courses.binary_search_by_key(&Reverse((size, party)), |&own| Reverse(own)) {
            Ok(index) => drop(load.courses.remove(index)),
            Err(index) => load.courses.insert(index, (size, party)),
        }
    }

    /// How many of those `wanted` of each cohort `room` would take, which has none of `party` yet.
    /// They are written to `counts`, and their sum is returned.
    #[inline]
    pub(super) fn offer(
        &self,
        party: usize,
        room: usize,
        wanted: &[usize],
        counts: &mut Vec<usize>,
    ) -> usize {
        let (hall, cohorts) = (&self.halls[room], &self.parties[party].cohorts);
        let (space, mut taken) = (self.space(party, room), 0);
        counts.clear();
        for (cohort, &wanted) in cohorts.iter().zip(wanted) {
            let zones = &hall.zones_of[cohort.kind];
            let mut count = if zones.is_some() { wanted.min(space - taken) } else { 0 };
            for &zone in zones.iter().flatten() {
                let is_inside = |cohort: &Cohort| {
                    hall.zones_of[cohort.kind].as_ref().is_some_and(|own| own.contains(&zone))
                };
                let earlier = cohorts.iter().zip(&*counts).filter(|(cohort, _)| is_inside(cohort));
                let earlier: usize = earlier.map(|(_, count)| count).sum();
                let free = hall.zones[zone].seats.saturating_sub(self.loads[room].zones[zone]);
                count = count.min(free.min(hall.zones[zone].of_one_course).saturating_sub(earlier));
            }
            counts.push(count);
            taken += count;
        }
        taken
    }

    /// The largest piece of `party` that `room` has space for, whatever the needs.
    #[inline]
    fn space(&self, party: usize, room: usize) -> usize {
        let (hall, load, course) =
            (&self.halls[room], &self.loads[room], self.parties[party].course);
        let mut space = self.free(room);
        if let Some(&beside_fixed) = hall.beside_fixed.get(&course) {
            space = space.min(beside_fixed);
        } else if course != NO_COURSE
            && hall.beside_fixed.len() + load.new_courses >= self.courses_per_room
        {
            return 0;
        }
        // The new piece and the `index` largest courses must stay within each top. Those without a
        // course count once for each of these courses.
        let mut largest = 0;
        for (index, &top) in hall.tops.iter().enumerate().take(load.courses.len() + 1) {
            let next = load.courses.get(index).map(|&(size, _)| size);
            if course == NO_COURSE && next.is_none() && index > 0 {
                break;
            }
            let others = match next {
                _ if top == hall.order.len() => load.total - load.without_course,
                Some(next) if course == NO_COURSE => largest + next,
                _ => largest,
            };
            let left = top.saturating_sub(others + (index + 1) * load.without_course);
            space = space.min(if course == NO_COURSE { left / (index + 1) } else { left });
            largest += next.unwrap_or(0);
        }
        space
    }

    /// Least when the rooms are equally dense, in all and for each course.
    pub(super) fn crowding(&self, room: usize) -> f64 {
        let (hall, load) = (&self.halls[room], &self.loads[room]);
        let squared =
            |count: usize, over: usize| (count as f64) * (count as f64) / over.max(1) as f64;
        let of_one_course = hall.tops.first().map_or(0, |top| top + hall.fixed);
        let by_course = (load.courses.iter())
            .fold(0.0, |sum, &(size, _)| sum + squared(size + load.without_course, of_one_course));
        let everybody = load.total + hall.fixed;
        squared(everybody, hall.order.len() + hall.fixed)
            + (by_course + squared(load.without_course, of_one_course)) / 2.0
            + SPARES_WEIGHT * squared(load.spares, everybody - load.spares + 1)
    }
}
