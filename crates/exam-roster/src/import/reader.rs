//! The public way to read rooms, rosters, timetables, seat tables and saved exams.

use std::io::Read;

use exam_planner::Room;

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Origin};
use crate::document::{Answer, Answers, AttendanceFile, Document, NeedsSheet, Roster, Timetable};
use crate::import::questions::Dialogue;
use crate::import::roster::{self, Choices};
use crate::import::table::{Content, Decoding};
use crate::import::{attendance, hall, needs_sheet, saved_exam, timetable};
use crate::text::Encoding;

/// Reads rooms, rosters, timetables and seat tables from CSV, TSV, plain text, xlsx, xls or ods,
/// and saved exams.
///
/// The form is told from the content. A file's `name` is used in messages and to name its rooms.
/// A table may be up to 32 MB.
///
/// Where a file can be meant in two ways, reading it fails with a [question](Kind::Question), and
/// any further questions are among the notes. Give an [`answer`](Self::answer), and read it again.
///
/// ```
/// let mut reader = exam_roster::Reader::new();
/// let roster = reader.roster("class.csv", "Final exam\nID;Name\n007;Ann Lee\n".as_bytes())?;
/// assert_eq!(roster.id(0), Some("007"));
/// assert!(reader.take_notes()[0].message().contains("skipped 1 title line"));
/// # Ok::<(), exam_roster::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    encoding: Option<Encoding>,
    choices: Choices,
    needs_sheet_columns: Vec<String>,
    defers_questions: bool,
    dialogue: Dialogue,
}

impl Reader {
    /// A reader that detects everything.
    pub fn new() -> Self {
        Self::default()
    }

    /// The encoding of the roster, and of other files that are not Unicode. A byte order mark
    /// overrules it.
    #[must_use]
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// The roster's column of IDs, by header or by number from 1.
    #[must_use]
    pub fn id_column(mut self, column: Option<&str>) -> Self {
        self.choices.id = column.map(Into::into);
        self
    }

    /// The roster's column of names, by header or by number from 1. Two columns with a comma
    /// between them, as in `Surname,Forename` or `2,3`, are joined as `Last, First`.
    #[must_use]
    pub fn name_column(mut self, column: Option<&str>) -> Self {
        self.choices.name = column.map(Into::into);
        self
    }

    /// The column of courses in rosters and timetables, if it has no usual header.
    #[must_use]
    pub fn course_column(mut self, column: Option<&str>) -> Self {
        self.choices.courses.column = column.map(Into::into);
        self
    }

    /// Whether rosters are those of a period, with a row for each student and course.
    #[must_use]
    pub fn enrolment(mut self, is_enrolment: bool) -> Self {
        self.choices.courses.is_enrolment = is_enrolment;
        self
    }

    /// Whether the exam names the front of its rooms, so that a plan's captions need not show it.
    #[must_use]
    pub fn has_front(mut self, has_front: bool) -> Self {
        self.dialogue.has_front = has_front;
        self
    }

    /// The names of the rooms that the exam has, which a new table of rooms then keeps.
    #[must_use]
    pub fn known_rooms(mut self, names: Vec<String>) -> Self {
        self.dialogue.known_rooms = names;
        self
    }

    /// The answers that an exam has kept, in place of any given so far.
    #[must_use]
    pub fn answers(mut self, answers: Answers) -> Self {
        self.dialogue.answers = answers;
        self
    }

    /// Settles a question that a file raises.
    #[must_use]
    pub fn answer(mut self, answer: Answer) -> Self {
        match answer {
            Answer::IdColumn(column) => self.choices.id = Some(column),
            Answer::NameColumn(column) => self.choices.name = Some(column),
            Answer::NeedsSheetColumns(columns) => self.needs_sheet_columns = columns,
            other => self.dialogue.answers.keep(other),
        }
        self
    }

    /// Leaves all questions among the notes, for a front end that asks those of several files at
    /// once. What was read with a question open is a guess, and must not be seated.
    #[must_use]
    pub fn defer_questions(self) -> Self {
        Self { defers_questions: true, ..self }
    }

    /// The rooms in a file: grids of `.` and `x`, grids of labels, seat lists, or tables of rooms.
    ///
    /// # Errors
    ///
    /// If the file is in none of these forms, can be read in two ways, repeats a label or is past
    /// a limit.
    pub fn halls(&mut self, name: &str, input: impl Read) -> Result<Vec<Room>, Diagnostic> {
        self.read(
            name,
            input,
            Decoding::UnlessUnicode(self.encoding),
            |origin, content, _, dialogue| hall::read(origin, content, dialogue),
        )
    }

    /// The roster in a file.
    ///
    /// # Errors
    ///
    /// If the file is no roster, its columns are unclear, a row has neither an ID nor a name, an
    /// ID is there twice, or the file is past a limit.
    pub fn roster(&mut self, name: &str, input: impl Read) -> Result<Roster, Diagnostic> {
        self.roster_like(name, input, &Roster::default())
    }

