//! A plan often has each row's letter at its side, and the numbers of the columns on top:
//!
//! ```text
//!      1   2   3
//! A   A1  A2  A3
//! B   B1  B2  B3
//! ```

use rustc_hash::FxHashSet;

use super::labels::{Entry, by_row, is_number, row_name};
use crate::document::diagnostic::{Notes, Origin};
use crate::import::table::has_digit;
use crate::wording::quoted;

/// Takes the headings out, if every row has one. Where the seats are numbered afresh in each row,
/// the heading goes in front of each number.
pub(super) fn take_off(origin: &Origin, entries: &mut Vec<Entry>, notes: &mut Notes) {
    let mut rows: Vec<&[Entry]> = by_row(entries).collect();
    let Some(side) = entries.iter().map(|entry| entry.col).min() else { return };
    let is_column_numbers =
        |row: &mut &[Entry]| row[0].col > side && row.iter().all(|entry| is_number(&entry.label));
    rows.pop_if(is_column_numbers);
    if rows.first_mut().is_some_and(is_column_numbers) {
        rows.remove(0);
    }
    let Some(headings) = rows.iter().map(|row| heading(row)).collect::<Option<Vec<&str>>>() else {
        return;
    };
    // One row alone, or one number beside each letter, proves too little.
    if rows.len() < 2 || rows.iter().all(|row| row.len() < 3) {
        return;
    }

    let seats: Vec<&[Entry]> = rows.iter().map(|row| seats_of(row)).collect();
    let mut seen = FxHashSet::default();
    let has_repeats = !seats.iter().copied().flatten().all(|seat| seen.insert(&seat.label));
    let is_joined = has_repeats && seen.iter().all(|label| is_number(label));
    let kept: Vec<Entry> = (headings.iter().zip(seats))
        .flat_map(|(heading, seats)| seats.iter().map(move |seat| (heading, seat)))
        .map(|(heading, seat)| Entry {
            label: if is_joined { joined(heading, &seat.label) } else { seat.label.clone() },
            tags: seat.tags.clone(),
            ..*seat
        })
        .collect();
    let (first, example) = (quoted(&rows[0][0].label), quoted(&kept[0].label));
    let note = format!(
        "took {first} and those below it for the names of the rows; the first seat is {example}"
    );
    notes.add(origin, note);
    *entries = kept;
}

/// The label of seat `seat` in row `row`. Row 1, seat 12 must differ from row 11, seat 2.
pub(super) fn joined(row: &str, seat: &str) -> String {
    let runs_together = row.ends_with(char::is_numeric) && seat.starts_with(char::is_numeric);
    format!("{row}{}{seat}", if runs_together { "-" } else { "" })
}

/// The row's name, if its first cell is `Row 3` or `3:`, a letter or two before numbered seats, or the
/// number that is in all its labels, as `3` before `3A` and `3B`.
fn heading<'a>(row: &'a [Entry]) -> Option<&'a str> {
    let (text, seats) = (row[0].label.trim_end_matches([':', '.', '：']), seats_of(row));
    if seats.is_empty()
        || !row[0].tags.is_empty()
        || !seats.iter().all(|seat| has_digit(&seat.label) && row_name(&seat.label).is_none())
    {
        return None;
    }
    let is_in_label = |seat: &Entry| {
        let after = seat
            .label
            .strip_prefix(text)
            .is_some_and(|rest| rest.starts_with(|c: char| !c.is_numeric()));
        after
            || seat.label.strip_suffix(text).is_some_and(|rest| rest.ends_with(char::is_alphabetic))
    };
    let is_letters = text.chars().count() <= 2 && text.chars().all(char::is_alphabetic);
    let is_row_number =
        is_number(text) && (row[0].label.ends_with(':') || seats.iter().all(is_in_label));
    row_name(text).or((!text.is_empty() && (is_letters || is_row_number)).then_some(text))
}

/// The row without its heading, which may be repeated at the far end.
fn seats_of<'a, 'b>(row: &'a [Entry<'b>]) -> &'a [Entry<'b>] {
    match row {
        [first, seats @ .., last] if first.label == last.label => seats,
        _ => &row[1..],
    }
}
