//! Which rows of the roster sit together, and who cannot be in two exams at once.

use std::collections::BTreeMap;

use exam_planner::{Exam, Plan, Room};
use jiff::civil::DateTime;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Places, Resolved};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use crate::document::lookup::group_key;
use crate::document::{ColumnRole, Document, Roster, ScheduledExam, Timetable};
use crate::wording::{counted, listed, printable, quoted};

/// The students who are seated together. A single exam is one sitting, and in a period the exams
/// whose times overlap are one.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Sitting {
    /// When its first exam starts, which tells it from the others. A single exam has none.
    #[cfg_attr(feature = "ts", ts(optional, type = "string"))]
    pub start: Option<DateTime>,
    /// Its date and time as they were typed. It is empty for a single exam.
    pub when: String,
    /// Its rows of the roster, in order.
    pub rows: Vec<usize>,
}

impl Sitting {
    /// A message about this sitting, after its date and time if it is one of a period.
    pub fn label(&self, message: String) -> String {
        match self.start {
            Some(_) => format!("the sitting of {}: {message}", printable(&self.when)),
            None => message,
        }
    }
}

pub(super) fn read(document: &Document, places: &Places, resolved: &mut Resolved) {
    let roster = &document.roster;
    let Some(timetable) = &document.timetable else {
        let rows = (0..roster.rows.len()).collect();
        resolved.sittings = vec![Sitting { rows, ..Sitting::default() }];
        return;
    };
    resolved.timetable = timetable.clone();
    resolved.exam_of_row = document.exam_of_each_row();
    let mut rows_of_exam = vec![Vec::new(); timetable.exams.len()];
    for (row, exam) in resolved.exam_of_row.iter().enumerate() {
        if let Some(exam) = *exam {
            rows_of_exam[exam].push(row);
        }
    }
    for exams in timetable.sittings(&resolved.exam_of_row) {
        let mut rows: Vec<usize> =
            exams.iter().flat_map(|&exam| &rows_of_exam[exam]).copied().collect();
        rows.sort_unstable();
        let first = &timetable.exams[exams[0]];
        let last = exams.iter().map(|&exam| &timetable.exams[exam]).max_by_key(|exam| exam.ends);
        let when = first.until(last.unwrap_or(first));
        resolved.sittings.push(Sitting { start: Some(first.starts), when, rows });
    }
    if roster.courses.is_some() {
        resolved.errors.extend(untimed_courses(roster, timetable, &resolved.exam_of_row));
        resolved.notes.extend(note_idle_courses(timetable, &rows_of_exam));
    } else if !roster.rows.is_empty() && document.settings.mix.is_none() {
        let message = "a timetable needs a roster with a column of courses";
        let error = Diagnostic::new(Kind::Unknown, message);
        resolved.errors.push(error.settled_by(Setting::Mix, "head it `course`, or name it"));
    }
    let people = roster.people();
    for (exam, rows) in timetable.exams.iter().zip(&rows_of_exam) {
        resolved.errors.extend(enrolled_twice(roster, rows, &people));
        // Some rows may give the code and others the title, yet all write one paper.
        let students = &mut resolved.exam.students;
        for &row in rows {
            students[row].course = students[rows[0]].course.clone();
        }
        confine(exam, rows, places, resolved);
    }
    resolved.clashes = clashes(roster, &people, resolved);
}

/// One sitting of the `resolved` period, as an exam of its own.
pub(super) fn part(resolved: &Resolved, sitting: &Sitting) -> (Exam, Plan) {
    let Resolved { exam: whole, plan, .. } = resolved;
    let students = sitting.rows.iter().map(|&row| whole.students[row].clone());
    let mut exam = Exam::new(whole.rooms.clone(), students.collect());
    exam.settings = whole.settings.clone();
    if let Some(start) = sitting.start {
        // With one seed for all, a student would get much the same seat every day.
        let minutes = start.duration_since(DateTime::ZERO).as_mins();
        exam.settings.seed = whole.settings.seed.wrapping_add_signed(minutes);
    }
    let student = |row: &usize| sitting.rows.binary_search(row).ok();
    let pairs = whole.apart_pairs.iter();
    exam.apart_pairs = pairs.filter_map(|[a, b]| Some([student(a)?, student(b)?])).collect();
    let spares = plan.spares.iter().zip(&resolved.sitting_of_spare);
    exam.kept_spares =
        spares.filter(|(_, start)| **start == sitting.start).map(|(spare, _)| *spare).collect();
    let seats = sitting.rows.iter().map(|&row| plan.seats[row]).collect();
    let plan = Plan::new(seats, exam.kept_spares.clone());
    (exam, plan)
}

