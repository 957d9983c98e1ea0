//! Whom each room holds, as its door sign says it: "Abbott to Haddad", or course by course.

use std::collections::BTreeSet;
use std::sync::Arc;

use exam_planner::Violation;
use rustc_hash::FxHashSet;

use crate::export::pages::courses::Course;
use crate::export::pages::ids::masked;
use crate::export::pages::seating::{Entry, Seating, by_course};
use crate::names::{fold, sort_key};

/// A private room has no range and no courses.
pub(super) enum Door {
    Names(Option<NameRange>),
    Courses(Vec<CourseAtDoor>),
}

impl Door {
    pub(super) fn gives_ids(&self) -> bool {
        match self {
            Self::Names(range) => range.iter().any(|range| range.is_of_ids),
            Self::Courses(all) => all.iter().flat_map(|own| &own.range).any(|own| own.is_of_ids),
        }
    }
}

pub(super) struct CourseAtDoor {
    pub course: Arc<Course>,
    /// Its students in this room, if the course has several rooms and is divided among them.
    pub range: Option<NameRange>,
    /// Whether some whom the sign sends here sit in another room.
    pub is_shared: bool,
}

pub(super) struct NameRange {
    pub first: String,
    pub last: String,
    /// Whether names within it also belong to another room's range.
    pub is_shared: bool,
    pub is_of_ids: bool,
}

impl NameRange {
    pub(super) fn text(&self) -> String {
        if self.first == self.last {
            self.first.clone()
        } else {
            format!("{} to {}", self.first, self.last)
        }
    }
}

/// The door of each room of the exam.
pub(super) fn of_rooms(seating: &Seating) -> Vec<Door> {
    let violations = seating.audit.violations.iter();
    let out_of_run = violations.filter(|violation| matches!(violation, Violation::OutOfRun { .. }));
    let exceptions: FxHashSet<usize> = out_of_run.flat_map(Violation::students).collect();
    let class = |students| Class { seating, students, exceptions: &exceptions };
    if !seating.has_courses() {
        let ranges = class(seating.public_students().collect()).ranges();
        return ranges.into_iter().map(Door::Names).collect();
    }

    let mut doors: Vec<Vec<CourseAtDoor>> = seating.exam.rooms.iter().map(|_| Vec::new()).collect();
    for class in by_course(seating.public_students()).into_iter().map(class) {
        let rooms: BTreeSet<usize> =
            class.students.iter().filter_map(|own| Some(own.seat?.room)).collect();
        let mut ranges = if rooms.len() > 1 { class.ranges_of_course() } else { Vec::new() };
        for &room in &rooms {
            let range = ranges.get_mut(room).and_then(Option::take);
            doors[room].push(CourseAtDoor {
                course: Arc::clone(&class.students[0].course),
                is_shared: rooms.len() > 1 && range.as_ref().is_none_or(|own| own.is_shared),
                range,
            });
        }
    }
    doors.into_iter().map(Door::Courses).collect()
}

/// For each room of the exam, a range or `None` if it has nobody of the class.
type Ranges = Vec<Option<NameRange>>;

fn are_apart(ranges: &Ranges) -> bool {
    ranges.iter().flatten().all(|own| !own.is_shared)
}

/// The students whom the public rooms share: those of a course, or all if there are no courses.
struct Class<'a> {
    seating: &'a Seating<'a>,
    students: Vec<&'a Entry>,
    /// Those who sit outside their run.
    exceptions: &'a FxHashSet<usize>,
}

