//! The one form of everything that the user is told: errors, questions and notes.

use std::fmt;

use grid_core::text::Excerpt;
use serde::{Serialize, Serializer};

use super::answers::Answer;
use crate::wording::{escape_controls, printable};

/// An error, a question or a note, with the place that it is about.
///
/// As text it is the file, the line and the message, as far as they are known.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Diagnostic(Box<Details>);

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "DiagnosticDetails"))]
struct Details {
    kind: DiagnosticKind,
    message: String,
    hint: Option<String>,
    origin: Option<String>,
    location: Option<Location>,
    rows: Vec<usize>,
    column: Option<usize>,
    room: Option<usize>,
    setting: Option<Setting>,
    answers: Vec<Answer>,
}

/// What a [`Diagnostic`] is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DiagnosticKind {
    /// How a file was read, such as a line that was skipped.
    #[default]
    Reading,
    /// The bytes could not be read, or are not text or a workbook.
    Unreadable,
    /// The file holds no seats or no students.
    Empty,
    /// A row, a cell or a setting is not in the expected form.
    Malformed,
    /// Something can be read in more than one way.
    Ambiguous,
    /// An ID, a label, a position or a room's name is there twice.
    Repeated,
    /// A column, tag, seat, room or version is named that does not exist.
    Unknown,
    /// A stated limit is exceeded.
    TooLarge,
    /// Only the user can decide, by giving one of the [answers](Diagnostic::answers).
    Question,
    /// An ID, a label or a room was matched although it is not spelled the same.
    LooseMatch,
    /// Students have left the roster.
    Left,
    /// Students were added to the roster.
    Added,
    /// Needs, wishes, groups, pins or tags were kept although the new file lacks them.
    Carried,
    /// A need, a wish, a group or a pin is gone.
    Lost,
    /// A student's seat or a spare seat no longer exists.
    SeatGone,
    /// Versions of the paper were renamed, replaced or dropped.
    Versions,
    /// A setting or a column changes nothing.
    NoEffect,
    /// Students lack the ID or the name by which the students' page goes.
    Identity,
    /// The IDs cannot be told apart by their ends.
    SameIdEnding,
    /// A student has two exams that overlap.
    Clash,
    /// An attendance file is from another exam.
    OtherExam,
    /// A student is present in one attendance file and absent in another.
    Disagreement,
}

/// A setting that a [`Diagnostic`] concerns. As text it is its key, such as `split-by`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Setting {
    /// The encoding of the text.
    Encoding,
    /// The column of IDs.
    IdColumn,
    /// The column of names.
    NameColumn,
    /// The column of needs.
    NeedsColumn,
    /// The disability office's sheet.
    Needs,
    /// The proctors' files that the exam has taken.
    Attendance,
    /// The exam's date and time.
    When,
    /// The column of IDs, that of names, or both.
    Columns,
    /// The columns by which students are kept apart.
    Apart,
    /// The column of courses.
    Mix,
    /// What the class is sorted by to split it among the rooms.
    SplitBy,
    /// The reserved tags.
    Reserve,
    /// The versions of the paper.
    Versions,
    /// What students find themselves by.
    StudentsBy,
    /// How much of each ID is shown.
    IdDigits,
}

/// The place of a mistake in a file.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Location {
    /// The line of a text file or the row of a sheet, counted from 1.
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub line: u64,
    /// The cell of a table or the character of a grid, counted from 1.
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub column: u64,
    /// That line, split at the mistake.
    #[serde(serialize_with = "both_halves")]
    #[cfg_attr(feature = "ts", ts(type = "[string, string]"))]
    pub excerpt: Excerpt,
}

fn both_halves<S: Serializer>(excerpt: &Excerpt, to: S) -> Result<S::Ok, S::Error> {
    [&excerpt.before, &excerpt.after].serialize(to)
}

impl Location {
    /// The place of one of a line's `cells`, which a sheet has no `delimiter` between.
    pub(crate) fn of_cell(
        line: usize,
        cells: &[String],
        column: usize,
        delimiter: Option<char>,
    ) -> Self {
        let between = match delimiter {
            Some('\t') | None => " | ".into(),
            Some(delimiter) => delimiter.to_string(),
        };
        let cell = |at: usize| cells.get(at).map_or("", String::as_str);
        let before: String = (0..column).flat_map(|left| [cell(left), &between]).collect();
        let after = cells.get(column..).unwrap_or_default().join(&between);
        let excerpt = Excerpt::around(before.as_bytes(), after.as_bytes());
        Self { line: line as u64, column: column as u64 + 1, excerpt }
    }
}

