//! A roster with no header that is known: a bare list of names or of IDs, or a table whose columns
//! the user chose by number. Its first line may still be a header in another language, and must
//! then not get a seat.

use super::first_line::{could_head_ids, could_head_names, has_heading_words, is_whole_name};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Setting};
use crate::document::roster::{Columns, IdSource, is_address};
use crate::import::questions::Dialogue;
use crate::import::table::{MOST_TITLE_ROWS, Row, Table, has_digit};
use crate::vocabulary::Role;
use crate::wording::{counted, listed, quoted};

/// What the first rows of a table are, going by how they differ from the rest.
pub(super) enum Start {
    /// The row at this place is a header, and any above it are titles.
    Header(usize),
    Student,
    Unclear,
}

/// Students have a number or an address where a header has words. Failing such a column, a first
/// row is a student if it has a whole name, or shares a cell such as the section with another row.
pub(super) fn judge_start(rows: &[Row], id: Option<usize>) -> Start {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Start::Unclear };
    let sample = &rows[rows.len() / 2..][..rows.len().div_ceil(2).min(50)];
    let has_codes = |&column: &usize| {
        2 * sample.iter().filter(|row| is_code(row.cell(column))).count() > sample.len()
    };
    let coded: Vec<usize> = match id.filter(has_codes) {
        Some(id) => vec![id],
        None => (0..last.cells.len()).filter(has_codes).collect(),
    };
    let has_code = |row: &Row| coded.iter().any(|&column| is_code(row.cell(column)));
    if let Some(at) = rows.iter().take(MOST_TITLE_ROWS + 2).position(has_code) {
        let Some((header, titles)) = rows[..at].split_last() else { return Start::Student };
        let is_header = coded.iter().all(|&column| !header.cell(column).is_empty())
            && titles.iter().all(|title| title.filled().count() < header.filled().count());
        return if is_header { Start::Header(at - 1) } else { Start::Unclear };
    }
    let below =
        |column| -> Vec<&str> { rows[1..].iter().take(1000).map(|row| row.cell(column)).collect() };
    let is_student = |(column, cell)| is_whole_name(cell) || below(column).contains(&cell);
    let is_heading = |(column, cell)| has_heading_words(cell, &below(column));
    match first.filled().any(is_student) && !first.filled().any(is_heading) {
        true => Start::Student,
        false => Start::Unclear,
    }
}

/// An ID, a user name with a digit, or an address.
fn is_code(cell: &str) -> bool {
    let is_number = cell.chars().all(|c| c.is_numeric() || " -./".contains(c));
    (has_digit(cell) || is_address(cell)) && (is_number || !cell.contains(' '))
}

/// The only column that is filled, if there is just one.
pub(super) fn single_column(table: &Table) -> Option<usize> {
    let column = table.rows.first()?.cells.len() - 1;
    table.rows.iter().all(|row| row.filled().all(|(at, _)| at == column)).then_some(column)
}

pub(super) fn unknown_columns(table: &Table) -> Diagnostic {
    let row = table.rows.iter().find(|row| row.filled().count() > 1).unwrap_or(&table.rows[0]);
    let found = listed(row.filled().map(|(_, cell)| quoted(cell)), "and");
    let message = format!("no column is headed `id` or `name`; found {found}");
    let error = table.error(Kind::Ambiguous, row, 0, message);
    error.settled_by(Setting::Columns, "name the columns")
}

/// Asks whether the first row is a student, and not a heading.
pub(super) fn starts_with_student(table: &Table, dialogue: &mut Dialogue) -> bool {
    let (first, text) = (&table.rows[0], table.rows[0].text());
    let question = format!("{} may be a heading; is it a student?", quoted(&text));
    dialogue.takes(&text, (table, first, 0), question)
}

/// Whether the first line of a bare list is unlike the others.
pub(super) fn could_have_heading(table: &Table) -> bool {
    let (first, lines) = (table.rows[0].cell(0), lines(table));
    if lines.len() > 1 && are_ids(&lines[1..]) {
        !is_code(first) || could_head_ids(first, &lines[1..])
    } else {
        could_head_names(first, &lines[1..])
    }
}

fn lines(table: &Table) -> Vec<&str> {
    table.rows.iter().map(|row| row.cell(0)).collect()
}

fn are_ids(lines: &[&str]) -> bool {
    lines.iter().all(|line| is_code(line) && !is_room_row(line))
}

