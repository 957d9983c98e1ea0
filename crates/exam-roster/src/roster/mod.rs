//! A roster is a table that is carried to the output whole, and the few columns that matter.

mod bare;
mod columns;
mod header_row;
mod headers;
mod previous;
mod sheet;

pub(crate) use columns::{Choices, Columns};
pub use previous::Previous;
use rustc_hash::FxHashMap;

use crate::error::{InputError, InputErrorKind as Kind, Notes, Origin};
use crate::hall::split_tags;
use crate::table::{Content, MAX_CELLS, Row, Table, header_key, is_total, too_large};
use crate::wording::{counted, listed, printable, quoted};

/// The students of a class, with every column that their file had.
#[derive(Clone, Debug)]
pub struct Roster {
    /// One row for each student.
    pub(crate) table: Table,
    pub(crate) headers: Vec<String>,
    pub(crate) columns: Columns,
    students: Vec<Student>,
}

/// One student of a [`Roster`], who has an ID, a name or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    id: Option<String>,
    name: Option<String>,
    needs: Vec<String>,
}

impl Student {
    /// The ID, exactly as written.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The name; `Last, First` if the roster has it in two columns.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The tags that the student's seat must have, in lower case and sorted.
    pub fn needs(&self) -> &[String] {
        &self.needs
    }

    /// How a message names the student.
    pub(crate) fn describe(&self) -> String {
        match (self.name(), self.id()) {
            (Some(name), Some(id)) => format!("{} ({})", printable(name), printable(id)),
            (name, id) => printable(name.or(id).unwrap_or_default()),
        }
    }
}

impl Roster {
    /// The students in the order of the file. There is at least one.
    pub fn students(&self) -> &[Student] {
        &self.students
    }

    pub(crate) fn read(
        origin: &Origin,
        content: Content,
        choices: &Choices,
        notes: &mut Notes,
    ) -> Result<Self, InputError> {
        let roster = Self::from_content(origin, content, choices, notes)?;
        roster.check_ids(None)?;
        roster.note_doubts(notes);
        roster.note_unread_columns(notes);
        Ok(roster)
    }

    fn from_content(
        origin: &Origin,
        content: Content,
        choices: &Choices,
        notes: &mut Notes,
    ) -> Result<Self, InputError> {
        let sheet::Sheet { table, headers, columns } =
            sheet::read(origin, content, choices, notes)?;
        if table.rows.is_empty() {
            return Err(InputError::new(
                Kind::Empty,
                &table.origin,
                "there is a header but no students",
            ));
        }
        if table.rows.len() * headers.len() > MAX_CELLS {
            return Err(too_large(origin, format!("{MAX_CELLS} cells")));
        }
        let student = |row: &Row| {
            let cell = |column: Option<usize>| {
                column.map(|column| row.cell(column)).filter(|cell| !cell.is_empty())
            };
            let name = match (cell(columns.name), cell(columns.given_name)) {
                (Some(last), Some(first)) => Some(format!("{last}, {first}")),
                (last, first) => last.or(first).map(Into::into),
            };
            let needs = split_tags(cell(columns.needs).unwrap_or_default());
            let student = Student { id: cell(columns.id).map(Into::into), name, needs };
            if student.id.is_none() && student.name.is_none() {
                let column = row.filled().next().map_or(0, |(column, _)| column);
                let error = table.error(
                    Kind::Malformed,
                    row,
                    column,
                    "this row has neither an ID nor a name",
                );
                return Err(error.with_hint("fill one in, or delete the row"));
            }
            Ok(student)
        };
        let students = table.rows.iter().map(student).collect::<Result<_, _>>()?;
        Ok(Self { table, headers, columns, students })
    }

    /// A student's cell in a column that the roster may not have.
    pub(crate) fn cell(&self, student: usize, column: Option<usize>) -> &str {
        column.map_or("", |column| self.table.rows[student].cell(column))
    }

    /// An error that points at a student's cell.
    pub(crate) fn error(
        &self,
        kind: Kind,
        student: usize,
        column: Option<usize>,
        message: String,
    ) -> InputError {
        self.table.error(kind, &self.table.rows[student], column.unwrap_or(0), message)
    }

    pub(crate) fn line_of(&self, student: usize) -> String {
        self.table.origin.line(self.table.rows[student].line)
    }

    fn check_ids(&self, hint: Option<&str>) -> Result<(), InputError> {
        let mut first_with = FxHashMap::default();
        for (student, id) in
            self.students.iter().enumerate().filter_map(|(at, student)| Some((at, student.id()?)))
        {
            if let Some(first) = first_with.insert(id, student) {
                let (first, second) = (self.line_of(first), self.line_of(student));
                let message = format!("the ID {} is on both {first} and {second}", quoted(id));
                let error = self.error(Kind::Repeated, student, self.columns.id, message);
                return Err(hint.into_iter().fold(error, InputError::with_hint));
            }
        }
        Ok(())
    }

    /// A column such as `Special Needs` may hold anything, so it is pointed out and not read.
    fn note_unread_columns(&self, notes: &mut Notes) {
        let Columns { id, name, needs, seat, .. } = self.columns;
        let jobs = [(needs, "needs", &["need", "accommodation"][..]), (seat, "seat", &["seat"])];
        for (_, proper, words) in jobs.into_iter().filter(|(column, ..)| column.is_none()) {
            let near = self.headers.iter().enumerate().filter(|&(column, header)| {
                words.iter().any(|word| header_key(header).contains(word))
                    && ![id, name, needs].contains(&Some(column))
                    && self.table.rows.iter().any(|row| !row.cell(column).is_empty())
            });
            let near = listed(near.map(|(_, header)| quoted(header)), "or");
            if !near.is_empty() {
                let note = format!("seats are not chosen by {near}; for that, head it `{proper}`");
                notes.add(&self.table.origin, note);
            }
        }
    }

    /// Everybody is seated, but some rows deserve a second look.
    fn note_doubts(&self, notes: &mut Notes) {
        let origin = &self.table.origin;
        let without_id: Vec<usize> =
            (0..self.students.len()).filter(|&at| self.students[at].id.is_none()).collect();
        if self.columns.id.is_some() && !without_id.is_empty() {
            let lines = listed(without_id.iter().map(|&at| self.line_of(at)), "and");
            notes.add(
                origin,
                format_args!(
                    "seating {} with no ID: {lines}",
                    counted(without_id.len(), "student")
                ),
            );
        }
        let mut first_with = FxHashMap::default();
        let repeats = without_id.iter().filter_map(|&at| {
            let name = self.students[at].name()?;
            let first = first_with.insert(name, at)?;
            Some(format!("{} ({} and {})", quoted(name), self.line_of(first), self.line_of(at)))
        });
        let repeats = listed(repeats, "and");
        if !repeats.is_empty() {
            notes.add(origin, format_args!("a name that is there twice gets two seats: {repeats}"));
        }
        let doubtful = self.students.iter().enumerate().filter(|(_, student)| {
            student.name() == Some(headers::CANVAS_TEST_STUDENT)
                || student.id().or(student.name()).is_some_and(is_total)
        });
        let doubtful = listed(
            doubtful.map(|(at, student)| format!("{} on {}", student.describe(), self.line_of(at))),
            "and",
        );
        if !doubtful.is_empty() {
            notes
                .add(origin, format_args!("seating {doubtful}; delete what is not a real student"));
        }
    }
}
