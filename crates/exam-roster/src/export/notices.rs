//! The table from which each student is told their seat. It goes to a mail merge or a learning
//! system, so it holds nothing but that.

use std::borrow::Cow;

use super::sheet::Sheet;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::document::roster::headers::{find_column, header_of};
use crate::document::roster::is_address;
use crate::document::{Answer, ChangeKind, Document, Roster, subject};
use crate::vocabulary::Role;
use crate::wording::{counted, listed};

/// The table `id,name,email,title,when,room,seat`, then `course` if there are courses, and a note on
/// those who have no e-mail address.
///
/// With the `earlier` exam whose notices have gone out, it ends in `change`, which is empty for
/// those who need not be told again.
///
/// # Errors
///
/// A question, if a column of addresses may be other people's than the students'. As for
/// [`Document::changes_since`].
pub fn notices_table<'a>(
    document: &'a Document,
    earlier: Option<&Document>,
) -> Result<(Sheet<'a>, Vec<Diagnostic>), Diagnostic> {
    let (roster, settings) = (document.roster(), document.settings());
    let addresses = addresses(roster, address_column(document)?);
    let courses = settings.mix.as_ref().and_then(|mix| find_column(&roster.headers, mix).ok());
    let changes = earlier.map(|earlier| changes(earlier, document)).transpose()?;

    let mut header = vec!["id", "name", "email", "title", "when", "room", "seat"];
    header.extend(courses.map(|_| "course").into_iter().chain(earlier.map(|_| "change")));
    let mut rows: Vec<Vec<Cow<str>>> = vec![header.into_iter().map(Cow::from).collect()];
    for (row, (place, exam)) in document.places().into_iter().zip(document.scheduled()).enumerate()
    {
        let when = exam.map(|exam| exam.when()).or(settings.when.clone());
        let mut cells: Vec<Cow<str>> = vec![
            roster.id(row).unwrap_or_default().into(),
            roster.name(row).unwrap_or_default().into(),
            addresses[row].into(),
            settings.title.as_deref().unwrap_or_default().into(),
            when.unwrap_or_default().into(),
            place.map_or("", |place| &place.room).into(),
            place.map_or("", |place| &place.seat).into(),
        ];
        cells.extend(courses.map(|_| roster.cell(row, courses).into()));
        cells.extend(changes.as_ref().map(|all| all[row].map_or("", <&str>::from).into()));
        rows.push(cells);
    }
    Ok((Sheet::new("Notices", rows), Vec::from_iter(note_unreachable(roster, &addresses))))
}

/// For each row, what has changed. A new time for the whole exam is news to everybody.
fn changes(earlier: &Document, now: &Document) -> Result<Vec<Option<ChangeKind>>, Diagnostic> {
    // An earlier table has no rooms, and does not say what the time was.
    let is_rescheduled =
        !earlier.rooms().is_empty() && earlier.settings().when != now.settings().when;
    let mut kinds = vec![is_rescheduled.then_some(ChangeKind::Moved); now.roster().rows.len()];
    for change in now.changes_since(earlier)?.iter() {
        if let Some(row) = change.row {
            kinds[row] = Some(change.change);
        }
    }
    Ok(kinds)
}

/// A usual header shows that the addresses are the students' own. Under another, such as `Parent`
/// or `Advisor`, a notice would tell a stranger who sits in a private room.
fn address_column(document: &Document) -> Result<Option<usize>, Diagnostic> {
    let roster = document.roster();
    let count = |column: usize| roster.values(column).filter(|cell| is_address(cell)).count();
    let mut columns: Vec<usize> = (0..roster.headers.len())
        .filter(|&column| 2 * count(column) > roster.values(column).count())
        .collect();
    // A login may look like an address and get no mail.
    columns.sort_by_key(|&column| !roster.header(column).to_lowercase().contains("mail"));
    let is_own = |&&column: &&usize| {
        roster.columns.id == Some(column)
            || Role::of(roster.header(column)).is_some_and(Role::identifies)
    };
    if let Some(&column) = columns.iter().find(is_own) {
        return Ok(Some(column));
    }
    let subject_of = |column| subject(header_of(&roster.headers, column).trim_matches('`'));
    let answer = |column| document.answers().takes(&subject_of(column));
    if let Some(&column) = columns.iter().find(|&&column| answer(column) == Some(true)) {
        return Ok(Some(column));
    }
    let Some(&column) = columns.iter().find(|&&column| answer(column).is_none()) else {
        return Ok(None);
    };
    let header = header_of(&roster.headers, column);
    let message = format!("are the addresses under {header} the students' own, for their notices?");
    let answers = [Answer::Take(subject_of(column)), Answer::Skip(subject_of(column))];
    Err(Diagnostic::question(message, answers)
        .with_origin(roster.origin(0))
        .on_column(Some(column)))
}

/// For each row, the address that it or another row of its person gives.
fn addresses(roster: &Roster, column: Option<usize>) -> Vec<&str> {
    let people = roster.people();
    let mut of_person = vec![""; people.len()];
    for (row, &person) in people.iter().enumerate() {
        if of_person[person].is_empty() && is_address(roster.cell(row, column)) {
            of_person[person] = roster.cell(row, column);
        }
    }
    people.into_iter().map(|person| of_person[person]).collect()
}

fn note_unreachable(roster: &Roster, addresses: &[&str]) -> Option<Diagnostic> {
    let people = roster.people();
    let is_unreachable = |&row: &usize| people[row] == row && addresses[row].is_empty();
    let rows: Vec<usize> = (0..people.len()).filter(is_unreachable).collect();
    let text = if addresses.iter().all(|address| address.is_empty()) {
        "the roster has no e-mail addresses, so the notices have none".into()
    } else {
        let who = listed(rows.iter().map(|&row| roster.describe_person(row)), "and");
        format!("the notices have no e-mail address for {}: {who}", counted(rows.len(), "student"))
    };
    (!rows.is_empty()).then(|| Diagnostic::new(Kind::Identity, text).on_rows(rows))
}
