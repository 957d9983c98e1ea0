//! The rooms as students see them: which slots differ in a way that somebody cares about.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::model::{Exam, Need, Pin, Reservation, Seat, SeatId, reservations};
use crate::search::{Floor, Gain, NO_COURSE, OTHER_COURSES};

/// Everything about a slot that decides who may have it and how much they like it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Profile<'a> {
    pub room: usize,
    course: usize,
    /// Those of its tags that some need or wish names.
    pub tags: Vec<&'a str>,
    pub reservations: Vec<Reservation<'a>>,
    /// Whether it has the tag `reserved`.
    pub is_for_pins: bool,
}

/// What somebody asks of a slot. Those with the same request are interchangeable.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Request<'a> {
    pub room: Option<usize>,
    /// The rooms in which they may sit, or none if any will do.
    pub rooms: &'a [usize],
    pub is_pinned_to_room: bool,
    /// The course of the slots that they take.
    pub course: usize,
    pub needs: &'a [Need],
    /// The reserving tags that they ask for.
    pub claims: Vec<&'a str>,
    pub prefers: &'a [Need],
    pub avoids: &'a [Need],
}

impl Request<'_> {
    /// Whether the slot would do if nothing were reserved.
    pub(super) fn is_suited_by(&self, profile: &Profile) -> bool {
        self.room.is_none_or(|room| room == profile.room)
            && self.allows(profile.room)
            && self.course == profile.course
            && self.needs.iter().all(|need| need.is_met_by(&profile.tags))
    }

    pub(super) fn allows(&self, room: usize) -> bool {
        self.rooms.is_empty() || self.rooms.contains(&room)
    }

    /// The tags of a reservation that keeps the slot for others.
    pub(super) fn barred_by<'p>(&self, profile: &Profile<'p>) -> Option<&'p [String]> {
        let is_open = |reservation: &Reservation| {
            reservation.tags.iter().any(|tag| self.claims.contains(&tag.as_str()))
                || (reservation.is_whole_room && self.is_pinned_to_room)
        };
        profile.reservations.iter().find(|own| !is_open(own)).map(|own| own.tags)
    }

    pub(super) fn wishes_met_by(&self, profile: &Profile) -> usize {
        let met =
            |wishes: &[Need]| wishes.iter().filter(|wish| wish.is_met_by(&profile.tags)).count();
        met(self.prefers) + self.avoids.len() - met(self.avoids)
    }

    /// The wishes that the slot meets, unless it may not be handed to them.
    pub(super) fn gain(&self, profile: &Profile) -> Gain {
        (!profile.is_for_pins && self.is_suited_by(profile) && self.barred_by(profile).is_none())
            .then(|| self.wishes_met_by(profile) as u16)
    }

    pub(super) fn gains(&self, profiles: &[Profile]) -> Arc<[Gain]> {
        profiles.iter().map(|profile| self.gain(profile)).collect()
    }
}

pub(super) struct Venue<'a> {
    pub exam: &'a Exam,
    pub floor: Floor,
    /// The names of the courses, by number. Number 0 is no course.
    pub courses: Vec<&'a str>,
    pub profiles: Vec<Profile<'a>>,
    pub profile_of_slot: Vec<u32>,
    /// Whether the exam reserves any tag or keeps any room.
    pub has_reservations: bool,
    /// The tags that may open a reserved seat to those who ask for them.
    reserving_tags: Vec<&'a str>,
    /// For each room and seat, its first slot, unless it is broken.
    first_slots: Vec<Vec<Option<usize>>>,
    /// The courses that have a slot on every seat, sorted.
    slot_courses: Vec<usize>,
    course_of_student: Vec<usize>,
}

impl<'a> Venue<'a> {
    /// The venue of an exam that has passed its check, with one slot for each seat.
    pub(super) fn new(exam: &'a Exam) -> Self {
        Self::with_slots(exam, vec![NO_COURSE])
    }

    /// The venue in which each of the `bound` courses has its own slot on every seat, and the other
    /// courses share one and are free of the rule among themselves.
    pub(super) fn binding(exam: &'a Exam, bound: &[usize], has_no_course: bool) -> Self {
        let mut slot_courses = bound.to_vec();
        slot_courses.extend(has_no_course.then_some(NO_COURSE));
        slot_courses.extend((bound.len() + 1 < courses(exam).len()).then_some(OTHER_COURSES));
        slot_courses.sort_unstable();
        Self::with_slots(exam, slot_courses)
    }

