//! What the pages are about: some people, and the sittings in which they take their exams. A single
//! exam is a period of one sitting.
//!
//! Students can put together what the sheets of different sittings say. So whatever stands beside a
//! person's name is decided here, once for the whole period.

use exam_planner::{Exam, Plan, Student};
use rustc_hash::FxHashMap;

use super::courses::Time;
use super::ids::{ending_note, namesake_notes};
use super::options::Lookup;
use super::seating::{Entry, Seating, fingerprint};
use super::sheet::Letterhead;
use super::{PageError, PageOptions};
use crate::document::ExamLabel;
use crate::names::fold;
use crate::words::{Language, Words};

/// The exams that are seated together.
pub(in crate::export) struct Sitting {
    /// Its date and time, which a single exam does not have.
    pub when: String,
    pub exam: Exam,
    pub plan: Plan,
    /// For each student, their index among the people of the period.
    pub people: Vec<usize>,
    /// For each student, when their own exam is.
    pub times: Vec<Time>,
    /// For each student, what tells their exam from any other.
    pub labels: Vec<ExamLabel>,
    /// For each student, their course as their own row spells it.
    pub written_courses: Vec<String>,
}

impl Sitting {
    /// The one sitting of an exam whose students are all the people.
    pub(super) fn only(exam: &Exam, plan: &Plan, options: &PageOptions) -> Self {
        let (title, when) = (options.title.as_deref(), options.when.as_deref());
        let label = ExamLabel::new(title, when, None, Some(exam.settings.seed));
        let course = |student: &Student| student.course.clone().unwrap_or_default();
        Self {
            when: String::new(),
            exam: exam.clone(),
            plan: plan.clone(),
            people: (0..exam.students.len()).collect(),
            times: vec![Time::default(); exam.students.len()],
            labels: vec![label; exam.students.len()],
            written_courses: exam.students.iter().map(course).collect(),
        }
    }
}

pub(super) struct Period<'a> {
    pub people: &'a [Student],
    pub words: Words,
    pub lookup: Lookup,
    /// The people who lack what the students' page goes by, in order.
    pub left_out: Vec<usize>,
    options: &'a PageOptions,
    /// In the order of time. They all have the same rooms.
    pub seatings: Vec<Seating<'a>>,
}

impl<'a> Period<'a> {
    pub(super) fn new(
        people: &'a [Student],
        sittings: &'a [Sitting],
        options: &'a PageOptions,
    ) -> Result<Self, PageError> {
        let language = options.lang.as_ref().unwrap_or(&Language::English);
        let words = Words::of(language).map_err(PageError::Words)?;
        let seatings = sittings.iter().map(|sitting| Seating::new(sitting, people, &words));
        let mut seatings = seatings.collect::<Result<Vec<_>, _>>()?;
        let has_names = seatings.iter().flat_map(Seating::students).any(|own| !own.name.is_empty());
        let (mut private, mut public) = (Vec::new(), Vec::new());
        for Seating { entries, is_private, .. } in &mut seatings {
            for student in entries.iter_mut().filter(|entry| !entry.is_spare()) {
                if has_names && student.name.is_empty() {
                    let note = ending_note(&student.id);
                    student.stand_in =
                        words.fill("no-name").with("note", note.in_words(&words)).into();
                    student.posted_part = note.part;
                }
                if student.is_in(is_private) { private.push(student) } else { public.push(student) }
            }
        }
        // A note on a public list would point to the namesake who is missing from it.
        tell_namesakes_apart(&words, private);
        tell_namesakes_apart(&words, public);
        let (lookup, left_out) = (options.lookup_among(people), options.left_out_of(people));
        Ok(Self { people, words, lookup, left_out, options, seatings })
    }

    /// Whether the sittings have times of their own.
    pub(super) fn has_timetable(&self) -> bool {
        self.seatings.iter().any(|seating| !seating.when.is_empty())
    }

    /// The head of what concerns all sittings.
    pub(super) fn letterhead(&self) -> Letterhead {
        if let [only] = &self.seatings[..] {
            return self.letterhead_of(only);
        }
        let lines = self.seatings.iter().map(|own| format!("{}\t{}", own.when, own.fingerprint));
        Letterhead::new(self.options, &self.words, &fingerprint(lines.collect()))
    }

    pub(super) fn letterhead_of(&self, seating: &Seating) -> Letterhead {
        Letterhead::new(self.options, &self.words, &seating.fingerprint).at(&seating.when)
    }
}

fn tell_namesakes_apart(words: &Words, students: Vec<&mut Entry>) {
    let mut by_name: FxHashMap<String, Vec<&mut Entry>> = FxHashMap::default();
    for student in students.into_iter().filter(|student| !student.name.is_empty()) {
        by_name.entry(fold(&student.name)).or_default().push(student);
    }
    for namesakes in by_name.into_values() {
        if namesakes.iter().all(|student| student.person == namesakes[0].person) {
            continue;
        }
        let ids: Vec<&str> = namesakes.iter().map(|student| student.id.as_str()).collect();
        let notes = namesake_notes(&ids);
        for (student, note) in namesakes.into_iter().zip(notes) {
            student.namesake_note = note.in_words(words);
            student.posted_part = note.part;
        }
    }
}
