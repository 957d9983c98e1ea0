//! Everybody on a roster is seated, but some rows and columns deserve a second look.

mod columns;
mod rows;

use rustc_hash::FxHashSet;

use crate::document::Roster;
use crate::document::diagnostic::{DiagnosticKind as Kind, Notes, Setting};
use crate::document::roster::headers::header_of;
use crate::import::table::Table;
use crate::wording::listed;

/// `table` is what the roster was read from.
pub(super) fn note(roster: &Roster, table: &Table, notes: &mut Notes) {
    let mut doubts = Doubts { roster, table, notes };
    doubts.missing_identities();
    doubts.damaged_identities();
    doubts.unlikely_students();
    doubts.unread_wishes();
    doubts.unread_identities();
    doubts.rival_ids();
    doubts.unread_parts_of_names();
}

struct Doubts<'a> {
    roster: &'a Roster,
    table: &'a Table,
    notes: &'a mut Notes,
}

impl<'a> Doubts<'a> {
    fn students(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.roster.rows.len()).filter(|&at| test(at)).collect()
    }

    /// The columns without a meaning that hold anything and pass `test`.
    fn unread(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        let is_unread = |at| !self.roster.columns.has_role(at);
        let columns = 0..self.roster.headers.len();
        columns
            .filter(|&at| is_unread(at) && self.values(at).next().is_some() && test(at))
            .collect()
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.roster.values(column)
    }

    /// Whether most of the first students have a value of their own there.
    fn is_varied(&self, column: usize) -> bool {
        let sample = &self.table.rows[..self.table.rows.len().min(100)];
        let values = sample.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        2 * values.collect::<FxHashSet<_>>().len() > sample.len()
    }

    fn named(&self, students: &[usize]) -> String {
        let name =
            |&at: &usize| format!("{} on {}", self.roster.describe(at), self.roster.line(at));
        listed(students.iter().map(name), "and")
    }

    fn headed(&self, columns: &[usize]) -> String {
        listed(columns.iter().map(|&column| header_of(&self.roster.headers, column)), "or")
    }

    /// Adds the note unless it is about nobody.
    fn add(&mut self, students: &[usize], column: Option<usize>, message: String) {
        if !students.is_empty() {
            let note = self.roster.note(Kind::Reading, message);
            self.notes.0.push(note.on_rows(students.iter().copied()).on_column(column));
        }
    }

    /// Adds the note unless it is about no column.
    fn add_on_columns(&mut self, columns: &[usize], setting: Option<Setting>, message: String) {
        if let Some(&column) = columns.first() {
            let note = self.roster.note(Kind::Reading, message).on_column(Some(column));
            self.notes.0.push(match setting {
                Some(setting) => note.about(setting),
                None => note,
            });
        }
    }
}
