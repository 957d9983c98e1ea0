//! The class: the rows of one or more files under one header, and which columns mean what.

mod columns;
pub(crate) mod enrolment;
pub(crate) mod headers;
pub(crate) mod identifiers;
pub(crate) mod identity;
pub(crate) mod likeness;
pub(crate) mod merge;
pub(crate) mod rounding;

use std::sync::Arc;

pub use columns::{ColumnRole, Columns, IdSource};
pub(crate) use columns::{is_address, is_error};
use serde::{Deserialize, Serialize};

use super::diagnostic::{Diagnostic, DiagnosticKind as Kind, Location, Origin};
use super::tags::says_nothing;
use crate::wording::{listed, person, printable, quoted};

/// The students of a class, with every column that their files had.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Roster {
    /// One for each column.
    pub headers: Vec<String>,
    /// One for each student, with the cells as they came. A row may be shorter than the headers.
    pub rows: Vec<Vec<String>>,
    /// The columns that matter.
    pub columns: Columns,
    /// The column of courses, if there is a row for each student and course.
    #[serde(skip)]
    pub(crate) courses: Option<usize>,
    /// For each row that came from a table, that table and its row there. It may be shorter.
    #[serde(skip)]
    sources: Vec<Option<(Arc<Source>, usize)>>,
    /// The saved exam that the other rows were read from.
    #[serde(skip)]
    pub(crate) saved_in: Option<Origin>,
}

/// A file of students as it was read, so that an error can quote its line.
#[derive(Debug)]
pub(crate) struct Source {
    pub origin: Origin,
    pub delimiter: Option<char>,
    pub columns: Columns,
    /// Each student's line and cells.
    pub rows: Vec<(usize, Vec<String>)>,
}

impl Roster {
    /// A roster made of these cells.
    pub fn new(headers: Vec<String>, rows: Vec<Vec<String>>, columns: Columns) -> Self {
        Self { headers, rows, columns, ..Self::default() }
    }

    /// A student's ID as written, less the `#` that Brightspace puts in front.
    pub fn id(&self, row: usize) -> Option<&str> {
        self.columns.id_in(self.rows.get(row)?)
    }

    /// A student's name; `Last, First` if it is in two columns.
    pub fn name(&self, row: usize) -> Option<String> {
        self.columns.name_in(self.rows.get(row)?)
    }

    /// A student's cell in the column with this role. It is empty if there is none.
    pub fn get(&self, row: usize, role: ColumnRole) -> &str {
        self.cell(row, self.columns.of(role))
    }

    /// For each row, the first row of the same person. Only in a period does anybody have several.
    pub fn people(&self) -> Vec<usize> {
        enrolment::people(self)
    }

