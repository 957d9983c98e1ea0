//! Takes the header off a table, and whatever above or below it is not a student.

use super::choices::Choices;
use super::header_row::{check_titles, find_header, join_second_row};
use super::no_header::{self, Start};
use super::{columns, non_students};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use crate::document::roster::Columns;
use crate::document::roster::headers::find_column;
use crate::formula::unguarded;
use crate::import::questions::Dialogue;
use crate::import::table::{Row, Table, has_digit};
use crate::vocabulary::{CAPACITY, Role};
use crate::wording::{counted, quoted};

/// A table with nothing but students in it.
pub(super) struct Sheet {
    pub table: Table,
    pub headers: Vec<String>,
    pub columns: Columns,
    /// The errors and questions that make the columns a mere guess.
    pub errors: Vec<Diagnostic>,
}

pub(super) fn read(
    mut table: Table,
    choices: &Choices,
    dialogue: &mut Dialogue,
) -> Result<Sheet, Diagnostic> {
    table.check()?;
    unguard_cells(&mut table);
    dialogue.confirm_quoted_lines(&table);
    non_students::cut_to_marks(&mut table, dialogue);
    if table.rows.is_empty() {
        return Err(Diagnostic::in_file(Kind::Empty, &table.origin, "the file is empty"));
    }
    let mut sheet = match find_header(&table, choices) {
        Some(header) => {
            check_titles(&table, header)?;
            below_header(table, header.at, choices, dialogue)?
        }
        None => without_known_header(table, choices, dialogue)?,
    };
    non_students::settle_odd_ids(&mut sheet.table, sheet.columns, dialogue);
    empty_uncalculated(&mut sheet, dialogue)?;
    Ok(sheet)
}

/// A script stores a 0 for each formula, which must not pass for its value.
fn empty_uncalculated(sheet: &mut Sheet, dialogue: &mut Dialogue) -> Result<(), Diagnostic> {
    let Sheet { table, columns, .. } = sheet;
    let find = |rows: &[Row], index| rows.binary_search_by_key(&index, |row| row.index).ok();
    table.check_formulas(|cell| {
        find(&table.rows, cell.row).is_some() && columns.has_role(cell.col)
    })?;
    let mut has_any = false;
    for cell in &table.layout.uncalculated {
        let row = find(&table.rows, cell.row).map(|at| &mut table.rows[at]);
        if let Some(text) = row.and_then(|row| row.cells.get_mut(cell.col)) {
            text.clear();
            has_any = true;
        }
    }
    if has_any {
        dialogue
            .note(&table.origin, "its formulas have not been calculated, so their cells are empty");
    }
    Ok(())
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

/// The header is the row at `at`.
fn below_header(
    mut table: Table,
    at: usize,
    choices: &Choices,
    dialogue: &mut Dialogue,
) -> Result<Sheet, Diagnostic> {
    let mut titles: Vec<Row> = table.rows.drain(..at).collect();
    let mut header = table.rows.remove(0);
    if let Some(line) = join_second_row(&mut header, &mut table) {
        let note = format!("took {} for a second line of the header", table.origin.line(line));
        dialogue.note(&table.origin, note);
    }
    let students = students_above(&mut titles, &header, &table, dialogue);
    table.rows.splice(..0, students);
    if let Some(first) = titles.first() {
        let (lines, first) = (counted(titles.len(), "title line"), quoted(&first.text()));
        dialogue
            .note(&table.origin, format_args!("skipped {lines} above the header, from {first}"));
    }
    non_students::drop_rows(&mut table, &header, choices, dialogue);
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

/// Takes from the `titles` the students whom sorting has put above the header. They have an ID of
/// the same form as the first below it, and a name.
fn students_above(
    titles: &mut Vec<Row>,
    header: &Row,
    table: &Table,
    dialogue: &mut Dialogue,
) -> Vec<Row> {
    let form = |row: &Row| -> Vec<Option<usize>> {
        let roles = header.filled().filter_map(|(at, cell)| Some((row.cell(at), Role::of(cell)?)));
        let form = |(cell, role): (&str, Role)| {
            let digits = cell.matches(char::is_numeric).count();
            let is_filled = !cell.is_empty() && !cell.ends_with(':');
            is_filled.then_some(if role.is_id() {
                digits * cell.len()
            } else {
                usize::from(role.is_name() && has_digit(cell))
            })
        };
        roles.filter(|(_, role)| role.identifies()).map(form).collect()
    };
    let Some(usual) = table.rows.first().map(form) else { return Vec::new() };
    let has_id = usual.len() > 1 && usual.iter().any(|&digits| digits > Some(1));
    let count = titles.iter().rev().take_while(|row| has_id && form(row) == usual).count();
    let start = titles.len() - count;
    let are_students = titles.get(start).is_some_and(|first| {
        let question =
            format!("{} is above the header; are students listed there?", quoted(&first.text()));
        dialogue.takes(&first.text(), (table, first, 0), question)
    });
    if are_students { titles.split_off(start) } else { Vec::new() }
}

/// Rooms have names too, but no student has a capacity.
fn check_not_rooms(table: &Table, header: &Row) -> Result<(), Diagnostic> {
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
    dialogue: &mut Dialogue,
) -> Result<Sheet, Diagnostic> {
    if choices.are_binding() {
        return with_numbered_columns(table, choices, dialogue);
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
    let columns = no_header::read_list(&mut table, dialogue)?;
    let headers = vec![if columns.id.is_some() { "id" } else { "name" }.to_owned()];
    let header = Row { cells: headers.clone(), ..table.rows[0].clone() };
    non_students::drop_rows(&mut table, &header, choices, dialogue);
    Ok(Sheet { table, headers, columns, errors: Vec::new() })
}

fn with_numbered_columns(
    mut table: Table,
    choices: &Choices,
    dialogue: &mut Dialogue,
) -> Result<Sheet, Diagnostic> {
    let mut headers = completed(Vec::new(), &table);
    if choices.columns_in(&headers).len() < choices.id.iter().chain(&choices.name).count() {
        // A choice that is a header would have been found, so this one is not there.
        let (columns, errors) = columns::detect(&table, &table.rows[0], choices);
        return Ok(Sheet { table, headers, columns, errors });
    }
    let id = choices.id.as_deref().and_then(|choice| find_column(&headers, choice).ok());
    let header = match no_header::judge_start(&table.rows, id) {
        Start::Header(at) => Some(at),
        Start::Student => None,
        Start::Unclear => {
            let is_unclear = headers.len() > 1 || no_header::could_have_heading(&table);
            (is_unclear && !no_header::starts_with_student(&table, dialogue)).then_some(0)
        }
    };
    if let Some(at) = header {
        let line = table.origin.line(table.rows[at].line);
        dialogue.note(&table.origin, format_args!("took {line} for the header"));
        return below_header(table, at, choices, dialogue);
    }
    let line = table.rows[0].line;
    let note = format!("there is no known header, so {} is a student", table.origin.line(line));
    dialogue.note(&table.origin, note);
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
