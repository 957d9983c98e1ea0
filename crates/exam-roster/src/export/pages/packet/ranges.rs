//! Whom each room holds, as its door sign says it: "Abbott to Haddad", or course by course.

use std::collections::BTreeSet;
use std::sync::Arc;

use exam_planner::Violation;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::export::pages::courses::Course;
use crate::export::pages::ids::{PostedStarts, masked, stands_for};
use crate::export::pages::period::Period;
use crate::export::pages::seating::{Entry, Seating, by_course};
use crate::names::{fold, sort_key};
use crate::words::Words;

/// A private room has no range and no courses.
pub(super) enum Door<'a> {
    Names(Option<NameRange<'a>>),
    Courses(Vec<CourseAtDoor<'a>>),
}

impl<'a> Door<'a> {
    fn ranges(&self) -> Vec<&NameRange<'a>> {
        match self {
            Self::Names(range) => range.iter().collect(),
            Self::Courses(all) => all.iter().flat_map(|own| &own.range).collect(),
        }
    }
}

pub(super) struct CourseAtDoor<'a> {
    pub course: Arc<Course>,
    /// Its students in this room, if the course has several rooms and is divided among them.
    pub range: Option<NameRange<'a>>,
    /// Whether some whom the sign sends here sit in another room.
    pub is_shared: bool,
}

pub(super) struct NameRange<'a> {
    pub first: String,
    pub last: String,
    /// Whether names within it also belong to another room's range.
    pub is_shared: bool,
    /// Whether it takes in somebody who sits in another room, if only as an exception.
    covers_others: bool,
    /// The whole names or IDs of the room's run, in order.
    run: Vec<&'a str>,
    is_of_ids: bool,
}

impl NameRange<'_> {
    pub(super) fn text(&self, words: &Words) -> String {
        if self.first == self.last {
            self.first.clone()
        } else {
            words.fill("range").with("first", &self.first).with("last", &self.last).into()
        }
    }
}

/// For each sitting, the door of each room.
pub(super) fn of_period<'a>(period: &'a Period) -> Vec<Vec<Door<'a>>> {
    let public = period.seatings.iter().flat_map(Seating::public_students);
    let parts = public.map(|student| (student.id.as_str(), student.posted_part.as_str()));
    let noted: BTreeSet<_> = parts.filter(|(_, part)| !part.is_empty()).collect();
    let noted = Vec::from_iter(noted);
    period.seatings.par_iter().map(|seating| of_rooms(seating, &noted)).collect()
}

pub(super) fn posted_starts<'a>(doors: &[Vec<Door<'a>>]) -> PostedStarts<'a> {
    let mut starts = PostedStarts::default();
    for range in doors.iter().flatten().flat_map(Door::ranges).filter(|own| own.is_of_ids) {
        starts.add_range(&range.run);
    }
    starts
}

fn of_rooms<'a>(seating: &'a Seating, noted: &[(&str, &str)]) -> Vec<Door<'a>> {
    let violations = seating.audit.violations.iter();
    let out_of_run = violations.filter(|violation| matches!(violation, Violation::OutOfRun { .. }));
    let exceptions: FxHashSet<usize> = out_of_run.flat_map(Violation::students).collect();
    let class = |students| Class { seating, students, exceptions: &exceptions, noted };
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
                is_shared: rooms.len() > 1 && range.as_ref().is_none_or(|own| own.covers_others),
                range,
            });
        }
    }
    doors.into_iter().map(Door::Courses).collect()
}

/// For each room of the exam, a range or `None` if it has nobody of the class.
type Ranges<'a> = Vec<Option<NameRange<'a>>>;

fn are_apart(ranges: &Ranges) -> bool {
    ranges.iter().flatten().all(|own| !own.is_shared)
}

/// The students whom the public rooms share: those of a course, or all if there are no courses.
struct Class<'a, 'b> {
    seating: &'a Seating<'a>,
    students: Vec<&'a Entry>,
    /// Those who sit outside their run.
    exceptions: &'b FxHashSet<usize>,
    /// Each ID of which a door list of the period shows a part, with that part.
    noted: &'b [(&'b str, &'b str)],
}