    fn with_slots(exam: &'a Exam, slot_courses: Vec<usize>) -> Self {
        let courses = courses(exam);
        let number = |name: &str| courses[1..].partition_point(|&other| other <= name);
        let of_student = exam.students.iter().map(|own| own.course.as_deref().map_or(0, number));
        let course_of_student = of_student.collect();
        let floor = Floor::new(exam, &slot_courses);
        let mut first_slots: Vec<_> =
            exam.rooms.iter().map(|room| vec![None; room.seats.len()]).collect();
        for (index, slot) in floor.slots.iter().enumerate().rev() {
            first_slots[slot.seat.room][slot.seat.seat] = Some(index);
        }
        let (profiles, profile_of_slot) = profiles(exam, &floor);
        let mut reserving_tags: Vec<&str> =
            exam.settings.reserve.iter().map(String::as_str).collect();
        let mut has_reservations = !reserving_tags.is_empty();
        for reservation in profiles.iter().flat_map(|profile| &profile.reservations) {
            has_reservations = true;
            for tag in reservation.tags {
                if !reserving_tags.contains(&tag.as_str()) {
                    reserving_tags.push(tag);
                }
            }
        }
        Self {
            exam,
            floor,
            courses,
            profiles,
            profile_of_slot,
            has_reservations,
            reserving_tags,
            first_slots,
            slot_courses,
            course_of_student,
        }
    }

    pub(super) fn profile(&self, slot: usize) -> &Profile<'a> {
        &self.profiles[self.profile_of_slot[slot] as usize]
    }

    pub(super) fn seat(&self, slot: usize) -> SeatId {
        self.floor.slots[slot].seat
    }

    /// The slot that a student, or else a spare, has on `seat`, unless the seat is broken.
    pub(super) fn slot(&self, seat: SeatId, student: Option<usize>) -> Option<usize> {
        Some(self.first_slots[seat.room][seat.seat]? + self.place_on_seat(student))
    }

    /// Which of a seat's slots is theirs. The last is for all who have none of their own.
    fn place_on_seat(&self, student: Option<usize>) -> usize {
        let own = self.slot_courses.binary_search(&self.course(student));
        own.unwrap_or(self.slot_courses.len() - 1)
    }

    /// The number of the course of a student, or else of a spare.
    pub(super) fn course(&self, student: Option<usize>) -> usize {
        student.map_or(NO_COURSE, |student| self.course_of_student[student])
    }

    pub(super) fn has_courses(&self) -> bool {
        self.courses.len() > 1
    }

    /// Whether there are two students who cannot copy from each other wherever they sit.
    pub(super) fn is_mixed(&self) -> bool {
        self.courses.len() > 2
    }

    /// What a student, or else a spare, asks for.
    pub(super) fn request(&self, student: Option<usize>) -> Request<'a> {
        let Some(own) = student.map(|student| &self.exam.students[student]) else {
            return Request::default();
        };
        let room = match own.pin {
            Some(Pin::Room(room)) => Some(room),
            _ => None,
        };
        let asks = |tag: &&str| own.needs.iter().chain(&own.prefers).any(|need| need.asks_for(tag));
        Request {
            room: room.filter(|_| self.exam.rooms.len() > 1),
            rooms: if own.pin.is_none() { &own.rooms } else { &[] },
            is_pinned_to_room: room.is_some() && self.has_reservations,
            course: self.slot_courses[self.place_on_seat(student)],
            needs: &own.needs,
            claims: self.reserving_tags.iter().copied().filter(asks).collect(),
            prefers: &own.prefers,
            avoids: &own.avoids,
        }
    }
}

/// The names of the courses in their order, after an empty one for no course.
fn courses(exam: &Exam) -> Vec<&str> {
    let named = exam.students.iter().filter_map(|student| student.course.as_deref());
    [""].into_iter().chain(named.collect::<BTreeSet<_>>()).collect()
}

/// The different profiles, and which of them each slot has.
fn profiles<'a>(exam: &'a Exam, floor: &Floor) -> (Vec<Profile<'a>>, Vec<u32>) {
    let asked = exam.students.iter().flat_map(|own| [&own.needs, &own.prefers, &own.avoids]);
    let named: BTreeSet<&str> = asked.flatten().flat_map(Need::tags).collect();
    let (mut profiles, mut numbers, mut of_slot) = (Vec::new(), BTreeMap::new(), Vec::new());
    for slots in floor.slots.chunk_by(|a, b| a.seat.room == b.seat.room) {
        let room = slots[0].seat.room;
        let tags = exam.tags_in(&exam.rooms[room]);
        let reservations = reservations(exam, &exam.rooms[room], &tags);
        for slot in slots {
            let own = &tags[slot.seat.seat];
            let has = |tag: &str| own.iter().any(|own| own == tag);
            let profile = Profile {
                room,
                course: slot.course,
                tags: own.iter().filter_map(|tag| named.get(tag.as_str()).copied()).collect(),
                reservations: reservations[slot.seat.seat].clone(),
                is_for_pins: has(Seat::RESERVED),
            };
            of_slot.push(*numbers.entry(profile).or_insert_with_key(|profile| {
                profiles.push(profile.clone());
                profiles.len() as u32 - 1
            }));
        }
    }
    (profiles, of_slot)
}
