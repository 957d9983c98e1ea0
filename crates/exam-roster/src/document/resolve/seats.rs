//! Turns the seats that a document already has into a plan, and into what the planner is to keep.

use std::collections::BTreeSet;

use exam_planner::{Exam, Kept, Placement, Student};

use super::Resolved;
use super::places::Places;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use crate::document::tags::says_nothing;
use crate::document::{ColumnRole, Document, Place, Roster, versions};
use crate::wording::{counted, listed, quoted};

pub(super) fn read(document: &Document, places: &Places, resolved: &mut Resolved) {
    let Resolved { exam, plan, errors, notes, sitting_of_spare, .. } = resolved;
    let all = document.written_places().map(|(_, place)| place).chain(&document.spares);
    let kept: BTreeSet<&str> = all.filter_map(|place| place.version.as_deref()).collect();
    let asked = document.settings.versions.as_ref();
    let names = asked.map_or_else(Vec::new, |versions| versions.names(&kept));
    let version = |place: &Place| {
        let name = place.version.as_deref()?;
        versions::by_name(&names, name).or_else(|| versions::by_position(&names, name))
    };

    plan.seats = vec![None; document.roster.rows.len()];
    let mut homeless = Vec::new();
    for (row, place) in document.written_places() {
        let (seat, version) = (places.seat(place), version(place));
        exam.students[row].kept = Some(Kept { seat, version });
        plan.seats[row] = seat.map(|seat| Placement { seat, version });
        homeless.extend(seat.is_none().then_some(row));
    }
    let spare = |place: &Place| {
        Some((Placement { seat: places.seat(place)?, version: version(place) }, place.sitting))
    };
    (plan.spares, *sitting_of_spare) = document.spares.iter().filter_map(spare).unzip();
    exam.kept_spares = plan.spares.clone();

    notes.extend(note_gone_seats(document, homeless, places));
    if let lost @ 1.. = document.spares.len() - plan.spares.len() {
        let message =
            format!("dropped {} that the rooms no longer have", counted(lost, "spare seat"));
        notes.push(Diagnostic::new(Kind::SeatGone, message));
    }
    notes.extend(version_notes(&kept, &names).map(|note| note.about(Setting::Versions)));
    exam.settings.versions = names;
    pin_versions(&document.roster, exam, errors, notes);
}

fn pin_versions(
    roster: &Roster,
    exam: &mut Exam,
    errors: &mut Vec<Diagnostic>,
    notes: &mut Vec<Diagnostic>,
) {
    let (names, mut idle) = (&exam.settings.versions, Vec::new());
    for (row, student) in exam.students.iter_mut().enumerate() {
        let cell = roster.get(row, ColumnRole::Version);
        if cell.is_empty() {
            continue;
        }
        student.version = versions::by_name(names, cell);
        if student.version.is_some() || says_nothing(cell) {
            continue;
        }
        if names.is_empty() {
            idle.push(row);
            continue;
        }
        let known = listed(names.iter().map(|name| quoted(name)), "and");
        let message = format!("there is no version {}; the versions are {known}", quoted(cell));
        errors.push(roster.error(Kind::Unknown, row, ColumnRole::Version, message));
    }
    let has_other_paper = |&row: &usize| {
        let Student { version, kept, .. } = exam.students[row];
        version.zip(kept.and_then(|kept| kept.version)).is_some_and(|(pinned, had)| pinned != had)
    };
    let rows: Vec<usize> = (0..exam.students.len()).filter(has_other_paper).collect();
    if !rows.is_empty() {
        let who = listed(rows.iter().map(|&row| roster.describe(row)), "and");
        let text = format!("the roster pins another version than before for {who}");
        notes.push(Diagnostic::new(Kind::Versions, text).on_rows(rows));
    }
    if !idle.is_empty() {
        let text = "the roster's versions are on no printed sheet, as none are asked for";
        notes.push(roster.note(Kind::NoEffect, text).about(Setting::Versions).on_rows(idle));
    }
}

fn note_gone_seats(document: &Document, rows: Vec<usize>, places: &Places) -> Option<Diagnostic> {
    let lost = rows.iter().filter_map(|&row| document.written_place(row));
    let gone: BTreeSet<String> = lost
        .map(|Place { room, seat, .. }| match places.room(room) {
            Some(_) => format!("{} in {}", quoted(seat), quoted(room)),
            None if room.is_empty() => quoted(seat),
            None => format!("the room {}", quoted(room)),
        })
        .collect();
    let (count, gone) = (counted(rows.len(), document.roster.noun()), listed(gone, "and"));
    let message = format!("the exam no longer has {gone}, where {count} sat");
    (!rows.is_empty()).then(|| Diagnostic::new(Kind::SeatGone, message).on_rows(rows))
}

/// Says what becomes of the `kept` versions that are not among `names`.
fn version_notes(kept: &BTreeSet<&str>, names: &[String]) -> impl Iterator<Item = Diagnostic> {
    let (mut renamed, mut replaced) = (Vec::new(), Vec::new());
    for &name in kept.iter().filter(|name| versions::by_name(names, name).is_none()) {
        match versions::by_position(names, name) {
            Some(index) => {
                renamed.push(format!("{} is now {}", quoted(name), quoted(&names[index])))
            }
            None => replaced.push(quoted(name)),
        }
    }
    let renamed = (!renamed.is_empty())
        .then(|| Diagnostic::new(Kind::Versions, format!("version {}", listed(renamed, "and"))));
    let replaced = (!replaced.is_empty()).then(|| {
        if names.is_empty() {
            let message = "the earlier versions are not kept, as none are asked for";
            return Diagnostic::new(Kind::NoEffect, message);
        }
        let message =
            format!("kept students with version {} get a new one", listed(replaced, "or"));
        Diagnostic::new(Kind::Versions, message)
    });
    renamed.into_iter().chain(replaced)
}