impl<'a> Class<'a, '_> {
    /// Ranges of IDs if those divide the class among the rooms and the names do not.
    fn ranges(&self) -> Ranges<'a> {
        let by_name = self.ranges_by(|student| &student.name);
        let has_names = by_name.iter().any(Option::is_some);
        if (has_names && are_apart(&by_name)) || self.students.iter().any(|own| own.id.is_empty()) {
            return by_name;
        }
        let by_id = self.ranges_by(|student| &student.id);
        if are_apart(&by_id) || !has_names { self.masked(by_id, false) } else { by_name }
    }

    /// Ranges of IDs only if the course is split by them, since a small one is easily divided by
    /// chance. Otherwise those of names if they divide it, or none.
    fn ranges_of_course(&self) -> Ranges<'a> {
        let students = self.students.iter().filter_map(|own| own.student);
        let is_split_by_id = students
            .map(|at| &self.seating.exam.students[at])
            .all(|own| own.id.as_deref().is_some_and(|id| own.split_key == Some(sort_key(id))));
        if is_split_by_id {
            return self.masked(self.ranges_by(|student| &student.id), true);
        }
        let by_name = self.ranges_by(|student| &student.name);
        let has_all_names = self.students.iter().all(|own| !own.name.is_empty());
        if has_all_names && are_apart(&by_name) { by_name } else { Vec::new() }
    }

    /// A whole ID would open its seat on the students' page, and the door list has that seat's name.
    ///
    /// With `must_divide`, an end stays whole if another room's differs only in the characters that
    /// are usually hidden. The sign would not say which room is meant, and IDs that lie so close
    /// can be guessed from the rest. In a run of one or two, though, the door list would say whose
    /// they are.
    fn masked(&self, ranges: Ranges<'a>, must_divide: bool) -> Ranges<'a> {
        let ends_as = |show: &dyn Fn(&str, &NameRange) -> String| -> Vec<[String; 2]> {
            let ends = |own: &NameRange| [show(&own.first, own), show(&own.last, own)];
            ranges.iter().flatten().map(ends).collect()
        };
        let is_in_several = |end: &String, all: &[[String; 2]]| {
            all.iter().filter(|own| own.contains(end)).count() > 1
        };
        let usual = ends_as(&|id, _| masked(id, &[]));
        let show = |id: &str, range: &NameRange| {
            let stays_whole = must_divide
                && range.run.len() > 2
                && is_in_several(&masked(id, &[]), &usual)
                && self.noted.iter().all(|&(other, _)| other != id);
            if stays_whole { id.into() } else { masked(id, self.noted) }
        };
        let shown = ends_as(&show);
        let mask = |range: NameRange<'a>, room: usize| {
            let ends = [show(&range.first, &range), show(&range.last, &range)];
            let is_shared = range.is_shared || ends.iter().any(|end| is_in_several(end, &shown));
            let mut others = self.students.iter().filter(|own| sits_outside(own, room));
            let covers_others = range.covers_others
                || others.any(|own| ends.iter().any(|end| stands_for(end, &own.id)));
            let [first, last] = ends;
            NameRange { first, last, is_shared, covers_others, run: range.run, is_of_ids: true }
        };
        ranges.into_iter().zip(0..).map(|(range, room)| Some(mask(range?, room))).collect()
    }

    fn ranges_by(&self, text: fn(&Entry) -> &str) -> Ranges<'a> {
        let is_in_run = |own: &&Entry| own.student.is_some_and(|at| !self.exceptions.contains(&at));
        let in_run = self.students.iter().copied().filter(is_in_run);
        let mut sorted: Vec<(&str, usize)> =
            in_run.filter_map(|student| Some((text(student), student.seat?.room))).collect();
        sorted.retain(|(text, _)| !text.is_empty());
        sorted.sort_by_cached_key(|(text, _)| sort_key(text));

        let exceptions = Vec::from_iter(self.students.iter().filter(|own| !is_in_run(own)));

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
            let run = sorted[first..=last].iter().filter(|&&(_, own)| own == room);
            let (first, last) = (end(first, first.wrapping_sub(1)), end(last, last + 1));
            let mut others = exceptions.iter().filter(|own| sits_outside(own, room));
            Some(NameRange {
                covers_others: is_shared || others.any(|own| is_within(text(own), &first, &last)),
                run: run.map(|&(text, _)| text).collect(),
                first,
                last,
                is_shared,
                is_of_ids: false,
            })
        };
        (0..self.seating.exam.rooms.len()).map(range).collect()
    }
}

fn sits_outside(student: &Entry, room: usize) -> bool {
    student.seat.is_some_and(|seat| seat.room != room)
}

/// An end that is only a surname takes in all who have it.
fn is_within(name: &str, first: &str, last: &str) -> bool {
    (sort_key(first)..=sort_key(last)).contains(&sort_key(name))
        || [first, last].iter().any(|end| fold(end) == fold(surname(name)))
}

fn surname(name: &str) -> &str {
    name.split_once(',').map_or(name, |(surname, _)| surname)
}