    /// What a message calls a row when it counts them.
    pub(crate) fn noun(&self) -> &'static str {
        if self.courses.is_some() { "enrolment" } else { "student" }
    }

    /// The course of a row in a period. Otherwise it is empty.
    pub(crate) fn course(&self, row: usize) -> &str {
        self.cell(row, self.courses)
    }

    pub(crate) fn from_file(headers: Vec<String>, source: Source) -> Self {
        let rows: Vec<Vec<String>> = source.rows.iter().map(|(_, cells)| cells.clone()).collect();
        let (columns, source) = (source.columns, Arc::new(source));
        let sources = (0..rows.len()).map(|row| Some((source.clone(), row))).collect();
        Self { headers, rows, columns, sources, ..Self::default() }
    }

    pub(crate) fn cell(&self, row: usize, column: Option<usize>) -> &str {
        let cell = column.and_then(|column| self.rows.get(row)?.get(column));
        cell.map_or("", |cell| cell.trim())
    }

    /// The cells of a column that are not empty.
    pub(crate) fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        let cells = (0..self.rows.len()).map(move |row| self.cell(row, Some(column)));
        cells.filter(|cell| !cell.is_empty())
    }

    pub(crate) fn header(&self, column: usize) -> &str {
        self.headers.get(column).map_or("", String::as_str)
    }

    /// The error for a `choice` that names none of the columns.
    pub(crate) fn no_column(&self, choice: &str) -> Diagnostic {
        let headers = self.headers.iter().filter(|header| !header.is_empty());
        let known = listed(headers.map(|header| quoted(header)), "and");
        let message =
            format!("the roster has no column {}; its columns are {known}", quoted(choice));
        Diagnostic::new(Kind::Unknown, message)
    }

    pub(crate) fn has_ids(&self) -> bool {
        (0..self.rows.len()).any(|row| self.id(row).is_some())
    }

    /// Whether every student has both a room and a seat, as in a seat table.
    pub(crate) fn is_seat_table(&self) -> bool {
        let has = |row, role| !says_nothing(self.get(row, role));
        let is_placed = |row| has(row, ColumnRole::Room) && has(row, ColumnRole::Seat);
        !self.rows.is_empty() && (0..self.rows.len()).all(is_placed)
    }

    pub(crate) fn set_cell(&mut self, row: usize, column: usize, text: &str) {
        let cells = &mut self.rows[row];
        if column < cells.len() || !text.is_empty() {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text.into();
        }
    }

    /// Writes the cell with this role, and adds its column if that is needed.
    pub(crate) fn set(&mut self, row: usize, role: ColumnRole, text: &str) {
        if self.columns.of(role).is_none() && !text.is_empty() {
            *self.columns.slot(role) = Some(self.add_column(&role.to_string()));
        }
        if let Some(column) = self.columns.of(role) {
            self.set_cell(row, column, text);
        }
    }

    pub(crate) fn add_column(&mut self, header: &str) -> usize {
        self.headers.push(header.into());
        self.headers.len() - 1
    }

    /// Empties the columns that a seat table fills in. They keep their places.
    pub(crate) fn clear_pins(&mut self) {
        for row in 0..self.rows.len() {
            for role in [ColumnRole::Room, ColumnRole::Seat, ColumnRole::Version] {
                self.set(row, role, "");
            }
        }
    }

    /// Leaves only the rows for which `stays` is true.
    pub(crate) fn retain(&mut self, stays: &[bool]) {
        let mut flags = stays.iter();
        self.rows.retain(|_| flags.next() == Some(&true));
        let mut flags = stays.iter();
        self.sources.retain(|_| flags.next() == Some(&true));
    }

    /// How a message names a student, with their course in a period.
    pub(crate) fn describe(&self, row: usize) -> String {
        match self.course(row) {
            "" => self.describe_person(row),
            course => format!("{} in {}", self.describe_person(row), printable(course)),
        }
    }

    pub(crate) fn describe_person(&self, row: usize) -> String {
        person(self.name(row).as_deref(), self.id(row))
    }

    /// The file that a row came from.
    pub(crate) fn origin(&self, row: usize) -> Option<&Origin> {
        self.source(row).map(|(source, _)| &source.origin).or(self.saved_in.as_ref())
    }

    /// Whether a student's cell with this role is from an earlier roster, and not from their file.
    pub(crate) fn is_carried(&self, row: usize, role: ColumnRole) -> bool {
        self.source(row).is_none_or(|(source, _)| source.columns.of(role).is_none())
    }

    /// "line 3", or "student 2" if the row is from no table.
    pub(crate) fn line(&self, row: usize) -> String {
        match self.source(row) {
            Some((source, at)) => source.origin.line(source.rows[at].0),
            None => format!("student {}", row + 1),
        }
    }

    /// A note about the file that the first row came from.
    pub(crate) fn note(&self, kind: Kind, text: impl Into<String>) -> Diagnostic {
        Diagnostic::new(kind, text).with_origin(self.origin(0))
    }

    /// An error that points at a student's cell with this role.
    pub(crate) fn error(
        &self,
        kind: Kind,
        row: usize,
        role: ColumnRole,
        message: String,
    ) -> Diagnostic {
        let error = match (self.source(row), &self.saved_in) {
            (Some((source, at)), _) => {
                let (line, cells) = &source.rows[at];
                let column = source.columns.of(role).unwrap_or(0);
                let location = Location::of_cell(*line, cells, column, source.delimiter);
                Diagnostic::in_file(kind, &source.origin, message).at(location)
            }
            (None, Some(file)) => {
                let message = format!("{}, {}: {message}", self.line(row), self.describe(row));
                Diagnostic::in_file(kind, file, message)
            }
            (None, None) => Diagnostic::new(kind, message),
        };
        error.on_rows([row]).on_column(self.columns.of(role))
    }

    fn source(&self, row: usize) -> Option<(&Source, usize)> {
        let (source, at) = self.sources.get(row)?.as_ref()?;
        Some((source, *at))
    }
}
