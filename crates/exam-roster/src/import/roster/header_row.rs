//! Which row is the header. All above it is skipped, so one word that could be somebody's name is
//! not proof enough: the rows around it must agree.

use grid_core::Point;

use super::choices::Choices;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use crate::document::roster::is_address;
use crate::import::table::{MOST_TITLE_ROWS, Row, Table, has_digit};
use crate::vocabulary::{Role, WordList, is_also_name};
use crate::wording::{counted, quoted};

/// From this many on, lines that look like students are unlikely to be titles.
const MANY_TITLES: usize = 3;
/// How far below a title that has a header word the real header may be, if it is no wider.
const NEAR: usize = 3;

/// A row that could be the header.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// Its place among the rows of the table.
    pub at: usize,
    /// One for each known header, and two more for each that the user chose.
    pub score: usize,
}

/// The first candidate, unless it looks like a title and a later one looks better.
pub(super) fn find_header(table: &Table, choices: &Choices) -> Option<Candidate> {
    let rows = 0..table.rows.len().min(MOST_TITLE_ROWS + 1);
    let mut candidates = rows.filter_map(|at| candidate(table, at, choices));
    let first = candidates.next()?;
    Some(candidates.find(|&later| is_better(table, later, first)).unwrap_or(first))
}

fn candidate(table: &Table, at: usize, choices: &Choices) -> Option<Candidate> {
    let row = &table.rows[at];
    let chosen = choices.count_in(&row.cells);
    let roles: Vec<(usize, Role)> =
        row.filled().filter_map(|(column, cell)| Some((column, Role::of(cell)?))).collect();
    let is_header = match roles[..] {
        _ if chosen > 0 => true,
        [(column, role)] => role.identifies() && !is_student(table, at, column, role),
        _ => roles.iter().any(|(_, role)| role.identifies()),
    };
    is_header.then_some(Candidate { at, score: roles.len() + 2 * chosen })
}

/// A title such as `Name,Midterm` has fewer known words than the real header, or is narrower. But
/// below a real header a student may well be called "First Last", so more words alone are not enough.
fn is_better(table: &Table, later: Candidate, first: Candidate) -> bool {
    let (row, top) = (&table.rows[later.at], &table.rows[first.at]);
    let has_more_words = later.score > first.score
        && (row.cells.len() > top.cells.len() || later.at <= first.at + NEAR);
    let above = &table.rows[first.at..later.at];
    let is_sure =
        |(_, cell): (usize, &str)| !is_also_name(cell) && Role::of(cell) != Some(Role::Student);
    let is_wider = above.iter().all(|above| above.filled().count() < row.filled().count());
    // `Students` is as good a title as it is a header.
    let is_below_title = later.at == first.at + 1
        && top.filled().all(|(_, cell)| Role::of(cell) == Some(Role::Student));
    let has_better_place = later.score == first.score
        && (is_wider || is_below_title)
        && header_words(row).any(is_sure);
    has_more_words || has_better_place || (is_form_field(top) && !is_form_field(row))
}

/// Whether the row's only known word, which is in `column`, is part of a student's record.
fn is_student(table: &Table, at: usize, column: usize, role: Role) -> bool {
    /// These are headers more often than names, and [`check_titles`] asks where it is unclear.
    static USUAL_HEADERS: WordList = WordList::new("First|Last|Nom|Nome|Naam|성");
    let (row, word) = (&table.rows[at], table.rows[at].cell(column));
    let mut below = table.rows[at + 1..].iter().take(MOST_TITLE_ROWS);
    let has_address = row.filled().any(|(_, cell)| is_address(cell) && !cell.contains(' '));
    // A column of roles says `Student` on every row.
    let is_value = below
        .clone()
        .next()
        .is_some_and(|next| next.cell(column) == word && next.cells != row.cells);
    let is_person = if !is_also_name(word) || USUAL_HEADERS.has(word) {
        false
    } else if role.is_id() {
        // Sid is a person unless numbers follow.
        let is_plain_header = at == 0 && ["sid", "SID"].contains(&word);
        !is_plain_header && !below.any(|row| has_digit(row.cell(column)))
    } else {
        // Adi is a person, but `Adı` is Turkish for "name".
        at > 0 || word.eq_ignore_ascii_case("adi")
    };
    has_address || is_value || is_person
}

/// Refuses a header of one known word if what it would skip looks just like what it would keep.
pub(super) fn check_titles(table: &Table, header: Candidate) -> Result<(), Diagnostic> {
    let (at, row) = (header.at, &table.rows[header.at]);
    let (Some((column, word)), 1, 1..) = (header_words(row).next(), header.score, at) else {
        return Ok(());
    };
    let shape = |row: &Row| -> Vec<(usize, bool)> {
        row.filled().map(|(column, cell)| (column, has_digit(cell))).collect()
    };
    let student = shape(table.rows.get(at + 1).unwrap_or(row));
    let alike = table.rows[..at].iter().rev().take_while(|row| shape(row) == student).count();
    if alike < if is_also_name(word) { 1 } else { MANY_TITLES } {
        return Ok(());
    }
    let (word, lines) = (quoted(word), counted(alike, "line"));
    let message = format!("{word} may be a header, but the {lines} above it could be students");
    let advice = "put the header on the first line, or confirm this one";
    Err(table.error(Kind::Ambiguous, row, column, message).settled_by(Setting::Columns, advice))
}

/// Joins a header that is written in two rows, as with `Name` above `Last` and `First`, or with a
/// translation below each word. Returns the line of the row that was taken in.
pub(super) fn join_second_row(header: &mut Row, table: &mut Table) -> Option<usize> {
    let second = table.rows.first().filter(|row| row.index == header.index + 1)?;
    let identities = header_words(header).filter(|&(column, _)| !second.cell(column).is_empty());
    let is_all_words =
        identities.clone().all(|(column, _)| Role::of(second.cell(column)).is_some());
    // Below a merged `ID`, the second row has only the parts of other headers, such as `Quiz 1`.
    let is_covered = identities.count() == 0
        && header_words(header)
            .any(|(column, _)| table.layout.size_of(Point::new(header.index, column)).height > 1);
    // A student may be called "First Last", but would not fill a column that has no header.
    let is_sure =
        |(column, cell): (usize, &str)| !is_also_name(cell) || header.cell(column).is_empty();
    let has_words = header_words(second).count() > 1 && header_words(second).any(is_sure);
    if second.cells == header.cells || !(is_covered || (is_all_words && has_words)) {
        return None;
    }
    let second = table.rows.remove(0);
    header.cells.resize(header.cells.len().max(second.cells.len()), String::new());
    header.width = header.width.max(second.width);
    for (column, cell) in second.filled() {
        let is_half = matches!(Role::of(cell), Some(Role::FamilyName | Role::GivenName));
        if header.cell(column).is_empty() || is_half || Role::of(header.cell(column)).is_none() {
            header.cells[column] = cell.into();
        }
    }
    Some(second.line)
}

fn header_words(row: &Row) -> impl Iterator<Item = (usize, &str)> + Clone {
    row.filled().filter(|(_, cell)| Role::of(cell).is_some())
}

/// `Name:,Midterm` is a label and its value.
fn is_form_field(row: &Row) -> bool {
    header_words(row)
        .all(|(column, cell)| cell.ends_with(':') && !row.cell(column + 1).ends_with(':'))
        && header_words(row).next().is_some()
}
