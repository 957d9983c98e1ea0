//! The table from which each student is told their seat. It goes to a mail merge or a learning
//! system, so it holds nothing but that.

use std::borrow::Cow;

use super::sheet::Sheet;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use crate::document::roster::enrolment::personal_cells;
use crate::document::roster::headers::header_of;
use crate::document::{Answer, Answers, ChangeKind, Document, Roster, Settings, subject};
use crate::vocabulary::Role;
use crate::wording::{counted, listed};

/// The table `id,name,email,title,when,room,seat`, then `course` if there are courses, and notes on
/// what it lacks, such as somebody's e-mail address.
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
    let addresses = addresses(roster, &address_columns(roster, document.answers())?);
    let courses = document.mix_column();
    let changes = earlier.map(|earlier| changes(earlier, document, &addresses)).transpose()?;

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
    let mut notes = Vec::from_iter(note_unreachable(roster, &addresses));
    if settings.when.is_none() && document.timetable().is_none() {
        let text = "the exam has no date and time, so the notices do not say when it is";
        notes.push(Diagnostic::new(Kind::Empty, text).about(Setting::When));
    }
    Ok((Sheet::new("Notices", rows), notes))
}

/// How many rows of the [`notices_table`] have a `change` since the `earlier` exam.
///
/// # Errors
///
/// As for that table.
pub fn changed_notices(document: &Document, earlier: &Document) -> Result<usize, Diagnostic> {
    let roster = document.roster();
    let addresses = addresses(roster, &address_columns(roster, document.answers())?);
    Ok(changes(earlier, document, &addresses)?.iter().flatten().count())
}

/// For each row, what has changed. All is news to somebody whose notice went to another address.
fn changes(
    earlier: &Document,
    now: &Document,
    addresses: &[&str],
) -> Result<Vec<Option<ChangeKind>>, Diagnostic> {
    let mut kinds = vec![change_for_all(earlier, now); now.roster().rows.len()];
    let old_columns = address_columns(earlier.roster(), now.answers()).unwrap_or_default();
    let old_addresses = self::addresses(earlier.roster(), &old_columns);
    let moves = now.changes_since(earlier)?;
    for (row, old_row) in moves.earlier_rows.iter().enumerate() {
        let is_other = |old: usize| !old_addresses[old].eq_ignore_ascii_case(addresses[row]);
        if !addresses[row].is_empty() && old_row.is_some_and(is_other) {
            kinds[row] = Some(ChangeKind::Added);
        }
    }
    for change in moves.iter() {
        if let Some(row) = change.row {
            kinds[row] = Some(change.change);
        }
    }
    Ok(kinds)
}

/// Somebody who has the same seat in another exam, or at another time, still has to hear of it.
fn change_for_all(earlier: &Document, now: &Document) -> Option<ChangeKind> {
    let (old, new) = (earlier.settings(), now.settings());
    // An earlier table has no settings, and so does not say which exam it was.
    if *old == Settings::default() {
        return None;
    }
    let is_dealt_anew =
        earlier.label(None).dealing.zip(now.label(None).dealing).is_some_and(|(a, b)| a != b);
    if old.title != new.title || (is_dealt_anew && now.timetable().is_none()) {
        Some(ChangeKind::Added)
    } else {
        (old.when != new.when).then_some(ChangeKind::Moved)
    }
}

/// A usual header shows that the addresses are the students' own. Under another, such as `Parent`
/// or `Advisor`, a notice would tell a stranger who sits in a private room.
fn address_columns(roster: &Roster, answers: &Answers) -> Result<Vec<usize>, Diagnostic> {
    let count = |column: usize| roster.values(column).filter(|cell| gets_mail(cell)).count();
    let mut columns: Vec<usize> = (0..roster.headers.len())
        .filter(|&column| 2 * count(column) > roster.values(column).count())
        .collect();
    // A login may look like an address and get no mail.
    columns.sort_by_key(|&column| !roster.header(column).to_lowercase().contains("mail"));
    let subject_of = |column| subject(header_of(&roster.headers, column).trim_matches('`'));
    let (own, mut others): (Vec<usize>, Vec<usize>) = columns.into_iter().partition(|&column| {
        roster.columns.id == Some(column)
            || Role::of(roster.header(column)).is_some_and(Role::identifies)
            || answers.takes(&subject_of(column)) == Some(true)
    });
    others.retain(|&column| answers.takes(&subject_of(column)).is_none());
    let Some(&column) = others.first().filter(|_| own.is_empty()) else { return Ok(own) };
    let header = header_of(&roster.headers, column);
    let message = format!("are the addresses under {header} the students' own, for their notices?");
    let answers = [Answer::Take(subject_of(column)), Answer::Skip(subject_of(column))];
    let question = Diagnostic::question(message, answers);
    Err(question.with_origin(roster.origin(0)).on_column(Some(column)))
}

/// For each row, its person's address in the first of the `columns` that has one.
fn addresses<'a>(roster: &'a Roster, columns: &[usize]) -> Vec<&'a str> {
    let columns: Vec<Vec<&str>> = columns.iter().map(|&at| personal_cells(roster, at)).collect();
    let address = |row: usize| columns.iter().map(|cells| cells[row]).find(|cell| gets_mail(cell));
    (0..roster.rows.len()).map(|row| address(row).unwrap_or_default()).collect()
}

/// A login such as `ann@campus` does not.
fn gets_mail(cell: &str) -> bool {
    cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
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
