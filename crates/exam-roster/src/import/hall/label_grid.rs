//! A hall drawn in cells, each holding a label and perhaps `(tags)`.

use std::collections::BTreeSet;

use grid_core::Point;

use super::builder::{Builder, check_seat_count, seat_in};
use super::captions::{Style, seat_rows};
use super::labels::{
    Entry, OPENING, is_filler, is_open, is_remark, is_scenery, is_wordy, row_name, split_cell,
};
use super::{doubts, false_labels, headings, lanes, mistaken};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes};
use crate::import::table::{Row, Table};
use crate::wording::{listed, quoted};

/// A merged cell that is this many times as long as a seat is a title or a part of the room.
const TOO_LONG_FOR_A_SEAT: usize = 3;

pub(super) fn read(table: &Table, notes: &mut Notes) -> Result<Builder, Diagnostic> {
    table.check_formulas(|_| true)?;
    let style = Style::of(table);
    let rows = &table.rows[seat_rows(table, style, notes)];
    let mut entries = Vec::new();
    for row in rows {
        read_row(table, row, &mut entries)?;
        // Fillers and headings are not seats, so the count is only a rough guard here.
        check_seat_count(entries.len() / 4, &table.origin)?;
    }
    false_labels::check_ellipses(table, &entries)?;
    drop_scenery(table, style, &mut entries, notes);
    headings::take_off(&table.origin, &mut entries, notes);
    mistaken::check_columns(table, &entries)?;
    false_labels::check_labels(table, &entries)?;
    doubts::note_labels(&table.origin, style, &entries, notes);

    // A line of dashes or a heading between two rows takes up no room, unlike an empty line.
    let has_seats =
        |row: &Row| entries.binary_search_by_key(&row.index, |entry| entry.row.index).is_ok();
    let rules: Vec<usize> =
        rows.iter().filter(|row| is_rule(row) && !has_seats(row)).map(|row| row.index).collect();
    let corners: Vec<Point> = entries.iter().map(corner).collect();
    let mut builder = Builder::default();
    for (entry, mut cell) in entries.into_iter().zip(lanes::places(table, &corners, notes)) {
        if table.layout.merged.is_empty() {
            cell.row -= rules.partition_point(|&rule| rule < entry.row.index);
        }
        builder.add(seat_in(cell, entry.label, entry.tags), table, entry.row, entry.column)?;
    }
    Ok(builder)
}

fn read_row<'a>(
    table: &Table,
    row: &'a Row,
    entries: &mut Vec<Entry<'a>>,
) -> Result<(), Diagnostic> {
    let mut cells = row.cells.iter().enumerate();
    for col in 0.. {
        let Some((column, cell)) = cells.next() else { break };
        let mut cell = cell.clone();
        // Typed without quotes, `B4 (left, accessible)` was split at its comma.
        while matches!(table.delimiter, Some(',' | ';'))
            && is_open(&cell)
            && let Some((_, rest)) = cells.next().filter(|(_, rest)| !rest.contains(OPENING))
        {
            cell = format!("{cell},{rest}");
        }
        if cell.is_empty() {
            continue;
        }
        let is_bracketed_scenery = cell.starts_with(OPENING) && is_scenery(&cell);
        let parts = if is_bracketed_scenery { Ok((&*cell, Vec::new())) } else { split_cell(&cell) };
        let (label, tags) = parts.map_err(|message| {
            let error = table.error(Kind::Malformed, row, column, message);
            error.with_hint("a seat is written as `B4` or `B4 (left, accessible)`")
        })?;
        entries.push(Entry { row, column, col, label: label.into(), tags });
    }
    Ok(())
}

/// Takes out `AISLE`, `-` and the like. In a room whose seats are named by words, `Window` stays.
fn drop_scenery(table: &Table, style: Style, entries: &mut Vec<Entry>, notes: &mut Notes) {
    let others: Vec<&Entry> = entries.iter().filter(|entry| !is_scenery(&entry.label)).collect();
    let has_short_labels =
        2 * others.iter().filter(|entry| is_wordy(&entry.label)).count() < others.len();
    let usual = lanes::usual_size(table, &others.into_iter().map(corner).collect::<Vec<_>>());
    let is_no_seat = |entry: &mut Entry| {
        let size = table.layout.size_of(corner(entry));
        let times_usual = (size.height / usual.height).max(size.width / usual.width);
        is_filler(&entry.label)
            || times_usual >= TOO_LONG_FOR_A_SEAT
            || (times_usual > 1 && !style.fits(&entry.label))
            || (has_short_labels && entry.tags.is_empty() && is_scenery(&entry.label))
            || (style == Style::Numbered
                && !style.fits(&entry.label)
                && (is_remark(&entry.label) || is_rule(entry.row)))
            || (style != Style::Plain && entry.label.eq_ignore_ascii_case("x"))
    };
    let dropped: Vec<Entry> = entries.extract_if(.., is_no_seat).collect();
    let texts: BTreeSet<&str> = dropped.iter().map(|entry| &*entry.label).collect();
    if !texts.is_empty() {
        let texts = listed(texts.into_iter().map(quoted), "or");
        notes.add(&table.origin, format_args!("there is no seat where it says {texts}"));
    }
}

fn corner(entry: &Entry) -> Point {
    Point::new(entry.row.index, entry.col)
}

/// A line of dashes, or `Row B` on a line by itself.
fn is_rule(row: &Row) -> bool {
    let is_heading =
        row.filled().nth(1).is_none() && row.filled().any(|(_, cell)| row_name(cell).is_some());
    is_heading || row.filled().all(|(_, cell)| is_filler(cell) && cell.chars().count() > 2)
}
