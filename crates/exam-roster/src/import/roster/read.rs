//! From a file to a roster in which every student can be told from the others.

use super::choices::{Choices, Courses};
use super::header_row::find_header;
use super::sheet::{self, Sheet};
use super::{students, workbook};
use crate::document::Roster;
use crate::document::answers::{Answer, subject};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Origin, Setting};
use crate::document::roster::rounding::USE_THE_ORIGINAL;
use crate::document::roster::{IdSource, Source, identity, merge};
use crate::import::questions::{Dialogue, question_at};
use crate::import::table::{Content, MAX_CELLS, Row, Table, sniff_delimiter, split, too_large};
use crate::vocabulary::header_key;

/// Unless the user has made `choices`, the roster has the same columns as the `earlier` one.
pub(crate) fn read(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    earlier: &Roster,
    dialogue: &mut Dialogue,
) -> Result<Roster, Diagnostic> {
    let choices =
        if choices.are_binding() { choices } else { &Choices::made_for(earlier, &choices.courses) };
    let roster = read_each(origin, content, choices, dialogue, |table, dialogue| {
        let mut sheet = sheet::read(table, choices, dialogue)?;
        if sheet.errors.is_empty() {
            settle_nameless_rows(&mut sheet, dialogue);
        }
        let mut roster = roster_in(&sheet, choices)?;
        merge::adopt_columns(&mut roster, earlier);
        let id_header = |roster: &Roster| roster.columns.id.map(|id| header_key(roster.header(id)));
        if !choices.are_binding()
            && id_header(earlier).is_some()
            && id_header(earlier) == id_header(&roster)
        {
            // Which of two columns holds the IDs was settled for the earlier roster.
            sheet.errors.retain(|error| error.setting() != Some(Setting::IdColumn));
        }
        if let Some(error) = dialogue.ask_all(sheet.errors).next() {
            return Err(error);
        }
        if choices.courses.is_enrolment && roster.courses.is_none() {
            let message = "with a timetable, each row needs a course, and no column is headed so";
            let error = roster.note(Kind::Unknown, message);
            return Err(error.settled_by(Setting::Mix, "add a column `course`, or name the column"));
        }
        students::check_identities(&roster)?;
        students::note_unusual(&roster, &sheet.table, &mut dialogue.notes);
        Ok(roster)
    })?;
    let error = identity::nameless_rows(&roster).chain(identity::repeated_ids(&roster)).next();
    error.map_or(Ok(roster), Err)
}

/// Errors in the columns become notes. Those in the rows are found again when the exam is resolved.
pub(crate) fn read_draft(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    dialogue: &mut Dialogue,
) -> Result<Roster, Diagnostic> {
    // A timetable may follow.
    let mut choices = choices.clone();
    choices.courses.is_enrolment = true;
    let choices = &choices;
    read_each(origin, content, choices, dialogue, |table, dialogue| {
        let sheet = sheet::read(table, choices, dialogue)?;
        let roster = roster_in(&sheet, choices)?;
        students::check_identities(&roster)?;
        students::note_unusual(&roster, &sheet.table, &mut dialogue.notes);
        dialogue.notes.0.extend(sheet.errors);
        Ok(roster)
    })
}

/// Looks first for the columns that identify the students of `roster`. The table is one that we
/// wrote, so whatever might be a student is one.
pub(crate) fn read_seat_table(
    origin: &Origin,
    content: Content,
    roster: &Roster,
    courses: &Courses,
    dialogue: &mut Dialogue,
) -> Result<Roster, Diagnostic> {
    let choices = &Choices::same_as(roster, courses);
    let table = match content {
        Content::Text(text) => split_text(origin, &text, choices)?,
        Content::Sheets(mut sheets) => {
            let with_header = sheets.iter().position(|sheet| find_header(sheet, choices).is_some());
            sheets.swap_remove(with_header.unwrap_or(0))
        }
    };
    let mut own = Dialogue::default();
    let sheet = sheet::read(table, choices, &mut own);
    dialogue.notes.0.extend(own.notes.0.into_iter().filter(|note| note.kind() != Kind::Question));
    let sheet = sheet?;
    let mut table = roster_in(&sheet, choices)?;
    if let Some(error) = sheet.errors.into_iter().chain(identity::nameless_rows(&table)).next() {
        return Err(error);
    }
    if table.columns.seat.is_none() {
        let message = "there is no `seat` column, so this is not an earlier result";
        return Err(table.note(Kind::Unknown, message));
    }
    if let Some(error) = identity::repeated_ids(&table).next() {
        return Err(error.with_hint(USE_THE_ORIGINAL));
    }
    // The user did not choose that column here, and may not have chosen it at all.
    if table.columns.id_source == IdSource::Chosen {
        table.columns.id_source = roster.columns.id_source;
    }
    Ok(table)
}

/// Has `read` make a roster of each table that holds the class, and joins them.
fn read_each(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    dialogue: &mut Dialogue,
    read: impl Fn(Table, &mut Dialogue) -> Result<Roster, Diagnostic>,
) -> Result<Roster, Diagnostic> {
    match content {
        Content::Text(text) => read(split_text(origin, &text, choices)?, dialogue),
        Content::Sheets(sheets) => workbook::read(origin, sheets, choices, dialogue, read),
    }
}

/// The right delimiter is that under which most headers are known.
pub(super) fn split_text(
    origin: &Origin,
    text: &str,
    choices: &Choices,
) -> Result<Table, Diagnostic> {
    let score = |table: &Table| {
        let header = find_header(table, choices)?;
        // Moodle offers a colon, but one known word before it is only a title such as `Name: Final`.
        let is_title = table.delimiter == Some(':') && header.score < 2;
        (!is_title).then(|| (header.score, table.rows[header.at].width))
    };
    split(origin, text, sniff_delimiter(origin, text, score).unwrap_or(b','), usize::MAX)
}

/// Such a row may be a line for signatures, or a student who was typed into the wrong column.
fn settle_nameless_rows(Sheet { table, columns, .. }: &mut Sheet, dialogue: &mut Dialogue) {
    let nameless: Vec<Row> =
        table.rows.extract_if(.., |row| columns.is_nameless(&row.cells)).collect();
    for row in nameless {
        if dialogue.answers.takes(&row.text()) != Some(false) {
            let question = "this row has neither an ID nor a name; is it a student?";
            let answers = vec![Answer::Skip(subject(&row.text()))];
            let cell = (&*table, &row, columns.id.or(columns.name).unwrap_or(0));
            dialogue
                .ask(question_at(cell, question, answers).with_hint("fill in the ID or the name"));
        }
    }
}

fn roster_in(
    Sheet { table, headers, columns, .. }: &Sheet,
    choices: &Choices,
) -> Result<Roster, Diagnostic> {
    if table.rows.is_empty() {
        let message = "there is a header but no students";
        return Err(Diagnostic::in_file(Kind::Empty, &table.origin, message));
    }
    if table.rows.len().saturating_mul(headers.len()) > MAX_CELLS {
        return Err(too_large(&table.origin, format!("{MAX_CELLS} cells")));
    }
    let rows = table.rows.iter().map(|row| (row.line, row.cells.clone())).collect();
    let (origin, delimiter) = (table.origin.clone(), table.delimiter);
    let source = Source { origin, delimiter, columns: *columns, rows };
    let mut roster = Roster::from_file(headers.clone(), source);
    roster.courses = choices.courses.column_in(headers);
    Ok(roster)
}
