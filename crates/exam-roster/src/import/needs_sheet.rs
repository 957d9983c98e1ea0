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
use crate::vocabulary::{Role, heads_arrangements, heads_condition, truth};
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
    listings.unwrap_or_default().iter().any(|Listing { table, header, .. }| {
        let is_telling = |&(_, title): &(usize, &str)| {
            (heads_arrangements(title) || heads_condition(title))
                && !title.eq_ignore_ascii_case("needs")
        };
        let columns: Vec<(usize, &str)> = header.filled().filter(is_telling).collect();
        let has_need = |row: &&Row| {
            columns.iter().any(|&(column, title)| needs_text(title, row.cell(column)).is_some())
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
    let headers = &listing.header.cells;
    let remembered = dialogue.answers.needs_sheet_columns.as_deref().unwrap_or_default();
    for choices in [named, remembered] {
        let columns = choices.iter().filter_map(|choice| find_column(headers, choice).ok());
        let columns: Vec<usize> = columns.collect();
        if !columns.is_empty() {
            return Ok(columns);
        }
    }
    let others = listing.header.filled().filter(|&(column, _)| !listing.identifies(column));
    let such = |test: fn(&str) -> bool| -> Vec<usize> {
        others.clone().filter(|(_, title)| test(title)).map(|(column, _)| column).collect()
    };
    let likely = such(|title| Role::of(title) == Some(Role::Needs) || heads_arrangements(title));
    let all = such(|_| true);
    let offered = match (&likely[..], &all[..]) {
        ([_], _) => return Ok(likely),
        ([], &[only]) if !heads_condition(&headers[only]) => return Ok(all),
        ([], []) => {
            let message = "it has no column of needs beside the IDs and names";
            return Err(Diagnostic::in_file(Kind::Unknown, &listing.table.origin, message));
        }
        ([], _) => all,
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

fn add_rows(
    sheet: &mut NeedsSheet,
    listing: &Listing,
    columns: &[usize],
) -> Result<(), Diagnostic> {
    for &column in columns {
        let title = listing.header.cell(column).to_owned();
        if !sheet.columns.contains(&title) {
            sheet.columns.push(title);
        }
    }
    let others = listing.header.filled().filter(|&(column, _)| !listing.identifies(column));
    sheet.headers.extend(others.map(|(_, title)| title.to_owned()));
    for row in &listing.table.rows {
        let text = |&column: &usize| needs_text(listing.header.cell(column), row.cell(column));
        let texts: Vec<String> = columns.iter().filter_map(text).collect();
        match listing.mention(row)? {
            Some(mention) => sheet.rows.push((mention, texts)),
            None if texts.is_empty() => {}
            None => return Err(listing.nameless(row, columns[0])),
        }
    }
    Ok(())
}

/// A tick stands for the header of its column, and a bare number says nothing without it.
fn needs_text(header: &str, cell: &str) -> Option<String> {
    match truth(cell) {
        _ if says_nothing(cell) => None,
        Some(is_ticked) => is_ticked.then(|| header.into()),
        None if cell.contains(char::is_alphabetic) => Some(cell.into()),
        None => Some(format!("{header} {cell}")),
    }
}
