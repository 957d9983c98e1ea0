//! Further columns that the user has named as needs. What they ask for is added to the one column
//! that is read and edited, and can be taken out again to see what each column says.

use crate::document::roster::enrolment;
use crate::document::roster::headers::find_column;
use crate::document::tags::{says_nothing, split_words};
use crate::document::{ColumnRole, Roster};
use crate::vocabulary::{header_key, truth};

/// Reads the column `choice` of `roster` as needs, and returns its header if it is there.
pub(super) fn add(roster: &mut Roster, choice: &str) -> Option<String> {
    let column = find_column(&roster.headers, choice).ok()?;
    enrolment::share(roster, &[column]);
    if roster.columns.needs.is_none_or(|needs| needs == column) && !has_ticks(roster, column) {
        roster.columns.choose(ColumnRole::Needs, Some(column));
    } else if roster.columns.needs != Some(column) {
        for (row, mut more) in asked_in(roster, column).into_iter().enumerate() {
            let own = parts(roster.get(row, ColumnRole::Needs));
            more.retain(|need| !has(&own, need));
            if !more.is_empty() {
                roster.set(row, ColumnRole::Needs, &[own, more].concat().join(", "));
            }
        }
    }
    Some(roster.header(column).into())
}

/// Undoes [`add`]. Where the staff have taken a need back since, the `column` loses it too.
pub(super) fn take_out(roster: &mut Roster, column: usize) {
    if roster.columns.needs == Some(column) {
        roster.columns.needs = None;
        return;
    }
    for (row, asked) in asked_in(roster, column).into_iter().enumerate() {
        if asked.is_empty() {
            continue;
        }
        let needs = parts(roster.get(row, ColumnRole::Needs));
        let (added, own): (Vec<_>, Vec<_>) = needs.into_iter().partition(|need| has(&asked, need));
        roster.set(row, ColumnRole::Needs, &own.join(", "));
        if added.len() < asked.len() {
            roster.set_cell(row, column, &added.join(", "));
        }
    }
}

/// What each row asks for in `column`. In a column of yes and no, the header is the need.
fn asked_in(roster: &Roster, column: usize) -> Vec<Vec<String>> {
    let tag = has_ticks(roster, column).then(|| split_words(roster.header(column)).join("-"));
    let asked = |row| match roster.cell(row, Some(column)) {
        cell if says_nothing(cell) || truth(cell) == Some(false) => Vec::new(),
        cell => parts(tag.as_deref().unwrap_or(cell)),
    };
    (0..roster.rows.len()).map(asked).collect()
}

fn has_ticks(roster: &Roster, column: usize) -> bool {
    roster.values(column).all(|cell| truth(cell).is_some() || says_nothing(cell))
}

pub(super) fn parts(cell: &str) -> Vec<String> {
    cell.split(',').map(str::trim).filter(|part| !says_nothing(part)).map(Into::into).collect()
}

/// An edit writes `Extra time` again as `extra-time`.
pub(super) fn has(needs: &[String], need: &str) -> bool {
    let key = |need: &str| (need.starts_with('!'), header_key(need));
    needs.iter().any(|own| key(own) == key(need))
}
