//! A sitting as the pages list it: an entry for each student and each spare seat, in tidy text.

use std::collections::BTreeMap;
use std::sync::Arc;

use exam_planner::{Audit, Exam, InvalidExam, Placement, SeatId, Student, audit};

use super::courses::Course;
use super::findings;
use super::ids::{PostedStarts, ending_note};
use super::period::Sitting;
use super::text::tidy;
use crate::digest::short_hash;
use crate::names::sort_key;
use crate::words::Words;

pub(super) struct Seating<'a> {
    pub words: Words,
    pub exam: &'a Exam,
    /// Empty for a single exam.
    pub when: String,
    pub sitting: &'a Sitting,
    pub audit: Audit,
    pub courses: Vec<Arc<Course>>,
    /// The students in the order of their names, and then the spare seats.
    pub entries: Vec<Entry>,
    /// The same for the same seats, papers and times, and otherwise all but certainly different.
    pub fingerprint: String,
    /// For each room, whether to sit there discloses a need.
    pub is_private: Vec<bool>,
}

/// A student or a spare seat. Text that does not apply is empty.
#[derive(Default)]
pub(super) struct Entry {
    /// The index in the exam, or `None` for a spare seat.
    pub student: Option<usize>,
    /// A student's index among the people of the period.
    pub person: usize,
    pub name: String,
    pub id: String,
    /// What stands for a missing name where others read it. Only a class without names shows IDs.
    /// A spare seat has its words here.
    pub stand_in: String,
    /// For students who share their name, as much of the ID as tells them apart, in words.
    pub namesake_note: String,
    /// The characters of the ID that a door list shows, in one of those two.
    pub posted_part: String,
    pub needs: String,
    pub course: Arc<Course>,
    pub seat: Option<SeatId>,
    pub room: String,
    pub label: String,
    /// The label, or words to say that there is no seat.
    pub seat_text: String,
    pub version: String,
}

impl<'a> Seating<'a> {
    /// What stands beside the students' names is left to the period.
    pub(super) fn new(
        sitting: &'a Sitting,
        people: &[Student],
        words: &Words,
    ) -> Result<Self, InvalidExam> {
        let Sitting { exam, plan, .. } = sitting;
        let audit = audit(exam, plan)?;
        let (courses, course_of) = Course::all_in(sitting, words);
        let entry = |(index, course): (usize, Arc<Course>)| {
            let person = sitting.people[index];
            let needs = exam.students[index].needs.iter();
            let needs = needs.map(|need| findings::need(words, &need.to_string()));
            Entry {
                student: Some(index),
                person,
                name: tidy(people[person].name.as_deref().unwrap_or_default()),
                id: tidy(people[person].id.as_deref().unwrap_or_default()),
                needs: tidy(&needs.collect::<Vec<_>>().join(", ")),
                course,
                ..Entry::at(exam, plan.seats[index], words)
            }
        };
        let mut entries: Vec<Entry> = course_of.into_iter().enumerate().map(entry).collect();
        entries.sort_by_cached_key(|entry| (sort_key(entry.who()), sort_key(&entry.id)));
        entries.extend(plan.spares.iter().map(|&spare| Entry {
            stand_in: words.get("spare-seat").into(),
            ..Entry::at(exam, Some(spare), words)
        }));
        Ok(Self {
            words: words.clone(),
            exam,
            when: tidy(&sitting.when),
            sitting,
            audit,
            courses,
            fingerprint: fingerprint(entries.iter().map(Entry::line).collect()),
            entries,
            is_private: exam.rooms.iter().map(|room| exam.is_private(room)).collect(),
        })
    }

    pub(super) fn has_courses(&self) -> bool {
        self.courses.iter().any(|course| !course.name.is_empty())
    }

    pub(super) fn students(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.is_spare())
    }

    /// Those whom a public sheet or page may show: all who are not in a private room.
    pub(super) fn public_students(&self) -> impl Iterator<Item = &Entry> {
        self.students().filter(|student| !student.is_in(&self.is_private))
    }
}

impl Entry {
    fn at(exam: &Exam, placement: Option<Placement>, words: &Words) -> Self {
        let Some(Placement { seat, version }) = placement else {
            return Self { seat_text: words.get("no-seat").into(), ..Self::default() };
        };
        let version = version.and_then(|version| exam.settings.versions.get(version));
        let room = &exam.rooms[seat.room];
        let label = tidy(&room.seats[seat.seat].label);
        Self {
            seat: Some(seat),
            room: tidy(&room.name),
            seat_text: label.clone(),
            label,
            version: version.map(|name| tidy(name)).unwrap_or_default(),
            ..Self::default()
        }
    }

    /// Who sits where and when with which paper, for the fingerprint.
    fn line(&self) -> String {
        let mut parts = vec![&self.room, &self.label, &self.version, &self.id, &self.name];
        parts.extend(
            [&self.course.name, &self.course.when].into_iter().filter(|own| !own.is_empty()),
        );
        parts.into_iter().map(String::as_str).collect::<Vec<_>>().join("\t")
    }

    pub(super) fn is_spare(&self) -> bool {
        self.student.is_none()
    }

    /// Whether the seat is in one of the rooms that are marked in `rooms`.
    pub(super) fn is_in(&self, rooms: &[bool]) -> bool {
        self.seat.is_some_and(|seat| rooms[seat.room])
    }

    /// What the staff call this entry: the name, or else the ID.
    pub(super) fn who(&self) -> &str {
        match self.student {
            None => &self.stand_in,
            Some(_) if self.name.is_empty() => &self.id,
            Some(_) => &self.name,
        }
    }

    /// What other students may call this entry.
    pub(super) fn public_name(&self) -> &str {
        if self.stand_in.is_empty() { self.who() } else { &self.stand_in }
    }

    /// The ID, unless [`who`](Self::who) already gives it.
    pub(super) fn id_beside_name(&self) -> &str {
        if self.id == self.who() { "" } else { &self.id }
    }

    /// What stands for the ID beside a name that other students read.
    ///
    /// Where a door sign gives the start of the ID, its end would make it whole.
    pub(super) fn id_note(&self, starts: &PostedStarts, words: &Words) -> String {
        if self.namesake_note.is_empty() && !starts.has(&self.id) {
            ending_note(self.id_beside_name()).in_words(words)
        } else {
            self.namesake_note.clone()
        }
    }
}

/// The entries on each of a room's `seats`. Only a faulty plan has two on one.
pub(super) fn by_seat<'a>(entries: &[&'a Entry], seats: usize) -> Vec<Vec<&'a Entry>> {
    let mut occupants = vec![Vec::new(); seats];
    for &entry in entries {
        if let Some(seat) = entry.seat {
            occupants[seat.seat].push(entry);
        }
    }
    occupants
}

/// The students among `entries` course by course, each in the order in which they came.
pub(super) fn by_course<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Vec<&'a Entry>> {
    let mut courses: BTreeMap<usize, Vec<&Entry>> = BTreeMap::new();
    for student in entries.filter(|entry| !entry.is_spare()) {
        courses.entry(student.course.index).or_default().push(student);
    }
    courses.into_values().collect()
}

/// The `id` of a seat's element in a drawing.
pub(super) fn element_id(seat: SeatId) -> String {
    format!("seat-{}-{}", seat.room, seat.seat)
}

/// The start of a SHA-256 hash of `lines`, whatever their order.
pub(super) fn fingerprint(mut lines: Vec<String>) -> String {
    lines.sort_unstable();
    let hash = short_hash(&lines.join("\n"), 4);
    format!("{}-{}", &hash[..4], &hash[4..])
}
