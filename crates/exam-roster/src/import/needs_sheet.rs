//! Reads the disability office's sheet: whom each row names, and the text of their needs.
//!
//! Its other columns may hold a diagnosis. They are not kept, and no message quotes a line.

use crate::document::answers::subject;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Origin};
use crate::document::roster::headers::{choice_of, find_column};
use crate::document::tags::says_nothing;
use crate::document::{Answer, NeedsSheet};
use crate::import::questions::Dialogue;
use crate::import::roster::{Choices, Listing};
use crate::import::table::{Content, Decoding, Row, too_large};
use crate::vocabulary::{Role, Ticks, heads_condition, heads_needs, heads_provisions};
use crate::wording::{listed, quoted};

/// Each row that is not found in the class is compared with every student.
const MAX_ROWS: usize = 20_000;

/// Whether a list seems to be such a sheet: nearly everybody on it has an arrangement or a
/// condition, which few in a class do. The column `needs` is a roster's own, and does not count.
pub fn is_needs_sheet(name: &str, bytes: &[u8]) -> bool {
    let (origin, mut dialogue) = (Origin::file(name), Dialogue::default());
    let content = Content::read(&origin, bytes, Decoding::UnlessUnicode(None), &mut dialogue.notes);
    let listings = content.and_then(|content| {
        Listing::all_in(&origin, content, &Choices::default(), |_| true, &mut dialogue)
    });
    listings.unwrap_or_default().iter().any(|listing| {
        let Listing { table, header, .. } = listing;
        let is_telling = |&(_, title): &(usize, &str)| {
            (heads_needs(title) || heads_condition(title)) && !title.eq_ignore_ascii_case("needs")
        };
        let columns = header.filled().filter(is_telling);
        let columns: Vec<_> = columns.map(|(at, title)| (at, title, listing.ticks(at))).collect();
        let has_need = |row: &&Row| {
            let text = |&(at, title, ticks): &(_, _, _)| needs_text(title, row.cell(at), ticks);
            columns.iter().filter_map(text).any(|text| !says_nothing(&text))
        };
        4 * table.rows.iter().filter(has_need).count() > 3 * table.rows.len()
    })
}

/// `named` are the columns of needs, if the user has named them for this file.
pub(crate) fn read(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    named: &[String],
    dialogue: &mut Dialogue,
) -> Result<NeedsSheet, Diagnostic> {
    let mut listings = Listing::all_in(origin, content, choices, |_| true, dialogue)?;
    if listings.is_empty() {
        let message = "this is no sheet of needs, which has a column headed `id` or `name`";
        return Err(Diagnostic::in_file(Kind::Unknown, origin, message));
    }
    if listings.len() > 1 {
        listings.retain(|listing| !listing.table.rows.is_empty() && is_current(listing, dialogue));
    }
    if listings.iter().map(|listing| listing.table.rows.len()).sum::<usize>() > MAX_ROWS {
        return Err(too_large(origin, format!("{MAX_ROWS} rows")));
    }
    check_named(origin, &listings, named)?;
    let mut sheet = NeedsSheet { file: origin.file.clone(), ..NeedsSheet::default() };
    for mut listing in listings {
        let columns = needs_columns(&listing, named, dialogue)?;
        listing.prepare(&columns, dialogue)?;
        add_rows(&mut sheet, &listing, &columns)?;
    }
    Ok(sheet)
}

/// A workbook may keep earlier terms, or the requests that were refused, on sheets of their own.
fn is_current(listing: &Listing, dialogue: &mut Dialogue) -> bool {
    // The bare name would also answer for that sheet of a roster.
    let name = &format!("needs on {}", listing.table.origin.sheet.as_deref().unwrap_or_default());
    dialogue.answers.takes(name).unwrap_or_else(|| {
        let message = "several sheets list students; do the needs on this one hold?".into();
        let answers = [Answer::Take(subject(name)), Answer::Skip(subject(name))];
        dialogue
            .ask(Diagnostic::question(message, answers).with_origin(Some(&listing.table.origin)));
        false
    })
}

fn check_named(origin: &Origin, listings: &[Listing], named: &[String]) -> Result<(), Diagnostic> {
    let Some(first) = listings.first() else { return Ok(()) };
    for choice in named {
        if listings.iter().all(|listing| find_column(&listing.header.cells, choice).is_err()) {
            let known = listed(first.header.filled().map(|(_, title)| quoted(title)), "and");
            let message =
                format!("it has no single column {}; its columns are {known}", quoted(choice));
            return Err(Diagnostic::in_file(Kind::Unknown, origin, message));
        }
    }
    Ok(())
}

