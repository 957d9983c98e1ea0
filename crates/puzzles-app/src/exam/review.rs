//! How an exam stands, and everything that is wrong with it. The page asks after each change.

use std::collections::BTreeSet;

use exam_planner::{Exam, Pin, Room, Rules, Seat, Violation, audit};
use exam_roster::{Diagnostic, Document, Resolved};
use serde::Serialize;

use super::finding::Finding;

/// A wide rule on a full hall can break millions of pairs, and nobody reads past the first.
const MOST_VIOLATIONS: usize = 5000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Review {
    errors: Vec<Diagnostic>,
    notes: Vec<Diagnostic>,
    violations: Vec<Described>,
    smallest_distance: Option<f64>,
    wishes: usize,
    wishes_met: usize,
    spares_wanted: usize,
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
    let Resolved { exam, plan, errors, notes, .. } = document.resolve();
    // An exam that the audit does not accept has the reason among its errors.
    let audit = audit(&exam, &plan).unwrap_or_default();
    // The page lists those with no seat by itself.
    let violations = audit.violations.iter().filter(|v| !matches!(v, Violation::Unseated { .. }));
    let access = |room: &Room| Access { shared: room.shared, private: exam.is_private(room) };
    Review {
        errors,
        notes,
        violations: violations.take(MOST_VIOLATIONS).map(|v| describe(v, &exam)).collect(),
        smallest_distance: audit.smallest_distance,
        wishes: audit.wishes,
        wishes_met: audit.wishes_met,
        spares_wanted: exam.settings.spare.map_or(0, |spare| spare.for_class(exam.students.len())),
        are_versions_dealt: are_versions_dealt(document, &exam.settings.versions),
        tags: askable(exam.rooms.iter().flat_map(|room| exam.tags_in(room)).flatten()),
        reservable_tags: askable(exam.rooms.iter().flat_map(written_tags).cloned()),
        rules: document.settings().rules.clone(),
        rooms: exam.rooms.iter().map(access).collect(),
        pinned: exam.students.iter().map(|own| matches!(own.pin, Some(Pin::Seat(_)))).collect(),
        versions: exam.settings.versions,
    }
}

fn describe(violation: &Violation, exam: &Exam) -> Described {
    let (students, seats) = (violation.students(), violation.seats());
    let finding = Finding { message: violation.describe(exam), students, seats };
    Described { finding, is_hard: violation.is_hard() }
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
