//! Checks that every student of a roster can be told from the others.

use rustc_hash::FxHashMap;

use super::likeness::are_strangers;
use super::rounding::Rounding;
use super::{ColumnRole, Columns, Roster, enrolment};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::lookup::group_key;
use crate::wording::quoted;

/// An error for each row that names nobody, and for each ID that is there again, which in a
/// period means for the same course or for somebody else.
pub(crate) fn errors(roster: &Roster) -> Vec<Diagnostic> {
    let Columns { id, name, given_name, .. } = roster.columns;
    if !roster.rows.is_empty() && id.or(name).or(given_name).is_none() {
        let error = Diagnostic::new(Kind::Unknown, "the roster has no column of IDs or names");
        return vec![error.with_hint("choose one")];
    }
    nameless_rows(roster).chain(repeated_ids(roster)).collect()
}

pub(crate) fn nameless_rows(roster: &Roster) -> impl Iterator<Item = Diagnostic> {
    let role = if roster.columns.id.is_some() { ColumnRole::Id } else { ColumnRole::Name };
    let is_nameless = |&row: &usize| roster.columns.is_nameless(&roster.rows[row]);
    (0..roster.rows.len()).filter(is_nameless).map(move |row| {
        let message = "this row has neither an ID nor a name".into();
        let error = roster.error(Kind::Malformed, row, role, message);
        error.with_hint("fill one in, or delete the row")
    })
}

pub(crate) fn repeated_ids(roster: &Roster) -> impl Iterator<Item = Diagnostic> {
    let (mut latest_with, rounding) = (FxHashMap::default(), Rounding::of(roster));
    let mut first_named = FxHashMap::default();
    let courses = roster.courses.or_else(|| enrolment::course_column(&roster.headers, None));
    (0..roster.rows.len()).filter_map(move |row| {
        let id = roster.id(row)?;
        if roster.courses.is_some() && roster.name(row).is_some() {
            let first = *first_named.entry(id).or_insert(row);
            if are_strangers((roster, first), (roster, row)) {
                return Some(shared_id(roster, first, row));
            }
        }
        let earlier = latest_with.insert((id, group_key(roster.course(row))), row)?;
        let mut message = format!("the ID {} is {}", quoted(id), both_places(roster, earlier, row));
        let [one, other] = [earlier, row].map(|row| roster.cell(row, courses));
        if roster.courses.is_some() {
            message += &format!(", for {}", quoted(other));
        } else if group_key(one) != group_key(other) {
            message += &format!(", so that student has both {} and {}", quoted(one), quoted(other));
        }
        let error = roster.error(Kind::Repeated, row, ColumnRole::Id, message);
        let error = error.on_rows([row, earlier]);
        let hint = "a spreadsheet has rounded the IDs; use the export as it was downloaded";
        Some(if rounding.affects(id) {
            error.with_hint(hint)
        } else if group_key(one) != group_key(other) {
            error.with_hint("if the exams are at different times, add the timetable")
        } else {
            error
        })
    })
}

/// One of the two would get the other's needs, and could look up their seats.
fn shared_id(roster: &Roster, first: usize, second: usize) -> Diagnostic {
    let [one, other] = [first, second].map(|row| roster.describe_person(row));
    let message =
        format!("{one} and {other} have the same ID, {}", both_places(roster, first, second));
    let error =
        roster.error(Kind::Repeated, second, ColumnRole::Id, message).on_rows([second, first]);
    error.with_hint("in a period, each student needs an ID of their own, and one name")
}

fn both_places(roster: &Roster, first: usize, second: usize) -> String {
    let file = |row| roster.origin(row).map(|file| format!(" of {file}")).unwrap_or_default();
    let (one, other) = (roster.line(first), roster.line(second));
    if file(first) != file(second) {
        format!("both {one}{} and {other}{}", file(first), file(second))
    } else if one == other {
        "there twice, since this file is given twice".into()
    } else {
        format!("on both {one} and {other}")
    }
}
