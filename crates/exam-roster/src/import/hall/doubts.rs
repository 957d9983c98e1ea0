//! Any text can be a label or a tag, so what was probably meant otherwise is kept, with a note.

use std::collections::BTreeSet;

use super::captions::Style;
use super::labels::{Entry, by_row, is_number, is_numbered, is_wordy};
use exam_planner::{Room, Seat};

use super::{BROKEN, RESERVED};
use crate::document::diagnostic::{Notes, Origin};
use crate::import::table::Table;
use crate::names::sort_key;
use crate::vocabulary::WordList;
use crate::wording::{counted, listed, quoted};

/// Few rooms have more seats than this in a single file, one behind the other.
const LONGEST_FILE_OF_SEATS: usize = 2;

/// Notes the labels of a grid that look like something else.
pub(super) fn note_labels(origin: &Origin, style: Style, entries: &[Entry], notes: &mut Notes) {
    let rows: Vec<Vec<&str>> =
        by_row(entries).map(|row| row.iter().map(|entry| &*entry.label).collect()).collect();
    let mut note = |labels: Vec<&str>, advice: &str| {
        if !labels.is_empty() {
            let labels = listed(labels.into_iter().map(quoted), "and");
            notes.add(
                origin,
                format_args!("every filled cell is a seat, including {labels}{advice}"),
            );
        }
    };
    note(
        rows.iter()
            .flatten()
            .copied()
            .filter(|label| !style.fits(label) || is_wordy(label))
            .collect(),
        "",
    );
    let mut edges = numbered_edges(&rows);
    for title in lone_titles(&rows) {
        if !edges.contains(&title) {
            edges.push(title);
        }
    }
    note(edges, "; delete what is only a title or the number of a row or column");
    if rows.len() > LONGEST_FILE_OF_SEATS && rows.iter().all(|row| row.len() == 1) {
        let seats = counted(rows.len(), "seat");
        let advice = "write the seats of one row on one line";
        notes.add(
            origin,
            format_args!("each of the {seats} is taken for a row by itself; {advice}"),
        );
    }
}

/// Bare numbers along an edge of a grid whose other labels have letters.
fn numbered_edges<'a>(rows: &[Vec<&'a str>]) -> Vec<&'a str> {
    let [top, .., bottom] = rows else { return Vec::new() };
    let inner = || rows.iter().flat_map(|row| row.iter().skip(1));
    let is_lettered = inner().filter(|label| !is_number(label)).count() >= inner().count() / 3
        && rows.iter().flatten().any(|label| !is_number(label));
    if !is_lettered {
        return Vec::new();
    }
    let are_numbers = |row: &&Vec<&str>| row.iter().all(|label| is_number(label));
    let (numbers, mixed): (Vec<_>, Vec<_>) = rows.iter().partition(are_numbers);
    let mut edges: Vec<&str> = Vec::new();
    if numbers.len() <= 2 {
        edges.extend([top, bottom].into_iter().filter(are_numbers).flatten());
    }
    let mut middles = mixed.iter().flat_map(|row| row.iter().skip(1).rev().skip(1));
    if mixed.len() > 1 && !middles.any(|label| is_number(label)) {
        for end in [<[&str]>::first, <[&str]>::last] {
            let ends = mixed.iter().filter_map(|row| end(row));
            if ends.clone().all(|label| is_number(label)) {
                edges.extend(ends);
            }
        }
    }
    edges
}

/// A label that is alone in the first or the last row may be the room's number, as `B101` is. It
/// is a seat if it continues the series of the row beside it.
fn lone_titles<'a>(rows: &[Vec<&'a str>]) -> Vec<&'a str> {
    let ([top, second, ..], [.., last_but_one, bottom]) = (rows, rows) else { return Vec::new() };
    let title = |(edge, beside, is_top): (&Vec<&'a str>, &Vec<&str>, bool)| {
        let ([lone], [_, _, ..]) = (&edge[..], &beside[..]) else { return None };
        let continues = |label: &&str| {
            (shape(label) == shape(lone) && (lone < label) == is_top)
                || (is_number(lone) && is_number(label) && label.len().abs_diff(lone.len()) < 2)
        };
        (is_numbered(lone) && !beside.iter().any(continues)).then_some(*lone)
    };
    [(top, second, true), (bottom, last_but_one, false)].into_iter().filter_map(title).collect()
}

