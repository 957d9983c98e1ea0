//! The two pages of a document, and the guard that keeps names off a page that should have none.
//! The guard judges the IDs by their values, since a column of any name may hold e-mail addresses.

use std::collections::BTreeSet;
use std::io::{self, Write};

use exam_planner::{Exam, Student};

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use crate::document::roster::is_address;
use crate::document::{Document, IdSource, StudentsBy};
use crate::export::pages::{self, PageError, PageOptions};
use crate::names::fold;
use crate::wording::{counted, listed, quoted};

/// A shorter part of a name turns up in IDs by chance.
const SHORTEST_TELLING_NAME: usize = 3;

/// How IDs give away who is who.
#[derive(Clone, Copy, PartialEq)]
enum Giveaway {
    Addresses,
    Names,
    UserNames,
}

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
/// If [`check_students_page`] fails, the planner does not accept
/// the exam, or `output` fails.
pub fn write_students_page_of(document: &Document, output: impl Write) -> io::Result<()> {
    let resolved = document.resolve();
    let (options, _) = (prepare_students_page(document, &resolved.exam))
        .map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
    Ok(pages::write_students_page(&resolved.exam, &resolved.plan, &options, output)?)
}

/// Checks that students will find themselves on their page, and that a page of IDs will not
/// give their names away. It needs no seats, and returns notes.
///
/// # Errors
///
/// If nobody has what the page is to list, if shortened IDs look the same, or if a page of IDs
/// is asked for and they are names, user names or e-mail addresses. The last is only a note
/// if the user chose the column of IDs.
pub fn check_students_page(document: &Document) -> Result<Vec<Diagnostic>, Diagnostic> {
    Ok(prepare_students_page(document, &document.resolve().exam)?.1)
}

fn page_options(document: &Document) -> PageOptions {
    PageOptions {
        title: document.settings().title.clone(),
        when: document.settings().when.clone(),
        students_by: document.settings().students_by,
        id_digits: document.settings().id_digits,
    }
}

/// Settles whether the page lists IDs or names, and gives the notes on that.
fn prepare_students_page(
    document: &Document,
    exam: &Exam,
) -> Result<(PageOptions, Vec<Diagnostic>), Diagnostic> {
    let (mut options, mut notes) = (page_options(document), Vec::new());
    let columns = document.roster().columns;
    let asked = options.students_by.or(options.id_digits.map(|_| StudentsBy::Id));
    let mut by = options.students_by_in(exam);

    if let Some(giveaway) = giveaway(document, &exam.students) {
        let header = columns.id.map_or("", |column| document.roster().header(column));
        let problem = format!("the IDs in {} {}", quoted(header), giveaway.words());
        let about_ids =
            |message: String| Diagnostic::new(Kind::Identity, message).on_column(columns.id);
        let is_chosen = columns.id_source == IdSource::Chosen;
        match (by, asked) {
            (StudentsBy::Id, Some(_)) if !is_chosen => {
                let error = about_ids(format!("{problem}, which would give the names away"));
                return Err(error.with_hint(
                    "choose another column of IDs, or this one to post them all the same",
                ));
            }
            (StudentsBy::Id, None) if !is_chosen && giveaway == Giveaway::Addresses => {
                notes.push(about_ids(format!(
                    "{problem}, so the students' page lists names instead"
                )));
                by = StudentsBy::Name;
            }
            (StudentsBy::Id, _) => {
                notes.push(about_ids(format!(
                    "{problem}, so the students' page does not hide who is who"
                )));
            }
            _ => {}
        }
    }
    options.students_by = Some(by);
    notes.extend(note_left_out(document, exam, &options, by)?);
    Ok((options, notes))
}

/// Names those who have nothing to find themselves by. It is an error if that is everybody.
fn note_left_out(
    document: &Document,
    exam: &Exam,
    options: &PageOptions,
    by: StudentsBy,
) -> Result<Option<Diagnostic>, Diagnostic> {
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
    let what = if by == StudentsBy::Id { "ID" } else { "name" };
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
    let (count, who) =
        (counted(rows.len(), "student"), rows.iter().map(|&row| document.roster().describe(row)));
    let message =
        format!("the students' page leaves out {count} with no {what}: {}", listed(who, "and"));
    Ok(Some(Diagnostic::new(Kind::Identity, message).on_rows(rows)))
}

fn giveaway(document: &Document, students: &[Student]) -> Option<Giveaway> {
    let roster = document.roster();
    let column = roster.columns.id?;
    let is_names = [roster.columns.name, roster.columns.given_name].contains(&Some(column))
        || is_chosen_from_names(document, column);
    if roster.values(column).any(is_address) {
        Some(Giveaway::Addresses)
    } else if is_names || spell_out_names(students) {
        Some(Giveaway::Names)
    } else {
        (roster.columns.id_source == IdSource::Login).then_some(Giveaway::UserNames)
    }
}

/// A column of names that was chosen for the IDs leaves no names to compare them with. But its
/// header may say what it is, and unlike IDs, names have no digits.
fn is_chosen_from_names(document: &Document, column: usize) -> bool {
    let roster = document.roster();
    roster.columns.id_source == IdSource::Chosen
        && (fold(roster.header(column)).contains("name")
            || !roster.values(column).any(|cell| cell.contains(char::is_numeric)))
}

impl Giveaway {
    fn words(self) -> &'static str {
        match self {
            Self::Addresses => "are e-mail addresses",
            Self::Names => "look like names",
            Self::UserNames => "are user names",
        }
    }
}

/// Whether a quarter of the IDs hold a part of their owner's name, as `alee2` does for Ann Lee. It
/// takes two different parts, since a prefix of all IDs may happen to be somebody's name.
fn spell_out_names(students: &[Student]) -> bool {
    let (mut parts, mut spelled_out) = (BTreeSet::new(), 0);
    for Student { id, name, .. } in students {
        let (Some(id), Some(name)) = (id.as_deref().map(fold), name) else { continue };
        if id == fold(name) && !id.contains(char::is_numeric) {
            return true;
        }
        let is_in_id = |part: &String| {
            part.chars().count() >= SHORTEST_TELLING_NAME
                && !part.contains(char::is_numeric)
                && id.contains(part)
        };
        let own: Vec<String> = name.split([' ', ',', '-']).map(fold).filter(is_in_id).collect();
        spelled_out += usize::from(!own.is_empty());
        parts.extend(own);
    }
    parts.len() >= students.len().clamp(1, 2) && spelled_out >= students.len() / 4
}
