//! Any text can be split into cells and any cell can be a label, so a grid of labels is what is
//! left when the file looks like nothing else. These are the other things that it may be.

use rustc_hash::FxHashSet;

use super::labels::{Entry, by_row, is_wordy};
use super::list_columns::{ROOM_WORDS, SEAT_WORDS};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::import::questions::Dialogue;
use crate::import::table::{MOST_TITLE_ROWS, Row, Table, has_digit};
use crate::vocabulary::{Role, WordList, rooms::BUILDINGS};

pub(super) const FORMS: &str = "give a grid of labels, a grid of `.` and `x`, a list of seats with a \
                     header such as `seat,row,col` or `seat,x,y`, or a table of rooms with one \
                     such as `room,rows,columns` or `room,capacity`";

/// Refuses a table whose header says that it is something else. A row is a header, and not a
/// title, only if no row below it is wider.
pub(super) fn check_header(table: &Table) -> Result<(), Diagnostic> {
    for (at, row) in table.rows.iter().enumerate().take(MOST_TITLE_ROWS + 1) {
        let body = &table.rows[at + 1..];
        if body.iter().any(|below| below.cells.len() > row.width) || (body.is_empty() && at > 0) {
            continue;
        }
        let has_only_words = !row.cells.iter().any(|cell| has_digit(cell));
        let (width, is_sentence) = (row.filled().count(), table.delimiter == Some(' '));
        let is_header = has_only_words && !(is_sentence && width > 1);
        let has = |words: &WordList| is_header && row.filled().any(|(_, cell)| words.has(cell));
        let is_rooms =
            has(&ROOM_WORDS) && !has(&SEAT_WORDS) && check_not_roster(table, row).is_ok();
        if body.len() > 1 && is_rooms && (row.width == 1 || has(&BUILDINGS)) {
            let message = "this table of rooms does not say how large they are";
            let hint = "add the columns `rows` and `columns`, or `capacity`";
            return Err(table.error(Kind::Unknown, row, 0, message).with_hint(hint));
        }
        check_not_roster(table, row)?;
        if body.len() > 1 && has(&SEAT_WORDS) {
            let message = "this list of seats does not say where they are";
            let hint = "add the columns `row` and `col`, or `x` and `y`";
            return Err(table.error(Kind::Unknown, row, 0, message).with_hint(hint));
        }
    }
    Ok(())
}

/// `Name,Main hall` is only a title, and in `IA,IB,IC,ID` the `ID` is a seat.
pub(super) fn check_not_roster(table: &Table, header: &Row) -> Result<(), Diagnostic> {
    let headers = header.filled().filter(|(_, cell)| !cell.ends_with(':'));
    let roles = headers.filter_map(|(_, cell)| Role::of(cell));
    let (known, width) = (roles.clone().count(), header.filled().count());
    let has_words = width == 1 || header.filled().any(|(_, cell)| cell.len() > 2);
    let is_sure = |role: Role| role.is_id_or_login() || known > 1;
    let is_roster = roles
        .filter(|role| role.identifies())
        .any(|role| known == width || (is_sure(role) && table.delimiter != Some(' ')));
    if is_roster && has_words {
        let message = "this looks like a roster, not a room";
        return Err(table.error(Kind::Malformed, header, 0, message).with_hint(FORMS));
    }
    Ok(())
}

/// Asks about a grid with another word in each row. If it is a room, its seats have names.
pub(super) fn confirm_words(table: &Table, entries: &mut [Entry], dialogue: &mut Dialogue) {
    let word_in = |row: &[Entry]| row.iter().map(|own| own.label.clone()).find(|own| is_wordy(own));
    let words: Option<FxHashSet<String>> = by_row(entries).map(word_in).collect();
    let Some((first, words)) = entries.first().zip(words) else { return };
    if words.len() > 1 || entries.iter().all(|entry| is_wordy(&entry.label)) {
        let question = "this looks like a roster or some other text; is every cell a seat?";
        dialogue.confirm(&first.label, (table, first.row, first.column), question, FORMS);
        for entry in entries {
            entry.is_settled = true;
        }
    }
}

/// Asks about a grid whose labels may as well be IDs or figures.
pub(super) fn confirm_figures(table: &Table, entries: &[Entry], dialogue: &mut Dialogue) {
    let Some(first) = entries.first().filter(|first| !first.is_settled) else { return };
    let rows: Vec<&[Entry]> = by_row(entries).collect();
    let number = |entry: &Entry| entry.label.replace(|c: char| !c.is_numeric(), "");
    // `A1`, `B1` and `C1` are a file of seats, and two labels are a list only if they are long.
    let is_list = rows.len() == entries.len()
        && (rows.len() > 2 || number(first).len() > 2)
        && entries.iter().any(|entry| number(entry) != number(first));
    let question = if is_list {
        "this looks like a roster or some other list; do these seats stand one behind the other?"
    } else if are_unrelated_numbers(&rows) {
        "this looks like a table of figures; is every cell a seat?"
    } else {
        return;
    };
    dialogue.confirm(&first.label, (table, first.row, first.column), question, FORMS);
}

/// Numbered seats count along the rows or down the columns, so that neighbours differ by a little
/// or always by the same. Rooms and their capacities, or IDs and marks, do neither.
fn are_unrelated_numbers(rows: &[&[Entry]]) -> bool {
    let pair = |row: &&[Entry]| match row {
        [left, right] | [left, right, _] => {
            Some([left.label.parse().ok()?, right.label.parse().ok()?])
        }
        _ => None,
    };
    let Some(rows) = rows.iter().map(pair).collect::<Option<Vec<[u64; 2]>>>() else { return false };
    let is_related = |pair: &[[u64; 2]]| {
        let ([a, b], [c, d]) = (pair[0], pair[1]);
        a.abs_diff(b) <= 2 || b.abs_diff(d) <= 2 || a.abs_diff(b) == c.abs_diff(d)
    };
    rows.len() > 1 && !rows.windows(2).any(is_related)
}
