//! Reads the user's files into what an edit takes.

use exam_planner::Room;
use exam_roster::{Diagnostic, Document, Reader, Roster, is_saved_exam};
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
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Files {
    files: Vec<NamedFile>,
    choices: Choices,
    /// The class that the exam has, whose columns a later list follows.
    roster: Roster,
}

/// What the user has said to settle a reader's doubt.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
struct Choices {
    encoding: Option<String>,
    id_column: Option<String>,
    name_column: Option<String>,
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

/// What a file is, unless it could be both a room and a roster, or neither.
pub(super) fn identify(file: &NamedFile) -> Option<FileKind> {
    let (name, bytes) = (&file.name, &file.bytes.0[..]);
    if is_saved_exam(bytes) {
        return Some(FileKind::Exam);
    }
    if name.to_lowercase().ends_with(".toml") {
        return Some(FileKind::SetUp);
    }
    let columns = Reader::new().roster_draft(name, bytes).map(|draft| draft.columns);
    let names_people = columns.is_ok_and(|columns| columns.id.or(columns.name).is_some());
    match (Reader::new().halls(name, bytes).is_ok(), names_people) {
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
            .name_column(self.choices.name_column.as_deref());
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

pub(super) fn seats(mut reader: Reader, Files { files, roster, .. }: &Files) -> Found<Roster> {
    let table = reader.seat_table(&files[0].name, &files[0].bytes.0[..], roster)?;
    Ok((table, reader.take_notes()))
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
                draft(&mut reader, file).ok_or(error)?
            }
            Err(error) => return Err(error),
        };
        notes.extend(reader.take_notes().into_iter().map(|note| note.after_rows(rows)));
        rows += read.rows.len();
        rosters.push(read);
    }
    Ok((rosters, notes))
}

/// A roster with its mistakes left in.
fn draft(reader: &mut Reader, file: &NamedFile) -> Option<Roster> {
    // The failed attempt has left the same notes.
    reader.take_notes();
    reader.roster_draft(&file.name, &file.bytes.0[..]).ok().filter(|draft| !draft.rows.is_empty())
}
