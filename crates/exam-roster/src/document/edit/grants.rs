//! Keeps the needs that a sheet has given apart from the roster's own, though they share a cell.
//!
//! An edit that changes the rows or the sheet takes them [out](take_out), and puts them
//! [in](put_in) again.

use super::further_needs::{has, parts};
use crate::document::needs_sheet::Grant;
use crate::document::roster::enrolment::rows_of_each;
use crate::document::{ColumnRole, Document};

/// For each row, the needs that a sheet has given to its person.
pub(super) type Granted = Vec<Vec<String>>;

/// Leaves only the roster's own needs. A need that the staff have taken back since stays away.
pub(super) fn take_out(exam: &mut Document) -> Granted {
    let roster = &mut exam.roster;
    let mut granted = vec![Vec::new(); roster.rows.len()];
    if exam.granted.is_empty() {
        return granted;
    }
    let (people, rows_of) = (roster.people(), rows_of_each(roster));
    for Grant { row, mut needs, added } in exam.granted.drain(..) {
        let mut own = parts(roster.get(row, ColumnRole::Needs));
        needs.retain(|need| has(&own, need));
        own.retain(|need| !has(&added, need));
        for &row in &rows_of[people[row]] {
            roster.set(row, ColumnRole::Needs, &own.join(", "));
            granted[row].clone_from(&needs);
        }
    }
    granted
}

/// A person gets what is granted on their first row.
pub(super) fn put_in(exam: &mut Document, granted: Granted) {
    if granted.iter().all(Vec::is_empty) {
        return;
    }
    let roster = &mut exam.roster;
    for (rows, needs) in rows_of_each(roster).into_iter().zip(granted) {
        let Some(&row) = rows.first().filter(|_| !needs.is_empty()) else { continue };
        let own = parts(roster.get(row, ColumnRole::Needs));
        let added: Vec<String> = needs.iter().filter(|need| !has(&own, need)).cloned().collect();
        let cell = [&own[..], &added].concat().join(", ");
        for row in rows {
            roster.set(row, ColumnRole::Needs, &cell);
        }
        exam.granted.push(Grant { row, needs, added });
    }
}
