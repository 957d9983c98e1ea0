//! Reads a proctor's file: the one that the packet saves, or one made by hand.

use crate::document::AttendanceFile;
use crate::document::attendance::Mark;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Origin};
use crate::document::roster::enrolment::course_column;
use crate::document::roster::headers::first_with_header;
use crate::import::questions::Dialogue;
use crate::import::roster::{Choices, Listing};
use crate::import::table::{Content, Decoding, Row};
use crate::vocabulary::HEADS_PRESENCE;
use crate::wording::quoted;

/// Whether a file says who was present at an exam. A gradebook with a column `Attendance` does not.
pub fn is_attendance(name: &str, bytes: &[u8]) -> bool {
    let (origin, mut dialogue) = (Origin::file(name), Dialogue::default());
    let content = Content::read(&origin, bytes, Decoding::UnlessUnicode(None), &mut dialogue.notes);
    let listings =
        content.and_then(|content| listings(&origin, content, &Choices::default(), &mut dialogue));
    listings.unwrap_or_default().iter().any(|listing| {
        let has_marks = |column: usize| {
            let ticks = listing.ticks(column);
            listing.cells(column).all(|cell| ticks.presence(cell).is_some())
        };
        first_with_header(&listing.header.cells, "present").is_some()
            || presence_column(&listing.header).is_some_and(has_marks)
    })
}

pub(crate) fn read(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    dialogue: &mut Dialogue,
) -> Result<AttendanceFile, Diagnostic> {
    let mut marks = Vec::new();
    for mut listing in listings(origin, content, choices, dialogue)? {
        let Some(present) = presence_column(&listing.header) else { continue };
        listing.prepare(&[present], dialogue)?;
        let (headers, ticks) = (&listing.header.cells, listing.ticks(present));
        let exam = first_with_header(headers, "exam");
        // On a roster, `exam` is one of the headers for courses.
        let course = course_column(headers, None).filter(|&column| Some(column) != exam);
        for row in &listing.table.rows {
            let cell = |column: Option<usize>| column.map_or("", |at| row.cell(at)).to_owned();
            let presence = ticks.presence(row.cell(present));
            let Some(who) = listing.mention(row)? else {
                if presence.is_some() {
                    return Err(listing.nameless(row, present));
                }
                continue;
            };
            marks.push(Mark {
                who,
                room: cell(listing.columns.room),
                seat: cell(listing.columns.seat),
                present: presence.ok_or_else(|| unclear(&listing, row, present))?,
                course: cell(course),
                exam: cell(exam),
            });
        }
    }
    if marks.is_empty() {
        return Err(Diagnostic::in_file(Kind::Empty, origin, "there is a header but no students"));
    }
    Ok(AttendanceFile { file: origin.file.clone(), marks })
}

fn listings(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    dialogue: &mut Dialogue,
) -> Result<Vec<Listing>, Diagnostic> {
    let is_wanted = |header: &Row| presence_column(header).is_some();
    let listings = Listing::all_in(origin, content, choices, is_wanted, dialogue)?;
    if listings.is_empty() {
        let message =
            "this is no attendance file, which has the columns `id` or `name`, and `present`";
        return Err(Diagnostic::in_file(Kind::Unknown, origin, message));
    }
    Ok(listings)
}

fn presence_column(header: &Row) -> Option<usize> {
    let usual = || header.filled().find(|(_, title)| HEADS_PRESENCE.has(title));
    first_with_header(&header.cells, "present").or_else(|| Some(usual()?.0))
}

/// An empty cell may be somebody who did not come, or somebody whom nobody has looked for.
fn unclear(listing: &Listing, row: &Row, column: usize) -> Diagnostic {
    let found = match row.cell(column) {
        "" => "an empty cell".into(),
        cell => quoted(cell),
    };
    let message = format!("{found} does not say whether this student was present");
    let error = listing.table.error(Kind::Ambiguous, row, column, message);
    error.with_hint("write `yes` or `no`, or delete the row if it is not known")
}