impl Class<'_> {
    /// Ranges of IDs if those divide the class among the rooms and the names do not.
    fn ranges(&self) -> Ranges {
        let by_name = self.ranges_by(|student| &student.name);
        let has_names = by_name.iter().any(Option::is_some);
        if (has_names && are_apart(&by_name)) || self.students.iter().any(|own| own.id.is_empty()) {
            return by_name;
        }
        let by_id = self.ranges_by(|student| &student.id);
        if are_apart(&by_id) || !has_names { self.masked(&by_id, false) } else { by_name }
    }

    /// Ranges of IDs only if the course is split by them, since a small one is easily divided by
    /// chance. Otherwise those of names if they divide it, or none.
    fn ranges_of_course(&self) -> Ranges {
        let students = self.students.iter().filter_map(|own| own.student);
        let is_split_by_id = students
            .map(|at| &self.seating.exam.students[at])
            .all(|own| own.id.as_deref().is_some_and(|id| own.split_key == Some(sort_key(id))));
        if is_split_by_id {
            return self.masked(&self.ranges_by(|student| &student.id), true);
        }
        let by_name = self.ranges_by(|student| &student.name);
        let has_all_names = self.students.iter().all(|own| !own.name.is_empty());
        if has_all_names && are_apart(&by_name) { by_name } else { Vec::new() }
    }

    /// A whole ID would open its seat on the students' page, and the door list has that seat's name.
    ///
    /// With `must_divide`, an end stays whole if another room's differs only in the characters that
    /// are usually hidden. The sign would not say which room is meant, and IDs that lie so close
    /// can be guessed from the rest.
    fn masked(&self, ranges: &Ranges, must_divide: bool) -> Ranges {
        let noted: Vec<(&str, &str)> = (self.students.iter())
            .map(|student| (student.id.as_str(), student.posted_note()))
            .filter(|(_, note)| !note.is_empty())
            .collect();
        let ends_as = |show: &dyn Fn(&str) -> String| -> Vec<[String; 2]> {
            ranges.iter().flatten().map(|own| [show(&own.first), show(&own.last)]).collect()
        };
        let is_in_several = |end: &String, all: &[[String; 2]]| {
            all.iter().filter(|own| own.contains(end)).count() > 1
        };
        let usual = ends_as(&|id| masked(id, &[]));
        let show = |id: &str| {
            let stays_whole = must_divide
                && is_in_several(&masked(id, &[]), &usual)
                && noted.iter().all(|&(other, _)| other != id);
            if stays_whole { id.into() } else { masked(id, &noted) }
        };
        let shown = ends_as(&show);
        let mask = |range: &NameRange| {
            let (first, last) = (show(&range.first), show(&range.last));
            let is_shared =
                range.is_shared || is_in_several(&first, &shown) || is_in_several(&last, &shown);
            NameRange { first, last, is_shared, is_of_ids: true }
        };
        ranges.iter().map(|range| range.as_ref().map(mask)).collect()
    }

    fn ranges_by(&self, text: fn(&Entry) -> &str) -> Ranges {
        let is_in_run = |own: &&Entry| own.student.is_some_and(|at| !self.exceptions.contains(&at));
        let in_run = self.students.iter().copied().filter(is_in_run);
        let mut sorted: Vec<(&str, usize)> =
            in_run.filter_map(|student| Some((text(student), student.seat?.room))).collect();
        sorted.retain(|(text, _)| !text.is_empty());
        sorted.sort_by_cached_key(|(text, _)| sort_key(text));

        let range = |room: usize| {
            let first = sorted.iter().position(|&(_, own)| own == room)?;
            let last = sorted.iter().rposition(|&(_, own)| own == room)?;
            let is_shared = sorted[first..=last].iter().any(|&(_, own)| own != room);
            // A surname is enough, unless the class is divided between two students who share it.
            let end = |inside: usize, outside: usize| {
                let name = sorted[inside].0;
                let is_same = |&(other, _): &(&str, _)| fold(surname(other)) == fold(surname(name));
                let is_divided = !is_shared && sorted.get(outside).is_some_and(is_same);
                if is_divided { name } else { surname(name) }.to_owned()
            };
            Some(NameRange {
                first: end(first, first.wrapping_sub(1)),
                last: end(last, last + 1),
                is_shared,
                is_of_ids: false,
            })
        };
        (0..self.seating.exam.rooms.len()).map(range).collect()
    }
}

fn surname(name: &str) -> &str {
    name.split_once(',').map_or(name, |(surname, _)| surname)
}
