//! Finds the header, and so the delimiter or the sheet: the right one is that under which most
//! headers are known. Whatever is above or below and is not a student gets a note.

use super::choices::Choices;
use super::header_row::{check_titles, find_header, join_second_row};
use super::no_header::{self, Start};
use super::{columns, non_students};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin, Setting};
use crate::document::roster::Columns;
use crate::document::roster::headers::find_column;
use crate::formula::unguarded;
use crate::import::table::{Content, Row, Table, sniff_delimiter, split};
use crate::vocabulary::{Role, WordList};
use crate::wording::{counted, listed, quoted};

/// A table with nothing but students in it.
pub(super) struct Sheet {
    pub table: Table,
    pub headers: Vec<String>,
    pub columns: Columns,
    /// What makes the columns a mere guess.
    pub errors: Vec<Diagnostic>,
}

pub(super) fn read(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    notes: &mut Notes,
) -> Result<Sheet, Diagnostic> {
    let mut table = choose_table(origin, content, choices, notes)?;
    unguard_cells(&mut table);
    table.note_rows_in_cells(notes);
    non_students::cut_to_marks(&mut table, notes);
    if table.rows.is_empty() {
        return Err(Diagnostic::in_file(Kind::Empty, &table.origin, "the file is empty"));
    }
    let sheet = match find_header(&table, choices) {
        Some(header) => {
            check_titles(&table, header)?;
            below_header(table, header.at, choices, notes)?
        }
        None => without_known_header(table, choices, notes)?,
    };
    let Sheet { table, columns, .. } = &sheet;
    let is_kept = |index| table.rows.binary_search_by_key(&index, |row| row.index).is_ok();
    table.check_formulas(|cell| is_kept(cell.row) && columns.has_role(cell.col))?;
    if table.layout.uncalculated.iter().any(|cell| is_kept(cell.row)) {
        notes.add(&table.origin, "its formulas have not been calculated, so they are copied as 0");
    }
    Ok(sheet)
}

/// A cell such as `=""` is then empty, and like any other empty cell it cannot end a row.
fn unguard_cells(table: &mut Table) {
    for row in &mut table.rows {
        for cell in &mut row.cells {
            if unguarded(cell).len() < cell.len() {
                *cell = unguarded(cell).into();
            }
        }
        while row.cells.last().is_some_and(String::is_empty) {
            row.cells.pop();
        }
    }
    table.rows.retain(|row| !row.cells.is_empty());
}

fn choose_table(
    origin: &Origin,
    content: Content,
    choices: &Choices,
    notes: &mut Notes,
) -> Result<Table, Diagnostic> {
    let mut sheets = match content {
        Content::Sheets(sheets) => sheets,
        Content::Text(text) => {
            let score = |table: &Table| {
                find_header(table, choices)
                    .map(|header| (header.score, table.rows[header.at].width))
            };
            let delimiter = sniff_delimiter(origin, &text, score).unwrap_or(b',');
            return split(origin, &text, delimiter, usize::MAX);
        }
    };
    let with_header = sheets.iter().position(|sheet| find_header(sheet, choices).is_some());
    let table = sheets.remove(with_header.unwrap_or(0));
    if !sheets.is_empty() {
        let name = |sheet: &Table| quoted(sheet.origin.sheet.as_deref().unwrap_or_default());
        let mut note =
            format!("read only this sheet, not {}", listed(sheets.iter().map(name), "or"));
        let rosters = sheets.iter().filter(|sheet| find_header(sheet, choices).is_some());
        let rosters = listed(rosters.map(name), "and");
        if !rosters.is_empty() {
            note +=
                &format!("; to seat those on {rosters} too, give each sheet as a file of its own");
        }
        notes.add(&table.origin, note);
    }
    Ok(table)
}

/// The header is the row at `at`.
fn below_header(
    mut table: Table,
    at: usize,
    choices: &Choices,
    notes: &mut Notes,
) -> Result<Sheet, Diagnostic> {
    let titles: Vec<Row> = table.rows.drain(..at).collect();
    if let Some(first) = titles.first() {
        let (lines, first) = (counted(at, "title line"), quoted(first.cells.join(" ").trim()));
        let note = format!("skipped {lines} above the header, from {first}");
        notes.add(&table.origin, note);
    }
    let mut header = table.rows.remove(0);
    if let Some(line) = join_second_row(&mut header, &mut table) {
        let note = format!("took {} for a second line of the header", table.origin.line(line));
        notes.add(&table.origin, note);
    }
    non_students::drop_rows(&mut table, &header, choices, notes);
    if table.delimiter.is_some() {
        rejoin_cells(&mut table, &header)?;
    }
    let width = table.rows.iter().map(|row| row.cells.len()).fold(header.cells.len(), usize::max);
    header.cells.resize(width, String::new());
    let (columns, errors) = columns::detect(&table, &header, choices);
    if columns.id.is_none() && choices.name.is_none() {
        check_not_rooms(&table, &header)?;
    }
    // A row with no ID or name of its own is not made a second student by the cells above it.
    let is_student =
        |row: &Row| columns.id_in(&row.cells).is_some() || columns.name_in(&row.cells).is_some();
    table.fill_merged_rows(|row, column| Some(column) != columns.id && is_student(row))?;
    Ok(Sheet { table, headers: header.cells, columns, errors })
}

