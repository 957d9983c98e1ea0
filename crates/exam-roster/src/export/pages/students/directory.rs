//! The exams and the public rooms of a period, and each person's seats as numbers in those lists.

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use serde::Serialize;

use super::maps::HallMap;
use crate::export::pages::period::Period;
use crate::export::pages::seating::Entry;
use crate::export::pages::text::tidy;
use crate::words::Words;

/// The indices of an exam, a room and a seat. The last two are -1 for a student with no seat. The
/// period's own numbers for the rooms would show that one is missing.
pub(super) type Spot = [i32; 3];

/// As markup it is the page's answer, yet to be filled in. As data its fields are those of
/// `Directory` in `scripts/students/answer.js`.
#[derive(Template, Serialize)]
#[template(path = "parts/answer.html")]
pub(super) struct Directory<'a> {
    #[serde(skip)]
    words: &'a Words,
    /// In the order of time. A sealed page has even an exam whose students all sit in private
    /// rooms, since its absence would say so.
    exams: Vec<ListedExam<'a>>,
    pub rooms: Vec<ListedRoom>,
    #[serde(skip)]
    has_timetable: bool,
    /// Those who have an exam outside the private rooms.
    #[serde(skip)]
    pub people: Vec<Person<'a>>,
}

#[derive(Clone, Copy, Serialize)]
struct ListedExam<'a> {
    course: &'a str,
    when: &'a str,
}

#[derive(Serialize)]
pub(super) struct ListedRoom {
    pub name: String,
    seats: Vec<String>,
    /// Numbered places have none.
    #[serde(skip)]
    map: Option<HallMap>,
}

pub(super) struct Person<'a> {
    /// One of their entries, for their name and ID.
    pub entry: &'a Entry,
    /// In the order of time.
    pub spots: Vec<Spot>,
}

impl<'a> Directory<'a> {
    pub(super) fn new(period: &'a Period) -> Self {
        let mut in_use = BTreeMap::new();
        for seating in &period.seatings {
            let seats = seating.public_students().filter_map(|student| student.seat);
            in_use.extend(seats.map(|seat| (seat.room, seating.exam)));
        }
        let numbers: BTreeMap<usize, i32> = in_use.keys().copied().zip(0..).collect();
        let mut rooms = Vec::new();
        for (index, exam) in in_use {
            let room = &exam.rooms[index];
            rooms.push(ListedRoom {
                name: tidy(&room.name),
                seats: room.seats.iter().map(|seat| tidy(&seat.label)).collect(),
                map: (!room.spaced).then(|| HallMap::new(&period.words, exam, room)),
            });
        }

        let (mut exams, mut people) = (Vec::new(), BTreeMap::new());
        for seating in &period.seatings {
            for entry in seating.public_students() {
                let exam = (exams.len() + entry.course.index) as i32;
                let place = entry.seat.map(|seat| [numbers[&seat.room], seat.seat as i32]);
                let [room, seat] = place.unwrap_or([-1; 2]);
                let person = people.entry(entry.person);
                person
                    .or_insert(Person { entry, spots: Vec::new() })
                    .spots
                    .push([exam, room, seat]);
            }
            let courses = seating.courses.iter();
            exams.extend(courses.map(|own| ListedExam { course: &own.name, when: &own.when }));
        }
        let mut people: Vec<Person> = people.into_values().collect();
        for person in &mut people {
            person.spots.sort_unstable();
        }
        Self { words: &period.words, exams, rooms, has_timetable: period.has_timetable(), people }
    }

    /// Keeps only the people who are listed, and their exams. Where the spots can be read, an exam
    /// that none points to would be seen to sit in private rooms.
    pub(super) fn retain(&mut self, is_listed: impl Fn(&Entry) -> bool) {
        self.people.retain(|person| is_listed(person.entry));
        let spots = self.people.iter().flat_map(|person| &person.spots);
        let taken: BTreeSet<i32> = spots.map(|&[exam, ..]| exam).collect();
        self.exams = taken.iter().map(|&exam| self.exams[exam as usize]).collect();
        let numbers: BTreeMap<i32, i32> = taken.into_iter().zip(0..).collect();
        for [exam, ..] in self.people.iter_mut().flat_map(|person| &mut person.spots) {
            *exam = numbers[exam];
        }
    }
}
