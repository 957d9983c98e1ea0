//! The plan as the pages list it: an entry for each student and each spare seat, in tidy text.

use exam_planner::{Audit, Exam, InvalidExam, Placement, Plan, SeatId, Student, audit};
use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

use super::ids::{ending_note, namesake_notes};
use super::text::tidy;
use crate::names::{fold, sort_key};

pub(super) struct Seating<'a> {
    pub exam: &'a Exam,
    pub audit: Audit,
    /// The students in the order of their names, and then the spare seats.
    pub entries: Vec<Entry>,
    /// The same for the same seats and versions, and otherwise all but certainly different.
    pub fingerprint: String,
    /// For each room, whether to sit there discloses a need.
    pub is_private: Vec<bool>,
}

/// A student or a spare seat. Text that does not apply is empty.
#[derive(Default)]
pub(super) struct Entry {
    /// The index in the exam, or `None` for a spare seat.
    pub student: Option<usize>,
    pub name: String,
    pub id: String,
    /// What stands for a missing name where others read it. Only a class without names shows IDs.
    stand_in: String,
    /// For students who share their name, as much of the ID as tells them apart, in words.
    pub namesake_note: String,
    pub needs: String,
    pub seat: Option<SeatId>,
    pub room: String,
    pub label: String,
    pub version: String,
}

impl<'a> Seating<'a> {
    pub(super) fn new(exam: &'a Exam, plan: &Plan) -> Result<Self, InvalidExam> {
        let audit = audit(exam, plan)?;
        let entry = |(index, student)| {
            Entry::at(exam, plan.seats.get(index).copied().flatten()).taken_by(index, student)
        };
        let mut entries: Vec<Entry> = exam.students.iter().enumerate().map(entry).collect();
        if entries.iter().any(|entry| !entry.name.is_empty()) {
            for entry in entries.iter_mut().filter(|entry| entry.name.is_empty()) {
                entry.stand_in = format!("(no name) {}", ending_note(&entry.id));
            }
        }
        entries.sort_by_cached_key(|entry| (sort_key(entry.who()), sort_key(&entry.id)));
        let is_private: Vec<bool> = exam.rooms.iter().map(|room| exam.is_private(room)).collect();
        // A note on a public list would point to the namesake who is missing from it.
        let (private, public) = entries.iter_mut().partition(|own| own.is_in(&is_private));
        tell_namesakes_apart(private);
        tell_namesakes_apart(public);
        entries.extend(plan.spares.iter().map(|&spare| Entry::at(exam, Some(spare))));
        Ok(Self { exam, audit, fingerprint: fingerprint(&entries), entries, is_private })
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
    fn at(exam: &Exam, placement: Option<Placement>) -> Self {
        let Some(Placement { seat, version }) = placement else { return Self::default() };
        let version = version.and_then(|version| exam.settings.versions.get(version));
        let room = &exam.rooms[seat.room];
        Self {
            seat: Some(seat),
            room: tidy(&room.name),
            label: tidy(&room.seats[seat.seat].label),
            version: version.map(|name| tidy(name)).unwrap_or_default(),
            ..Self::default()
        }
    }

    fn taken_by(self, index: usize, student: &Student) -> Self {
        let needs: Vec<String> = student.needs.iter().map(ToString::to_string).collect();
        Self {
            student: Some(index),
            name: tidy(student.name.as_deref().unwrap_or_default()),
            id: tidy(student.id.as_deref().unwrap_or_default()),
            needs: tidy(&needs.join(", ")),
            ..self
        }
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
            None => "Spare seat",
            Some(_) if self.name.is_empty() => &self.id,
            Some(_) => &self.name,
        }
    }

    /// What other students may call this entry.
    pub(super) fn public_name(&self) -> &str {
        if self.stand_in.is_empty() { self.who() } else { &self.stand_in }
    }

    /// What a door list says about the ID, which is nothing where the name is enough.
    pub(super) fn posted_note(&self) -> &str {
        if self.stand_in.is_empty() { &self.namesake_note } else { &self.stand_in }
    }

    /// The ID, unless [`who`](Self::who) already gives it.
    pub(super) fn id_beside_name(&self) -> &str {
        if self.id == self.who() { "" } else { &self.id }
    }

    /// What stands for the ID beside a name that other students read.
    ///
    /// Where the door signs give the start of the IDs, their ends would make them whole.
    pub(super) fn id_note(&self, are_starts_posted: bool) -> String {
        if self.namesake_note.is_empty() && !are_starts_posted {
            ending_note(self.id_beside_name())
        } else {
            self.namesake_note.clone()
        }
    }

    /// The label of the seat, or words to say that there is none.
    pub(super) fn seat_text(&self) -> &str {
        if self.seat.is_some() { &self.label } else { "no seat" }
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

/// The `id` of a seat's element in a drawing.
pub(super) fn element_id(seat: SeatId) -> String {
    format!("seat-{}-{}", seat.room, seat.seat)
}

fn tell_namesakes_apart(students: Vec<&mut Entry>) {
    let mut by_name: FxHashMap<String, Vec<&mut Entry>> = FxHashMap::default();
    for student in students.into_iter().filter(|student| !student.name.is_empty()) {
        by_name.entry(fold(&student.name)).or_default().push(student);
    }
    for namesakes in by_name.into_values().filter(|namesakes| namesakes.len() > 1) {
        let ids: Vec<&str> = namesakes.iter().map(|student| student.id.as_str()).collect();
        let notes = namesake_notes(&ids);
        for (student, note) in namesakes.into_iter().zip(notes) {
            student.namesake_note = note;
        }
    }
}

/// The start of a SHA-256 hash of who sits where with which paper, whatever the roster's order.
fn fingerprint(entries: &[Entry]) -> String {
    let line = |entry: &Entry| {
        [&entry.room, &entry.label, &entry.version, &entry.id, &entry.name]
            .map(String::as_str)
            .join("\t")
    };
    let mut lines: Vec<String> = entries.iter().map(line).collect();
    lines.sort_unstable();
    let hash = Sha256::digest(lines.join("\n"));
    format!("{:02X}{:02X}-{:02X}{:02X}", hash[0], hash[1], hash[2], hash[3])
}