/// The letters before a label's number, and whether that number is a long one.
fn shape(label: &str) -> (usize, bool) {
    let letters = label.chars().take_while(|c| !c.is_numeric()).count();
    (letters, label.matches(char::is_numeric).count() > 2)
}

/// Notes what a sheet hides, since it may be hidden to take it out of use.
pub(super) fn note_hidden(table: &Table, notes: &mut Notes) {
    let layout = &table.layout;
    let rows = table.rows.iter().filter(|row| layout.hidden_rows.contains(row.index));
    let columns = table.rows.iter().flat_map(|row| row.filled().map(|(column, _)| column));
    let columns: BTreeSet<usize> =
        columns.filter(|&at| layout.hidden_columns.contains(at)).collect();
    let places = (rows.clone().map(|row| table.origin.line(row.line)))
        .chain(columns.into_iter().map(|column| format!("column {}", column + 1)));
    let places = listed(places, "and");
    if !places.is_empty() {
        let note = format!("read the hidden {places} too; to close a seat, tag it `broken`");
        notes.add(&table.origin, note);
    }
}

/// Whether a text has the word `broken` or `reserved` in it.
pub(super) fn mentions_closing(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| [BROKEN, RESERVED].iter().any(|tag| word.eq_ignore_ascii_case(tag)))
}

/// Notes tags such as `broken/left`, `brokn` and `defekt`, which close no seat.
pub(super) fn note_tags(room: &Room, origin: &Origin, notes: &mut Notes) {
    static CLOSED: WordList = WordList::new(
        "damaged|defective|defect|blocked|closed|unavailable|unusable|out-of-order|defekt|kaputt\
         |gesperrt|reserviert|cassé|réservé|roto|reservado|rotto|riservato|kapot",
    );
    let is_near = |tag: &&str| {
        let is_typo = |word: &&str| strsim::damerau_levenshtein(tag, word) == 1;
        mentions_closing(tag)
            || CLOSED.has(tag)
            || (tag.len() <= 2 * RESERVED.len() && [BROKEN, RESERVED].iter().any(is_typo))
    };
    let is_open = |seat: &&Seat| !seat.tags.iter().any(|tag| tag == BROKEN || tag == RESERVED);
    let open_seats = room.seats.iter().filter(is_open);
    let tags: BTreeSet<&str> = open_seats.flat_map(|seat| &seat.tags).map(String::as_str).collect();
    // Spaces separate tags.
    let phrases = ["out of order", "out of service", "do not use"].into_iter();
    let phrases = phrases.filter(|phrase| phrase.split(' ').all(|word| tags.contains(word)));
    let near = listed(tags.iter().copied().filter(is_near).chain(phrases).map(quoted), "or");
    if !near.is_empty() {
        let advice = "write `broken` or `reserved` alone, with commas between tags";
        notes.add(origin, format_args!("seats tagged {near} are handed out; {advice}"));
    }
}

/// Notes a row such as `A1, A10, A11, A2`, which a spreadsheet has sorted as text.
pub(super) fn note_text_order(room: &Room, origin: &Origin, notes: &mut Notes) {
    let is_sorted_as_text = |row: &&[Seat]| {
        row.len() > 3
            && row.is_sorted_by(|left, right| left.label < right.label)
            && !row.is_sorted_by_key(|seat| sort_key(&seat.label))
    };
    let mut rows =
        room.seats.chunk_by(|a, b| a.cell.map(|cell| cell.row) == b.cell.map(|cell| cell.row));
    let has_coordinates = room.seats.iter().any(|seat| seat.position.is_some());
    if let Some(row) = rows.find(is_sorted_as_text).filter(|_| !has_coordinates) {
        let labels = listed(row[..4].iter().map(|seat| quoted(&seat.label)), "and");
        let advice = "if they were sorted as text, put them in the order in which they stand";
        notes.add(origin, format_args!("{labels} are taken to be side by side; {advice}"));
    }
}
