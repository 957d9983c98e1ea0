//! The roster of a period has a row for each student and course, so a person has several rows.

use rustc_hash::FxHashMap;

use super::headers::find_column;
use super::likeness::{loosest_name, names_differ};
use super::{ColumnRole, Roster};
use crate::document::lookup::loosest_key;
use crate::document::tags::says_nothing;
use crate::vocabulary::{Heading, truth};

/// What belongs to the person, and so holds in each of their exams.
pub(crate) const PERSONAL: [ColumnRole; 3] =
    [ColumnRole::Needs, ColumnRole::Prefers, ColumnRole::Avoids];

/// The column that `choice` names, or else the one with a usual header for courses.
pub(crate) fn course_column(headers: &[String], choice: Option<&str>) -> Option<usize> {
    let chosen = choice.and_then(|choice| find_column(headers, choice).ok());
    chosen.or_else(|| Heading::Course.columns_in(headers).first().copied())
}

/// The column `date` of a roster that was a period's seat table. `time` and the room follow it.
pub(crate) fn date_column(roster: &Roster) -> Option<usize> {
    let date = roster.columns.room?.checked_sub(2)?;
    (roster.headers[date..date + 2] == ["date", "time"]).then_some(date)
}

/// For each row, the first row of the same person. Departments may write one ID in different cases or
/// with fewer zeros, and may leave it out.
pub(super) fn people(roster: &Roster) -> Vec<usize> {
    let rows = 0..roster.rows.len();
    let mut people: Vec<usize> = rows.clone().collect();
    if roster.courses.is_none() {
        return people;
    }
    let (mut by_id, mut by_loose_id) = (FxHashMap::default(), FxHashMap::default());
    for row in rows.clone() {
        let Some(id) = roster.id(row) else { continue };
        people[row] = *by_id.entry(id).or_insert_with(|| {
            let first = *by_loose_id.entry(loosest_key(id)).or_insert(row);
            if names_differ((roster, first), (roster, row)) { row } else { first }
        });
    }
    let without_id: Vec<usize> = rows.filter(|&row| roster.id(row).is_none()).collect();
    if !without_id.is_empty() {
        join_by_name(roster, &without_id, &mut people);
    }
    people
}

/// The people of a roster, numbered in the order of their first rows.
pub(crate) struct People {
    pub first_rows: Vec<usize>,
    /// For each row, its person.
    pub of_row: Vec<usize>,
}

impl People {
    pub(crate) fn of(roster: &Roster) -> Self {
        let people = people(roster);
        let first_rows: Vec<usize> = (0..people.len()).filter(|&row| people[row] == row).collect();
        let of_row = people.iter().map(|first| first_rows.partition_point(|row| row < first));
        Self { of_row: of_row.collect(), first_rows }
    }
}

/// A row `without_id` belongs to the only ID with its name, or else to the other such rows.
fn join_by_name(roster: &Roster, without_id: &[usize], people: &mut [usize]) {
    let name = |row| roster.name(row).map(|name| loosest_name(&name));
    let mut only_with: FxHashMap<String, Option<usize>> = FxHashMap::default();
    for row in (0..people.len()).filter(|&row| people[row] == row && roster.id(row).is_some()) {
        if let Some(name) = name(row) {
            only_with.entry(name).and_modify(|only| *only = None).or_insert(Some(row));
        }
    }
    for &row in without_id {
        if let Some(name) = name(row) {
            people[row] = *only_with.entry(name).or_default().get_or_insert(row);
        }
    }
    let mut first_rows = FxHashMap::default();
    for (row, person) in people.iter_mut().enumerate() {
        *person = *first_rows.entry(*person).or_insert(row);
    }
}

/// Writes each person's longest ID on all their rows, since a spreadsheet may have shortened others.
pub(crate) fn unify_ids(roster: &mut Roster) {
    let Some(column) = roster.courses.and(roster.columns.id) else { return };
    for rows in rows_of_each(roster).iter().filter(|rows| rows.len() > 1) {
        let ids = rows.iter().rev().map(|&row| roster.cell(row, Some(column)));
        let longest = ids.max_by_key(|id| id.len()).unwrap_or_default().to_owned();
        for &row in rows {
            roster.set_cell(row, column, &longest);
        }
    }
}

/// For the first row of each person, all their rows.
pub(crate) fn rows_of_each(roster: &Roster) -> Vec<Vec<usize>> {
    let mut rows_of = vec![Vec::new(); roster.rows.len()];
    for (row, person) in people(roster).into_iter().enumerate() {
        rows_of[person].push(row);
    }
    rows_of
}

/// All rows of the people on these `rows`.
pub(crate) fn rows_of_people(roster: &Roster, rows: &[usize]) -> Vec<usize> {
    let people = people(roster);
    let mut is_meant = vec![false; people.len()];
    for &row in rows {
        is_meant[people[row]] = true;
    }
    (0..people.len()).filter(|&row| is_meant[people[row]]).collect()
}

/// For each row its cell in `column`, or if that is empty the first that its person has there.
pub(crate) fn personal_cells(roster: &Roster, column: usize) -> Vec<&str> {
    let mut cells: Vec<&str> =
        (0..roster.rows.len()).map(|row| roster.cell(row, Some(column))).collect();
    for rows in rows_of_each(roster) {
        let first = rows.iter().map(|&row| cells[row]).find(|cell| !cell.is_empty());
        for row in rows {
            if cells[row].is_empty() {
                cells[row] = first.unwrap_or_default();
            }
        }
    }
    cells
}

/// Writes on all rows of a person the needs and wishes that any of them has.
pub(crate) fn share_requests(roster: &mut Roster) {
    let columns: Vec<usize> = PERSONAL.iter().filter_map(|&role| roster.columns.of(role)).collect();
    share(roster, &columns);
}

/// Gives all rows of a person, in each of the `columns`, everything that any of them says.
pub(crate) fn share(roster: &mut Roster, columns: &[usize]) {
    if roster.courses.is_none() || columns.is_empty() {
        return;
    }
    for rows in rows_of_each(roster).iter().filter(|rows| rows.len() > 1) {
        for &column in columns {
            let cells: Vec<&str> = rows.iter().map(|&row| roster.cell(row, Some(column))).collect();
            if cells.iter().any(|&cell| cell != cells[0]) {
                let text = united(&cells);
                for &row in rows {
                    roster.set_cell(row, column, &text);
                }
            }
        }
    }
}

fn united(cells: &[&str]) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for cell in cells.iter().filter(|cell| !says_nothing(cell) && truth(cell) != Some(false)) {
        for part in cell.split(',').map(str::trim) {
            if !parts.iter().any(|own| own.eq_ignore_ascii_case(part)) {
                parts.push(part);
            }
        }
    }
    if parts.is_empty() {
        // This word takes a need back, which an empty cell may not.
        parts.extend(cells.iter().find(|cell| cell.eq_ignore_ascii_case("none")));
    }
    parts.join(", ")
}
