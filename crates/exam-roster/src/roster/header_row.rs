//! Which row is the header. All above it is skipped, so one word that could be somebody's name is
//! not proof enough: the rows around it must agree.

use super::Choices;
use super::columns::{ID_FLAG, NAME_FLAG, with_header};
use super::headers::Role;
use crate::error::{InputError, InputErrorKind as Kind};
use crate::table::{MOST_TITLE_ROWS, Row, Table, header_key};
use crate::wording::{counted, quoted};

/// Headers that people are also called.
const ALSO_NAMES: [&str; 5] = ["sid", "first", "last", "nom", "성"];
/// From this many on, lines that look like students are unlikely to be titles.
const MANY_TITLES: usize = 3;

/// The first of the rows with most recognised headers, and how many it has. A title line such as
/// `Name,Midterm` has fewer than the real header, or is narrower.
pub(super) fn find_header(table: &Table, choices: &Choices) -> Option<(usize, usize)> {
    let known = |at: usize| {
        let row = &table.rows[at];
        let by_name = choices.iter().filter(|choice| choice.parse::<usize>().is_err());
        let chosen = by_name.filter(|choice| !with_header(row, choice).is_empty()).count();
        let roles: Vec<Role> = row.filled().filter_map(|(_, cell)| Role::of(cell)).collect();
        let identifies = roles.iter().any(|role| role.identifies());
        let is_header = chosen > 0 || (identifies && !(roles.len() == 1 && is_sid(table, at)));
        is_header.then_some((at, roles.len() + 2 * chosen))
    };
    let mut candidates = (0..table.rows.len().min(MOST_TITLE_ROWS + 1)).filter_map(known);
    let first = candidates.next()?;
    let top = &table.rows[first.0];
    // Below a real header, a student may well be called "First Last".
    let is_better = |&(at, known): &(usize, usize)| {
        let row = &table.rows[at];
        let has_more = known > first.1 && (row.cells.len() > top.cells.len() || at <= first.0 + 3);
        let is_widest = known == first.1
            && table.rows[first.0..at].iter().all(|up| up.filled().count() < row.filled().count())
            && header_words(row)
                .any(|(_, cell)| !is_also_name(cell) && Role::of(cell) != Some(Role::Student));
        has_more || is_widest || (is_form_field(top) && !is_form_field(row))
    };
    Some(candidates.find(is_better).unwrap_or(first))
}

/// Refuses a header of one known word if what it would skip looks just like what it would keep.
pub(super) fn check_titles(table: &Table, at: usize, known: usize) -> Result<(), InputError> {
    let header = &table.rows[at];
    let (Some((column, word)), 1, 1..) = (header_words(header).next(), known, at) else {
        return Ok(());
    };
    let shape = |row: &Row| -> Vec<(usize, bool)> {
        row.filled().map(|(column, cell)| (column, has_digit(cell))).collect()
    };
    let student = shape(table.rows.get(at + 1).unwrap_or(header));
    let alike = table.rows[..at].iter().rev().take_while(|row| shape(row) == student).count();
    if alike < if is_also_name(word) { 1 } else { MANY_TITLES } {
        return Ok(());
    }
    let (word, lines) = (quoted(word), counted(alike, "line"));
    let message = format!("{word} may be a header, but the {lines} above it could be students");
    Err(table.error(Kind::Ambiguous, header, column, message).with_hint(format!(
        "put the header on the first line, or confirm this one by giving it to {ID_FLAG} or {NAME_FLAG}"
    )))
}

fn header_words(row: &Row) -> impl Iterator<Item = (usize, &str)> {
    row.filled().filter(|(_, cell)| Role::of(cell).is_some())
}

fn is_also_name(cell: &str) -> bool {
    ALSO_NAMES.contains(&&*header_key(cell))
}

fn has_digit(cell: &str) -> bool {
    cell.contains(char::is_numeric)
}

/// Whether the row is about a person called Sid, with no student IDs below.
fn is_sid(table: &Table, at: usize) -> bool {
    table.rows[at].filled().any(|(column, cell)| {
        let is_plain_header = at == 0 && ["sid", "SID"].contains(&cell);
        let mut below = table.rows[at + 1..].iter().take(MOST_TITLE_ROWS);
        cell.eq_ignore_ascii_case("sid")
            && !is_plain_header
            && !below.any(|row| has_digit(row.cell(column)))
    })
}

/// `Name:,Midterm` is a label and its value.
fn is_form_field(row: &Row) -> bool {
    header_words(row)
        .all(|(column, cell)| cell.ends_with(':') && !row.cell(column + 1).ends_with(':'))
        && header_words(row).next().is_some()
}
