//! Has the planner seat a document, and writes its answer back as text.

use std::collections::BTreeSet;

use exam_planner::{
    Control, Exam, Placement, Plan, Refusal, SeatId, Solution, SolveError, Violation,
};
use serde::Deserialize;

use super::diagnostic::{Diagnostic, DiagnosticKind, Rejected};
use super::resolve::{self, Resolved};
use super::versions::Versions;
use super::{Document, Place};
use crate::wording::{listed, printable};

/// What may be done about the seats that a [`Document`] already has. By default, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Keeping {
    /// Moves as few students as possible, where keeping all of them would be refused.
    pub repair: bool,
    /// Brings the spare seats back to the number in the settings. Otherwise that number counts
    /// only while nobody has a seat, and a spare seat that a newcomer takes is not replaced.
    pub top_up_spares: bool,
}

impl Keeping {
    /// Has a [resolved](Document::resolve) exam treat its seats in this way.
    pub fn impose_on(self, exam: &mut Exam) {
        exam.settings.repair = self.repair;
        if !self.top_up_spares && exam.students.iter().any(|student| student.kept.is_some()) {
            exam.settings.spare = None;
        }
    }
}

/// What [`Document::solve`] did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Seated {
    /// The exam that was solved, by which the solution's indices are read.
    pub exam: Exam,
    /// The plan, its audit and the planner's notes.
    pub solution: Solution,
    /// The notes of [`Document::resolve`].
    pub notes: Vec<Diagnostic>,
}

/// Why [`Document::solve`] seated nobody.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SeatingError {
    /// The document has errors or questions.
    #[error(transparent)]
    Input(Rejected),
    /// It is proved that the class does not fit.
    #[error(transparent)]
    Refused(Refusal),
    /// The independent audit rejected the result, which is a bug.
    #[error("the result failed its check, which is a bug: {0}")]
    FailedAudit(String),
}

pub(super) fn solve(
    document: &mut Document,
    keeping: Keeping,
    control: &Control,
) -> Result<Seated, SeatingError> {
    let Resolved { mut exam, errors, mut notes, .. } = document.resolve();
    if !errors.is_empty() {
        return Err(SeatingError::Input(Rejected(errors)));
    }
    keeping.impose_on(&mut exam);
    let solution = exam.solve(control).map_err(|error| match error {
        SolveError::Invalid(invalid) => {
            SeatingError::Input(resolve::explain(document, &invalid).into())
        }
        SolveError::Refused(refusal) => SeatingError::Refused(refusal),
        SolveError::FailedAudit(cause) => SeatingError::FailedAudit(cause),
        other => SeatingError::FailedAudit(other.to_string()),
    })?;
    notes.extend(note_same_versions(&exam, &solution));
    take_plan(document, &exam, &solution.plan);
    // People now sit by these choices, so a later roster or room file must not change them.
    for (room, solved) in document.rooms.iter_mut().zip(&exam.rooms) {
        (room.shared, room.private) = (solved.shared, solved.private);
    }
    Ok(Seated { exam, solution, notes })
}

/// Writes a plan of the resolved `exam` into its document.
pub(super) fn take_plan(document: &mut Document, exam: &Exam, plan: &Plan) {
    let place = |placement: &Placement| {
        let room = &exam.rooms[placement.seat.room];
        Place {
            room: room.name.clone(),
            seat: room.seats[placement.seat.seat].label.clone(),
            version: placement.version.map(|version| exam.settings.versions[version].clone()),
        }
    };
    document.seats = plan.seats.iter().map(|seat| seat.as_ref().map(place)).collect();
    document.spares = plan.spares.iter().map(place).collect();
    document.settings.versions = Versions::named(&exam.settings.versions).ok();
}

/// Those who swapped seats by hand took their papers along, and the planner changes neither.
fn note_same_versions(exam: &Exam, solution: &Solution) -> Option<Diagnostic> {
    let has_stayed = |&student: &usize| {
        let seat = solution.plan.seats[student].map(|placement| placement.seat);
        exam.students[student].kept.is_some_and(|kept| kept.version.is_some() && kept.seat == seat)
    };
    let pairs = solution.audit.violations.iter().filter(|violation| {
        matches!(violation, Violation::SameVersion { .. })
            && violation.students().into_iter().filter(has_stayed).count() == 2
    });
    let rows: BTreeSet<usize> = pairs.clone().flat_map(Violation::students).collect();
    let pairs = listed(pairs.map(|pair| who_and_where(exam, pair)), "as well as");
    let message = format!("kept neighbours have the same version: {pairs}");
    (!rows.is_empty()).then(|| Diagnostic::new(DiagnosticKind::Versions, message).on_rows(rows))
}

/// "Ann on A1 and Bo on A2 in hall", or the same for one student.
pub(crate) fn who_and_where(exam: &Exam, violation: &Violation) -> String {
    let seats = violation.seats();
    let on = |(student, &seat): (usize, &SeatId)| {
        let label = exam.seat(seat).map_or("", |seat| &seat.label);
        format!("{} on {}", exam.students[student], printable(label))
    };
    let people: Vec<String> = violation.students().into_iter().zip(&seats).map(on).collect();
    match seats.first().filter(|_| exam.rooms.len() > 1) {
        _ if people.len() < seats.len() => violation.describe(exam),
        Some(seat) => {
            format!("{} in {}", people.join(" and "), printable(&exam.rooms[seat.room].name))
        }
        None => people.join(" and "),
    }
}
