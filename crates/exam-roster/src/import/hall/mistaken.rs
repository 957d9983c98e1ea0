//! Any text can be split into cells and any cell can be a label, so a grid of labels is what is
//! left when the file looks like nothing else. These are the other things that it may be.

use std::collections::BTreeMap;

use super::labels::{Entry, OPENING, by_row, is_number, is_wordy, labels};
use super::list_columns::SEAT_WORDS;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::import::table::{MOST_TITLE_ROWS, Row, Table, has_digit};
use crate::vocabulary::{Role, WordList, is_also_name};

const FORMS: &str = "a room is a grid of labels, a grid of `.` and `x`, or a list with a \
                     header such as `seat,row,col` or `seat,x,y`";
/// A number this long is somebody's ID.
const ID_DIGITS: usize = 5;

fn looks_like(table: &Table, row: &Row, column: usize, what: &str) -> Diagnostic {
    let message = format!("this looks like {what}, not a room");
    table.error(Kind::Malformed, row, column, message).with_hint(FORMS)
}

/// Refuses a table whose header says that it is something else. A row is a header, and not a
/// title, only if most rows below it are no wider.
pub(super) fn check_header(table: &Table) -> Result<(), Diagnostic> {
    for (at, row) in table.rows.iter().enumerate().take(MOST_TITLE_ROWS + 1) {
        let body = &table.rows[at + 1..];
        let wider = body.iter().filter(|below| below.cells.len() > row.cells.len()).count();
        if 2 * wider > body.len() || (body.is_empty() && at > 0) {
            continue;
        }
        if heads_rooms(row, body) {
            return Err(looks_like(table, row, 0, "a table of rooms"));
        }
        if let Some(column) = heads_students(row, body, table.delimiter == Some(' ')) {
            return Err(looks_like(table, row, column, "a roster"));
        }
    }
    Ok(())
}

/// One such word is enough above a column of numbers, unless it is a title like `Room,Main hall`.
fn heads_rooms(row: &Row, body: &[Row]) -> bool {
    static ROOM: WordList = WordList::new(
        "room|rooms|room name|room number|room no|hall|venue|location|building|Raum|Hörsaal\
         |salle|aula|sala|zaal|аудитория|教室|강의실",
    );
    static SIZE: WordList = WordList::new(
        "capacity|exam capacity|seats|places|size|rows|columns|cols|students|Kapazität|Plätze\
         |Sitzplätze|capacité|capacidad|capienza|posti|вместимость|容量|座位数|定員|정원",
    );
    let has = |words: &WordList| row.filled().any(|(_, cell)| words.has(cell));
    if !has(&ROOM) && !has(&SIZE) {
        return false;
    }
    let width = row.filled().count();
    let is_table = !body.is_empty() && body.iter().all(|below| below.filled().count() == width);
    let has_figures =
        row.filled().any(|(at, _)| body.iter().all(|below| is_figure(below.cell(at))));
    let are_words = row.filled().all(|(_, cell)| is_wordy(cell) && !cell.contains([' ', ':']));
    let starts_with_room = row.filled().next().is_some_and(|(_, cell)| ROOM.has(cell));
    let is_likely = match width {
        1 => has(&ROOM) && body.len() > 1,
        _ => has_figures && are_words && (has(&SIZE) || starts_with_room),
    };
    ((has(&ROOM) && has(&SIZE)) || (is_table && is_likely))
        && !row.filled().any(|(_, cell)| has_digit(cell))
}

/// The column that is headed like a roster's. `Name,Main hall` above labels is only a title, and
/// in `IA,IB,IC,ID` the `ID` is a seat.
fn heads_students(row: &Row, body: &[Row], is_split_at_spaces: bool) -> Option<usize> {
    let known = || row.filled().filter_map(|(column, cell)| Some((column, cell, Role::of(cell)?)));
    let is_clear = |&(_, cell, role): &(usize, &str, Role)| {
        role.identifies() && !cell.ends_with(':') && (!is_also_name(cell) || known().count() > 1)
    };
    let (column, _, role) = known().find(is_clear)?;
    let has_words = row.filled().any(|(_, cell)| cell.len() > 2);
    let has_names = 2 * body.iter().filter(|row| is_wordy(row.cell(column))).count() > body.len();
    let is_likely = has_words && (known().count() > 1 || !role.is_name() || has_names);
    (known().count() == row.filled().count() || (is_likely && !is_split_at_spaces))
        .then_some(column)
}

