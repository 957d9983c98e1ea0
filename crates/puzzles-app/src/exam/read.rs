//! Reads the user's files into what an edit takes.

use exam_planner::{Front, Room};
use exam_roster::{
    Answer, Answers, AttendanceFile, Diagnostic, DiagnosticKind, Document, Language, NeedsSheet,
    Reader, Roster, Timetable, is_attendance, is_needs_sheet, is_saved_exam, is_timetable,
};
use serde::{Deserialize, Serialize};

use crate::bytes::NamedFile;
use crate::reply::{self, Failure, Reply};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum FileKind {
    Exam,
    SetUp,
    Rooms,
    Roster,
    Timetable,
    /// A list that may be the disability office's sheet.
    Needs,
    Attendance,
    Words,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Files {
    files: Vec<NamedFile>,
    choices: Choices,
    /// The class that the exam has, whose columns a later list follows.
    roster: Roster,
    /// What the exam has kept, and its front if the user has set one.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, as = "Option<Answers>"))]
    answers: Answers,
    #[cfg_attr(test, ts(optional))]
    front: Option<Front>,
    /// The exam's column of courses.
    #[cfg_attr(test, ts(optional))]
    mix: Option<String>,
    /// Whether a roster has a row for each student and course.
    #[serde(default)]
    is_period: bool,
    /// The rooms that the exam has.
    #[serde(default)]
    room_names: Vec<String>,
}

/// What the user has said to settle a reader's doubt.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
struct Choices {
    encoding: Option<String>,
    id_column: Option<String>,
    name_column: Option<String>,
    course_column: Option<String>,
    answers: Option<Vec<Answer>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Reading<Content> {
    Read { content: Content, notes: Vec<Diagnostic> },
    Unreadable(Diagnostic),
}

/// What some files hold, and the notes on them.
type Found<Content> = Result<(Content, Vec<Diagnostic>), Diagnostic>;

/// What a file is, unless it could be both a room and a roster, or neither. `mix` is the exam's
/// column of courses.
pub(super) fn identify(file: &NamedFile, mix: Option<&str>) -> Option<FileKind> {
    let (name, bytes) = (&file.name, &file.bytes.0[..]);
    if is_saved_exam(bytes) {
        return Some(FileKind::Exam);
    }
    if name.to_lowercase().ends_with(".toml") {
        return Some(FileKind::SetUp);
    }
    if name.to_lowercase().ends_with(".ftl") {
        return Some(FileKind::Words);
    }
    if is_attendance(name, bytes) {
        return Some(FileKind::Attendance);
    }
    if is_timetable(name, bytes) {
        return Some(FileKind::Timetable);
    }
    if is_needs_sheet(name, bytes) {
        return Some(FileKind::Needs);
    }
    let draft = Reader::new().defer_questions().roster_draft(name, bytes);
    let names_people = draft.is_ok_and(|draft| draft.columns.id.or(draft.columns.name).is_some());
    let mut reader = Reader::new().defer_questions();
    if !names_people && reader.clone().course_column(mix).timetable(name, bytes).is_ok() {
        return Some(FileKind::Timetable);
    }
    let has_rooms = reader.halls(name, bytes).is_ok();
    // Where the user is only asked whether the file is a room at all, the one answer is yes.
    let is_unlikely = |note: &Diagnostic| note.answers().len() == 1;
    match (has_rooms && !reader.take_notes().iter().any(is_unlikely), names_people) {
        (true, false) => Some(FileKind::Rooms),
        (false, true) => Some(FileKind::Roster),
        _ => None,
    }
}

impl Files {
    /// `find` gets at least one file.
    pub(super) fn read<Content: Serialize>(
        &self,
        find: fn(Reader, &Self) -> Found<Content>,
    ) -> Reply {
        if self.files.is_empty() {
            return Err(Failure::new("there is no file to read"));
        }
        let reader = Reader::new()
            .encoding(self.choices.encoding.as_deref().map(str::parse).transpose()?)
            .id_column(self.choices.id_column.as_deref())
            .name_column(self.choices.name_column.as_deref())
            .course_column(self.choices.course_column.as_deref().or(self.mix.as_deref()))
            .enrolment(self.is_period)
            .has_front(self.front.is_some())
            .known_rooms(self.room_names.clone())
            .answers(self.answers.clone());
        let reader = self.choices.answers.iter().flatten().cloned().fold(reader, Reader::answer);
        reply::ok(match find(reader, self) {
            Ok((content, notes)) => Reading::Read { content, notes },
            Err(error) => Reading::Unreadable(error),
        })
    }
}

pub(super) fn exam(mut reader: Reader, Files { files, .. }: &Files) -> Found<Document> {
    let document = reader.saved_exam(&files[0].name, &files[0].bytes.0[..])?;
    Ok((document, reader.take_notes()))
}

pub(super) fn rooms(mut reader: Reader, Files { files, .. }: &Files) -> Found<Vec<Room>> {
    let mut rooms = Vec::new();
    for file in files {
        rooms.extend(reader.halls(&file.name, &file.bytes.0[..])?);
    }
    Ok((rooms, reader.take_notes()))
}

pub(super) fn timetable(mut reader: Reader, Files { files, .. }: &Files) -> Found<Timetable> {
    let timetable = reader.timetable(&files[0].name, &files[0].bytes.0[..])?;
    Ok((timetable, reader.take_notes()))
}

pub(super) fn seats(mut reader: Reader, Files { files, roster, .. }: &Files) -> Found<Roster> {
    let table = reader.seat_table(&files[0].name, &files[0].bytes.0[..], roster)?;
    Ok((table, reader.take_notes()))
}

pub(super) fn needs(mut reader: Reader, Files { files, .. }: &Files) -> Found<NeedsSheet> {
    let sheet = reader.needs_sheet(&files[0].name, &files[0].bytes.0[..])?;
    Ok((sheet, reader.take_notes()))
}

pub(super) fn attendance(
    mut reader: Reader,
    Files { files, .. }: &Files,
) -> Found<Vec<AttendanceFile>> {
    let read = files.iter().map(|file| reader.attendance(&file.name, &file.bytes.0[..]));
    Ok((read.collect::<Result<_, _>>()?, reader.take_notes()))
}

pub(super) fn words(_: Reader, Files { files, .. }: &Files) -> Found<Language> {
    Ok((Language::read(&files[0].name, &files[0].bytes.0[..])?, Vec::new()))
}

/// The rows of the notes count through all the files.
pub(super) fn rosters(
    mut reader: Reader,
    Files { files, roster, .. }: &Files,
) -> Found<Vec<Roster>> {
    let (mut rosters, mut notes, mut rows) = (Vec::new(), Vec::new(), 0);
    for file in files {
        let read = match reader.roster_like(&file.name, &file.bytes.0[..], roster) {
            Ok(read) => read,
            // A first roster can be put right in the page. A later one could cost students their
            // seats or their needs.
            Err(error) if files.len() == 1 && roster.rows.is_empty() => {
                draft(&mut reader, file, error)?
            }
            Err(error) => return Err(error),
        };
        notes.extend(reader.take_notes().into_iter().map(|note| note.after_rows(rows)));
        rows += read.rows.len();
        rosters.push(read);
    }
    Ok((rosters, notes))
}

/// A roster with its mistakes left in, or else what has to be answered first, or the `error`.
fn draft(reader: &mut Reader, file: &NamedFile, error: Diagnostic) -> Result<Roster, Diagnostic> {
    // The failed attempt has left the same notes.
    reader.take_notes();
    reader
        .roster_draft(&file.name, &file.bytes.0[..])
        .map_err(|other| if other.kind() == DiagnosticKind::Question { other } else { error })
}
