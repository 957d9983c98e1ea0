//! The two pages of a document, and who will not find their seat on the students' page.

use std::io::{self, Write};

use exam_planner::{Exam, Plan};

use crate::document::Document;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use crate::export::pages::{self, Lookup, PageError, PageOptions};
use crate::wording::{counted, listed, printable};

/// Writes the staff's packet: an overview, and each room's signs, lists and chart.
///
/// # Errors
///
/// If the planner does not accept the exam, or `output` fails.
pub fn write_packet_of(document: &Document, output: impl Write) -> io::Result<()> {
    let resolved = document.resolve();
    Ok(pages::write_packet(&resolved.exam, &resolved.plan, &page_options(document), output)?)
}

/// Writes the page on which students look up their seat.
///
/// # Errors
///
/// If [`check_students_page`] fails, the planner does not accept the exam, or `output` fails.
pub fn write_students_page_of(document: &Document, output: impl Write) -> io::Result<()> {
    let resolved = document.resolve();
    note_left_out(document, &resolved.exam)
        .map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
    let options = page_options(document);
    Ok(pages::write_students_page(&resolved.exam, &resolved.plan, &options, output)?)
}

/// Checks that students will find themselves on their page, and returns a note on those who will
/// not. It needs no seats, and seals nothing.
///
/// # Errors
///
/// If nobody has what the page goes by, or if shortened IDs look the same.
pub fn check_students_page(document: &Document) -> Result<Vec<Diagnostic>, Diagnostic> {
    Ok(Vec::from_iter(note_left_out(document, &document.resolve().exam)?))
}

/// A line such as `Ann Lee (007) on A1 in seminar` for each student in a private room. No public
/// sheet or page has them, so the staff must tell them.
pub fn private_seats(document: &Document) -> Vec<String> {
    let resolved = document.resolve();
    private_seats_in(&resolved.exam, &resolved.plan)
}

pub(super) fn private_seats_in(exam: &Exam, plan: &Plan) -> Vec<String> {
    let is_private: Vec<bool> = exam.rooms.iter().map(|room| exam.is_private(room)).collect();
    let mut lines = Vec::new();
    for (student, placement) in exam.students.iter().zip(&plan.seats) {
        if let Some(placement) = placement
            && let Some(seat) = exam.seat(placement.seat)
            && is_private[placement.seat.room]
        {
            let room = printable(&exam.rooms[placement.seat.room].name);
            lines.push(format!("{student} on {} in {room}", printable(&seat.label)));
        }
    }
    lines
}

fn page_options(document: &Document) -> PageOptions {
    PageOptions {
        title: document.settings().title.clone(),
        when: document.settings().when.clone(),
        students_by: document.settings().students_by,
        id_digits: document.settings().id_digits,
    }
}

/// Names those who have nothing to find themselves by. It is an error if that is everybody.
fn note_left_out(document: &Document, exam: &Exam) -> Result<Option<Diagnostic>, Diagnostic> {
    let options = page_options(document);
    if options.id_digits == Some(0) {
        let message = "the students' page has to show at least 1 character of each ID";
        return Err(Diagnostic::new(Kind::Malformed, message).about(Setting::IdDigits));
    }
    let rows = options.check(exam).map_err(|error| {
        let same = Diagnostic::new(Kind::SameIdEnding, error.to_string()).about(Setting::IdDigits);
        match error {
            PageError::SameIdEnding { students, .. } => same.on_rows(students),
            _ => same,
        }
    })?;
    let what = if options.lookup_among(&exam.students) == Lookup::Name { "name" } else { "ID" };
    if rows.is_empty() {
        return Ok(None);
    }
    if rows.len() == exam.students.len() {
        let message =
            format!("the students' page needs {what}s by which students can find their seats");
        let error = Diagnostic::new(Kind::Identity, message).about(Setting::StudentsBy);
        return Err(
            error.with_hint(format!("add a column of {what}s to the roster, or choose one"))
        );
    }
    let count = counted(rows.len(), "student");
    let who = listed(rows.iter().map(|&row| document.roster().describe(row)), "and");
    let message = format!(
        "the students' page leaves out {count} with no {what}, so tell them yourself: {who}"
    );
    Ok(Some(Diagnostic::new(Kind::Identity, message).on_rows(rows)))
}
