//! A new timetable, and what keeps the rest of a period in step with it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use exam_planner::Room;
use jiff::civil::DateTime;

use super::{Draft, seats};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::resolve::Places;
use crate::document::{Document, ScheduledExam, Timetable};
use crate::wording::{counted, listed, quoted};

/// A sitting, by its start. That of a single exam has none.
type Start = Option<DateTime>;

/// The seats of two sittings would collide, so each new sitting keeps those of one old sitting: of
/// one that has not moved if it can, and of those the largest.
pub(super) fn set(draft: &mut Draft, timetable: Option<Timetable>) {
    let exam = &mut draft.document;
    let before = exams_of_seated(exam);
    exam.timetable = timetable;
    exam.mark_courses();
    let after = exams_of_seated(exam);

    let mut claims: BTreeMap<Start, BTreeMap<Start, (bool, usize)>> = BTreeMap::new();
    for ((_, old, was), (_, new, is)) in before.iter().zip(&after) {
        let (has_stayed, count) = claims.entry(*new).or_default().entry(*old).or_default();
        *has_stayed |=
            was.as_ref().zip(is.as_ref()).is_some_and(|(was, is)| was.has_same_start(is));
        *count += 1;
    }
    let mut heirs = BTreeMap::new();
    for (new, olds) in claims {
        if let Some((old, claim)) = olds.into_iter().max_by_key(|&(_, claim)| claim) {
            heirs.insert(new, (old, claim));
        }
    }

    let (mut unseated, mut courses) = (Vec::new(), BTreeSet::new());
    for ((row, old, was), (_, new, _)) in before.into_iter().zip(&after) {
        if heirs[new].0 != old {
            unseated.push(row);
            courses.extend(was.map(|was| quoted(&was.course)));
        }
    }
    seats::unseat(exam, &unseated);
    exam.spares.retain_mut(|spare| {
        let own = heirs.iter().filter(|(_, (old, _))| *old == spare.sitting);
        let heir = own.min_by_key(|(_, (_, claim))| Reverse(*claim));
        heir.map(|(new, _)| spare.sitting = *new).is_some()
    });
    if !unseated.is_empty() {
        let (count, courses) = (counted(unseated.len(), "seat"), listed(courses, "and"));
        let text = format!("freed {count} of {courses}, now in another sitting");
        draft.said.push(Diagnostic::new(Kind::SeatGone, text).on_rows(unseated));
    }
}

/// Each row that has a seat, with its sitting and its exam.
fn exams_of_seated(exam: &Document) -> Vec<(usize, Start, Option<ScheduledExam>)> {
    let (sittings, exams) = (exam.sitting_of_each_row(), exam.scheduled());
    exam.written_places().map(|(row, _)| (row, sittings[row], exams[row].cloned())).collect()
}

/// A sitting starts at another time once its first course gains its first student or loses its last.
/// Its spare seats follow, and those of a sitting that has nobody left go.
pub(super) fn follow_students(exam: &mut Document) {
    let Some(timetable) = exam.timetable.as_ref().filter(|_| !exam.spares.is_empty()) else {
        return;
    };
    let sittings = timetable.sittings(&exam.exam_of_each_row());
    let heir = |old: Start| {
        let firsts = timetable.exams.iter().filter(|own| Some(own.starts) == old);
        let longest = firsts.max_by_key(|own| own.ends)?;
        let overlaps = |&index: &usize| timetable.exams[index].overlaps(longest);
        let sitting = sittings.iter().find(|sitting| sitting.iter().any(overlaps))?;
        Some(timetable.exams[sitting[0]].starts)
    };
    let mut heirs = BTreeMap::new();
    exam.spares.retain_mut(|spare| {
        spare.sitting = *heirs.entry(spare.sitting).or_insert_with(|| heir(spare.sitting));
        spare.sitting.is_some()
    });
}

/// Has the timetable follow a change from the `old` rooms, in which one may have been `renamed`.
pub(super) fn follow_rooms(draft: &mut Draft, old: &[Room], renamed: Option<usize>) {
    let Document { timetable: Some(timetable), rooms, .. } = &mut draft.document else { return };
    let (before, after) = (Places::new(old), Places::new(rooms));
    let mut freed = Vec::new();
    for exam in &mut timetable.exams {
        let Some(written) = &exam.rooms else { continue };
        let names = before.room_names(written);
        let mut remaining = Vec::new();
        for &name in &names {
            match before.room(name) {
                Some(room) if Some(room) == renamed => remaining.push(rooms[room].name.as_str()),
                Some(_) if after.room(name).is_none() => {}
                _ => remaining.push(name),
            }
        }
        if remaining != names {
            freed.extend(remaining.is_empty().then(|| quoted(&exam.course)));
            exam.rooms = (!remaining.is_empty()).then(|| remaining.join("; "));
        }
    }
    if !freed.is_empty() {
        let courses = listed(freed, "and");
        let text = format!("the timetable's rooms for {courses} are gone, so any room will do");
        draft.said.push(Diagnostic::new(Kind::Lost, text));
    }
}