/// Those that the user names now or named before, or else the only likely one.
fn needs_columns(
    listing: &Listing,
    named: &[String],
    dialogue: &Dialogue,
) -> Result<Vec<usize>, Diagnostic> {
    let (headers, answers) = (&listing.header.cells, &dialogue.answers);
    let find = |choices: &[String]| -> Vec<usize> {
        choices.iter().filter_map(|choice| find_column(headers, choice).ok()).collect()
    };
    let named = find(named);
    if !named.is_empty() {
        return Ok(named);
    }
    let [remembered, passed_over] = [&answers.needs_sheet_columns, &answers.needs_sheet_unread]
        .map(|choices| find(choices.as_deref().unwrap_or_default()));
    let mut likely = likely_columns(listing);
    likely.retain(|column| !remembered.contains(column) && !passed_over.contains(column));
    if likely.is_empty() && !remembered.is_empty() {
        return Ok(remembered);
    }
    let others: Vec<usize> = listing.further_columns().map(|(column, _)| column).collect();
    let mut harmless = others.clone();
    harmless.retain(|&column| !heads_condition(&headers[column]));
    // Ticks may only say that a letter was sent, and are seldom all that a sheet has.
    let has_text = |column: usize| {
        let ticks = listing.ticks(column);
        listing.cells(column).any(|cell| !says_nothing(cell) && ticks.truth(cell).is_none())
    };
    let offered = match (&likely[..], &harmless[..]) {
        _ if !remembered.is_empty() => [remembered, likely].concat(),
        ([], [_]) if others.len() == 1 => return Ok(harmless),
        (&[only], _) if harmless == likely || (harmless.contains(&only) && has_text(only)) => {
            return Ok(likely);
        }
        _ if others.is_empty() => {
            let message = "it has no column of needs beside the IDs and names";
            return Err(Diagnostic::in_file(Kind::Unknown, &listing.table.origin, message));
        }
        ([] | [_], _) => others,
        _ => likely,
    };
    let titles = listed(offered.iter().map(|&column| quoted(&headers[column])), "or");
    let answer = |&column: &usize| Answer::NeedsSheetColumns(vec![choice_of(headers, column)]);
    let question = Diagnostic::question(
        format!("which columns say what the students need: {titles}?"),
        offered.iter().map(answer).collect::<Vec<_>>(),
    );
    Err(question.with_origin(Some(&listing.table.origin)))
}

fn likely_columns(listing: &Listing) -> Vec<usize> {
    let is_likely = |title| Role::of(title) == Some(Role::Needs) || heads_provisions(title);
    listing.further_columns().filter(|&(_, title)| is_likely(title)).map(|(at, _)| at).collect()
}

fn add_rows(
    sheet: &mut NeedsSheet,
    listing: &Listing,
    columns: &[usize],
) -> Result<(), Diagnostic> {
    for column in columns.iter().copied().chain(likely_columns(listing)) {
        let title = listing.header.cell(column).to_owned();
        let titles = if columns.contains(&column) { &mut sheet.columns } else { &mut sheet.unread };
        if !titles.contains(&title) {
            titles.push(title);
        }
    }
    sheet.headers.extend(listing.further_columns().map(|(_, title)| title.to_owned()));
    let ticks: Vec<Ticks> = columns.iter().map(|&column| listing.ticks(column)).collect();
    for row in &listing.table.rows {
        let mut texts = Vec::new();
        for (&column, ticks) in columns.iter().zip(&ticks) {
            texts.extend(needs_text(listing.header.cell(column), row.cell(column), *ticks));
        }
        match listing.mention(row)? {
            Some(mention) => sheet.rows.push((mention, texts)),
            None if texts.iter().all(|text| says_nothing(text)) => {}
            None => return Err(listing.nameless(row, columns[0])),
        }
    }
    Ok(())
}

/// A tick stands for the header of its column, and a bare number says nothing without it.
fn needs_text(header: &str, cell: &str, ticks: Ticks) -> Option<String> {
    match ticks.truth(cell) {
        _ if cell.is_empty() => None,
        Some(true) => Some(header.into()),
        Some(false) => Some("none".into()),
        None if says_nothing(cell) || cell.contains(char::is_alphabetic) => Some(cell.into()),
        None => Some(format!("{header} {cell}")),
    }
}
