//! From a file to a roster in which every student can be told from the others.

use super::choices::Choices;
use super::doubts;
use super::sheet::{self, Sheet};
use crate::document::Roster;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin, Setting};
use crate::document::roster::rounding::USE_THE_ORIGINAL;
use crate::document::roster::{IdSource, Source, identity, merge};
use crate::import::table::{Content, MAX_CELLS, too_large};
use crate::vocabulary::header_key;

/// Unless the user has made `choices`, the roster has the same columns as the `earlier` one.
pub(crate) fn read(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    earlier: &Roster,
    notes: &mut Notes,
) -> Result<Roster, Diagnostic> {
    let choices = if choices.are_binding() { choices } else { &Choices::made_for(earlier) };
    let mut sheet = sheet::read(origin, content, choices, notes)?;
    let mut roster = roster_in(&sheet)?;
    merge::adopt_columns(&mut roster, earlier);
    let id_header = |roster: &Roster| roster.columns.id.map(|id| header_key(roster.header(id)));
    if !choices.are_binding()
        && id_header(earlier).is_some()
        && id_header(earlier) == id_header(&roster)
    {
        // Which of two columns holds the IDs was settled for the earlier roster.
        sheet.errors.retain(|error| error.setting() != Some(Setting::IdColumn));
    }
    let errors = sheet.errors.into_iter().chain(identity::nameless_rows(&roster));
    if let Some(error) = errors.chain(identity::repeated_ids(&roster)).next() {
        return Err(error);
    }
    doubts::note(&roster, &sheet.table, notes);
    Ok(roster)
}

/// Errors in the columns become notes. Those in the rows are found again when the exam is resolved.
pub(crate) fn read_draft(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    notes: &mut Notes,
) -> Result<Roster, Diagnostic> {
    let sheet = sheet::read(origin, content, choices, notes)?;
    let roster = roster_in(&sheet)?;
    if sheet.errors.is_empty() || roster.columns.id.or(roster.columns.name).is_some() {
        doubts::note(&roster, &sheet.table, notes);
    }
    notes.0.extend(sheet.errors);
    Ok(roster)
}

/// Looks first for the columns that identify the students of `roster`.
pub(crate) fn read_seat_table(
    origin: &Origin,
    content: Content,
    roster: &Roster,
    notes: &mut Notes,
) -> Result<Roster, Diagnostic> {
    let sheet = sheet::read(origin, content, &Choices::same_as(roster), notes)?;
    let mut table = roster_in(&sheet)?;
    if let Some(error) = sheet.errors.into_iter().chain(identity::nameless_rows(&table)).next() {
        return Err(error);
    }
    if table.columns.seat.is_none() {
        let message = "there is no `seat` column, so this is not an earlier result";
        return Err(table.note(Kind::Unknown, message));
    }
    if let Some(error) = identity::repeated_ids(&table).next() {
        return Err(error.with_hint(USE_THE_ORIGINAL));
    }
    // The user did not choose that column here, and may not have chosen it at all.
    if table.columns.id_source == IdSource::Chosen {
        table.columns.id_source = roster.columns.id_source;
    }
    Ok(table)
}

fn roster_in(Sheet { table, headers, columns, .. }: &Sheet) -> Result<Roster, Diagnostic> {
    if table.rows.is_empty() {
        let message = "there is a header but no students";
        return Err(Diagnostic::in_file(Kind::Empty, &table.origin, message));
    }
    if table.rows.len().saturating_mul(headers.len()) > MAX_CELLS {
        return Err(too_large(&table.origin, format!("{MAX_CELLS} cells")));
    }
    let rows = table.rows.iter().map(|row| (row.line, row.cells.clone())).collect();
    let (origin, delimiter) = (table.origin.clone(), table.delimiter);
    Ok(Roster::from_file(headers.clone(), Source { origin, delimiter, columns: *columns, rows }))
}