/// An error for the rows that name no course, and one for all courses that the timetable lacks.
fn untimed_courses(
    roster: &Roster,
    timetable: &Timetable,
    exam_of_row: &[Option<usize>],
) -> Vec<Diagnostic> {
    let mut rows_of: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for row in (0..roster.rows.len()).filter(|&row| exam_of_row[row].is_none()) {
        rows_of.entry(roster.course(row)).or_default().push(row);
    }
    let mut errors = Vec::new();
    if let Some(rows) = rows_of.remove("") {
        let message = format!("{} has no course", roster.describe_person(rows[0]));
        let error = roster.error(Kind::Malformed, rows[0], ColumnRole::Id, message);
        errors.push(error.with_hint("fill one in, or delete the row").on_rows(rows));
    }
    if rows_of.is_empty() {
        return errors;
    }
    let each = rows_of
        .iter()
        .map(|(course, rows)| format!("{} ({})", quoted(course), counted(rows.len(), "student")));
    let message = format!("the timetable has no time for {}", listed(each, "and"));
    let hint = match timetable.exams.first() {
        Some(exam) if exam_of_row.iter().all(Option::is_none) => format!(
            "its courses are written like {}; both tables must name them in the same way",
            quoted(&exam.course)
        ),
        _ => "add each to the timetable, or take its rows out of the roster".into(),
    };
    let error = Diagnostic::new(Kind::Unknown, message).with_hint(hint);
    errors.push(error.on_rows(rows_of.into_values().flatten()).on_column(roster.courses));
    errors
}

/// Only the timetable shows that a code and a title on two `rows` of one student are one exam.
fn enrolled_twice(roster: &Roster, rows: &[usize], people: &[usize]) -> Vec<Diagnostic> {
    let (mut first_rows, mut errors) = (FxHashMap::default(), Vec::new());
    for &row in rows.iter().filter(|&&row| roster.id(row).is_some()) {
        let first = *first_rows.entry(people[row]).or_insert(row);
        let (one, other) = (roster.course(first), roster.course(row));
        if one != other && group_key(one) != group_key(other) {
            let (who, one, other) = (roster.describe_person(row), quoted(one), quoted(other));
            let message = format!("{who} takes both {one} and {other}, which are one exam");
            let error = roster.error(Kind::Repeated, row, ColumnRole::Id, message);
            errors.push(error.on_rows([row, first]).with_hint("delete one of the rows"));
        }
    }
    errors
}

fn note_idle_courses(timetable: &Timetable, rows_of_exam: &[Vec<usize>]) -> Option<Diagnostic> {
    let idle = timetable.exams.iter().zip(rows_of_exam).filter(|(_, rows)| rows.is_empty());
    let courses = listed(idle.map(|(exam, _)| quoted(&exam.course)), "and");
    let text = format!("nobody on the roster takes {courses} of the timetable");
    (!courses.is_empty()).then(|| Diagnostic::new(Kind::NoEffect, text))
}

/// Keeps the `rows` of an exam to its rooms. A room that is kept for a need serves every course.
fn confine(exam: &ScheduledExam, rows: &[usize], places: &Places, resolved: &mut Resolved) {
    let (Some(names), Resolved { exam: whole, errors, .. }) = (&exam.rooms, resolved) else {
        return;
    };
    if whole.rooms.is_empty() || rows.is_empty() {
        return;
    }
    let mut own = Vec::new();
    for name in places.room_names(names) {
        let Some(room) = places.room(name) else {
            errors.push(unknown_room(exam, name, &whole.rooms));
            return;
        };
        own.push(room);
    }
    let is_kept = |room: usize| {
        whole.rooms[room].shared == Some(false) || whole.rooms[room].private == Some(true)
    };
    let allowed = |asks: bool| -> Vec<usize> {
        let rooms = 0..whole.rooms.len();
        rooms.filter(|&room| own.contains(&room) || (asks && is_kept(room))).collect()
    };
    let (for_most, for_needs) = (allowed(false), allowed(true));
    for &row in rows {
        let student = &mut whole.students[row];
        student.rooms = if student.needs.is_empty() { &for_most } else { &for_needs }.clone();
    }
}

fn unknown_room(exam: &ScheduledExam, name: &str, rooms: &[Room]) -> Diagnostic {
    let likeness = |room: &&Room| strsim::jaro_winkler(&room.name, name);
    let nearest = rooms.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let (course, name) = (quoted(&exam.course), quoted(name));
    let message = format!("the timetable puts {course} in {name}, which is not among the rooms");
    let example = quoted(nearest.map_or("", |room| &room.name));
    let hint = format!("name a room such as {example} there, or empty the cell to allow any");
    Diagnostic::new(Kind::Unknown, message).with_hint(hint)
}

fn clashes(roster: &Roster, people: &[usize], resolved: &Resolved) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let describe =
        |exam: &ScheduledExam| format!("{} ({})", printable(&exam.course), printable(&exam.when()));
    for sitting in &resolved.sittings {
        let mut exams_of: FxHashMap<usize, Vec<(usize, &ScheduledExam)>> = FxHashMap::default();
        for &row in &sitting.rows {
            let Some(exam) = resolved.scheduled(row) else { continue };
            let own = exams_of.entry(people[row]).or_default();
            // The same course twice is a repeated ID, or two namesakes.
            if own.iter().any(|(_, other)| other.course == exam.course) {
                continue;
            }
            if let Some(&(other_row, other)) = own.iter().find(|(_, other)| other.overlaps(exam)) {
                let who = roster.describe_person(row);
                let message = format!("{who} has both {} and {}", describe(other), describe(exam));
                found.push(Diagnostic::new(Kind::Clash, message).on_rows([other_row, row]));
            }
            own.push((row, exam));
        }
    }
    found
}