impl Diagnostic {
    /// What it is about.
    pub fn kind(&self) -> DiagnosticKind {
        self.0.kind
    }

    /// A sentence for the user, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How to put it right, where that can be said.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The name of the file, with the sheet in brackets if it is a workbook.
    pub fn origin(&self) -> Option<&str> {
        self.0.origin.as_deref()
    }

    /// Where in the file, if it is about one place.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// The rows of the roster that it concerns, counted from 0.
    pub fn rows(&self) -> &[usize] {
        &self.0.rows
    }

    /// The column that it concerns, counted from 0.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// The room that it concerns, counted from 0.
    pub fn room(&self) -> Option<usize> {
        self.0.room
    }

    /// The setting that it concerns. Advice on a setting of the [`Reader`](crate::Reader) is
    /// worded so that a front end can add "with" and its own name for the setting.
    pub fn setting(&self) -> Option<Setting> {
        self.0.setting
    }

    /// The ways to settle a question, or to overrule what a note reports.
    pub fn answers(&self) -> &[Answer] {
        &self.0.answers
    }

    /// The same about a roster that follows `rows` others in one class.
    #[must_use]
    pub fn after_rows(mut self, rows: usize) -> Self {
        for row in &mut self.0.rows {
            *row += rows;
        }
        self
    }

    pub(crate) fn new(kind: DiagnosticKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), ..Details::default() }))
    }

    pub(crate) fn in_file(kind: DiagnosticKind, file: &Origin, message: impl Into<String>) -> Self {
        Self::new(kind, message).with_origin(Some(file))
    }

    pub(crate) fn question(message: String, answers: impl Into<Vec<Answer>>) -> Self {
        Self::new(DiagnosticKind::Question, message).with_answers(answers)
    }

    pub(crate) fn with_answers(mut self, answers: impl Into<Vec<Answer>>) -> Self {
        self.0.answers = answers.into();
        self
    }

    pub(crate) fn with_origin(mut self, file: Option<&Origin>) -> Self {
        self.0.origin = file.map(Origin::to_string);
        self
    }

    pub(crate) fn with_kind(mut self, kind: DiagnosticKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn at(mut self, location: Location) -> Self {
        self.0.location = Some(location);
        self
    }

    /// The same without the text of its line, which is not for everybody's eyes.
    pub(crate) fn without_excerpt(mut self) -> Self {
        if let Some(Location { line, .. }) = self.0.location.take() {
            self.0.message = format!("line {line}: {}", self.0.message);
        }
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    pub(crate) fn about(mut self, setting: Setting) -> Self {
        self.0.setting = Some(setting);
        self
    }

    pub(crate) fn settled_by(self, setting: Setting, hint: impl Into<String>) -> Self {
        self.about(setting).with_hint(hint)
    }

    pub(crate) fn on_rows(mut self, rows: impl IntoIterator<Item = usize>) -> Self {
        self.0.rows = rows.into_iter().collect();
        self
    }

    pub(crate) fn on_column(mut self, column: Option<usize>) -> Self {
        self.0.column = column;
        self
    }

    pub(crate) fn on_room(mut self, room: Option<usize>) -> Self {
        self.0.room = room;
        self
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(origin) = self.origin() {
            f.write_str(origin)?;
            if let Some(Location { line, column, .. }) = self.location() {
                write!(f, ", line {line}, column {column}")?;
            }
            f.write_str(": ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Diagnostic {}

/// The errors and questions that stopped a change, of which there is at least one. As text it is
/// the first.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.first().map(Diagnostic::to_string).unwrap_or_default())]
pub struct Rejected(pub Vec<Diagnostic>);

impl From<Diagnostic> for Rejected {
    fn from(error: Diagnostic) -> Self {
        Self(vec![error])
    }
}

/// The file, and the sheet within it, that something was read from.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub file: String,
    pub sheet: Option<String>,
}

impl Origin {
    pub(crate) fn file(name: &str) -> Self {
        Self { file: name.into(), sheet: None }
    }

    /// "line 3" in text, "row 3" in a sheet.
    pub(crate) fn line(&self, number: usize) -> String {
        format!("{} {number}", if self.sheet.is_some() { "row" } else { "line" })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&escape_controls(&self.file))?;
        match &self.sheet {
            Some(sheet) => write!(f, "[{}]", printable(sheet)),
            None => Ok(()),
        }
    }
}

/// The notes on the files read so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes(pub Vec<Diagnostic>);

impl Notes {
    pub(crate) fn add(&mut self, file: &Origin, note: impl fmt::Display) {
        self.0.push(Diagnostic::in_file(DiagnosticKind::Reading, file, note.to_string()));
    }
}