/// Refuses a table that is mostly words, or a list of seats that does not say where they are. A
/// room may name its seats by words, but then it has tags, or is one row, or is wider than any
/// name is long.
pub(super) fn check_words(table: &Table) -> Result<(), Diagnostic> {
    const LONGEST_NAME: usize = 4;
    for (at, row) in table.rows.iter().enumerate().take(MOST_TITLE_ROWS + 1) {
        let mut body = table.rows[at + 1..].iter();
        if let Some((column, _)) = row.filled().find(|(_, cell)| SEAT_WORDS.has(cell))
            && !row.filled().any(|(_, cell)| has_digit(cell))
            && (table.delimiter != Some(' ') || row.cells.len() == 1)
            && body.len() > 1
            && body.all(|below| below.cells.len() <= row.cells.len())
        {
            let message = "this list of seats does not say where they are";
            let hint = "add the columns `row` and `col`, or `x` and `y`";
            return Err(table.error(Kind::Unknown, row, column, message).with_hint(hint));
        }
    }
    let all = || table.rows.iter().flat_map(labels);
    let words = all().filter(|label| is_wordy(label)).count();
    // A long title must not outvote a small grid.
    let wordy_rows = table.rows.iter().filter(|row| labels(row).any(is_wordy)).count();
    if 2 * words <= all().count() || 2 * wordy_rows <= table.rows.len() {
        return Ok(());
    }
    let width = table.rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let has_tags = table.rows.iter().flat_map(Row::filled).any(|(_, cell)| cell.contains(OPENING));
    let has_phrases = table.delimiter == Some(' ')
        || 2 * all().filter(|label| label.contains(' ')).count() >= words;
    let is_grid_shaped = table.rows.len() == 1 || width > LONGEST_NAME || (has_tags && width > 1);
    if all().count() == 1 && !all().any(|label| label.contains(' '))
        || (is_grid_shaped && !has_phrases)
    {
        return Ok(());
    }
    let what = if width > LONGEST_NAME { "ordinary text" } else { "a roster or some other text" };
    Err(looks_like(table, &table.rows[0], 0, what))
}

/// In a room all columns hold the same kind of thing, and in a table each holds its own.
pub(super) fn check_columns(table: &Table, entries: &[Entry]) -> Result<(), Diagnostic> {
    let mut columns = BTreeMap::<usize, Vec<&str>>::new();
    entries.iter().for_each(|entry| columns.entry(entry.col).or_default().push(&entry.label));
    let columns: Vec<Vec<&str>> = columns.into_values().collect();
    let (rows, Some((first, others))) = (by_row(entries).count(), columns.split_first()) else {
        return Ok(());
    };
    let is_all = |column: &Vec<&str>, test: fn(&str) -> bool| {
        column.len() == rows && column.iter().all(|label| test(label))
    };
    let is_any_all = |test| columns.iter().any(|column| is_all(column, test));
    let are_others = |test: fn(&str) -> bool| {
        !others.is_empty() && others.iter().flatten().all(|label| test(label))
    };
    let is_id = |label: &str| label.matches(char::is_numeric).count() >= ID_DIGITS;
    // `007` and `jd123`
    let is_short_id = |label: &str| {
        label.matches(char::is_numeric).count() > 2
            && label.starts_with(|c: char| c == '0' || c.is_lowercase())
    };
    let is_decimal = |label: &str| label.contains(['.', ',']);

    let has_names = is_any_all(is_wordy) && is_any_all(has_digit);
    let what =
        if has_names && (rows > 1 || is_any_all(|label| is_wordy(label) && label.contains(' '))) {
            "a roster or some other table"
        } else if rows < 2 {
            return Ok(());
        } else if (is_all(first, is_id) && !are_others(is_id))
            || (others.is_empty() && is_all(first, is_short_id))
        {
            "a roster"
        } else if are_unrelated_numbers(entries)
            || (is_all(first, |label| !is_figure(label)) && are_others(is_figure))
            || (is_all(first, is_number)
                && are_others(is_figure)
                && others.iter().flatten().any(|label| is_decimal(label)))
        {
            "a table of figures"
        } else {
            return Ok(());
        };
    Err(looks_like(table, entries[0].row, entries[0].column, what))
}

/// Numbered seats count along the rows or down the columns, so that neighbours differ by a little
/// or always by the same. Rooms and their capacities, or IDs and marks, do neither.
fn are_unrelated_numbers(entries: &[Entry]) -> bool {
    const WIDEST_TABLE: usize = 3;
    let numbers = |row: &[Entry]| -> Option<Vec<u32>> {
        row.iter().map(|entry| entry.label.parse().ok()).collect()
    };
    let Some(rows) = by_row(entries).map(numbers).collect::<Option<Vec<_>>>() else { return false };
    let is_table = rows
        .iter()
        .all(|row| row.len() == rows[0].len() && (2..=WIDEST_TABLE).contains(&row.len()));
    let is_near = |a: u32, b: u32| a.abs_diff(b) <= 2;
    let is_related = |pair: &[Vec<u32>]| {
        let (above, below) = (&pair[0], &pair[1]);
        is_near(above[0], above[1])
            || is_near(above[1], below[1])
            || above[0].abs_diff(above[1]) == below[0].abs_diff(below[1])
    };
    is_table && 2 * rows.windows(2).filter(|pair| is_related(pair)).count() < rows.len() - 1
}

fn is_figure(label: &str) -> bool {
    has_digit(label) && label.chars().all(|c| c.is_numeric() || ".,-".contains(c))
}