    /// The roster in a file that follows an `earlier` one. Unless this reader has columns chosen,
    /// it has the same columns of IDs and names, if the file has them.
    ///
    /// # Errors
    ///
    /// As for [`roster`](Self::roster).
    pub fn roster_like(
        &mut self,
        name: &str,
        input: impl Read,
        earlier: &Roster,
    ) -> Result<Roster, Diagnostic> {
        self.read(
            name,
            input,
            Decoding::Always(self.encoding),
            |origin, content, choices, dialogue| {
                roster::read(origin, content, choices, earlier, dialogue)
            },
        )
    }

    /// The roster in a file even if its columns are unclear or some of its rows are wrong, for a
    /// front end in which the user mends it. What is unclear becomes a note.
    ///
    /// # Errors
    ///
    /// If the file is no table of students at all, or is past a limit.
    pub fn roster_draft(&mut self, name: &str, input: impl Read) -> Result<Roster, Diagnostic> {
        self.read(name, input, Decoding::Always(self.encoding), roster::read_draft)
    }

    /// An earlier seat table of much the same class as `roster`.
    ///
    /// # Errors
    ///
    /// As for [`roster`](Self::roster), and if the file has no `seat` column.
    pub fn seat_table(
        &mut self,
        name: &str,
        input: impl Read,
        roster: &Roster,
    ) -> Result<Roster, Diagnostic> {
        self.read(
            name,
            input,
            Decoding::UnlessUnicode(self.encoding),
            |origin, content, choices, dialogue| {
                roster::read_seat_table(origin, content, roster, &choices.courses, dialogue)
            },
        )
    }

    /// The timetable in a file: the columns `course`, `date` and `time`, and perhaps `end` or
    /// `duration`, and `rooms`.
    ///
    /// # Errors
    ///
    /// If a column is missing, a date or a time cannot be read, a course has two times, or it is
    /// unclear whether two exams overlap.
    pub fn timetable(&mut self, name: &str, input: impl Read) -> Result<Timetable, Diagnostic> {
        self.read(
            name,
            input,
            Decoding::UnlessUnicode(self.encoding),
            |origin, content, choices, dialogue| {
                timetable::read(origin, content, choices.courses.column.as_deref(), dialogue)
            },
        )
    }

    /// The disability office's sheet, for [`Edit::TakeNeeds`](crate::Edit::TakeNeeds). No error or
    /// note quotes a line of it.
    ///
    /// # Errors
    ///
    /// If it has no column of IDs or names, its column of needs is unclear, a row with needs names
    /// nobody, or it has more than 20,000 rows.
    pub fn needs_sheet(&mut self, name: &str, input: impl Read) -> Result<NeedsSheet, Diagnostic> {
        let (named, earlier) = (self.needs_sheet_columns.clone(), self.take_notes());
        let sheet = self.read(
            name,
            input,
            Decoding::UnlessUnicode(self.encoding),
            |origin, content, choices, dialogue| {
                needs_sheet::read(origin, content, choices, &named, dialogue)
            },
        );
        let notes = self.take_notes().into_iter().map(Diagnostic::without_excerpt);
        self.dialogue.notes.0 = earlier.into_iter().chain(notes).collect();
        sheet.map_err(Diagnostic::without_excerpt)
    }

    /// A proctor's file, for [`Edit::TakeAttendance`](crate::Edit::TakeAttendance).
    ///
    /// # Errors
    ///
    /// If it lacks the column `present` or one of IDs or names, or a row says neither yes nor no.
    pub fn attendance(
        &mut self,
        name: &str,
        input: impl Read,
    ) -> Result<AttendanceFile, Diagnostic> {
        self.read(name, input, Decoding::UnlessUnicode(self.encoding), attendance::read)
    }

    /// A saved exam of this or any earlier release, of up to 128 MB.
    ///
    /// Only its form is checked. [`Document::resolve`] finds what else is wrong with it.
    ///
    /// # Errors
    ///
    /// If the file is no saved exam, is damaged, is of a later version or is past a limit.
    pub fn saved_exam(&mut self, name: &str, input: impl Read) -> Result<Document, Diagnostic> {
        saved_exam::read(Origin::file(name), input)
    }

    /// What the user should be told about the files read since the last call: skipped lines,
    /// guessed encodings and the like.
    pub fn take_notes(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.dialogue.notes.0)
    }

    fn read<T>(
        &mut self,
        name: &str,
        input: impl Read,
        decoding: Decoding,
        how: impl FnOnce(&Origin, Content, &Choices, &mut Dialogue) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let (origin, earlier) = (Origin::file(name), self.take_notes());
        let result = Content::read(&origin, input, decoding, &mut self.dialogue.notes)
            .and_then(|content| how(&origin, content, &self.choices, &mut self.dialogue));
        let notes = &mut self.dialogue.notes.0;
        // An error may only follow from the guess that reading went on with.
        let question = notes.iter().position(|note| note.kind() == Kind::Question);
        let question = question.filter(|_| result.is_err() || !self.defers_questions);
        let result = question.map_or(result, |at| Err(notes.remove(at)));
        notes.splice(..0, earlier);
        result
    }
}