/// Rooms have names too, but no student has a capacity.
fn check_not_rooms(table: &Table, header: &Row) -> Result<(), Diagnostic> {
    static CAPACITY: WordList =
        WordList::new("Capacity|Exam capacity|Seats|Kapazität|Sitzplätze|Capacité|Capacidad");
    let Some((column, _)) = header.filled().find(|(_, cell)| CAPACITY.has(cell)) else {
        return Ok(());
    };
    let message = "this looks like a table of rooms, not a roster";
    let error = table.error(Kind::Malformed, header, column, message);
    Err(error.settled_by(Setting::Columns, "if these are students, name the column"))
}

/// Mends the cells that were typed without quotation marks and so split at a comma, where that is
/// safe: `Lee, Ann` in the only column, and `left, aisle` in a last column of needs.
fn rejoin_cells(table: &mut Table, header: &Row) -> Result<(), Diagnostic> {
    let last = header.width - 1;
    if last == 0 {
        no_header::rejoin_names(table);
    } else if Role::of(header.cell(last)).is_some_and(Role::is_list) {
        for row in table.rows.iter_mut().filter(|row| row.cells.len() > header.width) {
            let list = row.cells.split_off(last).join(", ");
            row.cells.push(list);
        }
    }
    let Some(row) = table.rows.iter().find(|row| row.cells.len() > header.width) else {
        return Ok(());
    };
    let cells = counted(row.cells.len(), "cell");
    let message = format!("this row has {cells} and the header has {}", header.width);
    let hint = "put quotation marks round a cell that holds the delimiter, as in \"Lee, Ann\"";
    Err(table.error(Kind::Malformed, row, header.width, message).with_hint(hint))
}

fn without_known_header(
    mut table: Table,
    choices: &Choices,
    notes: &mut Notes,
) -> Result<Sheet, Diagnostic> {
    if choices.are_binding() {
        return with_numbered_columns(table, choices, notes);
    }
    no_header::rejoin_names(&mut table);
    let Some(column) = no_header::single_column(&table) else {
        // The cells are still of use to a front end that lets the user pick the columns.
        let errors = vec![no_header::unknown_columns(&table)];
        let headers = match no_header::judge_start(&table.rows, None) {
            Start::Header(at) => table.rows.drain(..=at).next_back().map(|row| row.cells),
            Start::Student | Start::Unclear => None,
        };
        let headers = completed(headers.unwrap_or_default(), &table);
        return Ok(Sheet { table, headers, columns: Columns::default(), errors });
    };
    table.check_formulas(|_| true)?;
    for row in &mut table.rows {
        row.cells.drain(..column);
    }
    let columns = no_header::read_list(&table, notes)?;
    let headers = vec![if columns.id.is_some() { "id" } else { "name" }.into()];
    Ok(Sheet { table, headers, columns, errors: Vec::new() })
}

fn with_numbered_columns(
    mut table: Table,
    choices: &Choices,
    notes: &mut Notes,
) -> Result<Sheet, Diagnostic> {
    let mut headers = completed(Vec::new(), &table);
    if choices.columns_in(&headers).len() < choices.id.iter().chain(&choices.name).count() {
        // A choice that is a header would have been found, so this one is not there.
        let (columns, errors) = columns::detect(&table, &table.rows[0], choices);
        return Ok(Sheet { table, headers, columns, errors });
    }
    let id = choices.id.as_deref().and_then(|choice| find_column(&headers, choice).ok());
    match no_header::judge_start(&table.rows, id) {
        Start::Header(at) => {
            let line = table.rows[at].line;
            let note = format!("took {} for the header", table.origin.line(line));
            notes.add(&table.origin, note);
            return below_header(table, at, choices, notes);
        }
        Start::Unclear if headers.len() > 1 => return Err(no_header::unclear_start(&table, "")),
        Start::Unclear => _ = no_header::read_list(&table, &mut Notes::default())?,
        Start::Student => {}
    }
    let line = table.rows[0].line;
    let note = format!("there is no known header, so {} is a student", table.origin.line(line));
    notes.add(&table.origin, note);
    let header = Row { cells: headers.clone(), ..table.rows[0].clone() };
    let (columns, errors) = columns::detect(&table, &header, choices);
    table.fill_merged_rows(|_, column| Some(column) != columns.id)?;
    let name = if columns.given_name.is_some() { "last name" } else { "name" };
    for (column, header) in
        [(columns.given_name, "first name"), (columns.name, name), (columns.id, "id")]
    {
        if let Some(column) = column {
            headers[column] = header.into();
        }
    }
    Ok(Sheet { table, headers, columns, errors })
}

/// `headers`, and `column 3` and so on for the further columns of the table.
fn completed(mut headers: Vec<String>, table: &Table) -> Vec<String> {
    let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    headers.extend((headers.len()..width).map(|column| format!("column {}", column + 1)));
    headers
}
