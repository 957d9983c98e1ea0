//! Finds the header, and so the delimiter or the sheet: the right one is that under which most
//! headers are recognised. Whatever is above or below and is not a student gets a note.

use super::header_row::{check_titles, find_header};
use super::headers::{CANVAS_POINTS_ROW, Role, is_canvas};
use super::{Choices, Columns, bare};
use crate::error::{InputError, InputErrorKind as Kind, Notes, Origin};
use crate::formula::unguarded;
use crate::table::{Content, DELIMITERS, MOST_TITLE_ROWS, Row, Table, header_key, split};
use crate::wording::{counted, listed, quoted};

/// A table with nothing but students in it.
pub(super) struct Sheet {
    pub table: Table,
    pub headers: Vec<String>,
    pub columns: Columns,
}

pub(super) fn read(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    notes: &mut Notes,
) -> Result<Sheet, InputError> {
    let mut table = match content {
        Content::Text(text) => split(origin, &text, delimiter(origin, &text, choices), usize::MAX)?,
        Content::Sheets(mut sheets) => {
            let with_header = sheets.iter().position(|sheet| find_header(sheet, choices).is_some());
            let table = sheets.remove(with_header.unwrap_or(0));
            if !sheets.is_empty() {
                let others =
                    sheets.iter().flat_map(|sheet| sheet.origin.sheet.as_deref()).map(quoted);
                notes.add(
                    &table.origin,
                    format_args!("read only this sheet, not {}", listed(others, "or")),
                );
            }
            table
        }
    };
    for cell in table.rows.iter_mut().flat_map(|row| &mut row.cells) {
        if unguarded(cell).len() < cell.len() {
            *cell = unguarded(cell).into();
        }
    }
    table.note_rows_in_cells(notes);
    let Some((titles, known)) = find_header(&table, choices) else {
        return bare::read(table, choices, notes);
    };
    check_titles(&table, titles, known)?;
    if titles > 0 {
        let first = quoted(table.rows[0].cells.join(" ").trim());
        let lines = counted(titles, "title line");
        notes.add(&table.origin, format_args!("skipped {lines} above the header, from {first}"));
    }
    let header = table.rows.drain(..=titles).next_back().expect("the header is a row of the table");
    drop_non_students(&mut table, &header, notes);
    if header.width == 1 && table.delimiter == Some(',') {
        bare::rejoin_names(&mut table);
    } else if table.delimiter.is_some() {
        rejoin_needs(&mut table, &header);
    }
    if let Some(row) =
        table.rows.iter().find(|row| table.delimiter.is_some() && row.cells.len() > header.width)
    {
        let message = format!(
            "this row has {} and the header has {}",
            counted(row.cells.len(), "cell"),
            header.width
        );
        let error = table.error(Kind::Malformed, row, header.width, message);
        return Err(error.with_hint(
            "put quotation marks round a cell that holds the delimiter, as in \"Lee, Ann\"",
        ));
    }
    let columns = Columns::detect(&table, &header, choices)?;
    let mut headers = header.cells;
    let width = table.rows.iter().map(|row| row.cells.len()).fold(headers.len(), usize::max);
    headers.resize(width, String::new());
    Ok(Sheet { table, headers, columns })
}

fn delimiter(origin: &Origin, text: &str, choices: &Choices) -> u8 {
    let score = |&delimiter: &u8| {
        let table = split(origin, text, delimiter, 2 * MOST_TITLE_ROWS).or_else(|_| {
            // The mistake is reported once the delimiter is known.
            split(
                origin,
                &text.chars().take(1 << 16).filter(|&c| c != '"').collect::<String>(),
                delimiter,
                2 * MOST_TITLE_ROWS,
            )
        });
        table.ok().map(|table| {
            let header =
                find_header(&table, choices).map(|(at, known)| (known, table.rows[at].width));
            let split_rows = table.rows.iter().filter(|row| row.width > 1).count();
            (header, split_rows, delimiter == b',')
        })
    };
    DELIMITERS.into_iter().rev().max_by_key(score).unwrap_or(b',')
}

/// Drops Canvas's rows of posting policies and points, repeats of the header, and rules.
fn drop_non_students(table: &mut Table, header: &Row, notes: &mut Notes) {
    let identities = header.cells.iter().take_while(|cell| Role::of(cell).is_some()).count();
    let is_from_canvas = |row: &&Row| {
        row.filled().next().is_some_and(|(column, cell)| {
            header_key(cell) == CANVAS_POINTS_ROW
                || (column >= identities && is_canvas(&header.cells))
        })
    };
    let preamble = table.rows.iter().take(2).take_while(is_from_canvas).count();
    let origin = &table.origin;
    let mut note = |rows: &mut dyn Iterator<Item = Row>, why| {
        let lines = listed(rows.map(|row| origin.line(row.line)), "and");
        if !lines.is_empty() {
            notes.add(origin, format_args!("skipped {lines}: {why}"));
        }
    };
    note(&mut table.rows.drain(..preamble), "Canvas describes the assignments there");
    note(&mut table.rows.extract_if(.., |row| row.cells == header.cells), "the header again");
    let is_rule = |row: &mut Row| {
        row.filled().all(|(_, cell)| cell.len() > 2 && cell.chars().all(|c| "`-=_".contains(c)))
    };
    note(&mut table.rows.extract_if(.., is_rule), "only a dividing line");
}

/// Typed without quotes in the last column, `left, aisle` was split at its comma.
fn rejoin_needs(table: &mut Table, header: &Row) {
    let last = header.width - 1;
    if Role::of(header.cell(last)) == Some(Role::Needs) {
        for row in table.rows.iter_mut().filter(|row| row.cells.len() > header.width) {
            let needs = row.cells.split_off(last).join(", ");
            row.cells.push(needs);
        }
    }
}
