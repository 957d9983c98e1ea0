//! A roster with no header: one name or one ID on each line, or columns chosen by number.

use super::columns::{ID_FLAG, NAME_FLAG};
use super::sheet::Sheet;
use super::{Choices, Columns};
use crate::error::{InputError, InputErrorKind as Kind, Notes};
use crate::table::{Row, Table};
use crate::wording::{counted, listed, quoted};

pub(super) fn read(
    mut table: Table,
    choices: &Choices,
    notes: &mut Notes,
) -> Result<Sheet, InputError> {
    let Some(first) = table.rows.first().cloned() else {
        return Err(InputError::new(Kind::Empty, &table.origin, "the file is empty"));
    };
    if !choices.are_optional && choices.iter().next().is_some() {
        return with_numbered_columns(table, &first, choices, notes);
    }
    if table.delimiter == Some(',') {
        rejoin_names(&mut table);
    }
    let column = table.rows[0].cells.len() - 1;
    let flags =
        format!("name the columns with {ID_FLAG} or {NAME_FLAG}, by header or by number from 1");
    if table.rows.iter().any(|row| row.filled().any(|(other, _)| other != column)) {
        let widest = table.rows.iter().find(|row| row.filled().count() > 1).unwrap_or(&first);
        let found = listed(widest.filled().map(|(_, cell)| quoted(cell)), "and");
        let message = format!("no column is headed `id` or `name`; found {found}");
        return Err(table.error(Kind::Ambiguous, widest, 0, message).with_hint(flags));
    }
    for row in &mut table.rows {
        row.cells.drain(..column);
    }
    let is_id = |row: &Row| {
        row.cell(0).contains(|c: char| c.is_ascii_digit() || c == '@') && !row.cell(0).contains(' ')
    };
    let is_number = |row: &Row| {
        row.cell(0).chars().filter(char::is_ascii_digit).count() * 2 > row.cell(0).len()
    };
    let words = table.rows.iter().take_while(|row| !is_id(row)).count();
    if words > 0 && table.rows.len() > 2 * words && table.rows[words..].iter().all(is_number) {
        let message = format!(
            "{} may be a heading or a student, since the other lines are IDs",
            quoted(first.cell(column))
        );
        return Err(table.error(Kind::Ambiguous, &table.rows[0], 0, message).with_hint(flags));
    }
    let are_ids = table.rows.iter().all(is_id);
    let list = counted(table.rows.len(), if are_ids { "ID" } else { "name" });
    let from = quoted(table.rows[0].cell(0));
    notes.add(
        &table.origin,
        format_args!("there is no header, so this is a list of {list}, from {from}"),
    );
    let columns = Columns {
        id: are_ids.then_some(0),
        ids_are_logins: are_ids && table.rows[0].cell(0).contains('@'),
        name: (!are_ids).then_some(0),
        ..Columns::default()
    };
    Ok(Sheet { table, headers: vec![if are_ids { "id" } else { "name" }.into()], columns })
}

/// In a single column, `Lee, Ann` is one name although it has no quotes round it.
pub(super) fn rejoin_names(table: &mut Table) {
    let is_name = |row: &Row| {
        row.cells
            .iter()
            .all(|cell| !cell.is_empty() && !cell.contains(|c: char| c.is_numeric() || c == '@'))
    };
    let parts = table.rows.iter().filter(|row| row.cells.len() > 1);
    if table.spaced_rows == parts.clone().count() && parts.clone().all(is_name) {
        table
            .rows
            .iter_mut()
            .filter(|row| row.cells.len() > 1)
            .for_each(|row| row.cells = vec![row.cells.join(", ")]);
    }
}

fn with_numbered_columns(
    table: Table,
    first: &Row,
    choices: &Choices,
    notes: &mut Notes,
) -> Result<Sheet, InputError> {
    // A choice that is a header would have been found, so this reports all but numbers.
    let Columns { id, name, .. } = Columns::detect(&table, first, choices)?;
    let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let header = |column| match Some(column) {
        column if column == id => "id".into(),
        column if column == name => "name".into(),
        _ => format!("column {}", column + 1),
    };
    let line = table.origin.line(first.line);
    notes.add(&table.origin, format_args!("there is no known header, so {line} is a student"));
    let columns = Columns { id, name, ..Columns::default() };
    Ok(Sheet { headers: (0..width).map(header).collect(), table, columns })
}
