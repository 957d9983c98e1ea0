//! How an exam stands, and everything that is wrong with it. The page asks after each change.

use std::collections::{BTreeMap, BTreeSet};

use exam_planner::{Audit, Exam, Pin, Room, Rules, Seat, Violation, audit};
use exam_roster::{Diagnostic, DiagnosticKind, Document, Resolved, Roster, ScheduledExam, Sitting};
use serde::Serialize;

use super::finding::{Finding, start_of};

/// A wide rule on a full hall can break millions of pairs, and nobody reads past the first.
const MOST_VIOLATIONS: usize = 5000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Review {
    errors: Vec<Diagnostic>,
    notes: Vec<Diagnostic>,
    /// The students with two exams that overlap.
    clashes: Vec<Diagnostic>,
    /// Whether there is no timetable, though the roster looks like an enrolment.
    needs_timetable: bool,
    sittings: Vec<Figures>,
    violations: Vec<Described>,
    versions: Vec<String>,
    /// Whether the papers on the desks are those that the settings name.
    are_versions_dealt: bool,
    /// Every tag that a student could ask for, those that are worked out included.
    tags: BTreeSet<String>,
    /// Those of them that are written on a seat or a room.
    reservable_tags: BTreeSet<String>,
    /// The only settings on which the capacity of a room depends.
    rules: Rules,
    rooms: Vec<Access>,
    /// For each student, whether they are pinned to a seat.
    pinned: Vec<bool>,
}

/// Who takes part in a sitting, and how well they sit.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Sitting"))]
#[serde(rename_all = "camelCase")]
struct Figures {
    /// A single exam has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    start: Option<String>,
    when: String,
    rows: Vec<usize>,
    courses: Vec<Course>,
    smallest_distance: Option<f64>,
    wishes: usize,
    wishes_met: usize,
    spares_wanted: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Course {
    name: String,
    /// Its own date and time, in a period.
    when: Option<String>,
    rows: Vec<usize>,
}

/// What is in force for a room, whether it says so itself or not.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Access {
    shared: Option<bool>,
    private: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Violation"))]
#[serde(rename_all = "camelCase")]
struct Described {
    #[serde(flatten)]
    finding: Finding,
    is_hard: bool,
}

pub(super) fn review(document: &Document) -> Review {
    let resolved = document.resolve();
    let (mut sittings, mut violations) = (Vec::new(), Vec::new());
    // Each sitting has its share, so that one cannot hide the faults of another.
    let most = MOST_VIOLATIONS.div_ceil(resolved.sittings.len().max(1));
    for sitting in &resolved.sittings {
        let (exam, plan) = resolved.part(sitting);
        // An exam that the audit does not accept has the reason among its errors.
        let audit = audit(&exam, &plan).unwrap_or_default();
        violations.extend(faults(&audit).take(most).map(|fault| describe(fault, &exam, sitting)));
        sittings.push(Figures {
            start: start_of(sitting),
            when: sitting.when.clone(),
            rows: sitting.rows.clone(),
            courses: courses(&resolved, sitting),
            smallest_distance: audit.smallest_distance,
            wishes: audit.wishes,
            wishes_met: audit.wishes_met,
            spares_wanted: exam.settings.spare.map_or(0, |own| own.for_class(sitting.rows.len())),
        });
    }

    let Resolved { exam, mut errors, notes, clashes, .. } = resolved;
    let roster = document.roster();
    let repeats = errors.iter().filter(|error| is_further_course(roster, error)).count();
    let has_two_courses = |error: &Diagnostic| {
        let course = |at: usize| exam.students.get(error.rows()[at]).map(|own| &own.course);
        is_further_course(roster, error) && course(0) != course(1)
    };
    let is_enrolment =
        (repeats > 1 && 4 * repeats >= roster.rows.len()) || errors.iter().any(has_two_courses);
    let needs_timetable = document.timetable().is_none() && is_enrolment;
    if needs_timetable {
        // One of them says it for all.
        let mut is_first = true;
        errors.retain(|error| !is_further_course(roster, error) || std::mem::take(&mut is_first));
    }
    let access = |room: &Room| Access { shared: room.shared, private: exam.is_private(room) };
    Review {
        errors,
        notes,
        clashes,
        needs_timetable,
        sittings,
        violations,
        are_versions_dealt: are_versions_dealt(document, &exam.settings.versions),
        tags: askable(exam.rooms.iter().flat_map(|room| exam.tags_in(room)).flatten()),
        reservable_tags: askable(exam.rooms.iter().flat_map(written_tags).cloned()),
        rules: document.settings().rules.clone(),
        rooms: exam.rooms.iter().map(access).collect(),
        pinned: exam.students.iter().map(|own| matches!(own.pin, Some(Pin::Seat(_)))).collect(),
        versions: exam.settings.versions,
    }
}

/// Whether the error is that one person has two different rows, as they do in an enrolment.
fn is_further_course(roster: &Roster, error: &Diagnostic) -> bool {
    let &[one, other] = error.rows() else { return false };
    error.kind() == DiagnosticKind::Repeated
        && roster.name(one) == roster.name(other)
        && roster.rows[one] != roster.rows[other]
}

/// The page lists those with no seat by itself.
fn faults(audit: &Audit) -> impl Iterator<Item = &Violation> {
    audit.violations.iter().filter(|violation| !matches!(violation, Violation::Unseated { .. }))
}

fn describe(violation: &Violation, exam: &Exam, sitting: &Sitting) -> Described {
    let message = violation.describe(exam);
    let finding = Finding::new(sitting, message, &violation.students(), violation.seats());
    Described { finding, is_hard: violation.is_hard() }
}

fn courses(resolved: &Resolved, sitting: &Sitting) -> Vec<Course> {
    let mut rows_by_name = BTreeMap::<&str, Vec<usize>>::new();
    for &row in &sitting.rows {
        if let Some(name) = &resolved.exam.students[row].course {
            rows_by_name.entry(name).or_default().push(row);
        }
    }
    let course = |(name, rows): (&str, Vec<usize>)| {
        let when = resolved.scheduled(rows[0]).map(ScheduledExam::when);
        Course { name: name.into(), when, rows }
    };
    rows_by_name.into_iter().map(course).collect()
}

fn are_versions_dealt(document: &Document, versions: &[String]) -> bool {
    document.places().into_iter().flatten().all(|place| match &place.version {
        Some(version) => versions.contains(version),
        None => versions.is_empty(),
    })
}

fn written_tags(room: &Room) -> impl Iterator<Item = &String> {
    room.tags.iter().chain(room.seats.iter().flat_map(|seat| &seat.tags))
}

fn askable(tags: impl Iterator<Item = String>) -> BTreeSet<String> {
    tags.filter(|tag| tag != Seat::BROKEN && tag != Seat::RESERVED).collect()
}
