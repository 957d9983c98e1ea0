//! The roster of a period has a row for each student and course, so a person has several rows.

use rustc_hash::FxHashMap;

use super::headers::find_column;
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

/// The column `date` of a period's seat table, which `time` follows.
pub(crate) fn date_column(headers: &[String]) -> Option<usize> {
    headers.windows(2).rposition(|pair| pair == ["date", "time"])
}

/// For each row, the first row of the same person.
pub(super) fn people(roster: &Roster) -> Vec<usize> {
    let rows = 0..roster.rows.len();
    if roster.courses.is_none() {
        return rows.collect();
    }
    let (mut by_id, mut by_name) = (FxHashMap::default(), FxHashMap::default());
    let first_row = |row| {
        let (id, name) = (roster.id(row), || roster.name(row));
        // Two departments may write one student's ID in different cases, or with fewer zeros.
        let mut loosely = || match name() {
            Some(name) => *by_name.entry((id.map(loosest_key), name)).or_insert(row),
            None => row,
        };
        match id {
            Some(id) => *by_id.entry(id).or_insert_with(loosely),
            None => loosely(),
        }
    };
    rows.map(first_row).collect()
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
    let mut rows_of = vec![Vec::new(); roster.rows.len()];
    for (row, person) in people(roster).into_iter().enumerate() {
        rows_of[person].push(row);
    }
    for rows in rows_of.iter().filter(|rows| rows.len() > 1) {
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
