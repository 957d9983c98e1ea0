//! An earlier result is a roster with its seats filled in. The work is to recognise its students
//! after a spreadsheet has saved it: one who is missed would silently be moved.

use unicode_normalization::UnicodeNormalization;

use super::{Choices, Roster, Student};
use crate::error::{InputError, InputErrorKind as Kind, Notes, Origin};
use crate::lookup::{Found, Lookup};
use crate::table::Content;
use crate::wording::{counted, listed, quoted};

const USE_THE_ORIGINAL: &str = "a spreadsheet may have changed the IDs; use the file as it was written, or an .xlsx result, which keeps them";

/// An earlier result, whose students are to stay where they are.
#[derive(Clone, Debug)]
pub struct Previous(pub(crate) Roster);

impl Previous {
    /// Looks first for the columns that identify the students of `roster`.
    pub(crate) fn read(
        origin: &Origin,
        content: Content,
        roster: &Roster,
        notes: &mut Notes,
    ) -> Result<Self, InputError> {
        let header = |column: Option<usize>| column.map(|column| roster.headers[column].clone());
        let name = header(roster.columns.name).filter(|_| roster.columns.given_name.is_none());
        let choices = Choices { id: header(roster.columns.id), name, are_optional: true };
        let previous = Roster::from_content(origin, content, &choices, notes)?;
        if previous.columns.seat.is_none() {
            let message = "there is no `seat` column, so this is not an earlier result";
            return Err(InputError::new(Kind::Unknown, &previous.table.origin, message));
        }
        previous.check_ids(Some(USE_THE_ORIGINAL))?;
        Ok(Self(previous))
    }

    /// For each student of `roster`, their row here.
    pub(crate) fn rows_for(
        &self,
        roster: &Roster,
        notes: &mut Notes,
    ) -> Result<Vec<Option<usize>>, InputError> {
        let earlier = &self.0;
        let mut row_of = vec![None; roster.students.len()];
        let mut unmatched: Vec<usize> = (0..earlier.students.len()).collect();
        if roster.columns.id.is_some() {
            unmatched = self.match_ids(roster, &mut row_of, notes)?;
        }
        let has_ids = |table: &Roster| table.students.iter().any(|student| student.id().is_some());
        if has_ids(roster) && !has_ids(earlier) {
            let note = "the roster has IDs and this file has none, so students are matched by name";
            notes.add(&earlier.table.origin, note);
        }
        let leavers = self.match_names(roster, unmatched, &mut row_of)?;
        let origin = &earlier.table.origin;
        if leavers.len() == earlier.students.len() {
            notes.add(origin, "nobody in it is on the roster, so no seat is kept");
        } else if !leavers.is_empty() {
            let names = listed(leavers.iter().map(|&row| earlier.students[row].describe()), "and");
            notes.add(
                origin,
                format_args!(
                    "freed {} of those no longer on the roster: {names}",
                    counted(leavers.len(), "seat")
                ),
            );
        }
        Ok(row_of)
    }

    /// Returns the rows that are left over.
    fn match_ids(
        &self,
        roster: &Roster,
        row_of: &mut [Option<usize>],
        notes: &mut Notes,
    ) -> Result<Vec<usize>, InputError> {
        let earlier = &self.0;
        let id_of = |student: usize| quoted(roster.students[student].id().unwrap_or_default());
        let ids =
            Lookup::new(roster.students.iter().map(|student| student.id().unwrap_or_default()));
        let mut inexact = Vec::new();
        for (row, student) in earlier.students.iter().enumerate() {
            match student.id().map(|id| ids.find(id)) {
                Some(Found::Exactly(student)) => row_of[student] = Some(row),
                _ => inexact.push(row),
            }
        }
        let is_open: Vec<bool> = row_of.iter().map(Option::is_none).collect();
        let (mut unmatched, mut restored) = (Vec::new(), Vec::new());
        for row in inexact {
            let id = earlier.students[row].id().unwrap_or_default();
            let fail = |message| {
                Err(earlier
                    .error(Kind::Ambiguous, row, earlier.columns.id, message)
                    .with_hint(USE_THE_ORIGINAL))
            };
            match ids.find_among(id, |student| is_open[student] && !id.is_empty()) {
                Found::Several(a, b) => {
                    return fail(format!(
                        "the ID {} could be {} or {}",
                        quoted(id),
                        id_of(a),
                        id_of(b)
                    ));
                }
                Found::Exactly(student)
                | Found::InAnotherCase(student)
                | Found::WithoutZeros(student) => {
                    if let Some(other) = row_of[student].replace(row) {
                        return fail(format!(
                            "both this row and {} could be {}",
                            earlier.line_of(other),
                            id_of(student)
                        ));
                    }
                    restored.push((id, student));
                }
                Found::Nothing if is_rounded(id) => {
                    return fail(format!("the ID {} has been rounded", quoted(id)));
                }
                Found::Nothing => unmatched.push(row),
            }
        }
        if let Some(&(id, student)) = restored.first() {
            let (count, id, full) = (counted(restored.len(), "ID"), quoted(id), id_of(student));
            notes.add(
                &earlier.table.origin,
                format_args!(
                    "matched {count} apart from leading zeros or case, such as {id} for {full}"
                ),
            );
        }
        Ok(unmatched)
    }

    /// Names decide only where one side has no ID. Returns the rows that are left over.
    fn match_names(
        &self,
        roster: &Roster,
        rows: Vec<usize>,
        row_of: &mut [Option<usize>],
    ) -> Result<Vec<usize>, InputError> {
        let earlier = &self.0;
        let key = |student: &Student| {
            student
                .name()
                .unwrap_or_default()
                .nfc()
                .collect::<String>()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        let keys: Vec<String> = roster.students.iter().map(key).collect();
        let names = Lookup::new(keys.iter().map(String::as_str));
        let is_open: Vec<bool> = row_of.iter().map(Option::is_none).collect();
        let mut leavers = Vec::new();
        for row in rows {
            let (name, id) = (key(&earlier.students[row]), earlier.students[row].id());
            let could_be = |student: usize| {
                is_open[student]
                    && !name.is_empty()
                    && id.and(roster.students[student].id()).is_none()
            };
            let is_clear = match names.find_among(&name, could_be) {
                Found::Exactly(student) | Found::InAnotherCase(student) => {
                    row_of[student].replace(row).is_none()
                }
                Found::Several(..) => false,
                Found::WithoutZeros(_) | Found::Nothing => {
                    leavers.push(row);
                    true
                }
            };
            if !is_clear {
                let message = format!("more than one student is called {}", quoted(&name));
                let error = earlier.error(Kind::Ambiguous, row, earlier.columns.name, message);
                return Err(
                    error.with_hint("give them IDs, or tell their names apart, in both files")
                );
            }
        }
        Ok(leavers)
    }
}

/// A spreadsheet saves a long number as `1.23457E+11`, or as 15 digits and then zeros.
fn is_rounded(id: &str) -> bool {
    let is_scientific =
        id.to_ascii_uppercase().contains("E+") && id.replace(',', ".").parse::<f64>().is_ok();
    is_scientific
        || (id.len() > 15
            && id.bytes().all(|byte| byte.is_ascii_digit())
            && id[15..].bytes().all(|byte| byte == b'0'))
}