/// Reads a table whose only column is the first as a list of IDs or of names.
pub(super) fn read_list(table: &mut Table, dialogue: &mut Dialogue) -> Result<Columns, Diagnostic> {
    if !are_ids(&lines(table)) {
        check_names(table, &lines(table))?;
    }
    while table.rows.len() > 1 && could_have_heading(table) && !starts_with_student(table, dialogue)
    {
        table.rows.remove(0);
    }
    let lines = lines(table);
    let are_ids = are_ids(&lines);
    let list = counted(lines.len(), if are_ids { "ID" } else { "name" });
    let note =
        format!("there is no header, so this is a list of {list}, from {}", quoted(lines[0]));
    dialogue.note(&table.origin, note);
    let are_addresses = are_ids && lines.iter().any(|line| is_address(line));
    Ok(Columns {
        id: are_ids.then_some(0),
        id_source: if are_addresses { IdSource::Login } else { IdSource::Header },
        name: (!are_ids).then_some(0),
        ..Columns::default()
    })
}

/// Any text is a column of lines, so it takes evidence that the lines are names.
fn check_names(table: &Table, lines: &[&str]) -> Result<(), Diagnostic> {
    let fail = |at: usize, what: &str, hint: &str| {
        let message = format!("this looks like {what}, not a list of names");
        Err(table.error(Kind::Malformed, &table.rows[at], 0, message).with_hint(hint))
    };
    let first_of_most = |test: fn(&str) -> bool| {
        let count = lines.iter().filter(|line| test(line)).count();
        lines.iter().position(|line| test(line)).filter(|_| 2 * count > lines.len())
    };
    let header_words = lines[0].split_whitespace().filter_map(Role::of).count();
    if header_words > 1 && lines[1..].iter().any(|line| has_digit(line)) {
        let hint = "separate the columns with commas or tabs";
        return fail(0, "a table with spaces between its columns", hint);
    }
    let hint = "if these are students, add a first line that says `name`";
    if let Some(at) = first_of_most(is_room_row) {
        return fail(at, "a room", hint);
    }
    if let Some(at) = lines.iter().position(|line| is_sentence(line)) {
        return fail(at, "some other text", hint);
    }
    if let Some(at) = first_of_most(|line| !could_be_person(line)) {
        return fail(at, "some other text", hint);
    }
    Ok(())
}

/// A row of `.` and `x`, or of several labels such as `A1`.
fn is_room_row(line: &str) -> bool {
    let is_label = |word: &str| has_digit(word) && word.starts_with(char::is_alphabetic);
    line.chars().all(|c| ".xX# ".contains(c))
        || (line.contains(' ') && line.split_whitespace().all(is_label))
}

fn is_sentence(line: &str) -> bool {
    let small_words = line.split_whitespace().filter(|word| word.starts_with(char::is_lowercase));
    line.ends_with(['.', '!', '?']) && small_words.count() > 3
}

/// A name, perhaps with a number or an address, as against a sentence or a line of a program.
fn could_be_person(line: &str) -> bool {
    const MOST_WORDS: usize = 7;
    let is_code_sign = |c: char| "{}=\\$*|".contains(c) || (c.is_control() && c != '\n');
    line.contains(char::is_alphanumeric)
        && line.split_whitespace().count() <= MOST_WORDS
        && !line.contains(is_code_sign)
        && (is_address(line) || !line.contains(['<', '>']))
}

/// In a single column, `Lee, Ann` is one name although it has no quotes round it. Unlike two
/// cells, it has a space after the comma, and neither half has a digit.
pub(super) fn rejoin_names(table: &mut Table) {
    let is_half = |cell: &String| !cell.is_empty() && !has_digit(cell) && !cell.contains('@');
    let is_suffix = |cell: &str| {
        cell.ends_with('.')
            || ["Jr", "Sr", "PhD"].contains(&cell)
            || cell.chars().all(|c| "IV".contains(c))
    };
    let mut split = table.rows.iter().filter(|row| row.cells.len() > 1);
    if table.delimiter == Some(',')
        && table.spaced_rows == split.clone().count()
        && split.all(|row| {
            row.cells.iter().all(is_half)
                && row.cells.iter().filter(|cell| !is_suffix(cell)).count() <= 2
        })
    {
        for row in table.rows.iter_mut().filter(|row| row.cells.len() > 1) {
            row.cells = vec![row.cells.join(", ")];
        }
    }
}
