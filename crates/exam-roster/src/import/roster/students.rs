//! What is wrong with the students of a roster, and what the user may like to know about them.

use rustc_hash::FxHashSet;

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes};
use crate::document::roster::rounding::Rounding;
use crate::document::roster::{ColumnRole, Roster, is_error};
use crate::import::table::Table;
use crate::vocabulary::{ABSENT, WordList, truth};
use crate::wording::{counted, listed, quoted};

/// Refuses IDs and names by which nobody could find their seat.
pub(super) fn check_identities(roster: &Roster) -> Result<(), Diagnostic> {
    let rounding = Rounding::of(roster);
    for row in 0..roster.rows.len() {
        if let Some(id) = roster.id(row).filter(|id| rounding.affects(id)) {
            let message = format!("a spreadsheet has rounded the ID {}", quoted(id));
            let error = roster.error(Kind::Malformed, row, ColumnRole::Id, message);
            return Err(error.with_hint(
                "use the export as it was downloaded, or open it with the IDs as text",
            ));
        }
        for role in [ColumnRole::Id, ColumnRole::Name, ColumnRole::GivenName] {
            if is_error(roster.get(row, role)) {
                let message =
                    format!("{} is a formula that has failed", quoted(roster.get(row, role)));
                let error = roster.error(Kind::Malformed, row, role, message);
                return Err(error.with_hint("mend it, or leave the cell empty"));
            }
        }
    }
    Ok(())
}

/// Everybody who is listed gets a seat, which harms nobody. `table` is what they were read from.
pub(super) fn note_unusual(roster: &Roster, table: &Table, notes: &mut Notes) {
    let mut note = |column: Option<usize>, test: &dyn Fn(usize) -> bool, about: &str| {
        let rows: Vec<usize> = (0..roster.rows.len()).filter(|&row| test(row)).collect();
        if !rows.is_empty() {
            let who =
                rows.iter().map(|&row| format!("{} on {}", roster.describe(row), roster.line(row)));
            let count = counted(rows.len(), "student");
            let text = format!("seating {count} {about}: {}", listed(who, "and"));
            notes.0.push(roster.note(Kind::Reading, text).on_rows(rows).on_column(column));
        }
    };
    let columns = roster.columns;
    note(columns.id, &|row| columns.id.is_some() && roster.id(row).is_none(), "with no ID");
    note(columns.name, &|row| columns.name.is_some() && roster.name(row).is_none(), "with no name");

    let mut names = FxHashSet::default();
    let is_repeat = |row| {
        let is_known = |name| !names.insert((name, roster.course(row)));
        roster.id(row).is_none() && roster.name(row).is_some_and(is_known)
    };
    let repeats: Vec<bool> = (0..roster.rows.len()).map(is_repeat).collect();
    note(columns.name, &|row| repeats[row], "with the same name as an earlier one");
    note(
        None,
        &|row| table.layout.hidden_rows.contains(table.rows[row].index),
        "whose row is hidden",
    );

    for (column, header) in roster.headers.iter().enumerate() {
        if let Some(is_absent) = test_of_absence(header) {
            let about = format!("who may take no exam, going by {}", quoted(header));
            note(Some(column), &|row| is_absent(roster.cell(row, Some(column))), &about);
        }
    }
}

/// What tells, in a column with this header, that somebody teaches or has left.
fn test_of_absence(header: &str) -> Option<fn(&str) -> bool> {
    static STANDING: WordList = WordList::new(
        "Role|Roles|Rolle|Rollen|Rôle|Rôles|Rol|Ruolo|Papel|Availability|Status|Enrollment status\
         |Enrolment status|Rolle/Status|학적상태|수강상태|역할",
    );
    if STANDING.has(header) {
        Some(|cell| ABSENT.has(cell))
    } else if header.eq_ignore_ascii_case("suspended") {
        Some(|cell| truth(cell) == Some(true))
    } else {
        None
    }
}
