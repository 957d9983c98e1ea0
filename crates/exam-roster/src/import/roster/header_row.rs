//! Which row is the header: of the first rows, the one with the most known words.

use std::cmp::Reverse;

use grid_core::Point;

use super::choices::Choices;
use crate::document::roster::is_address;
use crate::import::questions::Dialogue;
use crate::import::table::{MOST_TITLE_ROWS, Row, Table, has_digit};
use crate::vocabulary::{Role, is_also_name};
use crate::wording::{counted, quoted};

/// A row that could be the header.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// Its place among the rows of the table.
    pub at: usize,
    /// One for each known header, and two more for each that the user chose.
    pub score: usize,
}

/// Of equals it is the widest, since a title such as `Name,Midterm` is narrow, and then the first.
pub(super) fn find_header(table: &Table, choices: &Choices) -> Option<Candidate> {
    let rows = 0..table.rows.len().min(MOST_TITLE_ROWS + 1);
    let rank = |&Candidate { at, score }: &Candidate| {
        let row = &table.rows[at];
        // `Students` is as good a title as it is a header, and `Name:` is the label of a value.
        let is_sure = |(_, cell): (usize, &str)| {
            Role::of(cell) != Some(Role::Student) && !cell.ends_with(':') && !is_also_name(cell)
        };
        (header_words(row).any(is_sure), score, row.filled().count(), Reverse(at))
    };
    rows.filter_map(|at| candidate(table, at, choices)).max_by_key(rank)
}

fn candidate(table: &Table, at: usize, choices: &Choices) -> Option<Candidate> {
    let (row, chosen) = (&table.rows[at], choices.count_in(&table.rows[at].cells));
    let words: Vec<(usize, &str)> = header_words(row).collect();
    let identifies = words.iter().filter_map(|(_, word)| Role::of(word)).any(Role::identifies);
    let is_student = matches!(words[..], [(column, _)] if is_student(table, at, column));
    let is_header = chosen > 0 || (identifies && !is_student);
    is_header.then_some(Candidate { at, score: words.len() + 2 * chosen })
}

/// Whether the row's only known word, which is in `column`, is part of a student's record.
fn is_student(table: &Table, at: usize, column: usize) -> bool {
    let (row, next) = (&table.rows[at], table.rows.get(at + 1));
    let word = row.cell(column);
    let has_address = row.filled().any(|(_, cell)| is_address(cell) && !cell.contains(' '));
    // A column of roles says `Student` on every row.
    let is_value = next.is_some_and(|next| next.cell(column) == word && next.cells != row.cells);
    // Sid is a person unless numbers follow.
    let heads_numbers = Role::of(word).is_some_and(Role::is_id)
        && next.is_some_and(|next| has_digit(next.cell(column)));
    has_address
        || is_value
        || (is_also_name(word) && !heads_numbers && (at > 0 || is_first_name(word)))
}

/// On the first line, these are people more often than headers.
fn is_first_name(word: &str) -> bool {
    ["Sid", "Adi", "Ine", "Nia", "Rut"].iter().any(|name| name.eq_ignore_ascii_case(word))
        && !["sid", "SID"].contains(&word)
}

/// Takes the header at `at` off the table, with the titles above it.
pub(super) fn take_off(table: &mut Table, at: usize, dialogue: &mut Dialogue) -> Row {
    let mut titles: Vec<Row> = table.rows.drain(..at).collect();
    let mut header = table.rows.remove(0);
    if let Some(line) = join_second_row(&mut header, table) {
        let line = table.origin.line(line);
        dialogue.note(&table.origin, format_args!("took {line} for a second line of the header"));
    }
    let start = titles.len() - students_above(&titles, &header, table);
    if let Some(first) = titles.get(start) {
        let text = first.text();
        let question =
            format!("{} is above the header; do the students start there?", quoted(&text));
        if dialogue.takes(&text, (table, first, 0), question) {
            table.rows.splice(..0, titles.split_off(start));
        }
    }
    if let Some(first) = titles.first() {
        let (lines, first) = (counted(titles.len(), "title line"), quoted(&first.text()));
        let note = format!("skipped {lines} above the header, from {first}");
        dialogue.note(&table.origin, note);
    }
    header
}

/// Sorting a list can put students above its header. This counts the last `titles` that look like
/// the first student, if there are several or they have an ID that is as long.
fn students_above(titles: &[Row], header: &Row, table: &Table) -> usize {
    const SEVERAL: usize = 3;
    let Some(student) = table.rows.first() else { return 0 };
    let is_alike = |row: &&Row| {
        let form = |cell: &str| (cell.is_empty(), has_digit(cell), cell.ends_with(':'));
        header_words(header).all(|(at, _)| form(row.cell(at)) == form(student.cell(at)))
            && row.filled().count() >= student.filled().count().min(2)
    };
    let count = titles.iter().rev().take_while(is_alike).count();
    let has_like_id = |row: &Row| {
        let mut ids =
            header_words(header).filter(|(_, word)| Role::of(word).is_some_and(Role::is_id));
        let digits = |row: &Row, at| row.cell(at).replace(char::is_numeric, "0");
        ids.any(|(at, _)| row.cell(at).len() > 1 && digits(row, at) == digits(student, at))
    };
    if count >= SEVERAL || titles.last().is_some_and(has_like_id) { count } else { 0 }
}

/// Joins a header that is written in two rows, as with `Name` above `Last` and `First`, or with a
/// translation below each word. Returns the line of the row that was taken in.
fn join_second_row(header: &mut Row, table: &mut Table) -> Option<usize> {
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
