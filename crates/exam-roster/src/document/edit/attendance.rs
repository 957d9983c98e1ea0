//! Takes the proctors' files back, and makes the make-up exam of those who were absent.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::register::Register;
use super::{Draft, settings, students};
use crate::document::attendance::Report;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Origin, Setting};
use crate::document::{AttendanceFile, Document};
use crate::wording::{escape_controls, listed};

/// Files that `are_corrections` overrule the earlier ones.
pub(super) fn take(
    draft: &mut Draft,
    files: &[AttendanceFile],
    are_corrections: bool,
) -> Result<(), Diagnostic> {
    let exam = &mut draft.document;
    let (register, mut reports) = (Register::new(exam), Vec::new());
    for file in files {
        let origin = Origin::file(&file.file);
        let read = register.report(file).map_err(|error| error.with_origin(Some(&origin)));
        let (report, note) = read?;
        reports.push(report);
        draft.said.extend(note.map(|note| note.with_origin(Some(&origin))));
    }
    for report in &reports {
        if are_corrections {
            draft.said.extend(overrule(exam, report));
        }
        exam.attendance.retain(|earlier| earlier != report);
    }
    exam.attendance.retain(|report| report.marks().next().is_some());
    let earlier = exam.attendance.len();
    exam.attendance.extend(reports);
    check_agreement(exam, earlier)
}

/// Takes the students of the `new` report out of the earlier ones, and names whose mark changes.
fn overrule(exam: &mut Document, new: &Report) -> Option<Diagnostic> {
    let (marks, mut changed): (FxHashMap<usize, bool>, _) =
        (new.marks().collect(), BTreeMap::new());
    for earlier in &mut exam.attendance {
        for (row, was_present) in earlier.marks() {
            changed.extend((marks.get(&row) == Some(&!was_present)).then_some((row, !was_present)));
        }
        earlier.present.retain(|row| !marks.contains_key(row));
        earlier.absent.retain(|row| !marks.contains_key(row));
    }
    let each = changed.iter().map(|(&row, &is_present)| {
        format!(
            "{} is now {}",
            exam.roster.describe(row),
            if is_present { "present" } else { "absent" }
        )
    });
    let note =
        Diagnostic::in_file(Kind::Disagreement, &Origin::file(&new.file), listed(each, "and"));
    (!changed.is_empty()).then(|| note.on_rows(changed.into_keys()))
}

pub(super) fn make_up(exam: &mut Document) -> Result<(), Diagnostic> {
    let presence = exam.presence();
    let others: Vec<usize> =
        (0..presence.len()).filter(|&row| presence[row] != Some(false)).collect();
    if others.len() == presence.len() {
        return Err(Diagnostic::new(Kind::Empty, "no attendance file calls anybody absent"));
    }
    students::remove(exam, &others);
    settings::reseat(exam);
    exam.timetable = None;
    Ok(())
}

/// The first `earlier` reports were taken before.
fn check_agreement(exam: &Document, earlier: usize) -> Result<(), Diagnostic> {
    let (mut first_marks, mut conflicts) = (FxHashMap::default(), Vec::new());
    let mut concerns_earlier = false;
    for (index, report) in exam.attendance.iter().enumerate() {
        for (row, is_present) in report.marks() {
            let (other, was_present) = *first_marks.entry(row).or_insert((index, is_present));
            if was_present != is_present {
                conflicts.push((row, if is_present { [index, other] } else { [other, index] }));
                concerns_earlier |= other < earlier;
            }
        }
    }
    if conflicts.is_empty() {
        return Ok(());
    }
    let each = conflicts.iter().map(|&(row, reports)| {
        let [present, absent] = reports.map(|at| escape_controls(&exam.attendance[at].file));
        format!("{} is present in {present} but absent in {absent}", exam.roster.describe(row))
    });
    let message = format!("the attendance disagrees: {}", listed(each, "and"));
    let error = Diagnostic::new(Kind::Disagreement, message);
    let error = error.on_rows(conflicts.iter().map(|&(row, _)| row));
    Err(if concerns_earlier {
        error.about(Setting::Attendance)
    } else {
        error.with_hint("correct the file that is wrong, or leave it out")
    })
}
